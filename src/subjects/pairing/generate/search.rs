//! Plays tournaments until the wanted topic decides in one.
//!
//! The results of the last round can change without disturbing any recorded pairing, so each
//! history is tried with several, and with more while its brackets look promising.

use std::ops::RangeInclusive;

use super::decisive::{Clarity, decisive};
use super::dice::Dice;
use super::difficulty::effort;
use super::history::{History, Shape};
use super::{Difficulty, Request, Topic, steering};
use crate::document::{Message, msg};
use crate::exercise::Task;
use crate::subjects::pairing::engine::{self, Field};
use crate::subjects::pairing::rules::RuleKind;
use crate::subjects::pairing::trace::Trace;
use crate::tournament::{Position, Round, Tournament};

/// The clearest of so many finds is taken, unless they take more than `PATIENCE` to collect.
const FINDS_COMPARED: u32 = 6;
const PATIENCE: u64 = 40_000;

/// Results tried for the last round of each history, and at most for a promising one.
const REPLAYS: u32 = 4;
const MOST_REPLAYS: u32 = 24;

/// A tournament whose next round teaches the topic.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub tournament: Tournament,
    /// Of that next round.
    pub trace: Trace,
    /// One for each kind of question requested.
    pub tasks: Vec<Task>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NoExercise {
    /// No search could succeed, for this reason.
    Impossible(Message),
    /// The budget ran out. Another seed or a looser request may succeed.
    NotFound,
}

impl NoExercise {
    /// What went wrong with this request, and what to do.
    pub fn message(self, request: &Request) -> Message {
        match self {
            NoExercise::Impossible(reason) => reason,
            NoExercise::NotFound => {
                let topic = request.topic.with_name(request.edition);
                msg!("generate-not-found", topic = topic)
            }
        }
    }
}

/// A position for the request, the same one on every platform. `progress` hears of the work done so
/// far, out of `request.budget`.
pub(crate) fn generate(
    request: &Request,
    progress: &mut dyn FnMut(u64),
) -> Result<Found, NoExercise> {
    Search::new(request).run(progress)
}

pub(crate) struct Search<'a> {
    request: &'a Request,
    /// A further condition on a position in which the topic decides.
    pub suits: &'a dyn Fn(&Trace) -> bool,
    pub finds_compared: u32,
    /// How far from the usual tournaments the search starts.
    pub reach: u8,
    dice: Dice,
    work: u64,
}

