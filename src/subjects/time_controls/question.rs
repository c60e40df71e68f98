//! "What kind of game is it, and is it rated?": its file, its steps, and controls by chance.

use super::TIME_CONTROLS;
use super::solve::{
    BLITZ, PERIOD_OVERLOOKED, RAPID, RATED_TIME, THREE_RATED, TimedGame, article, pace,
};
use crate::document::{Message, Text, msg};
use crate::formats::yaml::{Writer, flow, scalar};
use crate::formats::{Fault, ReadResult, Reader, fault};
use crate::regulations::rate_of_play::{MINUTE, Pace};
use crate::subject::{
    Aim, Calculated, Calculation, Dice, Envelope, Facts, Field, Invented, Kind, Opened, Pen,
    Question, Reading, Record, Shape, Stated, Step, read_facts,
};
use crate::tournament::{Period, Score, TimeControl};

const PACES: [Pace; 3] = [Pace::Blitz, Pace::Rapid, Pace::Standard];

static MINUTES: Field = Field::new(
    &["minutes"],
    "One player's time for 60 moves.",
    Shape::Number,
);
static PACE: Field = Field::new(
    &["kind"],
    "The kind of game.",
    Shape::Choice(&["blitz", "rapid", "standard"]),
);
static RATED: Field = Field::new(
    &["rated"],
    "Whether the game can be rated.",
    Shape::Choice(&["yes", "no"]),
);

pub static RATE: Kind = Kind {
    names: &["rate"],
    about: "Say what kind of game a time control gives, and whether it is rated.",
    reply: &[&MINUTES, &PACE, &RATED],
    ..Kind::PLAIN
};

pub fn read(bytes: &[u8], envelope: Envelope) -> ReadResult<Opened> {
    read_facts(bytes, envelope, |reader, fields| {
        let control = reader.required_as(fields, &["time_control"], Reader::time_control);
        let ratings = reader.optional(fields, &["ratings", "rating"], |reader, node| {
            match node.items() {
                [_, _, extra, ..] => reader.refuse(&extra.span, fault!("clock-two-ratings")),
                items => Some(Vec::from_iter(
                    items.iter().filter_map(|own| reader.rating(own)),
                )),
            }
        });
        Some(Stated::new(TimedGame {
            control: control?,
            ratings: ratings.unwrap_or_default(),
        }))
    })
}

pub fn schema() -> schemars::Schema {
    schemars::json_schema!({
        "properties": { "ratings": { "description": "In a question on a time control, the ratings of the two players." } },
        "required": ["time_control"],
    })
}

impl Facts for TimedGame {
    fn subject(&self) -> &'static Calculated {
        &TIME_CONTROLS
    }

    fn size(&self) -> (usize, usize) {
        (2, 0)
    }

    fn write(&self, file: &mut Writer) {
        file.entry("time_control", scalar(&self.control.in_minutes()));
        file.optional(
            "ratings",
            (!self.ratings.is_empty()).then(|| flow(&self.ratings)),
        );
    }

    fn terms(&self) -> Text {
        Text::run(TimedGame::terms(self))
    }

    fn calculation(&self, _: &Question) -> Result<Box<dyn Calculation>, Fault> {
        Ok(Box::new(self.clone()))
    }
}

impl Calculation for TimedGame {
    fn name(&self) -> Message {
        msg!("clock-task")
    }

    fn wording(&self) -> Message {
        msg!("clock-ask")
    }

    fn steps(&self) -> Vec<Step> {
        let rule = article(Pace::of(self.time(Reading::RIGHT)));
        vec![
            Step::new(&MINUTES, rule, 100, vec![self.time_told()]),
            Step::new(&PACE, rule, 100, vec![self.pace_told()]),
            Step::new(&RATED, RATED_TIME, 100, self.rated_told()),
        ]
    }

    fn work(&self, pen: &mut Pen) {
        let due = self.time(pen.reading);
        let in_minutes = Score::from_hundredths(
            ((due * 100 + MINUTE / 2) / MINUTE)
                .try_into()
                .unwrap_or(i32::MAX),
        );
        let time = match pen.number(&MINUTES, in_minutes) {
            given if given == in_minutes => due,
            given => i64::from(given.hundredths()) * MINUTE / 100,
        };
        let due = pace(time, pen.reading);
        let given = pen.word(&PACE, due.key());
        let pace = PACES
            .into_iter()
            .find(|own| own.key() == given)
            .unwrap_or(due);
        pen.yes_or_no(
            &RATED,
            self.tests(time, pace, pen.reading).iter().all(|own| own.1),
        );
    }
}

pub fn invent(aim: Aim, dice: &mut Dice) -> Option<Invented> {
    let (edge, increments): (u16, &[u32]) = match aim.rule {
        _ if aim.trap.makes(THREE_RATED) => (3, &[0, 1, 2]),
        BLITZ => (10, &[0, 2, 3, 4, 5, 6]),
        RAPID => (dice.pick(&[10, 60, 60, 60])?, &[3, 5, 10, 15, 20, 30]),
        _ => (dice.pick(&[90, 120])?, &[0, 10, 15, 20, 30, 30]),
    };
    let (increment, step) = (dice.pick(increments)?, if edge > 10 { 5 } else { 1 });
    let minutes = u32::from(edge + step * dice.pick(&[0, 1, 1, 1, 2])? - step)
        .checked_sub(increment)
        .filter(|&own| own > 0)?;
    let period = |moves, minutes: u32| Period {
        moves,
        seconds: 60 * minutes,
        increment,
    };
    let periods = match aim.trap.makes(PERIOD_OVERLOOKED) {
        true => vec![
            period(dice.pick(&[20, 25, 30, 36, 40]), minutes.checked_sub(15)?),
            period(None, dice.pick(&[15, 20, 30])?),
        ],
        false => vec![period(None, minutes)],
    };
    let bound = if edge == 120 { 2400 } else { 1800 };
    let mut ratings = vec![
        bound + dice.pick(&[0, 19, 20, 20, 45, 90])? - 20,
        bound - dice.between(30, 300),
    ];
    dice.shuffle(&mut ratings);
    Some((
        Stated::new(TimedGame {
            control: TimeControl {
                periods,
                black: None,
            },
            ratings,
        }),
        Record::default(),
    ))
}
