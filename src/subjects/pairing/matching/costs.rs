//! Costs with levels of priority, packed into a few integers for the solver.

use rustc_hash::{FxBuildHasher, FxHashMap};

/// The total of one limb has at most so many bits, which leaves the duals ample room in an `i128`.
const LIMB_BITS: u32 = 96;

/// Room for so many is made at once.
const USUAL_LEVELS: usize = 28;

/// Collects what one edge, or one unmatched vertex, costs. A smaller level outweighs any amount
/// of the larger ones. An amount may be negative only after a positive one on an earlier level.
pub(crate) struct Price {
    slot: Slot,
    /// The levels in use, each with the number that it got when it first came.
    levels: FxHashMap<u64, usize>,
    charges: Vec<Charge>,
}

impl Price {
    pub fn add(&mut self, level: impl Into<u64>, amount: i64) {
        if amount == 0 {
            return;
        }
        let next = self.levels.len();
        let number = *self.levels.entry(level.into()).or_insert(next);
        self.charges.push((self.slot, number, amount));
    }
}

/// An amount, with the number of its level.
type Charge = (Slot, usize, i64);

/// Two classes, the first not after the second; or one class and the number of classes, for an
/// unmatched vertex.
type Slot = (usize, usize);

/// The cost of each edge by the classes of its ends. A cost is a row of limbs, compared in order.
#[derive(Clone, Debug)]
pub(crate) struct Costs {
    classes: usize,
    width: usize,
    has_edge: Vec<bool>,
    /// Multiples of four, so that the solver can halve a cost and then a slack.
    limbs: Vec<i128>,
}

impl Costs {
    /// Prices every two classes `x <= y` as `price(x, Some(y), _)`, which says whether they have
    /// edges, and every unmatched class as `price(x, None, _)`. `sizes` counts each class's vertices.
    pub fn new(
        sizes: &[usize],
        mut price: impl FnMut(usize, Option<usize>, &mut Price) -> bool,
    ) -> Costs {
        let classes = sizes.len();
        let mut has_edge = vec![false; classes * (classes + 1)];
        let mut bill = Price {
            slot: (0, 0),
            levels: FxHashMap::with_capacity_and_hasher(USUAL_LEVELS, FxBuildHasher),
            charges: Vec::with_capacity(2 * has_edge.len()),
        };
        for x in 0..classes {
            for y in (x..=classes).filter(|&y| y != x || sizes[x] > 1) {
                bill.slot = (x, y);
                has_edge[x * (classes + 1) + y] = price(x, (y < classes).then_some(y), &mut bill);
            }
        }
        let (places, width) = bill.place_levels(sizes);
        let mut limbs = vec![0; has_edge.len() * width];
        for ((x, y), level, amount) in bill.charges {
            let (limbs_after, unit) = places[level];
            let limb = width - 1 - limbs_after;
            limbs[(x * (classes + 1) + y) * width + limb] += 4 * unit * i128::from(amount);
        }
        Costs {
            classes,
            width,
            has_edge,
            limbs,
        }
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn classes(&self) -> usize {
        self.classes
    }

    #[inline]
    pub(super) fn pair(&self, x: usize, y: usize) -> Option<&[i128]> {
        let slot = x.min(y) * (self.classes + 1) + x.max(y);
        self.has_edge[slot].then(|| self.row(slot))
    }

    pub(super) fn unmatched(&self, class: usize) -> &[i128] {
        self.row(class * (self.classes + 1) + self.classes)
    }

    #[inline]
    fn row(&self, slot: usize) -> &[i128] {
        &self.limbs[slot * self.width..][..self.width]
    }

    fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        let classes = self.classes;
        (0..classes).flat_map(move |x| (0..=classes).map(move |y| (x, y)))
    }

    /// The same edges at no cost, so that the cheapest matching is a largest one.
    pub(super) fn counting_unmatched(&self) -> Costs {
        let limbs = self
            .slots()
            .map(|(_, y)| if y == self.classes { 2 } else { 0 });
        Costs {
            classes: self.classes,
            width: 1,
            has_edge: self.has_edge.clone(),
            limbs: limbs.collect(),
        }
    }

    /// The same costs, with ties broken for the most edges between classes `a` and `b`.
    pub(super) fn favouring(&self, a: usize, b: usize) -> Costs {
        let mut limbs = Vec::with_capacity(self.has_edge.len() * (self.width + 1));
        for (slot, (x, y)) in self.slots().enumerate() {
            let is_favoured = (x, y) == (a.min(b), a.max(b));
            let ends_in_a = i128::from(x == a) + i128::from(y == a);
            limbs.extend_from_slice(self.row(slot));
            limbs.push(if is_favoured { 0 } else { 4 * ends_in_a });
        }
        Costs {
            classes: self.classes,
            width: self.width + 1,
            has_edge: self.has_edge.clone(),
            limbs,
        }
    }
}

impl Price {
    /// By level and class, the most that one edge costs. An edge is charged to its rarer end.
    fn dearest(&self, sizes: &[usize]) -> Vec<i64> {
        let mut dearest = vec![0; self.levels.len() * sizes.len()];
        let mut totals = vec![0; self.levels.len()];
        for slot_charges in self.charges.chunk_by(|a, b| a.0 == b.0) {
            let (x, y) = slot_charges[0].0;
            let is_rarer = sizes.get(y).is_some_and(|&size| size < sizes[x]);
            let payer = if is_rarer { y } else { x };
            for &(_, level, amount) in slot_charges {
                totals[level] += amount.abs();
            }
            for &(_, level, _) in slot_charges {
                let known = &mut dearest[level * sizes.len() + payer];
                *known = std::mem::take(&mut totals[level]).max(*known);
            }
        }
        dearest
    }

    /// The digits of a mixed-radix number that cannot carry: for each level, how many limbs come
    /// after its own, and its unit there. And the number of limbs.
    fn place_levels(&self, sizes: &[usize]) -> (Vec<(usize, i128)>, usize) {
        let dearest = self.dearest(sizes);
        let (mut limbs_after, mut unit) = (0, 1_i128);
        let mut places = vec![(0, 0); self.levels.len()];
        let mut levels = Vec::from_iter(self.levels.iter().map(|(&own, &number)| (own, number)));
        levels.sort_unstable();
        for (_, level) in levels.into_iter().rev() {
            let by_class = dearest[level * sizes.len()..].iter().zip(sizes);
            let bound: i128 = by_class.map(|(&d, &n)| i128::from(d) * n as i128).sum();
            let radix = 2 * bound + 1;
            if radix.ilog2() + unit.ilog2() + 2 > LIMB_BITS {
                (limbs_after, unit) = (limbs_after + 1, 1);
            }
            places[level] = (limbs_after, unit);
            unit *= radix;
        }
        (places, limbs_after + 1)
    }
}
