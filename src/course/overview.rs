//! The course at a glance, and a student's mastery of its rules.

use super::progress::Record;
use super::{Entry, Lesson, Progress, lessons};
use crate::document::{Block, Document, Message, Table, Text, Tone, msg};
use crate::exercise::Task;
use crate::subjects::pairing::rules::Rule;
use crate::tournament::Edition;

/// The lessons with their exercises, and what the student has done of them.
pub(crate) fn contents(edition: Edition, progress: &Progress) -> Document {
    let mut document = Document::default();
    document.heading(1, msg!("course-contents", edition = edition));
    let lessons = lessons(edition);
    for lesson in &lessons {
        let title = match lesson.edition == edition {
            true => lesson.title(),
            false => msg!(
                "course-lesson-edition",
                title = lesson.title(),
                edition = lesson.edition
            ),
        };
        document.heading(2, title);
        let rows = lesson
            .entries
            .iter()
            .map(|entry| row(entry, progress))
            .collect();
        document.push(Block::Table(Table {
            header: Vec::new(),
            rows,
        }));
    }
    document.paragraph(Text::Run(vec![
        done(&lessons, progress).into(),
        msg!(
            "course-contents-next",
            practice = Text::Code(format!("swisstrace practice --rules {edition}")),
            show = Text::Code("swisstrace show first-round".into()),
            other = edition.other(),
            list = Text::Code(format!("swisstrace list --rules {}", edition.other())),
        )
        .into(),
    ]));
    document
}

fn row(entry: &Entry, progress: &Progress) -> Vec<Text> {
    let article = entry.announced_rule().map(|rule| rule.cite(entry.edition));
    vec![
        Text::Code(entry.id.clone()),
        entry.title().into(),
        article.unwrap_or(Text::EMPTY),
        status(progress.record(Some(&entry.id))),
    ]
}

impl Entry {
    /// The rule that it is about, unless naming that rule is the question.
    pub(crate) fn announced_rule(&self) -> Option<Rule> {
        let exercise = self.exercise()?;
        let is_open = |task: &Task| matches!(task, Task::Pair | Task::Cards { .. });
        let may_tell = exercise
            .asked()
            .iter()
            .all(|question| is_open(&question.task));
        exercise.teaches.first().copied().filter(|_| may_tell)
    }
}

fn status(record: Record) -> Text {
    match record {
        Record {
            done: true,
            helped: false,
            ..
        } => Text::from(msg!("course-done")).toned(Tone::Right),
        Record { done: true, .. } => msg!("course-done-with-help").into(),
        Record { skipped: true, .. } => msg!("course-skipped").into(),
        _ => Text::EMPTY,
    }
}

fn done(lessons: &[Lesson], progress: &Progress) -> Message {
    let entries = || lessons.iter().flat_map(|lesson| &lesson.entries);
    let done = entries().filter(|entry| progress.record(Some(&entry.id)).done);
    msg!(
        "course-count-done",
        done = done.count(),
        total = entries().count()
    )
}

/// How well each rule is known, by its article in this edition.
pub(crate) fn mastery(edition: Edition, progress: &Progress) -> Document {
    let rules = Rule::of(edition).filter(|&rule| rule != Rule::ProhibitedPair);
    let (met, untried): (Vec<Rule>, Vec<Rule>) =
        rules.partition(|&rule| progress.tally(rule) != Default::default());
    let row = |&rule: &Rule| {
        let tally = progress.tally(rule);
        let level = match tally.is_mastered() {
            true => Text::from(msg!("course-mastered")).toned(Tone::Right),
            false => Text::from(msg!("course-to-practise")).toned(Tone::Wrong),
        };
        let [right, missed] = [tally.right, tally.missed].map(|n| Text::Number(n.into()));
        vec![rule.cite(edition), rule.name().into(), right, missed, level]
    };
    let mut document = Document::default();
    document.heading(1, msg!("course-mastery", edition = edition));
    document.paragraph(done(&lessons(progress.edition), progress));
    if met.is_empty() {
        return document;
    }
    let titles = [
        msg!("course-rule"),
        msg!("course-right"),
        msg!("course-missed"),
    ];
    let header = [Text::EMPTY]
        .into_iter()
        .chain(titles.map(Text::from))
        .collect();
    document.push(Block::Table(Table {
        header,
        rows: met.iter().map(row).collect(),
    }));
    document.paragraph(msg!("course-mastery-key", untried = untried.len()));
    document
}
