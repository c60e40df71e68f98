//! Pairing tables as programs print them, with names, ratings, points and results.

use super::entries::{colour_of, player_of};
use super::survey::Survey;
use super::tokens::{Token, TokenKind, span_of};
use super::words::spellings;
use crate::formats::{Fault, fault, quoted};
use crate::tournament::PlayerId;

/// What parts the cells, the surest first.
const SEPARATORS: [char; 5] = ['\t', '|', ';', ',', ' '];

/// A table that has more columns than boards and colours.
pub(in crate::formats) struct Table {
    separator: char,
    width: usize,
    /// The columns of the two players, if the header's cells show them.
    sides: Option<[usize; 2]>,
    numbers: Option<[usize; 2]>,
    has_numbers: bool,
    ends_with_number: bool,
}

/// The players of a row from left to right, or the meaning of the word in place of the second.
enum Row {
    Game(PlayerId, PlayerId),
    Alone(PlayerId, &'static str),
}

fn is_number_column(token: &Token) -> bool {
    token.means("boards-number")
}

impl Table {
    pub fn of(header: &[Token], source: &str) -> Option<Table> {
        let count = |wanted: &dyn Fn(&Token) -> bool| header.iter().filter(|t| wanted(t)).count();
        let is_colour = |token: &Token| colour_of(token).is_some();
        let is_name = |token: &Token| token.means("column-name");
        let is_side: &dyn Fn(&Token) -> bool = if count(&is_colour) >= 2 {
            &is_colour
        } else {
            &is_name
        };
        let is_more = |token: &Token| token.means_any(&["boards-column", "boards-number"]);
        let is_column = |t: &Token| is_more(t) || t.means_any(&["board", "boards-counter"]);
        let known = count(&|token| is_column(token) || is_side(token));
        let unknown = count(&|token| token.word().is_some()) - known;
        let has_digits = count(&|token| token.number().is_some()) > 0;
        if count(is_side) < 2
            || !header[1..].iter().any(is_more)
            || has_digits
            || unknown * 2 > known
        {
            return None;
        }
        let text = whole_line(header, source);
        let separator = SEPARATORS
            .into_iter()
            .find(|&sign| text.trim().contains(sign))?;
        let cells = cells(header, source, separator);
        let columns = |wanted: &dyn Fn(&Token) -> bool| {
            Vec::from_iter((0..cells.len()).filter(|&at| cells[at].iter().any(wanted)))
        };
        let sides = columns(is_side);
        Some(Table {
            separator,
            width: cells.len(),
            sides: sides.try_into().ok(),
            numbers: columns(&is_number_column).last_chunk().copied(),
            has_numbers: count(&is_number_column) >= 2,
            ends_with_number: header
                .iter()
                .rfind(|t| t.word().is_some())
                .is_some_and(is_number_column),
        })
    }

    /// A row whose cells stand under the header's.
    fn aligned(&self, line: &[Token], survey: Survey) -> Option<Result<Row, ()>> {
        let cells = cells(line, survey.source, self.separator);
        if cells.len() > self.width || self.separator == ' ' && cells.len() < self.width {
            return None;
        }
        let cell = |at: usize| cells.get(at).copied().unwrap_or_default();
        let sole = |at: usize| match &survey.named(cell(at))[..] {
            [only] => player_of(only).filter(|player| player.0 > 0),
            _ => None,
        };
        let sides = self.sides?;
        let side = |side: usize| {
            (
                sole(sides[side]),
                self.numbers.and_then(|at| sole(at[side])),
            )
        };
        let (left, right) = (side(0), side(1));
        let differs = |side| matches!(side, (Some(named), Some(numbered)) if named != numbered);
        if differs(left) || differs(right) {
            return Some(Err(()));
        }
        let first = left.0.or(left.1)?;
        Some(Ok(match absence(cell(sides[1])) {
            Some(meaning) => Row::Alone(first, meaning),
            None => Row::Game(first, right.0.or(right.1)?),
        }))
    }
}

fn whole_line<'a>(line: &[Token], source: &'a str) -> &'a str {
    let start = line_start(line, source);
    source[start..].lines().next().unwrap_or_default()
}

fn line_start(line: &[Token], source: &str) -> usize {
    let before = source.get(..span_of(line).start).unwrap_or_default();
    before.rfind('\n').map_or(0, |at| at + 1)
}

