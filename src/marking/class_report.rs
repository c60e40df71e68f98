//! The table of a class.

use super::class::Class;
use super::names::file_stem;
use super::paper::Marked;
use super::script::Script;
use crate::document::{Block, Section, Table, Text, code, msg};

/// How many of the most missed articles are listed.
const MOST_MISSED: usize = 10;

impl Class {
    /// Students by question, what needs a look, and the articles that were missed most.
    pub fn document(&self) -> Section {
        let passed = self.counted().filter(|marked| marked.passed).count();
        let tally = msg!("grade-class-tally", passed, marked = self.counted().count());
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
        let mut document = Section::titled(heading);
        let count = self
            .scripts
            .iter()
            .filter(|script| script.needs_review())
            .count();
        document.blocks.extend(
            (count > 0).then(|| Block::Paragraph(msg!("grade-class-review", count).into())),
        );
        document.push(Block::Table(self.table()));
        let on_files = self
            .warnings
            .iter()
            .map(|(file, fault)| note(code(file), vec![fault.line()]));
        let on_scripts = self
            .scripts
            .iter()
            .map(|script| note(script.source(), script.notes()));
        let notes = Vec::from_iter(on_files.chain(on_scripts).flatten());
        if !notes.is_empty() {
            document.section(msg!("grade-class-notes"), vec![Block::Bullets(notes)]);
        }
        if !self.unanswered.is_empty() {
            let names = Text::and(self.unanswered.iter().cloned().map(Text::Plain));
            document.paragraph(msg!("grade-class-unanswered", names));
        }
        let questions = self.questions_table();
        if !questions.rows.is_empty() {
            document.section(msg!("grade-class-questions"), vec![Block::Table(questions)]);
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
        // The result comes first, so that it is in sight on a narrow screen.
        let first = [
            msg!("common-student"),
            msg!("common-result"),
            msg!("grade-class-total"),
            msg!("grade-class-out-of"),
        ];
        let header = first
            .map(Text::from)
            .into_iter()
            .chain(self.question_header().take(questions));
        let header = header.chain([msg!("grade-class-first").into()]);
        let row = |script: &Script| {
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
            let mut row = vec![Text::Plain(script.name()), script.result()];
            row.extend(totals.into_iter().chain(script.question_marks(questions)));
            row.push(Text::run(last.into_iter().chain(flag)));
            row
        };
        let mut scripts = Vec::from_iter(&self.scripts);
        scripts.sort_by_key(|script| !script.needs_review());
        Table::new(header, scripts.into_iter().map(row))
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

impl Marked {
    pub(super) fn first_mistake(&self) -> Option<Text> {
        let wrong = self
            .questions
            .iter()
            .filter(|q| q.has_marks() && !q.is_correct());
        let found = wrong
            .flat_map(|q| &q.judged.findings)
            .find(|found| found.is_mistake())?;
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

fn note(file: Text, notes: Vec<Text>) -> Option<Text> {
    (!notes.is_empty()).then(|| msg!("grade-class-note", file, notes = Text::Run(notes)).into())
}
