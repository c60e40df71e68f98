//! The one question on which the engine stands: in this bracket, with these choices fixed, what is
//! the best candidate?

use super::bracket::Bracket;
use super::model::{Model, Premises, Scope};
use super::players::{Engine, Rank, Shortcuts};
use super::roles::Role;
use crate::subjects::pairing::matching::Matching;
use crate::subjects::pairing::rules::{Floater, Measure, Rule, Value};
use crate::subjects::pairing::trace::BracketKind;
use crate::tournament::{Edition, Score};

/// Below this many lower players, modelling them all is quicker than checking them afterwards.
const FEW_PLAYERS: usize = 8;

/// Choices that a candidate must have. Pairs have the higher ranked player first.
#[derive(Clone, Debug, Default)]
pub(super) struct Fixed {
    pub pairs: Vec<(Rank, Rank)>,
    /// In rank order.
    pub floaters: Vec<Rank>,
    /// In rank order: the residents who must each meet one of the other open residents.
    pub s1: Option<Vec<Rank>>,
    /// A player, and in rank order the residents of whom that player must meet one.
    pub meeting: Option<(Rank, Vec<Rank>)>,
}

/// A candidate with its value on each criterion, in order of priority.
#[derive(Clone, Debug)]
pub(super) struct Rated {
    /// Sorted, each with the higher ranked player first.
    pub pairs: Vec<(Rank, Rank)>,
    pub floaters: Vec<Rank>,
    pub quality: Vec<Measure>,
    /// What the search made of the downfloaters and the lower players, as far as it looked.
    pub beyond: Matching,
}

/// A cheapest matching of a model, read as a candidate and what follows from it.
pub(super) struct Outcome {
    pub pairs: Vec<(Rank, Rank)>,
    pub floaters: Vec<Rank>,
    /// The edges that are not pairs of the bracket, and the unmatched.
    beyond: Matching,
}

/// Which of the best candidates is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Any,
    Earliest,
}

impl Engine {
    /// A best candidate that has the fixed choices, which must be legal pairs of members. `None`
    /// if every such candidate breaks an absolute criterion or, where that applies, completion.
    pub(super) fn best(&self, bracket: &Bracket, fixed: &Fixed, wanted: Wanted) -> Option<Rated> {
        let (setting, outcome) = self.best_unrated(bracket, fixed, wanted)?;
        let look_ahead = match setting.scope {
            Scope::Bracket => Some(Value::FollowingFails),
            _ => setting.look_ahead(&outcome.beyond),
        };
        Some(setting.rate(outcome, look_ahead))
    }

    /// The search runs in the smallest scope that is exact for this bracket. That is the bracket
    /// alone only if the look-ahead fails.
    pub(super) fn best_unrated<'a>(
        &'a self,
        bracket: &'a Bracket,
        fixed: &Fixed,
        wanted: Wanted,
    ) -> Option<(Premises<'a>, Outcome)> {
        let search_in = |scope| {
            let could_take_bye = |rank: Rank| Some(self.cards[rank].score) == bracket.bye_score;
            let has_one_floater = bracket.size() % 2 == 1 && bracket.members().any(could_take_bye);
            let mut setting = Premises {
                engine: self,
                bracket,
                scope,
                has_one_floater,
                residents_may_float: true,
            };
            let mut outcome = setting.search(fixed, wanted)?;
            if has_one_floater && outcome.floaters.len() > 1 {
                setting.has_one_floater = false;
                outcome = setting.search(fixed, wanted)?;
            }
            Some((setting, outcome))
        };
        let is_ordinary = bracket.kind == BracketKind::Ordinary;
        if is_ordinary && self.edition() == Edition::Dutch2017 {
            let (setting, outcome) = search_in(Scope::Following)?;
            if setting.pairs_out_following() && !outcome.beyond.unmatched.is_empty() {
                // All that fail the look-ahead tie on it, however many players they leave.
                return search_in(Scope::Bracket);
            }
            return Some((setting, outcome));
        }
        if is_ordinary && bracket.waived.contains(&Rule::Completion) {
            return search_in(Scope::Following);
        }
        let lower = self.scoregroup(bracket.residents.end).end..self.cards.len();
        let may_be_free = lower.len() >= FEW_PLAYERS && !bracket.is_hemmed_in;
        if bracket.looks_ahead() && may_be_free && self.shortcuts == Shortcuts::Taken {
            // The best with no regard for completion is the best outright if it does complete.
            let (setting, outcome) = search_in(Scope::Following)?;
            let left: Vec<Rank> = outcome
                .beyond
                .unmatched
                .iter()
                .copied()
                .chain(lower)
                .collect();
            if self.complete(&left, bracket.bye_score).is_ok() {
                return Some((setting, outcome));
            }
        }
        search_in(Scope::Round)
    }
}

