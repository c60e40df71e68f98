//! The tie-breaks that add up a player's own results.

use super::{Reading, Solver, Source, Term};
use crate::subjects::tiebreaks::code::{Base, Code};
use crate::subjects::tiebreaks::crosstable::{Cell, Line};
use crate::subjects::tiebreaks::exact::{Exact, exact, whole};
use crate::subjects::tiebreaks::mistake::Mistake;
use crate::tournament::{Colour, Round, Score, TiebreakRules};

impl Solver {
    /// Whether a forfeit is a game for the ratings. This is an open point.
    pub(super) fn is_rated_game(&self, cell: &Cell) -> bool {
        cell.is_played() || self.may_count_forfeit(cell) && self.rules == TiebreakRules::Of2024
    }

    /// The same for games won, and games with Black.
    fn is_counted_game(&self, cell: &Cell) -> bool {
        self.is_rated_game(cell) || self.may_count_forfeit(cell) && cell.is_won()
    }

    fn may_count_forfeit(&self, cell: &Cell) -> bool {
        cell.part.is_forfeit() && !self.table.is_swiss() && self.reading != Reading::Others
    }

    /// All but a round robin's free rounds.
    fn scheduled<'a>(&self, line: &'a Line) -> impl Iterator<Item = (Round, &'a Cell)> {
        line.rounds()
            .filter(|(_, cell)| self.table.is_swiss() || cell.opponent.is_some())
    }

    pub(super) fn counted(&self, line: &Line, base: Base) -> Vec<Term> {
        let base = match base {
            Base::Wins if self.makes(Mistake::WinsSwapped) => Base::GamesWon,
            Base::GamesWon if self.makes(Mistake::WinsSwapped) => Base::Wins,
            base => base,
        };
        let counts = |cell: &Cell| {
            let (is_game, is_black) = (
                self.is_counted_game(cell),
                cell.colour == Some(Colour::Black),
            );
            match base {
                Base::Wins if cell.is_played() => cell.is_won(),
                Base::Wins => cell.points >= self.table.win,
                Base::GamesWon => is_game && cell.is_won(),
                Base::BlackGames => is_game && is_black,
                Base::BlackWins => is_game && is_black && cell.is_won(),
                _ => !cell.is_voluntary(),
            }
        };
        let term = |(round, cell)| Term::new(round, Source::Round, whole(counts(cell)));
        self.scheduled(line).map(term).collect()
    }

    pub(super) fn running_scores(&self, line: &Line, code: Code) -> Vec<Term> {
        let removed = if self.makes(Mistake::FirstRoundRemoved) {
            code.cuts
        } else {
            0
        };
        let term = |(round, cell): (Round, &Cell)| {
            let lost = line
                .cells
                .iter()
                .take(removed.min(round.0.into()))
                .map(|own| own.points);
            Term::new(
                round,
                Source::RunningScore,
                exact(cell.running - lost.sum()),
            )
        };
        line.rounds().map(term).collect()
    }

    /// How two losers compare is an open point.
    pub(super) fn standard_points(&self, line: &Line) -> Vec<Term> {
        let term = |(round, cell): (Round, &Cell)| {
            let opponent = cell.opponent.filter(|_| self.reading != Reading::Others);
            let other = opponent.map_or(self.table.draw, |own| self.line(own).cell(round).points);
            let halves = cell.points.cmp(&other) as i64 + 1;
            Term::new(round, Source::Round, Exact::new(halves, 2))
        };
        self.scheduled(line).map(term).collect()
    }

    /// The score that an opponent needs.
    pub fn koya_line(&self, code: Code) -> Exact {
        let games = match self.makes(Mistake::FreeRoundsInMaximum) {
            true => self.table.rounds,
            false => self.most_games,
        };
        (exact(self.table.win) * whole(games) + whole(code.limit)) / 2
    }

    pub(super) fn most_scheduled(&self) -> usize {
        let all = self
            .table
            .lines
            .iter()
            .map(|line| self.scheduled(line).count());
        all.max().unwrap_or(0)
    }

    pub(super) fn koya_points(&self, own: &Line, code: Code) -> Vec<Term> {
        let line = self.koya_line(code);
        let terms = own.rounds().filter_map(|(round, cell)| {
            let score = self.line(cell.opponent?).points;
            let counts =
                exact(score) > line || exact(score) == line && !self.makes(Mistake::MoreThanHalf);
            let value = exact(if counts { cell.points } else { Score::ZERO });
            Some(Term::new(
                round,
                Source::Koya {
                    score,
                    line,
                    counts,
                },
                value,
            ))
        });
        terms.collect()
    }
}
