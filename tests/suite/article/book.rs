//! The articles and the picture that the book and the README show.

use super::{between, on_example, on_text};
use crate::common::{assert_current, example, root};

#[test]
fn the_worked_examples_are_current() {
    for (name, persian_title) in [
        ("eight-players", "هشت بازیکن در سه دور"),
        ("seven-players", "هفت بازیکن و استراحت"),
        ("nine-players", "نُه بازیکن در پنج دور"),
    ] {
        assert_current(
            &format!("book/src/worked/{name}.md"),
            &on_example(name, &[]),
        );
        let file = root().join(example(&format!("{name}.yaml")));
        let event = std::fs::read_to_string(file).unwrap();
        let event = event.replace(between(&event, "title: ", "\n")[0], persian_title);
        assert_current(
            &format!("book/src/worked/{name}-fa.md"),
            &on_text(&event, &["--lang", "fa"]),
        );
    }
}

#[test]
fn the_readme_picture_is_current() {
    let article = on_example("nine-players", &["--rounds", "5"]);
    let pictures = between(&article, "<figure>\n", "<figcaption>");
    let mut wanted = pictures.iter().filter(|svg| svg.contains("× C.6"));
    assert_current(
        "book/src/images/nine-players-round-5.svg",
        wanted.next().unwrap(),
    );
}
