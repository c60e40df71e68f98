//! What may stand above the boards of a typed pairing: titles, dates and a table's header.

use std::collections::HashSet;

use super::Roster;
use super::entries::{BOARD, BYE, VERSUS, colour_of};
use super::round_labels::spelt_number;
use super::tokens::{Kind, Token, span_of};
use crate::formats::{Reader, fault};
use crate::tournament::{Attempt, Colour, PlayerId};

const COUNTERS: [&str; 4] = ["bo", "no", "nr", "ردیف"];
#[rustfmt::skip]
const COLUMNS: [&str; 26] = [
    "result", "res", "pts", "points", "score", "rtg", "rating", "elo", "name", "player", "players",
    "pieces", "number", "sno", "title", "fed", "pairing", "pairings", "نتیجه", "امتیاز", "ریتینگ",
    "نام", "بازیکن", "مهره", "مهرهی", "شماره",
];
#[rustfmt::skip]
const MONTHS: [&str; 36] = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december", "فروردین", "اردیبهشت", "خرداد", "تیر", "مرداد", "شهریور",
    "مهر", "ابان", "اذر", "دی", "بهمن", "اسفند", "ژانویه", "فوریه", "مارس", "اوریل", "مه", "ژوین",
    "ژوییه", "اوت", "سپتامبر", "اکتبر", "نوامبر", "دسامبر",
];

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
        let cells = || line.iter().filter(|t| !matches!(t.kind, Kind::Sign(_)));
        let is_column = |token: &Token| {
            let lists: [&[&str]; 5] = [&BOARD, &COUNTERS, &COLUMNS, &VERSUS, &BYE];
            colour_of(token).is_some() || lists.iter().any(|words| token.is_word(words))
        };
        (has_both_colours(line) && cells().all(is_column)).then(|| Header {
            is_numbered: counts_boards(line),
            is_black_first: line.iter().find_map(colour_of) == Some(Colour::Black),
        })
    }
}

/// Whether a header's first column is that of the boards' numbers.
pub(in crate::formats) fn counts_boards(header: &[Token]) -> bool {
    let first = header.iter().find(|token| !token.is("|"));
    first.is_some_and(|token| token.is_word(&BOARD) || token.is_word(&COUNTERS))
}

fn has_both_colours(line: &[Token]) -> bool {
    let has = |colour| line.iter().any(|token| colour_of(token) == Some(colour));
    has(Colour::White) && has(Colour::Black)
}

fn is_word(token: &Token) -> bool {
    matches!(token.kind, Kind::Word(_))
}

fn is_link(token: &Token) -> bool {
    token.is("-:") || token.is_word(&VERSUS)
}

fn is_small(token: &Token) -> bool {
    token.number().is_some_and(|number| number < 1_000)
}

/// The length of the date that begins `line`: `2026-12-25`, `25/12/26`, `25th Dec`, `۴ دی ۱۴۰۵`.
fn date_length(line: &[Token]) -> Option<usize> {
    let is_month = |token: &Token| {
        let names = |word: &str, month: &str| {
            month == word || word.is_ascii() && word.len() == 3 && month.starts_with(word)
        };
        matches!(&token.kind, Kind::Word(word) if MONTHS.iter().any(|month| names(word, month)))
    };
    if let [first, sign, month, again, last, ..] = line
        && let (Some(first), Some(1..=31), Some(last)) =
            (first.number(), month.number(), last.number())
        && sign.kind == again.kind
        && (sign.is("/.") || sign.is("-") && first.max(last) > 999)
    {
        return Some(5);
    }
    line.first()?.number().filter(|&day| day <= 31)?;
    let month = 1 + usize::from(line.get(1)?.is_word(&["st", "nd", "rd", "th"]));
    let has_year = line.get(month + 1).and_then(Token::number) > Some(999);
    is_month(line.get(month)?).then_some(month + 1 + usize::from(has_year))
}

