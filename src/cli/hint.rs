//! `swisstrace hint`.

use std::path::{Path, PathBuf};

use super::console::Format;
use super::input::{self, RoundArgs};
use super::{Console, Failure, Status, show};
use crate::course::{self, Ladder, Worksheet};
use crate::document::{Document, Section, code, msg, paragraph};
use crate::exercise::{Answer, Exercise};
use crate::formats::fault;
use crate::marking::Paper;

/// Get a hint for an exercise; with your answer, for its first mistake
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace hint floating-twice
  swisstrace hint floating-twice --level 2
  swisstrace hint first-round \"1-5 2-6 3-7 4-8\"
  swisstrace hint exercise.yaml answer.yaml")]
pub(super) struct Args {
    /// An id from `swisstrace list`, or a file [default: your next exercise of the course]
    file: Option<PathBuf>,

    /// Your answer so far: a file, - for standard input, or the answer itself in quotes
    answer: Option<PathBuf>,

    /// How much to give away: 1 says where to look, 2 adds the rule, and 3 the step itself
    #[arg(long, value_name = "1|2|3", default_value = "1")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=3))]
    level: u8,

    /// The question [default: the first that is not answered rightly]
    #[arg(long, value_name = "N")]
    question: Option<usize>,

    #[command(flatten)]
    round: RoundArgs,

    /// The form of the output
    #[arg(long, default_value = "text")]
    format: Format,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let file = show::named_or_next(args.file)?;
    let (exercise, posed) = show::load(&file, args.round, console)?;
    let count = posed.len();
    if let Some(number) = args.question.filter(|number| !(1..=count).contains(number)) {
        let fault =
            fault!("hint-no-question", number).with_remedy(msg!("hint-no-question-fix", count));
        return Err(input::refusal(&file, &[fault]));
    }
    let read = |given: &PathBuf| answer(given, &exercise, console);
    let mut answer = args
        .answer
        .as_ref()
        .map(read)
        .transpose()?
        .unwrap_or_default();
    answer.round = args.round.round.or(answer.round);
    let level = usize::from(args.level);
    let ladder = (console
        .waiting(|| course::hints(&exercise, &answer, args.question, Some(level))))
    .map_err(|why| input::unmarkable(why, &file, args.answer.as_deref().unwrap_or(&file)))?;
    let document = match ladder {
        Some(ladder) => climbed(&ladder, level, count),
        None => msg!("hint-not-needed").into(),
    };
    console.print_as(document, args.format)?;
    Ok(Status::Done)
}

/// The hints up to this level, and how to get the next.
fn climbed(ladder: &Ladder, level: usize, questions: usize) -> Document {
    let mut blocks = Vec::from_iter((1..=level).filter_map(|level| ladder.headed(level)));
    let option = code(format!("--level {}", level + 1));
    blocks.extend((level < ladder.hints.len()).then(|| paragraph([msg!("hint-more", option)])));
    match questions {
        1 => blocks.into(),
        _ => Section::new(msg!("common-question-n", number = ladder.question), blocks).into(),
    }
}

fn answer(given: &Path, exercise: &Exercise, console: &Console) -> Result<Answer, Failure> {
    let is_file = given.exists() || given == Path::new("-") || looks_like_a_file(given);
    if is_file {
        let read = input::file_bytes(given).and_then(|b| Paper::new(exercise.clone()).read(&b));
        return input::accept(given, read, console);
    }
    let mut sheet = Worksheet::new(exercise.clone()).map_err(|f| input::refusal(given, &[f]))?;
    (sheet.enter(&given.to_string_lossy()))
        .map_err(|faults| Failure::bad_input(Worksheet::refusal(&faults)))?;
    Ok(sheet.answer())
}

/// `answer.yaml` does, and `C.12` does not.
fn looks_like_a_file(path: &Path) -> bool {
    let ending = path.extension().and_then(|ending| ending.to_str());
    ending.is_some_and(|ending| ending.len() > 1 && ending.chars().all(|c| c.is_ascii_alphabetic()))
}
