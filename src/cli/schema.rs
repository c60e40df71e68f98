//! `swisstrace schema`.

use super::{Console, Failure, Status};
use crate::exercise::schema;
use crate::formats::shapes::pinned;

/// Print the JSON Schema of a kind of file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  swisstrace schema exercise -o exercise.schema.json")]
pub(super) struct Args {
    /// The kind of file
    kind: Kind,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// What `explain --format json` writes
    Trace,
    /// A tournament or an exercise in YAML
    #[value(alias = "tournament")]
    Exercise,
    /// An answer in YAML
    Answer,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    console.json(&match args.kind {
        Kind::Trace => pinned(schemars::schema_for!(crate::Trace)),
        Kind::Exercise => schema::exercise(),
        Kind::Answer => schema::answer(),
    })?;
    Ok(Status::Done)
}
