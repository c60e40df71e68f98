//! `swisstrace list`.

use serde_json::{Value, json};

use super::console::ReportFormat;
use super::store::saved_progress;
use super::{Console, Failure, Status};
use crate::course::{self, BuiltIn, Lesson};
use crate::formats::FORMAT;
use crate::render::Language;
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// List the lessons and exercises of the course, and what you have done of them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace list
  swisstrace list --rules 2017")]
pub(super) struct Args {
    /// The edition [default: the one you practise; in JSON, both]
    #[arg(long, value_name = "2017|2026", value_parser = super::input::edition)]
    rules: Option<Edition>,

    /// The subject
    #[arg(long, value_name = "NAME", value_parser = super::input::subject, default_value = "pairing")]
    subject: SubjectId,

    /// The form of the output
    #[arg(long, default_value = "text")]
    format: ReportFormat,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let Some(format) = args.format.of_document() else {
        console.json(&as_json(args.subject, args.rules, console.language()))?;
        return Ok(Status::Done);
    };
    let progress = saved_progress();
    let edition = args.rules.unwrap_or(progress.edition);
    console.print_as(course::contents(args.subject, edition, &progress), format)?;
    Ok(Status::Done)
}

fn as_json(subject: SubjectId, only: Option<Edition>, language: Language) -> Value {
    let lessons: Vec<Lesson> = Edition::ALL
        .map(|edition| course::lessons(subject, edition))
        .concat();
    let describe = |entry: BuiltIn| {
        let exercise = entry.exercise()?;
        let lesson = lessons
            .iter()
            .find(|lesson| lesson.entries.contains(&entry))?;
        let articles = exercise.teaches.iter().map(|article| article.number);
        Some(json!({
            "id": entry.id,
            "title": language.plain(&entry.title().into()),
            "subject": subject.key(),
            "rules": exercise.year(),
            "teaches": articles.collect::<Vec<_>>(),
            "lesson": lesson.number,
            "kinds": exercise.asked().iter().map(|q| q.kind.key()).collect::<Vec<_>>(),
        }))
    };
    let is_wanted = |entry: &BuiltIn| {
        let is_in_both = !subject.has_editions();
        entry.subject == subject && (is_in_both || only.is_none_or(|only| entry.edition == only))
    };
    let exercises: Vec<Value> = course::built_in()
        .filter(is_wanted)
        .filter_map(describe)
        .collect();
    json!({ "format": FORMAT, "exercises": exercises })
}
