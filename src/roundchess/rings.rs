//! Ring rounds: everybody has White against the next player in the ring and Black against the one
//! before, and no two players are neighbours twice.

use super::construction::is_prime;
use super::roster::Player;
use super::schedule::Game;

pub(super) struct Rings {
    /// The seating of each round. The first is the order of the players.
    pub rounds: Vec<Vec<Player>>,
    /// The first step that would close a ring before all are in it. With none, round k steps by k.
    pub failing_step: Option<usize>,
}

impl Rings {
    /// An even field has none: each player would have an odd number of opponents.
    pub fn new(players: usize) -> Option<Rings> {
        if players.is_multiple_of(2) {
            return None;
        }
        let stepping = |step: usize| (0..players).map(|n| Player(n * step % players)).collect();
        let rounds = match is_prime(players) {
            true => (1..=players / 2).map(stepping).collect(),
            false => zigzags(players),
        };
        let failing_step = (2..players).find(|&step| players.is_multiple_of(step));
        Some(Rings {
            rounds,
            failing_step,
        })
    }

    pub fn games(&self) -> Vec<Game> {
        self.rounds.iter().flat_map(|ring| games_of(ring)).collect()
    }
}

/// One round's games, by board.
pub(super) fn games_of(ring: &[Player]) -> impl Iterator<Item = Game> {
    let neighbours = ring.iter().zip(ring.iter().cycle().skip(1));
    neighbours.map(|(&white, &black)| Game {
        white: vec![white],
        black: vec![black],
    })
}

/// Walecki's construction. The first player stands apart and the rest on a circle, in such places
/// that the first zigzag takes them in order. Each round turns the zigzag by one place.
fn zigzags(players: usize) -> Vec<Vec<Player>> {
    let places = players - 1;
    // 0, +1, -1, +2, -2, ...
    let place = |n: usize| {
        if n % 2 == 1 {
            n.div_ceil(2)
        } else {
            (places - n / 2) % places
        }
    };
    let mut circle = vec![Player(0); places];
    for n in 0..places {
        circle[place(n)] = Player(n + 1);
    }
    let ring = |turn: usize| {
        let zigzag = (0..places).map(|n| circle[(place(n) + turn) % places]);
        [Player(0)].into_iter().chain(zigzag).collect()
    };
    (0..places / 2).map(ring).collect()
}
