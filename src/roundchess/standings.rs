//! Each player scores the results of the teams that they were in.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::Evening;
use super::roster::Player;
use super::side::Side;

pub(super) struct Standing {
    pub player: Player,
    /// The places that all on this score share. No tie is broken.
    pub places: RangeInclusive<usize>,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Standing {
    pub fn half_points(&self) -> usize {
        2 * self.won + self.drawn
    }
}

impl Evening {
    /// Highest score first.
    pub(super) fn standings(&self) -> Vec<Standing> {
        let games = self.games();
        let standing = |player: Player| {
            let mut by_half_points = [0; 3];
            for (game, outcome) in games.iter().zip(&self.results) {
                let mut sides = [Side::White, Side::Black].into_iter();
                let side = sides.find(|&side| game.team(side).contains(&player));
                if let Some((outcome, side)) = outcome.zip(side) {
                    by_half_points[outcome.half_points(side)] += 1;
                }
            }
            let [lost, drawn, won] = by_half_points;
            Standing {
                player,
                places: 1..=1,
                won,
                drawn,
                lost,
            }
        };
        let mut standings: Vec<Standing> = self.roster.players().map(standing).collect();
        standings.sort_by_key(|standing| Reverse(standing.half_points()));
        let mut above = 0;
        for level in standings.chunk_by_mut(|a, b| a.half_points() == b.half_points()) {
            let places = above + 1..=above + level.len();
            above += level.len();
            for standing in level {
                standing.places = places.clone();
            }
        }
        standings
    }
}
