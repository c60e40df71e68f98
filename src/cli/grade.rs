//! `swisstrace grade`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use rayon::prelude::*;

use super::console::unprintable;
use super::folders::{expand, has_ending};
use super::input::{self, RoundArgs};
use super::{Console, Failure, Status, files};
use crate::document::msg;
use crate::exercise::Exercise;
use crate::formats::{Fault, fault};
use crate::marking::{Class, Examiner, Script};
use crate::render::{Format, render, spreadsheet};
use crate::subject::Unmarkable;

/// Mark an answer, or the answers of a whole class
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace grade exercise.yaml answer.yaml
  swisstrace grade exercise.yaml answers/ --feedback sheets/ -o marks.xlsx
  swisstrace grade exam/papers/ returned/")]
pub(super) struct Args {
    /// The exercise or tournament, or an id from `swisstrace list`; for an exam, the folder of its papers
    file: PathBuf,

    /// An answer in YAML or plain text, a folder of them, or - for standard input
    #[arg(required = true, value_name = "ANSWER")]
    answers: Vec<PathBuf>,

    #[command(flatten)]
    round: RoundArgs,

    /// The form of the output [default: by the ending of -o, else text]
    #[arg(long, value_enum)]
    format: Option<GradeFormat>,

    /// Write a feedback sheet for each student into this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,

    /// The form of the feedback sheets
    #[arg(
        long,
        value_enum,
        value_name = "FORMAT",
        default_value = "html",
        requires = "feedback"
    )]
    feedback_format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum GradeFormat {
    Text,
    Json,
    #[value(alias = "md")]
    Markdown,
    Html,
    Csv,
    Xlsx,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let output = console.output().map(Path::to_owned);
    let by_ending = || GradeFormat::from_str(output.as_ref()?.extension()?.to_str()?, true).ok();
    let format = args.format.or_else(by_ending).unwrap_or(GradeFormat::Text);
    if format == GradeFormat::Xlsx && output.is_none() && std::io::stdout().is_terminal() {
        return Err(Failure::bad_input(msg!("grade-xlsx-needs-file")));
    }
    let (papers, exercises): (Vec<_>, Vec<_>) = exercises(&args, console)?.into_iter().unzip();
    let examiner = Examiner::new(exercises, args.round.round);
    let answers = answer_files(&args, &papers, output.as_deref())?;
    answers.iter().for_each(|answer| console.protect(answer));
    let class = examiner.class(mark(&examiner, &answers, console));

    let is_single = args.answers.len() == 1 && !args.answers[0].is_dir();
    refuse_if_unmarkable(&class, &args.file, is_single)?;
    warn(&class, &args.file, is_single, console);
    if let Some(folder) = &args.feedback {
        write_sheets(&class, folder, args.feedback_format, console)?;
    }
    report(&class, format, is_single, console)?;
    Ok(Status::of(class.is_correct()))
}

/// The exercise, or the papers of an exam, each with its file.
fn exercises(args: &Args, console: &mut Console) -> Result<Vec<(PathBuf, Exercise)>, Failure> {
    let is_paper = |file: &Path| {
        let has = |bytes: &[u8], key: &str| {
            String::from_utf8_lossy(bytes)
                .lines()
                .any(|line| line.starts_with(key))
        };
        has_ending(file, &["yaml", "yml"])
            && input::file_bytes(file).is_ok_and(|bytes| {
                has(&bytes, "paper:") && (has(&bytes, "players:") || has(&bytes, "subject:"))
            })
    };
    let files = expand(std::slice::from_ref(&args.file), &is_paper);
    if files.is_empty() {
        return Err(input::refusal(&args.file, &[fault!("grade-no-papers")]));
    }
    let read = |file: PathBuf| {
        console.protect(&file);
        input::exercise(&file, args.round.tournament, console).map(|exercise| (file, exercise))
    };
    files.into_iter().map(read).collect()
}

