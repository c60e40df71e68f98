//! `swisstrace article`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::folders::has_ending;
use super::input::{self, TournamentArgs};
use super::{Console, Failure, Status};
use crate::document::{code, msg};
use crate::formats::Purpose;
use crate::render::{Format, markdown_with_files, render};
use crate::subjects::pairing::article::{Plan, article};
use crate::tournament::Round;

/// Write a worked-example article on a tournament, with pictures
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace article club.yaml -o club.html
  swisstrace article open.trf --rounds 2-5 --fold --lang fa -o open.html
  swisstrace article club.yaml --pictures figures -o club.md")]
pub(super) struct Args {
    /// The tournament, in YAML, TRF, CSV, XLSX or PGN, or an exercise id from `swisstrace list`
    file: PathBuf,

    /// One round, or the first and the last [default: every recorded round, and the next]
    #[arg(long, alias = "round", value_name = "N|N-M", value_parser = rounds)]
    rounds: Option<RangeInclusive<Round>>,

    #[command(flatten)]
    tournament: TournamentArgs,

    /// Fold each solution away, so that the reader can try first
    #[arg(long)]
    fold: bool,

    /// The form of the article [default: html if -o ends in .html, else markdown]
    #[arg(long, value_enum)]
    format: Option<FormatArg>,

    /// Write Markdown's pictures as SVG files, in this folder beside the article
    #[arg(long, value_name = "FOLDER", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pictures: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatArg {
    Markdown,
    /// One page that needs no other file
    Html,
}

fn rounds(text: &str) -> Result<RangeInclusive<Round>, String> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let round = |text: &str| {
        input::round(text.trim()).map_err(|remedy| format!("{remedy}, or two such as 2-5"))
    };
    match (round(first)?, round(last)?) {
        (first, last) if first <= last => Ok(first..=last),
        (first, last) => Err(format!("give the earlier round first: {last}-{first}")),
    }
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let output = console.take_output();
    let is_page = |path: &Path| has_ending(path, &["html", "htm"]);
    let format = match args.format {
        Some(FormatArg::Html) => Format::Html,
        None if output.as_deref().is_some_and(is_page) => Format::Html,
        Some(FormatArg::Markdown) | None => Format::Markdown,
    };
    if format == Format::Html && args.pictures.is_some() {
        let refusal = msg!("article-page-has-pictures", option = code("--pictures"));
        return Err(Failure::bad_input(refusal));
    }
    let purpose = match &args.rounds {
        Some(rounds) => Purpose::Pair(Some(*rounds.end())),
        None => Purpose::Audit,
    };
    let loaded = args.tournament.load(&args.file, purpose, console)?;
    let plan = Plan {
        rounds: args.rounds,
        is_folded: args.fold,
    };
    let document = article(&loaded, &plan)
        .map_err(|fault| input::refusal(&args.file, &[fault]))?
        .into();

    let (text, files) = match &args.pictures {
        Some(folder) => markdown_with_files(&document, console.language(), folder),
        None => (render(&document, format, console.language()), Vec::new()),
    };
    match &output {
        Some(path) => console.write_file(path, text)?,
        None => console.text(&text)?,
    }
    if let Some(folder) = &args.pictures {
        let beside = output.as_deref().and_then(Path::parent);
        let folder = beside.unwrap_or(Path::new("")).join(folder);
        console.create_folder(&folder)?;
        for (name, picture) in files {
            console.write_file(&folder.join(name), picture)?;
        }
    }
    Ok(Status::Done)
}
