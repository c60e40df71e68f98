//! `swisstrace show`.

use std::path::{Path, PathBuf};

use super::input::{self, RoundArgs};
use super::practice::saved_progress;
use super::{Console, Failure, Status};
use crate::course;
use crate::document::{Text, msg};
use crate::exercise::{Exercise, answer_template, read_exercise};
use crate::formats::fault;
use crate::render::Format;

/// Show an exercise: its results, cards and question, and nothing of the answer
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace show first-round
  swisstrace show club.trf --round 4
  swisstrace show exercise.yaml --template -o answer.yaml")]
pub(super) struct Args {
    /// An id from `swisstrace list`, or a file [default: your next exercise of the course]
    file: Option<PathBuf>,

    /// Write a blank answer to fill in
    #[arg(long, conflicts_with = "format")]
    template: bool,

    #[command(flatten)]
    round: RoundArgs,

    /// The form of the output
    #[arg(long, default_value = "text")]
    format: Format,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let file = named_or_next(args.file)?;
    let exercise = load(&file, args.round, console)?;
    let question = course::question(&exercise).map_err(|fault| input::refusal(&file, &[fault]))?;
    match args.template {
        true => console.text(&answer_template(&exercise, console.language()))?,
        false => console.print_as(&question, args.format)?,
    }
    Ok(Status::Done)
}

/// The file that was named, or else the id of the student's next exercise.
pub(super) fn named_or_next(file: Option<PathBuf>) -> Result<PathBuf, Failure> {
    let next = || Some(saved_progress().pending().first()?.id.clone().into());
    let command = || Text::Code("swisstrace practice".into());
    (file.or_else(next))
        .ok_or_else(|| Failure::bad_input(msg!("course-none-left", command = command())))
}

/// The exercise in a file, about the round that is asked for.
pub(super) fn load(file: &Path, args: RoundArgs, console: &Console) -> Result<Exercise, Failure> {
    let read = input::tournament_bytes(file)
        .and_then(|bytes| read_exercise(&bytes, args.tournament.options()));
    let mut exercise = input::accept(file, read, console)?;
    exercise.round = args.round.or(exercise.round);
    let next = exercise.tournament.next_round();
    let looks_back = exercise
        .asked()
        .iter()
        .all(|question| exercise.round_of(question) < next);
    if looks_back && let Some(total) = exercise.tournament.infer_total_rounds() {
        let warning = fault!("input-total-inferred", total = total);
        console.warn(warning.document(&file.display().to_string()));
    }
    Ok(exercise)
}
