//! Whether a line holds a pair of players, which a date must not be taken for.

use super::tokens::Token;
use super::words::spellings;

pub(super) fn is_link(token: &Token) -> bool {
    token.is("-:") || token.means("versus")
}

pub(super) fn is_small(token: &Token) -> bool {
    token.number().is_some_and(|number| number < 1_000)
}

pub(super) fn is_month(word: &str) -> bool {
    let is_short = word.is_ascii() && word.len() == 3;
    spellings("months").any(|month| month == word || is_short && month.starts_with(word))
}

/// The length of the date that begins `line`: `2026-12-25`, `25/12/26`, `25th Dec`, `۴ دی ۱۴۰۵`.
pub(super) fn date_length(line: &[Token]) -> Option<usize> {
    if let [first, sign, month, again, last, ..] = line
        && let (Some(first), Some(1..=31), Some(last)) =
            (first.number(), month.number(), last.number())
        && sign.kind == again.kind
        && (sign.is("/.") || sign.is("-") && first.max(last) > 999)
    {
        return Some(5);
    }
    line.first()?.number().filter(|&day| day <= 31)?;
    let month = 1 + usize::from(line.get(1)?.means("ending"));
    let has_year = line.get(month + 1).and_then(Token::number) > Some(999);
    is_month(line.get(month)?.word()?).then_some(month + 1 + usize::from(has_year))
}

pub(in crate::formats) fn without_dates(mut line: &[Token]) -> Vec<Token> {
    let mut kept = Vec::new();
    while let Some(first) = line.first() {
        let date = date_length(line);
        kept.extend(date.is_none().then(|| first.clone()));
        line = &line[date.unwrap_or(1)..];
    }
    kept
}

/// Whether two numbers are joined as those of a board are.
pub(in crate::formats) fn has_pair(line: &[Token]) -> bool {
    let is_side = |token: &Token| is_small(token) || token.spelt_number().is_some();
    let is_pair = |three: &[Token]| is_side(&three[0]) && is_link(&three[1]) && is_side(&three[2]);
    without_dates(line).windows(3).any(is_pair)
}
