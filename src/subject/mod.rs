//! What the course, exams, marking and pages know of any subject of the exam.
//!
//! A [`Subject`] reads or generates the [`Setting`] of an exercise. A setting at one round is a
//! [`Situation`], in which a [`Question`] becomes a [`Task`].

mod calculation;
mod caution;
mod command;
mod commission;
mod comparison;
mod dice;
mod finding;
mod form;
mod generation;
mod guide;
mod question;
mod rating_aids;
mod rubric;
mod seating;
mod teaching;

use std::sync::Arc;

pub(crate) use calculation::{
    Aim, Calculated, Calculation, Clause, Facts, Invented, Mistake, Need, Pen, Reading, Stated,
    Step, read_facts, whole,
};
pub(crate) use caution::caution;
pub(crate) use command::{
    Call, Command, Computed, FileUse, PLAYER, Parameter, Placing, Placings, Takes, event,
};
pub(crate) use commission::Commission;
pub(crate) use comparison::{Comparison, EntryFault, Source};
pub(crate) use dice::{Dice, fingerprint};
pub use finding::FindingKind;
pub(crate) use finding::{Finding, FindingJson, Judged, Lint, Problem, Weight};
pub(crate) use form::{
    ARTICLE, Citation, Extent, Field, Form, Input, NONE, PAIRINGS, Record, Shape, Value, WRONG,
    word,
};
pub(crate) use generation::{Difficulty, Profile, Request, Search};
pub(crate) use guide::{Ask, Asking, GuidedStep, Prompt, Reply, refusal_of};
pub(crate) use question::{Hints, Kind, Question, Task, Unsolvable};
pub(crate) use rating_aids::{
    AVERAGE, GAMES, aid, difference_table, expected_table, holder, quotient_text, read_scorecard,
    scorecard_schema, scorecard_table,
};
pub(crate) use rubric::{Marks, Rubric, Scheme, percentage, share, times};
pub(crate) use seating::{Entry, Flaw, FlawKind, Seating, entries_of};
pub(crate) use teaching::{LessonPlan, Lookup, RuleEntry, Syllabus, Topic};

use crate::document::{
    Article, Block, Detail, Document, Message, Section, Text, code, msg, section,
};
use crate::formats::yaml::Fields;
use crate::formats::{Fault, Loaded, Options, ReadResult, Reader, Roster, fault};
use crate::tournament::{Edition, PastRound, Placement, PlayerId, Round, Tournament};

/// A subject whose rules have no editions ignores the one that it is given.
pub(crate) trait Subject: Sync {
    /// Its name after `subject:` and `--subject`.
    fn key(&self) -> &'static str;

    /// "Pairing".
    fn name(&self) -> Message {
        msg!(format!("subject-name-{}", self.key()))
    }

    /// The name of its rules: "FIDE Dutch 2026".
    fn title(&self, edition: Edition) -> Message;

    fn has_editions(&self) -> bool;

    /// The year that names its own earlier or current edition.
    fn year(&self, edition: Edition) -> u16 {
        edition.year()
    }

    /// The first is what an exercise with no questions asks.
    fn kinds(&self) -> Vec<&'static Kind>;

    /// Reads an exercise's file, and lets `envelope` take the keys that every exercise has.
    fn read(&self, bytes: &[u8], options: Options, envelope: Envelope) -> ReadResult<Opened>;

    /// The keys that `read` takes itself.
    fn schema(&self) -> schemars::Schema;

    /// The article that a student or an author means by a number.
    fn article(&self, number: &str, edition: Edition) -> Option<Article>;

    fn topics(&self, edition: Edition) -> Vec<Topic>;

    /// The topic that a text names. With no edition given, its spelling tells which is meant.
    fn topic(&self, text: &str, edition: Option<Edition>) -> Result<Topic, Message>;

    /// Why no search could meet a request.
    fn check(&self, request: &Request) -> Result<(), Message>;

    /// Requests that are about as hard and have other articles for their answer, the likest first.
    /// The very first is this one, in a setting that suits the others too.
    fn variants(&self, request: &Request) -> Vec<Request> {
        vec![request.clone()]
    }

    /// An exercise for the request, the same one on every platform.
    fn generate(&self, request: &Request, search: Search) -> Result<Found, Message>;

    fn syllabus(&self) -> &Syllabus;

    /// The rules that a query names, or else all of them.
    fn reference(
        &self,
        query: Option<&str>,
        edition: Option<Edition>,
        in_full: bool,
    ) -> Result<Lookup, Document>;

    /// What it has to say about a played tournament.
    fn review(&self, _: &Loaded, _: Review) -> Result<Vec<Block>, Unmarkable> {
        Ok(Vec::new())
    }

    /// What it works out from a tournament's results, for the end of an article or a page.
    fn outcome(&self, _: &Tournament, _: Inquiry) -> Result<Vec<Block>, Fault> {
        Ok(Vec::new())
    }

    /// A command of its own. It gets the options `--format`, `--detail` and `--trace`.
    fn command(&self) -> Option<&Command> {
        None
    }
}

/// What comes of auditing a round robin.
pub(crate) struct Audited {
    pub is_correct: bool,
    pub verdict: Message,
    pub blocks: Vec<Block>,
    /// A JSON object for each round.
    pub rounds: Vec<serde_json::Value>,
}

