//! The tie-breaks that come from opponents' ratings.

use super::{Fold, Solver, Source, Term};
use crate::regulations::rating_tables::expected_score;
use crate::subjects::tiebreaks::code::Base;
use crate::subjects::tiebreaks::crosstable::Line;
use crate::subjects::tiebreaks::exact::{Exact, exact, whole};
use crate::subjects::tiebreaks::mistake::Mistake;
use crate::tournament::Outcome;

const WIDEST: i64 = 800;

pub(super) fn perfect_performance(ratings: &[Exact], score: Exact) -> Option<Exact> {
    let ratings = Vec::from_iter(ratings.iter().map(Exact::to_integer));
    let (mut low, mut high) = (
        ratings.iter().min()? - WIDEST,
        ratings.iter().max()? + WIDEST,
    );
    let needed = (score * 100).to_integer();
    while low < high {
        let middle = low + (high - low) / 2;
        match ratings
            .iter()
            .map(|rating| expected_score(middle - rating))
            .sum::<i64>()
            >= needed
        {
            true => high = middle,
            false => low = middle + 1,
        }
    }
    Some(whole(low))
}

impl Solver {
    pub(super) fn rated(&self, line: &Line, base: Base) -> (Vec<Term>, Fold) {
        let met = line.rounds().filter(|(_, cell)| {
            self.is_rated_game(cell)
                || self.makes(Mistake::ForfeitOpponentsRated) && base != Base::PerfectPerformance
        });
        let terms = met.filter_map(|(round, cell)| {
            Some(Term::new(
                round,
                Source::OpponentsRating,
                whole(self.line(cell.opponent?).rating?),
            ))
        });
        let games = line.cells.iter().filter(|cell| self.is_rated_game(cell));
        let halves = games.clone().map(|cell| match cell.outcome {
            Some(Outcome::Win) => 2,
            Some(Outcome::Draw) => 1,
            _ => 0,
        });
        let (score, out_of) = (Exact::new(halves.sum(), 2), whole(games.count()));
        let is_rounded_down = self.makes(Mistake::RoundedDown);
        let fold = match base {
            Base::PerfectPerformance => Fold::Perfect { score },
            Base::Performance if self.makes(Mistake::ShareOfAllRounds) => Fold::Performance {
                is_rounded_down,
                score: exact(line.points),
                out_of: exact(self.table.win) * whole(self.table.rounds),
            },
            Base::Performance => Fold::Performance {
                is_rounded_down,
                score,
                out_of,
            },
            _ => Fold::Rating { is_rounded_down },
        };
        (terms.collect(), fold)
    }
}
