//! A player, from the cells of a row or the tags of a game.

use super::columns::Column;
use super::{details, name, some_of};
use crate::formats::notation::{self, COMMAS};
use crate::formats::ranking::{Entrant, title_word};
use crate::formats::{Reader, Span, fault, quoted};
use crate::tournament::{Background, Federation, Player, PlayerId};

/// A value that is not blank, and where it stands.
pub(super) type Field<'t> = Option<(&'t str, Span)>;

pub(super) fn player<'t>(
    reader: &mut Reader,
    name: &str,
    span: &Span,
    field: impl Fn(Column) -> Field<'t>,
) -> Player {
    let mut title =
        field(Column::Title).and_then(|(text, at)| reader.chess_title(text, &at, false));
    let is_numbered = field(Column::Number).or(field(Column::Counter)).is_some();
    if let Some(title) = title
        .as_deref()
        .filter(|&own| !is_numbered && title_word(own).is_none())
    {
        reader.warn_once(span, fault!("input-title-unknown", title = quoted(title)));
    }
    let mut name = notation::one_line(name);
    if let Some((found, rest)) = title_in(&name)
        && title.as_deref().is_none_or(|title| title == found)
    {
        let warning = fault!("input-event-title-in-name", title = quoted(found));
        reader.warn_once(span, warning);
        (title, name) = (Some(found.to_owned()), rest.to_owned());
    }
    Player {
        name: Some(name),
        title,
        rating: rating(reader, field(Column::Rating)),
        background: Background {
            federation: field(Column::Federation).and_then(|(text, _)| Federation::named(text)),
            sex: particular(reader, field(Column::Sex), notation::sex),
            born: particular(reader, field(Column::Born), details::date),
            k: particular(reader, field(Column::K), notation::k_factor),
        },
        ..Player::numbered(PlayerId(0))
    }
}

/// A title that is the first word of a name or the last, and the rest of the name.
fn title_in(name: &str) -> Option<(&'static str, &str)> {
    let last = name.rsplit_once(' ').map(|(rest, word)| (word, rest));
    let mut ends = [name.split_once(' '), last].into_iter().flatten();
    ends.find_map(|(word, rest)| Some((title_word(word)?, rest.trim_end_matches(COMMAS))))
}

pub(super) fn rating(reader: &mut Reader, field: Field) -> Option<u16> {
    let (text, span) = field?;
    let refusal = || fault!("input-rating", text = quoted(text));
    notation::rating(text).or_else(|| reader.refuse(&span, refusal()))?
}

/// No pairing depends on these, so one that cannot be read does not stop the reading.
fn particular<T>(reader: &mut Reader, field: Field, parse: fn(&str) -> Option<T>) -> Option<T> {
    let is_given = |text: &str| text.contains(|c: char| c.is_alphanumeric() && c != '0');
    let (text, span) = field.filter(|(text, _)| is_given(text))?;
    let value = parse(text);
    if value.is_none() {
        reader.warn_once(&span, fault!("input-event-value", text = quoted(text)));
    }
    value
}

/// Gives their national rating to those who have no other.
pub(super) fn fall_back(reader: &mut Reader, entrants: &mut [Entrant], national: &[Option<u16>]) {
    let mut names = Vec::new();
    for (Entrant { player, .. }, &rating) in entrants.iter_mut().zip(national) {
        if player.rating.is_none() && rating.is_some() {
            player.rating = rating;
            names.push(name(player));
        }
    }
    if !names.is_empty() {
        reader.warn_near(None, fault!("input-event-national", names = some_of(names)));
    }
}
