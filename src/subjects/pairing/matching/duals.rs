//! The potentials of the vertices, kept by group.
//!
//! A group is the vertices of one class that have one potential. Outside blossoms, an edge's slack
//! is its cost less the potentials of its ends, so whether it is tight depends on their groups only.

use super::bits::{Bits, add_words, members};
use super::{Costs, Graph};

/// Where a search has left a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Unreached,
    Outer,
    Inner,
}

#[derive(Default)]
pub(super) struct Duals {
    width: usize,
    words: usize,
    group_of: Vec<usize>,
    class: Vec<usize>,
    label: Vec<Label>,
    potentials: Vec<i128>,
    members: Vec<u64>,
    /// For each group, the vertices to which its edges are tight.
    tight: Vec<u64>,
    /// For each group, whether its potential has reached its price for staying unmatched.
    is_at_price: Vec<bool>,
    /// For each limb, the `checksums` up to it of the cost between each two classes.
    checksums: Vec<Vec<u64>>,
}

impl Duals {
    pub fn new(graph: Graph) -> Duals {
        let (classes, width) = (graph.costs.classes(), graph.costs.width());
        let mut sums = vec![vec![u64::MAX; classes * classes]; width];
        for (x, y) in (0..classes).flat_map(|x| (x..classes).map(move |y| (x, y))) {
            let cost = graph.costs.pair(x, y).unwrap_or_default();
            for (table, sum) in sums.iter_mut().zip(checksums(cost)) {
                (table[x * classes + y], table[y * classes + x]) = (sum, sum);
            }
        }
        let mut duals = Duals {
            width,
            checksums: sums,
            words: graph.vertices.len().div_ceil(64),
            group_of: graph.vertices.iter().map(|vertex| vertex.class).collect(),
            class: (0..classes).collect(),
            potentials: first_potentials(graph.costs),
            ..Duals::default()
        };
        duals.split(|_| Label::Unreached);
        duals.find_tight(graph);
        duals
    }

    pub fn potential(&self, v: usize) -> &[i128] {
        self.group_potential(self.group_of[v])
    }

    pub fn may_stay_unmatched(&self, v: usize) -> bool {
        self.is_at_price[self.group_of[v]]
    }

    pub fn tight_from(&self, v: usize) -> &[u64] {
        &self.tight[self.group_of[v] * self.words..][..self.words]
    }

