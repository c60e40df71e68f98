//! The feedback on one answer.

use super::paper::{Marked, MarkedQuestion};
use crate::document::{Block, Message, Section, Text, Tone, msg, paragraph};

impl Marked {
    /// The verdict, each finding with its reason and its cost, and the marks. The boards of a lone
    /// question can be folded away at the end, so as not to give away the right ones.
    pub fn feedback(&self, fold: Option<Message>) -> Section {
        let mut titles = Vec::from_iter(self.questions.iter().map(|q| q.posed.situation.title()));
        titles.dedup();
        let subject =
            <[Message; 1]>::try_from(titles).map_or_else(|_| self.rules(), |[only]| only.into());
        let is_by_examiner =
            |q: &MarkedQuestion| q.ruling.is_some() || q.posed.task.is_marked_by_hand();
        let verdict = match self.questions.iter().any(is_by_examiner) {
            true => msg!("grade-marks-of", marks = self.marks, out_of = self.out_of),
            false => msg!("grade-mistakes", count = self.mistakes()),
        };
        let title = msg!("grade-title", subject, verdict);
        let (mut feedback, mut folded) = (Section::new(title, Vec::from_iter(self.labels())), None);
        let to_review = self.to_review();
        feedback.blocks.extend(
            self.confirmation
                .clone()
                .map(|reason| paragraph([msg!("grade-confirmed", reason = Text::Plain(reason))])),
        );
        if !to_review.is_empty() {
            feedback.paragraph(msg!("grade-review").toned(Tone::Strong));
            feedback.push(Block::Bullets(to_review));
        }
        match &self.questions[..] {
            [only] if only.judged.comparison.is_some() => {
                folded =
                    fold.map(|summary| Block::Folded(summary.into(), Vec::from_iter(only.table())));
                feedback
                    .blocks
                    .extend(only.table().filter(|_| folded.is_none()));
                feedback.blocks.extend(only.reasons().chain(only.ruled()));
            }
            all => all
                .iter()
                .for_each(|q| feedback.section(q.heading(), q.blocks())),
        }
        feedback.paragraph(self.total());
        feedback
            .blocks
            .extend(folded.filter(|_| !self.is_correct()));
        feedback
    }

    /// The marks, and whether they pass.
    pub fn total(&self) -> Message {
        let (marks, out_of, pass, result) =
            (self.marks, self.out_of, self.pass_mark, self.result());
        match self.is_undecided() {
            true => msg!("grade-total-undecided", marks, out_of, pass),
            false => msg!("grade-total", marks, out_of, result, pass),
        }
    }

    fn labels(&self) -> Option<Block> {
        let plain = |text: &Option<String>| text.clone().map(Text::Plain);
        let labels = [
            plain(&self.student).map(|name| msg!("grade-student", name)),
            plain(&self.title).map(|title| msg!("grade-exercise", title)),
            plain(&self.paper).map(|id| msg!("grade-paper", id)),
        ];
        (self.student.is_some() || self.paper.is_some())
            .then(|| paragraph(labels.into_iter().flatten()))
    }

    fn is_undecided(&self) -> bool {
        !self.passed && !self.to_review().is_empty()
    }

    pub(super) fn result(&self) -> Text {
        match self.passed {
            true => msg!("grade-pass").toned(Tone::Right),
            false if self.is_undecided() => msg!("grade-undecided").toned(Tone::Strong),
            false => msg!("grade-fail").toned(Tone::Wrong),
        }
    }
}

impl MarkedQuestion {
    fn heading(&self) -> Message {
        let posed = &self.posed;
        msg!(
            "grade-question",
            number = posed.number,
            task = posed.task.name(),
            marks = self.marks,
            out_of = posed.out_of
        )
    }

    /// The feedback on this question.
    pub fn blocks(&self) -> Vec<Block> {
        if self.unread.is_some() {
            return [paragraph([msg!("grade-cell-unread")])]
                .into_iter()
                .chain(self.ruled())
                .collect();
        }
        let is_right = self.judged.findings.is_empty() && !self.posed.task.is_marked_by_hand();
        let right = || is_right.then(|| paragraph([msg!("grade-right").toned(Tone::Right)]));
        self.table()
            .or_else(right)
            .into_iter()
            .chain(self.reasons())
            .chain(self.ruled())
            .collect()
    }

    /// What an examiner decided, and why.
    pub(super) fn ruling_text(&self) -> Option<Text> {
        let (ruling, marks) = (self.ruling.as_ref()?, self.marks);
        let decision = match ruling.computed {
            Some(computed) if computed != marks => msg!("grade-overruled", computed, marks),
            _ => msg!("grade-ruled", marks),
        };
        let reason = ruling
            .reason
            .clone()
            .map(|reason| msg!("grade-ruled-because", reason = Text::Plain(reason)));
        Some(Text::run([decision].into_iter().chain(reason)))
    }

    fn ruled(&self) -> Option<Block> {
        Some(Block::Aside(vec![Block::Paragraph(
            self.ruling_text()?.toned(Tone::Strong),
        )]))
    }

    fn table(&self) -> Option<Block> {
        Some(Block::Table(self.judged.comparison.as_ref()?.table.clone()))
    }

    fn reasons(&self) -> impl Iterator<Item = Block> {
        let findings = self.judged.findings.iter();
        findings
            .filter_map(|found| found.told(Some(found.cost())))
            .chain(self.judged.closing.clone())
    }
}
