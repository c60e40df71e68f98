//! Plays tournaments until the wanted topic decides in one.
//!
//! The results of the last round can change without disturbing any recorded pairing, so each
//! history is tried with several, and with more while its brackets look promising.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::difficulty::{UNPLAYED, profile};
use super::history::{History, Shape};
use super::request::Brief;
use super::steering;
use crate::document::{Message, msg};
use crate::subject::{Dice, Found, Profile, Question, Request, Search};
use crate::subjects::pairing::grade::Key;
use crate::subjects::pairing::rules::{Facts, RuleKind, Teachable};
use crate::subjects::pairing::setting::SwissEvent;
use crate::subjects::pairing::solution::{Clarity, Solution};
use crate::subjects::pairing::trace::Outline;
use crate::tournament::{GameResult, Position, Round, Tournament};

/// The clearest of so many finds is taken, unless they take more than `PATIENCE` to collect.
const FINDS_COMPARED: u32 = 6;
const PATIENCE: u64 = 40_000;

/// A smaller field has too few pairings for the papers of an exam to differ.
const LEAST_IN_EXAM: u16 = 7;
/// And an earlier round has too few histories, as this one has in the smallest field.
const EARLIEST_IN_EXAM: u8 = 3;

/// Results tried for the last round of each history, and at most for a promising one.
const REPLAYS: u32 = 4;
const MOST_REPLAYS: u32 = 24;

pub(crate) fn generate(request: &Request, search: Search) -> Result<Found, Message> {
    let request = Brief::new(request)?;
    let mut rounds = request.rounds()?;
    if search.suits.is_some() && *rounds.start() > 1 && rounds.contains(&EARLIEST_IN_EXAM) {
        rounds = EARLIEST_IN_EXAM..=*rounds.end();
    }
    let article = request.topic.spelling(request.edition).unwrap_or_default();
    let dice = Dice::new(request.seed, article);
    Explorer {
        request,
        search,
        dice,
        work: 0,
    }
    .run(&rounds)
}

struct Explorer<'a, 's> {
    request: Brief<'a>,
    search: Search<'s>,
    dice: Dice,
    work: u64,
}

/// How far one position gets.
#[derive(Clone)]
enum Tried {
    Hopeless,
    Promising,
    WithoutQuestion,
    /// With its clutter.
    Found(Box<(u32, Found)>),
}

impl Tried {
    /// Its cost, in passes over the field.
    fn passes(&self) -> u8 {
        match self {
            Tried::Hopeless => 1,
            Tried::Promising | Tried::Found(_) => 4,
            Tried::WithoutQuestion => 12,
        }
    }
}

impl Explorer<'_, '_> {
    fn run(mut self, rounds: &RangeInclusive<u8>) -> Result<Found, Message> {
        // An exam needs many finds, and what suits it is narrow already.
        let compared = if self.search.suits.is_some() {
            1
        } else {
            FINDS_COMPARED
        };
        let (mut best, mut finds): (Option<(u32, Found)>, u32) = (None, 0);
        while self.work < self.request.budget {
            let shape = self.shape(rounds);
            if let Some(find) = self.explore(shape) {
                finds += 1;
                best = best.filter(|best| best.0 <= find.0).or(Some(find));
            }
            (self.search.progress)(self.work);
            if finds >= compared || (finds > 0 && self.work >= PATIENCE) {
                break;
            }
        }
        best.map(|(_, found)| found)
            .ok_or_else(|| self.request.not_found())
    }

    fn shape(&mut self, rounds: &RangeInclusive<u8>) -> Shape {
        let reach = match self.work {
            0..200_000 => 0,
            200_000..600_000 => 1,
            _ => self.dice.within(1..=3),
        };
        // Only absences tell one first round from another.
        let is_first = self.search.suits.is_some() && self.request.round == Some(Round::FIRST);
        let strays = is_first || self.search.traps.iter().any(|trap| UNPLAYED.contains(trap));
        let reach = reach.max(strays.into());
        let mut shape = steering::shape(&self.request, rounds, reach, &mut self.dice);
        let is_free = self.search.suits.is_some() && self.request.players.is_none();
        let least = LEAST_IN_EXAM + u16::from(shape.round.0 <= EARLIEST_IN_EXAM);
        if is_free && shape.players < least {
            shape.players += 2;
        }
        shape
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
        // Few games have few results. Those that come again count as before, but are not tried.
        let mut tried: Vec<(Vec<GameResult>, Tried)> = Vec::new();
        for replay in 0..if is_first { 1 } else { MOST_REPLAYS } {
            if replay == replays {
                break;
            }
            let results = history.last_results();
            let known = tried.iter().find(|known| known.0 == results);
            let outcome = match known {
                Some(known) => known.1.clone(),
                None => self.attempt(history.position()?),
            };
            self.spend(shape, outcome.passes());
            match outcome {
                Tried::Found(find) => return Some(*find),
                Tried::Hopeless => {}
                Tried::Promising | Tried::WithoutQuestion => replays += 2,
            }
            tried.push((results, outcome));
            history.replay_last_round(&mut self.dice);
        }
        None
    }

