//! The objections to the opponents whom a player passes over.

use std::collections::BTreeMap;

use super::decision::Decision;
use super::model::Premises;
use super::objections::barred;
use super::players::{Rank, Shortcuts};
use super::search::{Fixed, Rated, Wanted};
use crate::subjects::pairing::rules::Relevance;
use crate::subjects::pairing::trace::{BracketKind, Objection};
use crate::tournament::Edition;

/// A bracket up to this size has each rejected choice's rival spelt out. In a larger one the rivals
/// would make the trace grow with the cube of its size.
const RIVALS_SHOWN: usize = 24;

impl Decision {
    /// Which best candidate a trace needs in order to reject a choice.
    pub(super) fn wanted_rival(&self) -> Wanted {
        match self.bracket.size() {
            ..=RIVALS_SHOWN => Wanted::Earliest,
            _ => Wanted::Any,
        }
    }

    /// For each of some residents, in rank order, the objection to meeting `player` once the
    /// `chosen` pairs are made.
    pub(super) fn object_to_opponents(
        &self,
        chosen: &[(Rank, Rank)],
        player: Rank,
        opponents: &[Rank],
    ) -> Vec<Option<Objection>> {
        let wanted = self.wanted_rival();
        let mut shared = BTreeMap::new();
        if wanted == Wanted::Any && self.engine.shortcuts == Shortcuts::Taken {
            shared = self.object_together(chosen, player, opponents);
        }
        let judge = |&opponent: &Rank| {
            if let Some(bar) = self.engine.bar_between(player, opponent) {
                let pair = (player, opponent);
                return Some(barred(
                    vec![bar],
                    self.barred_bye(chosen.iter().chain([&pair])),
                ));
            }
            (shared.remove(&opponent))
                .or_else(|| self.objection_to(&with_pair(chosen, player, opponent), wanted))
        };
        opponents.iter().map(judge).collect()
    }

    /// The objections to the legal opponents, with one search for many of them.
    fn object_together(
        &self,
        chosen: &[(Rank, Rank)],
        player: Rank,
        opponents: &[Rank],
    ) -> BTreeMap<Rank, Objection> {
        let mut legal = opponents.to_vec();
        let accepted = self.best.pairs.iter().find(|pair| pair.0 == player);
        legal.retain(|&rank| {
            accepted != Some(&(player, rank)) && self.engine.bar_between(player, rank).is_none()
        });
        if legal.is_empty() {
            return BTreeMap::new();
        }
        let open = self.open(chosen);
        let mut found = self.needed_by_others(&open, player, &legal);
        legal.retain(|rank| !found.contains_key(rank));
        for mut alike in self.alike(open[0], &legal) {
            while !alike.is_empty() {
                let fixed = Fixed {
                    pairs: chosen.to_vec(),
                    meeting: Some((player, alike.clone())),
                    ..Fixed::default()
                };
                // No member of the group does better than the best of them.
                let Some(rival) = self.engine.best(&self.bracket, &fixed, Wanted::Any) else {
                    let why =
                        |rank| self.impossibility(&with_pair(chosen, player, rank), Wanted::Any);
                    found.extend(alike.into_iter().map(|rank| (rank, why(rank))));
                    break;
                };
                let (settled, left) = self.as_good_as(&rival, player, &alike);
                if let Some(objection) = self.compare(&rival, Wanted::Any) {
                    found.extend(settled.into_iter().map(|rank| (rank, objection.clone())));
                }
                alike = left;
            }
        }
        found
    }

    /// The members who are in none of the `chosen` pairs.
    fn open(&self, chosen: &[(Rank, Rank)]) -> Vec<Rank> {
        let fixed = Fixed {
            pairs: chosen.to_vec(),
            ..Fixed::default()
        };
        let open = Premises::of_bracket_alone(&self.engine, &self.bracket).open_members(&fixed);
        open.into_iter().map(|(rank, _)| rank).collect()
    }

    /// Opponents in groups that have the same faults in any pair. `top` leads the open members.
    fn alike(&self, top: Rank, opponents: &[Rank]) -> Vec<Vec<Rank>> {
        let cards = &self.engine.cards;
        let terms = self.engine.terms(self.bracket.residents.end, None);
        let relevance = Relevance {
            highest_score: cards[top].score,
            has_topscorer: cards[top].is_topscorer,
            can_leave_unpaired: false,
            counts_unplayed: false,
        };
        let mut groups: BTreeMap<_, Vec<Rank>> = BTreeMap::new();
        for &rank in opponents {
            groups
                .entry(relevance.profile(&cards[rank], &terms))
                .or_default()
                .push(rank);
        }
        groups.into_values().collect()
    }

