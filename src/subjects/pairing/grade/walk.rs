//! Walks down the brackets as an answer makes them: after each slip, the rest is paired again from
//! the answer's own choice.

use std::collections::{HashMap, HashSet};

use super::key::Key;
use super::slips::{self, Move, Slip};
use crate::subject::Seating;
use crate::subjects::pairing::solution::{Decision, Unpairable};
use crate::tournament::{Placement, PlayerId};

#[derive(Default)]
pub(super) struct Walked {
    /// Each with the number of its bracket.
    pub slips: Vec<(u16, Slip)>,
    /// The last bracket that each player was in.
    pub brackets: HashMap<PlayerId, u16>,
    /// Whether the walk stopped at its last slip, and left wrong choices unjudged.
    pub is_cut_short: bool,
}

/// `illegal` are the entries of the seating that break an absolute criterion. Each is overlooked when
/// the walk cannot go on otherwise, so that the work around it is still judged.
pub(super) fn walk(
    key: &Key,
    seating: &Seating,
    illegal: &[Placement],
    most_slips: usize,
) -> Result<Walked, Unpairable> {
    let mut walk = Walk {
        key,
        seating,
        illegal,
        most_slips,
        overlooked: Vec::new(),
        pinned: HashSet::new(),
        judged: 0,
        found: Walked::default(),
    };
    let mut obstacles = walk.descend(&key.brackets);
    while !obstacles.is_empty() && !walk.found.is_cut_short {
        walk.overlooked.append(&mut obstacles);
        obstacles = walk.descend(&key.overlooking(&walk.overlooked)?.brackets);
    }
    Ok(walk.found)
}

/// What a seating chooses in one bracket, in rank order. Of a player whom it lacks it says nothing.
pub(super) fn moves_in(decision: &Decision, seating: &Seating) -> Vec<Move> {
    let members = decision.members();
    let places: HashMap<PlayerId, usize> = members.iter().copied().zip(0..).collect();
    let choice = |(place, &player): (usize, &PlayerId)| {
        let opponent = match seating.entry_of(player)?.1 {
            Placement::Pair(pair) => pair.into_iter().find(|&other| other != player),
            Placement::Bye(_) => None,
        };
        match opponent.and_then(|opponent| Some((opponent, *places.get(&opponent)?))) {
            Some((opponent, theirs)) => (place < theirs).then_some(Move::Pair([player, opponent])),
            None => Some(Move::Float(player)),
        }
    };
    members.iter().enumerate().filter_map(choice).collect()
}

struct Walk<'w> {
    key: &'w Key,
    seating: &'w Seating,
    illegal: &'w [Placement],
    most_slips: usize,
    overlooked: Vec<Placement>,
    /// The players of illegal entries, whose bracket overlooking them must not change.
    pinned: HashSet<PlayerId>,
    /// How many brackets have been judged. Once an entry is overlooked they are passed through again.
    judged: u16,
    found: Walked,
}

impl Walk<'_> {
    /// Goes down from the top bracket, and returns the illegal entries that stopped it.
    fn descend(&mut self, decisions: &[Decision]) -> Vec<Placement> {
        let (mut next, mut is_on_course) = (decisions.first().cloned(), true);
        while let Some(mut decision) = next {
            let number = decision.number();
            let moves = moves_in(&decision, self.seating);
            if number > self.judged {
                self.note_members(&decision);
            }
            let settled = moves.iter().filter_map(|&m| self.settles(&decision, m));
            let obstacles = self.not_overlooked(settled);
            if !obstacles.is_empty() {
                self.pinned
                    .extend(obstacles.iter().flat_map(Placement::players));
                return obstacles;
            }
            let was_new = number > self.judged;
            self.judged = self.judged.max(number);
            if !slips::compare(&decision, &moves).1.is_empty() {
                is_on_course = false;
                let left = match was_new {
                    true => self.judge(&decision, &moves),
                    false => slips::keeping(&decision, &moves).ok(),
                };
                let Some(left) = left else { break };
                decision = left;
            }
            next = match is_on_course {
                true => decisions.get(usize::from(number)).cloned(),
                false => (decision.next_with(&decision.accepted().downfloaters))
                    .ok()
                    .flatten(),
            };
        }
        self.not_overlooked(self.illegal.iter().copied())
    }

    fn note_members(&mut self, decision: &Decision) {
        let members = decision.members().into_iter();
        let free = members.filter(|player| !self.pinned.contains(player));
        (self.found.brackets).extend(free.map(|player| (player, decision.number())));
    }

    /// Records a bracket's slips, and returns it as the answer leaves it unless the walk ends there.
    fn judge(&mut self, decision: &Decision, moves: &[Move]) -> Option<Decision> {
        let excused: Vec<Move> = (moves.iter().copied())
            .filter(|&choice| self.is_excused(decision, choice))
            .collect();
        let unusual = slips::compare(decision, &excused).1;
        let (start, given) = match unusual.is_empty() {
            true => (decision.clone(), unusual),
            false => slips::keeping(decision, &excused)
                .map_or_else(|_| (decision.clone(), Vec::new()), |kept| (kept, unusual)),
        };
        let (found, left) = match slips::keeping(decision, moves) {
            Ok(_) => {
                let room = self.most_slips.saturating_sub(self.found.slips.len());
                let (found, left) = slips::slips(&start, moves, &given, room);
                self.found.is_cut_short =
                    found.len() == room && !slips::compare(&left, moves).1.is_empty();
                (found, Some(left))
            }
            Err(dead_end) => {
                let slip = slips::stranding(decision, moves, dead_end);
                (Vec::from_iter(slip), None)
            }
        };
        let right = self.key.brackets.get(usize::from(decision.number()) - 1);
        let is_displaced = right.is_none_or(|right| right.members() != decision.members());
        let is_partial = (decision.members().iter()).any(|&p| self.seating.entry_of(p).is_none());
        let overlooked = (moves.iter().copied())
            .filter(|&m| self.is_overlooked(decision, m) && left.is_some())
            .collect::<Vec<_>>();
        for mut slip in found {
            (slip.is_displaced, slip.is_partial) = (is_displaced, is_partial);
            slip.given.retain(|choice| !overlooked.contains(choice));
            slip.given.splice(..0, overlooked.iter().copied());
            self.found.slips.push((decision.number(), slip));
        }
        left.filter(|_| !self.found.is_cut_short)
    }

    /// A board of the right pairing is never blamed, and an illegal one is blamed already.
    fn is_excused(&self, decision: &Decision, choice: Move) -> bool {
        let is_right = |(_, placement)| self.key.has(placement);
        let (Move::Pair([player, _]) | Move::Float(player)) = choice;
        self.seating.entry_of(player).is_some_and(is_right) || self.is_overlooked(decision, choice)
    }

    fn is_overlooked(&self, decision: &Decision, choice: Move) -> bool {
        (self.settles(decision, choice))
            .is_some_and(|placement| self.overlooked.contains(&placement))
    }

    /// The entry that a move makes final: its pair, or the bye at the end of the round.
    fn settles(&self, decision: &Decision, choice: Move) -> Option<Placement> {
        let player = match choice {
            Move::Pair([player, _]) => player,
            Move::Float(player) if decision.ends_the_round() => player,
            Move::Float(_) => return None,
        };
        self.seating
            .entry_of(player)
            .map(|(_, placement)| placement)
    }

    fn not_overlooked(&self, placements: impl Iterator<Item = Placement>) -> Vec<Placement> {
        let stands = |placement: &Placement| {
            self.illegal.contains(placement) && !self.overlooked.contains(placement)
        };
        placements.filter(stands).collect()
    }
}
