//! `swisstrace check`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::console::ReportFormat;
use super::folders::{expand, has_ending};
use super::input::{self, TournamentArgs};
use super::{Console, Failure, Status};
use crate::document::{Block, msg};
use crate::formats::{Fault, Purpose, fault, faults_document};
use crate::subjects::pairing::grade::{Audited, audit, audits_document, audits_json};
use crate::tournament::Round;

/// Check every recorded round of played tournaments, and explain each difference
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace check open.trf
  swisstrace check open.trf --round 5 --rules 2017
  swisstrace check season/ --format json")]
pub(super) struct Args {
    /// Tournaments in YAML or TRF, folders of them, or exercise ids from `swisstrace list`
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Check only this round, and set out all its findings
    #[arg(long, value_name = "N", value_parser = input::round)]
    round: Option<Round>,

    #[command(flatten)]
    tournament: TournamentArgs,

    /// The form of the output
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let files = expand(&args.files, &is_tournament);
    if let Some(folder) = args.files.first().filter(|_| files.is_empty()) {
        return Err(input::refusal(folder, &[fault!("check-no-files")]));
    }
    files.iter().for_each(|file| console.protect(file));
    let progress = console.progress(msg!("check-progress"), files.len() as u64);
    let checked = files.par_iter().map(|file| check(file, &args));
    let (audits, warnings): (Vec<_>, Vec<_>) = checked.inspect(|_| progress.inc(1)).unzip();
    drop(progress);
    for (file, warnings) in files.iter().zip(warnings) {
        input::warn(file, warnings, console);
    }

    let unread = |audited: &Audited| {
        Some(faults_document(&audited.file, audited.outcome.as_ref().err()?).blocks)
    };
    let errors: Vec<Block> = audits.iter().filter_map(unread).flatten().collect();
    if audits.len() > 1 || errors.is_empty() {
        let language = console.language();
        match args.format.of_document() {
            Some(format) => console.print_as(audits_document(&audits), format)?,
            None => console.json(&audits_json(&audits, &|fault| {
                language.plain(&fault.line())
            }))?,
        }
    }
    if !errors.is_empty() {
        console.save()?;
        return Err(Failure::bad_input(errors));
    }
    let is_right = |audited: &Audited| audited.outcome.as_ref().is_ok_and(|a| a.is_correct());
    Ok(Status::of(audits.iter().all(is_right)))
}

fn is_tournament(file: &Path) -> bool {
    let stem = Path::new(file.file_stem().unwrap_or_default());
    has_ending(file, &["trf", "trfx", "trf16", "txt", "yaml", "yml"])
        && !has_ending(stem, &["answer"])
}

/// The audit of one file, and the warnings about it.
fn check(file: &Path, args: &Args) -> (Audited, Vec<Fault>) {
    let mut warnings = Vec::new();
    let outcome = args.tournament.read(file, Purpose::Audit).and_then(|read| {
        warnings = read.warnings;
        audit(&read.value, args.round, &|| true).map_err(|fault| vec![fault])
    });
    let file = file.display().to_string();
    (Audited { file, outcome }, warnings)
}
