//! What the instructor keeps: the answers at a glance, and the worked key to each paper.

use super::blueprint::Given;
use super::sheet::{asking, facts};
use super::{Exam, Paper, Part};
use crate::document::{Block, Document, Message, Table, Text, Tone, msg};
use crate::exercise::Task;
use crate::subjects::pairing::engine::{Field, WhatIf, Wish};
use crate::subjects::pairing::explain::{
    Detail, Facts, cards_table, colour_blocks, joined, passages, why_not,
};
use crate::subjects::pairing::generate::Difficulty;
use crate::subjects::pairing::generate::published::{Error, errors_in, pairing_text, place_text};
use crate::subjects::pairing::grade::public::FindingKind;
use crate::subjects::pairing::rules::Rule;
use crate::tournament::Attempt;

pub(super) fn overview(exam: &Exam) -> Document {
    let mut document = Document::default();
    document.heading(
        1,
        msg!("exam-key-title", title = Text::Plain(exam.title.clone())),
    );
    document.paragraph(Text::Run(vec![private(), exam.outline().into()]));
    let parts = exam.papers.first().map_or(&[][..], |paper| &paper.parts);
    document.heading(2, msg!("exam-key-questions"));
    document.push(Block::Table(questions(parts, exam)));

    document.heading(2, msg!("exam-key-answers"));
    let has_names = exam.papers.iter().any(|paper| paper.student.is_some());
    let mut header = vec![msg!("exam-paper").into()];
    header.extend(has_names.then(|| msg!("exam-student").into()));
    header.extend([msg!("exam-key-question"), msg!("exam-key-answers")].map(Text::from));
    let mut rows = Vec::new();
    for paper in &exam.papers {
        let mut labels = vec![Text::Code(paper.id.clone())];
        labels.extend(has_names.then(|| Text::Plain(paper.student.clone().unwrap_or_default())));
        for (part, number) in paper.parts.iter().zip(1_usize..) {
            let answer = part.answer().unwrap_or(msg!("exam-key-see-worked").into());
            rows.push([&labels[..], &[number.into(), answer]].concat());
            labels.fill(Text::EMPTY);
        }
    }
    document.push(Block::Table(Table { header, rows }));
    document
}

fn questions(parts: &[Part], exam: &Exam) -> Table {
    let header = [
        msg!("exam-key-question"),
        msg!("exam-key-kind"),
        msg!("exam-key-tests"),
        msg!("exam-key-difficulty"),
        msg!("exam-key-marks"),
    ];
    let row = |(part, number): (&Part, usize)| {
        vec![
            number.into(),
            msg!(
                "exam-key-kind-name",
                kind = Text::Key(part.question.task.key())
            )
            .into(),
            part.topic.with_name(exam.edition).into(),
            Difficulty::of(&part.trace).name().into(),
            part.marks().into(),
        ]
    };
    Table {
        header: header.map(Text::from).into(),
        rows: parts.iter().zip(1..).map(row).collect(),
    }
}

pub(super) fn worked(exam: &Exam, paper: &Paper) -> Document {
    let mut document = Document::default();
    document.heading(
        1,
        msg!("exam-key-paper", paper = Text::Code(paper.id.clone())),
    );
    let labels = std::iter::once(&exam.title).chain(&paper.student);
    document.paragraph(Text::List(labels.cloned().map(Text::Plain).collect()));
    document.paragraph(private());
    for (part, number) in paper.parts.iter().zip(1_usize..) {
        let (position, task) = (part.trace.position(), &part.question.task);
        document.heading(2, msg!("exam-key-number", number = number));
        document.paragraph(msg!(
            "exam-key-about",
            topic = part.topic.with_name(exam.edition),
            difficulty = Difficulty::of(&part.trace).name(),
        ));
        document
            .blocks
            .extend(facts(&part.exercise.tournament, position, Given::Results));
        document
            .blocks
            .extend(asking(task, position.round, &part.exercise.rubric));
        if let Some(answer) = part.answer() {
            document.paragraph(strong(msg!("exam-key-answer", answer = answer)));
        }
        document.blocks.extend(part.reasons());
    }
    document
}

fn strong(message: Message) -> Text {
    Text::from(message).toned(Tone::Strong)
}

fn private() -> Text {
    strong(msg!("exam-key-private"))
}

impl Part {
    fn error(&self, published: &Attempt) -> Option<Error> {
        let round = self.trace.position().round;
        let errors = errors_in(published, &self.exercise.tournament, round);
        errors.ok()?.into_iter().next()
    }

    /// The answer on one line. The cards do not fit on one.
    fn answer(&self) -> Option<Text> {
        let position = self.trace.position();
        let article = |rule: Rule| rule.cite(position.edition);
        match &self.question.task {
            Task::Pair => Some(pairing_text(&Attempt::from(&self.trace.pairing()))),
            Task::Cards { .. } => None,
            Task::SpotError { published } => {
                let error = self.error(published)?;
                let wrong = place_text(error.place?);
                Some(
                    msg!(
                        "exam-key-error",
                        wrong = wrong,
                        article = article(error.rule?)
                    )
                    .into(),
                )
            }
            Task::WhyNot(wish) => {
                let field = Field::new(position);
                match field.what_if(&field.decide().ok()?, *wish) {
                    WhatIf::Refused(refusal) => Some(article(refusal.objection.rule)),
                    WhatIf::Granted | WhatIf::Meaningless => None,
                }
            }
        }
    }

    fn reasons(&self) -> Vec<Block> {
        let position = self.trace.position();
        let solution = || joined(passages(&self.trace, Detail::Normal), 3);
        let particular = match &self.question.task {
            Task::Pair => return solution(),
            Task::Cards { .. } => return vec![Block::Table(cards_table(&Facts::new(position)))],
            Task::WhyNot(wish) => self.why_not(*wish),
            Task::SpotError { published } => self.why_wrong(published),
        };
        let lead = Block::Paragraph(strong(msg!("exam-key-solution")));
        [particular.unwrap_or_default(), vec![lead], solution()].concat()
    }

    fn why_not(&self, wish: Wish) -> Option<Vec<Block>> {
        let field = Field::new(self.trace.position());
        let decisions = field.decide().ok()?;
        let WhatIf::Refused(refusal) = field.what_if(&decisions, wish) else {
            return None;
        };
        let mut blocks = why_not(&field, &decisions, wish, Some(&refusal)).blocks;
        blocks.retain(|block| !matches!(block, Block::Heading(..)));
        Some(blocks)
    }

    fn why_wrong(&self, published: &Attempt) -> Option<Vec<Block>> {
        let (position, error) = (self.trace.position(), self.error(published)?);
        let right = pairing_text(&Attempt::from(&self.trace.pairing()));
        let right = Block::Paragraph(msg!("exam-key-right-pairing", pairing = right).into());
        let reason = match error.place? {
            Wish::Pair([a, b]) if error.kind == FindingKind::Colour => {
                let (board, ground) = Field::new(position).colours(a, b)?;
                colour_blocks(&Facts::new(position), board, ground)
            }
            wish => self.why_not(wish)?,
        };
        Some([vec![right], reason].concat())
    }
}
