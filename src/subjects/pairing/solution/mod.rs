//! A round, paired once. It is the only door to the engine.
//!
//! A [`Solution`] owns all that it needs, so it can be kept and shared between threads. The
//! reasons of a bracket are worked out when they are first asked for, and then kept.

mod decisive;
mod needs;
mod overlooking;

use std::collections::HashSet;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

pub(crate) use super::engine::{Decision, Depth, Refusal};
pub(crate) use decisive::{Clarity, Place, goes_with};
pub(crate) use overlooking::NOBODY;

use decisive::Decisive;

use super::engine::Engine;
use super::rules::{ColourGround, Facts, Misfit};
use super::trace::{DeadEnd, Event, Objection, Outline, Step, Trace, fold};
use crate::formats::FORMAT;
use crate::tournament::{Attempt, Board, Pairing, Placement, PlayerId, Position};

pub(crate) struct Solution {
    engine: Arc<Engine>,
    /// From the top down. Each also answers questions about other ways to pair it.
    pub brackets: Vec<Decision>,
    pub pairing: Pairing,
    /// By rank.
    opponents: Vec<Option<PlayerId>>,
    opening: OnceLock<Vec<Event>>,
    decisive: OnceLock<Vec<Decisive>>,
    closing: Vec<Event>,
}

/// No legal pairing of the round exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unpairable {
    pub(crate) dead_end: DeadEnd,
    pub(crate) position: Arc<Position>,
}

impl Deref for Solution {
    type Target = Facts;

    fn deref(&self) -> &Facts {
        &self.engine
    }
}

impl Solution {
    pub fn new(position: impl Into<Arc<Position>>) -> Result<Solution, Unpairable> {
        Solution::of(Facts::new(position))
    }

    pub fn of(facts: Facts) -> Result<Solution, Unpairable> {
        let engine = Arc::new(Engine::new(facts));
        let brackets = engine.decide().map_err(|dead_end| Unpairable {
            dead_end,
            position: Arc::clone(&engine.position),
        })?;
        let closing = engine.closing_events(&brackets);
        let (pairing, mut opponents) = (fold(&closing), vec![None; engine.cards.len()]);
        for &Board { white, black } in &pairing.boards {
            if let Some((a, b)) = engine.rank(white).zip(engine.rank(black)) {
                (opponents[a], opponents[b]) = (Some(black), Some(white));
            }
        }
        let opening = OnceLock::new();
        Ok(Solution {
            engine,
            brackets,
            pairing,
            opponents,
            opening,
            decisive: OnceLock::new(),
            closing,
        })
    }

    /// Whether each pair of the round is one of an attempt's. It pairs no further than they agree.
    pub fn makes_only(facts: Facts, attempt: &Attempt) -> bool {
        let both_ways = attempt.pairs.iter().map(|pair| pair.players());
        let given: HashSet<_> = both_ways.flat_map(|[a, b]| [[a, b], [b, a]]).collect();
        let agrees = |decision: Decision| {
            let pairs = decision.accepted().pairs;
            pairs.iter().all(|pair| given.contains(pair))
        };
        let engine = Arc::new(Engine::new(facts));
        (engine.decisions()).is_ok_and(|mut all| all.all(|own| own.is_ok_and(agrees)))
    }

    /// Whether the right pairing has this pair, with either colours, or this bye.
    pub fn has(&self, placement: Placement) -> bool {
        match placement {
            Placement::Pair([a, b]) => self.opponent(a) == Some(b),
            Placement::Bye(player) => self.pairing.bye == Some(player),
        }
    }

    pub fn opponent(&self, player: PlayerId) -> Option<PlayerId> {
        self.opponents[self.rank(player)?]
    }

    /// The bracket with this number, counted from 1.
    pub fn bracket(&self, number: u16) -> Option<&Decision> {
        self.brackets.get(usize::from(number).checked_sub(1)?)
    }

    /// The events before the first bracket.
    pub fn opening_events(&self) -> &[Event] {
        (self.opening).get_or_init(|| self.engine.opening_events(&self.brackets))
    }

    /// The events after the last bracket.
    pub fn closing_events(&self) -> &[Event] {
        &self.closing
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        let brackets = self.brackets.iter().flat_map(|d| d.events(Depth::Reasons));
        (self.opening_events().iter().chain(brackets)).chain(&self.closing)
    }

    pub fn trace(&self) -> Trace {
        Trace {
            format: FORMAT,
            position: Position::clone(&self.position),
            events: self.events().cloned().collect(),
        }
    }

    /// Each pairing of each bracket, with its reasons.
    pub fn outlines(&self) -> impl Iterator<Item = Outline<'_>> {
        let outlines = self
            .brackets
            .iter()
            .flat_map(|d| d.outlines(Depth::Reasons));
        outlines.map(|(outline, _)| outline)
    }

    /// Each board in order, and what settles its colours.
    pub fn allocations(&self) -> impl Iterator<Item = (Board, ColourGround)> {
        self.closing.iter().filter_map(|event| match event.step {
            Step::Colours {
                white,
                black,
                ground,
            } => Some((Board { white, black }, ground)),
            _ => None,
        })
    }

    /// What rules out a pair or a bye. `None` if the right pairing has it.
    pub fn what_if(&self, placement: Placement) -> Result<Option<Refusal>, Misfit> {
        self.engine.what_if(&self.brackets, placement)
    }

    /// The absolute criterion that a pair or a bye breaks.
    pub fn breach(&self, placement: Placement) -> Option<Objection> {
        self.engine.breach(placement)
    }
}

impl Unpairable {
    /// The players of whom some must stay without an opponent, however the round is paired.
    pub fn players(&self) -> Vec<PlayerId> {
        self.dead_end.players()
    }
}

impl std::fmt::Display for Unpairable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let players: Vec<String> = self.players().iter().map(PlayerId::to_string).collect();
        let players = players.join(", ");
        write!(
            f,
            "no legal pairing exists: players {players} cannot all be paired"
        )
    }
}

impl std::error::Error for Unpairable {}
