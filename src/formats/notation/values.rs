//! Single values.

use std::ops::RangeInclusive;

use super::letters::{key_form, plain_text};
use super::words::{means, number_in_words, spellings};
use crate::tournament::{Colour, Edition, MAX_ROUNDS, PlayerId, Round, Score, TiebreakRules};

/// The largest number of points that a file may state.
const MAX_POINTS: i32 = 9_999;

/// A number too large to hold is given as the largest, so that a limit refuses it by name.
pub(crate) fn whole_number(text: &str) -> Option<u32> {
    let text = plain_text(text);
    let digits = text.strip_suffix(".0").unwrap_or(&text);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u32::MAX))
}

/// `+1`, `0`, `-2`, and `2-` as it comes out in a right-to-left line.
pub(crate) fn signed_number(text: &str) -> Option<i32> {
    let points = score(text)?.hundredths();
    (points % 100 == 0).then_some(points / 100)
}

/// A whole number that is not absurd as a count of games or as a rating.
pub(crate) fn count(text: &str) -> Option<u16> {
    u16::try_from(whole_number(text)?)
        .ok()
        .filter(|&own| own <= 9_999)
}

/// A sum of money, in hundredths: `600` or `262.50`.
pub(crate) fn cents(text: &str) -> Option<i64> {
    let text = plain_text(text);
    let (whole, decimals) = text.split_once(['.', '/']).unwrap_or((&text, ""));
    let digits = format!("{whole}{decimals:0<2}");
    let is_sum = (1..=12).contains(&whole.len())
        && decimals.len() <= 2
        && !(whole.len() > 1 && whole.starts_with('0'));
    digits
        .parse()
        .ok()
        .filter(|_| is_sum && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The result of a calculation. It may be larger than any score, and have any Persian decimals.
pub(crate) fn figure(text: &str) -> Option<Score> {
    let text = plain_text(text);
    let size = text.strip_prefix('-').unwrap_or(&text);
    let sign = if size == text { 1 } else { -1 };
    let is_fraction = size
        .split_once('/')
        .is_some_and(|own| own.0 != "0" && own.1.len() == 1);
    let large = || i32::try_from(cents(size).filter(|_| !is_fraction)?).ok();
    score(&text).or_else(|| Some(Score::from_hundredths(sign * large()?)))
}

pub(crate) fn player_number(text: &str) -> Option<PlayerId> {
    u16::try_from(whole_number(text)?).ok().map(PlayerId)
}

/// `4,7`: two different players.
pub(crate) fn two_players(text: &str) -> Option<[PlayerId; 2]> {
    let text = plain_text(text);
    let (a, b) = text.split_once([',', '-', ' '])?;
    Some([player_number(a)?, player_number(b)?]).filter(|[a, b]| a != b)
}

/// `5`, `5th`, `five` or `round 5`.
pub(crate) fn round(text: &str) -> Option<Round> {
    let text = plain_text(text);
    let mut labels = spellings("key-round").chain(["r"]);
    let number = labels.find_map(|label| text.strip_prefix(label));
    let number = number.unwrap_or(&text).trim();
    let digits = spellings("ending").find_map(|end| number.strip_suffix(end));
    round_numbered(whole_number(digits.unwrap_or(number)).or_else(|| number_in_words(number))?)
}

pub(crate) fn round_numbered(number: u32) -> Option<Round> {
    let number = u8::try_from(number).ok()?;
    (1..=MAX_ROUNDS).contains(&number).then_some(Round(number))
}

/// `3`, `3.5`, `3,5`, `.5`, `3½`, `3 1/2`, the Persian `۳/۵`, and any of them with a sign.
pub(crate) fn score(text: &str) -> Option<Score> {
    let text = plain_text(text);
    let negative = text.strip_prefix('-').or(text.strip_suffix('-'));
    let positive = text.strip_prefix('+').or(text.strip_suffix('+'));
    let size = unsigned_hundredths(negative.or(positive).unwrap_or(&text).trim())?;
    let sign = if negative.is_some() { -1 } else { 1 };
    Some(Score::from_hundredths(sign * size))
}

fn unsigned_hundredths(text: &str) -> Option<i32> {
    let fractions = [("½", "5"), ("¼", "25"), ("¾", "75"), (" 1/2", "5")];
    let fraction = |(sign, decimals)| Some((text.strip_suffix::<&str>(sign)?.trim(), decimals));
    let (whole, decimals) = match text {
        "" | "." => return None,
        "1/2" => ("", "5"),
        _ if text.contains('/') && !text.ends_with("/5") && !text.ends_with(" 1/2") => return None,
        _ => (fractions.into_iter().find_map(fraction))
            .or(text.split_once(['.', ',', '/']))
            .unwrap_or((text, "")),
    };
    let decimals = decimals.trim_end_matches('0');
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    if !is_digits(whole) || !is_digits(decimals) || decimals.len() > 2 {
        return None;
    }
    let hundredths = format!("{whole}{decimals:0<2}").parse().ok()?;
    (hundredths <= MAX_POINTS * 100).then_some(hundredths)
}

pub(crate) fn colour(text: &str) -> Option<Colour> {
    match key_form(text).as_str() {
        word if means(word, "white") => Some(Colour::White),
        word if means(word, "black") => Some(Colour::Black),
        _ => None,
    }
}

/// `2017`, or `FIDE Dutch 2017`.
pub(crate) fn edition(text: &str) -> Option<Edition> {
    let form = key_form(text);
    let year = form.trim_start_matches("fide").trim_start_matches("dutch");
    Edition::from_year(year.parse().ok()?)
}

pub(crate) fn tiebreak_rules(text: &str) -> Option<TiebreakRules> {
    let year = whole_number(text)?;
    (TiebreakRules::ALL.into_iter()).find(|rules| u32::from(rules.year()) == year)
}

/// A rating, or `Some(None)` for an unrated player. Spreadsheets write `2,350`, `2350.0`
/// and `2.35E+03` too.
pub(crate) fn rating(text: &str) -> Option<Option<u16>> {
    let form = key_form(text);
    if form.is_empty() || means(&form, "unrated") {
        return Some(None);
    }
    let text = plain_text(text);
    let exponent = text
        .split_once("e+")
        .filter(|(_, power)| whole_number(power) == Some(3));
    let text = match exponent.and_then(|(digits, _)| digits.split_once(['.', ','])) {
        Some((whole, decimals)) => format!("{whole}{:0<3}", decimals.trim_end_matches('0')),
        None => text,
    };
    let text = match text.rsplit_once([',', '.', ' ', '\'']) {
        Some((thousands, rest)) if thousands.len() == 1 && rest.len() == 3 => {
            format!("{thousands}{rest}")
        }
        Some((whole, "0" | "00")) => whole.to_owned(),
        _ => text,
    };
    let rating = u16::try_from(whole_number(&text)?).ok()?;
    (rating <= 9_999).then_some(Some(rating).filter(|&rating| rating > 0))
}

/// `3`, `1-3` or `1 to 3`.
pub(crate) fn range<T: PartialOrd>(
    text: &str,
    end: impl Fn(&str) -> Option<T>,
) -> Option<RangeInclusive<T>> {
    let text = plain_text(text);
    let mut links = ["-", ".."].into_iter().chain(spellings("up-to"));
    let ends = links.find_map(|link| text.split_once(link));
    let (first, last) = ends.unwrap_or((&text, &text));
    Some(end(first)?..=end(last)?).filter(|range| !range.is_empty())
}

/// A name or a title on one line, with single spaces.
pub(crate) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
