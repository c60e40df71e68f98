//! Rounds that did not go to plan: nobody played, or a game was left for later.

use std::collections::HashSet;

use super::{Board, Bye, Draft, GameResult, MAX_ROUNDS, PlayerId, Round, RoundRecord};

impl Draft {
    pub fn next_round(&self) -> Round {
        Round::after(self.rounds.len())
    }

    /// The recorded rounds, and the next if it has boards already.
    pub fn rounds_begun(&self) -> usize {
        self.rounds.len() + usize::from(!self.fixed.is_empty())
    }

    pub fn fixed_players(&self) -> impl Iterator<Item = PlayerId> {
        self.fixed.iter().flat_map(Board::players)
    }

    pub fn announced_for(&self, round: Round) -> impl Iterator<Item = Bye> {
        let own = self
            .announced
            .iter()
            .filter(move |(when, _)| *when == round);
        own.map(|&(_, bye)| bye)
    }

    /// How many who are expected in `round` are not among the `placed`. A report shows a withdrawal
    /// only by silence, so whoever the round before does not mention is not expected.
    pub fn left_out(&self, round: Round, placed: impl Iterator<Item = PlayerId>) -> usize {
        let placed: HashSet<_> = placed.collect();
        let before = round
            .index()
            .checked_sub(1)
            .and_then(|at| self.rounds.get(at));
        let before: Option<HashSet<_>> = before.map(|record| record.players().collect());
        let expected = self.players.iter().filter(|player| {
            let is_still_in = before.as_ref().is_none_or(|all| all.contains(&player.id));
            player.is_entered_in(round) && (is_still_in || player.joins == Some(round))
        });
        expected
            .filter(|player| !placed.contains(&player.id))
            .count()
    }

    /// Whether everybody has a bye in the next round, so that there is nothing to pair.
    pub fn is_next_round_void(&self) -> bool {
        let next = self.next_round();
        let away = || self.announced_for(next).map(|bye| bye.player);
        self.fixed.is_empty() && away().next().is_some() && self.left_out(next, away()) == 0
    }

    /// Each game that counts as a draw until it is finished.
    pub fn adjourned(&self) -> impl Iterator<Item = (Round, Board)> {
        self.rounds.iter().enumerate().flat_map(|(index, record)| {
            let games = record
                .games
                .iter()
                .filter(|game| game.result == GameResult::Adjourned);
            games.map(move |game| (Round::after(index), game.board()))
        })
    }

    /// Records what the file only implies. A Swiss that went on without a result has postponed that
    /// game, and a round in which everybody has a bye is over.
    pub(super) fn settle(&mut self) {
        if !self.is_swiss() {
            return;
        }
        let earlier = self.rounds.iter_mut().rev().skip(1);
        for game in earlier.flat_map(|record| &mut record.games) {
            if game.result == GameResult::Pending && game.has_colours {
                game.result = GameResult::Adjourned;
            }
        }
        let last = self.total_rounds.unwrap_or(Round(MAX_ROUNDS));
        let is_in_play = self
            .rounds
            .last()
            .and_then(RoundRecord::pending_game)
            .is_some();
        while !is_in_play && self.next_round() <= last && self.is_next_round_void() {
            let (next, games) = (self.next_round(), Vec::new());
            let byes = self.announced_for(next).collect();
            self.announced.retain(|(round, _)| *round != next);
            self.rounds.push(RoundRecord { games, byes });
        }
    }
}
