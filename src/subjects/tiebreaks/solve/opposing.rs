//! The opposing score of each round: an opponent's adjusted score, or a dummy's.

use super::{Cap, Solver, Source, Term};
use crate::subject::times;
use crate::subjects::tiebreaks::code::{Base, Code};
use crate::subjects::tiebreaks::crosstable::{Line, Place, Unplayed};
use crate::subjects::tiebreaks::exact::exact;
use crate::subjects::tiebreaks::mistake::Mistake;
use crate::tournament::{Round, Score, TiebreakRules};

impl Solver {
    /// The rounds that count as draws in a player's adjusted score.
    pub fn rounds_taken_as_draws(&self, line: &Line) -> Vec<Round> {
        let is_draw = |&round: &Round| match line.unplayed(round) {
            _ if !self.table.is_swiss() || self.makes(Mistake::RealScores) => false,
            None => false,
            Some(Unplayed::ClosingBye) => true,
            Some(Unplayed::RequestedBye) if self.makes(Mistake::RequestedByesAsDraws) => true,
            Some(Unplayed::ForfeitLoss) if self.makes(Mistake::ClosingForfeitsAsDraws) => {
                line.is_gone_from(round)
            }
            Some(_) => self.makes(Mistake::UnplayedAsDraws) || self.has_virtual_opponents(),
        };
        line.rounds()
            .map(|(round, _)| round)
            .filter(is_draw)
            .collect()
    }

    pub fn adjusted_score(&self, line: &Line) -> Score {
        let rounds = self.rounds_taken_as_draws(line).into_iter();
        line.points
            + rounds
                .map(|round| self.table.draw - line.cell(round).points)
                .sum()
    }

    /// That older method knew only the usual scoring.
    fn has_virtual_opponents(&self) -> bool {
        self.makes(Mistake::VirtualOpponent)
            && (self.table.win, self.table.draw) == (Score::ONE, Score::HALF)
    }

    pub(super) fn forfeits_are_games(&self, code: Code) -> bool {
        !self.table.is_swiss() || code.forfeits_are_games || self.makes(Mistake::ForfeitsAsGames)
    }

    pub(super) fn opposing_scores(&self, place: Place, code: Code) -> Vec<Term> {
        let line = self.line(place);
        let terms = line.rounds().filter_map(|(round, cell)| {
            let met = cell
                .opponent
                .filter(|_| cell.is_played() || self.forfeits_are_games(code));
            let source = match met {
                Some(opponent) => Source::Opponent {
                    real: self.line(opponent).points,
                    adjusted: self.adjusted[opponent],
                },
                None if self.table.is_swiss() => self.dummy(place, round, line.unplayed(round)?),
                None => return None,
            };
            let significance = source.opposing()?;
            let value = match code.base {
                Base::SonnebornBerger => significance * exact(cell.points),
                _ => significance,
            };
            let is_voluntary = met.is_none()
                && !self.makes(Mistake::CutIgnoresVoluntary)
                && (cell.is_voluntary() || self.makes(Mistake::AnyUnplayedIsVoluntary));
            Some(Term {
                round,
                source,
                significance,
                value,
                is_voluntary,
            })
        });
        terms.collect()
    }

    fn dummy(&self, place: Place, round: Round, kind: Unplayed) -> Source {
        let (line, table) = (self.line(place), &self.table);
        let cell = line.cell(round);
        if self.has_virtual_opponents() {
            let (before, left) = (
                cell.running - cell.points,
                table.rounds - usize::from(round.0),
            );
            let own = before + (table.win - cell.points) + times(table.draw, left);
            return Source::Dummy {
                kind,
                own,
                cap: None,
            };
        }
        let own = match () {
            _ if self.makes(Mistake::DummyOfZero) => Score::ZERO,
            _ if self.makes(Mistake::DummyFromAdjusted) => self.adjusted[place],
            _ => line.points,
        };
        let all_draws = (Cap::AllDraws, times(table.draw, table.rounds));
        let cap = match cell.opponent.map(|opponent| self.adjusted[opponent]) {
            None => all_draws,
            Some(_) if self.makes(Mistake::ForfeitCappedAsBye) => all_draws,
            Some(score) if self.makes(Mistake::ForfeitCappedTwice) && score > all_draws.1 => {
                all_draws
            }
            Some(score) => (Cap::ScheduledOpponent, score),
        };
        let is_capped =
            (self.rules == TiebreakRules::Of2026) != self.makes(Mistake::OtherEditionsDummy);
        Source::Dummy {
            kind,
            own,
            cap: is_capped.then_some(cap),
        }
    }
}
