//! Dates, and what else is known of a player.

use super::letters::{key_form, plain_text};
use super::values::whole_number;
use super::words::means;
use crate::tournament::{Date, Sex};

/// With its year first: `2026-03-02`, `2026/03` or `2026`.
pub(crate) fn date(text: &str) -> Option<Date> {
    let text = plain_text(text);
    let numbers = text.split(['-', '/', '.']).take(4).map(whole_number);
    let (year, month, day) = match numbers.collect::<Option<Vec<_>>>()?[..] {
        [year] => (year, 0, 0),
        [year, month] => (year, month, 0),
        [year, month, day] => (year, month, day),
        _ => return None,
    };
    let is_date = (1850..=2200).contains(&year) && month <= 12 && day <= 31;
    is_date.then(|| Date::new(year as u16, month as u8, day as u8))
}

pub(crate) fn sex(text: &str) -> Option<Sex> {
    match key_form(text) {
        word if means(&word, "female") => Some(Sex::Female),
        word if means(&word, "male") => Some(Sex::Male),
        _ => None,
    }
}

/// The development coefficient.
pub(crate) fn k_factor(text: &str) -> Option<u16> {
    let k = u16::try_from(whole_number(text)?).ok()?;
    (1..=100).contains(&k).then_some(k)
}
