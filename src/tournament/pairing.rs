//! The pairing of one round.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::PlayerId;

/// Two players with their colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Board {
    /// The player with White.
    pub white: PlayerId,
    /// The player with Black.
    pub black: PlayerId,
}

/// A complete and legal pairing of a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Pairing {
    /// The games, in board order.
    pub boards: Vec<Board>,
    /// Who has the pairing-allocated bye.
    pub bye: Option<PlayerId>,
}

/// Two players who meet, or one who has the bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    Pair([PlayerId; 2]),
    Bye(PlayerId),
}

impl Placement {
    /// Whether they are the same, whoever is named first.
    pub fn is_like(self, other: Placement) -> bool {
        self == other || matches!(self, Placement::Pair([a, b]) if other == Placement::Pair([b, a]))
    }

    pub fn players(&self) -> &[PlayerId] {
        match self {
            Placement::Pair(players) => players,
            Placement::Bye(player) => std::slice::from_ref(player),
        }
    }
}

/// A pairing that somebody made, which may be illegal or not even a pairing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub pairs: Vec<GivenPair>,
    /// Everyone who is given the pairing-allocated bye.
    pub byes: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GivenPair {
    pub white: PlayerId,
    pub black: PlayerId,
    /// False when only the opponents are given; `white` is then either player.
    pub has_colours: bool,
}

impl Attempt {
    /// Each board, White first, and then each bye.
    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        let pairs = self.pairs.iter().map(|pair| pair.players());
        (pairs.map(Placement::Pair)).chain(self.byes.iter().copied().map(Placement::Bye))
    }

    /// The first board or bye that has this player.
    pub fn placement_of(&self, player: PlayerId) -> Option<Placement> {
        self.placements()
            .find(|placed| placed.players().contains(&player))
    }

    /// Everyone whom it names, as often as it does.
    pub fn players(&self) -> Vec<PlayerId> {
        let paired = self.pairs.iter().flat_map(|pair| pair.players());
        paired.chain(self.byes.iter().copied()).collect()
    }
}

/// The same players in the same order, without repeats.
pub(crate) fn each_once(mut players: Vec<PlayerId>) -> Vec<PlayerId> {
    let numbers = players.iter().map(|player| usize::from(player.0));
    let mut is_seen = vec![false; numbers.max().unwrap_or(0) + 1];
    players.retain(|player| !std::mem::replace(&mut is_seen[usize::from(player.0)], true));
    players
}

impl From<&Pairing> for Attempt {
    fn from(pairing: &Pairing) -> Attempt {
        let boards = (pairing.boards.iter()).map(|board| Placement::Pair(board.players()));
        boards.chain(pairing.bye.map(Placement::Bye)).collect()
    }
}

impl FromIterator<Placement> for Attempt {
    /// The first of each pair has White.
    fn from_iter<I: IntoIterator<Item = Placement>>(placements: I) -> Attempt {
        let mut attempt = Attempt::default();
        for placement in placements {
            match placement {
                Placement::Pair([white, black]) => attempt.pairs.push(GivenPair {
                    white,
                    black,
                    has_colours: true,
                }),
                Placement::Bye(player) => attempt.byes.push(player),
            }
        }
        attempt
    }
}

macro_rules! has_sides {
    ($($pair:ty),+) => {
        $(impl $pair {
            /// White first.
            pub(crate) fn players(&self) -> [PlayerId; 2] {
                [self.white, self.black]
            }
        })+
    };
}

has_sides!(Board, GivenPair, super::Game);
