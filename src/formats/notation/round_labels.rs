//! The round that a heading names: `Round 4`, `4th round`, `دور چهارم`, `P4 =`.

use std::ops::Range;

use super::headings::has_pair;
use super::round_numbered;
use super::tokens::{Kind, Token, tokens};
use crate::tournament::Round;

const ROUND: [&str; 5] = ["round", "rnd", "rd", "دور", "راند"];
/// What makes an ordinal of a number in digits.
const ENDINGS: [&str; 8] = ["st", "nd", "rd", "th", "م", "ام", "مین", "امین"];
#[rustfmt::skip]
const CARDINALS: [[&str; 2]; 19] = [
    ["one", "یک"], ["two", "دو"], ["three", "سه"], ["four", "چهار"], ["five", "پنج"],
    ["six", "شش"], ["seven", "هفت"], ["eight", "هشت"], ["nine", "نه"], ["ten", "ده"],
    ["eleven", "یازده"], ["twelve", "دوازده"], ["thirteen", "سیزده"], ["fourteen", "چهارده"],
    ["fifteen", "پانزده"], ["sixteen", "شانزده"], ["seventeen", "هفده"], ["eighteen", "هجده"],
    ["nineteen", "نوزده"],
];
#[rustfmt::skip]
const IRREGULAR_ORDINALS: [(&str, u32); 10] = [
    ("first", 1), ("second", 2), ("third", 3), ("fifth", 5), ("eighth", 8), ("ninth", 9),
    ("twelfth", 12), ("اول", 1), ("نخست", 1), ("سوم", 3),
];

fn cardinal(word: &str) -> Option<u32> {
    let found = (1..)
        .zip(CARDINALS)
        .find(|(_, words)| words.contains(&word));
    found.map(|(number, _)| number)
}

fn ordinal(word: &str) -> Option<u32> {
    let word = word.strip_suffix("ین").unwrap_or(word);
    let irregular = IRREGULAR_ORDINALS.iter().find(|(known, _)| *known == word);
    (irregular.map(|&(_, number)| number))
        .or_else(|| cardinal(word.strip_suffix("th").or(word.strip_suffix('م'))?))
}

/// `four`, `fourth`, `چهار` or `چهارم`, in the form in which words are compared.
pub(super) fn number_in_words(word: &str) -> Option<u32> {
    cardinal(word).or_else(|| ordinal(word))
}

fn word_of(token: &Token) -> Option<&str> {
    match &token.kind {
        Kind::Word(word) => Some(word),
        _ => None,
    }
}

pub(super) fn spelt_number(token: &Token) -> Option<u32> {
    cardinal(word_of(token)?)
}

fn skip(line: &[Token], at: usize, wanted: impl Fn(&Token) -> bool) -> usize {
    at + usize::from(line.get(at).is_some_and(wanted))
}

/// The number after the word at `at`, and where the label lies.
fn number_after(line: &[Token], at: usize) -> Option<(u32, Range<usize>)> {
    let next = skip(line, at + 1, |t| t.is_word(&["no", "number", "شماره"]));
    let next = skip(line, next, |token| token.is(":=.-#"));
    let token = line.get(next)?;
    let number = (token.number()).or_else(|| number_in_words(word_of(token)?))?;
    Some((number, at..skip(line, next + 1, |t| t.is_word(&ENDINGS))))
}

/// Only an ordinal will do before the word: a `5 round` event is not in round 5.
fn number_before(line: &[Token], at: usize) -> Option<(u32, Range<usize>)> {
    match &line[..at] {
        [.., number, ending] if ending.is_word(&ENDINGS) => {
            Some((number.number()?, at - 2..at + 1))
        }
        [.., word] => Some((ordinal(word_of(word)?)?, at - 1..at + 1)),
        [] => None,
    }
}

fn label_at(line: &[Token], at: usize) -> Option<(u32, Range<usize>)> {
    let token = &line[at];
    let is_ending = token.is_word(&["rd"]) && line[..at].last().and_then(Token::number).is_some();
    if token.is_word(&ROUND) && !is_ending {
        let after = number_after(line, at);
        // In `4th round: 5-2` the 5 is a player.
        return number_before(line, at).or(after);
    }
    if token.is_word(&["p", "r"]) {
        let (number, label) = number_after(line, at)?;
        let is_closed = at == 0 && line.get(label.end).is_none_or(|next| next.is(":="));
        let is_joined = token.is_word(&["r"]) && line[at + 1].span.start == token.span.end;
        let is_in_title =
            is_joined && label.len() == 2 && !has_pair(&line[at + 1..line.len().min(at + 4)]);
        return (is_closed || is_in_title).then_some((number, label));
    }
    let joined = number_in_words(word_of(token)?.strip_prefix("دور")?)?;
    Some((joined, at..at + 1))
}

/// Takes the round's label out of a line, with the title that stands before it.
pub(in crate::formats) fn take_round_label(line: &mut Vec<Token>) -> Option<Round> {
    // These change the meaning of what follows: `after round 4`, `twenty-first round`.
    let is_changed = |label: &Range<usize>| {
        let before = line[..label.start]
            .iter()
            .rfind(|token| !token.is("-") && !token.is_word(&["the", "و"]));
        before.is_some_and(|token| token.is_word(&["after", "از", "twenty", "بیست"]))
    };
    let mut labels = (0..line.len()).filter_map(|at| label_at(line, at));
    let (number, label) = labels.find(|(_, label)| !is_changed(label))?;
    let round = round_numbered(number)?;
    let end = skip(line, label.end, |token| token.is(":=.-,"));
    let has_boards = has_pair(&line[..label.start]);
    line.drain(if has_boards { label.start } else { 0 }..end);
    Some(round)
}

/// Whether a heading speaks of some round other than simply the next.
pub(in crate::formats) fn speaks_of_round(line: &[Token]) -> bool {
    let has = |words: &[&str]| line.iter().any(|token| token.is_word(words));
    let is_next = has(&["next", "this", "بعد", "بعدی", "این"]) && !has(&["از"]);
    has(&["round", "دور", "راند"]) && !is_next
}

/// The round of `P5 = <(5,2),1>`.
pub(in crate::formats) fn labelled_round(text: &str) -> Option<Round> {
    let mut start: Vec<Token> = tokens(text, 0).take(3).collect();
    start.first().filter(|token| token.is_word(&["p"]))?;
    take_round_label(&mut start)
}
