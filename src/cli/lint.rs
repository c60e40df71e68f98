//! `swisstrace lint`.

use std::path::PathBuf;

use serde::Serialize;

use super::console::ReportFormat;
use super::input::{self, TournamentArgs};
use super::{Console, Failure, Status, files};
use crate::document::Message;
use crate::exercise::{lint, lint_document};
use crate::formats::Versioned;
use crate::tournament::Round;

/// Check an exercise that you wrote: its history, its questions, what it teaches and its marks
#[derive(clap::Args)]
#[command(after_help = "Example:
  swisstrace lint exercise.yaml")]
pub(super) struct Args {
    /// The exercise: a file, or an id from `swisstrace list`
    file: PathBuf,

    #[command(flatten)]
    tournament: TournamentArgs,

    /// The form of the output
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
}

#[derive(Serialize)]
struct LintJson {
    rules: Option<u16>,
    correct: bool,
    findings: Vec<ProblemJson>,
    remarks: Vec<String>,
}

#[derive(Serialize)]
struct ProblemJson {
    kind: &'static str,
    round: Option<Round>,
    article: Option<&'static str>,
    message: String,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let exercise = input::exercise(&args.file, args.tournament, console)?;
    let (lint, rules) = (console.waiting(|| lint(&exercise)), exercise.year());
    let correct = lint.problems.is_empty();
    if let Some(format) = args.format.of_document() {
        console.print_as(
            lint_document(&lint, files::name(&args.file), &exercise),
            format,
        )?;
    } else {
        let language = console.language();
        let words = |message: Message| language.plain(&message.into());
        let findings = lint.problems.into_iter().map(|problem| ProblemJson {
            kind: problem.kind,
            round: problem.round,
            article: problem.article.map(|article| article.number),
            message: words(problem.message),
        });
        console.json(&Versioned::new(LintJson {
            rules,
            correct,
            findings: findings.collect(),
            remarks: lint.remarks.into_iter().map(words).collect(),
        }))?;
    }
    Ok(Status::of(correct))
}
