//! Brackets with their best candidates, from the top scoregroup down.

use std::sync::{Arc, OnceLock};

use super::bracket::Bracket;
use super::players::{Engine, Rank};
use super::search::{Fixed, Rated, Wanted};
use super::subgroups::Layout;
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{
    BracketFacts, BracketKind, Candidate, DeadEnd, Event, Objection,
};
use crate::tournament::{Edition, PlayerId};

/// A bracket and the candidate that the rules accept in it.
#[derive(Clone)]
pub(crate) struct Decision {
    pub(super) engine: Arc<Engine>,
    pub(super) bracket: Bracket,
    pub(super) best: Rated,
    /// For a PPB, the first pairing of the bracket and why it had to be dropped.
    pub(super) dropped: Option<Box<(Decision, DeadEnd)>>,
    /// Its events at each depth, once they are asked for. Clones share them.
    pub(super) events: Arc<[OnceLock<Vec<Event>>; 2]>,
}

impl Engine {
    /// Every bracket of the round, or why the round cannot be paired.
    pub fn decide(self: &Arc<Self>) -> Result<Vec<Decision>, DeadEnd> {
        self.decisions()?.collect()
    }

    /// The same, with each bracket paired only when it is asked for.
    pub fn decisions(
        self: &Arc<Self>,
    ) -> Result<impl Iterator<Item = Result<Decision, DeadEnd>> + use<>, DeadEnd> {
        let everyone: Vec<Rank> = (0..self.cards.len()).collect();
        let bye_score = self.bye_score_among(&everyone)?;
        let first = (!everyone.is_empty()).then(|| self.first_bracket(bye_score));
        Ok(self.decisions_from(first))
    }

    /// This bracket, whose members and lower players can complete the round, and all after it.
    pub(super) fn decide_from(
        self: &Arc<Self>,
        bracket: Bracket,
    ) -> Result<Vec<Decision>, DeadEnd> {
        self.decisions_from(Some(bracket)).collect()
    }

    fn decisions_from(
        self: &Arc<Self>,
        mut next: Option<Bracket>,
    ) -> impl Iterator<Item = Result<Decision, DeadEnd>> + use<> {
        let engine = Arc::clone(self);
        std::iter::from_fn(move || {
            let decided = engine.decide_bracket(next.take()?, &Fixed::default());
            if let Ok(decision) = &decided {
                next = engine.bracket_after(&decision.bracket, decision.best.floaters.clone());
            }
            Some(decided)
        })
    }

    pub(super) fn decide_bracket(
        self: &Arc<Self>,
        mut bracket: Bracket,
        fixed: &Fixed,
    ) -> Result<Decision, DeadEnd> {
        let Some(best) = self.best(&bracket, fixed, Wanted::Earliest) else {
            return Err(self.stuck(&bracket, fixed));
        };
        let lower = self.scoregroup(bracket.residents.end).end..self.cards.len();
        bracket.is_hemmed_in = best.beyond.pairs.iter().any(|pair| lower.contains(&pair.1));
        let decision = Decision {
            engine: Arc::clone(self),
            bracket,
            best,
            dropped: None,
            events: Arc::default(),
        };
        if self.edition() == Edition::Dutch2017
            && decision.bracket.kind == BracketKind::Ordinary
            && let Err(dead_end) = self.complete(
                &self.left_by(&decision.bracket, &decision.best.floaters),
                None,
            )
        {
            let again = Bracket {
                kind: BracketKind::Penultimate,
                ..decision.bracket.clone()
            };
            let dropped = Some(Box::new((decision, dead_end)));
            return Ok(Decision {
                dropped,
                ..self.decide_bracket(again, fixed)?
            });
        }
        Ok(decision)
    }

    /// The players still to be paired after a bracket.
    pub(super) fn left_by(&self, bracket: &Bracket, floaters: &[Rank]) -> Vec<Rank> {
        floaters
            .iter()
            .copied()
            .chain(self.below(bracket))
            .collect()
    }

    /// Only choices that the rules would not make can lead here. If the players could complete the
    /// round after all, it is by pairing MDPs with each other, which no bracket does.
    fn stuck(&self, bracket: &Bracket, fixed: &Fixed) -> DeadEnd {
        let is_open = |rank: &Rank| !fixed.pairs.iter().any(|&(a, b)| a == *rank || b == *rank);
        let open: Vec<Rank> = bracket.members().filter(is_open).collect();
        self.complete(&self.left_by(bracket, &open), None)
            .err()
            .unwrap_or_default()
    }
}

impl Decision {
    /// Counted from 1.
    pub fn number(&self) -> u16 {
        self.bracket.number
    }

    pub fn kind(&self) -> BracketKind {
        self.bracket.kind
    }

    /// In rank order.
    pub fn members(&self) -> Vec<PlayerId> {
        self.bracket
            .members()
            .map(|rank| self.engine.id(rank))
            .collect()
    }

    pub fn moved_down(&self) -> Vec<PlayerId> {
        self.engine.ids(&self.bracket.moved_down)
    }

    pub fn ends_the_round(&self) -> bool {
        self.bracket.ends_the_round()
    }

    pub fn facts(&self) -> BracketFacts {
        let residents = self.bracket.residents.clone();
        BracketFacts {
            kind: self.kind(),
            moved_down: self.moved_down(),
            residents: residents.map(|rank| self.engine.id(rank)).collect(),
            accepted: self.accepted(),
            is_perfect: self.is_perfect(),
        }
    }