    /// Those of a group who do just as well as the one whom the rival gives to `player`, and the
    /// rest. That one takes the place of a `taker`, who in turn takes the other's.
    fn as_good_as(&self, rival: &Rated, player: Rank, alike: &[Rank]) -> (Vec<Rank>, Vec<Rank>) {
        let mut mates = vec![None; self.engine.bye() + 1];
        for &(a, b) in rival.pairs.iter().chain(&rival.beyond.pairs) {
            (mates[a], mates[b]) = (Some(b), Some(a));
        }
        let floats = |rank: Rank| rival.floaters.binary_search(&rank).is_ok();
        let may_replace = |taker: Rank, other: Rank| {
            mates[other].is_none_or(|mate| mate != taker && !self.engine.bars.holds(taker, mate))
        };
        let Some(best) = mates[player] else {
            return (Vec::new(), Vec::new());
        };
        let mut takers = alike.to_vec();
        takers.retain(|&rank| !floats(rank) && may_replace(best, rank));
        alike.iter().partition(|&&other| {
            let mut able = takers.iter().filter(|&&taker| may_replace(taker, other));
            match floats(other) {
                false => takers.binary_search(&other).is_ok() || able.next().is_some(),
                true => {
                    (able.find(|&&taker| self.float_alike(taker, other))).is_some_and(|&taker| {
                        mates[other].is_some() || self.completes_with(rival, taker, other)
                    })
                }
            }
        })
    }

    /// Whether two residents who are alike in a pair are so as downfloaters too.
    fn float_alike(&self, a: Rank, b: Rank) -> bool {
        let terms = (self.engine).terms(self.bracket.residents.end, self.bracket.bye_score);
        let [a, b] = [a, b].map(|rank| &self.engine.cards[rank]);
        let relevance = Relevance {
            highest_score: a.score,
            has_topscorer: false,
            can_leave_unpaired: true,
            counts_unplayed: terms.bye_score == Some(a.score),
        };
        relevance.profile(a, &terms) == relevance.profile(b, &terms)
            && (!self.engine.has_bye() || a.may_have_bye() == b.may_have_bye())
    }

    /// Whether the rival is still a candidate if `taker`, and not `other`, passes through the
    /// following bracket.
    fn completes_with(&self, rival: &Rated, taker: Rank, other: Rank) -> bool {
        if self.engine.edition() == Edition::Dutch2017 {
            return true;
        }
        let mut left = rival.beyond.unmatched.clone();
        left.retain(|&rank| rank != other);
        left.insert(left.partition_point(|&rank| rank < taker), taker);
        left.extend(self.engine.scoregroup(self.bracket.residents.end).end..self.engine.bye());
        self.engine.complete(&left, self.bracket.bye_score).is_ok()
    }

    /// The objections to those legal opponents without whom the same other players cannot complete
    /// the round. One dead end serves for them all.
    fn needed_by_others(
        &self,
        open: &[Rank],
        player: Rank,
        opponents: &[Rank],
    ) -> BTreeMap<Rank, Objection> {
        let must_complete =
            self.engine.edition() == Edition::Dutch2026 || self.kind() != BracketKind::Ordinary;
        let common = (must_complete && opponents.len() > 1).then(|| {
            let mut others = open.to_vec();
            others.retain(|&rank| rank != player);
            (self.engine).dead_end_before_one_leaves(&self.engine.left_by(&self.bracket, &others))
        });
        let Some(common) = common.flatten() else {
            return BTreeMap::new();
        };
        let needed = self.engine.ranks(&common.opponents);
        let without = |&opponent: &Rank| {
            let mut dead_end = common.clone();
            dead_end
                .opponents
                .remove(needed.binary_search(&opponent).ok()?);
            (self.is_more_than_the_bye(&dead_end))
                .then(|| (opponent, self.incomplete(dead_end, None)))
        };
        opponents.iter().filter_map(without).collect()
    }
}

fn with_pair(chosen: &[(Rank, Rank)], player: Rank, opponent: Rank) -> Fixed {
    Fixed {
        pairs: [chosen, &[(player.min(opponent), player.max(opponent))]].concat(),
        ..Fixed::default()
    }
}
