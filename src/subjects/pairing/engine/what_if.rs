//! What rules out a pair, or a bye, anywhere in the round.

use super::bracket::Bracket;
use super::decision::Decision;
use super::field::{Field, Rank};
use super::objections::barred;
use super::search::{Fixed, Wanted};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{DeadEnd, Ground, Objection};
use crate::tournament::{Edition, Pairing, PlayerId};

/// Something that a person would have liked to see in the pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Pair([PlayerId; 2]),
    Bye(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WhatIf {
    /// The right pairing has it.
    Granted,
    /// Not a question about this round: an absent player, one player twice, or a bye in an even field.
    Meaningless,
    Refused(Box<Refusal>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    /// The first rule on which the best pairing with the wish loses.
    pub objection: Objection,
    /// The bracket of the right pairing in which it loses. `None` if no legal pairing has the wish.
    pub bracket: Option<u16>,
    /// That best pairing. It keeps the brackets before `bracket` as they are, and is `None` if the
    /// round cannot be completed from the rival.
    pub pairing: Option<Pairing>,
}

impl Field<'_> {
    /// Judges a wish against the brackets that `decide` gave.
    pub fn what_if(&self, decisions: &[Decision], wish: Wish) -> WhatIf {
        let pair = match wish {
            Wish::Pair([a, b]) => self.rank(a).zip(self.rank(b)).filter(|(a, b)| a != b),
            Wish::Bye(player) => self.rank(player).zip(self.has_bye().then_some(self.bye())),
        };
        let Some(pair @ (higher, lower)) = pair.map(|(a, b)| (a.min(b), a.max(b))) else {
            return WhatIf::Meaningless;
        };
        let is_bye = lower == self.bye();
        let has_wish = |decision: &Decision| match is_bye {
            true => decision.bracket.ends_the_round() && decision.best.floaters == [higher],
            false => decision.best.pairs.contains(&pair),
        };
        if decisions.iter().any(has_wish) {
            return WhatIf::Granted;
        }
        let shared = decisions
            .iter()
            .position(|d| d.bracket.holds(higher) && d.bracket.holds(lower));
        let refusal = match (self.absolute_objection(pair), shared) {
            (Some(objection), _) => Some(Refusal {
                objection,
                bracket: None,
                pairing: None,
            }),
            (None, Some(place)) => self.refuse_in_bracket(&decisions[..=place], pair),
            (None, None) => self.refuse_across_brackets(decisions, pair),
        };
        refusal.map_or(WhatIf::Granted, |refusal| {
            WhatIf::Refused(Box::new(refusal))
        })
    }

    fn absolute_objection(&self, (higher, lower): (Rank, Rank)) -> Option<Objection> {
        if lower != self.bye() {
            return self
                .bar_between(higher, lower)
                .map(|bar| barred(vec![bar], None));
        }
        (!self.cards[higher].may_have_bye()).then(|| Objection {
            rule: Rule::SecondBye,
            ground: Ground::ByeBarred {
                players: vec![self.id(higher)],
            },
            rival: None,
        })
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
                    .map_or(Ok(Vec::new()), |next| self.decide_from(next))
                    .ok()?;
                let rival = Decision {
                    best,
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

    /// Pairs the round again with the wish imposed, from the latest bracket that still allows it.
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
        let dead_end: DeadEnd = self.complete(&others, None).err().unwrap_or_default();
        let rule = match self.edition() {
            Edition::Dutch2017 => Rule::RoundPairing,
            Edition::Dutch2026 => Rule::Completion,
        };
        let objection = Objection {
            rule,
            ground: Ground::DeadEnd { dead_end },
            rival: None,
        };
        Some(Refusal {
            objection,
            bracket: None,
            pairing: None,
        })
    }
}