    pub(super) fn is_perfect(&self) -> bool {
        !self.best.quality.iter().any(|found| found.is_blemish())
    }

    pub fn is_judged_on(&self, rule: Rule) -> bool {
        self.best.quality.iter().any(|found| found.rule == rule)
    }

    pub fn has_limbo(&self) -> bool {
        (self.best.floaters.first()).is_some_and(|&rank| self.bracket.is_moved_down(rank))
    }

    pub fn holds(&self, player: PlayerId) -> bool {
        self.engine
            .rank(player)
            .is_some_and(|rank| self.bracket.holds(rank))
    }

    pub fn accepted(&self) -> Candidate {
        self.engine.candidate(&self.best.pairs, &self.best.floaters)
    }

    pub(super) fn layout(&self) -> Layout {
        Layout::of(&self.bracket, &self.best.pairs)
    }

    /// The candidate that some pairs make of this bracket: those wholly inside it are its pairs,
    /// and its other members float. No player may be in two of the pairs.
    pub fn candidate_of(&self, pairs: &[[PlayerId; 2]]) -> Candidate {
        let fixed = self.fix_whole(pairs);
        self.engine.candidate(&fixed.pairs, &fixed.floaters)
    }

    /// The first rule on which the `candidate_of` these pairs loses; `None` if it does not.
    pub fn object_to_candidate(&self, pairs: &[[PlayerId; 2]]) -> Option<Objection> {
        self.objection_to(&self.fix_whole(pairs), Wanted::Earliest)
    }

    /// The first rule on which the best candidate with these pairs and downfloaters loses; `None`
    /// if the accepted one has them. What is not inside the bracket is ignored, and no player may
    /// be named twice.
    pub fn object_to_choices(
        &self,
        pairs: &[[PlayerId; 2]],
        downfloaters: &[PlayerId],
    ) -> Option<Objection> {
        self.objection_to(&self.fix(pairs, downfloaters), Wanted::Earliest)
    }

    /// 2026: why the bye cannot keep its score once these pairs are made, whatever else is.
    pub fn bye_dead_end(&self, pairs: &[[PlayerId; 2]]) -> Option<DeadEnd> {
        let (engine, bracket) = (&self.engine, &self.bracket);
        let left = engine.left_by(bracket, &self.fix_whole(pairs).floaters);
        engine.complete(&left, bracket.bye_score).err()
    }

    /// This bracket paired again around some legal pairs and downfloaters, as `object_to_choices`
    /// takes them. Objections are then to its new candidate. Fails if the round cannot go on.
    pub fn keeping(
        &self,
        pairs: &[[PlayerId; 2]],
        downfloaters: &[PlayerId],
    ) -> Result<Decision, DeadEnd> {
        self.engine
            .decide_bracket(self.bracket.clone(), &self.fix(pairs, downfloaters))
    }

    /// The objection to the choices around which `keeping` has paired this bracket again.
    pub fn object_to_kept(&self, kept: &Decision) -> Option<Objection> {
        let first_try = kept.dropped.as_deref().map_or(kept, |dropped| &dropped.0);
        self.compare(&first_try.best, Wanted::Earliest)
    }

    /// The following bracket if these members, rather than the accepted ones, float into it.
    /// `None` after the last bracket. Fails if the round cannot go on from there.
    pub fn next_with(&self, downfloaters: &[PlayerId]) -> Result<Option<Decision>, DeadEnd> {
        let next = self.bracket_with(self.fix(&[], downfloaters).floaters)?;
        next.map(|bracket| self.engine.decide_bracket(bracket, &Fixed::default()))
            .transpose()
    }

    /// As `next_with`, but not yet paired. The bye's score is found anew.
    pub(super) fn bracket_with(&self, floaters: Vec<Rank>) -> Result<Option<Bracket>, DeadEnd> {
        let bye_score = self
            .engine
            .bye_score_among(&self.engine.left_by(&self.bracket, &floaters))?;
        let next = self.engine.bracket_after(&self.bracket, floaters);
        Ok(next.map(|bracket| Bracket {
            bye_score,
            ..bracket
        }))
    }

    fn fix(&self, pairs: &[[PlayerId; 2]], downfloaters: &[PlayerId]) -> Fixed {
        let inside = |player| {
            self.engine
                .rank(player)
                .filter(|&rank| self.bracket.holds(rank))
        };
        let ranked = pairs.iter().filter_map(|&[a, b]| inside(a).zip(inside(b)));
        let mut pairs: Vec<_> = ranked
            .map(|(a, b)| (a.min(b), a.max(b)))
            .filter(|(a, b)| a != b)
            .collect();
        pairs.sort_unstable();
        let mut floaters = self.engine.ranks(downfloaters);
        floaters.retain(|&rank| self.bracket.holds(rank));
        Fixed {
            pairs,
            floaters,
            ..Fixed::default()
        }
    }

    fn fix_whole(&self, pairs: &[[PlayerId; 2]]) -> Fixed {
        let mut fixed = self.fix(pairs, &[]);
        let layout = Layout::of(&self.bracket, &fixed.pairs);
        let mut paired: Vec<Rank> = layout
            .remainder_pairs
            .iter()
            .flat_map(|&(a, b)| [a, b])
            .collect();
        paired.sort_unstable();
        fixed.floaters = [layout.limbo.clone(), layout.s2_beside(&paired)].concat();
        fixed
    }
}
