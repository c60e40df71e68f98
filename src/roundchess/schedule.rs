//! Where each player is at each stop, and the teams that this makes.

use super::roster::Player;
use super::side::Side;
use super::walk::Walk;

/// The two teams of one board, each in the order in which its players move.
#[derive(Clone, Default)]
pub(super) struct Game {
    pub white: Vec<Player>,
    pub black: Vec<Player>,
}

impl Game {
    pub fn team(&self, side: Side) -> &[Player] {
        match side {
            Side::White => &self.white,
            Side::Black => &self.black,
        }
    }
}

pub(super) struct Schedule {
    /// Each player's boards during one cycle.
    pub routes: Vec<Vec<usize>>,
    /// The steps, where one list serves all.
    pub walk: Option<Walk>,
}

impl Schedule {
    pub fn of_walk(walk: Walk, passes: usize) -> Schedule {
        let route = |start| walk.stops(start).take(passes * walk.steps.len()).collect();
        Schedule {
            routes: (0..walk.boards).map(route).collect(),
            walk: Some(walk),
        }
    }

    pub fn route(&self, player: Player) -> &[usize] {
        &self.routes[player.0]
    }

    /// The stops of one cycle.
    pub fn stops(&self) -> usize {
        self.routes.first().map_or(0, Vec::len)
    }

    pub fn games(&self) -> Vec<Game> {
        let mut games = vec![Game::default(); self.routes.len()];
        for stop in 0..self.stops() {
            for (player, route) in self.routes.iter().enumerate() {
                let game = &mut games[route[stop]];
                match Side::at(stop) {
                    Side::White => game.white.push(Player(player)),
                    Side::Black => game.black.push(Player(player)),
                }
            }
        }
        games
    }
}