fn without_dates(mut line: &[Token]) -> Vec<Token> {
    let mut kept = Vec::new();
    while let Some(first) = line.first() {
        let date = date_length(line);
        kept.extend(date.is_none().then(|| first.clone()));
        line = &line[date.unwrap_or(1)..];
    }
    kept
}

/// Whether two numbers are joined as those of a board are.
pub(super) fn has_pair(line: &[Token]) -> bool {
    let is_side = |token: &Token| is_small(token) || spelt_number(token).is_some();
    let is_pair = |three: &[Token]| is_side(&three[0]) && is_link(&three[1]) && is_side(&three[2]);
    without_dates(line).windows(3).any(is_pair)
}

/// Whether a line above the first board is a title or a date. A line that may be a board, even a
/// misspelt one, never is.
pub(in crate::formats) fn is_heading(line: &[Token], roster: &Roster) -> bool {
    let line = &without_dates(line)[..];
    let has_word = |words: &[&str]| line.iter().any(|token| token.is_word(words));
    let has_name = (0..line.len()).any(|at| roster.name_at(&line[at..]).is_some());
    let is_rule = line.iter().all(|token| token.is("-=*|+:()"));
    let has_number = line.iter().any(is_small);
    let has_colours = has_both_colours(line)
        || line.len() <= 4 && has_word(&["white", "black", "سفید", "سیاه", "مشکی"]);
    // `l-7` and `Karimmi - Novac` are slips, not titles.
    let is_slip = matches!(line, [_, link, last] if is_link(link) && !link.is(":") && (is_small(last) || roster.has_names()));
    let is_board = has_pair(line)
        || is_slip
        || has_word(&BOARD) && has_number
        || line.first().is_some_and(is_small)
            && (line.iter().any(is_link) || line.iter().filter(|t| is_word(t)).count() < 2)
        || (has_word(&BYE) || has_colours) && (has_number || has_name)
        || has_name && (has_word(&VERSUS) || line.iter().any(|token| token.is("-,({")));
    is_rule || line.iter().any(is_word) && !is_board
}

/// The players whom a line may mean, by number, in words or by name.
fn mentioned(line: &[Token], roster: &Roster) -> HashSet<PlayerId> {
    let line = without_dates(line);
    let numbers = (line.iter())
        .filter_map(|token| token.number().or_else(|| spelt_number(token)))
        .filter_map(|number| u16::try_from(number).ok().map(PlayerId));
    let names = (0..line.len()).filter_map(|at| roster.name_at(&line[at..])?.1.first().copied());
    (numbers
        .filter(|&player| roster.contains(player))
        .chain(names))
    .collect()
}

impl Reader {
    /// A line that passed for a title may be the very board that the pairing lacks.
    pub(in crate::formats) fn doubt_titles(
        &mut self,
        titles: &[Vec<Token>],
        pairing: &Attempt,
        roster: &Roster,
    ) {
        let paired = pairing.pairs.iter().flat_map(|p| [p.white, p.black]);
        let placed: HashSet<PlayerId> = paired.chain(pairing.byes.iter().copied()).collect();
        for title in titles.iter().filter(|title| title.iter().any(is_word)) {
            let span = span_of(title);
            let text = self.quote(&span);
            let missing = mentioned(title, roster).difference(&placed).count();
            let is_joined = |three: &[Token]| {
                is_word(&three[0]) && is_link(&three[1]) && !three[1].is(":") && is_word(&three[2])
            };
            let has_room = placed.len() < roster.count();
            let colour = (title.iter().filter(|t| !t.is_word(&["w", "b"]))).find_map(colour_of);
            if missing > 1 {
                self.fault(&span, fault!("input-title-or-board", text = text));
            } else if colour == Some(Colour::Black) {
                self.warn(&span, fault!("input-title-black", text = text));
            } else if missing == 1 || has_room && title.windows(3).any(is_joined) {
                self.warn(&span, fault!("input-title-passed", text = text));
            }
        }
    }
}
