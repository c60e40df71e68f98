//! How the schedule for each number of players is made.

use super::division::Division;
use super::roster::Player;
use super::schedule::Schedule;
use super::search;
use super::walk::{Verdict, Walk};

/// Where a schedule comes from. In each, the `model` is the player who passes the last board by.
pub(super) enum Construction {
    /// A prime number of players: the model has White on the squares.
    Squares { model: Player },
    /// 9 or 25 players: likewise, in the field of that size.
    Field { model: Player, prime: usize },
    /// Any other odd number: the fairest division of the model's boards.
    Fairest { model: Player },
    /// An even number: one step at a time.
    Match,
    /// A person's own walk.
    Given(Verdict),
}

impl Construction {
    /// The player whose route shows the idea best.
    pub fn model(&self) -> Player {
        match *self {
            Construction::Squares { model }
            | Construction::Field { model, .. }
            | Construction::Fairest { model } => model,
            Construction::Match | Construction::Given(_) => Player(0),
        }
    }
}

pub(super) fn is_prime(number: usize) -> bool {
    number > 1 && (2..number).all(|divisor| !number.is_multiple_of(divisor))
}

pub(super) fn construct(boards: usize) -> (Construction, Schedule) {
    let prime = boards.isqrt();
    if boards.is_multiple_of(2) {
        let steps = vec![1; boards];
        (
            Construction::Match,
            Schedule::of_walk(Walk { boards, steps }, 1),
        )
    } else if is_prime(boards) {
        let squares = (1..boards).map(|root| root * root % boards);
        let (model, schedule) = turned_round_the_ring(Division::new(boards, squares));
        (Construction::Squares { model }, schedule)
    } else if prime * prime == boards {
        let (model, schedule) = Field { prime }.schedule();
        (Construction::Field { model, prime }, schedule)
    } else {
        let (model, schedule) = turned_round_the_ring(Division::fairest(boards));
        (Construction::Fairest { model }, schedule)
    }
}

fn turned_round_the_ring(division: Division) -> (Player, Schedule) {
    let stops = search::shortest(division);
    let walk = Walk::through(division.boards, &stops);
    (Player(stops[0] - 1), Schedule::of_walk(walk, 1))
}

/// The numbers a + b√2, with a and b taken modulo 3 or 5, where 2 is not a square. Such a number
/// is held as a + b × `prime`, which is also the printed number of its board.
#[derive(Clone, Copy)]
struct Field {
    prime: usize,
}

impl Field {
    fn size(self) -> usize {
        self.prime * self.prime
    }

    fn number(self, a: usize, b: usize) -> usize {
        a % self.prime + b % self.prime * self.prime
    }

    fn square(self, x: usize) -> usize {
        let (a, b) = (x % self.prime, x / self.prime);
        self.number(a * a + 2 * b * b, 2 * a * b)
    }

    /// Where `x` goes under the shift that takes `from` to `to`.
    fn shifted(self, x: usize, from: usize, to: usize) -> usize {
        let p = self.prime;
        self.number(x + to + self.size() - from, x / p + to / p + p - from / p)
    }

    fn schedule(self) -> (Player, Schedule) {
        let (size, stops) = (self.size(), self.stops());
        let board = |number: usize| (number + size - 1) % size;
        let route = |player: usize| {
            let start = (player + 1) % size;
            let shifted = stops
                .iter()
                .map(|&stop| self.shifted(start, stops[0], stop));
            shifted.map(board).collect()
        };
        let routes = (0..size).map(route).collect();
        (Player(board(stops[0])), Schedule { routes, walk: None })
    }

    /// Squares and non-squares in turn, each time the one that costs all the players least walking.
    fn stops(self) -> Vec<usize> {
        let size = self.size();
        let division = Division::new(size, (1..size).map(|x| self.square(x)));
        let walking = |from: usize, to: usize| -> usize {
            (0..size)
                .map(|x| division.distance(x, self.shifted(x, from, to)))
                .sum()
        };
        let mut stops = vec![1];
        let mut last = 1;
        for &set in [division.black(), division.white]
            .iter()
            .cycle()
            .take(size - 2)
        {
            let open = division.members(set).filter(|board| !stops.contains(board));
            last = open.min_by_key(|&next| walking(last, next)).unwrap_or(last);
            stops.push(last);
        }
        stops
    }
}
