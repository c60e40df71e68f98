//! A line of fixed columns.

use crate::formats::Span;
use crate::formats::encoding::is_invisible;

/// A line, or a piece of one, with its place in the file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'s> {
    pub text: &'s str,
    pub start: usize,
}

impl<'s> Line<'s> {
    pub fn all(source: &'s str) -> impl Iterator<Item = Line<'s>> {
        let whole = Line {
            text: source,
            start: 0,
        };
        source
            .lines()
            .map(move |text| whole.piece(text.trim_start_matches(is_invisible).trim_end()))
    }

    /// `part` is a slice of this line's text.
    fn piece(self, part: &'s str) -> Line<'s> {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        Line {
            text: part,
            start: self.start + offset,
        }
    }

    pub fn span(self) -> Span {
        self.start..self.start + self.text.len()
    }

    /// The kind of record, or nothing for a ruler such as `1234567890`.
    pub fn code(self) -> &'s str {
        match self.text.split_at_checked(3) {
            Some((code, rest)) if rest.is_empty() || rest.starts_with(' ') => code,
            _ => "",
        }
    }

    /// Splits after `count` characters, or at the end of a shorter line.
    #[inline]
    pub fn split(self, count: usize) -> (Line<'s>, Line<'s>) {
        let (text, length) = (self.text, self.text.len());
        let at = match text.as_bytes()[..count.min(length)].is_ascii() {
            true => count.min(length),
            false => text.char_indices().nth(count).map_or(length, |(at, _)| at),
        };
        (self.piece(&text[..at]), self.piece(&text[at..]))
    }

    /// The columns from `first` to `last`, counted from 1, without their blanks.
    pub fn columns(self, first: usize, last: usize) -> Line<'s> {
        self.split(last).0.split(first - 1).1.trimmed()
    }

    pub fn rest_from(self, first: usize) -> Line<'s> {
        self.split(first - 1).1.trimmed()
    }

    /// What follows `word`, which is a piece of this line.
    pub fn after(self, word: Line<'s>) -> Line<'s> {
        self.piece(self.text[word.span().end - self.start..].trim())
    }

    pub fn trimmed(self) -> Line<'s> {
        // Columns are mostly ASCII blanks, which are quicker to pass.
        let text = self.text.trim_ascii();
        self.piece(if text.is_ascii() { text } else { text.trim() })
    }

    pub fn words(self) -> impl Iterator<Item = Line<'s>> {
        self.text
            .split_whitespace()
            .map(move |word| self.piece(word))
    }

    pub fn is_empty(self) -> bool {
        self.text.is_empty()
    }
}

/// An editor that saves runs of spaces as tabs sets its stops every eight columns.
pub(super) fn without_tabs(source: &str) -> String {
    let mut text = String::with_capacity(source.len());
    let mut column = 0;
    for c in source.chars() {
        // No record is this long; past it, a file of tabs must not grow eightfold.
        let width = if c == '\t' && column < 1_100 && text.len() < 2 * source.len().max(1 << 20) {
            8 - column % 8
        } else {
            1
        };
        text.extend(std::iter::repeat_n(if c == '\t' { ' ' } else { c }, width));
        column = if c == '\n' { 0 } else { column + width };
    }
    text
}
