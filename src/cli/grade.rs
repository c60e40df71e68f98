//! `swisstrace grade`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use rayon::prelude::*;

use super::console::Format;
use super::console::unprintable;
use super::folders::{expand, has_ending};
use super::input::{self, RoundArgs};
use super::{Console, Failure, Status, feedback_sheets, files};
use crate::document::{Section, Table, Text, code, msg};
use crate::exercise::{Exercise, read_exercise_under};
use crate::formats::{Fault, fault};
use crate::marking::{
    Class, Examiner, Handed, ListedBy, Pile, Provenance, Rulings, Script, is_exam_paper,
};
use crate::render::spreadsheet;
use crate::subject::{Scheme, Unmarkable};

/// Mark an answer, or the answers of a whole class
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace grade exercise.yaml answer.yaml
  swisstrace grade exercise.yaml answers/ --feedback sheets/ -o marks.xlsx
  swisstrace grade exam answers.xlsx --adjust appeals.csv
  swisstrace grade exam answers.xlsx --adjust appeals.csv --publish paper -o results.html")]
pub(super) struct Args {
    /// The exercise or tournament, or an id from `swisstrace list`; for an exam, the folder of its papers
    file: PathBuf,

    /// An answer in YAML or plain text, a sheet of answers in CSV or XLSX, a folder, or - for standard input
    #[arg(required = true, value_name = "ANSWER")]
    answers: Vec<PathBuf>,

    #[command(flatten)]
    round: RoundArgs,

    /// The form of the output, unless the output's name gives it
    #[arg(long, value_enum, default_value = "text")]
    format: GradeFormat,

    /// The examiner's own marks: a sheet with the columns student, question, marks and reason
    #[arg(long, value_name = "SHEET")]
    adjust: Option<PathBuf>,

    /// Give the list of results to put up, in place of the examiner's table
    #[arg(long, value_enum, value_name = "BY")]
    publish: Option<Publish>,

    /// How mistakes are turned into marks: fair or root_cause [default: as the exercise says]
    #[arg(long, value_parser = scheme)]
    scheme: Option<Scheme>,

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
    Docx,
    Csv,
    Xlsx,
}

#[derive(Clone, Copy, ValueEnum)]
enum Publish {
    /// By the students' names
    Name,
    /// By the ids of their papers, with no names
    Paper,
}

fn scheme(text: &str) -> Result<Scheme, String> {
    Scheme::named(text).ok_or_else(|| {
        format!(
            "the schemes are {}",
            Scheme::ALL.map(Scheme::word).join(", ")
        )
    })
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let format = args.format;
    if format == GradeFormat::Json && args.publish.is_some() {
        return Err(Failure::bad_input(msg!("grade-list-no-json")));
    }
    let (papers, exercises): (Vec<_>, Vec<_>) = exercises(&args, console)?.into_iter().unzip();
    let examiner = Examiner::new(exercises, args.round.round);
    let pile = pile(&args, &papers, console);
    let is_single = args.answers.len() == 1 && !args.answers[0].is_dir() && pile.is_single();
    let mut class = examiner.class(mark(&examiner, &pile.answers, console), pile.warnings);
    if class.scripts.is_empty() {
        return Err(input::refusal(
            &args.answers[0],
            &[fault!("grade-no-answers")],
        ));
    }
    for found in &pile.rulings {
        console.note(msg!("grade-rulings-found", file = code(&found.file)));
    }
    for rulings in pile.rulings.into_iter().chain(adjustments(&args, console)?) {
        let file = PathBuf::from(&rulings.file);
        (rulings.apply(&mut class, &examiner, is_single))
            .map_err(|faults| input::refusal(&file, &faults))?;
    }
    refuse_if_unmarkable(&class, &args.file, is_single)?;
    warn(&class, &args.file, is_single, console);
    match args.publish {
        Some(by) => publish(&class, by, format, console)?,
        None => report(&class, format, is_single, console)?,
    }
    if let Some(folder) = &args.feedback {
        feedback_sheets::write(&class, folder, args.feedback_format, console)?;
    }
    Ok(Status::of(class.is_correct()))
}

fn adjustments(args: &Args, console: &mut Console) -> Result<Option<Rulings>, Failure> {
    let read = |file: &PathBuf| {
        console.protect(file);
        let read = input::file_bytes(file)
            .and_then(|bytes| Rulings::read(&file.display().to_string(), &bytes));
        read.map_err(|faults| input::refusal(file, &faults))
    };
    args.adjust.as_ref().map(read).transpose()
}

/// The exercise, or the papers of an exam, each with its file.
fn exercises(args: &Args, console: &mut Console) -> Result<Vec<(PathBuf, Exercise)>, Failure> {
    let is_paper = |file: &Path| {
        has_ending(file, &["yaml", "yml"])
            && input::file_bytes(file).is_ok_and(|bytes| is_exam_paper(&bytes))
    };
    let files = expand(std::slice::from_ref(&args.file), &is_paper);
    if files.is_empty() {
        return Err(input::refusal(&args.file, &[fault!("grade-no-papers")]));
    }
    let read = |file: PathBuf| {
        console.protect(&file);
        let options = args.round.tournament.options();
        let read = input::tournament_bytes(&file)
            .and_then(|bytes| read_exercise_under(&bytes, options, args.scheme));
        input::accept(&file, read, console).map(|exercise| (file, exercise))
    };
    files.into_iter().map(read).collect()
}

