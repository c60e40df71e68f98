//! The small quantities of a tournament, each a type of its own.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A pairing number.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(transparent)]
pub struct PlayerId(pub u16);

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The number of a round, counted from 1.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(transparent)]
pub struct Round(pub u8);

impl Round {
    /// Round 1.
    pub const FIRST: Round = Round(1);

    /// The round that follows `count` earlier ones.
    pub(crate) fn after(count: usize) -> Round {
        Round(u8::try_from(count + 1).unwrap_or(u8::MAX))
    }

    /// How many rounds come before this one.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0).saturating_sub(1)
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An exact number of points, held in hundredths. JSON shows it as a plain number, such as 3.5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, JsonSchema)]
#[schemars(with = "f64")]
pub struct Score(i32);

impl Score {
    /// No points.
    pub const ZERO: Score = Score(0);
    /// Half a point.
    pub const HALF: Score = Score(50);
    /// One point.
    pub const ONE: Score = Score(100);

    /// The score of so many hundredths of a point.
    pub const fn from_hundredths(hundredths: i32) -> Score {
        Score(hundredths)
    }

    /// This score in hundredths of a point.
    pub const fn hundredths(self) -> i32 {
        self.0
    }
}

impl Add for Score {
    type Output = Score;
    fn add(self, other: Score) -> Score {
        Score(self.0.saturating_add(other.0))
    }
}

impl Sub for Score {
    type Output = Score;
    fn sub(self, other: Score) -> Score {
        Score(self.0.saturating_sub(other.0))
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Score>>(scores: I) -> Score {
        scores.fold(Score::ZERO, Add::add)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let (whole, cents) = (self.0.unsigned_abs() / 100, self.0.unsigned_abs() % 100);
        let digits = format!("{sign}{whole}.{cents:02}");
        f.pad(digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 % 100 == 0 {
            serializer.serialize_i32(self.0 / 100)
        } else {
            serializer.serialize_f64(f64::from(self.0) / 100.0)
        }
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Score, D::Error> {
        let hundredths = f64::deserialize(deserializer)? * 100.0;
        let nearest = hundredths.round();
        if (hundredths - nearest).abs() < 1e-6 && nearest.abs() < 1e9 {
            Ok(Score(nearest as i32))
        } else {
            Err(serde::de::Error::custom(
                "a score has at most two decimals and seven digits",
            ))
        }
    }
}

/// The colour of a player's pieces.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    /// Moves first.
    White,
    /// Moves second.
    Black,
}

impl Colour {
    /// The other colour.
    pub const fn opposite(self) -> Colour {
        match self {
            Colour::White => Colour::Black,
            Colour::Black => Colour::White,
        }
    }
}

/// An edition of FIDE's Dutch rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, JsonSchema)]
#[schemars(with = "u16")]
#[non_exhaustive]
pub enum Edition {
    /// Valid until 31 January 2026.
    Dutch2017,
    /// In force since 1 February 2026.
    #[default]
    Dutch2026,
}

impl Edition {
    pub(crate) const ALL: [Edition; 2] = [Edition::Dutch2017, Edition::Dutch2026];

    /// The year that names this edition.
    pub const fn year(self) -> u16 {
        match self {
            Edition::Dutch2017 => 2017,
            Edition::Dutch2026 => 2026,
        }
    }

    /// The edition that a year names, if any.
    pub fn from_year(year: u16) -> Option<Edition> {
        Edition::ALL.into_iter().find(|e| e.year() == year)
    }

    pub(crate) const fn other(self) -> Edition {
        match self {
            Edition::Dutch2017 => Edition::Dutch2026,
            Edition::Dutch2026 => Edition::Dutch2017,
        }
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.year().fmt(f)
    }
}

impl Serialize for Edition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u16(self.year())
    }
}

impl<'de> Deserialize<'de> for Edition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Edition, D::Error> {
        Edition::from_year(u16::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("the rules are 2017 or 2026"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_print_without_trailing_zeros() {
        let shown = [0, 50, 1000, 325, -150].map(|h| Score(h).to_string());
        assert_eq!(shown, ["0", "0.5", "10", "3.25", "-1.5"]);
    }
}
