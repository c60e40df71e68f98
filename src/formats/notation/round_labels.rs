//! The round that a heading names: `Round 4`, `4th round`, `دور چهارم`, `P4 =`.

use std::ops::Range;

use super::headings::spelt_colour;
use super::pairs::has_pair;
use super::round_numbered;
use super::tokens::{Token, tokens};
use super::words::{number_in_words, ordinal, spellings};
use crate::tournament::Round;

fn is_ending(token: &Token) -> bool {
    token.means_any(&["ending", "heading-ending"])
}

fn skip(line: &[Token], at: usize, wanted: impl Fn(&Token) -> bool) -> usize {
    at + usize::from(line.get(at).is_some_and(wanted))
}

/// The number after the word at `at`, and where the label lies.
fn number_after(line: &[Token], at: usize) -> Option<(u32, Range<usize>)> {
    let next = skip(line, at + 1, |t| t.means("round-number"));
    let next = skip(line, next, |token| token.is(":=.-#"));
    let token = line.get(next)?;
    let number = (token.number()).or_else(|| number_in_words(token.word()?))?;
    Some((number, at..skip(line, next + 1, is_ending)))
}

/// Only an ordinal will do before the word: a `5 round` event is not in round 5.
fn number_before(line: &[Token], at: usize) -> Option<(u32, Range<usize>)> {
    match &line[..at] {
        [.., number, ending] if is_ending(ending) => Some((number.number()?, at - 2..at + 1)),
        [.., word] => Some((ordinal(word.word()?)?, at - 1..at + 1)),
        [] => None,
    }
}

fn label_at(line: &[Token], at: usize) -> Option<(u32, Range<usize>)> {
    let token = &line[at];
    let follows_number = line[..at].last().and_then(Token::number).is_some();
    // `rd` is short for a round, but not in `3rd`.
    if token.means_any(&["round", "round-short"]) && !(follows_number && is_ending(token)) {
        let after = number_after(line, at);
        // In `4th round: 5-2` the 5 is a player.
        return number_before(line, at).or(after);
    }
    if let Some(letter @ ("p" | "r")) = token.word() {
        let (number, label) = number_after(line, at)?;
        let is_closed = at == 0 && line.get(label.end).is_none_or(|next| next.is(":="));
        let is_joined = letter == "r" && line[at + 1].span.start == token.span.end;
        let is_in_title =
            is_joined && label.len() == 2 && !has_pair(&line[at + 1..line.len().min(at + 4)]);
        return (is_closed || is_in_title).then_some((number, label));
    }
    let joined = spellings("round-joined")
        .find_map(|round| number_in_words(token.word()?.strip_prefix(round)?))?;
    Some((joined, at..at + 1))
}

/// Takes the round's label out of a line, with the title that stands before it.
pub(in crate::formats) fn take_round_label(line: &mut Vec<Token>) -> Option<Round> {
    // These change the meaning of what follows: `after round 4`, `twenty-first round`.
    let is_changed = |label: &Range<usize>| {
        let before = line[..label.start]
            .iter()
            .rfind(|token| !token.is("-") && !token.means("round-filler"));
        before.is_some_and(|token| token.means("other-round"))
    };
    let mut labels = (0..line.len()).filter_map(|at| label_at(line, at));
    let (number, label) =
        labels.find(|(_, label)| !is_changed(label) && !is_played(line, label))?;
    let round = round_numbered(number)?;
    let end = skip(line, label.end, |token| token.is(":=.-,"));
    let has_boards = has_pair(&line[..label.start]);
    line.drain(if has_boards { label.start } else { 0 }..end);
    Some(round)
}

/// Whether the words before a label say that its round is over: `based on the results of round 4`.
fn is_played(line: &[Token], label: &Range<usize>) -> bool {
    let is_results = |token: &Token| token.means("round-results");
    let is_filler = |t: &&Token| is_results(t) || t.means_any(&["round-filler", "played-filler"]);
    let before = &line[..label.start];
    let fillers = before.iter().rev().take_while(is_filler).count();
    let (before, fillers) = before.split_at(before.len() - fillers);
    let has_results = fillers.iter().chain(line.get(label.end)).any(is_results);
    let is_source = has_results && fillers.iter().any(|token| token.means("played-source"));
    is_source || before.last().is_some_and(|word| word.means("played-round"))
}

/// Takes `after round 4` out of a line, with what stands before it, and gives round 5.
pub(in crate::formats) fn take_played_round(line: &mut Vec<Token>) -> Option<Round> {
    let mut labels = (0..line.len()).filter_map(|at| label_at(line, at));
    let (number, label) = labels.find(|(_, label)| is_played(line, label))?;
    let round = round_numbered(number.saturating_add(1))?;
    drop_with_results(line, label);
    Some(round)
}

/// Takes `Round 4 results` out of a line, and gives round 5: a round with results is over. Only
/// if round 4 is the one that is asked for can they be the results of the student's own work.
pub(in crate::formats) fn take_results_round(
    line: &mut Vec<Token>,
    asked: Option<Round>,
) -> Option<Round> {
    let mut labels = (0..line.len()).filter_map(|at| label_at(line, at));
    let (number, label) = labels.next().filter(|_| labels.next().is_none())?;
    // `Round 5 pairings from the results`, and a table's header, name the round that is paired.
    let names_pairing = |token: &Token| {
        token.means_any(&[
            "key-pairings",
            "played-round",
            "played-source",
            "other-round",
            "coming-round",
        ]) || spelt_colour(token).is_some()
    };
    let has_results = line.iter().any(|token| token.means("round-results"));
    (has_results && !line.iter().any(names_pairing)).then_some(())?;
    let named = round_numbered(number).filter(|&round| Some(round) == asked);
    let round = named.or_else(|| round_numbered(number.saturating_add(1)))?;
    drop_with_results(line, label);
    Some(round)
}

fn drop_with_results(line: &mut Vec<Token>, label: Range<usize>) {
    let words = line[label.end..]
        .iter()
        .take_while(|t| t.number().is_none());
    let results = words.take(3).position(|token| token.means("round-results"));
    let end = label.end + results.map_or(0, |at| at + 1);
    let end = skip(line, end, |token| token.is(":=.-,)"));
    let has_boards = has_pair(&line[..label.start]);
    line.drain(if has_boards { label.start } else { 0 }..end);
}

/// Whether a heading speaks of some round other than simply the next.
pub(in crate::formats) fn speaks_of_round(line: &[Token]) -> bool {
    let has_meaning = |meaning| line.iter().any(|token| token.means(meaning));
    let is_next = has_meaning("next-round") && !has_meaning("next-to-round");
    has_meaning("round") && !is_next
}

/// The round of `P5 = <(5,2),1>`.
pub(in crate::formats) fn labelled_round(text: &str) -> Option<Round> {
    let mut start: Vec<Token> = tokens(text, 0).take(3).collect();
    start.first().filter(|token| token.word() == Some("p"))?;
    take_round_label(&mut start)
}
