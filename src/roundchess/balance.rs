//! Who meets whom how often, counted from the boards alone.

use std::collections::{BTreeMap, BTreeSet};

use super::roster::Player;
use super::schedule::Game;

/// On how many boards two players are on the same side, and on opposite sides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Meetings {
    pub teammates: usize,
    pub opponents: usize,
}

/// Every pair of players, grouped by how often they meet.
pub(super) struct Balance(pub BTreeMap<Meetings, Vec<[Player; 2]>>);

impl Balance {
    pub fn count(players: usize, games: &[Game]) -> Balance {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for first in 0..players {
            for second in first + 1..players {
                let pair = [Player(first), Player(second)];
                groups.entry(meetings(pair, games)).or_default().push(pair);
            }
        }
        Balance(groups)
    }

    /// The meetings of every pair, if they are the same for all.
    pub fn exact(&self) -> Option<Meetings> {
        self.0.keys().next().copied().filter(|_| self.0.len() == 1)
    }

    /// The least and the greatest that any pair has.
    pub fn range(&self, of: impl Fn(&Meetings) -> usize) -> (usize, usize) {
        let counts = || self.0.keys().map(&of);
        (counts().min().unwrap_or(0), counts().max().unwrap_or(0))
    }
}

fn meetings([a, b]: [Player; 2], games: &[Game]) -> Meetings {
    let has = |first: &[Player], second: &[Player]| first.contains(&a) && second.contains(&b);
    let together = |game: &&Game| has(&game.white, &game.white) || has(&game.black, &game.black);
    let opposed = |game: &&Game| has(&game.white, &game.black) || has(&game.black, &game.white);
    Meetings {
        teammates: games.iter().filter(together).count(),
        opponents: games.iter().filter(opposed).count(),
    }
}

/// The two teams, if the same two meet on every board.
pub(super) fn match_teams(games: &[Game]) -> Option<[Vec<Player>; 2]> {
    let teams = |game: &Game| {
        let members = |team: &[Player]| BTreeSet::from_iter(team.iter().copied());
        let mut teams = [members(&game.white), members(&game.black)];
        teams.sort();
        teams
    };
    let first = teams(games.first()?);
    let is_match = first[0].is_disjoint(&first[1]) && games.iter().all(|game| teams(game) == first);
    is_match.then(|| first.map(Vec::from_iter))
}
