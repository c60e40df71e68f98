//! The objections to the opponents whom a player passes over.

use std::collections::BTreeMap;

use super::decision::Decision;
use super::objections::barred;
use super::players::{Rank, Shortcuts};
use super::search::{Fixed, Wanted};
use crate::subjects::pairing::rules::Relevance;
use crate::subjects::pairing::trace::Objection;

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
            for alike in self
                .alike(player, opponents)
                .filter(|alike| alike.len() > 1)
            {
                shared.extend(
                    self.object_to_alike(chosen, player, alike)
                        .into_iter()
                        .flatten(),
                );
            }
        }
        let judge = |&opponent: &Rank| {
            if let Some(bar) = self.engine.bar_between(player, opponent) {
                let pair = (player, opponent);
                return Some(barred(
                    vec![bar],
                    self.barred_bye(chosen.iter().chain([&pair])),
                ));
            }
            shared.remove(&opponent).or_else(|| {
                let pairs = [chosen, &[(player.min(opponent), player.max(opponent))]].concat();
                self.objection_to(
                    &Fixed {
                        pairs,
                        ..Fixed::default()
                    },
                    wanted,
                )
            })
        };
        opponents.iter().map(judge).collect()
    }

    /// The legal opponents, in groups that have the same faults in any pair.
    fn alike(&self, player: Rank, opponents: &[Rank]) -> impl Iterator<Item = Vec<Rank>> {
        let (cards, terms) = (
            &self.engine.cards,
            self.engine.terms(self.bracket.residents.end, None),
        );
        let top = &cards[self.bracket.members().next().unwrap_or(player)];
        let relevance = Relevance {
            highest_score: top.score,
            has_topscorer: top.is_topscorer,
            can_leave_unpaired: false,
            counts_unplayed: false,
        };
        let mut groups: BTreeMap<_, Vec<Rank>> = BTreeMap::new();
        for &rank in opponents
            .iter()
            .filter(|&&rank| self.engine.bar_between(player, rank).is_none())
        {
            groups
                .entry(relevance.profile(&cards[rank], &terms))
                .or_default()
                .push(rank);
        }
        groups.into_values()
    }

    /// One search for a whole group. No member of it does better than the best of them, and any
    /// who can trade opponents with that one does just as well.
    fn object_to_alike(
        &self,
        chosen: &[(Rank, Rank)],
        player: Rank,
        alike: Vec<Rank>,
    ) -> Option<Vec<(Rank, Objection)>> {
        let meeting = Some((player, alike.clone()));
        let fixed = Fixed {
            pairs: chosen.to_vec(),
            meeting,
            ..Fixed::default()
        };
        let rival = self.engine.best(&self.bracket, &fixed, Wanted::Any)?;
        let objection = self.compare(&rival, Wanted::Any)?;
        let ends = rival.pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        let (_, best) = ends.clone().find(|end| end.0 == player)?;
        let can_trade = |&(rank, opponent): &(Rank, Rank)| {
            alike.binary_search(&rank).is_ok()
                && (rank == best || !self.engine.bars.holds(best, opponent))
        };
        Some(
            ends.filter(can_trade)
                .map(|(rank, _)| (rank, objection.clone()))
                .collect(),
        )
    }
}