impl Premises<'_> {
    pub fn search(self, fixed: &Fixed, wanted: Wanted) -> Option<Outcome> {
        if wanted == Wanted::Earliest {
            return self.earliest(fixed);
        }
        let members = self.open_members(fixed);
        let matching = Model::new(self, &members).graph().cheapest();
        self.outcome(matching, &members, &fixed.pairs)
    }

    /// The members who are in no fixed pair, with the roles that the fixed choices give them.
    pub fn open_members(&self, fixed: &Fixed) -> Vec<(Rank, Role)> {
        let mut is_paired = vec![false; self.bracket.residents.end];
        for &(a, b) in &fixed.pairs {
            (is_paired[a], is_paired[b]) = (true, true);
        }
        let role = |rank: Rank| match &fixed.s1 {
            _ if fixed.floaters.binary_search(&rank).is_ok() => Role::Floats,
            Some(_) if self.bracket.is_moved_down(rank) => Role::Floats,
            Some(s1) if s1.binary_search(&rank).is_ok() => Role::InS1,
            Some(_) => Role::InS2,
            None => match &fixed.meeting {
                Some((player, _)) if *player == rank => Role::Seeks,
                Some((_, sought)) if sought.binary_search(&rank).is_ok() => Role::Sought,
                _ => Role::Free,
            },
        };
        let open = self.bracket.members().filter(|&rank| !is_paired[rank]);
        open.map(|rank| (rank, role(rank))).collect()
    }

    /// Reads a matching of the model of `members`, which leaves out the `settled` pairs.
    pub fn outcome(
        &self,
        matching: Matching,
        members: &[(Rank, Role)],
        settled: &[(Rank, Rank)],
    ) -> Option<Outcome> {
        let member = |rank| Some(members[members.binary_search_by_key(&rank, |m| m.0).ok()?]);
        let is_stranded = |&rank: &Rank| {
            self.scope == Scope::Round || member(rank).is_some_and(|(_, role)| !role.may_float())
        };
        if matching.unmatched.iter().any(is_stranded) {
            return None;
        }
        let is_member = |&rank: &Rank| rank < self.bracket.residents.end;
        let is_pair = |&(a, b): &(Rank, Rank)| {
            is_member(&b)
                && member(a)
                    .zip(member(b))
                    .is_some_and(|(a, b)| self.is_pair(a, b))
        };
        let (mut pairs, others): (Vec<_>, Vec<_>) = matching.pairs.into_iter().partition(is_pair);
        pairs.extend(settled);
        pairs.sort_unstable();
        let unpaired = others
            .iter()
            .flat_map(|&(a, b)| [a, b])
            .chain(matching.unmatched.iter().copied());
        let mut floaters: Vec<Rank> = unpaired.filter(is_member).collect();
        floaters.sort_unstable();
        let beyond = Matching {
            pairs: others,
            unmatched: matching.unmatched,
        };
        Some(Outcome {
            pairs,
            floaters,
            beyond,
        })
    }

    pub fn rate(&self, outcome: Outcome, look_ahead: Option<Value>) -> Rated {
        let Outcome {
            pairs,
            floaters,
            beyond,
        } = outcome;
        let cards = &self.engine.cards;
        let floater = |&rank: &Rank| Floater {
            card: &cards[rank],
            is_moved_down: self.bracket.is_moved_down(rank),
            is_only: floaters.len() == 1,
        };
        let card_pairs = pairs.iter().map(|&(a, b)| (&cards[a], &cards[b]));
        let mut quality = self
            .terms()
            .evaluate(card_pairs, floaters.iter().map(floater));
        for measure in &mut quality {
            (measure.players).sort_unstable_by_key(|&player| self.engine.rank(player));
        }
        let bye = beyond.pairs.iter().find(|&&(_, b)| b == self.engine.bye());
        let bye_score = (self.bracket.bye_score)
            .map(|lowest| Value::Score(bye.map_or(lowest, |&(rank, _)| cards[rank].score)));
        for (rule, value) in [(Rule::ByeScore, bye_score), (Rule::LookAhead, look_ahead)] {
            if let Some(value) = value {
                let place = quality.partition_point(|measure| measure.rule < rule);
                quality.insert(
                    place,
                    Measure {
                        rule,
                        value,
                        players: self.engine.ids(&floaters),
                    },
                );
            }
        }
        Rated {
            pairs,
            floaters,
            quality,
            beyond,
        }
    }

    /// How the matching pairs the following bracket.
    fn look_ahead(&self, beyond: &Matching) -> Option<Value> {
        let next = self.following();
        if next.is_empty() {
            return None;
        }
        let terms = self.engine.terms(next.end, None);
        let score = |rank: Rank| self.engine.cards[rank].score;
        let (mut scores, mut floaters): (Vec<Score>, _) = (Vec::new(), beyond.unmatched.clone());
        for &(a, b) in &beyond.pairs {
            if next.contains(&b) {
                scores.extend(terms.pair_entry(score(a) - score(b)));
            } else {
                floaters.extend([a, b].into_iter().filter(|&rank| rank < next.end));
            }
        }
        scores.extend(
            floaters
                .iter()
                .map(|&rank| terms.floater_entry(score(rank))),
        );
        scores.sort_by(|a, b| b.cmp(a));
        Some(Value::Following {
            downfloaters: floaters.len(),
            scores,
        })
    }
}
