//! Where authors publish, and what the name of a file asks for.

use std::io::Read;

use super::{assert_has, between, on_example};
use crate::common::{Scratch, example, run};

const PNG: &[u8] = b"\x89PNG";

fn part_of(archive: &str, name: &str) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(std::fs::File::open(archive).unwrap()).unwrap();
    let mut bytes = Vec::new();
    archive
        .by_name(name)
        .unwrap()
        .read_to_end(&mut bytes)
        .unwrap();
    bytes
}

#[test]
fn a_docx_has_styles_tables_pictures_and_pairs_that_run_from_the_left() {
    let (scratch, file) = (Scratch::new(), example("eight-players.yaml"));
    let output = scratch.path("eight.docx");
    run(&[
        "article", &file, "--round", "2", "--lang", "fa", "-o", &output,
    ])
    .exits(0);
    let text = |name| String::from_utf8(part_of(&output, name)).unwrap();
    let (document, styles) = (text("word/document.xml"), text("word/styles.xml"));
    assert_has(
        &document,
        &[
            "<w:bidi>",
            "<w:bidiVisual>",
            "<w:tblHeader>",
            "r:embed=\"image1\"",
        ],
    );
    for style in between(&document, "Style w:val=\"", "\"") {
        assert_has(&styles, &[&format!("w:styleId=\"{style}\"")]);
    }
    let runs = between(&document, "<w:r>", "</w:r>");
    for board in ["4-1", "2-3", "5-8", "7-6", "(C.10)"] {
        let run = runs
            .iter()
            .find(|own| own.contains(&format!("\u{200e}{board}\u{200e}")));
        assert!(!run.unwrap().contains("w:rtl"));
    }
    assert!(part_of(&output, "word/media/image1.png").starts_with(PNG));
}

#[test]
fn a_blog_gets_nothing_that_its_editor_would_strip() {
    let page = on_example(
        "eight-players",
        &["--round", "2", "--format", "blog", "--lang", "fa"],
    );
    for stripped in ["<svg", "<style", "class=", "<bdi", "<details"] {
        assert!(!page.contains(stripped), "{stripped}");
    }
    assert_has(
        &page,
        &["src=\"data:image/png;base64,", "\u{200e}4-1\u{200e}"],
    );
}

#[test]
fn pictures_can_be_png() {
    let (scratch, file) = (Scratch::new(), example("eight-players.yaml"));
    let options = ["--pictures=figures", "--picture-format=png", "--round=2"];
    run(&[
        &["article", &file, "-o", &scratch.path("eight.md")],
        &options[..],
    ]
    .concat())
    .exits(0);
    assert_has(&scratch.read("eight.md"), &["src=\"figures/figure-1.png\""]);
    assert!(
        std::fs::read(scratch.path("figures/figure-1.png"))
            .unwrap()
            .starts_with(PNG)
    );
}

#[test]
fn an_ending_gives_its_format_in_every_command() {
    let (scratch, file) = (Scratch::new(), example("eight-players.yaml"));
    for (command, name, start) in [
        ("pair", "round.json", "{"),
        ("explain", "round.HTML", "<!DOCTYPE"),
        ("explain", "round.md", "# "),
        ("explain", "round.docx", "PK"),
        ("check", "audit.json", "{"),
        ("standings", "table.xlsx", "PK"),
        ("convert", "event.trf", "### swisstrace"),
        ("pair", "round.txt", "Round 3"),
    ] {
        run(&[command, &file, "-o", &scratch.path(name)]).exits(0);
        let written = std::fs::read(scratch.path(name)).unwrap();
        assert!(written.starts_with(start.as_bytes()), "{command} {name}");
    }
}

#[test]
fn an_ending_that_cannot_be_had_is_refused_with_the_way_to_get_it() {
    let (scratch, file) = (Scratch::new(), example("eight-players.yaml"));
    let cases: [(&[&str], &str, &str); 5] = [
        (&["article"], "a.pdf", "print it to a file"),
        (&["article"], "a.png", "--picture-format"),
        (
            &["article", "--format=html"],
            "a.docx",
            "Change one of them",
        ),
        (&["explain"], "a.xlsx", "It can write"),
        (&["pair"], "a.trf", "convert"),
    ];
    for (command, name, way) in cases {
        let output = run(&[command, &[&file, "-o", &scratch.path(name)]].concat()).exits(2);
        assert_has(&output.stderr.replace('\n', " "), &[way]);
        assert!(!std::fs::exists(scratch.path(name)).unwrap());
    }
}
