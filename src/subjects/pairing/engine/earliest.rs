//! The best candidate that the Handbook generates first.
//!
//! Choices are fixed in the Handbook's order, each time taking the first that keeps the best
//! values: the set of MDPs, their opponents, the exchange, then the transposition.

use super::model::{Model, Premises};
use super::players::Rank;
use super::roles::{Role, Seat};
use super::runs::Mover;
use super::search::{Fixed, Outcome};
use super::subgroups::Layout;
use crate::subjects::pairing::matching::Optimum;

impl Premises<'_> {
    pub fn earliest(self, fixed: &Fixed) -> Option<Outcome> {
        let outcome = self.pair_moved_down(fixed)?;
        let layout = Layout::of(self.bracket, &outcome.pairs);
        let is_fixed = |pair| fixed.pairs.contains(pair);
        if layout.remainder.len() <= 2 || layout.remainder_pairs.iter().all(is_fixed) {
            return Some(outcome);
        }
        let mut fixed = fixed.clone();
        (fixed.pairs).retain(|&(higher, _)| !self.bracket.is_moved_down(higher));
        fixed.pairs.extend(&layout.moved_down_pairs);
        fixed.floaters.extend(&layout.limbo);
        fixed.floaters.sort_unstable();
        let residents_may_float = outcome.floaters.len() > layout.limbo.len();
        Premises {
            residents_may_float,
            ..self
        }
        .pair_remainder(fixed, &layout)
    }

    /// A best candidate with the earliest set of MDPs and the earliest opponents for them.
    fn pair_moved_down(self, fixed: &Fixed) -> Option<Outcome> {
        let mut members = self.open_members(fixed);
        let mut possible = Vec::new();
        for (place, (rank, role)) in members.iter_mut().enumerate().rev() {
            if *role == Role::Free && self.bracket.is_moved_down(*rank) {
                *role = Role::MovedDown(None);
                possible.push(Mover {
                    place,
                    role: Role::MovedDown(Some(*rank)),
                });
            }
        }
        let model = Model::new(self, &members);
        let mut optimum = Optimum::new(model.graph());
        let some_best = self.outcome(optimum.matching(), &members, &[])?;
        if possible.len() == 1 || limbo(&some_best, &members).is_empty() {
            return self.transpose(optimum, &members, self.paired_moved_down(&some_best), fixed);
        }
        let earliest = self.with_cheapest_movers(&model, members.clone(), possible, limbo)?;
        let limbo = limbo(&earliest, &members);
        for (_, role) in (members.iter_mut()).filter(|(rank, _)| limbo.binary_search(rank).is_ok())
        {
            *role = Role::Floats;
        }
        let (model, s1) = (
            Model::new(self, &members),
            self.paired_moved_down(&earliest),
        );
        self.transpose(Optimum::new(model.graph()), &members, s1, fixed)
    }

    fn paired_moved_down(&self, outcome: &Outcome) -> Vec<Rank> {
        let mut s1 = higher_ranked(outcome);
        s1.retain(|&rank| self.bracket.is_moved_down(rank));
        s1
    }

    /// The earliest exchange and transposition. `fixed` holds all that concerns the MDPs.
    fn pair_remainder(self, mut fixed: Fixed, layout: &Layout) -> Option<Outcome> {
        if fixed.s1.is_none() {
            let mut members = self.open_members(&fixed);
            let mut possible = Vec::new();
            for (place, (rank, role)) in members.iter_mut().enumerate() {
                if *role == Role::Free {
                    let seat = layout.seat(*rank);
                    *role = Role::Seated(Seat {
                        distance: 0,
                        ..seat
                    });
                    possible.push(Mover {
                        place,
                        role: Role::Seated(seat),
                    });
                }
            }
            // One search both counts the players to exchange and, if there are none, transposes.
            let model = Model::new(self, &members);
            let mut optimum = Optimum::new(model.graph());
            let some_best = self.outcome(optimum.matching(), &members, &[])?;
            if exchanged(&some_best, &members).is_empty() {
                return self.transpose(optimum, &members, higher_ranked(&some_best), &fixed);
            }
            possible.sort_by_key(|mover| mover.role);
            let earliest = self.with_cheapest_movers(&model, members, possible, exchanged)?;
            fixed.s1 = Some(higher_ranked(&earliest));
        }
        let members = self.open_members(&fixed);
        let model = Model::new(self, &members);
        self.transpose(
            Optimum::new(model.graph()),
            &members,
            fixed.s1.clone()?,
            &fixed,
        )
    }

    /// Gives each player of S1 in turn the first opponent in S2 who keeps the candidate a best one.
    fn transpose(
        self,
        mut optimum: Optimum,
        members: &[(Rank, Role)],
        s1: Vec<Rank>,
        fixed: &Fixed,
    ) -> Option<Outcome> {
        let is_in_s2 = |&&(rank, role): &&(Rank, Role)| {
            role != Role::Floats
                && !self.bracket.is_moved_down(rank)
                && s1.binary_search(&rank).is_err()
        };
        let mut s2: Vec<Rank> = members
            .iter()
            .filter(is_in_s2)
            .map(|member| member.0)
            .collect();
        for &player in &s1 {
            if let Some(place) = optimum.fix_first(player, &s2) {
                s2.remove(place);
            }
        }
        self.outcome(optimum.matching(), members, &fixed.pairs)
    }
}

fn higher_ranked(outcome: &Outcome) -> Vec<Rank> {
    outcome.pairs.iter().map(|pair| pair.0).collect()
}

fn role_of(rank: Rank, members: &[(Rank, Role)]) -> Option<Role> {
    Some(
        members[members
            .binary_search_by_key(&rank, |member| member.0)
            .ok()?]
        .1,
    )
}

/// The MDPs who float although they were free to be paired.
fn limbo(outcome: &Outcome, members: &[(Rank, Role)]) -> Vec<Rank> {
    let was_free = |&rank: &Rank| matches!(role_of(rank, members), Some(Role::MovedDown(_)));
    outcome.floaters.iter().copied().filter(was_free).collect()
}

/// In rank order, the members whose change of subgroup the model has priced in this candidate.
fn exchanged(outcome: &Outcome, members: &[(Rank, Role)]) -> Vec<Rank> {
    let role = |rank| role_of(rank, members);
    let in_pairs = outcome.pairs.iter().filter_map(|&(a, b)| {
        let seat = role(a)?.changes_seat(Some(role(b)?))?;
        Some(if role(a)? == Role::Seated(seat) { a } else { b })
    });
    let leaves = |&rank: &Rank| role(rank).is_some_and(|role| role.changes_seat(None).is_some());
    let mut exchanged: Vec<Rank> = in_pairs
        .chain(outcome.floaters.iter().copied().filter(leaves))
        .collect();
    exchanged.sort_unstable();
    exchanged
}
