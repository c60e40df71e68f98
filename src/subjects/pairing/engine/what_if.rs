//! What rules out a pair, or a bye, anywhere in the round.

use std::sync::Arc;

use super::bracket::Bracket;
use super::decision::Decision;
use super::objections::barred;
use super::players::{Engine, Rank};
use super::search::{Fixed, Wanted};
use crate::subjects::pairing::rules::{Misfit, Rule};
use crate::subjects::pairing::trace::{Ground, Objection, fold};
use crate::tournament::{Edition, Pairing, Placement};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    /// The first rule on which the best pairing with the placement loses.
    pub objection: Objection,
    /// The bracket of the right pairing in which it loses. `None` if no legal pairing has it.
    pub bracket: Option<u16>,
    /// That best pairing. It keeps the brackets before `bracket` as they are, and is `None` if the
    /// round cannot be completed from the rival.
    pub pairing: Option<Pairing>,
}

impl Refusal {
    fn outright(objection: Objection) -> Refusal {
        Refusal {
            objection,
            bracket: None,
            pairing: None,
        }
    }
}

impl Engine {
    /// Judges a placement against the brackets that `decide` gave. `None` if they have it.
    pub fn what_if(
        &self,
        decisions: &[Decision],
        placement: Placement,
    ) -> Result<Option<Refusal>, Misfit> {
        let pair @ (higher, lower) = self.check(placement)?;
        let is_bye = lower == self.bye();
        let has_it = |decision: &Decision| match is_bye {
            true => decision.ends_the_round() && decision.best.floaters == [higher],
            false => decision.best.pairs.contains(&pair),
        };
        if decisions.iter().any(has_it) {
            return Ok(None);
        }
        let ranked = match is_bye {
            true => placement,
            false => Placement::Pair([self.id(higher), self.id(lower)]),
        };
        let shared =
            (decisions.iter()).position(|d| d.bracket.holds(higher) && d.bracket.holds(lower));
        Ok(match (self.breach(ranked), shared) {
            (Some(objection), _) => Some(Refusal::outright(objection)),
            (None, Some(place)) => self.refuse_in_bracket(&decisions[..=place], pair),
            (None, None) => self.refuse_across_brackets(decisions, pair),
        })
    }

    /// The absolute criterion that a pair or a bye breaks.
    pub fn breach(&self, placement: Placement) -> Option<Objection> {
        match placement {
            Placement::Pair([a, b]) => Some(barred(
                vec![self.bar_between(self.rank(a)?, self.rank(b)?)?],
                None,
            )),
            Placement::Bye(player) => (!self.card(player)?.may_have_bye()).then(|| {
                let players = vec![player];
                Objection::new(Rule::SecondBye, Ground::ByeBarred { players })
            }),
        }
    }

    fn pairing(&self, decisions: &[Decision]) -> Pairing {
        fold(&self.closing_events(decisions))
    }

    /// The last of `decisions` is the first bracket to hold both players.
    fn refuse_in_bracket(&self, decisions: &[Decision], pair: (Rank, Rank)) -> Option<Refusal> {
        let (decision, above) = decisions.split_last()?;
        let fixed = Fixed {
            pairs: vec![pair],
            ..Fixed::default()
        };
        let objection = decision.objection_to(&fixed, Wanted::Earliest)?;
        let pairing = self
            .best(&decision.bracket, &fixed, Wanted::Earliest)
            .and_then(|best| {
                let next = decision.bracket_with(best.floaters.clone()).ok()?;
                let below = next
                    .map_or(Ok(Vec::new()), |next| decision.engine.decide_from(next))
                    .ok()?;
                let rival = Decision {
                    best,
                    events: Arc::default(),
                    ..decision.clone()
                };
                Some(self.pairing(&[above, &[rival], &below].concat()))
            });
        Some(Refusal {
            objection,
            bracket: Some(decision.number()),
            pairing,
        })
    }

    /// Pairs the round again with the placement imposed, from the latest bracket that still allows it.
    fn refuse_across_brackets(
        &self,
        decisions: &[Decision],
        (higher, lower): (Rank, Rank),
    ) -> Option<Refusal> {
        let mut imposed = self.clone();
        for other in (0..=self.bye()).filter(|&rank| rank != higher && rank != lower) {
            imposed.bars.bar(higher, other);
            imposed.bars.bar(lower, other);
        }
        let imposed = Arc::new(imposed);
        let latest = decisions
            .iter()
            .rposition(|decision| decision.bracket.holds(higher))?;
        for (place, decision) in decisions[..=latest].iter().enumerate().rev() {
            let members: Vec<Rank> = decision.bracket.members().collect();
            let Ok(bye_score) = imposed.bye_score_among(&self.left_by(&decision.bracket, &members))
            else {
                continue;
            };
            let Ok(anew) = imposed.decide_from(Bracket {
                bye_score,
                ..decision.bracket.clone()
            }) else {
                continue;
            };
            return Some(Refusal {
                objection: decision.object_to_candidate(&anew.first()?.accepted().pairs)?,
                bracket: Some(decision.number()),
                pairing: Some(self.pairing(&[&decisions[..place], &anew].concat())),
            });
        }
        let others: Vec<Rank> = (0..self.bye())
            .filter(|&rank| rank != higher && rank != lower)
            .collect();
        let dead_end = self.complete(&others, None).err().unwrap_or_default();
        let rule = match self.edition() {
            Edition::Dutch2017 => Rule::RoundPairing,
            Edition::Dutch2026 => Rule::Completion,
        };
        let objection = Objection::new(rule, Ground::DeadEnd { dead_end });
        Some(Refusal::outright(objection))
    }
}
