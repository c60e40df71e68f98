//! One player's boards, divided between White and Black.
//!
//! Boards go by their printed numbers here, with the last as 0. The player passes that one by.

/// Board `n` is bit `n`.
pub(super) type BoardSet = u32;

#[derive(Clone, Copy)]
pub(super) struct Division {
    /// An odd number.
    pub boards: usize,
    /// Half of the boards other than 0.
    pub white: BoardSet,
}

impl Division {
    pub fn new(boards: usize, white: impl IntoIterator<Item = usize>) -> Division {
        let white = white.into_iter().fold(0, |set, board| set | 1 << board);
        Division { boards, white }
    }

    /// Of all divisions, one whose turns round the ring differ least in how often two players are
    /// teammates. Among those it takes the one that promises the shortest walk.
    pub fn fairest(boards: usize) -> Division {
        // Exchanging the colours changes nothing, so the highest board can be left to Black.
        let sets = (0..1 << (boards - 1)).step_by(2);
        let halves = sets.filter(|set: &BoardSet| set.count_ones() as usize == boards / 2);
        let mut best = Division::new(boards, 1..=boards / 2);
        let mut least = (best.unfairness(), best.least_walk());
        for division in halves.map(|white| Division { boards, white }) {
            let unfairness = division.unfairness();
            if unfairness <= least.0 && (unfairness, division.least_walk()) < least {
                (best, least) = (division, (unfairness, division.least_walk()));
            }
        }
        best
    }

    pub fn black(self) -> BoardSet {
        self.all() & !self.white & !1
    }

    pub fn members(self, set: BoardSet) -> impl Iterator<Item = usize> {
        (0..self.boards).filter(move |board| set >> board & 1 == 1)
    }

    pub fn distance(self, from: usize, to: usize) -> usize {
        from.abs_diff(to).min(self.boards - from.abs_diff(to))
    }

    /// The least walking that takes somebody from each board of `from` to a board of `to`, one to
    /// each. The surplus so far must cross each gap, give or take a number who go right round the
    /// ring; the median is the best such number.
    pub fn least_transport(self, from: BoardSet, to: BoardSet) -> usize {
        let mut crossings = [0_i32; BoardSet::BITS as usize];
        let crossings = &mut crossings[..self.boards];
        let mut surplus = 0;
        for (board, crossing) in crossings.iter_mut().enumerate() {
            surplus += i32::from(from >> board & 1 == 1) - i32::from(to >> board & 1 == 1);
            *crossing = surplus;
        }
        let median = *crossings.select_nth_unstable(self.boards / 2).1;
        crossings.iter().map(|n| n.abs_diff(median) as usize).sum()
    }

    fn all(self) -> BoardSet {
        (1 << self.boards) - 1
    }

    fn least_walk(self) -> usize {
        2 * self.least_transport(self.white, self.black())
    }

    /// The spread of the pairs' counts as teammates, then how widely they are scattered.
    fn unfairness(self) -> (u32, u32) {
        let (mut least, mut most, mut squares) = (u32::MAX, 0, 0);
        for turn in 1..=self.boards / 2 {
            let kept = |set: BoardSet| set & (set << turn | set >> (self.boards - turn));
            let teammates = (kept(self.white) | kept(self.black())).count_ones();
            (least, most) = (least.min(teammates), most.max(teammates));
            squares += teammates * teammates;
        }
        (most - least, squares)
    }
}
