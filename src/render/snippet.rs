//! A line of a user's file with a caret under it.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer};

use super::span::{harmless, harmless_lines};
use crate::document::Snippet;

/// The most characters shown before the place, of it, and after it.
const REACH: usize = 90;

pub(super) fn draw(snippet: &Snippet, colour: bool) -> String {
    let (line, marked) = excerpt(snippet);
    let column = snippet.columns.start.min(snippet.source.chars().count()) + 1;
    let file = harmless(&snippet.file);
    let source = annotate_snippets::Snippet::source(line.as_str())
        .line_start(snippet.line)
        .annotation(AnnotationKind::Primary.span(marked));
    let groups = [Group::with_level(Level::ERROR).element(source)];
    let drawn = match colour {
        true => Renderer::styled().term_width(4 * REACH).render(&groups),
        false => harmless_lines(&Renderer::plain().term_width(4 * REACH).render(&groups)),
    };
    // The place is written here because the excerpt's columns are not the file's.
    format!("{file}:{}:{column}\n{drawn}", snippet.line)
}

/// The harmless part of the line around the place, and the place's bytes in it.
fn excerpt(snippet: &Snippet) -> (String, std::ops::Range<usize>) {
    let line = snippet.source.trim_end_matches(['\r', '\n']);
    let letters: Vec<char> = line.chars().collect();
    let start = snippet.columns.start.min(letters.len());
    let end = (snippet.columns.end).clamp(start, letters.len().min(start + REACH));
    let (first, last) = (start.saturating_sub(REACH), letters.len().min(end + REACH));
    let part = |from: usize, to: usize| harmless(&String::from_iter(&letters[from..to]));
    let cut = |is_cut| if is_cut { "…" } else { "" };

    let before = format!("{}{}", cut(first > 0), part(first, start));
    let marked = part(start, end);
    let after = format!("{}{} ", part(end, last), cut(last < letters.len()));
    let place = before.len()..before.len() + marked.len();
    (before + &marked + &after, place)
}
