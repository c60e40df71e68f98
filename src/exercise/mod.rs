//! Exercises: a setting with questions, and a student's answer to them. An exercise holds no
//! answer key, because its subject works that out.

mod answer;
mod file;
mod lint;
mod posed;
pub(crate) mod schema;

use std::sync::Arc;

pub(crate) use answer::Answer;
pub(crate) use file::{
    ShortForm, answer_template, entry_header, from_link_word, own_question, pass_mark, read_answer,
    read_cell, read_exercise, read_exercise_under, read_rubric, read_typed, short_text,
    to_link_word, write_answer, written,
};
pub(crate) use lint::{lint, lint_document};
pub(crate) use posed::Posed;

use crate::document::{Article, Message};
use crate::formats::Fault;
use crate::render::Language;
use crate::subject::{Difficulty, Found, Question, Record, Request, Rubric, Setting, Topic};
use crate::subjects::SubjectId;
use crate::tournament::{Edition, Round};

/// Its clones share whatever its setting has solved.
#[derive(Clone)]
pub(crate) struct Exercise {
    pub subject: SubjectId,
    pub setting: Arc<dyn Setting>,
    pub title: Option<String>,
    pub id: Option<String>,
    pub intro: Option<String>,
    /// The rules that decide it.
    pub teaches: Vec<Article>,
    pub difficulty: Option<Difficulty>,
    /// The seed from which it was generated.
    pub seed: Option<u64>,
    /// The round that is asked about, unless it is the setting's usual one.
    pub round: Option<Round>,
    /// In an exam, what tells this paper from the others.
    pub paper: Option<String>,
    /// In an exam, whose paper it is.
    pub student: Option<String>,
    pub rubric: Rubric,
    /// As the file has them. See [`Exercise::asked`].
    pub questions: Vec<Question>,
}

impl Exercise {
    pub fn new(subject: SubjectId, setting: Arc<dyn Setting>) -> Exercise {
        Exercise {
            subject,
            setting,
            title: None,
            id: None,
            intro: None,
            teaches: Vec::new(),
            difficulty: None,
            seed: None,
            round: None,
            paper: None,
            student: None,
            rubric: Rubric::default(),
            questions: Vec::new(),
        }
    }

    pub fn generated(
        subject: SubjectId,
        found: Found,
        request: &Request,
        language: Language,
    ) -> Exercise {
        Exercise {
            title: Some(language.plain(&found.title.into())),
            teaches: vec![request.topic.article],
            difficulty: Some(found.profile.difficulty),
            seed: Some(request.seed),
            round: found.round,
            questions: found.questions,
            ..Exercise::new(subject, found.setting)
        }
    }

    /// The edition in which to ask its subject about a rule.
    pub fn edition(&self) -> Edition {
        self.setting.edition().unwrap_or_default()
    }

    /// The year that names its edition.
    pub fn year(&self) -> Option<u16> {
        self.setting.edition().map(|own| self.subject.year(own))
    }

    /// "FIDE Dutch 2026".
    pub fn rules(&self) -> Message {
        self.subject.title(self.edition())
    }

    /// The first rule that it teaches.
    pub fn topic(&self) -> Option<Topic> {
        self.subject
            .topic(self.teaches.first()?.slug, Some(self.edition()))
            .ok()
    }

    /// Its questions or, if it states none, the usual one of its subject.
    pub fn asked(&self) -> Vec<Question> {
        match self.questions.is_empty() {
            true => vec![Question::new(self.subject.usual_kind(), Record::default())],
            false => self.questions.clone(),
        }
    }

    /// Fails if a question is about a round that the setting is not ready for.
    pub fn pose(&self) -> Result<Vec<Posed>, Fault> {
        let asked = self.asked().into_iter().zip(1..);
        asked
            .map(|(question, number)| self.pose_one(question, number, None))
            .collect()
    }

    /// `round` stands in for the exercise's own.
    pub fn pose_one(
        &self,
        question: Question,
        number: usize,
        round: Option<Round>,
    ) -> Result<Posed, Fault> {
        let situation = self
            .setting
            .situation(question.round.or(round).or(self.round))?;
        let task = Arc::clone(&situation).pose(&question, self.rubric)?;
        Ok(Posed {
            number,
            subject: self.subject,
            edition: self.setting.edition(),
            out_of: question.marks.unwrap_or_else(|| task.usual_marks()),
            form: task.form(),
            question,
            situation,
            task,
        })
    }
}

/// The questions of a paper's exercises as they are numbered, each with its exercise.
pub(crate) fn questions_of(paper: &[Exercise]) -> impl Iterator<Item = (&Exercise, Question)> {
    (paper.iter()).flat_map(|part| part.asked().into_iter().map(move |own| (part, own)))
}
