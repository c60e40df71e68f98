//! The best candidate that the Handbook generates first.
//!
//! Choices are fixed in the Handbook's order, each time taking the first that keeps the best
//! values: the set of MDPs, their opponents, the exchange, then the transposition.

use super::field::Rank;
use super::model::{Model, Role, Seat, Setting, mover};
use super::search::{Fixed, Outcome};
use super::subgroups::Layout;
use crate::matching::Optimum;

impl Setting<'_> {
    pub fn earliest(self, fixed: &Fixed) -> Option<Outcome> {
        let outcome = self.pair_moved_down(fixed)?;
        let layout = Layout::of(self.bracket, &outcome.pairs);
        if layout
            .remainder_pairs
            .iter()
            .all(|pair| fixed.pairs.contains(pair))
        {
            return Some(outcome);
        }
        let mut fixed = fixed.clone();
        fixed
            .pairs
            .retain(|&(higher, _)| !self.bracket.is_moved_down(higher));
        fixed.pairs.extend(&layout.moved_down_pairs);
        fixed.floaters.extend(&layout.limbo);
        fixed.floaters.sort_unstable();
        let may_float = outcome.floaters.len() > layout.limbo.len();
        self.pair_remainder(&fixed, &layout, may_float)
    }

    /// A best candidate with the earliest set of MDPs and the earliest opponents for them.
    fn pair_moved_down(self, fixed: &Fixed) -> Option<Outcome> {
        let mut members = self.open_members(fixed);
        for (rank, role) in &mut members {
            if *role == Role::Free && self.bracket.is_moved_down(*rank) {
                *role = Role::MovedDown(*rank);
            }
        }
        let model = Model::new(self, &members, true);
        let mut optimum = Optimum::new(model.graph());
        let some_best = self.outcome(optimum.matching(), &members, &[])?;
        let s1 = some_best.pairs.iter().map(|pair| pair.0);
        let s2 = members
            .iter()
            .filter(|&&(rank, role)| !self.bracket.is_moved_down(rank) && role != Role::Floats);
        let s1 = s1.filter(|&rank| self.bracket.is_moved_down(rank));
        transpose(&mut optimum, s1, s2.map(|member| member.0).collect());
        self.outcome(optimum.matching(), &members, &fixed.pairs)
    }

    /// The earliest exchange and transposition. `fixed` holds all that concerns the MDPs.
    ///
    /// Giving each player's distance from the border a price would make each a class of one. So
    /// only the nearest few of each class are told apart, and the others are priced as the nearest
    /// among them. That errs on the cheap side, and is exact once none of those others moves.
    fn pair_remainder(self, fixed: &Fixed, layout: &Layout, may_float: bool) -> Option<Outcome> {
        let open = self.open_members(fixed);
        let mut members = seated(&open, layout, |seat, _| Seat {
            distance: 0,
            ..seat
        });
        let mut model = Model::new(self, &members, may_float);
        let classes: Vec<usize> = model.vertices.iter().map(|vertex| vertex.class).collect();
        let mut told_apart = 0;
        let mut is_exact = vec![false; self.bracket.residents.end];
        loop {
            let mut optimum = Optimum::new(model.graph());
            let some_best = self.outcome(optimum.matching(), &members, &[])?;
            let movers = movers(&some_best, &members, layout);
            if movers.iter().all(|&rank| is_exact[rank]) {
                let higher_ranked = || some_best.pairs.iter().map(|pair| pair.0).collect();
                let s1: Vec<Rank> = fixed.s1.clone().unwrap_or_else(higher_ranked);
                let may_meet = |&&(rank, role): &&(Rank, Role)| {
                    role != Role::Floats && s1.binary_search(&rank).is_err()
                };
                let s2 = members
                    .iter()
                    .filter(may_meet)
                    .map(|member| member.0)
                    .collect();
                transpose(&mut optimum, s1.iter().copied(), s2);
                return self.outcome(optimum.matching(), &members, &fixed.pairs);
            }
            told_apart = (4 * told_apart).max(movers.len().div_ceil(2) + 1);
            let distances = coarse_distances(&open, &classes, layout, told_apart, &mut is_exact);
            members = seated(&open, layout, |seat, place| Seat {
                distance: distances[place],
                ..seat
            });
            model = Model::new(self, &members, may_float);
        }
    }
}

/// Gives each player of S1 in turn the first opponent in S2 who keeps the candidate a best one.
fn transpose(optimum: &mut Optimum, s1: impl Iterator<Item = Rank>, mut s2: Vec<Rank>) {
    for player in s1 {
        if let Some(place) = optimum.fix_first(player, &s2) {
            s2.remove(place);
        }
    }
}

/// The open members, with each free one in the seat that `adjust` makes of the true one.
fn seated(
    open: &[(Rank, Role)],
    layout: &Layout,
    adjust: impl Fn(Seat, usize) -> Seat,
) -> Vec<(Rank, Role)> {
    let seat = |(place, &(rank, role)): (usize, &(Rank, Role))| match role {
        Role::Free => (rank, Role::Seated(adjust(layout.seat(rank), place))),
        _ => (rank, role),
    };
    open.iter().enumerate().map(seat).collect()
}

/// The members whose change of subgroup the model has priced in this candidate.
fn movers(outcome: &Outcome, members: &[(Rank, Role)], layout: &Layout) -> Vec<Rank> {
    let seat = |rank| match members[members.binary_search_by_key(&rank, |m| m.0).ok()?].1 {
        Role::Seated(seat) => Some(seat),
        _ => None,
    };
    let in_pairs = outcome.pairs.iter().filter_map(|&(a, b)| {
        let priced = mover(seat(a)?, Some(seat(b)?))?;
        let nearer = if layout.seat(a) < layout.seat(b) {
            a
        } else {
            b
        };
        [nearer, a, b]
            .into_iter()
            .find(|&rank| seat(rank) == Some(priced))
    });
    let floating = (outcome.floaters.iter().copied())
        .filter(|&rank| seat(rank).and_then(|s| mover(s, None)).is_some());
    in_pairs.chain(floating).collect()
}

/// For each open member, the true distance if it is among the `told_apart` nearest of its class,
/// and otherwise that of the next nearest.
fn coarse_distances(
    open: &[(Rank, Role)],
    classes: &[usize],
    layout: &Layout,
    told_apart: usize,
    is_exact: &mut [bool],
) -> Vec<usize> {
    let mut places: Vec<usize> = (0..open.len())
        .filter(|&place| open[place].1 == Role::Free)
        .collect();
    let distance = |place: usize| layout.seat(open[place].0).distance;
    places.sort_by_key(|&place| (classes[place], distance(place)));
    let mut distances = vec![0; open.len()];
    for class in places.chunk_by(|&a, &b| classes[a] == classes[b]) {
        for (order, &place) in class.iter().enumerate() {
            distances[place] = distance(class[order.min(told_apart)]);
            is_exact[open[place].0] = order < told_apart || class.len() == told_apart + 1;
        }
    }
    distances
}
