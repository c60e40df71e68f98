//! The results from which standings are worked out, player by player.

use crate::tournament::{
    Colour, GameResult, Outcome, Part, PlayerId, Round, Score, System, Tournament,
};

/// A player's place in the initial ranking, from 0.
pub(crate) type Place = usize;

#[derive(Clone, Debug)]
pub(crate) struct Crosstable {
    pub system: System,
    pub win: Score,
    pub draw: Score,
    pub rounds: usize,
    /// Whether the event is known to have further rounds.
    pub has_more_rounds: bool,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub player: PlayerId,
    pub name: Option<String>,
    pub rating: Option<u16>,
    pub points: Score,
    pub cells: Vec<Cell>,
}

/// One player's round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub part: Part,
    /// The scheduled opponent, of a forfeit too.
    pub opponent: Option<Place>,
    pub colour: Option<Colour>,
    /// A forfeit has one too.
    pub outcome: Option<Outcome>,
    pub points: Score,
    /// The score after the round, with any bonus or penalty.
    pub running: Score,
}

impl Cell {
    pub fn is_played(&self) -> bool {
        matches!(self.part, Part::Game { .. })
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Win)
    }

    pub fn is_requested_bye(&self) -> bool {
        matches!(self.part, Part::HalfPointBye | Part::Absent)
    }

    pub fn is_voluntary(&self) -> bool {
        self.is_requested_bye() || matches!(self.part, Part::ForfeitLoss { .. })
    }
}

/// The categories of an unplayed round in a Swiss event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unplayed {
    /// Pairing-allocated, or of a full point.
    GivenBye,
    ForfeitWin,
    /// With a later round that the player was there to play.
    RequestedBye,
    ForfeitLoss,
    /// Any other requested bye.
    ClosingBye,
}

impl Unplayed {
    pub fn key(self) -> &'static str {
        match self {
            Unplayed::GivenBye => "given_bye",
            Unplayed::ForfeitWin => "forfeit_win",
            Unplayed::RequestedBye => "requested_bye",
            Unplayed::ForfeitLoss => "forfeit_loss",
            Unplayed::ClosingBye => "closing_bye",
        }
    }

    pub fn number(self) -> &'static str {
        ["16.2.1", "16.2.2", "16.2.3", "16.2.4", "16.2.5"][self as usize]
    }
}

impl Line {
    /// Whether every round from this one on is voluntarily unplayed.
    pub fn is_gone_from(&self, round: Round) -> bool {
        self.cells
            .iter()
            .skip(round.index())
            .all(Cell::is_voluntary)
    }

    pub fn cell(&self, round: Round) -> &Cell {
        &self.cells[round.index()]
    }

    /// `None` for a game.
    pub fn unplayed(&self, round: Round) -> Option<Unplayed> {
        Some(match self.cell(round).part {
            Part::Game { .. } => return None,
            Part::PairingBye | Part::FullPointBye => Unplayed::GivenBye,
            Part::ForfeitWin { .. } => Unplayed::ForfeitWin,
            Part::ForfeitLoss { .. } => Unplayed::ForfeitLoss,
            Part::HalfPointBye | Part::Absent if self.is_gone_from(round) => Unplayed::ClosingBye,
            Part::HalfPointBye | Part::Absent => Unplayed::RequestedBye,
        })
    }

    pub fn rounds(&self) -> impl Iterator<Item = (Round, &Cell)> {
        (self.cells.iter().enumerate()).map(|(index, cell)| (Round::after(index), cell))
    }
}

/// How many of the recorded rounds come before the first game with no result.
pub(super) fn complete_rounds(tournament: &Tournament) -> usize {
    let rounds = tournament.draft().rounds.iter();
    rounds
        .take_while(|record| record.unfinished_game().is_none())
        .count()
}

impl Crosstable {
    /// After so many rounds, which must be complete.
    pub fn new(tournament: &Tournament, rounds: usize) -> Crosstable {
        let draft = tournament.draft();
        let mut lines = Vec::from_iter(draft.players.iter().map(|player| Line {
            player: player.id,
            name: player.name.clone(),
            rating: player.rating,
            points: Score::ZERO,
            cells: Vec::with_capacity(rounds),
        }));
        for (index, record) in draft.rounds.iter().take(rounds).enumerate() {
            for (place, change) in tournament.adjustments_in(Round::after(index)) {
                lines[place].points = lines[place].points + change;
            }
            for (line, (part, points)) in lines.iter_mut().zip(tournament.parts(record)) {
                line.points = line.points + points;
                let (opponent, colour, outcome, running) = (None, None, None, line.points);
                line.cells.push(Cell {
                    part,
                    opponent,
                    colour,
                    outcome,
                    points,
                    running,
                });
            }
            for game in &record.games {
                let [white, black] = game.players().map(|player| tournament.place(player));
                for (own, other, colour) in
                    [(white, black, Colour::White), (black, white, Colour::Black)]
                {
                    let cell = &mut lines[own].cells[index];
                    cell.opponent = Some(other);
                    cell.colour = game.has_colours.then_some(colour);
                    cell.outcome = outcome(game.result, colour);
                }
            }
        }
        let planned = draft
            .total_rounds
            .map_or(draft.rounds.len(), |total| total.0.into());
        Crosstable {
            system: draft.ranking.system,
            win: draft.scoring.win(),
            draw: draft.scoring.white.draw,
            rounds,
            has_more_rounds: rounds < planned,
            lines,
        }
    }

    pub fn is_swiss(&self) -> bool {
        self.system == System::Swiss
    }

    pub fn place(&self, player: PlayerId) -> Option<Place> {
        self.lines.iter().position(|line| line.player == player)
    }

    pub fn players(&self, places: &[Place]) -> Vec<PlayerId> {
        places
            .iter()
            .map(|&place| self.lines[place].player)
            .collect()
    }

    /// As if every pairing of the event's last round had been played and drawn.
    pub fn with_last_round_drawn(&self) -> Crosstable {
        let mut table = self.clone();
        for line in table.lines.iter_mut().filter(|_| !self.has_more_rounds) {
            let Some(cell) = line.cells.last_mut() else {
                continue;
            };
            let Some(opponent) = cell.opponent else {
                continue;
            };
            line.points = line.points - cell.points + self.draw;
            let colour = cell.colour.unwrap_or(Colour::White);
            cell.part = Part::Game {
                opponent: self.lines[opponent].player,
                colour,
            };
            (cell.outcome, cell.points, cell.running) =
                (Some(Outcome::Draw), self.draw, line.points);
        }
        table
    }
}

fn outcome(result: GameResult, colour: Colour) -> Option<Outcome> {
    match (result, colour) {
        (GameResult::Played(own, _), Colour::White)
        | (GameResult::Played(_, own), Colour::Black) => Some(own),
        (GameResult::Forfeit(winner), _) if winner == Some(colour) => Some(Outcome::Win),
        (GameResult::Forfeit(_), _) => Some(Outcome::Loss),
        (GameResult::Pending | GameResult::Adjourned, _) => None,
    }
}
