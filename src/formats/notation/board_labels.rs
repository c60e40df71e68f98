//! Boards that are labelled `#1` or `No. 1`, where `#` may also begin a comment.

use super::survey::Survey;
use super::tokens::{Token, TokenKind};
use super::words::spellings;

/// The length of the label's sign or word that begins `line`, if a number follows it.
fn mark_length(line: &[Token]) -> Option<usize> {
    let first = line.first()?;
    let length = 1 + usize::from(line.get(1)?.is(".°") || line[1].is("#") && !first.is("#"));
    let number = line.get(length).filter(|token| token.number().is_some())?;
    let is_hash = first.is("#") && first.span.end == number.span.start;
    (is_hash || first.is("№") || first.means("board-label")).then_some(length)
}

/// What follows `# 1`, `1#` or the picture of a key with a digit on it.
fn after_loose_label(line: &[Token]) -> Option<&[Token]> {
    let [first, second, ..] = line else {
        return None;
    };
    let is_tight = first.span.end == second.span.start;
    let signs = line[1..]
        .iter()
        .take_while(|t| t.is("#\u{fe0f}\u{20e3}"))
        .count();
    let length = match (first.number(), second.number()) {
        (None, Some(_)) if first.is("#") && !is_tight => 2,
        (Some(_), None) if is_tight && signs > 0 => 1 + signs,
        _ => return None,
    };
    let rest = &line[length..];
    let begins_player = |next: &Token| next.number().is_some() || next.word().is_some();
    rest.first().is_some_and(begins_player).then_some(rest)
}

/// The line without its marks, or with the word for a board in place of each.
fn rewritten(mut line: &[Token], board: Option<&str>) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    while let Some(first) = line.first() {
        let length = mark_length(line);
        let follows_board = kept.last().is_some_and(|last| last.means("board"));
        let kind = match length {
            Some(_) if follows_board => None,
            Some(_) => board.map(|word| TokenKind::Word(word.into())),
            None if first.is("#") => break,
            None => Some(first.kind.clone()),
        };
        let span = first.span.clone();
        kept.extend(kind.map(|kind| Token { kind, span }));
        line = &line[length.unwrap_or(1)..];
    }
    kept
}

/// A line, given with its comment, as boards that the notation reads. The marks may number the
/// boards, `#1 5-2`, or the players, `#5 - #2`.
pub(in crate::formats) fn labelled_boards(line: &[Token], survey: Survey) -> Option<Vec<Token>> {
    if let Some(board) = after_loose_label(line).filter(|board| survey.is_pairing(board)) {
        return Some(board.to_vec());
    }
    let marks = (0..line.len()).filter(|&at| mark_length(&line[at..]).is_some());
    let marks = Vec::from_iter(marks);
    let before = &line[..*marks.first()?];
    if survey.entries(before).is_some() && line[before.len()].is("#") && !before[0].is("#") {
        // `5-2 #2 is stronger` is a board with a comment, but `1. #5 - #2` has none.
        before.last().filter(|last| last.is(".)"))?;
    }
    let as_boards = rewritten(line, spellings("board").next());
    // `#5 1` is the bye on a fifth board, where `#5-1` is a board that was struck out.
    let is_lone = matches!(&as_boards[..], [_, _, _] | [_, _, _, _] if !as_boards[2].is("-"));
    if survey.is_pairing(&as_boards) || is_lone && survey.entries(&as_boards).is_some() {
        return Some(as_boards);
    }
    let as_players = rewritten(line, None);
    let has_bye = as_players.iter().any(|token| token.means("bye"));
    ((marks.len() > 1 || has_bye) && survey.is_pairing(&as_players)).then_some(as_players)
}
