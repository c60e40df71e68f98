//! `swisstrace exam`.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::console::unwritable;
use super::generate::fresh_seed;
use super::{Console, Failure, Status, files, input};
use crate::document::{Block, Section, Table, Text, msg};
use crate::exam::{
    ALL_PAPERS, ANSWER_SHEETS, ENTRY_WORKBOOK, Exam, File, HANDOUT, INSTRUCTOR, Job, KEY,
    WHOLE_EXAM, read_blueprint, set_exam,
};

/// Make an exam from a blueprint: a different paper for each student, and a worked key
#[derive(clap::Args)]
#[command(
    after_help = "The exam goes into a new folder: the one given with -o, or else `exam`.

A blueprint:
  title: Pairing exam
  rules: 2017
  students: 30            # or a list of names
  questions:
    - {teach: C.12, kind: pair, marks: 10}
    - {teach: E.3, kind: spot_error, marks: 4}
    - {teach: C.6, kind: why_not, marks: 2}
    - {kind: cards, marks: 4}
    - {subject: norms, marks: 5}

Example:
  swisstrace exam blueprint.yaml -o spring
  swisstrace grade spring/instructor/papers returned"
)]
pub(super) struct Args {
    /// The blueprint, in YAML; or `mock`, for six papers on all subjects
    blueprint: PathBuf,

    /// The same seed gives the same exam [default: as the blueprint says, else a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let read = match args.blueprint == Path::new("mock") && !args.blueprint.is_file() {
        true => read_blueprint(WHOLE_EXAM.as_bytes()),
        false => input::file_bytes(&args.blueprint).and_then(|bytes| read_blueprint(&bytes)),
    };
    let blueprint = input::accept(&args.blueprint, read, console)?;
    let folder = console.take_output().unwrap_or_else(|| "exam".into());
    require_unused(&folder)?;
    let seed = args.seed.or(blueprint.seed).unwrap_or_else(fresh_seed);

    let bar = console.progress(msg!("exam-setting"), blueprint.searches());
    let run = |jobs: &[Job]| {
        let outcomes = jobs.par_iter().map(Job::run);
        let step = || bar.set_position((bar.position() + 1).min(blueprint.searches()));
        outcomes.inspect(|_| step()).collect()
    };
    let exam = set_exam(&blueprint, seed, console.language(), &run);
    drop(bar);
    let exam = exam.map_err(Failure::bad_input)?;

    write(&exam, &folder, console)?;
    exam.warnings().for_each(|warning| console.warn(warning));
    console.print(summary(&exam, &folder))?;
    Ok(Status::Done)
}

/// Papers that are already there may have been handed out, and nothing could mark them again.
fn require_unused(folder: &Path) -> Result<(), Failure> {
    let holds_exam = [HANDOUT, INSTRUCTOR]
        .iter()
        .any(|name| folder.join(name).exists());
    let refusal = match () {
        _ if holds_exam => msg!("exam-folder-used", folder = files::name(folder)),
        _ if folder.is_file() => msg!("exam-folder-is-file", folder = files::name(folder)),
        _ => return Ok(()),
    };
    Err(Failure::bad_input(refusal))
}

/// The files are made out of sight, so that a failure leaves no part of an exam.
fn write(exam: &Exam, folder: &Path, console: &Console) -> Result<(), Failure> {
    console.create_folder(folder)?;
    let failure = |error| unwritable(folder, &error);
    let draft = tempfile::tempdir_in(folder).map_err(failure)?;
    write_files(exam, draft.path(), console)?;
    let publish = |name| fs::rename(draft.path().join(name), folder.join(name));
    publish(INSTRUCTOR).map_err(failure)?;
    publish(HANDOUT).map_err(|error| {
        let _ = fs::rename(folder.join(INSTRUCTOR), draft.path().join(INSTRUCTOR));
        failure(error)
    })
}

fn write_files(exam: &Exam, folder: &Path, console: &Console) -> Result<(), Failure> {
    let save = |files: Vec<File>| {
        files.into_iter().try_for_each(|(place, contents)| {
            let path = folder.join(place);
            console.create_folder(path.parent().unwrap_or(folder))?;
            console.write_file(&path, contents)
        })
    };
    let language = console.language();
    let bar = console.progress(msg!("exam-writing"), exam.papers.len() as u64);
    bar.tick();
    save(exam.shared_files(language)?)?;
    let papers = exam.papers.par_iter().inspect(|_| bar.inc(1));
    papers.try_for_each(|paper| save(exam.files_of(paper, language)?))
}

fn summary(exam: &Exam, folder: &Path) -> Section {
    let (handout, instructor) = (folder.join(HANDOUT), folder.join(INSTRUCTOR));
    let papers = instructor.join("papers");
    let places = [
        (handout.join(ALL_PAPERS), msg!("exam-place-stack")),
        (handout.join(ANSWER_SHEETS), msg!("exam-place-sheets")),
        (handout, msg!("exam-place-handout")),
        (instructor.join(KEY), msg!("exam-place-key")),
        (instructor.join(ENTRY_WORKBOOK), msg!("exam-place-entry")),
        (instructor.join("keys"), msg!("exam-place-keys")),
        (papers.clone(), msg!("exam-place-papers")),
    ];
    let rows = places.map(|(path, what)| vec![files::name(&path), what.into()]);
    let mut document = Section::titled(Text::Plain(exam.title.clone()));
    document.paragraph(exam.outline());
    exam.variations().for_each(|note| document.paragraph(note));
    document.push(Block::Table(Table::headless(rows)));
    document.paragraph(msg!("exam-next", instructor = files::name(&instructor)));
    let papers = papers.display().to_string();
    let quote = if papers.contains(' ') { "\"" } else { "" };
    let command = format!("swisstrace grade {quote}{papers}{quote} ANSWERS");
    document.push(Block::Preformatted(command));
    document
}
