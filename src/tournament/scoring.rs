//! What each result is worth.

use super::{ByeKind, Colour, GameResult, Outcome, Score};

/// The points for a played game with one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GamePoints {
    pub win: Score,
    pub draw: Score,
    pub loss: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scoring {
    pub white: GamePoints,
    pub black: GamePoints,
    pub forfeit_win: Score,
    pub forfeit_loss: Score,
    pub pairing_bye: Score,
    pub full_point_bye: Score,
    pub half_point_bye: Score,
    pub absence: Score,
}

impl Default for Scoring {
    fn default() -> Scoring {
        Scoring::new(Score::ONE, Score::HALF, Score::ZERO)
    }
}

impl Scoring {
    /// Scoring in which forfeits and byes follow the values of a game.
    pub fn new(win: Score, draw: Score, loss: Score) -> Scoring {
        let game = GamePoints { win, draw, loss };
        Scoring {
            white: game,
            black: game,
            forfeit_win: win,
            forfeit_loss: Score::ZERO,
            pairing_bye: win,
            full_point_bye: win,
            half_point_bye: draw,
            absence: Score::ZERO,
        }
    }

    /// Whether a win is worth more than a loss, with a draw between them.
    pub fn is_in_order(&self) -> bool {
        let is_in_order =
            |GamePoints { win, draw, loss }| win > loss && (loss..=win).contains(&draw);
        is_in_order(self.white) && is_in_order(self.black)
    }

    pub fn win(&self) -> Score {
        self.white.win.max(self.black.win)
    }

    pub fn loss(&self) -> Score {
        self.white.loss.min(self.black.loss)
    }

    /// What the player with `colour` gets from a game.
    pub fn of_game(&self, result: GameResult, colour: Colour) -> Score {
        let (points, outcome) = match (result, colour) {
            (GameResult::Played(outcome, _), Colour::White) => (self.white, outcome),
            (GameResult::Played(_, outcome), Colour::Black) => (self.black, outcome),
            (GameResult::Forfeit(winner), _) if winner == Some(colour) => return self.forfeit_win,
            (GameResult::Forfeit(_), _) => return self.forfeit_loss,
            (GameResult::Adjourned, _) => return self.of_game(GameResult::DRAW, colour),
            (GameResult::Pending, _) => return Score::ZERO,
        };
        match outcome {
            Outcome::Win => points.win,
            Outcome::Draw => points.draw,
            Outcome::Loss => points.loss,
        }
    }

    pub fn of_bye(&self, kind: ByeKind) -> Score {
        match kind {
            ByeKind::PairingAllocated => self.pairing_bye,
            ByeKind::FullPoint => self.full_point_bye,
            ByeKind::HalfPoint => self.half_point_bye,
            ByeKind::ZeroPoint => self.absence,
        }
    }
}
