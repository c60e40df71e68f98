//! Makes each student's paper from a blueprint.

use super::blueprint::{Blueprint, Item};
use super::dealing;
use super::papers::{Exam, ExamPaper, Generated, Part, padded};
use super::search::{Runner, Searcher, samples_for};
use crate::document::{Message, Text, msg};
use crate::exercise::{Exercise, Posed, written};
use crate::render::Language;
use crate::subject::{Dice, Question, fingerprint};
use crate::subjects::SubjectId;

/// No letter that could be taken for a digit or for part of an article.
const CODE_LETTERS: &[u8] = b"HJKMNPQRTVWXYZ";
const CODE_LENGTH: usize = 4;

/// The one parameter of a question that its paper does not show.
const KEY_OF_OWN: &str = "answer";

impl Blueprint {
    fn title(&self, language: Language) -> String {
        let is_on = |subject: &SubjectId| {
            (self.questions.iter())
                .all(|item| matches!(item, Item::Generated(own) if own.subject == *subject))
        };
        let subject = Text::Key(
            SubjectId::ALL
                .into_iter()
                .find(is_on)
                .map_or("several", |own| own.key()),
        );
        let untitled = || language.plain(&msg!("exam-title", subject).into());
        self.title.clone().unwrap_or_else(untitled)
    }

    /// The jobs that an exam takes if none has to be repeated.
    pub fn searches(&self) -> u64 {
        let papers = self.students.len();
        (self.generated_count() * (samples_for(papers) + papers)) as u64
    }
}

/// The same blueprint and seed give the same exam, however `run` shares out the jobs.
pub(crate) fn set_exam(
    blueprint: &Blueprint,
    seed: u64,
    language: Language,
    run: Runner,
) -> Result<Exam, Message> {
    let blank = |student: &Option<String>| ExamPaper {
        id: String::new(),
        student: student.clone(),
        exercises: Vec::new(),
        parts: Vec::new(),
    };
    let mut papers = Vec::from_iter(blueprint.students.iter().map(blank));
    let count = papers.len();
    for (item, number) in blueprint.questions.iter().zip(1_usize..) {
        let dice = &mut Dice::new(seed, &format!("dealing {number}"));
        match item {
            Item::Own(question) => {
                let bare = Exercise {
                    rubric: blueprint.rubric,
                    ..Exercise::new(SubjectId::Own, SubjectId::own_setting())
                };
                for (paper, question) in papers.iter_mut().zip(dealing::own(question, count, dice))
                {
                    paper.add(bare.clone(), question, None)?;
                }
            }
            Item::Generated(wanted) => {
                let searcher = &mut Searcher::new(
                    wanted.subject,
                    Dice::new(seed, &format!("question {number}")),
                    run,
                    count,
                );
                let dealt = dealing::generated(wanted, number, count, searcher, dice)?;
                // Unless the marks are set they become those of the first paper, so that all have the same.
                let mut marks = wanted.marks;
                for (paper, (request, found)) in papers.iter_mut().zip(dealt) {
                    let generated = Generated {
                        topic: request.topic.clone(),
                        profile: found.profile.clone(),
                        is_bare: wanted.is_bare,
                    };
                    let exercise = Exercise {
                        rubric: blueprint.rubric,
                        seed: None,
                        ..Exercise::generated(wanted.subject, found, &request, language)
                    };
                    let question = Question {
                        marks,
                        ..exercise.asked().remove(0)
                    };
                    paper.add(exercise, question, Some(generated))?;
                    marks = paper.parts.last().map(|part| part.posed.out_of);
                }
            }
        }
    }
    let title = blueprint.title(language);
    for (paper, number) in papers.iter_mut().zip(1..) {
        paper.id = format!("{}-{}", padded(number, count.max(10)), paper.code());
        for exercise in &mut paper.exercises {
            exercise.title = Some(title.clone());
            (exercise.paper, exercise.student) = (Some(paper.id.clone()), paper.student.clone());
        }
    }
    Ok(Exam {
        title,
        seed,
        minutes: blueprint.minutes,
        instructions: blueprint.instructions.clone(),
        papers,
    })
}

impl ExamPaper {
    fn add(
        &mut self,
        exercise: Exercise,
        question: Question,
        generated: Option<Generated>,
    ) -> Result<(), Message> {
        let posed = exercise
            .pose_one(question.clone(), self.parts.len() + 1, None)
            .map_err(|fault| fault.cause)?;
        let question = Question {
            marks: Some(posed.out_of),
            ..question
        };
        match self.exercises.last_mut() {
            Some(last) if last.subject == SubjectId::Own && generated.is_none() => {
                last.questions.push(question)
            }
            _ => self.exercises.push(Exercise {
                questions: vec![question],
                ..exercise
            }),
        }
        self.parts.push(Part { posed, generated });
        Ok(())
    }

    /// Letters that change with what the paper asks. A corrected name or mark leaves them alone, so
    /// the answers to a paper that was handed out can still be marked.
    fn code(&self) -> String {
        let facts = self
            .exercises
            .iter()
            .map(|own| own.setting.write(None, None));
        let asked = self.questions().map(
            |Posed {
                 question,
                 situation,
                 ..
             }| {
                let shown = question
                    .parameters
                    .0
                    .iter()
                    .filter(|(field, _)| field.key() != KEY_OF_OWN);
                let shown = String::from_iter(shown.map(|(_, value)| written(value)));
                let (kind, text) = (
                    question.kind.key(),
                    question.text.as_deref().unwrap_or_default(),
                );
                format!(
                    "{kind} {} {text} {shown}\n",
                    situation.round().map_or(0, |round| round.0)
                )
            },
        );
        let mut dice = Dice::new(fingerprint(&String::from_iter(facts.chain(asked))), "paper");
        let letter = |_| char::from(CODE_LETTERS[dice.place(CODE_LETTERS.len())]);
        (0..CODE_LENGTH).map(letter).collect()
    }
}
