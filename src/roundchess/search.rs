//! The shortest closed walk that takes a division's White and Black boards in turn.

use std::collections::HashMap;

use super::division::{BoardSet, Division};
use super::walk::Walk;

/// The stops of a shortest walk, beginning with White. The search is complete: it drops a
/// beginning only when that cannot beat a walk which it already has.
pub(super) fn shortest(division: Division) -> Vec<usize> {
    let start = division.white.trailing_zeros() as usize;
    let mut search = Search {
        division,
        start,
        path: Vec::new(),
        reached: HashMap::new(),
        best: Vec::new(),
        best_length: usize::MAX,
    };
    search.visit(start, division.white | division.black(), 0);
    easiest_to_learn(division.boards, &search.best)
}

struct Search {
    division: Division,
    start: usize,
    path: Vec<usize>,
    /// The shortest way yet to each board with each set of boards still to visit.
    reached: HashMap<(usize, BoardSet), usize>,
    best: Vec<usize>,
    best_length: usize,
}

impl Search {
    fn visit(&mut self, board: usize, unvisited: BoardSet, length: usize) {
        let shortest = self.reached.entry((board, unvisited)).or_insert(usize::MAX);
        if *shortest <= length {
            return;
        }
        *shortest = length;
        let ahead = unvisited & !(1 << board);
        let least = length + self.least_to_come(unvisited, ahead | 1 << self.start);
        if least >= self.best_length {
            return;
        }
        self.path.push(board);
        if ahead == 0 {
            // With one step to go, the bound is that step.
            (self.best, self.best_length) = (self.path.clone(), least);
        }
        for (distance, next) in self.nearest_first(board, ahead) {
            self.visit(next, ahead, length + distance);
        }
        self.path.pop();
    }

    /// Each board of `to_leave` is yet to be left for a board of the other colour in `to_reach`.
    fn least_to_come(&self, to_leave: BoardSet, to_reach: BoardSet) -> usize {
        let (white, black) = (self.division.white, self.division.black());
        let transport = |from, to| (self.division).least_transport(to_leave & from, to_reach & to);
        transport(white, black) + transport(black, white)
    }

    fn nearest_first(&self, board: usize, ahead: BoardSet) -> Vec<(usize, usize)> {
        let division = self.division;
        let is_white = division.white >> board & 1 == 1;
        let other = if is_white {
            division.black()
        } else {
            division.white
        };
        let choices = division.members(ahead & other);
        let mut choices =
            Vec::from_iter(choices.map(|next| (division.distance(board, next), next)));
        choices.sort_unstable();
        choices
    }
}

/// The same cycle, from the White board and in the direction that put short clockwise steps first.
fn easiest_to_learn(boards: usize, stops: &[usize]) -> Vec<usize> {
    let count = stops.len();
    let from = |first: usize, stride: usize| -> Vec<usize> {
        (0..count)
            .map(|n| stops[(first + n * stride) % count])
            .collect()
    };
    let readings = (0..count)
        .step_by(2)
        .flat_map(|first| [from(first, 1), from(first, count - 1)]);
    let awkwardness = |stops: &Vec<usize>| -> Vec<(bool, i16)> {
        let steps = Walk::through(boards, stops).steps;
        steps.iter().map(|&step| (step < 0, step.abs())).collect()
    };
    readings.min_by_key(awkwardness).unwrap_or_default()
}
