//! The command's options.

use super::{assert_has, between, on_example};
use crate::common::{Scratch, example, run};

#[test]
fn a_page_needs_no_other_file() {
    let scratch = Scratch::new();
    let (file, output) = (example("nine-players.yaml"), scratch.path("nine.html"));
    run(&["article", &file, "--lang", "fa", "-o", &output]).exits(0);
    let page = scratch.read("nine.html");
    assert_has(
        &page,
        &[
            "<html lang=\"fa\" dir=\"rtl\">",
            "<style>",
            "<svg",
            "dir=\"ltr\">5-2<",
        ],
    );
    assert!(!page.contains("src=") && !page.contains("url("));
    assert!(
        between(&page, "href=\"", "\"")
            .iter()
            .all(|link| link.starts_with('#'))
    );
}

#[test]
fn pictures_can_be_files_beside_the_article() {
    let scratch = Scratch::new();
    let (file, output) = (example("eight-players.yaml"), scratch.path("eight.md"));
    run(&["article", &file, "--pictures", "my figures", "-o", &output]).exits(0);
    let article = scratch.read("eight.md");
    let names = between(&article, "<img src=\"my%20figures/", "\"");
    let stored = names
        .iter()
        .map(|name| scratch.read(&format!("my figures/{name}")));
    let inline = on_example("eight-players", &[]);
    assert_eq!(
        Vec::from_iter(stored),
        between(&inline, "<figure>\n", "<figcaption>")
    );
    assert!(!names.is_empty() && !article.contains("<svg"));
}

#[test]
fn what_cannot_be_done_is_refused() {
    let file = example("nine-players.yaml");
    let cases: [(&[&str], &str); 5] = [
        (&["--rounds", "5-2"], "earlier round first: 2-5"),
        (&["--rounds", "0"], "such as 2-5"),
        (&["--rounds", "2-x"], "such as 2-5"),
        (&["--rounds", "2-8"], "8"),
        (
            &["--format", "html", "--pictures", "x"],
            "holds its own pictures",
        ),
    ];
    for (options, reason) in cases {
        let output = run(&[&["article", &file], options].concat()).exits(2);
        assert_has(&output.stderr, &[reason]);
        assert_eq!(output.stdout, "");
    }
}

#[test]
fn the_tournament_is_never_overwritten() {
    let scratch = Scratch::new();
    let event = "{players: 4, total_rounds: 3}";
    scratch.write("club.yaml", event);
    scratch
        .run(&["article", "club.yaml", "-o", "club.yaml"])
        .exits(2);
    assert_eq!(scratch.read("club.yaml"), event);
}
