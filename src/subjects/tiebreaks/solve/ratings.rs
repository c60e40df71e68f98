//! The tie-breaks that come from opponents' ratings, and the two tables of B.02.

use super::{Fold, Solver, Source, Term};
use crate::subjects::tiebreaks::code::Base;
use crate::subjects::tiebreaks::crosstable::Line;
use crate::subjects::tiebreaks::exact::{Exact, exact, whole};
use crate::subjects::tiebreaks::mistake::Mistake;
use crate::tournament::Outcome;

/// The rating difference for each share of the points, from 50 to 100 hundredths.
const DIFFERENCES: [i64; 51] = [
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158,
    166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366,
    383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
];

/// The least rating difference at which each of those shares is expected.
const LEAST_DIFFERENCES: [i64; 51] = [
    0, 4, 11, 18, 26, 33, 40, 47, 54, 62, 69, 77, 84, 92, 99, 107, 114, 122, 130, 138, 146, 154,
    163, 171, 180, 189, 198, 207, 216, 226, 236, 246, 257, 268, 279, 291, 303, 316, 329, 345, 358,
    375, 392, 412, 433, 457, 485, 518, 560, 620, 736,
];

const WIDEST: i64 = 800;

pub(crate) fn rating_difference(percentage: i64) -> i64 {
    let above_half = percentage.clamp(0, 100) - 50;
    above_half.signum() * DIFFERENCES[above_half.unsigned_abs() as usize]
}

/// In hundredths of a point.
fn expected(difference: i64) -> i64 {
    let steps = LEAST_DIFFERENCES.partition_point(|&least| least <= difference.abs());
    50 + difference.signum() * (steps as i64 - 1)
}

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
            .map(|rating| expected(middle - rating))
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
