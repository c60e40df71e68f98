//! The feedback on one answer.

use super::{Teller, paragraph, wish_text};
use crate::document::{Block, Document, Message, Text, Tone, msg};
use crate::exercise::Task;
use crate::subjects::pairing::grade::Marked;
use crate::subjects::pairing::grade::pairing::Source;
use crate::subjects::pairing::grade::questions::MarkedQuestion;

impl Marked {
    /// The verdict, each finding with its reason and its cost, and the marks.
    pub fn document(&self) -> Document {
        let mut document = Document::default();
        let verdict = msg!("grade-mistakes", count = self.mistakes());
        let Some(first) = self.questions.first() else {
            return document;
        };
        let position = &first.solved.position;
        let subject = match self
            .questions
            .iter()
            .all(|q| q.solved.position.round == position.round)
        {
            true => position.title(),
            false => msg!("grade-edition", edition = position.edition),
        };
        document.heading(1, msg!("grade-title", subject = subject, verdict = verdict));
        document.blocks.extend(self.labels());
        match &self.questions[..] {
            [only] if only.task == Task::Pair => document.blocks.extend(only.blocks(2)),
            questions => {
                for (question, number) in questions.iter().zip(1_usize..) {
                    document.heading(2, question.heading(number));
                    document.blocks.extend(question.blocks(3));
                }
            }
        }
        let total = msg!(
            "grade-total",
            marks = self.marks,
            out_of = self.out_of,
            result = self.result(),
            pass = self.pass_mark
        );
        document.paragraph(total);
        document
    }

    fn labels(&self) -> Option<Block> {
        let plain = |text: &String| Text::Plain(text.clone());
        let labels = [
            self.student
                .as_ref()
                .map(|name| msg!("grade-student", name = plain(name)).into()),
            self.title
                .as_ref()
                .map(|title| msg!("grade-exercise", title = plain(title)).into()),
            self.paper
                .as_ref()
                .map(|id| msg!("grade-paper", id = plain(id)).into()),
        ];
        let labels: Vec<Text> = labels.into_iter().flatten().collect();
        (self.student.is_some() || self.paper.is_some()).then(|| paragraph(Text::Run(labels)))
    }

    pub(super) fn result(&self) -> Text {
        match self.passed {
            true => Text::from(msg!("grade-pass")).toned(Tone::Right),
            false => Text::from(msg!("grade-fail")).toned(Tone::Wrong),
        }
    }
}

impl MarkedQuestion {
    fn heading(&self, number: usize) -> Message {
        let round = self.solved.position.round;
        let task = match self.task {
            Task::Pair => msg!("grade-task-pair", round = round),
            Task::Cards { .. } => msg!("grade-task-cards", round = round),
            Task::SpotError { .. } => msg!("grade-task-spot", round = round),
            Task::WhyNot(wish) => msg!("grade-task-why-not", round = round, what = wish_text(wish)),
        };
        msg!(
            "grade-question",
            number = number,
            task = task,
            marks = self.marks,
            out_of = self.out_of
        )
    }

    /// The feedback on this question, with headings of this level.
    pub fn blocks(&self, level: u8) -> Vec<Block> {
        let teller = Teller::new(&self.solved, &self.attempt, Source::Student);
        let mut blocks = Vec::new();
        if self.task == Task::Pair {
            blocks.push(Block::Table(teller.side_by_side(&self.findings)));
        } else if self.findings.is_empty() {
            return vec![paragraph(
                Text::from(msg!("grade-right")).toned(Tone::Right),
            )];
        }
        blocks.extend(teller.findings(&self.findings, level));
        blocks.extend(self.on_published(level));
        blocks
    }

    /// What is wrong with the published pairing, for a question that has one.
    pub fn on_published(&self, level: u8) -> Vec<Block> {
        let Task::SpotError { published } = &self.task else {
            return Vec::new();
        };
        let errors = &self.published_errors;
        if errors.is_empty() {
            return vec![paragraph(msg!("grade-published-right"))];
        }
        let teller = Teller::new(&self.solved, published, Source::Record);
        let mut blocks = vec![
            paragraph(msg!("grade-published-wrong")),
            Block::Table(teller.side_by_side(errors)),
        ];
        blocks.extend(teller.findings(errors, level));
        blocks
    }

    /// The first mistake alone, with no cost and without the right boards. For spotting an error,
    /// that is the first mistake in the published pairing.
    pub fn first_mistake(&self, level: u8) -> Vec<Block> {
        let (attempt, source, findings) = match &self.task {
            Task::SpotError { published } => (published, Source::Record, &self.published_errors),
            _ => (&self.attempt, Source::Student, &self.findings),
        };
        match findings.first() {
            Some(first) => Teller::new(&self.solved, attempt, source).finding(first, level, None),
            None => self.on_published(level),
        }
    }
}
