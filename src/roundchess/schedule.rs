//! Where each player is at each stop, and the teams that this makes.

use super::roster::Player;
use super::walk::Walk;
use crate::document::{Text, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    White,
    Black,
}

impl Side {
    /// Everybody moves for White at the first stop, for Black at the next, and so on.
    pub fn at(stop: usize) -> Side {
        if stop.is_multiple_of(2) {
            Side::White
        } else {
            Side::Black
        }
    }
}

impl From<Side> for Text {
    fn from(side: Side) -> Text {
        match side {
            Side::White => msg!("common-white").into(),
            Side::Black => msg!("common-black").into(),
        }
    }
}

/// The number of the chess move that is made at a stop.
pub(super) fn move_number(stop: usize) -> usize {
    stop / 2 + 1
}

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