impl Audited {
    pub fn section(&self, file: &str) -> Block {
        let title = msg!(
            "berger-audit-title",
            file = code(file),
            verdict = self.verdict.clone()
        );
        section(title, self.blocks.clone())
    }
}

pub(crate) type Envelope<'a> = &'a mut dyn FnMut(&mut Reader, &mut Fields<'_>, &Roster);

/// What a subject makes of an exercise's file.
pub(crate) struct Opened {
    pub setting: Arc<dyn Setting>,
    pub title: Option<String>,
    pub round: Option<Round>,
}

/// A generated exercise.
#[derive(Clone)]
pub(crate) struct Found {
    pub setting: Arc<dyn Setting>,
    /// It does not tell the rule.
    pub title: Message,
    /// The round to ask about, unless it is the setting's usual one.
    pub round: Option<Round>,
    /// One for each kind requested.
    pub questions: Vec<Question>,
    pub profile: Profile,
}

/// The facts of an exercise, such as a tournament. It keeps whatever it has solved.
pub(crate) trait Setting: Send + Sync {
    fn edition(&self) -> Option<Edition> {
        None
    }

    /// Lets an answer call players by name.
    fn roster(&self) -> Roster {
        Roster::default()
    }

    /// Its players, and the rounds that it records.
    fn size(&self) -> (usize, usize);

    /// The start of its file. `latest` is the last round asked about, if each question names one.
    fn write(&self, title: Option<&str>, latest: Option<Round>) -> String;

    /// The round that is asked about unless another is named.
    fn usual_round(&self) -> Option<Round> {
        None
    }

    /// As it stands before this round, or before its usual one. Nothing is solved yet.
    fn situation(&self, round: Option<Round>) -> Result<Arc<dyn Situation>, Fault>;

    /// What is wrong with it as the setting of questions on these rounds that claim to teach these
    /// articles. Some of the questions have `answers` for their answer.
    fn lint(&self, _rounds: &[Round], _teaches: &[Article], _answers: &[Article]) -> Lint {
        Lint::default()
    }
}

/// The facts from which one question is answered.
pub(crate) trait Situation: Send + Sync {
    fn round(&self) -> Option<Round>;

    /// "Round 5, FIDE Dutch 2017".
    fn title(&self) -> Message;

    /// What had to be assumed about the setting.
    fn assumption(&self) -> Option<Fault> {
        None
    }

    /// The sentences that state it.
    fn terms(&self) -> Text;

    /// Its tables, each after the sentence that leads up to it.
    fn tables(&self, _: Shown) -> Vec<Block> {
        Vec::new()
    }

    /// A card for each player who takes part, in the order in which to lay them out.
    fn faces(&self, _is_bare: bool) -> Vec<Face> {
        Vec::new()
    }

    /// Why the round has no such pair or bye, or that it has; or else why that is no question.
    fn why_not(&self, _: Placement) -> Result<Result<Section, Message>, Unsolvable> {
        Ok(Err(msg!("practice-why-what")))
    }

    /// It fails if the question lacks what its kind needs, or makes no sense on these facts.
    fn pose(self: Arc<Self>, question: &Question, rubric: Rubric) -> Result<Box<dyn Task>, Fault>;
}

/// How a situation's facts are given.
#[derive(Clone, Copy)]
pub(crate) struct Shown {
    /// Only what happened, and nothing that a student could be asked to work out from it.
    pub is_bare: bool,
    pub is_on_paper: bool,
}

/// What the screen shows of a player.
pub(crate) struct Face {
    pub player: PlayerId,
    pub name: Text,
    /// The heading under which it stands.
    pub group: Message,
    pub history: Vec<PastRound>,
    pub facts: Vec<Text>,
}

#[derive(Clone, Copy)]
pub(crate) enum Review<'a> {
    /// It stops at the first round before which `has_time` is false.
    Audit {
        file: &'a str,
        only: Option<Round>,
        has_time: &'a dyn Fn() -> bool,
    },
    Round(Option<Round>, Detail),
    /// One player's part in a round.
    Player(Option<Round>, PlayerId),
    /// Faults in its notes are told as those of an answer.
    Article(&'a Commission),
}

/// What is asked about a tournament's results. Whatever is `None` is as its file says.
#[derive(Clone, Copy, Default)]
pub(crate) struct Inquiry<'a> {
    pub after: Option<Round>,
    pub edition: Option<Edition>,
    pub tiebreaks: Option<&'a str>,
    /// One whose working is wanted, or two who are to be compared.
    pub players: &'a [PlayerId],
}

/// Why an answer has no marks.
#[derive(Clone, Debug)]
pub(crate) enum Unmarkable {
    /// The answer is at fault.
    Answer(Vec<Fault>),
    /// The exercise is at fault.
    Exercise(Fault),
    Unsolvable(Unsolvable),
}

impl Unmarkable {
    /// The reason in brief.
    pub fn faults(&self) -> Vec<Fault> {
        match self {
            Unmarkable::Answer(faults) => faults.clone(),
            Unmarkable::Exercise(fault) => vec![fault.clone()],
            Unmarkable::Unsolvable(_) => vec![fault!("grade-unpairable")],
        }
    }
}

impl From<Fault> for Unmarkable {
    fn from(fault: Fault) -> Unmarkable {
        Unmarkable::Exercise(fault)
    }
}

impl From<Unsolvable> for Unmarkable {
    fn from(why: Unsolvable) -> Unmarkable {
        Unmarkable::Unsolvable(why)
    }
}
