//! `swisstrace berger`.

use serde_json::{Value, json};

use super::meeting::TwoPlayers;
use super::table::{BERGER, BergerTable, EventRound};
use super::varma::{NAMES, VARMA, groups_of};
use crate::document::{Block, Detail, Section, Table, Text, joined, msg, paragraph};
use crate::formats::Fault;
use crate::formats::notation::{two_players, whole_number};
use crate::subject::{Calculation, Call, Command, Computed, Parameter, Reading, Takes, event};

const PLAYERS: Parameter = Parameter::new("players", Takes::Operand("N"), "The number of players");
const CYCLES: Parameter = Parameter::new(
    "cycles",
    Takes::Value("1|2"),
    "How often everyone meets; with 2, the last two rounds of the first cycle are exchanged [default: 1]",
);
const ROUND: Parameter = Parameter::new("round", Takes::Value("R"), "Only this round");
const PAIR: Parameter = Parameter::new(
    "pair",
    Takes::Value("A,B"),
    "Only when these two meet, and who has White",
);
const GROUPS: Parameter = Parameter::new(
    "varma",
    Takes::Nothing,
    "Varma's groups, which keep compatriots apart in the last three rounds",
);

pub const COMMAND: Command = Command {
    name: "berger",
    about: "Print the Berger table of a round robin",
    examples: "Examples:
  swisstrace berger 8
  swisstrace berger 7 --cycles 2
  swisstrace berger 10 --round 6 --detail full
  swisstrace berger 10 --pair 4,9
  swisstrace berger 12 --varma",
    file: None,
    parameters: &[PLAYERS, CYCLES, ROUND, PAIR, GROUPS],
    run,
};

fn run(call: Call) -> Result<Computed, Fault> {
    let cycles = call.value(&CYCLES, whole_number)?.unwrap_or(1);
    let table =
        BergerTable::new(call.required(&PLAYERS, whole_number)?, cycles).map_err(Fault::new)?;
    call.keep_apart(&GROUPS, &[&ROUND, &PAIR])?;
    call.keep_apart(&PAIR, &[&ROUND])?;
    let mut computed = match call.value(&PAIR, two_players)? {
        Some(pair) => meeting(table, &TwoPlayers::new(table, &pair)?),
        None if call.has(&GROUPS) => varma(table)?,
        None => schedule(table, call.value(&ROUND, whole_number)?, call.detail)?,
    };
    (computed.fields["players"], computed.fields["cycles"]) = (json!(table.players), json!(cycles));
    Ok(computed)
}

fn computed(
    document: Section,
    fields: Value,
    events: impl Iterator<Item = Value> + 'static,
    sheet: Table,
) -> Computed {
    let sheets = vec![(msg!("calculation-rules-round-robin").into(), sheet)];
    Computed {
        document,
        fields,
        events: Box::new(events),
        sheets,
        cautions: Vec::new(),
    }
}

fn schedule(table: BergerTable, only: Option<u32>, detail: Detail) -> Result<Computed, Fault> {
    let rounds: Vec<EventRound> = match only {
        Some(number) => vec![
            table
                .round(number.try_into().unwrap_or(u16::MAX))
                .map_err(Fault::new)?,
        ],
        None => table.rounds().collect(),
    };
    let schedule = table.schedule(rounds.iter().copied());
    let mut document = Section::new(table.title(), vec![Block::Table(schedule.clone())]);
    if table.has_exchange() && detail != Detail::Brief {
        document.paragraph(msg!("berger-terms-double"));
    }
    if detail == Detail::Full {
        document.push(table.method());
        document
            .blocks
            .extend(table.whole_table_method().filter(|_| only.is_none()));
        for &round in &rounds {
            document.section(
                msg!("common-round-n", round = round.0),
                joined(table.working(round)),
            );
        }
    }
    let paired = rounds.iter().map(|&round| {
        let pairing = table.pairing(round);
        json!({ "round": round, "boards": pairing.boards, "free": pairing.bye })
    });
    let fields = json!({ "players": null, "cycles": null, "rounds": Value::from_iter(paired) });
    let events = rounds.into_iter().flat_map(move |round| {
        table
            .trace(table.source(round))
            .into_iter()
            .map(move |step| {
                let mut event = json!(step);
                (event["article"], event["round"]) = (json!(BERGER.number), json!(round));
                event
            })
    });
    Ok(computed(document, fields, events, schedule))
}

fn meeting(table: BergerTable, two: &TwoPlayers) -> Computed {
    let games = two.games(Reading::RIGHT);
    let rows = games
        .iter()
        .map(|&(round, board)| vec![round.0.into(), board.into()]);
    let sheet = Table::new([msg!("common-round"), msg!("pair-pair")], rows);
    let told = two.steps().into_iter().flat_map(|step| step.told);
    let document = Section::new(
        table.title(),
        [Block::Table(sheet.clone())]
            .into_iter()
            .chain(told)
            .collect(),
    );
    let rounds = games
        .iter()
        .map(|(round, board)| json!({ "round": round, "boards": [board], "free": null }));
    let fields = json!({ "rounds": Value::from_iter(rounds) });
    let events = games.into_iter().map(|(round, own)| {
        event(
            "meeting",
            BERGER,
            json!({ "round": round, "white": own.white, "black": own.black }),
        )
    });
    computed(document, fields, events, sheet)
}

fn varma(table: BergerTable) -> Result<Computed, Fault> {
    let (groups, (lead, sheet)) = (
        NAMES.into_iter().zip(table.varma_groups()?),
        groups_of(table),
    );
    let rule = paragraph([Text::from(VARMA.summary())]);
    let document = Section::new(
        VARMA.with_name(),
        vec![paragraph([lead]), Block::Table(sheet.clone()), rule],
    );
    let fields = json!({ "groups": Value::from_iter(groups.clone().map(|(name, numbers)| (name, json!(numbers)))) });
    let events = groups.map(|(group, numbers)| {
        event(
            "group",
            VARMA,
            json!({ "group": group, "numbers": numbers }),
        )
    });
    Ok(computed(document, fields, events, sheet))
}
