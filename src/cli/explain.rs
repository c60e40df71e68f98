//! `swisstrace explain`.

use std::path::PathBuf;

use serde::Serialize;

use super::console::{DetailArg, ReportFormat};
use super::input::RoundArgs;
use super::{Console, Failure, Status};
use crate::document::{Detail, code, msg};
use crate::formats::FORMAT;
use crate::subjects::pairing::explain::{
    Audience, EditionComparison, compare_editions, explanation,
};
use crate::subjects::pairing::played::{Played, after_notice};
use crate::subjects::pairing::solution::Solution;
use crate::tournament::Round;

/// Work through the pairing of a round, with the reason for every step
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace explain club.yaml
  swisstrace explain open.trf --round 4 --bracket 2 --detail full
  swisstrace explain club.yaml --compare-editions")]
pub(super) struct Args {
    /// The tournament, in YAML, TRF, CSV, XLSX or PGN, or an exercise id from `swisstrace list`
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

#[derive(Serialize)]
struct ComparedRound<'a> {
    format: u32,
    round: Round,
    #[serde(flatten)]
    comparison: &'a EditionComparison,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let (loaded, position) = args.round.load(&args.file, console)?;
    if args.compare_editions {
        let round = position.round;
        let comparison = &console.waiting(|| compare_editions(&position))?;
        match args.format.of_document() {
            Some(format) => {
                let solution = Solution::new(position).ok();
                let played = solution
                    .as_ref()
                    .and_then(|own| Played::otherwise(&loaded.tournament, own));
                let told = after_notice(played.as_ref(), &[], comparison.document.clone());
                console.print_as(told, format)?;
            }
            None => console.json(&ComparedRound {
                format: FORMAT,
                round,
                comparison,
            })?,
        }
        return Ok(Status::Done);
    }
    let (solution, detail, bracket) = (Solution::new(position)?, args.detail.into(), args.bracket);
    if let Some(number) = bracket.filter(|&number| solution.bracket(number).is_none()) {
        let (count, option) = (solution.brackets.len(), code("--bracket"));
        return Err(Failure::bad_input(msg!(
            "explain-no-such-bracket",
            number,
            count,
            option
        )));
    }
    let played = Played::otherwise(&loaded.tournament, &solution);
    if let Some(format) = args.format.of_document() {
        let audience = Audience {
            detail,
            bracket,
            told: None,
        };
        let told = console.waiting(|| explanation(&solution, audience));
        console.print_as(after_notice(played.as_ref(), &[], told), format)?;
        return Ok(Status::Done);
    }
    if let Some(played) = played {
        console.warn(played.warning());
    }
    let narrowing = [
        ("--bracket", bracket.is_some()),
        ("--detail", detail != Detail::Normal),
    ];
    for (option, _) in narrowing.into_iter().filter(|given| given.1) {
        console.warn(msg!("explain-whole-trace", option = code(option)));
    }
    let trace = console.waiting(|| solution.trace());
    console.json(&trace)?;
    Ok(Status::Done)
}
