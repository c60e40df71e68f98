//! `swisstrace show`.

use std::path::{Path, PathBuf};

use super::console::Format;
use super::input::{self, RoundArgs};
use super::store::saved_progress;
use super::{Console, Failure, Status};
use crate::course::Statement;
use crate::document::{code, msg};
use crate::exercise::{Answer, Exercise, Posed, answer_template, write_answer};
use crate::formats::yaml::Writer;
use crate::subject::Unmarkable;

/// Show an exercise: its results, cards and question, and nothing of the answer
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace show first-round
  swisstrace show club.trf --round 4
  swisstrace show exercise.yaml --template -o answer.yaml
  swisstrace show exercise.yaml --key -o key.yaml")]
pub(super) struct Args {
    /// An id from `swisstrace list`, or a file [default: your next exercise of the course]
    file: Option<PathBuf>,

    /// Write a blank answer to fill in
    #[arg(long, conflicts_with = "format")]
    template: bool,

    /// Write the model answer, with its working
    #[arg(long, conflicts_with_all = ["format", "template"])]
    key: bool,

    #[command(flatten)]
    round: RoundArgs,

    /// The form of the output
    #[arg(long, default_value = "text")]
    format: Format,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let file = named_or_next(args.file)?;
    let (exercise, posed) = load(&file, args.round, console)?;
    if args.key {
        let key = Answer::to(&exercise, &posed, |question| -> Result<_, Unmarkable> {
            question.check()?;
            Ok(question.task.key()?)
        });
        let written = key.and_then(|key| Ok(write_answer(&key) + &accepted(&posed, console)?));
        console.text(&written.map_err(|why| input::unmarkable(why, &file, &file))?)?;
    } else if args.template {
        console.text(&answer_template(&exercise, &posed, console.language()))?;
    } else {
        console.print_as(Statement::new(&exercise, &posed).section(), args.format)?;
    }
    Ok(Status::Done)
}

/// A comment on each question that has more right answers than its key.
fn accepted(posed: &[Posed], console: &Console) -> Result<String, Unmarkable> {
    let mut lines = Writer::default();
    for question in posed {
        if let Some(note) = question.task.also_accepted()? {
            let note = msg!("exercise-key-note", number = question.number, note);
            lines.comment(&console.language().plain(&note.into()));
        }
    }
    Ok(lines.finish())
}

/// The file that was named, or else the id of the student's next exercise.
pub(super) fn named_or_next(file: Option<PathBuf>) -> Result<PathBuf, Failure> {
    let first = || {
        saved_progress()
            .pending(Default::default())
            .into_iter()
            .next()
    };
    let next = || first().map(|entry| entry.id.into());
    let command = || code("swisstrace practice");
    (file.or_else(next))
        .ok_or_else(|| Failure::bad_input(msg!("course-none-left", command = command())))
}

/// The exercise in a file, about the round that is asked for, and its questions.
pub(super) fn load(
    file: &Path,
    args: RoundArgs,
    console: &Console,
) -> Result<(Exercise, Vec<Posed>), Failure> {
    let mut exercise = input::exercise(file, args.tournament, console)?;
    exercise.round = args.round.or(exercise.round);
    let posed = exercise
        .pose()
        .map_err(|fault| input::refusal(file, &[fault]))?;
    input::warn(
        file,
        posed.iter().find_map(|own| own.situation.assumption()),
        console,
    );
    Ok((exercise, posed))
}