impl<'a> Search<'a> {
    pub fn new(request: &'a Request) -> Search<'a> {
        let article = request.topic.spelling(request.edition).unwrap_or_default();
        Search {
            request,
            suits: &|_| true,
            finds_compared: FINDS_COMPARED,
            reach: 0,
            dice: Dice::new(request.seed, article),
            work: 0,
        }
    }

    pub fn run(mut self, progress: &mut dyn FnMut(u64)) -> Result<Found, NoExercise> {
        let rounds = self.request.rounds().map_err(NoExercise::Impossible)?;
        let (mut best, mut finds): (Option<(u32, Found)>, u32) = (None, 0);
        while self.work < self.request.budget {
            let shape = self.shape(&rounds);
            if let Some(find) = self.explore(shape) {
                finds += 1;
                best = best.filter(|best| best.0 <= find.0).or(Some(find));
            }
            progress(self.work);
            if finds >= self.finds_compared || (finds > 0 && self.work >= PATIENCE) {
                break;
            }
        }
        best.map(|(_, found)| found).ok_or(NoExercise::NotFound)
    }

    fn shape(&mut self, rounds: &RangeInclusive<u8>) -> Shape {
        let reach = match self.work {
            0..200_000 => 0,
            200_000..600_000 => 1,
            _ => self.dice.within(1..=3),
        };
        steering::shape(self.request, rounds, reach.max(self.reach), &mut self.dice)
    }

    /// Counts so many passes over the field. Large brackets cost more for each player.
    fn spend(&mut self, shape: Shape, passes: u8) {
        let players = u64::from(shape.players);
        self.work += u64::from(passes) * (players + players * players / 16);
    }

    fn explore(&mut self, shape: Shape) -> Option<(u32, Found)> {
        self.spend(shape, shape.round.0);
        let mut history = History::play(shape, self.request.edition, &mut self.dice)?;
        let is_first = shape.round == Round::FIRST;
        let mut replays = REPLAYS;
        for replay in 0..if is_first { 1 } else { MOST_REPLAYS } {
            if replay == replays {
                break;
            }
            let (tournament, position) = history.position()?;
            self.spend(shape, 1);
            if self.is_promising(&position) {
                replays += 2;
                self.spend(shape, 3);
                let trace = engine::trace(&position).ok()?;
                if let Some(clutter) = self.clutter(&trace)
                    && let Some(tasks) = self.tasks(&tournament, &trace, shape)
                {
                    return Some((
                        clutter,
                        Found {
                            tournament,
                            trace,
                            tasks,
                        },
                    ));
                }
            }
            history.replay_last_round(&mut self.dice);
        }
        None
    }

    fn tasks(&mut self, tournament: &Tournament, trace: &Trace, shape: Shape) -> Option<Vec<Task>> {
        let Request { topic, kinds, .. } = self.request;
        let tasks: Option<_> = kinds
            .iter()
            .map(|kind| kind.task(tournament, trace, *topic))
            .collect();
        if tasks.is_none() {
            self.spend(shape, 8);
        }
        tasks
    }

    fn is_promising(&self, position: &Position) -> bool {
        let (topic, field) = (self.request.topic, Field::new(position));
        steering::cards_allow(topic, &field)
            && (field.decide()).is_ok_and(|all| steering::brackets_allow(topic, &field, &all))
    }

    /// How much stands between a student and the topic; `None` if the position will not do.
    fn clutter(&self, trace: &Trace) -> Option<u32> {
        let topic = self.request.topic;
        let (own, others): (Vec<_>, Vec<_>) =
            (decisive(trace).into_iter()).partition(|place| place.topic == topic);
        let blur = match own.iter().map(|place| place.clarity).max()? {
            Clarity::Faint => return None,
            Clarity::Plain => 12,
            Clarity::Sharp => 0,
        };
        let is_too_easy_or_hard =
            (self.request.difficulty).is_some_and(|d| d != Difficulty::of(trace));
        if is_too_easy_or_hard || !(self.suits)(trace) {
            return None;
        }
        let mut rivals: Vec<Topic> = others.iter().map(|place| place.topic).collect();
        rivals.retain(|&other| upstages(other, topic));
        rivals.sort_unstable();
        rivals.dedup();
        let distraction = 4 * u32::try_from(rivals.len()).unwrap_or(0);
        Some(blur + distraction + effort(trace) / 2)
    }
}

/// Whether a student who is learning `topic` would need `other`, which is learnt later.
fn upstages(other: Topic, topic: Topic) -> bool {
    match other {
        Topic::Rule(rule) => match rule.kind() {
            RuleKind::Quality => topic.rule().kind() != RuleKind::Quality || other > topic,
            RuleKind::Completion => true,
            _ => false,
        },
        Topic::Remainder | Topic::Collapsed => false,
        Topic::Limbo | Topic::Penultimate => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::Language;
    use crate::subjects::pairing::rules::Rule;
    use crate::tournament::Edition;

    #[test]
    fn a_search_that_runs_out_does_not_claim_that_nothing_exists() {
        let request = Request {
            budget: 1,
            ..Request::new(Rule::EarlierUpfloatGap, Edition::Dutch2017, 1)
        };
        let why = generate(&request, &mut |_| ()).unwrap_err();
        assert_eq!(why, NoExercise::NotFound);
        let english = Language::find("en").unwrap();
        let said = english.plain(&why.message(&request).into());
        for part in ["C.19", "One may still exist.", "Try another seed"] {
            assert!(said.contains(part), "{said}");
        }
    }
}
