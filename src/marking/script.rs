//! One answer that was handed in, as a file or as a row of a sheet.

use super::names::shortened;
use super::own_files::stamp;
use super::paper::Marked;
use crate::document::{Message, Section, Text, Tone, code, msg};
use crate::formats::{Fault, faults_document};
use crate::subject::Unmarkable;
use crate::tournament::Round;

pub(crate) struct Script {
    /// For a row, its sheet and its number.
    pub file: String,
    /// As the answer or its paper gives it.
    pub student: Option<String>,
    /// What it goes by if it names no student.
    pub(super) label: String,
    /// Its place among the examiner's papers, where that could be told.
    pub(super) paper: Option<usize>,
    pub(super) paper_id: Option<String>,
    pub outcome: Result<Marked, Unmarkable>,
    /// What had to be assumed in reading it.
    pub warnings: Vec<Fault>,
    pub(super) flags: Vec<Flag>,
    pub(super) is_row: bool,
    /// Whether the same student has an earlier script, which is the one that the class counts.
    pub(super) is_repeat: bool,
}

/// Something about a script that the instructor should look into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Flag {
    /// This other file has the same student.
    Duplicate(String),
    /// This other file, from another student, answers the same paper of an exam.
    SamePaper(String),
    /// The paper was set for this other student.
    OthersPaper(String),
    /// It answers this round, and most of the class another.
    OtherRound(Round),
}

impl Flag {
    pub fn message(&self) -> Message {
        match self {
            Flag::Duplicate(file) => msg!("grade-flag-duplicate", file = code(file)),
            Flag::SamePaper(file) => msg!("grade-flag-same-paper", file = code(file)),
            Flag::OthersPaper(name) => msg!("grade-flag-paper", name = Text::Plain(name.clone())),
            Flag::OtherRound(round) => msg!("grade-flag-round", round = *round),
        }
    }
}

impl Script {
    pub fn marked(&self) -> Option<&Marked> {
        self.outcome.as_ref().ok()
    }

    pub fn needs_review(&self) -> bool {
        self.marked()
            .is_none_or(|marked| !marked.to_review().is_empty())
    }

    pub fn name(&self) -> String {
        self.student
            .clone()
            .unwrap_or_else(|| shortened(&self.label))
    }

    /// Where the instructor will find it.
    pub(super) fn source(&self) -> Text {
        match self.is_row {
            true => msg!(
                "grade-class-row",
                name = Text::Plain(self.name()),
                file = code(&self.file)
            )
            .into(),
            false => code(&self.file),
        }
    }

    /// The student's feedback, or why the file could not be marked.
    pub fn feedback(&self) -> Section {
        match &self.outcome {
            Ok(marked) => Marked {
                student: Some(self.name()),
                ..marked.clone()
            }
            .feedback(None),
            Err(why) => {
                let title = msg!("grade-unmarked-title", name = Text::Plain(self.name()));
                let file = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
                Section::new(title, faults_document(file, &why.faults()).blocks)
            }
        }
    }

    /// The feedback as a file of its own, which a later run will know for ours.
    pub fn sheet(&self) -> Section {
        let mut sheet = self.feedback();
        sheet.push(stamp());
        sheet
    }

    pub(super) fn question_marks(&self, count: usize) -> impl Iterator<Item = Text> {
        let marks = move |place: usize| {
            let question = self.marked()?.questions.get(place)?;
            question.has_marks().then_some(question.marks)
        };
        (0..count).map(move |place| marks(place).map_or(Text::EMPTY, Text::from))
    }

    pub fn result(&self) -> Text {
        let unmarked = || msg!("grade-class-unmarked").toned(Tone::Strong);
        self.marked().map_or_else(unmarked, Marked::result)
    }

    /// Why it could not be marked, what was assumed, what is flagged, and what was overruled.
    pub(super) fn notes(&self) -> Vec<Text> {
        let faults = self.outcome.as_ref().err().map(|why| why.faults());
        let faults = faults.iter().flatten().take(1).chain(&self.warnings);
        let flags = self.flags.iter().map(|flag| flag.message().into());
        let mut notes = Vec::from_iter(faults.map(|fault| fault.line()).chain(flags));
        let mut to_review = self.marked().map(Marked::to_review).unwrap_or_default();
        to_review.retain(|reason| !notes.contains(reason));
        notes.extend(to_review);
        let questions = self
            .marked()
            .into_iter()
            .flat_map(|marked| &marked.questions);
        for question in
            questions.filter(|q| q.ruling.as_ref().is_some_and(|own| own.reason.is_some()))
        {
            let number = question.posed.number;
            notes.extend(
                question
                    .ruling_text()
                    .map(|ruling| msg!("grade-note-ruling", number, ruling).into()),
            );
        }
        notes
    }
}
