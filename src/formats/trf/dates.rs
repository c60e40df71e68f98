//! Dates in any spelling, as far as they decide an edition of the rules.

use super::line::Line;
use crate::formats::Span;
use crate::formats::notation::plain_text;

const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

/// With its year first.
pub(super) type Month = (u32, u32);

pub(super) struct Dating {
    likeliest: Month,
    /// What it is if its numbers are read in another order.
    otherwise: Option<Month>,
    pub span: Span,
}

impl Dating {
    pub fn is_before(&self, month: Month) -> bool {
        self.likeliest < month
    }

    /// Whether its other reading falls on the other side of this month's first day.
    pub fn is_in_doubt(&self, month: Month) -> bool {
        (self.otherwise).is_some_and(|other| (other < month) != self.is_before(month))
    }
}

/// The rules changed early in 2026, so the month matters in that year only.
pub(super) fn dating(date: Line<'_>) -> Option<Dating> {
    let text = plain_text(date.text);
    let runs = text.split(|c: char| !c.is_ascii_digit());
    let digits = runs.filter(|run| !run.is_empty()).take(3);
    let numbers: Vec<u32> = digits.map(|run| run.parse().ok()).collect::<Option<_>>()?;
    let named = (1..).zip(MONTHS).find(|(_, name)| text.contains(name));
    // The year and the month, and what else they may be.
    let (likeliest, otherwise) = match (named, &numbers[..]) {
        // The Persian calendar: 1 February 2026 is 1404/11/12, and 1 March is 1404/12/10.
        (None, &[year @ 1300..=1499, month, day]) => {
            let firsts = [(1404, 11, 12), (1404, 12, 10)].into_iter();
            let month = firsts.fold(1, |sum, first| sum + u32::from(first <= (year, month, day)));
            ((2026, month), None)
        }
        (Some((month, _)), _) => ((*numbers.iter().find(|&&year| year > 1900)?, month), None),
        (None, &[packed @ 19_000_000..=29_999_999]) => {
            ((packed / 10_000, packed / 100 % 100), None)
        }
        (None, &[year @ 1900..=9999]) if year != 2026 => ((year, 1), None),
        (None, &[year @ 1900..=9999, 13..=31, month] | &[month, 13..=31, year @ 1900..=9999])
        | (None, &[year @ 1900..=9999, month, ..] | &[13..=31, month, year @ 1900..=9999]) => {
            ((year, month), None)
        }
        (None, &[day, month, year @ 1900..=9999]) => ((year, month), Some((year, day))),
        // Two digits for the year: first by the standard, and last by habit where full stops part them.
        (None, &[first @ ..100, month, last @ ..100]) => {
            let in_year = |year: u32| (year + if year < 70 { 2000 } else { 1900 }, month);
            match text.contains('.') {
                true => (in_year(last), Some(in_year(first))),
                false => (in_year(first), Some(in_year(last))),
            }
        }
        _ => return None,
    };
    Some(Dating {
        likeliest,
        otherwise,
        span: date.span(),
    })
}
