//! `swisstrace progress`.

use std::path::PathBuf;

use super::store::Store;
use super::{Console, Failure, Status, input};
use crate::course::{self, Progress};
use crate::document::msg;
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// Show how well you know each rule, or take your progress to another device
#[derive(clap::Args)]
#[command(
    after_help = "The course page of the site exports and imports the same file.

Examples:
  swisstrace progress
  swisstrace progress --export -o my-progress.json
  swisstrace progress --import my-progress.json"
)]
pub(super) struct Args {
    /// Write all of your progress, as JSON
    #[arg(long, conflicts_with_all = ["import", "rules", "subject"])]
    export: bool,

    /// Add the progress in an exported file to yours; nothing is lost
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,

    /// The edition whose articles are shown [default: the one you practise]
    #[arg(long, value_name = "2017|2026", value_parser = input::edition)]
    rules: Option<Edition>,

    /// The subject
    #[arg(long, value_name = "NAME", value_parser = input::subject, default_value = "pairing")]
    subject: SubjectId,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let mut store = Store::open(console)?;
    if let Some(file) = &args.import {
        console.protect(file);
        let read = |bytes: Vec<u8>| Progress::from_json(&bytes).map_err(|why| vec![why.fault()]);
        let other = (input::file_bytes(file).and_then(read))
            .map_err(|faults| input::refusal(file, &faults))?;
        let outcome = store.update(console, |progress| progress.import(other));
        if !store.is_saving() {
            return Err(Failure::bad_input(msg!("course-import-unsaved")));
        }
        console.note(outcome);
    }
    let progress = store.progress();
    match (args.export, store.is_saving()) {
        // An empty export would pass for a copy of the file that could not be read.
        (true, false) => return Err(Failure::bad_input(msg!("course-export-unread"))),
        (true, true) => console.text(&progress.to_json())?,
        (false, _) => {
            let edition = args.rules.unwrap_or(progress.edition);
            console.print(course::mastery(args.subject, edition, progress))?;
        }
    }
    Ok(Status::Done)
}
