//! `article` and its pictures.

mod book;
mod choosing;
mod events;
mod formats;
mod notes;
mod teaching;
mod usage;

use crate::common::{Program, example, run};

/// The Markdown article on an example tournament.
fn on_example(name: &str, options: &[&str]) -> String {
    let file = example(&format!("{name}.yaml"));
    run(&[&["article", &file], options].concat())
        .exits(0)
        .stdout
}

/// The same with every step.
fn in_full(name: &str, options: &[&str]) -> String {
    on_example(name, &[options, &["--detail", "full"]].concat())
}

/// The article on a tournament that is given as text.
fn on_text(tournament: &str, options: &[&str]) -> String {
    let program = Program::new(&[&["article", "-"], options].concat());
    program.stdin(tournament).run().exits(0).stdout
}

/// The part of a Markdown article under the second-level heading that begins so.
fn section<'a>(article: &'a str, heading: &str) -> &'a str {
    let mut sections = article.split("\n## ");
    let found = sections.find(|section| section.starts_with(heading));
    found.unwrap_or_else(|| panic!("no section {heading}"))
}

/// Each stretch of `text` between these marks.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    let starts = text.split(open).skip(1);
    starts
        .map(|rest| rest.split(close).next().unwrap())
        .collect()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
