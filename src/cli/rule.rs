//! `swisstrace rule`.

use serde_json::{Value, json};

use super::console::ReportFormat;
use super::{Console, Failure, Status};
use crate::document::{Message, Table, Text};
use crate::formats::FORMAT;
use crate::render::Language;
use crate::subjects::pairing::reference::{self, Entry, Topic};
use crate::tournament::Edition;

/// Explain a rule in plain words, with its number in both editions and an example
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace rule            the list of all rules
  swisstrace rule C.12       an article, in either edition's spelling
  swisstrace rule A.6.b      a part of an article
  swisstrace rule limbo      a word")]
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

    /// The form of the output
    #[arg(long, default_value = "text")]
    format: ReportFormat,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let edition = args.rules.unwrap_or_default();
    let (document, notes, entries) = if args.query.is_empty() {
        let only = args.rules.or(args.all.then_some(edition));
        let entries = (Topic::all().map(|topic| topic.entry(edition)))
            .filter(|entry| only.is_none_or(|only| entry.edition == only));
        let document = match args.all {
            true => reference::handbook(edition),
            false => reference::list(args.rules),
        };
        (document, Vec::new(), entries.collect())
    } else {
        let answer = reference::look_up(&args.query.join(" "), args.rules, &in_every_language)
            .map_err(Failure::bad_input)?;
        (answer.document(), answer.notes, answer.entries)
    };
    match args.format.of_document() {
        Some(format) => console.print_as(&document, format)?,
        None => console.json(&as_json(notes, &entries, console.language()))?,
    }
    Ok(Status::Done)
}

fn in_every_language(message: Message) -> Vec<String> {
    let text = message.into();
    (Language::all().map(|language| language.plain(&text))).collect()
}

fn as_json(notes: Vec<Message>, entries: &[Entry], language: Language) -> Value {
    let words = |message: Message| language.plain(&message.into());
    let cells =
        |row: &Vec<Text>| -> Vec<String> { row.iter().map(|c| language.plain(c)).collect() };
    let rows = |table: Table| -> Vec<_> {
        ([&table.header].into_iter().chain(&table.rows).map(cells)).collect()
    };
    let entry = |entry: &Entry| {
        let (example, table) = entry.example().unzip();
        json!({
            "rule": entry.topic.slug().replace('-', "_"),
            "rules": entry.edition,
            "article": entry.topic.article(entry.edition),
            "articles": {
                "2017": entry.topic.article(Edition::Dutch2017),
                "2026": entry.topic.article(Edition::Dutch2026),
            },
            "name": words(entry.topic.name()),
            "summary": words(entry.summary()),
            "detail": entry.detail().map(words),
            "change": entry.change().map(words),
            "example": example.map(words),
            "example_table": table.flatten().map(rows),
        })
    };
    json!({
        "format": FORMAT,
        "notes": notes.into_iter().map(words).collect::<Vec<_>>(),
        "entries": entries.iter().map(entry).collect::<Vec<_>>(),
    })
}
