//! The kinds of question on ratings, and the steps by which each is marked.

use super::RATINGS;
use super::explain::{event_terms, player_terms, points};
use super::rules::*;
use super::solve::{Change, Initial};
use crate::document::{Block, Message, Text, msg};
use crate::formats::yaml::Writer;
use crate::formats::{Fault, fault};
use crate::regulations::rating_tables::rounded;
use crate::subject::{
    AVERAGE, Calculated, Calculation, Clause, Facts, Field, GAMES, Kind, Pen, Question, Reading,
    Shape, Step, aid, difference_table, expected_table, scorecard_table, whole,
};
use crate::tournament::{Score, Scorecard};

static EXPECTED: Field = Field::new(
    &["expected", "pd"],
    "The expected score in each game that counts.",
    Shape::Numbers,
);
static SUM: Field = Field::new(
    &["sum"],
    "The score less the sum of the expected scores.",
    Shape::Number,
);
static K: Field = Field::new(&["k"], "The development coefficient.", Shape::Number);
static AMOUNT: Field = Field::new(
    &["change"],
    "The change of the rating, exact or rounded.",
    Shape::Number,
);
static PERCENTAGE: Field = Field::new(
    &["percentage", "p"],
    "The score in per cent, with the two added draws.",
    Shape::Number,
);
static RATING: Field = Field::new(
    &["rating"],
    "The new or the initial rating; 0 for none.",
    Shape::Number,
);

pub static CHANGE: Kind = Kind {
    names: &["change"],
    about: "Work out the change of a rating.",
    reply: &[&EXPECTED, &SUM, &K, &AMOUNT],
    ..Kind::PLAIN
};
pub static NEW_RATING: Kind = Kind {
    names: &["new_rating"],
    about: "Work out the rating after an event.",
    reply: &[&EXPECTED, &SUM, &K, &AMOUNT, &RATING],
    ..Kind::PLAIN
};
pub static COEFFICIENT: Kind = Kind {
    names: &["k"],
    about: "Find a player's K.",
    reply: &[&K],
    ..Kind::PLAIN
};
pub static INITIAL: Kind = Kind {
    names: &["initial", "initial_rating"],
    about: "Work out the first rating of a new player.",
    reply: &[&GAMES, &AVERAGE, &PERCENTAGE, &RATING],
    ..Kind::PLAIN
};

pub static CLAUSES: [Clause; 13] = [
    Clause::new(RATED_GAMES, &[&CHANGE, &NEW_RATING, &INITIAL]),
    Clause::new(FIVE_GAMES, &[&INITIAL]),
    Clause::new(LOWEST_RATING, &[]),
    Clause::new(DIFFERENCE_TABLE, &[]).with_table(difference_table),
    Clause::new(EXPECTED_SCORE, &[&CHANGE, &NEW_RATING]).with_table(expected_table),
    Clause::new(ZERO_SCORE, &[]),
    Clause::new(ADDED_DRAWS, &[&INITIAL]),
    Clause::new(INITIAL_RATING, &[&INITIAL]),
    Clause::new(FOUR_HUNDRED, &[&CHANGE, &NEW_RATING]),
    Clause::new(RATING_CHANGE, &[&CHANGE, &NEW_RATING]),
    Clause::new(K_FACTOR, &[&CHANGE, &NEW_RATING, &COEFFICIENT]),
    Clause::new(ROUNDING, &[&NEW_RATING]),
    Clause::new(RAPID, &[&CHANGE, &NEW_RATING]),
];

pub struct RatedCard(pub Scorecard);

impl Facts for RatedCard {
    fn subject(&self) -> &'static Calculated {
        &RATINGS
    }

    fn size(&self) -> (usize, usize) {
        (1, self.0.rounds.len())
    }

    fn write(&self, file: &mut Writer) {
        file.scorecard(&self.0);
    }

    fn terms(&self) -> Text {
        Text::run([player_terms(&self.0), event_terms(&self.0)].concat())
    }

    fn tables(&self) -> Vec<Block> {
        Vec::from_iter(scorecard_table(&self.0, false))
    }

    fn calculation(&self, question: &Question) -> Result<Box<dyn Calculation>, Fault> {
        let (card, kind) = (self.0.clone(), question.kind);
        match Change::new(&card, Reading::RIGHT) {
            None if *kind == INITIAL => Ok(Box::new(FirstRating(card))),
            None => Err(fault!("rating-needs-rated")),
            Some(_) if *kind == INITIAL => Err(fault!("rating-needs-unrated")),
            Some(right) if right.expectations.is_empty() && *kind != COEFFICIENT => {
                Err(fault!("rating-needs-games"))
            }
            Some(right) => Ok(Box::new(RatingChange { card, kind, right })),
        }
    }
}

