//! `swisstrace rating`.

use serde_json::{Value, json};

use super::explain::{event_terms, player_terms, points};
use super::rules::*;
use super::solve::{Change, Counted, Initial};
use crate::document::{Block, Detail, Section, Table, Text, msg, paragraph};
use crate::formats::{Fault, notation};
use crate::regulations::rating_tables::{rating_difference, rounded};
use crate::subject::{
    Call, Command, Computed, FileUse, PLAYER, Parameter, Reading, Takes, event, holder,
};
use crate::tournament::Scorecard;

const K: Parameter = Parameter::new(
    "k",
    Takes::Value("K"),
    "K, before its cap [default: as the file says, else by rating and age]",
);
const PEAK: Parameter = Parameter::new(
    "peak",
    Takes::Value("RATING"),
    "The player's highest published rating",
);
const EARLIER: Parameter = Parameter::new(
    "earlier-games",
    Takes::Value("N"),
    "The player's rated games before this event",
);
const MONTH: Parameter = Parameter::new(
    "month-games",
    Takes::Value("N"),
    "The player's rated games in the whole month",
);

pub const COMMAND: Command = Command {
    name: "rating",
    about: "Work out rating changes and initial ratings",
    examples: "Examples:
  swisstrace rating open.trf
  swisstrace rating open.trf --player 4 --k 40
  swisstrace rating a-first-rating",
    file: Some(FileUse {
        help: "An event, one player's card, or an exercise id",
        is_required: true,
    }),
    parameters: &[PLAYER, K, PEAK, EARLIER, MONTH],
    run,
};

enum Worked {
    Rated(Change),
    New(Initial),
}

fn run(call: Call) -> Result<Computed, Fault> {
    let mut cards = call.scorecards()?;
    let k = call.value(&K, notation::k_factor)?;
    let [peak, earlier, month] =
        [&PEAK, &EARLIER, &MONTH].map(|own| call.value(own, notation::count));
    let (peak, earlier, month) = (peak?, earlier?, month?);
    if cards.len() > 1 && peak.or(earlier).or(month).is_some() {
        return Err(PLAYER.missing());
    }
    for card in &mut cards {
        card.player.background.k = k.or(card.player.background.k);
        card.past.peak = peak.or(card.past.peak);
        card.past.earlier_games = earlier.or(card.past.earlier_games);
        card.past.month_games = month.or(card.past.month_games);
    }
    let work = |card: Scorecard| {
        let change = Change::new(&card, Reading::RIGHT).map(Worked::Rated);
        (
            change.unwrap_or_else(|| Worked::New(Initial::new(&card, Reading::RIGHT))),
            card,
        )
    };
    let all = Vec::from_iter(cards.into_iter().map(work));
    let mut terms = all
        .first()
        .map(|own| event_terms(&own.1))
        .unwrap_or_default();
    match &all[..] {
        [(_, only)] => terms.extend(player_terms(only)),
        _ => terms.push(msg!("rating-assumed-of-all")),
    }
    let (table, mut document) = (
        table(&all),
        Section::new(
            call.titled(msg!("rating-heading")),
            vec![paragraph(terms.clone())],
        ),
    );
    match &all[..] {
        [(only, _)] if call.detail != Detail::Brief => document.blocks.extend(only.told()),
        _ => document.push(Block::Table(table.clone())),
    }
    for (worked, card) in all
        .iter()
        .filter(|_| all.len() > 1 && call.detail == Detail::Full)
    {
        document.section(holder(card), worked.told());
    }
    Ok(Computed {
        document,
        fields: json!({ "players": Value::from_iter(all.iter().map(|(worked, card)| worked.fields(card))) }),
        sheets: vec![(msg!("rating-heading").into(), table)],
        cautions: vec![Text::run(terms)],
        events: Box::new(all.into_iter().flat_map(|(worked, card)| {
            worked.events().into_iter().map(move |mut event| {
                event["player"] = json!(card.number());
                event
            })
        })),
    })
}

