//! Where a command's results, warnings and files go.

use std::collections::HashSet;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstream::AutoStream;
use anstream::stream::RawStream;
use clap::{ColorChoice, ValueEnum};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::{Failure, Status, files};
use crate::document::{Block, Detail, Document, Message, Text, Tone, code, msg};
use crate::formats::{Versioned, archive};
use crate::render::{self, Language, Terminal};
use crate::tournament::{Edition, Position, Round};

/// The width of a terminal that does not state its own in `COLUMNS`.
const USUAL_COLUMNS: usize = 80;

/// The forms that any document can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Text,
    Markdown,
    Html,
    Docx,
}

impl Format {
    /// A document as the contents of a file.
    pub fn contents(self, document: &Document, language: Language) -> Result<Vec<u8>, Failure> {
        let format = match self {
            Format::Text => render::Format::Text,
            Format::Markdown => render::Format::Markdown,
            Format::Html => render::Format::Html,
            Format::Docx => {
                let parts = render::docx(document, language, &|own| render::png(own, language));
                return archive::pack(&parts).map_err(|error| unprintable(&error));
            }
        };
        Ok(render::render(document, format, language).into_bytes())
    }
}

/// The `--format` of a command that has both a document and JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum ReportFormat {
    #[default]
    Text,
    Json,
    #[value(alias = "md")]
    Markdown,
    Html,
    Docx,
}

impl ReportFormat {
    /// The format of the document, or `None` for JSON.
    pub fn of_document(self) -> Option<Format> {
        match self {
            ReportFormat::Text => Some(Format::Text),
            ReportFormat::Json => None,
            ReportFormat::Markdown => Some(Format::Markdown),
            ReportFormat::Html => Some(Format::Html),
            ReportFormat::Docx => Some(Format::Docx),
        }
    }
}

/// The `--detail` of any command.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum DetailArg {
    /// Each bracket's result, and the boards
    Brief,
    /// Every decision, with like reasons given once
    Normal,
    /// Every reason singly, and a small bracket's candidates one by one
    Full,
}

impl From<DetailArg> for Detail {
    fn from(detail: DetailArg) -> Detail {
        match detail {
            DetailArg::Brief => Detail::Brief,
            DetailArg::Normal => Detail::Normal,
            DetailArg::Full => Detail::Full,
        }
    }
}

/// Lets a command that has no JSON take a plain [`Format`] as its `--format`.
impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Format] {
        &[Format::Text, Format::Markdown, Format::Html, Format::Docx]
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        let mut all = ReportFormat::value_variants().iter();
        (all.find(|format| format.of_document() == Some(*self)))?.to_possible_value()
    }
}

pub(super) struct Console {
    language: Language,
    colour: ColorChoice,
    /// The file of `-o`. It is written when the command has succeeded.
    output: Option<PathBuf>,
    held_back: Option<Vec<u8>>,
    inputs: HashSet<PathBuf>,
}

impl Console {
    pub fn new(language: Language, colour: ColorChoice, output: Option<PathBuf>) -> Console {
        Console {
            language,
            colour,
            output,
            held_back: None,
            inputs: HashSet::new(),
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn output(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    /// Takes over the path of `-o`, for a command that writes there itself, as into a folder.
    pub fn take_output(&mut self) -> Option<PathBuf> {
        self.output.take()
    }

    /// Marks a file as an input, which this run will never write over. A file that is named as a
    /// positional argument is marked already.
    pub fn protect(&mut self, input: &Path) {
        if input.is_file() {
            self.inputs.extend(input.canonicalize());
        }
    }

    /// Prints a result as text.
    pub fn print(&mut self, document: impl Into<Document>) -> Result<(), Failure> {
        let document = &document.into();
        if self.output.is_some() {
            return self.bytes(&Format::Text.contents(document, self.language)?);
        }
        let terminal = self.terminal(&io::stdout());
        self.text(&terminal.render(document))
    }

    pub fn print_as(
        &mut self,
        document: impl Into<Document>,
        format: Format,
    ) -> Result<(), Failure> {
        match format {
            Format::Text => self.print(document),
            Format::Docx => self.archive(&format.contents(&document.into(), self.language)?),
            _ => self.bytes(&format.contents(&document.into(), self.language)?),
        }
    }

    /// A result that is no text.
    pub fn archive(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        if self.output.is_none() && IsTerminal::is_terminal(&io::stdout()) {
            return Err(Failure::bad_input(msg!(
                "output-needs-file",
                option = code("-o")
            )));
        }
        self.bytes(bytes)
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        let json = serde_json::to_string_pretty(value).map_err(|e| unprintable(&e.into()))?;
        self.text(&(json + "\n"))
    }

    /// JSON about one round, which says so.
    pub fn round_json(
        &mut self,
        position: &Position,
        answer: impl Serialize,
    ) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Stamped<T> {
            rules: Edition,
            round: Round,
            #[serde(flatten)]
            answer: T,
        }
        let (rules, round) = (position.edition, position.round);
        self.json(&Versioned::new(Stamped {
            rules,
            round,
            answer,
        }))
    }

    /// Prints a result exactly as it is.
    pub fn text(&mut self, text: &str) -> Result<(), Failure> {
        self.bytes(text.as_bytes())
    }

    /// A closed pipe is no failure: the command goes on, so that its exit code is still true.
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        if self.output.is_some() {
            self.held_back.get_or_insert_default().extend(bytes);
            return Ok(());
        }
        let mut stdout = io::stdout().lock();
        match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(unprintable(&error)),
            _ => Ok(()),
        }
    }