    fn attempt(&self, (tournament, position): (Tournament, Position)) -> Tried {
        let Some(key) = self.promising(&tournament, position) else {
            return Tried::Hopeless;
        };
        let Some((clutter, profile)) = self.clutter(&key) else {
            return Tried::Promising;
        };
        let Some(questions) = self.questions(&key) else {
            return Tried::WithoutQuestion;
        };
        let (round, players) = (key.position.round, key.position.players.len());
        let found = Found {
            setting: Arc::new(SwissEvent::new(tournament)),
            title: msg!("generate-title", round, players),
            round: None,
            questions,
            profile,
        };
        Tried::Found(Box::new((clutter, found)))
    }

    fn questions(&self, key: &Key) -> Option<Vec<Question>> {
        let (kinds, topic) = (self.request.kinds.iter(), self.request.topic);
        (kinds.map(|own| Some(Question::new(&own.kind, (own.set)(key, topic)?)))).collect()
    }

    fn promising(&self, tournament: &Tournament, position: Position) -> Option<Key> {
        let topic = self.request.topic;
        let facts =
            Some(Facts::new(position)).filter(|facts| steering::cards_allow(topic, facts))?;
        (Key::of(tournament, facts).ok()).filter(|key| steering::brackets_allow(topic, key))
    }

    /// How much stands between a student and the topic; `None` if the position will not do.
    fn clutter(&self, solution: &Solution) -> Option<(u32, Profile)> {
        let topic = self.request.topic;
        let blur = self.blur(solution)?;
        let profile = profile(solution);
        let is_too_easy_or_hard =
            (self.request.difficulty).is_some_and(|d| d != profile.difficulty);
        if is_too_easy_or_hard || self.search.suits.is_some_and(|suits| !suits(&profile)) {
            return None;
        }
        let cited = solution.outlines().flat_map(|own| own.deciding_rules());
        let steps = solution.decisive_steps().into_iter().map(|step| step.topic);
        let mut rivals = Vec::from_iter(steps.chain(cited.map(Teachable::from)));
        rivals.retain(|&other| other != topic && upstages(other, topic));
        rivals.sort_unstable();
        rivals.dedup();
        let distraction = 4 * u32::try_from(rivals.len()).unwrap_or(0);
        Some((blur + distraction + profile.effort / 2, profile))
    }

    /// How unclearly the topic shows; `None` if a student could do without it.
    fn blur(&self, solution: &Solution) -> Option<u32> {
        const UNCLEAR: u32 = 12;
        let topic = self.request.topic;
        let is_step = matches!(
            topic.rule().kind(),
            RuleKind::Definition | RuleKind::Procedure | RuleKind::Generation
        );
        // A question that has the rule for its answer needs it, whatever the round does.
        let is_answer = (self.request.kinds.iter()).all(|own| own.kind.asks_for_article());
        let cites_it = |outline: Outline| outline.deciding_rules().contains(&topic.rule());
        let least = match is_step || is_answer {
            true => Clarity::Plain,
            false => Clarity::Sharp,
        };
        let places = solution.decisive_at_least(topic, least).into_iter();
        match places.map(|place| place.clarity).max() {
            Some(Clarity::Sharp) => Some(0),
            Some(_) => Some(UNCLEAR),
            None => (is_answer && !is_step && solution.outlines().any(cites_it)).then_some(UNCLEAR),
        }
    }
}

/// Whether a student who is learning `topic` would need `other`, which is learnt later.
fn upstages(other: Teachable, topic: Teachable) -> bool {
    match other {
        Teachable::Rule(rule) => match rule.kind() {
            RuleKind::Quality => topic.rule().kind() != RuleKind::Quality || other > topic,
            RuleKind::Completion => true,
            _ => false,
        },
        Teachable::Remainder | Teachable::Collapsed => false,
        Teachable::Limbo | Teachable::Penultimate => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::Language;
    use crate::subjects::SubjectId;

    #[test]
    fn a_search_that_runs_out_does_not_claim_that_nothing_exists() {
        let topic = SubjectId::Pairing.topic("C.19", None).unwrap();
        let request = Request {
            budget: 1,
            ..Request::new(topic, SubjectId::Pairing.usual_kind(), 1)
        };
        let why = generate(&request, Search::new(&mut |_| ())).err().unwrap();
        let english = Language::find("en").unwrap();
        let said = english.plain(&why.into());
        for part in ["C.19", "One may still exist.", "Try another seed"] {
            assert!(said.contains(part), "{said}");
        }
    }
}
