//! What is asked of a subject's generator, and what it gives.

use super::question::Kind;
use super::teaching::Topic;
use crate::document::{Message, Text, msg};
use crate::formats::notation::key_form;
use crate::formats::yaml::Fields;
use crate::formats::{Reader, fault};
use crate::tournament::{Edition, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    pub fn named(text: &str) -> Option<Difficulty> {
        (Difficulty::ALL.into_iter()).find(|level| level.word() == key_form(text))
    }

    pub fn take(reader: &mut Reader, fields: &mut Fields) -> Option<Difficulty> {
        let refusal = |text| fault!("exercise-difficulty", text);
        reader.parsed(fields.take("difficulty")?, Difficulty::named, refusal)
    }

    /// As it is spelt in files and options.
    pub fn word(self) -> &'static str {
        match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        }
    }

    pub fn name(self) -> Message {
        msg!("generate-difficulty", level = Text::Key(self.word()))
    }
}

/// Whatever is `None` is left to the search, which keeps the exercise small.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub topic: Topic,
    pub seed: u64,
    /// The questions to set.
    pub kinds: Vec<&'static Kind>,
    pub players: Option<u16>,
    pub round: Option<Round>,
    pub total_rounds: Option<Round>,
    pub difficulty: Option<Difficulty>,
    /// The work after which the search gives up, in units of about one player paired once. It is
    /// counted, not timed, so the outcome is the same on every machine.
    pub budget: u64,
}

impl Request {
    pub fn new(topic: Topic, kind: &'static Kind, seed: u64) -> Request {
        Request {
            topic,
            seed,
            kinds: vec![kind],
            players: None,
            round: None,
            total_rounds: None,
            difficulty: None,
            budget: 2_000_000,
        }
    }

    pub fn edition(&self) -> Edition {
        self.topic.article.edition.unwrap_or_default()
    }

    /// The budget ran out. Another seed or a looser request may succeed.
    pub fn not_found(&self) -> Message {
        msg!("generate-not-found", topic = self.topic.name.clone())
    }
}

/// How a search is run.
pub(crate) struct Search<'a> {
    /// A further condition, where each student of an exam needs an exercise of their own.
    pub suits: Option<&'a dyn Fn(&Profile) -> bool>,
    /// Whether to look beyond the usual settings from the start.
    pub strays: bool,
    /// Hears of the work done so far, out of the request's budget.
    pub progress: &'a mut dyn FnMut(u64),
}

impl Search<'_> {
    pub fn new(progress: &mut dyn FnMut(u64)) -> Search<'_> {
        Search {
            suits: None,
            strays: false,
            progress,
        }
    }
}

/// What lets exercises be made alike in work, and told apart.
#[derive(Clone)]
pub(crate) struct Profile {
    pub players: Option<u16>,
    /// Only if other rounds would not be alike.
    pub round: Option<Round>,
    /// The work of solving it by hand.
    pub effort: u32,
    pub difficulty: Difficulty,
    /// What a student can trip over in it, such as a bye.
    pub traps: Vec<&'static str>,
    /// The parts of its answer, such as the boards. Like parts are the same text.
    pub answer: Vec<String>,
    /// The same text in two exercises that have the same facts.
    pub facts: String,
}
