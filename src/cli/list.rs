//! `swisstrace list`.

use serde_json::{Value, json};

use super::console::ReportFormat;
use super::practice::saved_progress;
use super::{Console, Failure, Status};
use crate::course::{self, Entry, Lesson};
use crate::formats::FORMAT;
use crate::render::Language;
use crate::tournament::Edition;

/// List the lessons and exercises of the course, and what you have done of them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace list
  swisstrace list --rules 2017")]
pub(super) struct Args {
    /// The edition that follows the opening lessons [default: the one you practise; in JSON, both]
    #[arg(long, value_name = "2017|2026", value_parser = super::input::edition)]
    rules: Option<Edition>,

    /// The form of the output
    #[arg(long, default_value = "text")]
    format: ReportFormat,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let Some(format) = args.format.of_document() else {
        console.json(&as_json(args.rules, console.language()))?;
        return Ok(Status::Done);
    };
    let progress = saved_progress();
    let edition = args.rules.unwrap_or(progress.edition);
    console.print_as(&course::contents(edition, &progress), format)?;
    Ok(Status::Done)
}

fn as_json(only: Option<Edition>, language: Language) -> Value {
    let lessons: Vec<Lesson> = Edition::ALL.into_iter().flat_map(course::lessons).collect();
    let describe = |entry: Entry| {
        let exercise = entry.exercise()?;
        let lesson = lessons
            .iter()
            .find(|lesson| lesson.entries.contains(&entry))?;
        let articles = exercise
            .teaches
            .iter()
            .filter_map(|rule| rule.article(entry.edition));
        Some(json!({
            "id": entry.id,
            "title": language.plain(&entry.title().into()),
            "rules": entry.edition,
            "teaches": articles.collect::<Vec<_>>(),
            "lesson": lesson.number,
            "kinds": exercise.asked().iter().map(|q| q.task.key()).collect::<Vec<_>>(),
        }))
    };
    let is_wanted =
        |entry: &Entry| entry.is_opening || only.is_none_or(|only| entry.edition == only);
    let exercises: Vec<Value> = course::entries()
        .filter(is_wanted)
        .filter_map(describe)
        .collect();
    json!({ "format": FORMAT, "exercises": exercises })
}
