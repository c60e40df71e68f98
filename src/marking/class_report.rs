//! The table of a class, and a feedback sheet for each student.

use super::class::{Class, Flag, Script};
use super::names::file_stem;
use super::paper::Marked;
use crate::document::{Block, Message, Section, Table, Text, Tone, code, msg};
use crate::formats::faults_document;

/// How many of the most missed articles are listed.
const MOST_MISSED: usize = 10;

impl Class {
    /// Students by question, what needs a look, and the articles that were missed most.
    pub fn document(&self) -> Section {
        let passed = self.marked().filter(|marked| marked.passed).count();
        let tally = msg!("grade-class-tally", passed, marked = self.marked().count());
        let mut subject = Vec::from_iter(self.title.clone().map(Text::Plain));
        subject.extend(self.marked().next().map(Marked::rules));
        let heading = match subject.is_empty() {
            true => tally,
            false => msg!(
                "grade-title",
                subject = Text::List(subject),
                verdict = tally
            ),
        };
        let mut document = Section::new(heading, vec![Block::Table(self.table())]);
        let notes: Vec<Text> = self.scripts.iter().filter_map(Script::note_line).collect();
        if !notes.is_empty() {
            document.section(msg!("grade-class-notes"), vec![Block::Bullets(notes)]);
        }
        if !self.unanswered.is_empty() {
            let names = Text::and(self.unanswered.iter().cloned().map(Text::Plain));
            document.paragraph(msg!("grade-class-unanswered", names));
        }
        let missed = self.missed_table(MOST_MISSED);
        if !missed.rows.is_empty() {
            document.section(msg!("grade-class-missed"), vec![Block::Table(missed)]);
        }
        document
    }

    pub(super) fn question_count(&self) -> usize {
        self.marked().map(|m| m.questions.len()).max().unwrap_or(0)
    }

    pub(super) fn question_header(&self) -> impl Iterator<Item = Text> {
        (1..=self.question_count()).map(|n| msg!("grade-class-question", number = n).into())
    }

    fn table(&self) -> Table {
        let questions = match self.question_count() {
            1 => 0,
            count => count,
        };
        let mut header = vec![msg!("common-student").into()];
        header.extend(self.question_header().take(questions));
        let last = [
            msg!("grade-class-total"),
            msg!("grade-class-out-of"),
            msg!("common-result"),
            msg!("grade-class-first"),
        ];
        header.extend(last.map(Text::from));
        let row = |script: &Script| {
            let mut row = vec![Text::Plain(script.name())];
            row.extend(script.question_marks(questions));
            let is_doubtful = script.outcome.is_ok() && script.needs_review();
            let flag = (is_doubtful || !script.flags.is_empty())
                .then(|| msg!("grade-class-flagged").into());
            let (totals, last) = match &script.outcome {
                Ok(marked) => (
                    [marked.marks.into(), marked.out_of.into()],
                    marked.first_mistake(),
                ),
                Err(why) => (
                    [Text::EMPTY, Text::EMPTY],
                    why.faults().first().map(|f| f.cause.clone().into()),
                ),
            };
            row.extend(totals);
            row.extend([script.result(), Text::run(last.into_iter().chain(flag))]);
            row
        };
        let mut scripts = Vec::from_iter(&self.scripts);
        scripts.sort_by_key(|script| !script.needs_review());
        Table::new(header, scripts.into_iter().map(row))
    }

    pub(super) fn missed_table(&self, most: usize) -> Table {
        let header = [
            msg!("common-article"),
            msg!("common-rule"),
            msg!("grade-class-answers"),
        ];
        let rows = self.missed_rules().into_iter().take(most);
        Table::new(
            header,
            rows.map(|(article, count)| vec![article.into(), article.name().into(), count.into()]),
        )
    }

    /// A name for each script's feedback sheet, without an ending. It has only a number, letters,
    /// digits and dashes, so no student's name can lead to another folder or to another's sheet.
    pub fn sheet_names(&self) -> Vec<String> {
        let width = self.scripts.len().to_string().len().max(2);
        let name = |(script, number): (&Script, usize)| {
            [format!("{number:0width$}"), file_stem(&script.name())]
                .join("-")
                .trim_end_matches('-')
                .to_owned()
        };
        self.scripts.iter().zip(1..).map(name).collect()
    }
}

impl Script {
    /// The student's feedback, or why the file could not be marked.
    pub fn sheet(&self) -> Section {
        match &self.outcome {
            Ok(marked) => Marked {
                student: Some(self.name()),
                ..marked.clone()
            }
            .feedback(None),
            Err(why) => {
                let title = msg!("grade-unmarked-title", name = Text::Plain(self.name()));
                Section::new(
                    title,
                    faults_document(self.file_name(), &why.faults()).blocks,
                )
            }
        }
    }

    pub(super) fn question_marks(&self, count: usize) -> impl Iterator<Item = Text> {
        let marks =
            move |place: usize| Some(self.outcome.as_ref().ok()?.questions.get(place)?.marks);
        (0..count).map(move |place| marks(place).map_or(Text::EMPTY, Text::from))
    }

    pub(super) fn result(&self) -> Text {
        let unmarked = |_| msg!("grade-class-unmarked").toned(Tone::Strong);
        self.outcome.as_ref().map_or_else(unmarked, Marked::result)
    }

    /// Why it could not be marked, what was assumed, and what is flagged.
    pub(super) fn notes(&self) -> Vec<Text> {
        let faults = self.outcome.as_ref().err().map(|why| why.faults());
        let faults = faults.iter().flatten().take(1).chain(&self.warnings);
        let flags = self.flags.iter().map(|flag| flag_message(flag).into());
        let mut notes = Vec::from_iter(faults.map(|fault| fault.line()).chain(flags));
        let mut to_review = self
            .outcome
            .as_ref()
            .map(Marked::to_review)
            .unwrap_or_default();
        to_review.retain(|reason| !notes.contains(reason));
        notes.extend(to_review);
        notes
    }

    fn note_line(&self) -> Option<Text> {
        let notes = Some(self.notes()).filter(|notes| !notes.is_empty())?;
        let file = code(&self.file);
        Some(msg!("grade-class-note", file, notes = Text::Run(notes)).into())
    }
}

impl Marked {
    pub(super) fn first_mistake(&self) -> Option<Text> {
        let found = self.findings().find(|found| found.is_mistake())?;
        let kind = msg!("grade-kind", kind = Text::Key(found.kind.key()));
        Some(match found.is_blank {
            true => msg!("grade-class-blank").into(),
            false => Text::run(
                [kind.into()]
                    .into_iter()
                    .chain(found.article.map(Text::from)),
            ),
        })
    }
}

fn flag_message(flag: &Flag) -> Message {
    match flag {
        Flag::Duplicate(file) => msg!("grade-flag-duplicate", file = code(file)),
        Flag::SamePaper(file) => msg!("grade-flag-same-paper", file = code(file)),
        Flag::OthersPaper(name) => msg!("grade-flag-paper", name = Text::Plain(name.clone())),
        Flag::OtherRound(round) => msg!("grade-flag-round", round = *round),
    }
}
