//! Plays a tournament: the engine pairs, and dice that favour the higher seed give the results.

use crate::subject::Dice;
use crate::subjects::pairing::solution::Solution;
use crate::tournament::{
    Bye, ByeKind, Colour, Draft, Edition, Game, GameResult, Player, PlayerId, Position, Round,
    RoundRecord, Tournament,
};

/// The kind of tournament to play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub players: u16,
    /// The round that is left to pair.
    pub round: Round,
    pub total_rounds: Round,
    /// In percent of the games.
    pub draws: u32,
    pub forfeits: u32,
    /// The chance in percent, each round, that somebody asks for a bye.
    pub absences: u32,
    /// So many of the lowest seeds enter only now.
    pub newcomers: u16,
}

/// A tournament that has been played up to the round of its shape.
#[derive(Clone)]
pub(crate) struct History {
    draft: Draft,
    shape: Shape,
}

impl History {
    /// `None` if the tournament runs into a round that cannot be paired.
    pub fn play(shape: Shape, edition: Edition, dice: &mut Dice) -> Option<History> {
        let player = |number| Player {
            joins: (number + shape.newcomers > shape.players).then_some(shape.round),
            ..Player::numbered(PlayerId(number))
        };
        let draft = Draft {
            edition,
            total_rounds: Some(shape.total_rounds),
            initial_colour: Some(if dice.chance(50) {
                Colour::White
            } else {
                Colour::Black
            }),
            players: (1..=shape.players).map(player).collect(),
            ..Draft::default()
        };
        let mut history = History { draft, shape };
        for _ in 0..shape.round.index() {
            history.announce_absence(dice);
            history.play_round(dice)?;
        }
        // Nothing else tells one first round from another.
        if shape.round == Round::FIRST {
            history.announce_absence(dice);
            history.announce_absence(dice);
        }
        Some(history)
    }

    pub fn position(&self) -> Option<(Tournament, Position)> {
        let tournament = Tournament::new(self.draft.clone()).ok()?;
        let position = tournament.position_before(tournament.next_round()).ok()?;
        Some((tournament, position))
    }

    pub fn last_results(&self) -> Vec<GameResult> {
        let games = self
            .draft
            .rounds
            .last()
            .into_iter()
            .flat_map(|last| &last.games);
        games.map(|game| game.result).collect()
    }

    /// Other results for the last round. No recorded pairing depends on them.
    pub fn replay_last_round(&mut self, dice: &mut Dice) {
        let games = self.draft.rounds.last_mut().map(|last| &mut last.games);
        for game in games.into_iter().flatten() {
            game.result = self.shape.result(game.white, game.black, dice);
        }
    }

    fn announce_absence(&mut self, dice: &mut Dice) {
        if !dice.chance(self.shape.absences) {
            return;
        }
        let round = Round::after(self.draft.rounds.len());
        let player = &self.draft.players[dice.place(self.draft.players.len())];
        let kind = if dice.chance(65) {
            ByeKind::HalfPoint
        } else {
            ByeKind::ZeroPoint
        };
        let is_new = (self.draft.announced.iter()).all(|(_, bye)| bye.player != player.id);
        if is_new && player.is_entered_in(round) {
            let player = player.id;
            self.draft.announced.push((round, Bye { player, kind }));
        }
    }

    fn play_round(&mut self, dice: &mut Dice) -> Option<()> {
        let pairing = Solution::new(self.position()?.1).ok()?.pairing;
        let games = pairing.boards.iter().map(|board| Game {
            white: board.white,
            black: board.black,
            result: self.shape.result(board.white, board.black, dice),
            has_colours: true,
            is_unrated: false,
        });
        let games = games.collect();
        let kind = ByeKind::PairingAllocated;
        let allocated = pairing.bye.map(|player| Bye { player, kind });
        let requested = self.draft.announced.drain(..).map(|(_, bye)| bye);
        let byes = allocated.into_iter().chain(requested).collect();
        self.draft.rounds.push(RoundRecord { games, byes });
        Some(())
    }
}

impl Shape {
    fn result(&self, white: PlayerId, black: PlayerId, dice: &mut Dice) -> GameResult {
        if dice.chance(self.forfeits) {
            let winner = if dice.chance(50) {
                Colour::White
            } else {
                Colour::Black
            };
            return GameResult::Forfeit(Some(winner));
        }
        if dice.chance(self.draws) {
            return GameResult::DRAW;
        }
        let lead = 45 * u32::from(white.0.abs_diff(black.0)) / u32::from(self.players);
        if dice.chance(50 + lead) == (white < black) {
            GameResult::WHITE_WINS
        } else {
            GameResult::BLACK_WINS
        }
    }
}