    /// Writes to standard error, after the word "Warning".
    pub fn warn(&self, warning: impl Into<Document>) {
        self.note(labelled(
            msg!("common-warning"),
            Tone::Strong,
            warning.into(),
        ));
    }

    /// Writes to standard error. If that fails there is nowhere left to say so.
    pub fn note(&self, note: impl Into<Document>) {
        let text = self.terminal(&io::stderr()).render(&note.into());
        let _ = io::stderr().write_all(text.as_bytes());
    }

    /// A bar on standard error that is drawn only on a terminal, and goes when it is dropped.
    pub fn progress(&self, label: impl Into<Text>, steps: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}");
        ProgressBar::new(steps)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_message(self.language.line(&label.into()))
            .with_finish(ProgressFinish::AndClear)
    }

    /// Writes a file at once, whole or not at all, and never over an input.
    pub fn write_file(&self, path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
        if (path.canonicalize()).is_ok_and(|path| self.inputs.contains(&path)) {
            let refusal = msg!("common-write-over-input", file = files::name(path));
            return Err(Failure::bad_input(refusal));
        }
        let (contents, failure) = (contents.as_ref(), |error| unwritable(path, &error));
        let kept = files::keep(path, contents).map_err(failure)?;
        files::write_atomically(path, contents).map_err(failure)?;
        if let Some(copy) = kept {
            self.note(msg!(
                "common-write-kept",
                file = files::name(path),
                copy = files::name(&copy)
            ));
        }
        Ok(())
    }

    /// Makes a folder, with those above it, unless it is there.
    pub fn create_folder(&self, path: &Path) -> Result<(), Failure> {
        std::fs::create_dir_all(path).map_err(|error| unwritable(path, &error))
    }

    /// Writes the file of `-o`. Only a command that fails with a result to keep need ask for it.
    pub fn save(&self) -> Result<(), Failure> {
        let held = self.output.as_ref().zip(self.held_back.as_ref());
        held.map_or(Ok(()), |(path, contents)| self.write_file(path, contents))
    }

    /// Writes the file of `-o`, or reports the failure.
    pub fn finish(self, outcome: Result<Status, Failure>) -> ExitCode {
        match outcome.and_then(|status| self.save().map(|()| status)) {
            Ok(status) => ExitCode::from(status as u8),
            Err(failure) => {
                self.note(labelled(
                    msg!("common-error"),
                    Tone::Wrong,
                    failure.document,
                ));
                ExitCode::from(failure.code)
            }
        }
    }

    fn terminal<S: RawStream + IsTerminal>(&self, stream: &S) -> Terminal {
        let is_terminal = IsTerminal::is_terminal(stream);
        let colour = match self.colour {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                is_terminal && AutoStream::choice(stream) != anstream::ColorChoice::Never
            }
        };
        let colour = colour && (reads_colour_codes() || self.colour == ColorChoice::Always);
        let measured = || terminal_size::terminal_size().map(|(width, _)| usize::from(width.0));
        let stated = std::env::var("COLUMNS").ok().and_then(|n| n.parse().ok());
        let width = match is_terminal {
            true => (stated.or_else(measured).unwrap_or(USUAL_COLUMNS)).min(Terminal::WIDTH),
            false => Terminal::WIDTH,
        };
        Terminal {
            language: self.language,
            width,
            colour,
        }
    }
}

/// Asking also switches the codes on in a Windows console, whichever of the streams leads to it.
/// A terminal that is no such console names itself in `TERM`.
fn reads_colour_codes() -> bool {
    enable_ansi_support::enable_ansi_support().is_ok() || std::env::var_os("TERM").is_some()
}

/// Puts a label before a document that opens with a paragraph. A heading speaks for itself.
fn labelled(label: Message, tone: Tone, mut document: Document) -> Document {
    if let Some(Block::Paragraph(text)) = document.blocks.first_mut() {
        *text = Text::Run(vec![label.toned(tone), text.clone()]);
    }
    document
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> Failure {
    let (file, cause) = (files::name(path), files::cause(error));
    Failure::bad_input(msg!("common-write-failed", file, cause))
}

pub(super) fn unprintable(error: &io::Error) -> Failure {
    Failure::bad_input(msg!("common-print-failed", cause = files::cause(error)))
}
