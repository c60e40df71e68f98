//! Whether a game is blitz, rapid or standard, and whether it is long enough to be rated.

use crate::tournament::{Period, TimeControl};

/// The length of the game for which the time is reckoned.
pub(crate) const MOVES: u16 = 60;
pub(crate) const MINUTE: i64 = 60;

/// Blitz must be longer than the first, and at most the second. Standard play is at least the third.
pub(crate) const TOO_SHORT: i64 = 3 * MINUTE;
pub(crate) const LONGEST_BLITZ: i64 = 10 * MINUTE;
pub(crate) const SHORTEST_STANDARD: i64 = 60 * MINUTE;

/// The least time of a standard game in which a player has this rating or more.
pub(crate) const LEAST_TIMES: [(u16, i64); 2] = [(2400, 120 * MINUTE), (1800, 90 * MINUTE)];
pub(crate) const FIRST_PERIOD_MOVES: u16 = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pace {
    Blitz,
    Rapid,
    #[default]
    Standard,
}

/// What one period adds to a player's time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Share {
    pub period: Period,
    /// Those of the reckoned moves that fall in it.
    pub moves: u16,
}

/// What a game needs to be rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    EqualTimes,
    AboveThreeMinutes,
    FirstPeriod { moves: u16 },
    LeastTime { from_rating: u16, seconds: i64 },
}

impl Share {
    pub fn seconds(self) -> i64 {
        i64::from(self.period.seconds) + i64::from(self.moves) * i64::from(self.period.increment)
    }
}

/// The periods that begin within so many moves.
pub(crate) fn shares(periods: &[Period], mut left: u16) -> Vec<Share> {
    let mut all = Vec::new();
    for &period in periods.iter().chain(periods.last().into_iter().cycle()) {
        let moves = period.moves.map_or(left, |own| own.min(left));
        if moves == 0 {
            break;
        }
        all.push(Share { period, moves });
        left -= moves;
    }
    all
}

/// The periods of whoever has less time.
pub(crate) fn shorter_side(control: &TimeControl) -> &[Period] {
    let sides = [&control.periods].into_iter().chain(&control.black);
    (sides.min_by_key(|side| total(side))).unwrap_or(&control.periods)
}

fn total(periods: &[Period]) -> i64 {
    shares(periods, MOVES).into_iter().map(Share::seconds).sum()
}

/// One player's time for sixty moves.
pub(crate) fn seconds(control: &TimeControl) -> i64 {
    total(shorter_side(control))
}

impl Pace {
    pub fn of(seconds: i64) -> Pace {
        match seconds {
            ..=LONGEST_BLITZ => Pace::Blitz,
            SHORTEST_STANDARD.. => Pace::Standard,
            _ => Pace::Rapid,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Pace::Blitz => "blitz",
            Pace::Rapid => "rapid",
            Pace::Standard => "standard",
        }
    }
}

/// Those that apply to a game whose higher rated player has this rating.
pub(crate) fn demands(control: &TimeControl, pace: Pace, rating: Option<u16>) -> Vec<Demand> {
    let least = LEAST_TIMES.into_iter().find(|own| Some(own.0) <= rating);
    let all = match pace {
        Pace::Standard => [
            least.map(|(from_rating, seconds)| Demand::LeastTime {
                from_rating,
                seconds,
            }),
            (shorter_side(control).first().and_then(|first| first.moves))
                .map(|moves| Demand::FirstPeriod { moves }),
        ],
        _ => [
            (pace == Pace::Blitz).then_some(Demand::AboveThreeMinutes),
            control.black.as_ref().map(|_| Demand::EqualTimes),
        ],
    };
    all.into_iter().flatten().collect()
}

impl Demand {
    pub fn is_met(self, time: i64) -> bool {
        match self {
            Demand::EqualTimes => false,
            Demand::AboveThreeMinutes => time > TOO_SHORT,
            Demand::FirstPeriod { moves } => moves >= FIRST_PERIOD_MOVES,
            Demand::LeastTime { seconds, .. } => time >= seconds,
        }
    }
}

pub(crate) fn is_rated(control: &TimeControl, rating: Option<u16>) -> bool {
    let time = seconds(control);
    (demands(control, Pace::of(time), rating).iter()).all(|demand| demand.is_met(time))
}
