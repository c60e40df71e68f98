//! `swisstrace rule`.

use serde_json::{Value, json};

use super::console::ReportFormat;
use super::{Console, Failure, Status};
use crate::document::{Message, Table, Text};
use crate::formats::FORMAT;
use crate::render::Language;
use crate::subject::RuleEntry;
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// Explain a rule in plain words, with its number in both editions and an example
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace rule            the list of all rules
  swisstrace rule C.12       an article, in either edition's spelling
  swisstrace rule A.6.b      a part of an article
  swisstrace rule limbo      a word
  swisstrace rule BH/C1      a tie-break")]
pub(super) struct Args {
    /// An article, such as C.12, C14, 1.7.2 or "C.04.1 b", or a word, such as limbo
    #[arg(value_name = "ARTICLE")]
    query: Vec<String>,

    /// Set out every rule of one edition in full
    #[arg(long, conflicts_with = "query")]
    all: bool,

    /// The edition of the rules [default: as the article is spelt, else 2026]
    #[arg(long, value_name = "2017|2026", value_parser = super::input::edition)]
    rules: Option<Edition>,

    /// The subject [default: pairing, or whichever has the article]
    #[arg(long, value_name = "NAME", value_parser = super::input::subject)]
    subject: Option<SubjectId>,

    /// The form of the output
    #[arg(long, default_value = "text")]
    format: ReportFormat,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let query = Some(args.query.join(" ")).filter(|_| !args.query.is_empty());
    let (subject, found) = SubjectId::look_up(args.subject, query.as_deref(), args.rules, args.all)
        .map_err(Failure::bad_input)?;
    match args.format.of_document() {
        Some(format) => console.print_as(found.document, format)?,
        None => console.json(&as_json(
            subject,
            found.notes,
            found.entries,
            console.language(),
        ))?,
    }
    Ok(Status::Done)
}

fn as_json(
    subject: SubjectId,
    notes: Vec<Message>,
    entries: Vec<RuleEntry>,
    language: Language,
) -> Value {
    let words = |message: Message| language.plain(&message.into());
    let cells =
        |row: &Vec<Text>| -> Vec<String> { row.iter().map(|c| language.plain(c)).collect() };
    let rows = |table: Table| -> Vec<_> {
        ([&table.header].into_iter().chain(&table.rows).map(cells)).collect()
    };
    let entry = |entry: RuleEntry| {
        let (example, table) = entry.example.unzip();
        let numbers = entry
            .numbers
            .iter()
            .map(|(edition, number)| (subject.year(*edition).to_string(), *number));
        json!({
            "rule": entry.slug.replace('-', "_"),
            "rules": entry.edition.map(|edition| subject.year(edition)),
            "article": entry.number,
            "articles": Value::from_iter(numbers),
            "name": words(entry.name),
            "summary": words(entry.summary),
            "detail": entry.detail.map(words),
            "change": entry.change.map(words),
            "example": example.map(words),
            "example_table": table.flatten().map(rows),
        })
    };
    json!({
        "format": FORMAT,
        "notes": notes.into_iter().map(words).collect::<Vec<_>>(),
        "entries": entries.into_iter().map(entry).collect::<Vec<_>>(),
    })
}
