//! Typed text as numbers, words and signs.

use super::letters::{TATWEEL, is_ornament, key_form, plain};
use super::words::{cardinal, means};
use crate::formats::{Reader, Span, fault};
use crate::tournament::{MAX_PLAYERS, PlayerId};

/// Room for one round of the largest tournament, written with names.
const MAX_TOKENS: usize = MAX_PLAYERS * 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::formats) enum TokenKind {
    Number(u32),
    /// In the form in which words are compared.
    Word(Box<str>),
    /// A sign in its ASCII form, `½`, or `\n` for the end of a line or of a list's item.
    Sign(char),
    /// A player's name.
    Named(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::formats) struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

impl Token {
    /// A sign that the file's layout implies.
    pub fn implied(sign: char, at: usize) -> Token {
        Token {
            kind: TokenKind::Sign(sign),
            span: at..at,
        }
    }

    pub fn line_end(at: usize) -> Token {
        Token::implied('\n', at)
    }

    pub fn is(&self, signs: &str) -> bool {
        matches!(self.kind, TokenKind::Sign(sign) if signs.contains(sign))
    }

    pub fn word(&self) -> Option<&str> {
        match &self.kind {
            TokenKind::Word(word) => Some(word),
            _ => None,
        }
    }

    /// Whether it is a word with this meaning in `words.txt`.
    pub fn means(&self, meaning: &str) -> bool {
        self.word().is_some_and(|word| means(word, meaning))
    }

    pub fn means_any(&self, meanings: &[&str]) -> bool {
        meanings.iter().any(|meaning| self.means(meaning))
    }

    /// Whether it is a word of the notation for boards, byes and results.
    pub fn is_keyword(&self) -> bool {
        self.means_any(&["versus", "board", "bye", "bye-filler"])
            || self.means_any(&["half-bye", "full-bye", "absent"])
            || self.means_any(&["forfeit", "draw", "played", "adjourned"])
    }

    pub fn spelt_number(&self) -> Option<u32> {
        cardinal(self.word()?)
    }

    pub fn number(&self) -> Option<u32> {
        match self.kind {
            TokenKind::Number(number) => Some(number),
            _ => None,
        }
    }
}

/// How many words, one or two, have this meaning at the start of `line`.
pub(super) fn phrase(line: &[Token], meaning: &str) -> Option<usize> {
    (1..=2).rfind(|&length| {
        let words = line
            .get(..length)
            .and_then(|own| own.iter().map(Token::word).collect::<Option<String>>());
        words.is_some_and(|words| means(&words, meaning))
    })
}

pub(in crate::formats) fn span_of(tokens: &[Token]) -> Span {
    let start = tokens.iter().map(|token| token.span.start).min();
    let end = tokens.iter().map(|token| token.span.end).max();
    start.unwrap_or(0)..end.unwrap_or(0)
}

/// The tokens of `text`, which begins at byte `start` of its file. Quotation marks say nothing.
pub(in crate::formats) fn tokens(text: &str, start: usize) -> impl Iterator<Item = Token> {
    let is_letter = |c: char| c.is_alphabetic() && c != TATWEEL;
    let is_silent = |c: char| matches!(plain(c), ' ' | '\t' | '"' | '\'') || is_ornament(c);
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_silent);
        let first = rest.chars().next()?;
        let run = |belongs: &dyn Fn(char) -> bool| {
            &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())]
        };
        let (length, kind) = if plain(first).is_ascii_digit() {
            let digits = run(&|c| plain(c).is_ascii_digit());
            let values = digits.chars().filter_map(|c| plain(c).to_digit(10));
            let number = values.fold(0u32, |n, digit| n.saturating_mul(10).saturating_add(digit));
            (digits.len(), TokenKind::Number(number))
        } else if is_letter(first) {
            let word = run(&|c| is_letter(c) || is_ornament(c) || plain(c) == '\'');
            (word.len(), TokenKind::Word(key_form(word).into()))
        } else {
            let sign = match first {
                TATWEEL | '_' => '-',
                _ => plain(first),
            };
            (first.len_utf8(), TokenKind::Sign(sign))
        };
        let at = start + text.len() - rest.len();
        rest = &rest[length..];
        let span = at..at + length;
        Some(Token { kind, span })
    })
}

impl Reader {
    /// The tokens of `text`, unless with the `earlier` ones they are more than any round needs.
    pub(in crate::formats) fn tokenise(
        &mut self,
        text: &str,
        start: usize,
        earlier: usize,
    ) -> Option<Vec<Token>> {
        let room = MAX_TOKENS.saturating_sub(earlier);
        let found: Vec<Token> = tokens(text, start).take(room + 1).collect();
        if found.len() > room {
            let fault = fault!("input-list-too-long", most = MAX_PLAYERS);
            return self.refuse(&(start..start), fault);
        }
        Some(found)
    }
}