/// In a folder, the papers and whatever an earlier run wrote there are not answers.
fn pile(args: &Args, papers: &[PathBuf], console: &mut Console) -> Pile {
    let real = |path: &Path| path.canonicalize().ok();
    let others = Vec::from_iter(
        papers
            .iter()
            .chain(&args.adjust)
            .filter_map(|paper| real(paper)),
    );
    let sheets = args.feedback.as_deref().and_then(real);
    let is_answer = |file: &Path| {
        let Some(real) = real(file) else { return true };
        let is_sheet = real.parent() == sheets.as_deref()
            && args
                .answers
                .iter()
                .all(|folder| folder.canonicalize().ok() != sheets)
            && has_ending(file, &[feedback_sheets::ending(args.feedback_format)]);
        !others.contains(&real) && !is_sheet && !files::is_kept_copy(file)
    };
    let exercise = args
        .file
        .is_file()
        .then(|| input::file_bytes(&args.file).ok())
        .flatten();
    let (mut paths, mut seen) = (expand(&args.answers, &is_answer), HashSet::new());
    paths.retain(|path| real(path).is_none_or(|real| seen.insert(real)));
    // A shell empties the file of `> marks.csv` before the command runs.
    let is_being_written = |path: &Path, bytes: &[u8]| {
        bytes.is_empty() && has_ending(path, &["csv", "xlsx", "html", "md", "json"])
    };
    let pile = Pile::new(paths.iter().filter_map(|path| {
        let bytes = input::file_bytes(path);
        let provenance = match &bytes {
            _ if args.answers.contains(path) => Provenance::Named,
            Ok(bytes) if is_being_written(path, bytes) => return None,
            Ok(bytes) if Some(bytes) == exercise.as_ref() => Provenance::Returned,
            _ => Provenance::Found,
        };
        Some((path.display().to_string(), bytes, provenance))
    }));
    let is_read = |path: &&PathBuf| !pile.passed_over.contains(&path.display().to_string());
    paths
        .iter()
        .filter(is_read)
        .filter(|path| path.metadata().is_ok_and(|own| own.len() > 0))
        .for_each(|path| console.protect(path));
    pile.passed_over_note()
        .into_iter()
        .for_each(|note| console.note(note));
    pile
}

fn mark(examiner: &Examiner, answers: &[Handed], console: &Console) -> Vec<Script> {
    if let [only] = answers {
        return vec![examiner.mark(only)];
    }
    let progress = console.progress(msg!("grade-progress"), answers.len() as u64);
    let scripts = answers.par_iter().map(|handed| examiner.mark(handed));
    scripts.inspect(|_| progress.inc(1)).collect()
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
    for (file, warning) in class.warnings.iter().filter(|_| is_single) {
        input::warn(file.as_ref(), [warning.clone()], console);
    }
    for script in class.scripts.iter().filter(|_| is_single) {
        input::warn(script.file.as_ref(), script.warnings.clone(), console);
    }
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
    let wording = |fault: &Fault| language.plain(&fault.line());
    let document = match (format, single) {
        (GradeFormat::Json, Some(marked)) => return console.json(&marked.json()),
        (GradeFormat::Json, None) => return console.json(&class.json(&wording)),
        (_, Some(marked)) => marked.feedback(None),
        (_, None) => class.document(),
    };
    print(document, &class.workbook(), format, console)
}

fn publish(
    class: &Class,
    by: Publish,
    format: GradeFormat,
    console: &mut Console,
) -> Result<(), Failure> {
    let by = match by {
        Publish::Name => ListedBy::Name,
        Publish::Paper => ListedBy::Paper,
    };
    let table = class.results_table(by).map_err(Failure::bad_input)?;
    let document = class.results(by).map_err(Failure::bad_input)?;
    class
        .held_back()
        .into_iter()
        .for_each(|warning| console.warn(warning));
    print(
        document,
        &[(msg!("grade-list-title").into(), table)],
        format,
        console,
    )
}

/// CSV has only the first of the sheets.
fn print(
    document: Section,
    sheets: &[(Text, Table)],
    format: GradeFormat,
    console: &mut Console,
) -> Result<(), Failure> {
    let bytes = match format {
        GradeFormat::Markdown => return console.print_as(document, Format::Markdown),
        GradeFormat::Html => return console.print_as(document, Format::Html),
        GradeFormat::Docx => return console.print_as(document, Format::Docx),
        GradeFormat::Csv => spreadsheet::csv(&sheets[0].1, console.language()),
        GradeFormat::Xlsx => {
            let workbook = spreadsheet::xlsx(sheets, console.language());
            return console.archive(&workbook.map_err(|error| unprintable(&error))?);
        }
        GradeFormat::Text | GradeFormat::Json => return console.print(document),
    };
    console.bytes(&bytes.map_err(|error| unprintable(&error))?)
}
