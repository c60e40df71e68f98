//! `swisstrace roundchess`.

use clap::value_parser;

use super::console::Format;
use super::console::ReportFormat;
use super::{Console, Failure, Status};
use crate::document::{Message, msg};
use crate::formats::notation::plain_text;
use crate::roundchess::{Evening, Roster, TimeLimits};

/// Schedules, printed sheets and standings for round chess, in which nobody sits out
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace roundchess 7
  swisstrace roundchess Anna Bo Cem Dara Eli --format html -o evening.html
  swisstrace roundchess 5 --steps=+1,+2,-1,-2
  swisstrace roundchess 5 --results 1-0,1/2,0-1,1-0,1-0
  swisstrace roundchess 9 --rings")]
pub(super) struct Args {
    /// The number of players, from 3 to 26, or their names
    #[arg(required = true, allow_negative_numbers = true)]
    players: Vec<String>,

    /// Build and judge your own walk; the exit code is 1 if it cannot be played
    #[arg(long, allow_hyphen_values = true, value_name = "+1,+2,...")]
    steps: Option<String>,

    /// Ring rounds in place of a walk: all play all, each against both neighbours at once
    #[arg(long, alias = "ring", conflicts_with = "steps")]
    rings: bool,

    /// Give standings from these results, in board order: 1-0, 0-1, 1/2, or ? if unfinished
    #[arg(long, num_args = 1.., value_name = "RESULT")]
    results: Vec<String>,

    /// Each side's time on the clock, for the printed rules
    #[arg(long, value_name = "MINUTES", default_value_t = 20)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    clock: u16,

    /// The longest time for one move, for the printed rules
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    move_limit: u16,

    /// The form of the output; html adds the rules, route cards and score sheets to print
    #[arg(long, value_enum, default_value_t)]
    format: ReportFormat,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let evening = evening(&args).map_err(Failure::bad_input)?;
    let limits = TimeLimits {
        minutes_per_side: args.clock,
        seconds_per_move: args.move_limit,
    };
    match args.format.of_document() {
        None => console.json(&evening.json())?,
        Some(format @ (Format::Html | Format::Docx)) => {
            console.print_as(evening.printout(limits), format)?
        }
        Some(format) => console.print_as(evening.report(), format)?,
    }
    if evening.is_playable() {
        return Ok(Status::Done);
    }
    console.warn(msg!("roundchess-unplayable-warning"));
    Ok(Status::FoundMistake)
}

fn evening(args: &Args) -> Result<Evening, Message> {
    let roster = Roster::read(&args.players)?;
    let mut evening = match &args.steps {
        Some(steps) => Evening::of_steps(roster, &plain_text(steps))?,
        None if args.rings => Evening::of_rings(roster)?,
        None => Evening::constructed(roster),
    };
    if !args.results.is_empty() {
        evening.record(&plain_text(&args.results.join(" ")))?;
    }
    Ok(evening)
}