/// In a folder, the papers and whatever an earlier run wrote there are not answers.
fn answer_files(
    args: &Args,
    papers: &[PathBuf],
    output: Option<&Path>,
) -> Result<Vec<PathBuf>, Failure> {
    let real = |path: &Path| path.canonicalize().ok();
    let papers: Vec<PathBuf> = papers.iter().filter_map(|paper| real(paper)).collect();
    let (output, sheets) = (
        output.and_then(real),
        args.feedback.as_deref().and_then(real),
    );
    let is_answer = |file: &Path| {
        let Some(real) = real(file) else { return true };
        let is_output = Some(&real) == output.as_ref()
            && has_ending(file, &["csv", "xlsx", "html", "md", "json"]);
        let is_sheet =
            real.parent() == sheets.as_deref() && has_ending(file, &[ending(args.feedback_format)]);
        !papers.contains(&real) && !is_output && !is_sheet && !files::is_kept_copy(file)
    };
    let files = expand(&args.answers, &is_answer);
    match args.answers.first().filter(|_| files.is_empty()) {
        Some(folder) => Err(input::refusal(folder, &[fault!("grade-no-answers")])),
        None => Ok(files),
    }
}

fn mark(examiner: &Examiner, files: &[PathBuf], console: &Console) -> Vec<Script> {
    let mark = |file: &PathBuf| {
        let contents = input::file_bytes(file);
        examiner.mark(
            &file.display().to_string(),
            contents.as_deref().map_err(Clone::clone),
        )
    };
    if let [only] = files {
        return vec![mark(only)];
    }
    let progress = console.progress(msg!("grade-progress"), files.len() as u64);
    files
        .par_iter()
        .map(mark)
        .inspect(|_| progress.inc(1))
        .collect()
}

/// A class is refused only when the exercise is to blame, and nobody could be marked.
fn refuse_if_unmarkable(class: &Class, exercise: &Path, is_single: bool) -> Result<(), Failure> {
    let failure = |script: &Script| match script.outcome.as_ref().err()? {
        Unmarkable::Answer(_) if !is_single => None,
        why => Some(input::unmarkable(
            why.clone(),
            exercise,
            script.file.as_ref(),
        )),
    };
    match class.marked().next() {
        Some(_) => Ok(()),
        None => class.scripts.iter().find_map(failure).map_or(Ok(()), Err),
    }
}

/// The warnings about the answers of a class are part of its table.
fn warn(class: &Class, exercise: &Path, is_single: bool, console: &Console) {
    input::warn(
        exercise,
        class.marked().next().and_then(|first| first.assumption()),
        console,
    );
    for script in class.scripts.iter().filter(|_| is_single) {
        input::warn(script.file.as_ref(), script.warnings.clone(), console);
    }
}

fn ending(format: Format) -> &'static str {
    match format {
        Format::Text => "txt",
        Format::Markdown => "md",
        Format::Html => "html",
    }
}

fn write_sheets(
    class: &Class,
    folder: &Path,
    format: Format,
    console: &Console,
) -> Result<(), Failure> {
    console.create_folder(folder)?;
    let write = |(script, name): (&Script, String)| {
        let file = folder.join(format!("{name}.{}", ending(format)));
        console.write_file(
            &file,
            render(&script.sheet().into(), format, console.language()),
        )
    };
    class
        .scripts
        .par_iter()
        .zip(class.sheet_names())
        .try_for_each(write)?;
    console.note(msg!(
        "grade-sheets-written",
        count = class.scripts.len(),
        folder = files::name(folder)
    ));
    Ok(())
}

fn report(
    class: &Class,
    format: GradeFormat,
    is_single: bool,
    console: &mut Console,
) -> Result<(), Failure> {
    let (single, language) = (
        class.marked().next().filter(|_| is_single),
        console.language(),
    );
    let document = || single.map_or_else(|| class.document(), |marked| marked.feedback(None));
    let wording = |fault: &Fault| language.plain(&fault.line());
    let table = match (format, single) {
        (GradeFormat::Text, _) => return console.print(document()),
        (GradeFormat::Markdown, _) => return console.print_as(document(), Format::Markdown),
        (GradeFormat::Html, _) => return console.print_as(document(), Format::Html),
        (GradeFormat::Json, Some(marked)) => return console.json(&marked.json()),
        (GradeFormat::Json, None) => return console.json(&class.json(&wording)),
        (GradeFormat::Csv, _) => spreadsheet::csv(&class.gradebook(), language),
        (GradeFormat::Xlsx, _) => spreadsheet::xlsx(&class.workbook(), language),
    };
    console.bytes(&table.map_err(|error| unprintable(&error))?)
}
