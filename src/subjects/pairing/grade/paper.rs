//! An exercise made ready for marking. Each of its rounds is paired once, when first needed.

use std::sync::{Arc, OnceLock};

use super::finding::{Finding, Weight, players_of};
use super::questions::{self, MarkedQuestion};
use super::solved::Solved;
use crate::document::Document;
use crate::exercise::{Answer, Exercise, Marks, Question, Task, read_answer};
use crate::formats::{Fault, ReadResult, Roster, fault, round_fault};
use crate::subjects::pairing::engine::Wish;
use crate::tournament::{Position, Round};

/// One exercise or, in an exam, several whose questions are numbered straight through.
pub(crate) struct Paper {
    first: Part,
    further: Vec<Part>,
    roster: Roster,
}

struct Part {
    exercise: Exercise,
    /// By the number of the round.
    rounds: Vec<OnceLock<Result<Arc<Solved>, Unmarkable>>>,
}

/// Why an answer has no marks.
#[derive(Clone, Debug)]
pub(crate) enum Unmarkable {
    /// The answer is at fault.
    Answer(Vec<Fault>),
    /// The exercise is at fault.
    Exercise(Fault),
    /// The round has no legal pairing, for the reason given.
    Unpairable(Document),
}

/// One answer, marked.
#[derive(Clone, Debug)]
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
    /// What had to be assumed about the tournament.
    pub warnings: Vec<Fault>,
}

impl Paper {
    pub fn new(exercise: Exercise) -> Paper {
        Paper {
            roster: Roster::of(&exercise.tournament.draft().players),
            first: Part::new(exercise),
            further: Vec::new(),
        }
    }

    /// Adds an exercise, whose questions follow those that the paper has.
    pub fn extend(&mut self, exercise: Exercise) {
        self.further.push(Part::new(exercise));
    }

    /// Its first exercise, which gives the title, the student and the pass mark.
    pub fn exercise(&self) -> &Exercise {
        &self.first.exercise
    }

    /// Reads an answer, in YAML or plain text, that may call this paper's players by name.
    pub fn read(&self, bytes: &[u8]) -> ReadResult<Answer> {
        read_answer(bytes, &self.roster)
    }

    /// Marks an answer. `round` stands in for the exercise's own. Otherwise the answer picks the
    /// round, unless the exercise states its questions.
    pub fn mark(&self, answer: &Answer, round: Option<Round>) -> Result<Marked, Unmarkable> {
        let exercise = self.exercise();
        let parts = std::iter::once(&self.first).chain(&self.further);
        let (parts, asked): (Vec<&Part>, Vec<Question>) = parts
            .flat_map(|part| part.exercise.asked().iter().map(move |q| (part, q.clone())))
            .unzip();
        (self.expect(answer, asked.len())).map_err(|fault| Unmarkable::Answer(vec![fault]))?;
        let is_open = round.is_none() && exercise.questions.is_empty() && asked.len() == 1;
        let picked = answer.round.filter(|_| is_open);
        let mut questions = Vec::new();
        for (place, reply) in answer.replies(&asked).into_iter().enumerate() {
            let (part, question) = (parts[place], &asked[place]);
            let round =
                (question.round.or(round).or(picked)).unwrap_or(part.exercise.round_of(question));
            let solved = part.solved(round).map_err(|why| match why {
                Unmarkable::Exercise(fault) if picked > Some(exercise.tournament.next_round()) => {
                    Unmarkable::Answer(vec![fault])
                }
                why => why,
            })?;
            check(question, place + 1, &solved.position).map_err(Unmarkable::Exercise)?;
            questions.push(questions::mark(
                question,
                &part.exercise.rubric,
                &solved,
                reply,
            ));
        }
        let marks = questions.iter().map(|question| question.marks).sum();
        let out_of = questions.iter().map(|question| question.out_of).sum();
        let inferred = questions
            .first()
            .filter(|_| exercise.tournament.draft().total_rounds.is_none());
        let total = inferred.map(|question| question.solved.position.total_rounds);
        Ok(Marked {
            title: exercise.title().map(str::to_owned),
            student: answer.student.clone().or_else(|| exercise.student.clone()),
            paper: exercise.paper.clone(),
            warnings: Vec::from_iter(
                total.map(|total| fault!("input-total-inferred", total = total)),
            ),
            questions,
            marks,
            out_of,
            pass_mark: exercise.rubric.pass,
            passed: exercise.rubric.passes(marks, out_of),
        })
    }

    /// An answer to another paper, or to a question that this one lacks, was meant for elsewhere.
    fn expect(&self, answer: &Answer, count: usize) -> Result<(), Fault> {
        if let Some((given, own)) = answer.paper.as_ref().zip(self.exercise().paper.as_ref())
            && !super::class::is_same_name(given, own)
        {
            return Err(super::class::unknown_paper(given));
        }
        match answer.numbered.keys().find(|&&n| n == 0 || n > count) {
            Some(&number) => Err(fault!(
                "grade-no-such-question",
                number = number,
                count = count
            )),
            None => Ok(()),
        }
    }
}

impl Part {
    fn new(exercise: Exercise) -> Part {
        let rounds = (0..=u8::MAX).map(|_| OnceLock::new()).collect();
        Part { exercise, rounds }
    }

    fn solved(&self, round: Round) -> Result<Arc<Solved>, Unmarkable> {
        let solve = || {
            let mut tournament = self.exercise.tournament.clone();
            if round < tournament.next_round() {
                tournament.infer_total_rounds();
            }
            let position = (tournament.position_before(round))
                .map_err(|why| Unmarkable::Exercise(round_fault(&why, round, None)))?;
            let solved = Solved::new(&tournament, position).map_err(Unmarkable::Unpairable)?;
            Ok(Arc::new(solved))
        };
        self.rounds[usize::from(round.0)].get_or_init(solve).clone()
    }
}

/// Whether a question makes sense in its round.
fn check(question: &Question, number: usize, position: &Position) -> Result<(), Fault> {
    let present = position.players.iter().filter(|standing| standing.present);
    let named = match &question.task {
        Task::Cards { players, .. } => players.clone(),
        Task::WhyNot(Wish::Pair([a, b])) if a == b => {
            return Err(fault!("grade-question-self", number = number));
        }
        Task::WhyNot(Wish::Bye(_)) if present.count() % 2 == 0 => {
            return Err(fault!("grade-question-no-bye", number = number));
        }
        Task::WhyNot(wish) => players_of(*wish),
        Task::Pair | Task::SpotError { .. } => Vec::new(),
    };
    let is_away = |&player: &_| position.standing(player).is_none_or(|s| !s.present);
    match named.into_iter().find(is_away) {
        Some(player) => Err(fault!(
            "grade-question-absent",
            number = number,
            player = player
        )),
        None => Ok(()),
    }
}

impl Marked {
    /// The findings on every question, in order.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.questions
            .iter()
            .flat_map(|question| &question.findings)
    }

    pub fn mistakes(&self) -> usize {
        self.findings().filter(|found| found.is_mistake()).count()
    }

    pub fn is_correct(&self) -> bool {
        self.findings().all(|found| found.weight == Weight::Remark)
    }
}

impl Unmarkable {
    /// The reason in brief.
    pub fn faults(&self) -> Vec<Fault> {
        match self {
            Unmarkable::Answer(faults) => faults.clone(),
            Unmarkable::Exercise(fault) => vec![fault.clone()],
            Unmarkable::Unpairable(_) => vec![fault!("grade-unpairable")],
        }
    }
}
