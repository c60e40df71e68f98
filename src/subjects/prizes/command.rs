//! `swisstrace prizes`.

use serde_json::{Value, json};

use super::explain::plain_sum;
use super::question::{limit, list};
use super::solve::{Group, LIMIT as LIMIT_RULE, MINIMUM as MINIMUM_RULE, PrizeList, System};
use crate::document::{Block, Detail, Message, Section, Text, msg, paragraph};
use crate::formats::{Fault, fault, notation};
use crate::subject::{Call, Command, Computed, FileUse, Parameter, Placing, Reading, Takes, event};

const SYSTEM: Parameter = Parameter::new(
    "system",
    Takes::OneOf("place|equal|hort"),
    "How tied players share, as the event announced",
);
const PRIZES: Parameter = Parameter::new(
    "prizes",
    Takes::Value("LIST"),
    "The prizes, from the first: 600,400,250",
);
const SCORES: Parameter = Parameter::new(
    "scores",
    Takes::Value("LIST"),
    "In place of a file: the points, from the first place down",
);
const LIMIT: Parameter = Parameter::new(
    "limit",
    Takes::Value("L"),
    "Only the first L places take part",
);
const MINIMUM: Parameter = Parameter::new(
    "minimum",
    Takes::Value("M"),
    "Drop the last of a tied group while that player would get less",
);
const TIEBREAKS: Parameter = Parameter::new(
    "tiebreaks",
    Takes::Value("LIST"),
    "The order of a file's standings [default: as for `standings`]",
);

pub const COMMAND: Command = Command {
    name: "prizes",
    about: "Share out prize money by place, equally, or by the Hort system",
    examples: "Examples:
  swisstrace prizes --system hort --prizes 600,400,250 --scores 6,6,6,6,5
  swisstrace prizes open.trf --system equal --prizes 600,400,250 --minimum 50",
    file: Some(FileUse {
        help: "An event, whose standings are taken",
        is_required: false,
    }),
    parameters: &[SYSTEM, PRIZES, SCORES, LIMIT, MINIMUM, TIEBREAKS],
    run,
};

/// As exact as JSON's numbers are.
fn sum(cents: i64) -> Value {
    plain_sum(cents).parse().unwrap_or_default()
}

fn run(call: Call) -> Result<Computed, Fault> {
    let (system, prizes) = (
        call.required(&SYSTEM, System::named)?,
        call.required(&PRIZES, |text| list(text, notation::cents))?,
    );
    call.keep_apart(&SCORES, &[&TIEBREAKS])?;
    let (scores, players, mut cautions) = match (
        call.value(&SCORES, |text| list(text, notation::score))?,
        call.results,
    ) {
        (Some(scores), None) => (scores, Vec::new(), Vec::new()),
        (None, Some(_)) => {
            let placings = (call.standings)(call.tournament()?, call.text(&TIEBREAKS).as_deref())?;
            (
                placings.players.iter().map(|own| own.points).collect(),
                placings.players,
                placings.terms,
            )
        }
        _ => return Err(fault!("prize-scores-or-file")),
    };
    let (limit, minimum) = (
        call.value(&LIMIT, limit)?,
        call.value(&MINIMUM, notation::cents)?,
    );
    let list = PrizeList {
        system,
        prizes,
        scores,
        limit,
        minimum,
    }
    .checked()?;
    let groups = list.groups(Reading::RIGHT);
    let amounts = list.amounts(&groups, Reading::RIGHT);
    cautions.extend(
        list.cautions(&players, &amounts)
            .into_iter()
            .map(Text::from),
    );
    let table = list.table(&players, &amounts);
    let mut document = Section::new(
        call.titled(msg!("prize-heading")),
        vec![paragraph(list.terms())],
    );
    document
        .blocks
        .extend((!cautions.is_empty()).then(|| paragraph(cautions.clone())));
    if call.detail != Detail::Brief {
        document.blocks.extend(list.shares_told(&groups));
    }
    match call.detail {
        Detail::Full => document.blocks.extend(list.amounts_told(&groups)),
        Detail::Normal => document.paragraph(msg!("prize-rule", system = Text::Key(system.key()))),
        Detail::Brief => {}
    }
    document.push(Block::Table(table.clone()));
    let numbers =
        (!players.is_empty()).then(|| Vec::from_iter(players.iter().map(|own| own.player)));
    let events = Vec::from_iter(groups.iter().flat_map(|group| list.events(group, &amounts)));
    Ok(Computed {
        document,
        fields: json!({ "system": system.key(), "amounts": Value::from_iter(amounts.into_iter().map(sum)), "players": numbers }),
        events: Box::new(events.into_iter()),
        sheets: vec![(msg!("prize-heading").into(), table)],
        cautions,
    })
}

impl PrizeList {
    fn cautions(&self, players: &[Placing], amounts: &[i64]) -> Vec<Message> {
        let is_unbroken = |&at: &usize| {
            players[at - 1].rank == players[at].rank && amounts[at - 1] != amounts[at]
        };
        let unbroken = (1..players.len()).find(is_unbroken);
        let (offered, paid): (i64, i64) = (self.prizes.iter().sum(), amounts.iter().sum());
        let all = [
            (!self.prizes.is_sorted_by(|a, b| a >= b)).then(|| msg!("prize-rising")),
            unbroken.map(|at| {
                msg!(
                    "prize-unbroken",
                    players = vec![players[at - 1].player, players[at].player]
                )
            }),
            (players.is_empty()
                && amounts.last().is_some_and(|&own| own > 0)
                && self.system != System::Place)
                .then(|| msg!("prize-all-listed")),
            (offered != paid).then(|| {
                let [offered, paid] = [offered, paid].map(Text::decimal);
                match self.prizes.len() > self.scores.len().min(self.limit.unwrap_or(usize::MAX)) {
                    true => msg!("prize-left-over", offered, paid),
                    false => msg!("prize-rounding", offered, paid),
                }
            }),
        ];
        all.into_iter().flatten().collect()
    }

    fn events(&self, group: &Group, amounts: &[i64]) -> Vec<Value> {
        let (first, rule) = (group.places.start + 1, self.system.article());
        let cut = group.is_cut_by_limit.then(|| {
            event(
                "limit",
                LIMIT_RULE,
                json!({ "last_place": group.places.end }),
            )
        });
        let dropped = group.dropped.iter().map(|&(count, amount)| {
            event(
                "dropped",
                MINIMUM_RULE,
                json!({ "place": first + count - 1, "would_get": sum(amount) }),
            )
        });
        let data = json!({ "first_place": first, "players": group.sharing, "pool": sum(group.pool), "share": sum(group.share()) });
        let paid = group.places.clone().take(group.sharing).map(|place| {
            event("paid", rule, json!({ "place": place + 1, "own": sum(self.own_prize(place)), "amount": sum(amounts[place]) }))
        });
        cut.into_iter()
            .chain(dropped)
            .chain(self.is_shared(group).then(|| event("share", rule, data)))
            .chain(paid)
            .collect()
    }
}