fn table(all: &[(Worked, Scorecard)]) -> Table {
    let rated = |own: &(Worked, Scorecard), cell: &dyn Fn(&Change) -> Text| match &own.0 {
        Worked::Rated(change) => Some(cell(change)),
        Worked::New(_) => None,
    };
    let initial = |own: &(Worked, Scorecard)| match &own.0 {
        Worked::Rated(_) => None,
        Worked::New(initial) => Some(initial.rating().map_or_else(
            |why| msg!("rating-none-in-brief", why = Text::Key(why.key())).into(),
            Text::from,
        )),
    };
    Table::of_columns(
        &Vec::from_iter(all),
        &[
            (msg!("common-player"), &|own: &(Worked, Scorecard)| {
                Some(own.1.number()?.0.into())
            }),
            (msg!("pair-name"), &|own| {
                own.1.player.name.clone().map(Text::Plain)
            }),
            (msg!("tiebreak-column-rating"), &|own| {
                own.1.player.rating.map(Text::from)
            }),
            (msg!("rating-column-games"), &|own| {
                Some(own.0.counted().count().into())
            }),
            (msg!("common-score"), &|own| {
                Some(points(own.0.counted().points()).into())
            }),
            (msg!("exercise-field-k"), &|own| {
                rated(own, &|it| it.k.value.into())
            }),
            (msg!("exercise-field-change"), &|own| {
                rated(own, &|it| Text::signed_decimal(it.exact()))
            }),
            (msg!("rating-column-rounded"), &|own| {
                rated(own, &|it| Text::Signed(it.rounded()))
            }),
            (msg!("rating-column-initial"), &initial),
        ],
    )
}

impl Worked {
    fn counted(&self) -> &Counted {
        match self {
            Worked::Rated(change) => &change.counted,
            Worked::New(initial) => &initial.counted,
        }
    }

    fn told(&self) -> Vec<Block> {
        match self {
            Worked::Rated(change) => change.told(),
            Worked::New(initial) => initial.told(),
        }
    }

    fn fields(&self, card: &Scorecard) -> Value {
        let (change, initial) = match self {
            Worked::Rated(change) => (Some(change), None),
            Worked::New(initial) => (None, Some(initial.rating())),
        };
        json!({
            "player": card.number(),
            "name": card.player.name,
            "rating": card.player.rating,
            "games": self.counted().count(),
            "k": change.map(|own| own.k.value),
            "change": change.map(|own| points(own.exact())),
            "rounded": change.map(Change::rounded),
            "initial": initial.and_then(Result::ok),
            "no_initial": initial.and_then(Result::err).map(|why| why.key()),
        })
    }

    fn events(&self) -> Vec<Value> {
        let counted = self.counted();
        let left_out = counted.left_out.iter().map(|(round, reason)| {
            event(
                "left_out",
                reason.article(),
                json!({ "round": round, "reason": reason.key() }),
            )
        });
        let games = counted.games.iter().map(|game| {
            let data = json!({ "round": game.round, "opponent_rating": game.opponent, "score": points(game.points) });
            event("game", RATED_GAMES, data)
        });
        let mut all = Vec::from_iter(left_out.chain(games));
        match self {
            Worked::Rated(change) => {
                for own in &change.expectations {
                    let round = own.game.round;
                    let limit =
                        json!({ "round": round, "difference": own.difference, "used": own.used });
                    all.extend(
                        own.is_wide()
                            .then(|| event("wide_difference", FOUR_HUNDRED, limit)),
                    );
                    let data = json!({ "round": round, "difference": own.used, "expected": points(own.expected) });
                    all.push(event("expected", EXPECTED_SCORE, data));
                }
                let k = change.k;
                all.extend([
                    event("k", K_FACTOR, json!({ "ground": k.ground.key(), "uncapped": k.uncapped, "games": k.games, "k": k.value })),
                    event("change", RATING_CHANGE, json!({ "sum": points(change.sum()), "change": points(change.exact()) })),
                    event("rounded", ROUNDING, json!({ "rounded": change.rounded() })),
                ]);
            }
            Worked::New(initial) => {
                let (percentage, (sum, count)) = (initial.percentage(), initial.average);
                all.extend([
                    event("added_draws", ADDED_DRAWS, json!({ "average": points(rounded(100 * sum, count)), "percentage": percentage })),
                    event("difference", DIFFERENCE_TABLE, json!({ "difference": rating_difference(percentage) })),
                    match initial.rating() {
                        Ok(rating) => event("initial", INITIAL_RATING, json!({ "rating": rating })),
                        Err(why) => event("no_initial", why.article(), json!({ "reason": why.key() })),
                    },
                ]);
            }
        }
        all
    }
}
