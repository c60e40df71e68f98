//! What may stand above the boards of a typed pairing: titles, dates and a table's header.

use std::collections::HashSet;

use super::Roster;
use super::entries::colour_of;
use super::pairs::{has_pair, is_link, is_small, without_dates};
use super::small_talk::is_small_talk;
use super::tokens::{Token, TokenKind, span_of};
use crate::formats::{Reader, fault};
use crate::tournament::{Attempt, Colour, PlayerId};

/// Comparing words with every name is slow, so only so many remarks are.
const MAX_COMPARED: usize = 50;

/// What a table's header says of the rows below it.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::formats) struct Header {
    /// The first column counts the boards.
    pub is_numbered: bool,
    pub is_black_first: bool,
}

impl Header {
    /// A line that holds nothing but the names of columns.
    pub fn of(line: &[Token]) -> Option<Header> {
        let mut cells = (line.iter()).filter(|t| !matches!(t.kind, TokenKind::Sign(_)));
        let is_column = |token: &Token| {
            colour_of(token).is_some()
                || token.means_any(&["board", "boards-counter", "boards-column", "versus", "bye"])
        };
        (has_both_colours(line) && cells.all(is_column)).then(|| Header::from_columns(line))
    }

    pub fn from_columns(line: &[Token]) -> Header {
        Header {
            is_numbered: counts_boards(line),
            is_black_first: line.iter().find_map(colour_of) == Some(Colour::Black),
        }
    }
}

/// Whether a header's first column is that of the boards' numbers.
pub(in crate::formats) fn counts_boards(header: &[Token]) -> bool {
    let first = header.iter().find(|token| !token.is("|"));
    first.is_some_and(|token| token.means_any(&["board", "boards-counter"]))
}

fn has_both_colours(line: &[Token]) -> bool {
    let has = |colour| line.iter().any(|token| colour_of(token) == Some(colour));
    has(Colour::White) && has(Colour::Black)
}

fn is_word(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Word(_))
}

/// A colour that is more than an initial.
pub(super) fn spelt_colour(token: &Token) -> Option<Colour> {
    colour_of(token).filter(|_| token.word().is_some_and(|word| word.chars().count() > 1))
}

/// Whether a line above the first board is a title or a date. A line that may be a board, even a
/// misspelt one, never is.
pub(in crate::formats) fn is_heading(line: &[Token], roster: &Roster) -> bool {
    let line = &without_dates(line)[..];
    let has_meaning = |meaning| line.iter().any(|token| token.means(meaning));
    let has_name = (0..line.len()).any(|at| roster.name_at(&line[at..]).is_some());
    let is_rule = line.iter().all(|token| token.is("-=*|+:()"));
    let has_number = line.iter().any(is_small);
    let has_colours =
        has_both_colours(line) || line.len() <= 4 && line.iter().any(|t| spelt_colour(t).is_some());
    // `l-7` and `Karimmi - Novac` are slips, not titles.
    let is_slip = matches!(line, [_, link, last] if is_link(link) && !link.is(":") && (is_small(last) || roster.has_names()));
    let is_board = has_pair(line)
        || is_slip
        || has_meaning("board") && has_number
        || line.first().is_some_and(is_small)
            && (line.iter().any(is_link) || line.iter().filter(|t| is_word(t)).count() < 2)
        || (has_meaning("bye") || has_colours) && (has_number || has_name)
        || has_name && (has_meaning("versus") || line.iter().any(|token| token.is("-,({")));
    is_rule || line.iter().any(is_word) && !is_board
}

/// The players whom a line may mean, by number, in words or by name.
fn mentioned(line: &[Token], roster: &Roster) -> HashSet<PlayerId> {
    let line = without_dates(line);
    let numbers = (line.iter())
        .filter_map(|token| token.number().or_else(|| token.spelt_number()))
        .filter_map(|number| u16::try_from(number).ok().map(PlayerId));
    let names = (0..line.len()).filter_map(|at| roster.name_at(&line[at..])?.1.first().copied());
    let entered = numbers.filter(|&player| roster.contains(player));
    entered.chain(names).collect()
}

impl Reader {
    /// Words that were passed over are reported, and refused if they may be what the pairing lacks.
    pub(in crate::formats) fn doubt_remarks(
        &mut self,
        remarks: &[Vec<Token>],
        pairing: &Attempt,
        roster: &Roster,
    ) {
        let placed = HashSet::from_iter(pairing.players());
        for (count, remark) in remarks.iter().enumerate() {
            let span = span_of(remark);
            let text = self.quote(&span);
            let missing = mentioned(remark, roster).difference(&placed).count();
            let has_bye = remark.iter().any(|token| token.means("bye"));
            let may_be_name =
                count < MAX_COMPARED && remark.len() < 4 && placed.len() < roster.count();
            let stranger = may_be_name.then(|| roster.stranger(self.text_at(&span)));
            if missing > 1 || missing == 1 && has_bye {
                self.fault(&span, fault!("input-title-or-board", text));
            } else if let Some(slip) = stranger.filter(|it| it.cause.id == "input-name-misspelt")
                && mentioned(remark, roster).is_empty()
                && !remark.iter().any(super::is_courtesy)
            {
                self.fault(&span, slip);
            } else {
                let is_harmless = missing == 0 && is_small_talk(self.text_at(&span), roster);
                self.warn(
                    &span,
                    fault!("input-words-passed", text).harmless_if(is_harmless),
                );
            }
        }
    }

    /// A line that passed for a title may be the very board that the pairing lacks.
    pub(in crate::formats) fn doubt_titles(
        &mut self,
        titles: &[Vec<Token>],
        pairing: &Attempt,
        roster: &Roster,
    ) {
        let placed = HashSet::from_iter(pairing.players());
        for title in titles.iter().filter(|title| title.iter().any(is_word)) {
            let span = span_of(title);
            let text = self.quote(&span);
            let missing = mentioned(title, roster).difference(&placed).count();
            let is_joined = |three: &[Token]| {
                is_word(&three[0]) && is_link(&three[1]) && !three[1].is(":") && is_word(&three[2])
            };
            let has_room = placed.len() < roster.count();
            let colour = title.iter().find_map(spelt_colour);
            if missing > 1 {
                self.fault(&span, fault!("input-title-or-board", text));
            } else if colour == Some(Colour::Black) {
                self.warn(&span, fault!("input-title-black", text));
            } else if missing == 1 || has_room && title.windows(3).any(is_joined) {
                self.warn(&span, fault!("input-title-passed", text));
            }
        }
    }
}
