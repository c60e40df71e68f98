//! The tags of each game. Of the moves, it matters only whether there are any.

use crate::formats::{Reader, Span, fault};

/// No program writes a tenth as many for one game.
const MOST_TAGS: usize = 500;

pub(super) struct Tag<'t> {
    pub name: &'t str,
    pub value: String,
    pub span: Span,
}

#[derive(Default)]
pub(super) struct Score<'t> {
    pub tags: Vec<Tag<'t>>,
    pub has_moves: bool,
    /// The comment that stands where the first move would.
    pub remark: &'t str,
    has_ended: bool,
}

impl Score<'_> {
    /// `None` too where the value is given as unknown.
    pub fn tag(&self, name: &str) -> Option<&Tag<'_>> {
        let found = (self.tags.iter()).find(|tag| tag.name.eq_ignore_ascii_case(name));
        found.filter(|tag| tag.is_known())
    }
}

impl Tag<'_> {
    pub fn is_known(&self) -> bool {
        !matches!(self.value.as_str(), "" | "?" | "-")
    }
}

pub(in crate::formats) fn is_pgn(text: &str) -> bool {
    // At the margin, where the text of a YAML key cannot stand.
    let starts = ["[Event \"", "[White \"", "[Round \""];
    (text.trim_start().lines()).any(|line| starts.iter().any(|tag| line.starts_with(tag)))
}

/// Hands each game to `take`.
pub(super) fn each_game<'t>(
    reader: &mut Reader,
    text: &'t str,
    mut take: impl FnMut(&mut Reader, Score<'t>),
) {
    let (mut game, mut at) = (Score::default(), 0);
    while let Some(sign) = text[at..]
        .chars()
        .next()
        .filter(|_| !reader.has_seen_enough())
    {
        let rest = &text[at..];
        let line = || rest.find('\n').unwrap_or(rest.len());
        at += match sign {
            '[' => match tag(rest, at).filter(|_| game.tags.len() < MOST_TAGS) {
                Some(tag) => {
                    let is_repeated = game.tags.iter().any(|own| own.name == tag.name);
                    if game.has_ended || is_repeated {
                        take(reader, std::mem::take(&mut game));
                    }
                    let length = tag.span.len();
                    game.tags.push(tag);
                    length
                }
                None => {
                    reader.fault(&(at..at + line()), fault!("input-pgn-tag"));
                    line()
                }
            },
            '{' => {
                // A comment that is left open does not hide the games after it.
                let is_end = |&(end, own): &(usize, &str)| {
                    own == "}" || rest[end..].starts_with("\n[Event \"")
                };
                let end = rest.match_indices(['}', '\n']).find(is_end);
                let end = end.map_or(rest.len(), |(end, _)| end);
                if !game.has_moves {
                    game.remark = &rest[1..end];
                }
                end
            }
            ';' | '%' => line(),
            _ => {
                let is_in_game = !game.tags.is_empty();
                game.has_moves |= is_in_game && rest.starts_with("1.");
                game.has_ended |= is_in_game && (sign.is_ascii_digit() || sign == '*');
                sign.len_utf8()
            }
        };
    }
    if !game.tags.is_empty() {
        take(reader, game);
    }
}

/// `[Name "value"]`. Quotation marks inside the value are often not escaped.
fn tag(text: &str, at: usize) -> Option<Tag<'_>> {
    let (name, rest) = text[1..]
        .trim_start_matches(' ')
        .split_once([' ', '\t', '\n'])?;
    let rest = rest.trim_start_matches(' ').strip_prefix('"')?;
    let mut signs = rest
        .match_indices(['"', '\n'])
        .take_while(|own| own.1 == "\"");
    let (value, after) = signs.find_map(|(end, _)| {
        let after = rest[end + 1..].trim_start_matches(' ').strip_prefix(']')?;
        Some((&rest[..end], after))
    })?;
    Some(Tag {
        name,
        value: value.trim().replace("\\\"", "\"").replace("\\\\", "\\"),
        span: at..at + text.len() - after.len(),
    })
}
