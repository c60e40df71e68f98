//! Marks one answer.

use std::sync::Arc;

use super::names::{is_same_name, unknown_paper};
use crate::document::{Text, msg};
use crate::exercise::{Answer, Exercise, Posed, questions_of, read_answer};
use crate::formats::{Fault, Read, ReadResult, fault};
use crate::subject::{Finding, Judged, Marks, Record, Unmarkable, Weight};
use crate::tournament::Round;

/// One exercise or, in an exam, several whose questions are numbered straight through.
pub(crate) struct Paper(Vec<Exercise>);

#[derive(Clone)]
pub(crate) struct Marked {
    pub title: Option<String>,
    pub student: Option<String>,
    pub paper: Option<String>,
    pub questions: Vec<MarkedQuestion>,
    pub marks: Marks,
    pub out_of: Marks,
    /// In per cent.
    pub pass_mark: Marks,
    pub passed: bool,
    /// What had to be assumed in reading the answer.
    pub doubts: Vec<Fault>,
}

#[derive(Clone)]
pub(crate) struct MarkedQuestion {
    pub posed: Arc<Posed>,
    pub reply: Record,
    pub judged: Judged,
    pub marks: Marks,
}

impl Paper {
    pub fn new(exercise: Exercise) -> Paper {
        Paper(vec![exercise])
    }

    /// Adds an exercise, whose questions follow those that the paper has.
    pub fn extend(&mut self, exercise: Exercise) {
        self.0.push(exercise);
    }

    /// Its first exercise, which gives the title, the student and the pass mark.
    pub fn exercise(&self) -> &Exercise {
        &self.0[0]
    }

    /// An empty file is a blank answer, with a warning in case it was never saved.
    pub fn read(&self, bytes: &[u8]) -> ReadResult<Answer> {
        read_answer(bytes, &self.0).or_else(|faults| match &faults[..] {
            [only] if only.cause == fault!("input-empty").cause => Ok(Read {
                value: Answer::default(),
                warnings: faults,
            }),
            _ => Err(faults),
        })
    }

    /// `round` stands in for the exercise's own. Otherwise the answer picks the round, unless the
    /// exercise states its questions.
    pub fn mark(&self, answer: &Answer, round: Option<Round>) -> Result<Marked, Unmarkable> {
        let exercise = self.exercise();
        let asked = Vec::from_iter(questions_of(&self.0));
        (self.expect(answer, asked.len())).map_err(|fault| Unmarkable::Answer(vec![fault]))?;
        let is_open = round.is_none() && exercise.questions.is_empty() && asked.len() == 1;
        let picked = answer.round.filter(|_| is_open);
        let blame = |fault| match picked > exercise.setting.usual_round() {
            true => Unmarkable::Answer(vec![fault]),
            false => Unmarkable::Exercise(fault),
        };
        let parts = Vec::from_iter(asked.iter().map(|asked| asked.0));
        let posed = asked
            .into_iter()
            .zip(1..)
            .map(|((part, question), number)| part.pose_one(question, number, round.or(picked)));
        let posed = posed.collect::<Result<Vec<_>, _>>().map_err(blame)?;
        let mut questions = Vec::new();
        for ((reply, posed), part) in answer.replies(&posed).into_iter().zip(posed).zip(parts) {
            posed.check()?;
            let mut judged = posed.task.judge(&reply, &part.teaches)?;
            let marks = judged.settle(posed.out_of, part.rubric.scheme);
            questions.push(MarkedQuestion {
                posed: Arc::new(posed),
                reply,
                judged,
                marks,
            });
        }
        let marks = questions.iter().map(|question| question.marks).sum();
        let out_of = questions.iter().map(|question| question.posed.out_of).sum();
        Ok(Marked {
            title: exercise.title.clone(),
            student: answer.student.clone().or_else(|| exercise.student.clone()),
            paper: exercise.paper.clone(),
            questions,
            marks,
            out_of,
            pass_mark: exercise.rubric.pass,
            passed: exercise.rubric.passes(marks, out_of),
            doubts: Vec::new(),
        })
    }

    /// An answer to another paper, or to a question that this one lacks, was meant for elsewhere.
    fn expect(&self, answer: &Answer, count: usize) -> Result<(), Fault> {
        if let Some((given, own)) = answer.paper.as_ref().zip(self.exercise().paper.as_ref())
            && !is_same_name(given, own)
        {
            return Err(unknown_paper(given));
        }
        match answer.numbered.keys().find(|&&n| n == 0 || n > count) {
            Some(&number) => Err(fault!("grade-no-such-question", number, count)),
            None => Ok(()),
        }
    }
}

impl Marked {
    /// The findings on every question, in order.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.questions.iter().flat_map(|q| &q.judged.findings)
    }

    pub fn mistakes(&self) -> usize {
        self.findings().filter(|found| found.is_mistake()).count()
    }

    pub fn is_correct(&self) -> bool {
        self.questions.iter().all(MarkedQuestion::is_correct)
    }

    /// Why a person should look at the answer before its marks count: marks were lost, and it may
    /// have been misread or mistyped.
    pub fn to_review(&self) -> Vec<Text> {
        let unknown = self
            .findings()
            .filter(|found| found.problem == Some("unknown"));
        let unknown =
            unknown.map(|found| msg!("grade-review-unknown", players = &found.players[..]).into());
        let doubts = self.doubts.iter().filter(|doubt| !doubt.is_harmless);
        let all = doubts.map(Fault::line).chain(unknown);
        all.filter(|_| self.marks < self.out_of).collect()
    }

    /// That of its first question.
    pub fn round(&self) -> Option<Round> {
        self.questions.first()?.posed.situation.round()
    }

    /// What had to be assumed about the exercise.
    pub fn assumption(&self) -> Option<Fault> {
        self.questions.first()?.posed.situation.assumption()
    }

    /// The names of the rules that it is marked under.
    pub fn rules(&self) -> Text {
        Posed::all_rules(self.questions.iter().map(|question| &*question.posed))
    }
}

impl MarkedQuestion {
    pub fn is_correct(&self) -> bool {
        (self.judged.findings.iter()).all(|found| found.weight == Weight::Remark)
    }
}
