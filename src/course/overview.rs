//! The course at a glance, and a student's mastery of its rules.

use super::lesson::Lesson;
use super::progress::{ExerciseState, Progress};
use super::syllabus::{BuiltIn, lessons};
use crate::document::{Block, Message, Section, Table, Text, Tone, code, msg, paragraph};
use crate::subject::Topic;
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// The lessons with their exercises, and what the student has done of them.
pub(crate) fn contents(subject: SubjectId, edition: Edition, progress: &Progress) -> Section {
    let mut page = Section::titled(msg!("course-contents", rules = subject.title(edition)));
    let lessons = lessons(subject, edition);
    for lesson in &lessons {
        let rows = lesson.entries.iter().map(|entry| row(entry, progress));
        page.section(lesson.title(), vec![Block::Table(Table::headless(rows))]);
    }
    let command = |name, edition| {
        let own =
            (subject != SubjectId::default()).then(|| format!(" --subject {}", subject.key()));
        let rules = subject
            .has_editions()
            .then(|| format!(" --rules {}", subject.year(edition)));
        code(format!(
            "swisstrace {name}{}",
            String::from_iter(own.into_iter().chain(rules))
        ))
    };
    let first = lessons.iter().flat_map(|lesson| &lesson.entries).next();
    let show = code(format!(
        "swisstrace show {}",
        first.map_or("", |first| &first.id)
    ));
    let next = msg!(
        "course-contents-next",
        practice = command("practice", edition),
        lesson = command("lesson 1", edition),
        show
    );
    let other = subject.has_editions().then(|| {
        msg!(
            "course-contents-other",
            other = subject.year(edition.other()),
            list = command("list", edition.other())
        )
    });
    page.push(paragraph(
        [done(&lessons, progress), next].into_iter().chain(other),
    ));
    page
}

fn row(entry: &BuiltIn, progress: &Progress) -> Vec<Text> {
    let article = entry.announced().map(|topic| topic.article.into());
    vec![
        code(&entry.id),
        entry.title().into(),
        article.unwrap_or(Text::EMPTY),
        status(progress.record(&entry.counts_as)),
    ]
}

fn status(record: ExerciseState) -> Text {
    match record {
        ExerciseState {
            done: true,
            helped: false,
            ..
        } => msg!("course-done").toned(Tone::Right),
        ExerciseState { done: true, .. } => msg!("course-done-with-help").into(),
        ExerciseState { skipped: true, .. } => msg!("course-skipped").into(),
        _ => Text::EMPTY,
    }
}

fn done(lessons: &[Lesson], progress: &Progress) -> Message {
    let entries = || lessons.iter().flat_map(|lesson| &lesson.entries);
    let done = entries().filter(|entry| progress.record(&entry.counts_as).done);
    msg!(
        "course-count-done",
        done = done.count(),
        total = entries().count()
    )
}

/// How well each rule is known, by its article in this edition.
pub(crate) fn mastery(subject: SubjectId, edition: Edition, progress: &Progress) -> Section {
    let rules = subject.topics(edition).into_iter().filter(Topic::is_rule);
    let (met, untried): (Vec<_>, Vec<_>) = rules.partition(|rule| !progress.tally(rule).is_empty());
    let row = |rule: &Topic| {
        let tally = progress.tally(rule);
        let level = match tally.is_mastered() {
            true => msg!("course-mastered").toned(Tone::Right),
            false => msg!("course-to-practise").toned(Tone::Wrong),
        };
        let [right, missed] = [tally.right, tally.missed].map(|n| Text::Number(n.into()));
        vec![
            rule.article.into(),
            rule.article.name().into(),
            right,
            missed,
            level,
        ]
    };
    let mut page = Section::titled(msg!("course-mastery", rules = subject.title(edition)));
    page.paragraph(done(&lessons(subject, progress.edition), progress));
    if !met.is_empty() {
        let titles = [
            msg!("common-rule"),
            msg!("course-right"),
            msg!("course-missed"),
        ];
        let header = [Text::EMPTY].into_iter().chain(titles.map(Text::from));
        page.push(Block::Table(Table::new(header, met.iter().map(row))));
        page.paragraph(msg!("course-mastery-key", untried = untried.len()));
        page.blocks.extend(progress.review_dates(subject, edition));
    }
    page
}
