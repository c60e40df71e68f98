//! The lines of a typed pairing: comments, counts and the rows of a table.

use super::tokens::{Token, TokenKind};

pub(in crate::formats) fn without_comment(line: &str) -> &str {
    let is_comment = |&(at, _): &(usize, &str)| at == 0 || line[..at].ends_with([' ', '\t']);
    let end = line
        .match_indices('#')
        .find(is_comment)
        .map_or(line.len(), |(at, _)| at);
    line[..end].trim_end()
}

/// Pairing programs put the number of boards above lines of `white black`.
pub(super) fn drop_board_count(lines: &mut Vec<Vec<Token>>) {
    let Some(([count], boards)) = lines.split_first().map(|(first, rest)| (&first[..], rest))
    else {
        return;
    };
    let is_board =
        |line: &Vec<Token>| matches!(&line[..], [w, b] if w.number().and(b.number()).is_some());
    let has_bye = boards
        .iter()
        .any(|line| line.get(1).and_then(Token::number) == Some(0));
    let is_a_player = boards
        .iter()
        .flatten()
        .any(|token| token.kind == count.kind);
    let is_count = count.number() == u32::try_from(boards.len()).ok();
    if boards.iter().all(is_board) && is_count && (has_bye || is_a_player) {
        lines.remove(0);
    }
}

/// Rewrites a row of a table, whose cells are parted by commas, bars or blanks, as one entry:
/// `5,2`, `| 1 | 5 | 2 |`, `1,bye`. `is_numbered` says that the first column counts the boards.
pub(super) fn as_table_row(line: &mut Vec<Token>, is_numbered: bool) {
    let cells: Vec<Token> = line
        .iter()
        .filter(|token| !token.is(",;|"))
        .take(4)
        .cloned()
        .collect();
    let is_cell = |token: &Token| {
        matches!(token.kind, TokenKind::Number(_) | TokenKind::Named(_)) || token.means("bye")
    };
    if cells.iter().all(is_cell) {
        match cells.len() {
            2 => *line = cells,
            3 if is_numbered => *line = cells[1..].to_vec(),
            _ => {}
        }
    }
}
