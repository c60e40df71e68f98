//! The names of students and of papers.

use crate::document::Text;
use crate::formats::notation::plain_text;
use crate::formats::{Fault, fault};

/// A longer name is cut short, so that it cannot swamp a table or overflow a cell.
const LONGEST_NAME: usize = 80;

/// Names are alike whatever their letter case, spacing and forms of Persian letters and digits.
pub(super) fn name_form(name: &str) -> String {
    let mut form = plain_text(name);
    form.retain(|c| !c.is_whitespace() && c != '\u{200c}');
    form
}

pub(super) fn is_same_name(a: &str, b: &str) -> bool {
    name_form(a) == name_form(b)
}

pub(super) fn shortened(name: &str) -> String {
    name.chars().take(LONGEST_NAME).collect()
}

pub(super) fn unknown_paper(id: &str) -> Fault {
    fault!("grade-unknown-paper", paper = Text::Plain(shortened(id)))
}

/// Part of a file's name: letters and digits, with dashes between the words. It is kept short,
/// because a letter may take four bytes.
pub(crate) fn file_stem(text: &str) -> String {
    let text: String = text.chars().take(40).collect();
    let words = text.split(|c: char| !c.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
}
