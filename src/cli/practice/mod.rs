//! `swisstrace practice`.

mod command;
mod dialogue;
mod keyboard;
mod mock;
mod review;
mod session;

mod turn;

use super::store::Store;
use super::{Console, Failure, Status};
use crate::course::{self, BuiltIn};
use crate::document::{Block, Text, msg, paragraph};
use crate::subjects::SubjectId;
use crate::tournament::Edition;
use session::Session;

/// Work through the course: type the pairs, get the verdict, ask for hints
#[derive(clap::Args)]
#[command(
    after_help = "Progress is saved after every step, in your data folder. \
To keep it elsewhere, set SWISSTRACE_DATA to a folder.

Examples:
  swisstrace practice
  swisstrace practice --mock
  swisstrace practice --rules 2017 --lang fa"
)]
pub(super) struct Args {
    /// Begin at this exercise of `swisstrace list` [default: where you left off]
    id: Option<String>,

    /// The edition to follow after the opening lessons; it is remembered [default: 2026]
    #[arg(long, value_name = "2017|2026", value_parser = super::input::edition)]
    rules: Option<Edition>,

    /// The subject [default: that of the exercise, else pairing]
    #[arg(long, value_name = "NAME", value_parser = super::input::subject)]
    subject: Option<SubjectId>,

    /// Only show how well you know each rule
    #[arg(long, conflicts_with = "id")]
    progress: bool,

    #[command(flatten)]
    exam: mock::Args,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    if !args.progress && console.take_output().is_some() {
        return Err(Failure::bad_input(msg!("practice-no-output")));
    }
    let find = |id| BuiltIn::find(id).ok_or_else(|| Failure::bad_input(unknown(id)));
    let first = args.id.as_deref().map(find).transpose()?;
    let subject = args
        .subject
        .or(first.as_ref().map(|first| first.subject))
        .unwrap_or_default();
    let mut store = Store::open(console)?;
    if args.progress {
        let edition = args.rules.unwrap_or(store.progress().edition);
        console.print(course::mastery(subject, edition, store.progress()))?;
        return Ok(Status::Done);
    }
    if args.exam.mock {
        let edition = args.rules.unwrap_or(store.progress().edition);
        mock::run(&args.exam, (subject, edition), store, console)?;
        return Ok(Status::Done);
    }
    if let Some(edition) = args.rules {
        store.update(console, |progress| progress.edition = edition);
    }
    Session::new(console, store, subject).run(first)?;
    Ok(Status::Done)
}

fn unknown(id: &str) -> Vec<Block> {
    let unknown = msg!("practice-unknown-id", id = Text::Plain(id.to_owned()));
    vec![paragraph([unknown, BuiltIn::suggestion(id)])]
}
