//! A mock exam: a paper that is sat against the clock with no help, and marked at the end.
//!
//! The clock itself is kept by the terminal or the browser.

use std::ops::RangeInclusive;

use super::{Attempt, Progress};
use crate::document::{Message, Text, msg};
use crate::exam::mock_paper;
use crate::exercise::{Answer, Exercise};
use crate::formats::notation::{plain_text, whole_number};
use crate::marking::{Marked, Paper};
use crate::subject::{FindingKind, Marks, Record, Topic, Unmarkable};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

pub(crate) struct Mock {
    /// Never empty, and each has one question.
    exercises: Vec<Exercise>,
}

/// A mock exam that has been handed in.
pub(crate) struct MockResult {
    pub marked: Marked,
    /// The rules that were missed, each once.
    pub to_revise: Vec<(SubjectId, Topic)>,
}

impl Mock {
    pub const MINUTES_A_QUESTION: u16 = 10;
    /// The time limits that may be chosen.
    pub const MINUTES: RangeInclusive<u16> = 1..=600;
    const MOST_QUESTIONS: usize = 20;

    /// The same seed gives the same paper. `progress` hears how many steps are done, of how many.
    pub fn set(
        subject: Option<SubjectId>,
        edition: Edition,
        seed: u64,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Mock, Message> {
        let exercises = mock_paper(subject, edition, seed, progress)?;
        Ok(Mock { exercises })
    }

    /// A paper that comes back with its answers, unless it cannot be one that was set.
    pub fn of(exercises: Vec<Exercise>) -> Option<Mock> {
        let is_paper = (1..=Mock::MOST_QUESTIONS).contains(&exercises.len())
            && exercises.iter().all(|own| own.questions.len() == 1);
        is_paper.then_some(Mock { exercises })
    }

    /// A time limit as it is typed.
    pub fn minutes(text: &str) -> Option<u16> {
        let minutes = u16::try_from(whole_number(&plain_text(text))?).ok();
        minutes.filter(|minutes| Mock::MINUTES.contains(minutes))
    }

    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    pub fn usual_minutes(&self) -> u16 {
        let count = u16::try_from(self.exercises.len()).unwrap_or(u16::MAX);
        count.saturating_mul(Mock::MINUTES_A_QUESTION)
    }

    pub fn title(&self) -> Message {
        let first = &self.exercises[0];
        match self
            .exercises
            .iter()
            .all(|own| own.subject == first.subject)
        {
            true => msg!("mock-title", rules = first.rules()),
            false => msg!("mock-title", rules = msg!("mock-all-subjects")),
        }
    }

    /// The questions, the marks and the time.
    pub fn terms(&self, minutes: u16) -> Message {
        let questions = self.exercises.iter().flat_map(|own| &own.questions);
        let marks: Marks = questions.filter_map(|question| question.marks).sum();
        let (count, pass) = (self.exercises.len(), self.exercises[0].rubric.pass);
        msg!("mock-terms", count, marks, minutes, pass)
    }

    /// Of the question with this number, counted from 1.
    pub fn heading(&self, number: usize, marks: Marks) -> Message {
        msg!("mock-question", number, count = self.exercises.len(), marks)
    }

    /// Marks a reply to each question, and counts them as any exercise counts. A paper that is wholly
    /// blank counts for nothing, and so does one that was handed in before.
    pub fn hand_in(
        &self,
        replies: Vec<Record>,
        progress: &mut Progress,
    ) -> Result<MockResult, Unmarkable> {
        let mut paper = Paper::new(self.exercises[0].clone());
        (self.exercises[1..].iter()).for_each(|own| paper.extend(own.clone()));
        let numbered = (1..).zip(replies).filter(|(_, reply)| !reply.is_blank());
        let answer = Answer {
            numbered: numbered.collect(),
            ..Answer::default()
        };
        let (marked, mut to_revise) = (paper.mark(&answer, None)?, Vec::new());
        let counted = self.exercises.iter().zip(&marked.questions);
        for (exercise, question) in counted.filter(|_| !answer.is_blank()) {
            let findings = question.judged.findings.iter();
            let mistakes =
                findings.filter(|found| found.is_mistake() && found.kind != FindingKind::Malformed);
            let mut missed = Vec::from_iter(mistakes.filter_map(|found| found.article));
            if missed.is_empty() && !question.is_correct() {
                missed.extend(exercise.teaches.first());
            }
            let attempt = Attempt::new(None, exercise);
            missed
                .iter()
                .for_each(|&rule| progress.miss(&attempt, Some(rule)));
            progress.finish(&attempt);
            let (subject, edition) = (exercise.subject, exercise.edition());
            let rules = missed
                .iter()
                .filter_map(|own| subject.article(own.number, edition));
            let topics = rules.filter_map(|rule| subject.topic(rule.slug, Some(edition)).ok());
            to_revise.extend(topics.map(|topic| (subject, topic)));
        }
        to_revise.sort_by_key(|(subject, topic)| (*subject as u8, topic.article));
        to_revise.dedup_by_key(|(_, topic)| topic.slug);
        Ok(MockResult { marked, to_revise })
    }
}

impl MockResult {
    /// What leads up to the rules to revise, or stands in their place.
    pub fn advice(&self) -> Message {
        match () {
            _ if self.marked.is_blank() => msg!("mock-blank"),
            _ if self.to_revise.is_empty() => msg!("mock-nothing-to-revise"),
            _ => msg!("mock-revise-lead"),
        }
    }

    /// A rule to revise, with what it says.
    pub fn reminder(topic: &Topic) -> Text {
        let (rule, summary) = (topic.name.clone(), topic.summary.clone());
        msg!("mock-reminder", rule, summary).into()
    }
}
