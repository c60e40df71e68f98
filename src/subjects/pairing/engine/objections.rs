//! Why a choice, or a whole candidate, loses to the accepted one.

use std::cell::LazyCell;

use super::decision::Decision;
use super::model::{Model, Premises};
use super::players::Rank;
use super::roles::Role;
use super::search::{Fixed, Rated, Wanted};
use super::subgroups::Layout;
use crate::subjects::pairing::rules::{Bar, Measure, Rule};
use crate::subjects::pairing::trace::{Candidate, Comparison, DeadEnd, Ground, Objection};
use crate::tournament::{Edition, PlayerId};

impl Decision {
    /// The objection to the best candidate that has the fixed choices; `None` if that is the
    /// accepted one. Only the earliest of the best is definite enough to be shown as the rival.
    pub(super) fn objection_to(&self, fixed: &Fixed, wanted: Wanted) -> Option<Objection> {
        let bars: Vec<Bar> = (fixed.pairs.iter())
            .filter_map(|&(a, b)| self.engine.bar_between(a, b))
            .collect();
        if !bars.is_empty() {
            return Some(barred(bars, self.barred_bye(fixed.pairs.iter())));
        }
        match self.engine.best(&self.bracket, fixed, wanted) {
            Some(rival) => self.compare(&rival, wanted),
            None => Some(self.impossibility(fixed, wanted)),
        }
    }

