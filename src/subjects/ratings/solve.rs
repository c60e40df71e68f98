//! Works out a change or an initial rating. Scores and changes are in hundredths.

use super::rules::*;
use crate::document::Article;
use crate::regulations::rate_of_play::{self, Pace};
use crate::regulations::rating_tables::{expected_score, rating_difference, rounded};
use crate::subject::Reading;
use crate::tournament::{Date, Encounter, Round, Scorecard, ScoredRound};

pub const IN_FORCE: Date = Date::new(2024, 3, 1);
pub const LOWEST: i64 = 1400;

const WIDEST_GAP: i64 = 400;
/// From this rating and this day, the true difference is used.
const UNLIMITED: (i64, Date) = (2650, Date::new(2025, 10, 1));
/// From this day, a fast game is not rated at such a gap if a player is above such a rating.
const MISMATCH: (i64, i64, Date) = (600, 2600, Date::new(2024, 12, 1));

pub const K_TIMES_GAMES: i64 = 700;
const NEWCOMERS_GAMES: u16 = 30;

pub const ADDED_OPPONENT: i64 = 1800;
const LEAST_GAMES: usize = 5;
const HIGHEST_INITIAL: i64 = 2200;

#[derive(Clone, Copy, Debug)]
pub struct Game {
    pub round: Round,
    pub opponent: i64,
    pub points: i64,
}

/// Why a round does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    Bye,
    Forfeit,
    Pending,
    MarkedUnrated,
    UnratedOpponent,
    TooFast,
    Mismatch,
}

impl LeftOut {
    pub fn key(self) -> &'static str {
        [
            "bye", "forfeit", "pending", "marked", "unrated", "fast", "mismatch",
        ][self as usize]
    }

    pub fn article(self) -> Article {
        if self == LeftOut::Mismatch {
            RAPID
        } else {
            RATED_GAMES
        }
    }
}

/// A player's rounds, parted into those that count and the others.
#[derive(Clone, Debug)]
pub struct Counted {
    pub games: Vec<Game>,
    pub left_out: Vec<(Round, LeftOut)>,
}

pub fn pace(card: &Scorecard) -> Pace {
    let control = card.particulars.time_control.as_ref();
    control.map_or(Pace::Standard, |own| Pace::of(rate_of_play::seconds(own)))
}

/// An event with no date has the latest rules.
fn is_from(card: &Scorecard, day: Date) -> bool {
    card.particulars.first_day.is_none_or(|first| first >= day)
}

impl Counted {
    pub fn new(card: &Scorecard, reading: Reading) -> Counted {
        let (mut games, mut left_out) = (Vec::new(), Vec::new());
        for own in &card.rounds {
            match game(card, own, reading) {
                Ok(game) => games.push(game),
                Err(reason) => left_out.push((own.round, reason)),
            }
        }
        Counted { games, left_out }
    }

    pub fn points(&self) -> i64 {
        self.games.iter().map(|game| game.points).sum()
    }

    pub fn count(&self) -> i64 {
        self.games.len() as i64
    }

    pub fn opponents(&self) -> i64 {
        self.games.iter().map(|game| game.opponent).sum()
    }
}

