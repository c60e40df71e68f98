//! `swisstrace timecontrol`.

use serde_json::json;

use super::solve::{RATED_TIME, TimedGame, article};
use crate::document::{Detail, Section, Table, Text, code, msg, paragraph};
use crate::formats::Fault;
use crate::formats::notation::{self, TimeUnit};
use crate::regulations::rate_of_play::{Demand, MINUTE, Pace};
use crate::subject::{Call, Command, Computed, Parameter, Reading, Takes, event, word};

const CONTROL: Parameter = Parameter::new(
    "control",
    Takes::Operand("CONTROL"),
    "Minutes and the increment in seconds, as in 90+30; with periods, 40/90+30:30+30",
);
const RATING: Parameter = Parameter::new(
    "rating",
    Takes::Value("R"),
    "The higher rating of the two players",
);
const SECONDS: Parameter = Parameter::new(
    "seconds",
    Takes::Nothing,
    "All times are in seconds, as in TRF record 222",
);

pub const COMMAND: Command = Command {
    name: "timecontrol",
    about: "Say whether a time control is blitz, rapid or standard, and whether it is rated",
    examples: "Examples:
  swisstrace timecontrol 3+2
  swisstrace timecontrol 60+30 --rating 2410
  swisstrace timecontrol 40/5400+30:1800+30 --seconds",
    file: None,
    parameters: &[CONTROL, RATING, SECONDS],
    run,
};

fn run(call: Call) -> Result<Computed, Fault> {
    let unit = if call.has(&SECONDS) {
        TimeUnit::Seconds
    } else {
        TimeUnit::Minutes
    };
    let control = call.required(&CONTROL, |text| notation::time_control(text, unit))?;
    let game = TimedGame {
        control,
        ratings: Vec::from_iter(call.value(&RATING, notation::rating)?.flatten()),
    };
    let (time, heading) = (
        game.time(Reading::RIGHT),
        msg!("clock-heading", control = code(game.control.in_minutes())),
    );
    let pace = Pace::of(time);
    let tests = game.tests(time, pace, Reading::RIGHT);
    let is_rated = tests.iter().all(|own| own.1);

    let rounds = match pace {
        Pace::Blitz => 30,
        Pace::Rapid => 15,
        Pace::Standard => 12 * 60 * MINUTE / (2 * time),
    };
    let mut document = Section::new(
        heading.clone(),
        vec![paragraph(game.terms()), game.time_told(), game.pace_told()],
    );
    document.blocks.extend(game.rated_told());
    if is_rated && call.detail != Detail::Brief {
        document.paragraph(msg!("clock-a-day", pace = Text::Key(pace.key()), rounds));
    }
    let depends = game.ratings.is_empty() && pace == Pace::Standard && time < 120 * MINUTE;
    let shares = game.shares().into_iter().map(move |own| {
        event("period", article(pace), json!({ "moves": own.moves, "base": own.period.seconds, "increment": own.period.increment, "seconds": own.seconds() }))
    });
    let demands = tests.into_iter().map(|(demand, is_met)| {
        let (name, least) = match demand {
            Demand::EqualTimes => ("equal_times", None),
            Demand::AboveThreeMinutes => ("above_three_minutes", None),
            Demand::FirstPeriod { .. } => ("first_period", None),
            Demand::LeastTime { seconds, .. } => ("least_time", Some(seconds)),
        };
        event(
            "demand",
            RATED_TIME,
            json!({ "demand": name, "seconds": least, "met": is_met }),
        )
    });
    let kind = event(
        "kind",
        article(pace),
        json!({ "kind": pace.key(), "seconds": time }),
    );
    let row = vec![
        time.into(),
        word(pace.key()).into(),
        word(if is_rated { "yes" } else { "no" }).into(),
    ];
    let header = [
        msg!("clock-column-seconds"),
        msg!("exercise-field-kind"),
        msg!("exercise-field-rated"),
    ];
    Ok(Computed {
        document,
        fields: json!({ "seconds": time, "kind": pace.key(), "rated": is_rated }),
        events: Box::new(shares.chain([kind]).chain(demands)),
        sheets: vec![(
            msg!("calculation-rules-time-controls").into(),
            Table::new(header, [row]),
        )],
        cautions: Vec::from_iter(depends.then(|| msg!("clock-no-ratings").into())),
    })
}
