//! The working of a rating, as a candidate writes it.

use super::rules::*;
use super::solve::{
    ADDED_OPPONENT, Change, Coefficient, Counted, Expectation, Ground, IN_FORCE, Initial,
    K_TIMES_GAMES, LOWEST, LeftOut, NoRating, age, pace,
};
use crate::document::{Block, Message, Table, Text, Tone, code, msg, paragraph, two_decimals};
use crate::regulations::rate_of_play::Pace;
use crate::regulations::rating_tables::{differences_for, rating_difference};
use crate::subject::{holder, quotient_text};
use crate::tournament::{Score, Scorecard};

pub fn points(hundredths: i64) -> Score {
    Score::from_hundredths(hundredths.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}

/// Which list and which rules apply, and what had to be assumed for that.
pub fn event_terms(card: &Scorecard) -> Vec<Message> {
    let (day, pace) = (card.particulars.first_day, pace(card));
    let control = card.particulars.time_control.as_ref();
    let sentences = [
        Some(day.map_or(msg!("rating-no-date"), |day| {
            msg!("rating-date", day = code(day))
        })),
        (day.is_some_and(|day| day < IN_FORCE)).then(|| msg!("rating-too-early")),
        Some(control.map_or(msg!("rating-no-control"), |own| {
            msg!("rating-control", control = code(own.in_minutes()))
        })),
        (pace != Pace::Standard)
            .then(|| msg!("rating-fast", pace = Text::Key(pace.key()), article = RAPID)),
    ];
    sentences.into_iter().flatten().collect()
}

/// What is known of the player, and what is assumed.
pub fn player_terms(card: &Scorecard) -> Vec<Message> {
    let (who, past, own) = (holder(card), card.past, &card.player.background);
    let Some(rating) = card.player.rating else {
        return vec![msg!("rating-unrated", who)];
    };
    let assumed = [
        past.peak.is_none().then(|| msg!("rating-assume-peak")),
        past.earlier_games
            .is_none()
            .then(|| msg!("rating-assume-games")),
        age(card).is_none().then(|| msg!("rating-assume-age")),
    ];
    let assumed = assumed
        .into_iter()
        .flatten()
        .filter(|_| own.k.is_none() && rating < 2400);
    let assumed = Vec::from_iter(
        assumed.chain(
            past.month_games
                .is_none()
                .then(|| msg!("rating-assume-month")),
        ),
    );
    let sentences = [
        Some(msg!("rating-rated", who, rating)),
        own.k.map(|k| msg!("rating-has-k", k)),
        own.born
            .filter(|_| own.k.is_none())
            .map(|born| msg!("rating-born", year = born.year)),
        past.peak.map(|peak| msg!("rating-peak", peak)),
        past.earlier_games
            .map(|games| msg!("rating-earlier-games", games)),
        past.month_games
            .map(|games| msg!("rating-month-games", games)),
        (!assumed.is_empty()).then(|| msg!("rating-assumed", assumed = Text::and(assumed))),
    ];
    sentences.into_iter().flatten().collect()
}

impl Counted {
    pub fn left_out_told(&self) -> Option<Block> {
        let mut reasons = Vec::from_iter(self.left_out.iter().map(|own| own.1));
        reasons.sort_by_key(|&own| own as u8);
        reasons.dedup();
        let told = |reason: &LeftOut| {
            let rounds = self.left_out.iter().filter(|own| own.1 == *reason);
            let rounds = Text::and(rounds.map(|own| own.0));
            msg!(
                "rating-left-out",
                rounds,
                reason = Text::Key(reason.key()),
                article = reason.article()
            )
        };
        (!reasons.is_empty()).then(|| paragraph(reasons.iter().map(told)))
    }
}

impl Change {
    pub fn games_told(&self) -> Vec<Block> {
        let row = |own: &Expectation| {
            let row =
                differences_for(own.expected).map(|row| format!("{}–{}", row.start(), row.end()));
            vec![
                own.game.round.into(),
                own.game.opponent.into(),
                match own.used == own.difference {
                    true => Text::Signed(own.difference),
                    false => code(format!("{:+} → {:+}", own.difference, own.used)),
                },
                code(row.unwrap_or("> 735".into())),
                Text::decimal(own.expected),
                points(own.game.points).into(),
            ]
        };
        let header = [
            msg!("common-round"),
            msg!("scorecard-opponent"),
            msg!("rating-column-difference"),
            msg!("rating-column-row"),
            msg!("rating-column-expected"),
            msg!("common-result"),
        ];
        let wide = self.expectations.iter().find(|own| own.is_wide());
        let limit = wide.map(|own| match own.used == own.difference {
            true => msg!("rating-unlimited", article = FOUR_HUNDRED),
            false => msg!("rating-limited", article = FOUR_HUNDRED),
        });
        let mut blocks = Vec::from_iter(self.counted.left_out_told());
        if !self.expectations.is_empty() {
            blocks.push(paragraph(
                [msg!("rating-look-up", article = EXPECTED_SCORE)]
                    .into_iter()
                    .chain(limit),
            ));
            blocks.push(Block::Table(Table::new(
                header,
                self.expectations.iter().map(row),
            )));
        }
        blocks
    }

    pub fn sum_told(&self) -> Block {
        let (scored, [expected, sum]) = (
            points(self.counted.points()),
            [self.expected(), self.sum()].map(two_decimals),
        );
        paragraph([msg!(
            "rating-sum",
            sum = code(format!("{scored} - {expected} = {sum}"))
        )])
    }

    pub fn change_told(&self) -> Block {
        let [sum, exact] = [self.sum(), self.exact()].map(two_decimals);
        let sum = if self.sum() < 0 {
            format!("({sum})")
        } else {
            sum
        };
        let product = code(format!("{} × {sum} = {exact}", self.k.value));
        paragraph([
            msg!("rating-change", product, article = RATING_CHANGE),
            msg!(
                "rating-rounded",
                change = Text::Signed(self.rounded()).toned(Tone::Strong),
                article = ROUNDING
            ),
        ])
    }

    pub fn new_rating_told(&self) -> Block {
        let (change, new) = (self.rounded(), self.rating + self.rounded());
        let sum = code(format!(
            "{} {} {} = {new}",
            self.rating,
            if change < 0 { '-' } else { '+' },
            change.abs()
        ));
        let lost = (new < LOWEST).then(|| msg!("rating-lost", article = LOWEST_RATING));
        paragraph([msg!("rating-new", sum)].into_iter().chain(lost))
    }

    pub fn told(&self) -> Vec<Block> {
        let end = match self.expectations.is_empty() {
            true => vec![paragraph([msg!("rating-no-games")]), self.k.told()],
            false => vec![
                self.sum_told(),
                self.k.told(),
                self.change_told(),
                self.new_rating_told(),
            ],
        };
        [self.games_told(), end].concat()
    }
}

impl Coefficient {
    pub fn is_as_stated(self) -> bool {
        self.ground == Ground::Stated && self.value == self.uncapped
    }

    pub fn told(self) -> Block {
        let Coefficient {
            ground,
            uncapped,
            games,
            value,
        } = self;
        let product = code(format!("{uncapped} × {games} = {}", uncapped * games));
        let cap = match value < uncapped {
            true => msg!(
                "rating-k-capped",
                product,
                quotient = code(format!("{K_TIMES_GAMES} / {games}")),
                k = value
            ),
            false => msg!("rating-k-uncapped", product),
        };
        let ground = msg!(
            "rating-k",
            ground = Text::Key(ground.key()),
            k = uncapped,
            article = K_FACTOR
        );
        paragraph([ground].into_iter().chain((games > 0).then_some(cap)))
    }
}

impl Initial {
    pub fn games_told(&self) -> Vec<Block> {
        let counted = &self.counted;
        let said = msg!(
            "rating-counted",
            games = counted.count(),
            points = points(counted.points())
        );
        counted
            .left_out_told()
            .into_iter()
            .chain([paragraph([said])])
            .collect()
    }

    pub fn average_told(&self) -> Block {
        let terms = format!("({} + 2 × {ADDED_OPPONENT})", self.counted.opponents());
        let (total, average) = (
            self.counted.opponents(),
            quotient_text(terms, self.average, ""),
        );
        paragraph([msg!(
            "rating-average",
            total,
            average,
            article = ADDED_DRAWS
        )])
    }

    pub fn share_told(&self) -> Block {
        let share = quotient_text(
            format!("({} + 1)", points(self.counted.points())),
            self.share,
            "%",
        );
        paragraph([msg!("rating-share", share, percentage = self.percentage())])
    }

    pub fn rating_told(&self) -> Block {
        let (average, percentage) = (self.rounded_average(), self.percentage());
        let (difference, sum) = (
            rating_difference(percentage),
            average + rating_difference(percentage),
        );
        let sign = if difference < 0 { '-' } else { '+' };
        let worked = [
            msg!(
                "rating-difference",
                percentage,
                difference = Text::Signed(difference),
                article = DIFFERENCE_TABLE
            ),
            msg!(
                "rating-initial-sum",
                sum = code(format!("{average} {sign} {} = {sum}", difference.abs()))
            ),
        ];
        let (end, is_worked) = match self.rating() {
            Ok(rating) => {
                let (kind, rating) = (
                    Text::Key(if rating < sum { "capped" } else { "plain" }),
                    Text::from(rating),
                );
                (
                    msg!(
                        "rating-initial",
                        kind,
                        rating = rating.toned(Tone::Strong),
                        article = INITIAL_RATING
                    ),
                    true,
                )
            }
            Err(why) => (
                msg!(
                    "rating-none",
                    why = Text::Key(why.key()),
                    article = why.article()
                ),
                why == NoRating::TooLow,
            ),
        };
        let open = (is_worked && self.is_on_a_half()).then(|| msg!("rating-open-half"));
        paragraph(
            worked
                .into_iter()
                .filter(|_| is_worked)
                .chain([end])
                .chain(open),
        )
    }

    pub fn told(&self) -> Vec<Block> {
        let is_worked = matches!(self.rating(), Ok(_) | Err(NoRating::TooLow));
        let figures = [self.average_told(), self.share_told()]
            .into_iter()
            .filter(|_| is_worked);
        self.games_told()
            .into_iter()
            .chain(figures)
            .chain([self.rating_told()])
            .collect()
    }
}
