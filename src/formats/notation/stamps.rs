//! The time and the sender that a chat puts beside a message.

use std::collections::HashMap;
use std::ops::Range;

use super::entries::colour_of;
use super::pairs::{date_length, has_pair, is_month};
use super::survey::Survey;
use super::tokens::{Token, span_of};
use crate::formats::Span;
use crate::tournament::PlayerId;

/// A sender's name or telephone number is no longer.
const MAX_SENDER_TOKENS: usize = 12;

/// Tells `14:03` the time from `14:03` the board, which only the whole answer can.
pub(in crate::formats) struct Stamps<'a> {
    survey: Survey<'a>,
    tally: HashMap<PlayerId, usize>,
    /// The answer joins its players with colons, or in no other way.
    has_colon_boards: bool,
    /// Some board is written like `5:2`, so that `9:04` is none.
    has_unpadded_boards: bool,
}

impl<'a> Stamps<'a> {
    pub fn new(survey: Survey<'a>, lines: &[Vec<Token>]) -> Stamps<'a> {
        let (mut has_colon, mut has_other) = (false, false);
        for line in lines {
            let mut others = Vec::new();
            let mut at = 0;
            while at < line.len() {
                let clock =
                    clock_length(&line[at..], survey.source).filter(|_| line[at + 1].is(":"));
                has_colon |= clock.is_none() && is_joined(&line[at..], ":");
                others.extend(clock.is_none().then(|| line[at].clone()));
                at += clock.unwrap_or(1);
            }
            let players = survey.mentions(&others);
            has_other |= has_pair(&others) || others.len() == line.len() && players.len() > 1;
        }
        Stamps {
            survey,
            tally: survey.tally(),
            has_colon_boards: has_colon || !has_other,
            has_unpadded_boards: has_colon,
        }
    }

    /// The part of a line that says when it was sent, and by whom.
    pub fn find(&self, line: &[Token]) -> Option<Span> {
        let Range { mut start, mut end } = (0..line.len()).find_map(|at| self.time_at(line, at))?;
        if start == 0 {
            end += usize::from(line.get(end).is_some_and(|token| token.is("-:|")));
            let rest = &line[end..];
            let colon = rest.iter().position(|token| token.is(":"));
            match colon.filter(|&colon| self.is_sender(&rest[..colon])) {
                Some(colon) => end += colon + 1,
                None if self.is_sender(rest) => end = line.len(),
                None => {}
            }
        } else if self.is_sender(&line[..start]) {
            start = 0;
            end += usize::from(line.get(end).is_some_and(|token| token.is("-:")));
        }
        Some(span_of(&line[start..end]))
    }

    fn is_sender(&self, words: &[Token]) -> bool {
        let is_notation = |token: &Token| {
            let is_spelt = token.word().is_some_and(|word| word.chars().count() > 1);
            let is_term = token.means_any(&["board", "bye", "absent", "round", "board-label"]);
            is_spelt && (is_term || colour_of(token).is_some())
                || token.means_any(&["key-student", "key-pairings"])
        };
        let is_telephone = words.first().is_some_and(|first| first.is("+"));
        let is_name = || {
            words
                .iter()
                .any(|token| token.number().is_none() && !token.is("#.()[],-"))
                && !words.iter().any(is_notation)
                && !self.survey.may_pair(words)
        };
        words.len() <= MAX_SENDER_TOKENS && (is_telephone || is_name())
    }

    /// The time that begins at `at`, with its date and its brackets.
    fn time_at(&self, line: &[Token], at: usize) -> Option<Range<usize>> {
        let clock = at..at + clock_length(&line[at..], self.survey.source)?;
        if at > 1 && is_joined(&line[at - 2..], ":./-") {
            return None;
        }
        let (mut stamp, is_dated) = with_date(line, clock.clone());
        let is_open = line[..stamp.start].last().is_some_and(|t| t.is("[("));
        let is_bracketed = is_open && line.get(stamp.end).is_some_and(|t| t.is("])"));
        if is_bracketed {
            stamp = stamp.start - 1..stamp.end + 1;
        }
        let leads = is_bracketed && line[0].is("[") && stamp.start == 0;
        if is_dated || leads && line.get(stamp.end).is_some_and(|next| !next.is(",;[")) {
            return Some(stamp);
        }
        let is_free = |token: &Token| {
            let player = super::entries::player_of(token);
            player.is_some_and(|p| self.survey.may_be_player(p) && self.tally.get(&p) == Some(&1))
        };
        let may_be_board = clock.len() == 3 && is_free(&line[at]) && is_free(&line[at + 2]);
        let after = line[stamp.end..]
            .split(|token| token.is(":"))
            .next()
            .unwrap_or_default();
        let is_signed = self.is_sender(&line[..stamp.start]) || self.is_sender(after);
        let is_padded = self.has_unpadded_boards && line[at + 2].number() < Some(10);
        let is_time = line[at + 1].is(":")
            && !may_be_board
            && (is_signed || is_padded || !self.has_colon_boards);
        is_time.then_some(stamp)
    }
}

/// Whether a line begins with two numbers and one of these signs between them, with no space.
fn is_joined(line: &[Token], signs: &str) -> bool {
    matches!(line, [a, sign, b, ..] if a.number().and(b.number()).is_some() && sign.is(signs)
        && a.span.end == sign.span.start && sign.span.end == b.span.start)
}

/// The length of the `14:03`, `14:03:59` or `14.03` that begins `line`.
fn clock_length(line: &[Token], source: &str) -> Option<usize> {
    let is_sixtieth = |token: &Token| {
        let digits = source
            .get(token.span.clone())
            .map(|text| text.chars().count());
        token.number() < Some(60) && digits == Some(2)
    };
    if !is_joined(line, ":.") || line[0].number() > Some(23) || !is_sixtieth(&line[2]) {
        return None;
    }
    let length = if is_joined(&line[2..], ":") && is_sixtieth(&line[4]) {
        5
    } else {
        3
    };
    // `1:12-5` is a numbered board, and `12.10.2026` a date.
    (!is_joined(&line[length - 1..], "-:./")).then_some(length)
}

/// Widens a time to the date and the words around it, and says whether any shows it to be a time.
fn with_date(line: &[Token], clock: Range<usize>) -> (Range<usize>, bool) {
    let is_filler = |token: &Token| token.is(",-") || token.means("time-filler");
    let mut stamp = clock.clone();
    let mut next = stamp.end;
    while next < line.len() {
        match piece_length(&line[next..]) {
            Some(length) => (next, stamp.end) = (next + length, next + length),
            None if next < stamp.end + 2 && is_filler(&line[next]) => next += 1,
            None => break,
        }
    }
    let mut next = stamp.start;
    while next > 0 {
        let ends_here = |&from: &usize| piece_length(&line[from..next]) == Some(next - from);
        match (next.saturating_sub(5)..next).find(ends_here) {
            Some(from) => (next, stamp.start) = (from, from),
            None if next + 2 > stamp.start && is_filler(&line[next - 1]) => next -= 1,
            None => break,
        }
    }
    let is_dated = stamp != clock;
    (stamp, is_dated)
}

/// A date in any order, a day's name, or `p.m.`.
fn piece_length(line: &[Token]) -> Option<usize> {
    let is_year = |token: &Token| token.number() > Some(999);
    let is_day = |token: &Token| matches!(token.number(), Some(1..=31));
    let spelt = |length: usize| {
        let letters = line.get(..length)?.iter().map(|token| match token.word() {
            None if token.is(".") => Some(""),
            word => word,
        });
        let word = letters.collect::<Option<String>>()?;
        (line[0].word().is_some() && super::means(&word, "time-word")).then_some(length)
    };
    let month_first = match line {
        [month, day, rest @ ..] if month.word().is_some_and(is_month) && is_day(day) => {
            match rest {
                [comma, year, ..] if comma.is(",") && is_year(year) => Some(4),
                [year, ..] if is_year(year) => Some(3),
                _ => Some(2),
            }
        }
        [_, _, _, _, _, ..] if is_joined(line, "-") && is_joined(&line[2..], "-") => Some(5),
        _ if is_joined(line, "/") && !is_joined(&line[2..], "/") => Some(3),
        _ => None,
    };
    (date_length(line).or(month_first)).or_else(|| (1..=4).rev().find_map(spelt))
}
