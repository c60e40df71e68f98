//! `swisstrace completions`.

use super::{Console, Failure, Status};

/// Print the script that lets a shell complete commands and options
#[derive(clap::Args)]
#[command(after_help = "Example:\n  swisstrace completions bash")]
pub(super) struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut super::definition(),
        "swisstrace",
        &mut script,
    );
    console.bytes(&script)?;
    Ok(Status::Done)
}
