//! Dates in any spelling.

use super::letters::plain_text;
use crate::tournament::Date;

const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

#[derive(Clone, Copy)]
pub(in crate::formats) struct Dating {
    pub likeliest: Date,
    /// What it is if its numbers are read in another order.
    pub otherwise: Option<Date>,
}

/// A month or a day that cannot be is taken as unknown.
pub(in crate::formats) fn dating(text: &str) -> Option<Dating> {
    let text = plain_text(text);
    let runs = text.split(|c: char| !c.is_ascii_digit());
    let digits = runs.filter(|run| !run.is_empty()).take(3);
    let numbers: Vec<u32> = digits.map(|run| run.parse().ok()).collect::<Option<_>>()?;
    let named = (1..).zip(MONTHS).find(|(_, name)| text.contains(name));
    let (likeliest, otherwise) = match (named, &numbers[..]) {
        (None, &[year @ 1300..=1499, month @ 1..=12, day @ 1..=31]) => {
            (from_persian(year, month, day), None)
        }
        (Some((month, _)), _) => {
            let year = *numbers.iter().find(|&&year| year > 1900)?;
            let day = numbers.iter().find(|&&day| day <= 31);
            ([year, month, *day.unwrap_or(&0)], None)
        }
        (None, &[packed @ 19_000_000..=29_999_999]) => {
            ([packed / 10_000, packed / 100 % 100, packed % 100], None)
        }
        (None, &[year @ 1900..=9999]) => ([year, 0, 0], None),
        (None, &[year @ 1900..=9999, month]) => ([year, month, 0], None),
        (
            None,
            &[year @ 1900..=9999, day @ 13..=31, month]
            | &[month, day @ 13..=31, year @ 1900..=9999]
            | &[year @ 1900..=9999, month, day],
        ) => ([year, month, day], None),
        (None, &[day, month, year @ 1900..=9999]) => ([year, month, day], Some([year, day, month])),
        // Two digits for the year: first by the standard, and last by habit where full stops part them.
        (None, &[first @ ..100, month, last @ ..100]) => {
            let read = |year: u32, day| [year + if year < 70 { 2000 } else { 1900 }, month, day];
            match first <= 31 && (text.contains('.') || last > 31) {
                true => (read(last, first), Some(read(first, last))),
                false => (read(first, last), Some(read(last, first))),
            }
        }
        _ => return None,
    };
    let (likeliest, otherwise) = (known_part(likeliest)?, otherwise.and_then(known_part));
    Some(Dating {
        likeliest,
        otherwise: otherwise.filter(|other| other.day > 0 && *other != likeliest),
    })
}

fn known_part([year, month, day]: [u32; 3]) -> Option<Date> {
    let month = if month <= 12 { month } else { 0 };
    let day = if month > 0 && day <= 31 { day } else { 0 };
    (year <= 2200).then(|| Date::new(year as u16, month as u8, day as u8))
}

/// The Persian calendar has 8 leap years in 33, and its year 1300 began on 21 March 1921.
fn from_persian(year: u32, month: u32, day: u32) -> [u32; 3] {
    let days_before = |year: u32| 365 * year + (8 * year + 21) / 33;
    let into_year = 30 * (month - 1) + (month - 1).min(6) + day - 1;
    let [mut year, mut month, mut day] = [
        1921,
        3,
        21 + days_before(year) - days_before(1300) + into_year,
    ];
    loop {
        let length = match month {
            2 => 28 + u32::from(year % 4 == 0 && year != 2100),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if day <= length {
            return [year, month, day];
        }
        [year, month, day] = [year + month / 12, month % 12 + 1, day - length];
    }
}
