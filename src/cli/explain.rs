//! `swisstrace explain`.

use std::path::PathBuf;

use clap::ValueEnum;
use serde::Serialize;

use super::console::ReportFormat;
use super::input::RoundArgs;
use super::{Console, Failure, Status};
use crate::document::{Text, msg};
use crate::formats::FORMAT;
use crate::subjects::pairing::engine;
use crate::subjects::pairing::explain::unpairable_document;
use crate::subjects::pairing::explain::{Detail, EditionComparison, compare_editions, explanation};
use crate::subjects::pairing::trace::Trace;
use crate::tournament::{Position, Round};

/// Work through the pairing of a round, with the reason for every step
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace explain club.yaml
  swisstrace explain open.trf --round 4 --bracket 2 --detail full
  swisstrace explain club.yaml --compare-editions")]
pub(super) struct Args {
    /// The tournament, in YAML or TRF, or an exercise id from `swisstrace list`
    file: PathBuf,

    #[command(flatten)]
    round: RoundArgs,

    /// How much to say
    #[arg(long, value_enum, default_value = "normal")]
    detail: DetailArg,

    /// Explain only this bracket, counted from 1
    #[arg(long, value_name = "N")]
    bracket: Option<u16>,

    /// Show where the 2017 and 2026 rules part on this round, and why
    #[arg(long, conflicts_with_all = ["detail", "bracket"])]
    compare_editions: bool,

    /// The form of the output; JSON is the trace
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum DetailArg {
    /// Each bracket's result, and the boards
    Brief,
    /// Every decision, with like reasons given once
    Normal,
    /// Every reason singly, and a small bracket's candidates one by one
    Full,
}

#[derive(Serialize)]
struct ComparedRound<'a> {
    format: u32,
    round: Round,
    #[serde(flatten)]
    comparison: &'a EditionComparison,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let (_, position) = args.round.load(&args.file, console)?;
    if args.compare_editions {
        return compare(&position, args.format, console);
    }
    let trace = engine::trace(&position)
        .map_err(|stuck| Failure::unpairable(unpairable_document(&position, &stuck.dead_end)))?;
    if let Some(number) = args.bracket {
        check_bracket(&trace, number)?;
    }
    let detail = match args.detail {
        DetailArg::Brief => Detail::Brief,
        DetailArg::Normal => Detail::Normal,
        DetailArg::Full => Detail::Full,
    };
    if let Some(format) = args.format.of_document() {
        console.print_as(&explanation(&trace, detail, args.bracket), format)?;
        return Ok(Status::Done);
    }
    let narrowing = [
        ("--bracket", args.bracket.is_some()),
        ("--detail", detail != Detail::Normal),
    ];
    for (option, _) in narrowing.into_iter().filter(|given| given.1) {
        console.warn(msg!(
            "explain-whole-trace",
            option = Text::Code(option.into())
        ));
    }
    console.json(&trace)?;
    Ok(Status::Done)
}

fn check_bracket(trace: &Trace, number: u16) -> Result<(), Failure> {
    let count = trace
        .events
        .iter()
        .filter_map(|event| event.bracket)
        .max()
        .unwrap_or_default();
    if (1..=count).contains(&number) {
        return Ok(());
    }
    let option = Text::Code("--bracket".into());
    Err(Failure::bad_input(msg!(
        "explain-no-such-bracket",
        number = number,
        count = count,
        option = option
    )))
}

fn compare(
    position: &Position,
    format: ReportFormat,
    console: &mut Console,
) -> Result<Status, Failure> {
    let comparison = compare_editions(position)
        .map_err(|dead_end| Failure::unpairable(unpairable_document(position, &dead_end)))?;
    match format.of_document() {
        Some(format) => console.print_as(&comparison.document, format),
        None => console.json(&ComparedRound {
            format: FORMAT,
            round: position.round,
            comparison: &comparison,
        }),
    }?;
    Ok(Status::Done)
}
