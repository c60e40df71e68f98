//! What a search lets each member of a bracket do.

use super::players::Rank;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Free,
    Floats,
    /// Must meet a player of S2.
    InS1,
    /// Meets a player of S1 or floats.
    InS2,
    /// Must meet one of the sought, who are otherwise free.
    Seeks,
    Sought,
    /// An MDP who, all else being equal, stays out of the Limbo ahead of those on lower scores and,
    /// if the rank is given, ahead of those ranked lower.
    MovedDown(Option<Rank>),
    /// A resident who, all else being equal, stays in the original subgroup.
    Seated(Seat),
}

/// A place in the original subgroups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Seat {
    pub in_s1: bool,
    /// From the border between S1 and S2, the nearest being 1. With 0, exchanges are only counted.
    pub distance: usize,
}

impl Role {
    pub fn may_float(self) -> bool {
        !matches!(self, Role::InS1 | Role::Seeks)
    }

    pub fn may_meet(self, other: Role) -> bool {
        let accepts = |own: Role, other: Role| match own {
            Role::Floats => false,
            Role::InS1 => other == Role::InS2,
            Role::InS2 => other == Role::InS1,
            Role::Seeks => other == Role::Sought,
            _ => true,
        };
        accepts(self, other) && accepts(other, self)
    }

    /// The seat of whoever must change subgroup for this player to meet `partner`, or to float. Of
    /// two on one side it is the one nearer the border, as that exchange comes first.
    pub fn changes_seat(self, partner: Option<Role>) -> Option<Seat> {
        match (self, partner) {
            (Role::Seated(seat), Some(Role::Seated(other))) => {
                (other.in_s1 == seat.in_s1).then(|| seat.min(other))
            }
            (Role::Seated(seat), None) => seat.in_s1.then_some(seat),
            _ => None,
        }
    }
}
