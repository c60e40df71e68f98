//! `swisstrace check`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::json;

use super::console::ReportFormat;
use super::folders::{expand, has_ending};
use super::input::{self, TournamentArgs};
use super::{Console, Failure, Status};
use crate::document::{Block, msg};
use crate::formats::{
    Fault, Options, Purpose, fault, faults_document, load_results, records_games,
};
use crate::subject;
use crate::subjects::SubjectId;
use crate::subjects::pairing::grade::{Audited, audit, audits_document, audits_json};
use crate::tournament::Round;

/// Check every recorded round of played tournaments, and explain each difference
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace check open.trf
  swisstrace check open.trf --round 5 --rules 2017
  swisstrace check season/ --format json")]
pub(super) struct Args {
    /// Tournaments in YAML, TRF, CSV, XLSX or PGN, folders of them, or exercise ids from `swisstrace list`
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
    let (checked, warnings): (Vec<_>, Vec<_>) = match files.len() {
        1 => console.waiting(|| checked.unzip()),
        _ => checked.inspect(|_| progress.inc(1)).unzip(),
    };
    let (mut audits, mut robins) = (Vec::new(), Vec::new());
    for own in checked {
        match own {
            Checked::Swiss(audited) => audits.push(audited),
            Checked::RoundRobin(file, audited) => robins.push((file, audited)),
        }
    }
    let are_robins_right = robins.iter().all(|own| own.1.is_correct);
    drop(progress);
    for (file, warnings) in files.iter().zip(warnings) {
        input::warn(file, warnings, console);
    }

    let unread = |audited: &Audited| {
        Some(faults_document(&audited.file, audited.outcome.as_ref().err()?).blocks)
    };
    let errors: Vec<Block> = audits.iter().filter_map(unread).flatten().collect();
    if files.len() > 1 || errors.is_empty() {
        let language = console.language();
        if let Some(format) = args.format.of_document() {
            let mut document = audits_document(&audits);
            document
                .blocks
                .extend(robins.iter().map(|(file, own)| own.section(file)));
            console.print_as(document, format)?;
        } else {
            let mut report = json!(audits_json(&audits, &|fault| language.plain(&fault.line())));
            report["correct"] = json!(report["correct"] == true && are_robins_right);
            let listed = robins.iter().map(|(file, own)| {
                json!({ "file": file, "rules": null, "system": "round-robin", "correct": own.is_correct, "rounds": own.rounds })
            });
            report["files"]
                .as_array_mut()
                .into_iter()
                .for_each(|all| all.extend(listed.clone()));
            console.json(&report)?;
        }
    }
    if !errors.is_empty() {
        console.save()?;
        return Err(Failure::bad_input(errors));
    }
    let is_right = |audited: &Audited| audited.outcome.as_ref().is_ok_and(|a| a.is_correct());
    Ok(Status::of(audits.iter().all(is_right) && are_robins_right))
}

fn is_tournament(file: &Path) -> bool {
    let stem = Path::new(file.file_stem().unwrap_or_default());
    let records_games = || input::file_bytes(file).is_ok_and(|bytes| records_games(&bytes));
    has_ending(file, &["trf", "trfx", "trf16", "txt", "yaml", "yml", "pgn"])
        && !has_ending(stem, &["answer"])
        || has_ending(file, &["csv", "tsv", "xlsx"]) && records_games()
}

enum Checked {
    Swiss(Audited),
    RoundRobin(String, subject::Audited),
}

/// The audit of one file, and the warnings about it.
fn check(file: &Path, args: &Args) -> (Checked, Vec<Fault>) {
    let mut warnings = Vec::new();
    let outcome = args.tournament.read(file, Purpose::Audit).and_then(|read| {
        warnings = read.warnings;
        audit(&read.value, args.round, &|| true).map_err(|fault| vec![fault])
    });
    let name = file.display().to_string();
    let as_round_robin = || {
        let bytes = input::tournament_bytes(file).ok()?;
        let read = load_results(&bytes, Options::default(), |_, _, _| ()).ok()?;
        Some((
            SubjectId::audit_of_round_robin(&read, args.round)?,
            read.warnings,
        ))
    };
    let outcome = match outcome.is_err().then(as_round_robin).flatten() {
        Some((Ok(audited), warnings)) => return (Checked::RoundRobin(name, audited), warnings),
        Some((Err(fault), _)) => Err(vec![fault]),
        None => outcome,
    };
    (
        Checked::Swiss(Audited {
            file: name,
            outcome,
        }),
        warnings,
    )
}
