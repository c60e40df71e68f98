//! `swisstrace article`.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::console::Format;
use super::input::{self, TournamentArgs};
use super::{Console, Failure, Status};
use crate::course::BuiltIn;
use crate::document::{Detail, Document, Figure, code, msg, paragraph};
use crate::formats::{Loaded, Notes, Purpose, Roster, read_notes};
use crate::render::html::Html;
use crate::render::pictures::{embedded, percent_encoded};
use crate::render::{blog, markdown, png, svg};
use crate::subject::Commission;
use crate::subjects::pairing::article::{Event, Unwritable, article};
use crate::tournament::{PlayerId, Round};

/// Write a worked-example article on a tournament, or on a series of them, with pictures
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace article club.yaml --notes notes.md -o club.docx
  swisstrace article open.trf --rounds 2-5 --fold --lang fa -o open.html
  swisstrace article open.trf --round 4 --player Okafor -o reply.docx
  swisstrace article first.yaml second.yaml --exercises 3 --format blog -o series.html
  swisstrace article club.yaml --pictures figures --picture-format png -o club.md")]
pub(super) struct Args {
    /// The tournament, in YAML, TRF, CSV, XLSX or PGN, or an exercise id from `swisstrace list`; several make a series
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// One round, or the first and the last [default: every recorded round, and the next]
    #[arg(long, alias = "round", value_name = "N|N-M", value_parser = rounds)]
    rounds: Option<RangeInclusive<Round>>,

    /// Tell only why this player, given by number or name, was paired so
    #[arg(long, value_name = "PLAYER")]
    player: Option<String>,

    #[command(flatten)]
    tournament: TournamentArgs,

    /// How much to say
    #[arg(long, value_enum, default_value = "normal")]
    detail: DetailArg,

    /// Your own title, byline, introduction, notes and conclusion, in Markdown
    #[arg(long, value_name = "NOTES.md")]
    notes: Option<PathBuf>,

    /// End with so many exercises on the rules that were taught
    #[arg(long, value_name = "N", num_args = 0..=1, default_value = "0", default_missing_value = "3")]
    #[arg(hide_default_value = true, value_parser = clap::value_parser!(u8).range(..=20))]
    exercises: u8,

    /// Fold each solution away, so that the reader can try first
    #[arg(long)]
    fold: bool,

    /// The form of the article, unless the output's name gives it
    #[arg(long, value_enum, default_value = "markdown")]
    format: FormatArg,

    /// Write the pictures as files, in this folder beside the article
    #[arg(long, value_name = "FOLDER", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pictures: Option<String>,

    /// The form of the pictures [default: png for a blog, else svg]
    #[arg(long, value_enum, value_name = "FORMAT")]
    picture_format: Option<PictureFormat>,
}

#[derive(Clone, Copy, ValueEnum)]
enum DetailArg {
    /// Only what is new in each round
    Brief,
    /// Each round about its new ideas, with a line for what is routine
    Normal,
    /// Every step, with a box for every rule
    Full,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FormatArg {
    #[value(alias = "md")]
    Markdown,
    /// One page that needs no other file
    Html,
    /// HTML to paste into a blog's editor
    Blog,
    /// For Word or LibreOffice
    Docx,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PictureFormat {
    Svg,
    Png,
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
    if matches!(args.format, FormatArg::Html | FormatArg::Docx) && args.pictures.is_some() {
        let refusal = msg!("article-page-has-pictures", option = code("--pictures"));
        return Err(Failure::bad_input(refusal));
    }
    let document = args.document(console)?;
    let (language, files) = (console.language(), RefCell::new(Vec::new()));
    let usual = if args.format == FormatArg::Blog {
        PictureFormat::Png
    } else {
        PictureFormat::Svg
    };
    let address = &|figure: &Figure| {
        let (ending, contents) = match (args.picture_format.unwrap_or(usual), &args.pictures) {
            (PictureFormat::Svg, None) => return None,
            (PictureFormat::Png, None) => return Some(embedded(&png(figure, language)?)),
            (PictureFormat::Svg, Some(_)) => ("svg", (svg(figure, language) + "\n").into_bytes()),
            (PictureFormat::Png, Some(_)) => ("png", png(figure, language)?),
        };
        let name = format!("figure-{}.{ending}", files.borrow().len() + 1);
        let folder = args
            .pictures
            .as_ref()?
            .replace(std::path::MAIN_SEPARATOR, "/");
        let address = percent_encoded(&format!("{}/{name}", folder.trim_end_matches('/')), "");
        files.borrow_mut().push((name, contents));
        Some(address)
    };
    match args.format {
        FormatArg::Markdown => console.text(&markdown(&document, language, address)),
        FormatArg::Html => {
            console.text(&Html::new(language).with_pictures(address).page(&document))
        }
        FormatArg::Blog => console.text(&blog(&document, language, address)),
        FormatArg::Docx => console.print_as(document, Format::Docx),
    }?;
    console.save()?;
    let output = console.take_output();
    if let Some(folder) = &args.pictures {
        let beside = output.as_deref().and_then(Path::parent);
        let folder = beside.unwrap_or(Path::new("")).join(folder);
        console.create_folder(&folder)?;
        for (name, picture) in files.take() {
            console.write_file(&folder.join(name), picture)?;
        }
    }
    Ok(Status::Done)
}

impl Args {
    fn document(&self, console: &mut Console) -> Result<Document, Failure> {
        let purpose = match &self.rounds {
            Some(rounds) => Purpose::Pair(Some(*rounds.end())),
            None => Purpose::Audit,
        };
        let load = |file: &PathBuf| self.tournament.load(file, purpose, console);
        let all: Vec<Loaded> = self.files.iter().map(load).collect::<Result<_, _>>()?;
        let commission = Commission {
            rounds: self.rounds.clone(),
            player: self.player(&all)?,
            detail: match self.detail {
                DetailArg::Brief => Detail::Brief,
                DetailArg::Normal => Detail::Normal,
                DetailArg::Full => Detail::Full,
            },
            is_folded: self.fold,
            exercises: self.exercises,
            notes: self.notes(console)?,
        };
        let events = Vec::from_iter(all.iter().zip(&self.files).map(|(loaded, file)| {
            let built_in = file
                .to_str()
                .filter(|_| !file.is_file())
                .and_then(BuiltIn::find);
            let title = built_in.map(|own| own.title().into());
            Event { loaded, title }
        }));
        let notes = self.notes.as_deref().unwrap_or(Path::new(""));
        let written = article(&events, &commission).map_err(|why| match why {
            Unwritable::Event(place, fault) => input::refusal(&self.files[place], &[fault]),
            Unwritable::Notes(faults) => input::refusal(notes, &faults),
        })?;
        input::warn(
            notes,
            commission.notes.left_out(self.rounds.as_ref()),
            console,
        );
        Ok(written.into())
    }

    fn player(&self, all: &[Loaded]) -> Result<Option<PlayerId>, Failure> {
        match (&self.player, all) {
            (None, _) => Ok(None),
            (Some(typed), [only]) => (Roster::from(&only.tournament).player(typed).map(Some))
                .map_err(|fault| Failure::bad_input(vec![paragraph([fault.line()])])),
            _ => Err(Failure::bad_input(msg!(
                "article-one-event",
                option = code("--player")
            ))),
        }
    }

    fn notes(&self, console: &mut Console) -> Result<Notes, Failure> {
        let Some(file) = &self.notes else {
            return Ok(Notes::default());
        };
        console.protect(file);
        let read = input::file_bytes(file).and_then(|bytes| read_notes(&bytes));
        input::accept(file, read, console)
    }
}
