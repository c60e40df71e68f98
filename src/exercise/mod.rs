//! Exercises: a tournament with questions, and a student's answer to them. An exercise holds no
//! answer key, because the engine is the key.

mod answer;
mod difficulty;
mod file;
mod rubric;
pub(crate) mod schema;
mod wording;

pub(crate) use answer::{
    Answer, BracketNote, CardEntry, CardNote, Citation, Column, Reply, Working,
};
pub(crate) use difficulty::Difficulty;
pub(crate) use file::write_answer;
pub(crate) use file::{answer_template, exercise_keys, read_answer, read_exercise};
pub(crate) use rubric::{Marks, Rubric, times};
pub(crate) use wording::column_names;

use crate::subjects::pairing::engine::Wish;
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{Attempt, PlayerId, Position, Round, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    /// Its title is the exercise's.
    pub tournament: Tournament,
    pub id: Option<String>,
    pub intro: Option<String>,
    /// The rules that decide it.
    pub teaches: Vec<Rule>,
    pub difficulty: Option<Difficulty>,
    /// The seed from which it was generated.
    pub seed: Option<u64>,
    /// The round that is asked about, unless it is the next one.
    pub round: Option<Round>,
    /// In an exam, what tells this paper from the others.
    pub paper: Option<String>,
    /// In an exam, whose paper it is.
    pub student: Option<String>,
    pub rubric: Rubric,
    /// As the file has them. See [`Exercise::asked`].
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub task: Task,
    /// The round that it is about, unless that is the exercise's.
    pub round: Option<Round>,
    /// Without it, the question has its [`Question::usual_marks`].
    pub marks: Option<Marks>,
    /// The instructor's own words, to be shown with it.
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Pair the round.
    Pair,
    /// Fill in these columns of the cards of these players; with no players named, of everyone.
    Cards {
        players: Vec<PlayerId>,
        columns: Vec<Column>,
    },
    /// Say which players this pairing treats wrongly, and under which article.
    SpotError { published: Attempt },
    /// Name the article that rules out a pair or a bye.
    WhyNot(Wish),
}

impl Exercise {
    /// The exercise of pairing a tournament's next round.
    pub fn new(tournament: Tournament) -> Exercise {
        Exercise {
            tournament,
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

    pub fn title(&self) -> Option<&str> {
        self.tournament.draft().title.as_deref()
    }

    /// Its questions or, if it states none, the one of pairing the round.
    pub fn asked(&self) -> &[Question] {
        static PAIR: [Question; 1] = [Question::new(Task::Pair)];
        match self.questions.is_empty() {
            true => &PAIR,
            false => &self.questions,
        }
    }

    pub fn round_of(&self, question: &Question) -> Round {
        (question.round.or(self.round)).unwrap_or(self.tournament.next_round())
    }
}

impl Question {
    pub const fn new(task: Task) -> Question {
        Question {
            task,
            round: None,
            marks: None,
            text: None,
        }
    }

    /// Its marks, given the position before its round.
    pub fn out_of(&self, rubric: &Rubric, position: &Position) -> Marks {
        (self.marks).unwrap_or_else(|| self.usual_marks(rubric, position))
    }

    /// What it is worth when the exercise does not say.
    pub fn usual_marks(&self, rubric: &Rubric, position: &Position) -> Marks {
        let present = position.players.iter().filter(|p| p.present).count();
        match &self.task {
            Task::Pair => rubric.for_pairing(present),
            Task::Cards { players, .. } if players.is_empty() => times(Marks::ONE, present),
            Task::Cards { players, .. } => times(Marks::ONE, players.len()),
            Task::SpotError { .. } => times(Marks::ONE, 4),
            Task::WhyNot(_) => times(Marks::ONE, 2),
        }
    }
}

impl Task {
    /// The usual columns of everyone's card.
    pub fn all_cards() -> Task {
        Task::Cards {
            players: Vec::new(),
            columns: Column::USUAL.to_vec(),
        }
    }

    /// Its `kind` in a file.
    pub fn key(&self) -> &'static str {
        match self {
            Task::Pair => "pair",
            Task::Cards { .. } => "cards",
            Task::SpotError { .. } => "spot_error",
            Task::WhyNot(_) => "why_not",
        }
    }
}
