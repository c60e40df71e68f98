//! Who moves to the Limbo, or changes subgroup, in the earliest of the best candidates.
//!
//! Either order of generation is a price on each player who moves. Pricing everyone apart would
//! make each a class of one, so a run of like players shares a price instead: that of its dearest
//! member if it is expected to move, and of its cheapest if not. Those prices can only flatter a
//! departure from what is expected, so a cheapest matching that departs nowhere is cheapest at the
//! true prices too. A run that does depart is split, and a run of one has its true price.

use super::model::{Model, Premises};
use super::players::Rank;
use super::roles::Role;
use super::search::Outcome;

/// A class of up to so many is priced player by player at once.
const PRICED_APART: usize = 2;

/// A member who may move.
#[derive(Clone, Copy)]
pub(super) struct Mover {
    /// Among the open members.
    pub place: usize,
    /// The role that holds this member's true price.
    pub role: Role,
}

/// Like players, the cheapest first.
struct Run<'a> {
    movers: &'a [Mover],
    is_expected_to_move: bool,
}

impl Premises<'_> {
    /// A best candidate with the cheapest set of movers. `model` is that of `members`, whose roles
    /// tell no like players apart. `possible` has the cheapest first, and `moved` finds, in rank
    /// order, those who move in a candidate.
    pub fn with_cheapest_movers(
        self,
        model: &Model,
        mut members: Vec<(Rank, Role)>,
        mut possible: Vec<Mover>,
        moved: impl Fn(&Outcome, &[(Rank, Role)]) -> Vec<Rank>,
    ) -> Option<Outcome> {
        let class = |mover: &Mover| model.vertices[mover.place].class;
        possible.sort_by_key(class);
        let classes = possible.chunk_by(|a, b| class(a) == class(b));
        let mut runs: Vec<Run> = classes.flat_map(first_runs).collect();
        loop {
            for run in &runs {
                let priced = if run.is_expected_to_move {
                    run.movers.len() - 1
                } else {
                    0
                };
                for mover in run.movers {
                    members[mover.place].1 = run.movers[priced].role;
                }
            }
            let matching = Model::new(self, &members).graph().cheapest();
            let outcome = self.outcome(matching, &members, &[])?;
            let (moved, known_runs) = (moved(&outcome, &members), runs.len());
            let has_moved = |mover: &&Mover| moved.binary_search(&members[mover.place].0).is_ok();
            runs = (runs.iter())
                .flat_map(|run| run.revised(run.movers.iter().filter(has_moved).count()))
                .collect();
            if runs.len() == known_runs {
                return Some(outcome);
            }
        }
    }
}

fn first_runs(class: &[Mover]) -> impl Iterator<Item = Run<'_>> {
    let size = match class.len() {
        ..=PRICED_APART => 1,
        all => all,
    };
    class.chunks(size).map(|movers| Run {
        movers,
        is_expected_to_move: false,
    })
}

impl<'a> Run<'a> {
    /// This run as it is if as many `moved` as expected, and otherwise its two parts.
    fn revised(&self, moved: usize) -> Vec<Run<'a>> {
        let run = |movers, is_expected_to_move| Run {
            movers,
            is_expected_to_move,
        };
        let size = self.movers.len();
        let expected = if self.is_expected_to_move { size } else { 0 };
        if moved == expected || size == 1 {
            return vec![run(self.movers, self.is_expected_to_move)];
        }
        let is_reversed = moved == 0 || moved == size;
        let (cheap, dear) = self
            .movers
            .split_at(if is_reversed { size / 2 } else { moved });
        vec![run(cheap, true), run(dear, false)]
    }
}
