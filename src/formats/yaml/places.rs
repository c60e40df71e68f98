//! Finding a text in its file after YAML has folded its lines or undone its escapes.

use crate::formats::Span;
use crate::formats::notation::without_comment;

/// How far past the last known place the next word is looked for.
const REACH: usize = 400;
/// How many lines of comment may stand before a text.
const COMMENT_LINES: usize = 30;

pub(super) fn find_near(source: &str, from: usize, word: &str) -> Option<Span> {
    let rest = source.get(from..)?;
    let end = rest.floor_char_boundary(REACH + word.len());
    let at = from + rest[..end].find(word)?;
    Some(at..at + word.len())
}

/// From the first word of `text` to the last that can be found, looking on from byte `from`.
pub(super) fn of_folded(source: &str, from: usize, text: &str) -> Span {
    let from = past_comments(source, from);
    let mut span: Option<Span> = None;
    for word in text.split_whitespace() {
        let reached = span.as_ref().map_or(from, |span| span.end);
        let Some(found) = find_near(source, reached, word) else {
            break;
        };
        span = Some(span.map_or(found.start, |span| span.start)..found.end);
    }
    span.unwrap_or(from..from)
}

/// Passes the lines that hold nothing but signs and comments.
fn past_comments(source: &str, mut from: usize) -> usize {
    let is_sign = |c| " \t-:,]|>+\"'".contains(c);
    for _ in 0..COMMENT_LINES {
        let end = find_near(source, from, "\n").map(|found| found.end);
        let line = end.and_then(|end| source.get(from..end));
        match line.filter(|line| without_comment(line).chars().all(is_sign)) {
            Some(line) => from += line.len(),
            None => break,
        }
    }
    from
}
