//! A time control held against the rules, step by step and in words.

use crate::document::{Article, Block, Message, Text, Tone, bullets, code, msg, paragraph};
use crate::regulations::rate_of_play::{
    Demand, LONGEST_BLITZ, MINUTE, MOVES, Pace, SHORTEST_STANDARD, Share, TOO_SHORT, demands,
    seconds, shares, shorter_side,
};
use crate::subject::{Mistake, Reading};
use crate::tournament::TimeControl;

pub const RAPID: Article = Article::lasting(0, "rapid-game", "Laws A.1");
pub const BLITZ: Article = Article::lasting(1, "blitz-game", "Laws B.1");
pub const RATED_TIME: Article = Article::lasting(2, "rated-time", "B.02 1");

const NO_INCREMENT: Mistake = Mistake::new("no-increment", RAPID);
const FORTY_MOVES: Mistake = Mistake::new("forty-moves", RAPID);
const HOUR_AS_RAPID: Mistake = Mistake::new("hour-as-rapid", RAPID);
const TEN_AS_RAPID: Mistake = Mistake::new("ten-as-rapid", BLITZ);
pub const THREE_RATED: Mistake = Mistake::new("three-rated", RATED_TIME);
const LOWER_RATING: Mistake = Mistake::new("lower-rating", RATED_TIME);
pub const PERIOD_OVERLOOKED: Mistake = Mistake::new("period-overlooked", RATED_TIME);

pub static MISTAKES: [Mistake; 7] = [
    NO_INCREMENT,
    FORTY_MOVES,
    HOUR_AS_RAPID,
    TEN_AS_RAPID,
    THREE_RATED,
    LOWER_RATING,
    PERIOD_OVERLOOKED,
];

#[derive(Clone, Debug)]
pub struct TimedGame {
    pub control: TimeControl,
    /// Of those players who have one.
    pub ratings: Vec<u16>,
}

pub fn pace(time: i64, reading: Reading) -> Pace {
    match time {
        LONGEST_BLITZ if reading.makes(TEN_AS_RAPID) => Pace::Rapid,
        SHORTEST_STANDARD if reading.makes(HOUR_AS_RAPID) => Pace::Rapid,
        _ => Pace::of(time),
    }
}

pub fn article(pace: Pace) -> Article {
    if pace == Pace::Blitz { BLITZ } else { RAPID }
}

fn duration(seconds: i64) -> Message {
    match (seconds / MINUTE, seconds % MINUTE) {
        (minutes, 0) => msg!("clock-minutes", minutes),
        (minutes, seconds) => msg!("clock-minutes-seconds", minutes, seconds),
    }
}

impl TimedGame {
    pub fn shares(&self) -> Vec<Share> {
        shares(shorter_side(&self.control), MOVES)
    }

    pub fn time(&self, reading: Reading) -> i64 {
        let base: i64 = self
            .shares()
            .iter()
            .map(|own| i64::from(own.period.seconds))
            .sum();
        let increments = seconds(&self.control) - base;
        match () {
            _ if reading.makes(NO_INCREMENT) => base,
            _ if reading.makes(FORTY_MOVES) => base + increments * 40 / i64::from(MOVES),
            _ => base + increments,
        }
    }

    /// Each demand, and whether it is met.
    pub fn tests(&self, time: i64, pace: Pace, reading: Reading) -> Vec<(Demand, bool)> {
        let ratings = self.ratings.iter().copied();
        let rating = if reading.makes(LOWER_RATING) {
            ratings.min()
        } else {
            ratings.max()
        };
        let is_met = |demand: Demand| match demand {
            Demand::AboveThreeMinutes if reading.makes(THREE_RATED) => time >= TOO_SHORT,
            Demand::FirstPeriod { .. } if reading.makes(PERIOD_OVERLOOKED) => true,
            _ => demand.is_met(time),
        };
        demands(&self.control, pace, rating)
            .into_iter()
            .map(|own| (own, is_met(own)))
            .collect()
    }

