//! Worded text that has no format yet.

use crate::document::{Article, Tone};

pub(super) const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
pub(super) const RIGHT_TO_LEFT_ISOLATE: char = '\u{2067}';
pub(super) const FIRST_STRONG_ISOLATE: char = '\u{2068}';
pub(super) const END_OF_ISOLATE: char = '\u{2069}';

/// A stretch of text that is treated alike. It holds no control codes and no direction marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Span<'a> {
    pub text: String,
    pub kind: Kind,
    pub tone: Option<Tone>,
    pub link: Option<Link<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// The language's own words and numbers.
    Prose,
    /// A pair, an article or the like: left to right, and never broken.
    Notation,
    /// Left to right, and may be long enough to need breaking.
    Sequence,
    Code,
    /// A user's text, of unknown direction.
    Foreign,
    /// An author's words, in the direction of the page.
    Written,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link<'a> {
    Anchor(&'a str),
    Web(&'a str),
    Rule(Article),
}

impl Kind {
    /// `text` between the Unicode isolates that it needs among right-to-left words.
    pub fn isolate(self, text: &str) -> String {
        match self {
            Kind::Prose | Kind::Written => text.to_owned(),
            Kind::Foreign => format!("{FIRST_STRONG_ISOLATE}{text}{END_OF_ISOLATE}"),
            _ => format!("{LEFT_TO_RIGHT_ISOLATE}{text}{END_OF_ISOLATE}"),
        }
    }
}

impl Span<'_> {
    /// Its text between the direction marks that keep it apart on a page of this direction. Word
    /// processors and blogs keep such marks, where they drop markup or print isolates as boxes.
    pub fn marked(&self, page_is_right_to_left: bool) -> String {
        let (text, [left, right]) = (&self.text, ['\u{200e}', '\u{200f}']);
        match (
            self.is_right_to_left(page_is_right_to_left),
            page_is_right_to_left,
        ) {
            (false, true) => format!("{right}{left}{text}{left}{right}"),
            (true, false) => format!("{left}{right}{text}{right}{left}"),
            _ => text.clone(),
        }
    }

    pub fn is_right_to_left(&self, page_is_right_to_left: bool) -> bool {
        match self.kind {
            Kind::Prose | Kind::Written => page_is_right_to_left,
            Kind::Foreign => self.text.contains(is_right_to_left),
            Kind::Notation | Kind::Sequence | Kind::Code => false,
        }
    }
}

/// Hebrew, Arabic and their neighbours.
pub(super) fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Text that can neither command a terminal, nor start a line, nor turn its neighbours round.
pub(super) fn harmless(text: &str) -> String {
    let replacement = |c| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        '\u{fffe}' | '\u{ffff}' => None,
        _ if c.is_control() => Some(char::REPLACEMENT_CHARACTER),
        _ => Some(c),
    };
    text.chars().filter_map(replacement).collect()
}

/// The same for text that has lines of its own.
pub(super) fn harmless_lines(text: &str) -> String {
    text.lines().map(harmless).collect::<Vec<_>>().join("\n")
}

/// An anchor that is safe as an id and in an address.
pub(super) fn anchor_id(anchor: &str) -> String {
    anchor.replace(|c: char| !c.is_alphanumeric(), "-")
}
