//! `swisstrace berger`.

use clap::{CommandFactory, FromArgMatches};
use serde_json::{Value, json};

use super::table::{BERGER, BergerTable, EventRound};
use crate::document::{Block, Detail, Document, Section, joined, msg};
use crate::formats::notation::{plain_text, whole_number};
use crate::subject::{Call, Command, Computed};

/// Print the Berger table of a round robin
#[derive(clap::Parser)]
#[command(
    name = "berger",
    after_help = "Examples:
  swisstrace berger 8
  swisstrace berger 7 --cycles 2
  swisstrace berger 10 --round 6 --detail full"
)]
struct Args {
    /// The number of players
    #[arg(value_name = "N", value_parser = number)]
    players: u32,

    /// How often everyone meets; with 2, the last two rounds of the first cycle are exchanged
    #[arg(long, value_name = "1|2", value_parser = number, default_value = "1")]
    cycles: u32,

    /// Only this round
    #[arg(long, value_name = "R", value_parser = number)]
    round: Option<u32>,
}

fn number(text: &str) -> Result<u32, &'static str> {
    whole_number(&plain_text(text)).ok_or("give a whole number")
}

pub(super) fn command() -> Command {
    let definition = Args::command();
    Command { definition, run }
}

fn run(
    Call {
        matches, detail, ..
    }: Call,
) -> Result<Computed, Document> {
    let args = Args::from_arg_matches(matches).map_err(|_| msg!("web-refused-request"))?;
    let table = BergerTable::new(args.players, args.cycles)?;
    let rounds: Vec<EventRound> = match args.round {
        Some(number) => vec![table.round(number.try_into().unwrap_or(u16::MAX))?],
        None => table.rounds().collect(),
    };
    let schedule = table.schedule(rounds.iter().copied());
    let mut document = Section::new(table.title(), vec![Block::Table(schedule.clone())]);
    if table.has_exchange() && detail != Detail::Brief {
        document.paragraph(msg!("berger-terms-double"));
    }
    if detail == Detail::Full {
        document.push(table.method());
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
    let fields = json!({ "players": table.players, "cycles": args.cycles, "rounds": Value::from_iter(paired) });
    let events = rounds.into_iter().flat_map(move |round| {
        table.trace(round).into_iter().map(move |step| {
            let mut event = json!(step);
            (event["article"], event["round"]) = (json!(BERGER.number), json!(round));
            event
        })
    });
    Ok(Computed {
        document,
        fields,
        events: Box::new(events),
        sheets: vec![(msg!("berger-rules").into(), schedule)],
        cautions: Vec::new(),
    })
}
