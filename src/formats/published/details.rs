//! What a file says of the event as a whole.

use crate::document::code;
use crate::formats::load::Need;
use crate::formats::notation::{self, Dating, TimeUnit, key_form, means};
use crate::formats::{Options, Reader, Span, fault};
use crate::tournament::{
    Date, Draft, Edition, Federation, Particulars, Round, System, TiebreakRules,
};

#[derive(Default)]
pub(super) struct Details {
    pub title: Option<String>,
    pub system: Option<System>,
    pub total_rounds: Option<(Round, Span)>,
    pub particulars: Particulars,
    /// When the table was made. The event began no later.
    updated: Option<Date>,
}

impl Details {
    /// Takes a labelled value, such as `Number of rounds` and `7`. False if it is not understood.
    pub fn take(&mut self, label: &str, value: &str, span: &Span, unit: TimeUnit) -> bool {
        let (label, known) = (key_form(label), &mut self.particulars);
        let mut dates = value
            .split(" to ")
            .flat_map(|own| own.split(" - "))
            .filter_map(date);
        if means(&label, "detail-rounds") {
            let total = notation::round(value).map(|total| (total, span.clone()));
            return total.map(|total| self.total_rounds = Some(total)).is_some();
        } else if means(&label, "detail-system") {
            return system(value).map(|own| self.system = Some(own)).is_some();
        } else if means(&label, "detail-date") {
            for day in dates {
                known.first_day = Some(known.first_day.map_or(day, |first| first.min(day)));
                known.last_day = known.last_day.max(Some(day));
            }
        } else if means(&label, "detail-updated") {
            self.updated = dates.next();
        } else if means(&label, "detail-host") {
            // `Sweden ( SWE )`
            let code = value.trim_end_matches(')').rsplit('(').next();
            known.host = code.and_then(Federation::named);
        } else if means(&label, "detail-clock") {
            known.time_control = notation::time_control(value, unit);
        } else {
            return means(&label, "detail-other");
        }
        true
    }

    /// Returns the place of the number of rounds, if the file's is used.
    pub fn apply(
        self,
        reader: &mut Reader,
        draft: &mut Draft,
        options: Options,
        need: Need,
    ) -> Option<Span> {
        let days = [self.particulars.first_day, self.updated];
        let day = days
            .into_iter()
            .flatten()
            .find(|day| day.edition().is_some());
        draft.edition = (options.rules.or(day.and_then(Date::edition))).unwrap_or_default();
        let is_of_note = draft.edition != Edition::default() || !draft.rounds.is_empty();
        if need != Need::Results && options.rules.is_none() && is_of_note {
            let edition = draft.edition;
            let warning = match day {
                Some(day) => fault!("input-event-dated", edition, date = code(day)),
                None => fault!("input-event-undated", edition),
            };
            reader.warn_near(None, warning);
        }
        let rules = day.and_then(Date::tiebreak_rules);
        draft.ranking.rules = rules.filter(|&rules| rules != TiebreakRules::default());
        draft.ranking.system = self.system.unwrap_or_default();
        (draft.title, draft.particulars) = (self.title, self.particulars);
        let (stated, span) = self.total_rounds.unzip();
        draft.total_rounds = options.total_rounds.or(stated);
        span.filter(|_| options.total_rounds.is_none())
    }
}

/// `Swiss-System`, or `tourn (rapid)`; but not `Swiss-System (accelerated)`.
fn system(text: &str) -> Option<System> {
    let form = key_form(text);
    let endings = ["(rapid)", "(blitz)", "system"].into_iter();
    let word = endings.fold(&*form, |word, ending| word.trim_end_matches(ending));
    match word {
        _ if means(word, "swiss") => Some(System::Swiss),
        _ if means(word, "round-robin") || word == "tourn" => Some(System::RoundRobin),
        _ => None,
    }
}

/// Full stops show that the day comes first. Of `04/03/2025` only the year is sure.
pub(super) fn date(text: &str) -> Option<Date> {
    let Dating {
        likeliest,
        otherwise,
    } = notation::dating(text)?;
    match otherwise.filter(|_| !text.contains('.')) {
        Some(other) => (other.year == likeliest.year).then(|| Date::new(other.year, 0, 0)),
        None => Some(likeliest),
    }
}
