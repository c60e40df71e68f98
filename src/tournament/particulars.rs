//! What a tournament records for the sake of ratings and titles. None of it changes a Swiss pairing.

use std::fmt;

use super::TimeControl;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Particulars {
    pub host: Option<Federation>,
    pub first_day: Option<Date>,
    pub last_day: Option<Date>,
    pub time_control: Option<TimeControl>,
    /// Of a round robin whose file says which table it follows.
    pub cycles: Option<Cycles>,
}

/// What is known of a player besides the name, the rating and the title.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Background {
    pub federation: Option<Federation>,
    pub sex: Option<Sex>,
    pub born: Option<Date>,
    /// The development coefficient, before any cap for the number of games.
    pub k: Option<u16>,
}

/// A month or a day that is not known is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

impl Date {
    pub const fn new(year: u16, month: u8, day: u8) -> Date {
        Date { year, month, day }
    }
}

/// `2026-03-02`, or as much of it as is known.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.year)?;
        let mut known = [self.month, self.day].into_iter().take_while(|&n| n > 0);
        known.try_for_each(|number| write!(f, "-{number:02}"))
    }
}

/// FIDE's three letters in upper case, or else whatever the file calls it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Federation(String);

impl Federation {
    /// `None` for a blank.
    pub fn named(text: &str) -> Option<Federation> {
        match text.trim() {
            "" | "-" => None,
            code if code.len() == 3 => Some(Federation(code.to_ascii_uppercase())),
            name => Some(Federation(name.to_owned())),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sex {
    Female,
    Male,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cycles {
    One,
    /// The last two rounds of the first cycle are exchanged, as FIDE recommends.
    TwoWithExchange,
    TwoInOrder,
}
