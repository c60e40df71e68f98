//! `swisstrace practice`.

mod command;
mod dialogue;
mod guided;
mod keyboard;
mod mock;
mod review;
mod session;

mod turn;

use std::path::Path;

use super::input::{RoundArgs, TournamentArgs};
use super::store::Store;
use super::{Console, Failure, Status, show};
use crate::course::{self, BuiltIn};
use crate::document::{Block, Text, msg, paragraph};
use crate::subjects::SubjectId;
use crate::tournament::{Edition, Round};
use session::Session;
use turn::Manner;

/// Work through the course: type the pairs, get the verdict, ask for hints
#[derive(clap::Args)]
#[command(
    after_help = "Progress is saved after every step, in your data folder. \
To keep it elsewhere, set SWISSTRACE_DATA to a folder.

Examples:
  swisstrace practice
  swisstrace practice --guided limbo-2026
  swisstrace practice --guided club.trf --round 4
  swisstrace practice --mock
  swisstrace practice --rules 2017 --lang fa"
)]
pub(super) struct Args {
    /// Begin at this exercise of `swisstrace list`; with --guided, any file will do [default: where
    /// you left off]
    id: Option<String>,

    /// The edition to follow; it is remembered, unless it is for a file [default: 2026]
    #[arg(long, value_name = "2017|2026", value_parser = super::input::edition)]
    rules: Option<Edition>,

    /// The subject [default: that of the exercise, else pairing]
    #[arg(long, value_name = "NAME", value_parser = super::input::subject)]
    subject: Option<SubjectId>,

    /// Take each exercise step by step [default: in a terminal, the first of each lesson]
    #[arg(long, conflicts_with = "progress")]
    guided: bool,

    /// Ask the steps that you have mastered too
    #[arg(long, conflicts_with = "progress")]
    every_step: bool,

    /// The round of a file [default: the next]
    #[arg(long, value_name = "N", value_parser = super::input::round, requires_all = ["guided", "id"])]
    round: Option<Round>,

    /// The number of rounds of a file's tournament [default: as the file says]
    #[arg(long, value_name = "N", value_parser = super::input::round, requires_all = ["guided", "id"])]
    total_rounds: Option<Round>,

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
    let manner = Manner {
        is_guided: args.guided,
        every_step: args.every_step,
    };
    let is_file = |id: &&str| {
        let is_altered = args.round.or(args.total_rounds).is_some();
        args.guided && (is_altered || Path::new(id).is_file() || BuiltIn::find(id).is_none())
    };
    if let Some(file) = args.id.as_deref().filter(is_file) {
        let (rules, total_rounds, round) = (args.rules, args.total_rounds, args.round);
        let tournament = TournamentArgs {
            rules,
            total_rounds,
        };
        let (exercise, _) = show::load(Path::new(file), RoundArgs { round, tournament }, console)?;
        let store = Store::open(console)?;
        Session::new(console, store, exercise.subject, manner).run_file(exercise)?;
        return Ok(Status::Done);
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
        mock::run(&args.exam, (args.subject, edition), store, console)?;
        return Ok(Status::Done);
    }
    if let Some(edition) = args.rules {
        store.update(console, |progress| progress.edition = edition);
    }
    Session::new(console, store, subject, manner).run(first)?;
    Ok(Status::Done)
}

fn unknown(id: &str) -> Vec<Block> {
    let unknown = msg!("practice-unknown-id", id = Text::Plain(id.to_owned()));
    vec![paragraph([unknown, BuiltIn::suggestion(id)])]
}
