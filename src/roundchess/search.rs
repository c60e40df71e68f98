//! The shortest closed walk that takes a division's White and Black boards in turn.

use std::collections::HashMap;

use super::division::{BoardSet, Division};
use super::walk::Walk;

/// The stops of the shortest walk that is easiest to learn, beginning with White. The search is
/// complete: it drops a beginning only when every walk that follows from it is longer than another.
pub(super) fn shortest(division: Division) -> Vec<usize> {
    let start = division.white.trailing_zeros() as usize;
    let mut search = RouteSearch {
        division,
        start,
        path: Vec::new(),
        reached: HashMap::new(),
        best: Vec::new(),
        best_length: usize::MAX,
    };
    search.visit(start, division.white | division.black(), 0);
    let readings = search.best.iter().flat_map(|cycle| readings(cycle));
    (readings.min_by_key(|stops| awkwardness(division.boards, stops))).unwrap_or_default()
}

struct RouteSearch {
    division: Division,
    start: usize,
    path: Vec<usize>,
    /// The shortest way yet to each board with each set of boards still to visit.
    reached: HashMap<(usize, BoardSet), usize>,
    /// Every cycle of `best_length`.
    best: Vec<Vec<usize>>,
    best_length: usize,
}

impl RouteSearch {
    fn visit(&mut self, board: usize, unvisited: BoardSet, length: usize) {
        let shortest = self.reached.entry((board, unvisited)).or_insert(usize::MAX);
        if *shortest < length {
            return;
        }
        *shortest = length;
        let ahead = unvisited & !(1 << board);
        let least = length + self.least_to_come(unvisited, ahead | 1 << self.start);
        if least > self.best_length {
            return;
        }
        self.path.push(board);
        if ahead == 0 {
            // With one step to go, the bound is that step.
            if least < self.best_length {
                (self.best, self.best_length) = (Vec::new(), least);
            }
            self.best.push(self.path.clone());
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

/// A cycle as it reads from each of its White boards, in both directions.
fn readings(cycle: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    let count = cycle.len();
    let from = move |first: usize, stride: usize| {
        Vec::from_iter((0..count).map(|n| cycle[(first + n * stride) % count]))
    };
    (0..count)
        .step_by(2)
        .flat_map(move |first| [from(first, 1), from(first, count - 1)])
}

/// An easy walk has no long step, and opens with short clockwise ones.
fn awkwardness(boards: usize, stops: &[usize]) -> (Option<i16>, Vec<(bool, i16)>) {
    let steps = Walk::through(boards, stops).steps;
    let longest = steps.iter().map(|step| step.abs()).max();
    (
        longest,
        steps.iter().map(|&step| (step < 0, step.abs())).collect(),
    )
}