    /// The one player whom these pairs leave in the last bracket, if that player may not have the bye.
    pub(super) fn barred_bye<'p>(
        &self,
        pairs: impl Iterator<Item = &'p (Rank, Rank)> + Clone,
    ) -> Option<PlayerId> {
        if !self.bracket.ends_the_round() || self.bracket.size() != 2 * pairs.clone().count() + 1 {
            return None;
        }
        let is_left = |&rank: &Rank| pairs.clone().all(|&(a, b)| a != rank && b != rank);
        let card = &self.engine.cards[self.bracket.members().find(is_left)?];
        (!card.may_have_bye()).then_some(card.id)
    }

    pub(super) fn compare(&self, rival: &Rated, wanted: Wanted) -> Option<Objection> {
        let is_definite = wanted == Wanted::Earliest;
        let measures = rival.quality.iter().zip(&self.best.quality);
        let mut differing = measures.filter(|(own, best)| own.value != best.value);
        let (rule, ground) = match differing.next() {
            Some((own, best)) if own.value < best.value => return None,
            Some(first) => {
                let worse = differing.filter(|(own, best)| own.value > best.value);
                let shown = |measure: &Measure| Measure {
                    rule: measure.rule,
                    value: measure.value.clone(),
                    players: if is_definite {
                        measure.players.clone()
                    } else {
                        Vec::new()
                    },
                };
                let comparisons = std::iter::once(first).chain(worse);
                let comparisons = comparisons.map(|(own, best)| Comparison {
                    rival: shown(own),
                    accepted: shown(best),
                });
                (
                    first.0.rule,
                    Ground::Worse {
                        comparisons: comparisons.collect(),
                    },
                )
            }
            None if rival.pairs == self.best.pairs => return None,
            None => (
                self.layout()
                    .ordering_rule(&Layout::of(&self.bracket, &rival.pairs)),
                Ground::Later,
            ),
        };
        let rival = is_definite.then(|| self.engine.candidate(&rival.pairs, &rival.floaters));
        Some(Objection {
            rule,
            ground,
            rival,
        })
    }

    /// Why no candidate has these choices, although the fixed pairs are legal.
    pub(super) fn impossibility(&self, fixed: &Fixed, wanted: Wanted) -> Objection {
        let engine = &*self.engine;
        let setting = Premises::of_bracket_alone(engine, &self.bracket);
        let members = setting.open_members(fixed);
        let complete = |open: &[Rank]| engine.complete(&engine.left_by(&self.bracket, open), None);
        let completion = complete(&Vec::from_iter(members.iter().map(|member| member.0)));
        if let (None, Err(dead_end)) = (&fixed.s1, &completion)
            && self.is_more_than_the_bye(dead_end)
        {
            return self.incomplete(dead_end.clone(), None);
        }
        let obstacle = Model::new(setting, &members).graph().obstacle();
        let (left_over, mut missable, hubs) = obstacle
            .map(|o| (o.groups.len() - o.hubs.len(), o.groups.concat(), o.hubs))
            .unwrap_or_default();
        missable.sort_unstable();
        // Only subgroups can leave no candidate at all, and one is sought only where it matters.
        let sample = LazyCell::new(|| setting.search(fixed, Wanted::Earliest));
        if fixed.s1.is_some() && sample.is_none() {
            return self.too_few_opponents(&members, &missable, &hubs);
        }
        let shown = || (sample.as_ref()).map(|own| engine.candidate(&own.pairs, &own.floaters));
        if self.bracket.ends_the_round() && left_over == 1 {
            let players = engine.ids(&missable);
            return Objection {
                rival: (wanted == Wanted::Earliest).then(shown).flatten(),
                ..Objection::new(Rule::SecondBye, Ground::ByeBarred { players })
            };
        }
        if let Err(dead_end) = completion {
            return self.incomplete(dead_end, None);
        }
        // Only the subgroups or a fixed downfloater stand in the way, so one case is shown.
        let floaters = sample.as_ref().map_or(&[][..], |own| &own.floaters);
        let stranded = || DeadEnd {
            groups: floaters.iter().map(|&r| engine.ids(&[r])).collect(),
            opponents: Vec::new(),
            bye: engine.has_bye(),
        };
        self.incomplete(complete(floaters).err().unwrap_or_else(stranded), shown())
    }

    /// Whether a dead end would stand even if anybody could have the bye, where that is the reason
    /// that would be given.
    pub(super) fn is_more_than_the_bye(&self, dead_end: &DeadEnd) -> bool {
        !self.bracket.ends_the_round() || dead_end.groups.len() > dead_end.opponents.len() + 1
    }

    pub(super) fn incomplete(&self, dead_end: DeadEnd, rival: Option<Candidate>) -> Objection {
        let rule = match self.engine.edition() {
            Edition::Dutch2017 if self.bracket.ends_the_round() => Rule::RoundPairing,
            _ => Rule::Completion,
        };
        Objection {
            rule,
            ground: Ground::DeadEnd { dead_end },
            rival,
        }
    }

    /// The players of S1 who compete for too few opponents. Colours are blamed only if they help
    /// to keep those players from the rest of S2.
    fn too_few_opponents(
        &self,
        members: &[(Rank, Role)],
        missable: &[Rank],
        hubs: &[Rank],
    ) -> Objection {
        let with_role = |wanted: Role| members.iter().filter(move |m| m.1 == wanted).map(|m| m.0);
        let players: Vec<Rank> = with_role(Role::InS1)
            .filter(|r| missable.binary_search(r).is_ok())
            .collect();
        let (opponents, others): (Vec<Rank>, Vec<Rank>) =
            with_role(Role::InS2).partition(|r| hubs.binary_search(r).is_ok());
        let bars: Vec<Bar> = (players.iter())
            .flat_map(|&a| {
                others
                    .iter()
                    .filter_map(move |&b| self.engine.bar_between(a, b))
            })
            .collect();
        let (players, opponents) = (self.engine.ids(&players), self.engine.ids(&opponents));
        let rules = bars.iter().map(|bar| bar.rule);
        let rule =
            rules.max_by_key(|&rule| (rule == Rule::SameAbsolutePreference, rule == Rule::Rematch));
        let ground = Ground::TooFewOpponents {
            players,
            opponents,
            bars,
        };
        Objection::new(rule.unwrap_or(Rule::Rematch), ground)
    }
}

/// The objection to some illegal pairs. The most important criterion among them is named.
pub(super) fn barred(mut bars: Vec<Bar>, barred_bye: Option<PlayerId>) -> Objection {
    bars.sort_by_key(|bar| bar.rule == Rule::SameAbsolutePreference);
    let rule = bars.first().map_or(Rule::Rematch, |bar| bar.rule);
    Objection::new(rule, Ground::Barred { bars, barred_bye })
}
