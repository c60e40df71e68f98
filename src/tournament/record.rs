//! What is written down about a tournament: its players, games, byes and special terms.

use std::ops::RangeInclusive;

use super::{
    Background, Board, Colour, Edition, Particulars, PlayerId, RankingTerms, Round, Score, Scoring,
    System,
};

/// A tournament as a file states it, faults and all. [`super::Tournament::new`] validates it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    pub title: Option<String>,
    pub edition: Edition,
    pub total_rounds: Option<Round>,
    /// Without it, the colour is inferred from the first recorded round, else taken as White.
    pub initial_colour: Option<Colour>,
    /// In the order of the initial ranking, which is nearly always that of their numbers.
    pub players: Vec<Player>,
    /// The rounds that have been paired. Whoever a round does not mention was absent.
    pub rounds: Vec<RoundRecord>,
    /// Byes and absences announced for rounds that have not been paired yet.
    pub announced: Vec<(Round, Bye)>,
    /// Boards of the next round that were set by hand. The rest is paired around them.
    pub fixed: Vec<Board>,
    pub scoring: Scoring,
    pub acceleration: Acceleration,
    pub prohibitions: Vec<Prohibition>,
    pub adjustments: Vec<Adjustment>,
    pub ranking: RankingTerms,
    pub particulars: Particulars,
}

impl Draft {
    pub fn is_swiss(&self) -> bool {
        self.ranking.system == System::Swiss
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub id: PlayerId,
    pub name: Option<String>,
    pub rating: Option<u16>,
    pub title: Option<String>,
    /// A late entrant's first round.
    pub joins: Option<Round>,
    /// The first round that a withdrawn player misses.
    pub withdraws: Option<Round>,
    pub background: Background,
}

impl Player {
    pub fn numbered(id: PlayerId) -> Player {
        Player {
            id,
            name: None,
            rating: None,
            title: None,
            joins: None,
            withdraws: None,
            background: Background::default(),
        }
    }

    pub fn is_entered_in(&self, round: Round) -> bool {
        self.joins.is_none_or(|first| first <= round)
            && self.withdraws.is_none_or(|gone| round < gone)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RoundRecord {
    /// In board order, where the file has one.
    pub games: Vec<Game>,
    pub byes: Vec<Bye>,
}

impl RoundRecord {
    pub fn unfinished_game(&self) -> Option<&Game> {
        (self.games.iter())
            .find(|game| matches!(game.result, GameResult::Pending | GameResult::Adjourned))
    }

    /// A game whose result the next round has to wait for.
    pub fn pending_game(&self) -> Option<&Game> {
        (self.games.iter()).find(|game| game.result == GameResult::Pending)
    }

    /// Everybody whom it mentions.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        let in_games = self.games.iter().flat_map(Game::players);
        in_games.chain(self.byes.iter().map(|bye| bye.player))
    }

    /// Those who have the pairing-allocated bye.
    pub fn allocated_byes(&self) -> impl Iterator<Item = PlayerId> {
        let allocated = (self.byes.iter()).filter(|bye| bye.kind == ByeKind::PairingAllocated);
        allocated.map(|bye| bye.player)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub white: PlayerId,
    pub black: PlayerId,
    pub result: GameResult,
    /// False for a forfeit recorded without colours; `white` is then either player.
    pub has_colours: bool,
    /// True for a game that has a result but is not to be rated, as one of less than a move.
    pub is_unrated: bool,
}

impl Game {
    pub fn board(&self) -> Board {
        let Game { white, black, .. } = *self;
        Board { white, black }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameResult {
    /// The outcomes of White and Black. An arbiter may award less than a whole point.
    Played(Outcome, Outcome),
    /// Not played; holds the side that won, if either did.
    Forfeit(Option<Colour>),
    /// Paired, with no result yet.
    Pending,
    /// Adjourned or postponed: it has no result, and counts as a draw for pairing.
    Adjourned,
}

impl GameResult {
    pub fn is_forfeit(self) -> bool {
        matches!(self, GameResult::Forfeit(_))
    }

    pub const WHITE_WINS: GameResult = GameResult::Played(Outcome::Win, Outcome::Loss);
    pub const DRAW: GameResult = GameResult::Played(Outcome::Draw, Outcome::Draw);
    pub const BLACK_WINS: GameResult = GameResult::Played(Outcome::Loss, Outcome::Win);

    /// With the two sides the other way round.
    pub fn reversed(self) -> GameResult {
        match self {
            GameResult::Played(white, black) => GameResult::Played(black, white),
            GameResult::Forfeit(winner) => GameResult::Forfeit(winner.map(Colour::opposite)),
            open => open,
        }
    }

    pub fn exceeds_a_point(self) -> bool {
        use Outcome::{Draw, Win};
        matches!(
            self,
            GameResult::Played(Win, Win | Draw) | GameResult::Played(Draw, Win)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bye {
    pub player: PlayerId,
    pub kind: ByeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ByeKind {
    PairingAllocated,
    FullPoint,
    HalfPoint,
    ZeroPoint,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Acceleration {
    #[default]
    None,
    Baku,
    /// Where grants overlap, the last one holds.
    Granted(Vec<VirtualPoints>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct VirtualPoints {
    pub points: Score,
    pub rounds: RangeInclusive<Round>,
    pub players: RangeInclusive<PlayerId>,
}

/// No two of these players may meet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Prohibition {
    pub players: Vec<PlayerId>,
    /// `None` for every round.
    pub rounds: Option<RangeInclusive<Round>>,
}

/// A bonus or penalty, which counts from the end of its round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Adjustment {
    pub player: PlayerId,
    pub round: Round,
    pub points: Score,
}
