//! The articles and the picture that the book and the README show.

use super::{between, on_example};
use crate::common::assert_current;

#[test]
fn the_worked_examples_are_current() {
    for name in ["eight-players", "seven-players", "nine-players"] {
        for (ending, language) in [("", "en"), ("-fa", "fa")] {
            let article = on_example(name, &["--lang", language]);
            assert_current(&format!("book/src/worked/{name}{ending}.md"), &article);
        }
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