/// The tokens of each cell. A separator in quotation marks parts nothing.
fn cells<'t>(line: &'t [Token], source: &str, separator: char) -> Vec<&'t [Token]> {
    let start = line_start(line, source);
    let (mut cells, mut rest, mut is_quoted) = (Vec::new(), line, false);
    for (at, c) in whole_line(line, source).char_indices() {
        is_quoted ^= c == '"';
        if c == separator && !is_quoted {
            let before = |end: usize| rest.partition_point(|token| token.span.start < end);
            let (cell, next) = (before(start + at), before(start + at + 1));
            cells.push(&rest[..cell]);
            rest = &rest[next..];
        }
    }
    cells.push(rest);
    cells.retain(|cell| separator != ' ' || !cell.is_empty());
    cells
}

/// Whether these words give the bye or say `not paired`.
fn absence(cell: &[Token]) -> Option<&'static str> {
    let words = String::from_iter(cell.iter().filter_map(Token::word));
    if super::means(&words, "not-playing") || super::means(&words, "absent") {
        return Some("absent");
    }
    // Half a point is not what the pairing gives.
    (super::means(&words, "bye") && !cell.iter().any(|token| token.is("½"))).then_some("bye")
}

/// A row whose columns have run together. Its names say who plays, and its numbers must agree.
fn by_names(line: &[Token], table: Option<&Table>, survey: Survey) -> Option<Result<Row, ()>> {
    let line = survey.named(line);
    let is_name = |token: &&Token| matches!(token.kind, TokenKind::Named(_));
    let names = Vec::from_iter(line.iter().filter(is_name).filter_map(player_of));
    // A title or a federation.
    let is_code = |token: &Token| {
        let text = survey.source.get(token.span.clone()).unwrap_or_default();
        (2..=3).contains(&text.len())
            && text.bytes().all(|byte| byte.is_ascii_uppercase())
            && !token.means_any(&["bye", "absent", "half-bye", "full-bye"])
    };
    let words = line.iter().filter(|t| t.word().is_some() && !is_code(t));
    let words = Vec::from_iter(words.cloned());
    let pairs = line.windows(3).filter(|three| three[1].is("-"));
    let pairs = pairs.filter_map(|three| three[0].number().zip(three[2].number()));
    // Results aside, `5-2` can only be the row's own board.
    let pairs = Vec::from_iter(pairs.filter(|&(a, b)| a != b && a.min(b) > 0 && a.max(b) < 1_000));
    let numbers = Vec::from_iter(line.iter().filter_map(Token::number));
    let has_rating = numbers.iter().any(|&number| number >= 1_000);
    let row = match names[..] {
        [left, right] if words.is_empty() => Row::Game(left, right),
        [only] => Row::Alone(only, absence(&words)?),
        _ => return None,
    };
    let has_pair = matches!(row, Row::Game(a, b) if pairs == [(a.0.into(), b.0.into())]);
    if table.is_none() && !has_rating && !has_pair {
        return None;
    }
    let is_numbered = |player: &PlayerId| numbers.contains(&player.0.into());
    let lacks_number = table.is_some_and(|t| t.has_numbers) && !names.iter().all(is_numbered);
    let ends_wrongly = table.is_some_and(|t| t.has_numbers && t.ends_with_number)
        && matches!(row, Row::Game(_, right) if numbers.last() != Some(&right.0.into()));
    let agrees = !lacks_number && !ends_wrongly && (has_pair || pairs.is_empty());
    Some(if agrees { Ok(row) } else { Err(()) })
}

/// The board or the bye in a table's row, as the notation writes it.
pub(in crate::formats) fn table_row(
    line: &[Token],
    table: Option<&Table>,
    survey: Survey,
) -> Option<Result<Vec<Token>, Fault>> {
    let aligned = table.and_then(|table| table.aligned(line, survey));
    let is_plain = || table.is_none() && survey.entries(line).is_some();
    let row = aligned.or_else(|| by_names(line, table, survey).filter(|_| !is_plain()))?;
    let span = span_of(line);
    let kinds = match row {
        Ok(Row::Game(left, right)) => {
            vec![
                TokenKind::Named(left),
                TokenKind::Sign('-'),
                TokenKind::Named(right),
            ]
        }
        Ok(Row::Alone(player, meaning)) => {
            vec![
                TokenKind::Named(player),
                TokenKind::Word(spellings(meaning).next()?.into()),
            ]
        }
        Err(()) => {
            let text = quoted(survey.source.get(span)?);
            return Some(Err(fault!("input-row-disagrees", text)));
        }
    };
    let token = |kind| Token {
        kind,
        span: span.clone(),
    };
    Some(Ok(kinds.into_iter().map(token).collect()))
}
