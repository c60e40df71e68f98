//! What a student hands in. Any part of it may be missing, and any part may be wrong.

use std::collections::BTreeMap;

use super::{Exercise, Posed};
use crate::subject::Record;
use crate::tournament::Round;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Answer {
    pub student: Option<String>,
    /// The exam paper that it answers.
    pub paper: Option<String>,
    pub round: Option<Round>,
    /// What stands outside `answers:`.
    pub unnumbered: Record,
    /// By the number of the question, from 1. None is blank.
    pub numbered: BTreeMap<usize, Record>,
}

impl Answer {
    /// With this reply to each question, laid out as a blank answer to the exercise is.
    pub fn to<E>(
        exercise: &Exercise,
        posed: &[Posed],
        reply: impl Fn(&Posed) -> Result<Record, E>,
    ) -> Result<Answer, E> {
        let mut answer = Answer {
            student: exercise.student.clone(),
            paper: exercise.paper.clone(),
            ..Answer::default()
        };
        for question in posed {
            let reply = reply(question)?;
            if exercise.questions.is_empty() {
                (answer.round, answer.unnumbered) = (question.situation.round(), reply);
            } else if !reply.is_blank() {
                answer.numbered.insert(question.number, reply);
            }
        }
        Ok(answer)
    }

    pub fn is_blank(&self) -> bool {
        self.unnumbered.is_blank() && self.numbered.is_empty()
    }

    /// The reply to each question. Each unnumbered part goes to the first question that has no
    /// reply and asks for it, or else to the first that takes it as working.
    pub fn replies(&self, posed: &[Posed]) -> Vec<Record> {
        let given = |question: &Posed| self.numbered.get(&question.number);
        let mut replies =
            Vec::from_iter(posed.iter().map(|q| given(q).cloned().unwrap_or_default()));
        for (field, value) in &self.unnumbered.0 {
            let mut open = posed.iter().enumerate().filter(|(_, q)| given(q).is_none());
            let asking = open
                .clone()
                .find(|(_, q)| q.form.inputs.iter().any(|input| input.field == *field));
            if let Some((place, _)) =
                asking.or_else(|| open.find(|(_, q)| q.question.kind.reply.contains(field)))
            {
                replies[place].0.push((field, value.clone()));
            }
        }
        replies
    }
}
