//! Which kind of event a file records, and under which edition of the rules.

use super::dates::{Dating, Month, dating};
use super::line::Line;
use crate::document::Text;
use crate::formats::fault::quoted;
use crate::formats::load::Need;
use crate::formats::notation::{key_form, plain_text};
use crate::formats::{Reader, fault};
use crate::tournament::{self, Edition, RankingTerms, TiebreakRules};

/// Words in the type of an event that is no individual Dutch Swiss.
const OTHER_KINDS: [(&str, &str); 11] = [
    ("team", "team"),
    ("robin", "round-robin"),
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

/// The months in which the editions of 2026 came into force.
const NEW_PAIRING: Month = (2026, 2);
const NEW_TIEBREAKS: Month = (2026, 3);

#[derive(Default)]
pub(super) struct System {
    pub need: Need,
    pub tiebreak_rules: Option<TiebreakRules>,
    played_as: Option<tournament::System>,
    /// Record 202, and record 212, which holds where both stand.
    tiebreaks: Vec<String>,
    order: Option<Vec<String>>,
    stated: Option<Edition>,
    pub is_baku: bool,
    has_code: bool,
    is_refused: bool,
    /// What the first day, the day of round 1 and the last day say, in that order of trust.
    dates: [Option<Dating>; 3],
}

impl System {
    pub fn read(&mut self, reader: &mut Reader, code: &str, value: Line<'_>) {
        match code {
            "042" => self.dates[0] = dating(value),
            "132" => self.dates[1] = value.words().next().and_then(dating),
            "052" => self.dates[2] = dating(value),
            "013" | "310" => self.refuse(reader, "team", value),
            "202" => self.tiebreaks = RankingTerms::codes(value.text),
            "212" => self.order = Some(RankingTerms::codes(value.text)),
            _ if self.need == Need::Results => self.read_system(reader, code == "192", value),
            _ => self.read_kind(reader, code == "192", value),
        }
    }

    /// Every kind of Swiss is ranked alike.
    fn read_system(&mut self, reader: &mut Reader, is_code: bool, value: Line<'_>) {
        let form = key_form(value.text);
        let found = OTHER_KINDS.iter().find(|(word, _)| form.contains(word));
        let system = match found {
            Some((_, "round-robin")) => tournament::System::RoundRobin,
            Some((_, "team") | ("keizer" | "knockout" | "doubleswiss", _)) => {
                return self.refuse(reader, "other", value);
            }
            _ => tournament::System::Swiss,
        };
        if is_code || self.played_as.is_none() {
            self.played_as = Some(system);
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
            let text = quoted(value.text);
            let fault = match self.need {
                Need::Pairing => fault!("input-trf-other-system", kind = Text::Key(kind), text),
                Need::Results => fault!("input-trf-unranked"),
            };
            reader.fault(&value.span(), fault);
        }
    }

    pub fn edition(&self, reader: &mut Reader) -> Edition {
        let (None, Some(date)) = (self.stated, self.dates.iter().flatten().next()) else {
            return self.stated.unwrap_or_default();
        };
        let edition = match date.is_before(NEW_PAIRING) {
            true => Edition::Dutch2017,
            false => Edition::Dutch2026,
        };
        if self.need == Need::Pairing && date.is_in_doubt(NEW_PAIRING) {
            reader.warn(&date.span, fault!("input-trf-date-doubt", edition));
        }
        edition
    }

    pub fn ranking_terms(&self, reader: &mut Reader) -> RankingTerms {
        let first_day = self.dates[0]
            .as_ref()
            .filter(|_| self.tiebreak_rules.is_none());
        let is_early = first_day.is_some_and(|date| date.is_before(NEW_TIEBREAKS));
        let rules = (self.tiebreak_rules).or(is_early.then_some(TiebreakRules::Of2024));
        if let Some(date) = first_day.filter(|date| date.is_in_doubt(NEW_TIEBREAKS))
            && self.need == Need::Results
        {
            let edition = rules.unwrap_or_default().year();
            reader.warn(&date.span, fault!("input-trf-date-doubt", edition));
        }
        let order = self.order.clone();
        RankingTerms {
            system: self.played_as.unwrap_or_default(),
            order: order.unwrap_or_else(|| RankingTerms::after_points(self.tiebreaks.clone())),
            rules,
        }
    }
}
