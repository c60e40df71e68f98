//! The editions of the rules that a date implies, where a file states none.

use super::{Date, Draft, Edition, TiebreakRules};

impl Date {
    pub fn edition(self) -> Option<Edition> {
        self.choose(
            Date::new(2026, 2, 0),
            Edition::Dutch2017,
            Edition::Dutch2026,
        )
    }

    pub fn tiebreak_rules(self) -> Option<TiebreakRules> {
        self.choose(
            Date::new(2026, 3, 0),
            TiebreakRules::Of2024,
            TiebreakRules::Of2026,
        )
    }

    /// In the year of the change, a date with no month decides nothing.
    fn choose<T>(self, change: Date, before: T, after: T) -> Option<T> {
        (self.month > 0 || self.year != change.year).then_some(if self < change {
            before
        } else {
            after
        })
    }
}

impl Draft {
    pub fn dated_edition(&self) -> Edition {
        let days = [self.particulars.first_day, self.particulars.last_day];
        let mut days = days.into_iter().flatten();
        days.find_map(Date::edition).unwrap_or_default()
    }

    /// The edition of the tie-break rules, unless it is the usual one.
    pub fn dated_tiebreak_rules(&self) -> Option<TiebreakRules> {
        let rules = self.particulars.first_day?.tiebreak_rules();
        rules.filter(|&rules| rules != TiebreakRules::default())
    }
}
