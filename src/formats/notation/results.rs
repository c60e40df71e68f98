//! The result of a game.

use super::tokens::{Token, TokenKind};
use crate::tournament::{Colour, GameResult, Outcome};

/// The result at the start of `line`, and the tokens that it takes.
pub(super) fn result(line: &[Token]) -> Option<(GameResult, usize)> {
    match line.first()? {
        first if first.is("*") => Some((GameResult::Pending, 1)),
        first if first.means("adjourned") => Some((GameResult::Adjourned, 1)),
        first if first.means("draw") => Some((GameResult::DRAW, 1)),
        first if first.is("+-") => forfeit_signs(line),
        _ => points(line),
    }
}

/// `+-`, `-/+`, `+ - -`, `--`.
fn forfeit_signs(line: &[Token]) -> Option<(GameResult, usize)> {
    let length = line.iter().take_while(|token| token.is("+-/:")).count();
    let winner = match &line[..length] {
        [white, link, _] if !link.is("-/:") || !white.is("+-") => return None,
        [white, black] | [white, _, black] if black.is("+-") => {
            match (white.is("+"), black.is("+")) {
                (true, true) => return None,
                (true, false) => Some(Colour::White),
                (false, true) => Some(Colour::Black),
                (false, false) => None,
            }
        }
        _ => return None,
    };
    Some((GameResult::Forfeit(winner), length))
}

/// `1-0`, `½`, `0,5:0,5`, `1F-0F`, `0-1 forfeit`.
fn points(line: &[Token]) -> Option<(GameResult, usize)> {
    let is_forfeit = |at: usize| line.get(at).is_some_and(|token| token.means("forfeit"));
    let (white, mut at) = outcome(line, true)?;
    let mut forfeits = usize::from(is_forfeit(at));
    at += forfeits;
    if !line.get(at).is_some_and(|token| token.is("-:/")) {
        return (white == Outcome::Draw && forfeits == 0).then_some((GameResult::DRAW, at));
    }
    let (black, length) = outcome(&line[at + 1..], white != Outcome::Win)?;
    at += 1 + length;
    let length = match &line[at..] {
        [open, word, close, ..] if open.is("(") && word.means("forfeit") && close.is(")") => 3,
        _ => usize::from(is_forfeit(at)),
    };
    forfeits += length;
    at += length + usize::from(line.get(at).is_some_and(|token| token.means("played")));
    let result = match (white, black) {
        _ if forfeits == 0 => GameResult::Played(white, black),
        (Outcome::Win, Outcome::Loss) => GameResult::Forfeit(Some(Colour::White)),
        (Outcome::Loss, Outcome::Win) => GameResult::Forfeit(Some(Colour::Black)),
        (Outcome::Loss, Outcome::Loss) => GameResult::Forfeit(None),
        _ => return None,
    };
    Some((result, at))
}

/// One side's points. In `1-0,5-6` the comma parts two boards; in `0,5-0,5` it is a decimal mark.
pub(super) fn outcome(line: &[Token], may_be_half: bool) -> Option<(Outcome, usize)> {
    use TokenKind::{Number, Sign};
    let kind = |at: usize| line.get(at).map(|token| &token.kind);
    let is_tight = line
        .get(2)
        .is_some_and(|third| third.span.start <= line[0].span.end + 2)
        && line[1].span.start == line[0].span.end
        && line[2].span.start <= line[1].span.end.max(line[0].span.end + 1);
    let begins_board =
        line.get(3).is_some_and(|link| link.is("-:")) && matches!(kind(4), Some(Number(1..)));
    match (kind(0)?, kind(1), kind(2)) {
        (Sign('½' | '='), ..) => Some((Outcome::Draw, 1)),
        (Sign('.'), Some(Number(5)), _) => Some((Outcome::Draw, 2)),
        (Number(1), Some(Sign('/')), Some(Number(2)))
        | (Number(0), Some(Sign('.' | '/')), Some(Number(5 | 50))) => Some((Outcome::Draw, 3)),
        (Number(0), Some(Sign(',')), Some(Number(5)))
            if may_be_half && is_tight && !begins_board =>
        {
            Some((Outcome::Draw, 3))
        }
        (Number(1), Some(Sign('.')), Some(Number(0))) => Some((Outcome::Win, 3)),
        (Number(0), Some(Sign('.')), Some(Number(0))) => Some((Outcome::Loss, 3)),
        (Number(1), ..) => Some((Outcome::Win, 1)),
        (Number(0), ..) => Some((Outcome::Loss, 1)),
        (TokenKind::Word(letter), ..) if &**letter == "o" => Some((Outcome::Loss, 1)),
        _ => None,
    }
}