    pub fn terms(&self) -> Vec<Message> {
        let side = |periods: &[crate::tournament::Period]| {
            Text::list(periods.iter().enumerate().map(|(place, own)| {
                let time = duration(own.seconds.into());
                let base = match own.moves {
                    Some(moves) => msg!("clock-for-moves", time, moves),
                    None => msg!(
                        "clock-for-rest",
                        time,
                        part = Text::Key(if place == 0 { "whole" } else { "rest" })
                    ),
                };
                match own.increment {
                    0 => base,
                    seconds => msg!("clock-with-increment", base, seconds = i64::from(seconds)),
                }
            }))
        };
        let (first, control) = (side(&self.control.periods), code(self.control.in_minutes()));
        let times = match &self.control.black {
            Some(black) => msg!("clock-unequal", white = first, black = side(black)),
            None => msg!("clock-each", periods = first, control),
        };
        let ratings = match &self.ratings[..] {
            [] => msg!("clock-no-ratings"),
            [only] => msg!("clock-higher-rating", rating = *only),
            all => msg!("clock-ratings", ratings = Text::and(all.iter().copied())),
        };
        vec![times, ratings]
    }

    pub fn time_told(&self) -> Block {
        let shares = self.shares();
        let part = |share: &Share| {
            let (base, each) = (
                duration(share.period.seconds.into()),
                i64::from(share.period.increment),
            );
            let added = duration(share.seconds() - i64::from(share.period.seconds));
            [base].into_iter().chain(
                (each > 0).then(|| msg!("clock-increments", moves = share.moves, each, added)),
            )
        };
        let periods = shorter_side(&self.control);
        let ends_at_sixty = shares
            .last()
            .is_some_and(|own| own.period.moves == Some(own.moves));
        let sentences = [
            (self.control.black.is_some()).then(|| msg!("clock-shorter-side")),
            Some(msg!(
                "clock-time",
                parts = Text::and(shares.iter().flat_map(part)),
                time = duration(self.time(Reading::RIGHT))
            )),
            (shares.len() > periods.len()).then(|| msg!("clock-repeated")),
            ends_at_sixty.then(|| msg!("clock-open-move-61")),
        ];
        paragraph(sentences.into_iter().flatten())
    }

    pub fn pace_told(&self) -> Block {
        let pace = Pace::of(self.time(Reading::RIGHT));
        paragraph([msg!(
            "clock-pace",
            pace = Text::Key(pace.key()),
            article = article(pace)
        )])
    }

    pub fn rated_told(&self) -> Vec<Block> {
        let time = self.time(Reading::RIGHT);
        let (pace, tests) = (
            Pace::of(time),
            self.tests(time, Pace::of(time), Reading::RIGHT),
        );
        let told = |&(demand, is_met): &(Demand, bool)| {
            let mark = if is_met {
                msg!("norm-met").toned(Tone::Right)
            } else {
                msg!("norm-not-met").toned(Tone::Wrong)
            };
            Text::run([
                mark,
                Text::from(match demand {
                    Demand::EqualTimes => msg!("clock-needs-equal-times"),
                    Demand::AboveThreeMinutes => msg!("clock-needs-three"),
                    Demand::FirstPeriod { moves } => msg!("clock-needs-thirty", moves),
                    Demand::LeastTime {
                        from_rating,
                        seconds,
                    } => msg!(
                        "clock-needs-time",
                        rating = from_rating,
                        time = duration(seconds)
                    ),
                }),
            ])
        };
        let has_least = tests
            .iter()
            .any(|own| matches!(own.0, Demand::LeastTime { .. }));
        let any = (pace == Pace::Standard && !has_least)
            .then(|| paragraph([msg!("clock-needs-an-hour")]));
        let verdict = match tests.iter().all(|own| own.1) {
            true => msg!(
                "clock-rated",
                pace = Text::Key(pace.key()),
                article = RATED_TIME
            ),
            false => msg!("clock-not-rated", article = RATED_TIME),
        };
        let listed = (!tests.is_empty()).then(|| bullets(tests.iter().map(told)));
        any.into_iter()
            .chain(listed)
            .chain([paragraph([verdict.toned(Tone::Strong)])])
            .collect()
    }
}