fn game(card: &Scorecard, scored: &ScoredRound, reading: Reading) -> Result<Game, LeftOut> {
    let points = match scored.encounter {
        Encounter::Played(outcome) => outcome.points().hundredths().into(),
        Encounter::ForfeitWin if reading.makes(FORFEIT_RATED) => 100,
        Encounter::ForfeitLoss if reading.makes(FORFEIT_RATED) => 0,
        Encounter::ForfeitWin | Encounter::ForfeitLoss => return Err(LeftOut::Forfeit),
        Encounter::Unrated(_) => return Err(LeftOut::MarkedUnrated),
        Encounter::Bye(_) => return Err(LeftOut::Bye),
        Encounter::Pending => return Err(LeftOut::Pending),
    };
    let opponent = scored.opponent.as_ref();
    let rating = opponent.and_then(|own| {
        own.rating.or(own
            .national_rating
            .filter(|_| reading.makes(NATIONAL_RATING)))
    });
    let rating = rating.ok_or(LeftOut::UnratedOpponent)?;
    let own = card.player.rating.unwrap_or(rating);
    let (higher, gap) = (own.max(rating), own.abs_diff(rating));
    let control = card.particulars.time_control.as_ref();
    if control.is_some_and(|control| !rate_of_play::is_rated(control, Some(higher))) {
        return Err(LeftOut::TooFast);
    }
    let is_mismatch =
        i64::from(gap) >= MISMATCH.0 && i64::from(higher) > MISMATCH.1 && is_from(card, MISMATCH.2);
    match is_mismatch && pace(card) != Pace::Standard && !reading.makes(AS_STANDARD) {
        true => Err(LeftOut::Mismatch),
        false => Ok(Game {
            round: scored.round,
            opponent: rating.into(),
            points,
        }),
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Expectation {
    pub game: Game,
    /// The player's rating less the opponent's, and what is looked up for it.
    pub difference: i64,
    pub used: i64,
    pub expected: i64,
}

impl Expectation {
    pub fn is_wide(&self) -> bool {
        self.difference.abs() > WIDEST_GAP
    }
}

#[derive(Clone, Debug)]
pub struct Change {
    pub rating: i64,
    pub counted: Counted,
    pub expectations: Vec<Expectation>,
    pub k: Coefficient,
}

impl Change {
    /// `None` for an unrated player.
    pub fn new(card: &Scorecard, reading: Reading) -> Option<Change> {
        let (rating, counted) = (i64::from(card.player.rating?), Counted::new(card, reading));
        let may_be_unlimited = (pace(card) == Pace::Standard || reading.makes(AS_STANDARD))
            && is_from(card, UNLIMITED.1)
            && !reading.makes(LIMIT_KEPT);
        let widest = counted
            .games
            .iter()
            .max_by_key(|game| rating.abs_diff(game.opponent));
        let expectation = |&game: &Game| {
            let deciding = if reading.makes(LIFTED_FOR_OPPONENT) {
                rating.max(game.opponent)
            } else {
                rating
            };
            let is_unlimited = may_be_unlimited && deciding >= UNLIMITED.0
                || reading.makes(NO_LIMIT)
                || reading.makes(WIDEST_GAP_ONLY)
                    && widest.is_some_and(|own| own.round != game.round);
            let difference = match reading.makes(AVERAGE_OPPONENT) {
                true => rating - rounded(counted.opponents(), counted.count()),
                false => rating - game.opponent,
            };
            let used = if is_unlimited {
                difference
            } else {
                difference.clamp(-WIDEST_GAP, WIDEST_GAP)
            };
            let expected = match () {
                _ if reading.makes(OPPONENTS_EXPECTATION) => expected_score(-used),
                _ if reading.makes(FORMULA) => {
                    (100.0 / (1.0 + 10_f64.powf(-used as f64 / 400.0))).round() as i64
                }
                _ => expected_score(used),
            };
            Expectation {
                game,
                difference,
                used,
                expected,
            }
        };
        Some(Change {
            expectations: counted.games.iter().map(expectation).collect(),
            k: Coefficient::new(card, counted.count(), reading),
            rating,
            counted,
        })
    }

    pub fn expected(&self) -> i64 {
        self.expectations.iter().map(|own| own.expected).sum()
    }

    pub fn sum(&self) -> i64 {
        self.counted.points() - self.expected()
    }

    pub fn exact(&self) -> i64 {
        self.k.value * self.sum()
    }

    /// In whole points.
    pub fn rounded(&self) -> i64 {
        rounded(self.exact(), 100)
    }
}

/// Why K is what it is, before its cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Stated,
    Master,
    Newcomer,
    Junior,
    /// Young enough, but has had 2300.
    StrongJunior,
    Usual,
}

impl Ground {
    pub fn key(self) -> &'static str {
        ["stated", "master", "newcomer", "junior", "strong", "usual"][self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Coefficient {
    pub ground: Ground,
    pub uncapped: i64,
    /// Those of the month.
    pub games: i64,
    pub value: i64,
}

/// The year of the event less the year of birth.
pub fn age(card: &Scorecard) -> Option<i64> {
    let years = card
        .particulars
        .first_day
        .zip(card.player.background.born)?;
    Some(i64::from(years.0.year) - i64::from(years.1.year))
}

impl Coefficient {
    fn new(card: &Scorecard, games: i64, reading: Reading) -> Coefficient {
        let peak = card.player.rating.max(card.past.peak);
        let is_young = age(card).is_some_and(|age| age <= 18);
        let (ground, uncapped) = match card.player.background.k {
            Some(stated) => (Ground::Stated, stated.into()),
            None if peak >= Some(2400) => (Ground::Master, 10),
            None if card
                .past
                .earlier_games
                .is_some_and(|own| own < NEWCOMERS_GAMES) =>
            {
                (Ground::Newcomer, 40)
            }
            None if is_young && peak < Some(2300) => (Ground::Junior, 40),
            None if is_young => (Ground::StrongJunior, 20),
            None => (Ground::Usual, 20),
        };
        let mistaken = OTHER_K.into_iter().find(|own| reading.makes(own.0));
        let uncapped = mistaken.map_or(uncapped, |own| own.1);
        let games = games.max(card.past.month_games.unwrap_or(0).into());
        let cap = K_TIMES_GAMES
            .checked_div(games)
            .filter(|_| !reading.makes(K_UNCAPPED));
        Coefficient {
            ground,
            uncapped,
            games,
            value: uncapped.min(cap.unwrap_or(uncapped)),
        }
    }
}

/// Why a new player gets no rating from these games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRating {
    ZeroScore,
    FewGames,
    TooLow,
}

impl NoRating {
    pub fn key(self) -> &'static str {
        ["zero-score", "few-games", "below-1400"][self as usize]
    }

    pub fn article(self) -> Article {
        [ZERO_SCORE, FIVE_GAMES, FIVE_GAMES][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Initial {
    pub counted: Counted,
    /// Each as a dividend and a divisor, with the two added draws.
    pub average: (i64, i64),
    pub share: (i64, i64),
    reading: Reading,
}

impl Initial {
    pub fn new(card: &Scorecard, reading: Reading) -> Initial {
        let counted = Counted::new(card, reading);
        let added = |unless| match [NO_DRAWS, OLD_INITIAL_RULE, unless]
            .into_iter()
            .any(|own| reading.makes(own))
        {
            true => 0,
            false => 2,
        };
        let (to_average, to_share) = (added(DRAWS_IN_SCORE_ONLY), added(DRAWS_IN_AVERAGE_ONLY));
        Initial {
            average: (
                counted.opponents() + to_average * ADDED_OPPONENT,
                counted.count() + to_average,
            ),
            share: (counted.points() + to_share * 50, counted.count() + to_share),
            counted,
            reading,
        }
    }

    pub fn rounded_average(&self) -> i64 {
        rounded(self.average.0, self.average.1)
    }

    pub fn percentage(&self) -> i64 {
        rounded(self.share.0, self.share.1)
    }

    /// Whether a rounding falls on a half, where B.02 does not say which way to go.
    pub fn is_on_a_half(&self) -> bool {
        [self.average, self.share]
            .iter()
            .any(|&(sum, count)| 2 * (sum % count.max(1)) == count)
    }

    pub fn rating(&self) -> Result<i64, NoRating> {
        self.rating_from(self.rounded_average(), self.percentage())
    }

    pub fn rating_from(&self, average: i64, percentage: i64) -> Result<i64, NoRating> {
        let (counted, reading) = (&self.counted, self.reading);
        let rating = match reading.makes(OLD_INITIAL_RULE) && percentage > 50 {
            true => average + 20 * (counted.points() / 50 - counted.count()),
            false => average + rating_difference(percentage),
        };
        match rating {
            _ if counted.points() == 0 => Err(NoRating::ZeroScore),
            _ if counted.games.len() < LEAST_GAMES && !reading.makes(TOO_FEW_GAMES) => {
                Err(NoRating::FewGames)
            }
            ..LOWEST => Err(NoRating::TooLow),
            _ if reading.makes(NO_CEILING) => Ok(rating),
            _ => Ok(rating.min(HIGHEST_INITIAL)),
        }
    }
}
