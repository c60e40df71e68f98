//! Marks one answer.

use crate::formats::notation::score;
use std::sync::Arc;

use super::names::{is_same_name, unknown_paper};
use crate::document::{Text, msg};
use crate::exercise::{Answer, Exercise, Posed, questions_of, read_answer};
use crate::formats::{Fault, Read, ReadResult, fault, quoted};
use crate::subject::{Finding, Judged, Marks, Record, Unmarkable, Weight, percentage};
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
    /// What may have changed its marks, such as a guess in reading it.
    pub doubts: Vec<Text>,
    /// The words of an examiner who has looked at it, and lets its marks stand.
    pub confirmation: Option<String>,
}

#[derive(Clone)]
pub(crate) struct MarkedQuestion {
    pub posed: Arc<Posed>,
    pub reply: Record,
    pub judged: Judged,
    pub marks: Marks,
    /// Why its cell of a sheet could not be read.
    pub unread: Option<Fault>,
    pub ruling: Option<Ruling>,
}

/// How an examiner came to give a question's marks.
#[derive(Clone)]
pub(crate) struct Ruling {
    /// The marks that it had before. `None` for a question that is marked by hand.
    pub computed: Option<Marks>,
    pub reason: Option<String>,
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

    pub fn exercises(&self) -> &[Exercise] {
        &self.0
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

    pub fn pose(&self, round: Option<Round>) -> Result<Vec<Posed>, Fault> {
        let asked = questions_of(&self.0).zip(1..);
        asked
            .map(|((part, question), number)| part.pose_one(question, number, round))
            .collect()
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
        let posed = self.pose(round.or(picked)).map_err(blame)?;
        let mut questions = Vec::new();
        for ((reply, posed), part) in answer.replies(&posed).into_iter().zip(posed).zip(parts) {
            posed.check()?;
            let mut judged = posed.task.judge(&reply, &part.teaches)?;
            let marks = match posed.task.is_marked_by_hand() {
                true => Marks::ZERO,
                false => judged.settle(posed.out_of, part.rubric.scheme),
            };
            questions.push(MarkedQuestion {
                posed: Arc::new(posed),
                reply,
                judged,
                marks,
                unread: None,
                ruling: None,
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
            confirmation: None,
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

    pub fn is_blank(&self) -> bool {
        (self.questions.iter())
            .all(|q| q.reply.is_blank() && q.unread.is_none() && q.ruling.is_none())
    }

    /// Why a person should look at the answer before its marks count: it waits to be marked by hand,
    /// or marks were lost and it may have been misread or mistyped.
    pub fn to_review(&self) -> Vec<Text> {
        let mut all = Vec::new();
        let open = Vec::from_iter(
            self.questions
                .iter()
                .filter(|q| q.ruling.is_none() && q.marks < q.posed.out_of),
        );
        let (by_hand, open): (Vec<_>, Vec<_>) = open
            .into_iter()
            .partition(|q| q.posed.task.is_marked_by_hand());
        if self.confirmation.is_none() && !open.is_empty() {
            all.extend(
                self.doubts
                    .iter()
                    .cloned()
                    .chain(open.iter().flat_map(|q| q.doubts())),
            );
        }
        all.extend(by_hand.iter().flat_map(|q| q.doubts()));
        let numbers = Vec::from_iter(by_hand.iter().map(|q| Text::from(q.posed.number)));
        all.extend(
            (!numbers.is_empty())
                .then(|| msg!("grade-review-by-hand", numbers = Text::And(numbers)).into()),
        );
        all
    }

    /// Gives a question the examiner's own marks. Only one that is marked by hand needs no reason.
    pub fn overrule(
        &mut self,
        number: usize,
        marks: &str,
        reason: Option<&str>,
    ) -> Result<(), Fault> {
        let count = self.questions.len();
        let question = (self.questions.get_mut(number.wrapping_sub(1)))
            .ok_or_else(|| fault!("grade-ruling-question", number, count))?;
        let (out_of, is_by_hand) = (
            question.posed.out_of,
            question.posed.task.is_marked_by_hand(),
        );
        let given = score(marks).filter(|given| (Marks::ZERO..=out_of).contains(given));
        let given = given
            .ok_or_else(|| fault!("grade-ruling-marks", text = quoted(marks), number, out_of))?;
        if reason.is_none() && !is_by_hand {
            return Err(fault!("grade-ruling-reason", number));
        }
        let computed = question
            .ruling
            .as_ref()
            .map_or((!is_by_hand).then_some(question.marks), |old| old.computed);
        question.ruling = Some(Ruling {
            computed,
            reason: reason.map(str::to_owned),
        });
        question.marks = given;
        self.marks = self.questions.iter().map(|question| question.marks).sum();
        self.passed = percentage(self.marks, self.out_of) >= self.pass_mark;
        Ok(())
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
        match self.ruling.is_some() || self.posed.task.is_marked_by_hand() {
            true => self.marks == self.posed.out_of,
            false => (self.judged.findings.iter()).all(|found| found.weight == Weight::Remark),
        }
    }

    /// Whether it was read, and does not wait for an examiner.
    pub fn has_marks(&self) -> bool {
        self.ruling.is_some() || self.unread.is_none() && !self.posed.task.is_marked_by_hand()
    }

    /// Why it may have been misread or mistyped.
    pub fn doubts(&self) -> impl Iterator<Item = Text> {
        let number = self.posed.number;
        let slips = self
            .judged
            .findings
            .iter()
            .filter_map(move |found| match found.problem? {
                "unknown" => Some(msg!("grade-review-unknown", players = &found.players[..])),
                "unclear" => Some(msg!("grade-review-unclear", number)),
                _ => None,
            });
        let unread = self
            .unread
            .iter()
            .map(move |fault| msg!("grade-review-cell", number, fault = fault.line()));
        unread.chain(slips).map(Text::from)
    }
}
