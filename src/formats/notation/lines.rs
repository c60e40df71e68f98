//! What stands around the boards of a typed pairing: titles, labels, counts and comments.

use super::entries::{BOARD, BYE, VERSUS};
use super::tokens::{Kind, Token, tokens};
use super::{Roster, round_numbered};
use crate::tournament::Round;

pub(in crate::formats) fn without_comment(line: &str) -> &str {
    let is_comment = |&(at, _): &(usize, &str)| at == 0 || line[..at].ends_with([' ', '\t']);
    let end = line
        .match_indices('#')
        .find(is_comment)
        .map_or(line.len(), |(at, _)| at);
    line[..end].trim_end()
}

/// Takes `Round 5`, `Round: 5` or `P5 =` out of a line.
pub(in crate::formats) fn take_round_label(line: &mut Vec<Token>) -> Option<Round> {
    let is_short = line.first()?.is_word(&["p", "r"]);
    let start = if is_short {
        0
    } else {
        line.iter()
            .position(|token| token.is_word(&["round", "rd", "دور"]))?
    };
    let sign_at = |at: usize| usize::from(line.get(at).is_some_and(|token| token.is(":=.-")));
    let at = start + 1 + sign_at(start + 1);
    let round = round_numbered(line.get(at)?.number()?)?;
    let is_closed = line.get(at + 1).is_none_or(|token| token.is(":="));
    if is_short && !is_closed {
        return None;
    }
    let end = at + 1 + sign_at(at + 1);
    // Whatever stands before the label is part of the title.
    line.drain(..end);
    Some(round)
}

/// Whether a line above the first board is a title or a table's header. A line that may be a
/// board, even a misspelt one, never is.
pub(in crate::formats) fn is_heading(line: &[Token], roster: &Roster) -> bool {
    let is_word = |token: &Token| matches!(token.kind, Kind::Word(_));
    let is_link = |token: &Token| token.is("-:") || token.is_word(&VERSUS);
    let is_header = |token: &Token| token.is_word(&["white", "black", "سفید", "سیاه"]);
    let is_small = |token: &Token| token.number().is_some_and(|number| number < 1_000);
    let has_pair = |(at, three): (usize, &[Token])| {
        let is_in_date = |at: Option<usize>| at.and_then(|at| line.get(at)?.number()) > Some(999);
        let is_date = is_in_date(at.checked_sub(2)) || is_in_date(Some(at + 4));
        is_small(&three[0]) && is_link(&three[1]) && is_small(&three[2]) && !is_date
    };
    let has_name = (0..line.len()).any(|at| roster.name_at(&line[at..]).is_some());
    let is_rule = line.iter().all(|token| token.is("-=*|+:"));
    let has_number = line.iter().any(is_small);
    let is_labelled = line.iter().any(|token| token.is_word(&BOARD)) && has_number;
    // `l-7` and `Karimmi - Novac` are slips, not titles.
    let is_slip = matches!(line, [_, link, last] if is_link(link) && !link.is(":") && !is_header(last) && (is_small(last) || roster.has_names()));
    let is_board = line.windows(3).enumerate().any(has_pair)
        || is_slip
        || is_labelled
        || line.first().is_some_and(is_small)
            && (line.iter().any(is_link) || line.iter().filter(|t| is_word(t)).count() < 2)
        || line.iter().any(|token| token.is_word(&BYE)) && (has_number || has_name)
        || has_name
            && line
                .iter()
                .any(|token| token.is("-,({") || token.is_word(&VERSUS));
    is_rule || line.iter().any(is_word) && !is_board
}

/// Pairing programs put the number of boards above lines of `white black`.
pub(in crate::formats) fn drop_board_count(tokens: &mut Vec<Token>) {
    let mut lines = tokens.split_inclusive(|token| token.is("\n"));
    let Some([count, _]) = lines.next() else {
        return;
    };
    let is_board =
        |line: &[Token]| matches!(line, [w, b, _] if w.number().and(b.number()).is_some());
    let boards = u32::try_from(lines.clone().count()).ok();
    let has_bye = lines
        .clone()
        .any(|line| line.get(1).and_then(Token::number) == Some(0));
    let is_a_player = lines
        .clone()
        .flatten()
        .any(|token| token.kind == count.kind);
    if lines.all(is_board) && count.number() == boards && (has_bye || is_a_player) {
        tokens.drain(..2);
    }
}

/// Rewrites a row of a table, whose cells are parted by commas, bars or blanks, as one entry:
/// `5,2`, `| 1 | 5 | 2 |`, `1,bye`. `is_numbered` says that the first column counts the boards.
pub(in crate::formats) fn as_table_row(line: &mut Vec<Token>, is_numbered: bool) {
    let cells: Vec<Token> = line
        .iter()
        .filter(|token| !token.is(",;|"))
        .take(4)
        .cloned()
        .collect();
    let is_cell = |token: &Token| {
        matches!(token.kind, Kind::Number(_) | Kind::Named(_)) || token.is_word(&BYE)
    };
    if cells.iter().all(is_cell) {
        match cells.len() {
            2 => *line = cells,
            3 if is_numbered => *line = cells[1..].to_vec(),
            _ => {}
        }
    }
}

/// Whether a header's first column is that of the boards' numbers.
pub(in crate::formats) fn counts_boards(header: &[Token]) -> bool {
    let first = header.iter().find(|token| !token.is("|"));
    first.is_some_and(|token| token.is_word(&BOARD) || token.is_word(&["bo", "no", "nr", "ردیف"]))
}

/// The round of `P5 = <(5,2),1>`.
pub(in crate::formats) fn labelled_round(text: &str) -> Option<Round> {
    let mut start: Vec<Token> = tokens(text, 0).take(3).collect();
    start.first().filter(|token| token.is_word(&["p"]))?;
    take_round_label(&mut start)
}