    /// A test of whether a vertex may stay unmatched, or may have a tight edge into a set.
    pub fn at_price_or_tight_to(&self, set: &Bits) -> impl Fn(&usize) -> bool + use<'_> {
        let meets = |tight: &[u64]| tight.iter().zip(set.words()).any(|(a, b)| a & b != 0);
        let groups = self.tight.chunks(self.words.max(1)).zip(&self.is_at_price);
        let passes = Vec::from_iter(groups.map(|(tight, &at_price)| at_price || meets(tight)));
        move |&v| passes[self.group_of[v]]
    }

    fn group_potential(&self, group: usize) -> &[i128] {
        &self.potentials[group * self.width..][..self.width]
    }

    fn group_members(&self, group: usize) -> &[u64] {
        &self.members[group * self.words..][..self.words]
    }

    /// Splits the groups by label, and drops the empty ones.
    pub fn split(&mut self, label_of: impl Fn(usize) -> Label) {
        let (old_class, old_potentials) = (
            std::mem::take(&mut self.class),
            std::mem::take(&mut self.potentials),
        );
        let mut successor = vec![None; old_class.len() * 3];
        self.label.clear();
        self.members.clear();
        for (v, group) in self.group_of.iter_mut().enumerate() {
            let (old, label) = (*group, label_of(v));
            *group = *successor[old * 3 + label as usize].get_or_insert_with(|| {
                self.class.push(old_class[old]);
                self.label.push(label);
                (self.potentials)
                    .extend_from_slice(&old_potentials[old * self.width..][..self.width]);
                self.members.resize(self.class.len() * self.words, 0);
                self.class.len() - 1
            });
            self.members[*group * self.words + v / 64] |= 1 << (v % 64);
        }
    }

    /// The largest step by which outer potentials can rise, or `limit` if that is less.
    /// `nodes` has the outermost node of each vertex, and `reaches(v, set)` says whether `v` has an
    /// edge out of its blossom into that set.
    pub fn largest_step(
        &self,
        graph: Graph,
        limit: Option<Vec<i128>>,
        nodes: &[usize],
        reaches: impl Fn(usize, &[u64]) -> bool,
    ) -> Vec<i128> {
        // There is a root, and its price for staying unmatched always bounds the step.
        let mut limit = limit.unwrap_or_else(|| vec![i128::MAX; self.width]);
        let with_label = |label| (0..self.class.len()).filter(move |&g| self.label[g] == label);
        let [outer, unreached] =
            [Label::Outer, Label::Unreached].map(|label| Vec::from_iter(with_label(label)));
        // Two groups that lie within one blossom have no edge that leaves it.
        let within = Vec::from_iter((0..self.class.len()).map(|group| {
            let mut own = members(self.group_members(group)).map(|v| nodes[v]);
            own.next().filter(|&first| own.all(|node| node == first))
        }));
        // An edge with slack on a limb before the limit's first cannot lower it.
        let (mut zeros, mut sums) = (0, Vec::new());
        for (place, &a) in outer.iter().enumerate() {
            let leading = limit.iter().take_while(|&&limb| limb == 0).count();
            if leading > zeros {
                (zeros, sums) = (leading, self.potential_sums(leading));
            }
            let row = zeros
                .checked_sub(1)
                .map(|last| &self.checksums[last][self.class[a] * graph.costs.classes()..]);
            let may_lower = |&&b: &&usize| {
                row.is_none_or(|row| row[self.class[b]] == sums[a].wrapping_add(sums[b]))
                    && (within[a].is_none() || within[a] != within[b])
            };
            let own = self.group_potential(a);
            let unmatched = graph.costs.unmatched(self.class[a]);
            lower(&mut limit, |k| unmatched[k] - own[k], || true);
            for (others, halvings) in [(&outer[place..], 1), (&unreached[..], 0)] {
                for &b in others.iter().filter(may_lower) {
                    let Some(cost) = graph.costs.pair(self.class[a], self.class[b]) else {
                        continue;
                    };
                    let other = self.group_potential(b);
                    let step = |k: usize| (cost[k] - own[k] - other[k]) >> halvings;
                    lower(&mut limit, step, || {
                        members(self.group_members(a)).any(|v| reaches(v, self.group_members(b)))
                    });
                }
            }
        }
        limit
    }

    /// Raises the outer potentials by `step` and lowers the inner ones.
    pub fn shift(&mut self, graph: Graph, step: &[i128]) {
        for (potential, label) in self.potentials.chunks_mut(self.width).zip(&self.label) {
            shift_dual(potential, *label, step);
        }
        self.find_tight(graph);
    }

    /// By group, the checksum of so many limbs of its potential.
    fn potential_sums(&self, limbs: usize) -> Vec<u64> {
        let sum = |own: &[i128]| checksums(&own[..limbs]).last().unwrap_or(0);
        self.potentials.chunks(self.width).map(sum).collect()
    }

    fn find_tight(&mut self, graph: Graph) {
        let mut tight = std::mem::take(&mut self.tight);
        tight.clear();
        tight.resize(self.members.len(), 0);
        let sums = self.potential_sums(self.width);
        let (groups, classes) = (self.class.len(), graph.costs.classes());
        self.is_at_price.clear();
        for a in 0..groups {
            let (class, own) = (self.class[a], self.group_potential(a));
            let is_tight = |b: usize, cost: &[i128]| {
                let other = self.group_potential(b);
                (0..self.width).all(|k| cost[k] == own[k] + other[k])
            };
            let checksums = &self.checksums[self.width - 1][class * classes..];
            for b in a..groups {
                if checksums[self.class[b]] == sums[a].wrapping_add(sums[b])
                    && (graph.costs.pair(class, self.class[b])).is_some_and(|c| is_tight(b, c))
                {
                    add_words(&mut tight[a * self.words..], self.group_members(b));
                    add_words(&mut tight[b * self.words..], self.group_members(a));
                }
            }
            let is_at_price = own == graph.costs.unmatched(class);
            self.is_at_price.push(is_at_price);
        }
        self.tight = tight;
    }
}

/// Potentials that no edge forbids, and that are high enough to spare some steps: half of each
/// class's cheapest edge, and then whatever more the others leave room for.
fn first_potentials(costs: &Costs) -> Vec<i128> {
    let (classes, width) = (costs.classes(), costs.width());
    let (mut potentials, mut own) = (vec![0; classes * width], vec![0; width]);
    for is_by_halves in [true, false] {
        for x in 0..classes {
            own.copy_from_slice(costs.unmatched(x));
            for (y, cost) in (0..classes).filter_map(|y| Some((y, costs.pair(x, y)?))) {
                let room = |k: usize| match is_by_halves || x == y {
                    true => cost[k] / 2,
                    false => cost[k] - potentials[y * width + k],
                };
                if (0..width).map(room).lt(own.iter().copied()) {
                    (0..width).for_each(|k| own[k] = room(k));
                }
            }
            potentials[x * width..][..width].copy_from_slice(&own);
        }
    }
    potentials
}

/// One for the first limb, one for the first two, and so on. That of a sum is the sum of theirs, so
/// one comparison shows that most edges have slack.
fn checksums(limbs: &[i128]) -> impl Iterator<Item = u64> {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    limbs.iter().scan(0_u64, |sum, &limb| {
        *sum = sum.wrapping_mul(ODD).wrapping_add(limb as u64);
        Some(*sum)
    })
}

/// Lowers `limit` to a step, given limb by limb, if that is positive, is less, and `applies`.
#[inline]
fn lower(limit: &mut [i128], step: impl Fn(usize) -> i128, applies: impl FnOnce() -> bool) {
    let mut k = 0;
    while k + 1 < limit.len() && step(k) == limit[k] {
        k += 1;
    }
    if step(k) < limit[k]
        && (0..limit.len()).map(&step).find(|&limb| limb != 0) > Some(0)
        && applies()
    {
        (limit.iter_mut().enumerate()).for_each(|(k, limb)| *limb = step(k));
    }
}

pub(super) fn shift_dual(dual: &mut [i128], label: Label, step: &[i128]) {
    for (limb, step) in dual.iter_mut().zip(step) {
        match label {
            Label::Outer => *limb += step,
            Label::Inner => *limb -= step,
            Label::Unreached => {}
        }
    }
}