fn hundredths(number: Score) -> i64 {
    number.hundredths().into()
}

struct RatingChange {
    card: Scorecard,
    kind: &'static Kind,
    right: Change,
}

impl Calculation for RatingChange {
    fn name(&self) -> Message {
        msg!("rating-task", kind = Text::Key(self.kind.key()))
    }

    fn wording(&self) -> Message {
        msg!("rating-ask", kind = Text::Key(self.kind.key()))
    }

    /// As in FIDE's sample exam: 3 for the games, less a half for each error, and 1 for the product.
    fn steps(&self) -> Vec<Step> {
        let right = &self.right;
        let k = Step::new(&K, K_FACTOR, 100, vec![right.k.told()]);
        if *self.kind == COEFFICIENT {
            return vec![k];
        }
        let rounds = right
            .expectations
            .iter()
            .map(|own| msg!("calculation-round", round = own.game.round));
        let expected = Step::new(&EXPECTED, EXPECTED_SCORE, 250, right.games_told());
        let steps = [
            Some(
                expected
                    .with_slip(50)
                    .with_parts(rounds)
                    .with_aid(aid(expected_table()))
                    .shown_by(&SUM),
            ),
            Some(Step::new(&SUM, RATING_CHANGE, 50, vec![right.sum_told()]).shown_by(&AMOUNT)),
            (!right.k.is_as_stated()).then(|| k.shown_by(&AMOUNT)),
            Some(
                Step::new(&AMOUNT, RATING_CHANGE, 100, vec![right.change_told()]).shown_by(&RATING),
            ),
            (*self.kind == NEW_RATING)
                .then(|| Step::new(&RATING, ROUNDING, 100, vec![right.new_rating_told()])),
        ];
        steps.into_iter().flatten().collect()
    }

    fn work(&self, pen: &mut Pen) {
        let (reading, Some(own)) = (pen.reading, Change::new(&self.card, pen.reading)) else {
            return;
        };
        if *self.kind == COEFFICIENT {
            pen.count(&K, own.k.value);
            return;
        }
        let due = Vec::from_iter(own.expectations.iter().map(|own| points(own.expected)));
        let expected: i64 = pen
            .numbers(&EXPECTED, &due)
            .into_iter()
            .map(hundredths)
            .sum();
        let sum = hundredths(pen.number(&SUM, points(own.counted.points() - expected)));
        // With a K of 0, any sum would seem to have been right.
        let k = match self.right.k.is_as_stated() {
            true => own.k.value,
            false => pen.count(&K, own.k.value).max(1),
        };
        let round = |change: i64| match reading.makes(HALF_UPWARDS) {
            true => (change + 50).div_euclid(100),
            false => rounded(change, 100),
        };
        let each = own
            .expectations
            .iter()
            .map(|own| round(k * (own.game.points - own.expected)));
        let exact = if reading.makes(EACH_GAME_ROUNDED) {
            100 * each.sum::<i64>()
        } else {
            k * sum
        };
        let change = hundredths(pen.number(&AMOUNT, points(exact)));
        pen.or(&AMOUNT, whole(round(exact)));
        if *self.kind == NEW_RATING {
            pen.count(&RATING, own.rating + round(change));
        }
    }
}

struct FirstRating(Scorecard);

impl Calculation for FirstRating {
    fn name(&self) -> Message {
        msg!("rating-task", kind = Text::Key(INITIAL.key()))
    }

    fn wording(&self) -> Message {
        msg!("rating-ask", kind = Text::Key(INITIAL.key()))
    }

    fn steps(&self) -> Vec<Step> {
        let right = Initial::new(&self.0, Reading::RIGHT);
        let rule = right
            .rating()
            .map_or_else(|why| why.article(), |_| INITIAL_RATING);
        let games = Step::new(&GAMES, RATED_GAMES, 100, right.games_told());
        vec![
            // That there is no rating could be guessed.
            if right.rating().is_ok() {
                games.shown_by(&AVERAGE)
            } else {
                games
            },
            Step::new(&AVERAGE, ADDED_DRAWS, 100, vec![right.average_told()]).shown_by(&RATING),
            Step::new(&PERCENTAGE, ADDED_DRAWS, 50, vec![right.share_told()]).shown_by(&RATING),
            Step::new(&RATING, rule, 50, vec![right.rating_told()])
                .with_aid(aid(difference_table())),
        ]
    }

    fn work(&self, pen: &mut Pen) {
        let own = Initial::new(&self.0, pen.reading);
        pen.count(&GAMES, own.counted.count());
        let average = pen.quotient(&AVERAGE, own.rounded_average(), own.average);
        let percentage = pen.quotient(&PERCENTAGE, own.percentage(), own.share);
        pen.count(&RATING, own.rating_from(average, percentage).unwrap_or(0));
    }
}
