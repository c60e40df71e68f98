//! `swisstrace lesson`.

use std::path::Path;

use serde_json::{Value, json};

use super::console::ReportFormat;
use super::store::saved_progress;
use super::{Console, Failure, Status, input};
use crate::course::{BuiltIn, Lesson, lessons};
use crate::document::{Block, Section, Text, code, msg, paragraph};
use crate::formats::{FORMAT, notation};
use crate::render::Language;
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// Read a lesson, or print the course as a handout
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace lesson 1
  swisstrace lesson limbo --rules 2017
  swisstrace lesson --exercises --format html -o handout.html")]
pub(super) struct Args {
    /// A lesson's number or name, or the id of one of its exercises [default: all of them]
    id: Option<String>,

    /// The edition [default: that of the exercise, else the one you practise]
    #[arg(long, value_name = "2017|2026", value_parser = input::edition)]
    rules: Option<Edition>,

    /// The subject [default: that of the lesson, else pairing]
    #[arg(long, value_name = "NAME", value_parser = input::subject)]
    subject: Option<SubjectId>,

    /// Set out each lesson's exercises too
    #[arg(long)]
    exercises: bool,

    /// The form of the output
    #[arg(long, default_value = "text")]
    format: ReportFormat,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let edition = args.rules.unwrap_or_else(|| saved_progress().edition);
    let subject = args.subject.unwrap_or_default();
    let chosen = match &args.id {
        None => lessons(subject, edition),
        Some(id) => vec![find(id, &args, edition).ok_or_else(|| unknown(id, subject, edition))?],
    };
    let Some(format) = args.format.of_document() else {
        let lessons = Vec::from_iter(chosen.iter().map(|own| as_json(own, console.language())));
        console.json(&json!({ "format": FORMAT, "lessons": lessons }))?;
        return Ok(Status::Done);
    };
    let name = Path::new("lesson");
    let handouts = chosen.iter().map(|lesson| lesson.handout(args.exercises));
    let handouts = handouts.collect::<Result<Vec<_>, _>>();
    let mut handouts = handouts.map_err(|why| input::unmarkable(why, name, name))?;
    let whole = match args.id {
        Some(_) => handouts.swap_remove(0),
        None => {
            let contents = chosen
                .iter()
                .map(|own| Text::from(own.title()).linked(own.plan.id));
            let pages = handouts
                .into_iter()
                .flat_map(|own| [Block::PageBreak, Block::Section(own)]);
            let title = msg!("course-contents", rules = subject.title(edition));
            Section::new(
                title,
                [Block::Bullets(contents.collect())]
                    .into_iter()
                    .chain(pages)
                    .collect(),
            )
        }
    };
    console.print_as(whole, format)?;
    Ok(Status::Done)
}

fn find(id: &str, args: &Args, edition: Edition) -> Option<Lesson> {
    let number = notation::player_number(&notation::plain_text(id)).map(|own| usize::from(own.0));
    let subjects = args.subject.map_or(SubjectId::ALL.into(), |own| vec![own]);
    let mut all = subjects
        .into_iter()
        .flat_map(|subject| lessons(subject, edition));
    let named = all.find(|own| own.plan.id.eq_ignore_ascii_case(id) || Some(own.number) == number);
    named.or_else(|| {
        let entry = BuiltIn::find(id)?;
        entry.lesson(args.rules.unwrap_or(entry.edition))
    })
}

fn unknown(id: &str, subject: SubjectId, edition: Edition) -> Failure {
    let all = lessons(subject, edition);
    let (names, count) = (
        Text::list(all.iter().map(|own| code(own.plan.id))),
        all.len(),
    );
    let id = Text::Plain(id.chars().take(80).collect());
    Failure::bad_input(vec![paragraph([msg!("lesson-unknown", id, count, names)])])
}

fn as_json(lesson: &Lesson, language: Language) -> Value {
    let teaches = lesson.topics().into_iter();
    let teaches = teaches.map(|own| json!({ "topic": own.slug, "article": own.article.number }));
    json!({
        "id": lesson.plan.id,
        "number": lesson.number,
        "title": language.plain(&lesson.title().into()),
        "subject": lesson.subject.key(),
        "teaches": Vec::from_iter(teaches),
        "example": lesson.example().map(|own| own.to_yaml()),
        "exercises": Vec::from_iter(lesson.entries.iter().map(|own| &own.id)),
    })
}
