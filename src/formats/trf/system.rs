//! Which kind of event a file records, and under which edition of the rules.

use super::line::Line;
use crate::document::Text;
use crate::formats::fault::quoted;
use crate::formats::notation::{key_form, plain_text};
use crate::formats::{Reader, Span, fault};
use crate::tournament::Edition;

/// Words in the type of an event that is no individual Dutch Swiss.
const OTHER_KINDS: [(&str, &str); 11] = [
    ("team", "team"),
    ("roundrobin", "round-robin"),
    ("berger", "round-robin"),
    ("allplayall", "round-robin"),
    ("dubov", "other"),
    ("burstein", "other"),
    ("monrad", "other"),
    ("keizer", "other"),
    ("knockout", "other"),
    ("scheveningen", "team"),
    ("doubleswiss", "other"),
];
const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

#[derive(Default)]
pub(super) struct System {
    stated: Option<Edition>,
    pub is_baku: bool,
    has_code: bool,
    is_refused: bool,
    /// What the first day, the day of round 1 and the last day say, in that order of trust.
    dates: [Option<Dating>; 3],
}

struct Dating {
    edition: Edition,
    /// The date's place, if reading it month first would give the other edition.
    doubt: Option<Span>,
}

impl System {
    pub fn read(&mut self, reader: &mut Reader, code: &str, value: Line<'_>) {
        match code {
            "042" => self.dates[0] = dating(value),
            "132" => self.dates[1] = value.words().next().and_then(dating),
            "052" => self.dates[2] = dating(value),
            "013" | "310" => self.refuse(reader, "team", value),
            _ => self.read_kind(reader, code == "192", value),
        }
    }

    /// `192` holds a code. `092` is free text, though some programs put the code there.
    fn read_kind(&mut self, reader: &mut Reader, is_code: bool, value: Line<'_>) {
        let form = key_form(value.text);
        let is_lim = plain_text(value.text)
            .split(|c: char| !c.is_alphabetic())
            .any(|word| word == "lim");
        if let Some((_, kind)) = OTHER_KINDS.iter().find(|(word, _)| form.contains(word)) {
            return self.refuse(reader, kind, value);
        }
        let variant = form.strip_prefix("fidedutch");
        let stated = match variant.map(|variant| variant.trim_end_matches("baku")) {
            Some("") => None,
            Some("2017") => Some(Edition::Dutch2017),
            Some("2025" | "2026") => Some(Edition::Dutch2026),
            _ if is_code || is_lim => return self.refuse(reader, "other", value),
            _ => return,
        };
        if is_code || !self.has_code {
            self.stated = stated;
            self.is_baku = form.ends_with("baku");
        }
        self.has_code |= is_code;
    }

    fn refuse(&mut self, reader: &mut Reader, kind: &'static str, value: Line<'_>) {
        if !std::mem::replace(&mut self.is_refused, true) {
            let fault = fault!(
                "input-trf-other-system",
                kind = Text::Key(kind),
                text = quoted(value.text)
            );
            reader.fault(&value.span(), fault);
        }
    }

    pub fn edition(&self, reader: &mut Reader) -> Edition {
        match (self.stated, self.dates.iter().flatten().next()) {
            (Some(edition), _) => edition,
            (None, Some(Dating { edition, doubt })) => {
                if let Some(span) = doubt {
                    reader.warn(span, fault!("input-trf-date-doubt", edition = *edition));
                }
                *edition
            }
            (None, None) => Edition::default(),
        }
    }
}

/// The rules changed on 1 February 2026, so the month matters in that year only.
fn dating(date: Line<'_>) -> Option<Dating> {
    let text = plain_text(date.text);
    let runs = text.split(|c: char| !c.is_ascii_digit());
    let digits = runs.filter(|run| !run.is_empty()).take(3);
    let numbers: Vec<u32> = digits.map(|run| run.parse().ok()).collect::<Option<_>>()?;
    let named = (1..).zip(MONTHS).find(|(_, name)| text.contains(name));
    // The year and the month, and what else they may be.
    let (likeliest, otherwise) = match (named, &numbers[..]) {
        // The Persian calendar: 1 February 2026 is 1404/11/12.
        (None, &[year @ 1300..=1499, month, day]) => match (year, month, day) < (1404, 11, 12) {
            true => ((2026, 1), None),
            false => ((2026, 2), None),
        },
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
    let edition_in = |month: (u32, u32)| match month < (2026, 2) {
        true => Edition::Dutch2017,
        false => Edition::Dutch2026,
    };
    let edition = edition_in(likeliest);
    let is_in_doubt = otherwise.is_some_and(|other| edition_in(other) != edition);
    let doubt = is_in_doubt.then(|| date.span());
    Some(Dating { edition, doubt })
}
