//! Costs with levels of priority, packed into a few integers for the solver.

/// The total of one limb stays below this, which leaves the duals ample room in an `i128`.
const LIMB_CAPACITY: i128 = 1 << 96;

/// Collects what one edge, or one unmatched vertex, costs. A smaller level outweighs any amount
/// of the larger ones. An amount may be negative only after a positive one on an earlier level.
pub(crate) struct Price<Level> {
    slot: Slot,
    charges: Vec<(Slot, Level, i64)>,
}

impl<Level> Price<Level> {
    pub fn add(&mut self, level: Level, amount: i64) {
        if amount != 0 {
            self.charges.push((self.slot, level, amount));
        }
    }
}

/// Two classes, the first not after the second; or one class and the number of classes, for an
/// unmatched vertex.
type Slot = (usize, usize);

/// The cost of each edge by the classes of its ends. A cost is a row of limbs, compared in order.
#[derive(Clone, Debug)]
pub(crate) struct Costs {
    classes: usize,
    width: usize,
    has_edge: Vec<bool>,
    /// Doubled, so that the solver can halve a slack.
    limbs: Vec<i128>,
}

impl Costs {
    /// Prices every two classes `x <= y` as `price(x, Some(y), _)`, which says whether they have
    /// edges, and every unmatched class as `price(x, None, _)`. `sizes` counts each class's vertices.
    pub fn new<Level: Ord + Copy>(
        sizes: &[usize],
        mut price: impl FnMut(usize, Option<usize>, &mut Price<Level>) -> bool,
    ) -> Costs {
        let classes = sizes.len();
        let mut has_edge = vec![false; classes * (classes + 1)];
        let mut bill = Price {
            slot: (0, 0),
            charges: Vec::new(),
        };
        for x in 0..classes {
            for y in (x..=classes).filter(|&y| y != x || sizes[x] > 1) {
                bill.slot = (x, y);
                has_edge[x * (classes + 1) + y] = price(x, (y < classes).then_some(y), &mut bill);
            }
        }
        let (charges, levels) = number_levels(bill.charges);
        let places = place_levels(&level_bounds(&charges, levels, sizes));
        let width = places.iter().map(|&(limb, _)| limb + 1).max().unwrap_or(1);
        let mut limbs = vec![0; has_edge.len() * width];
        for ((x, y), level, amount) in charges {
            let (limb, unit) = places[level];
            limbs[(x * (classes + 1) + y) * width + limb] += 2 * unit * i128::from(amount);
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

    pub(super) fn pair(&self, x: usize, y: usize) -> Option<&[i128]> {
        let slot = x.min(y) * (self.classes + 1) + x.max(y);
        self.has_edge[slot].then(|| self.row(slot))
    }

    pub(super) fn unmatched(&self, class: usize) -> &[i128] {
        self.row(class * (self.classes + 1) + self.classes)
    }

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
            limbs.push(if is_favoured { 0 } else { 2 * ends_in_a });
        }
        Costs {
            classes: self.classes,
            width: self.width + 1,
            has_edge: self.has_edge.clone(),
            limbs,
        }
    }
}

type Charge = (Slot, usize, i64);

/// Replaces each level by its place among those in use, and counts them.
fn number_levels<Level: Ord + Copy>(charges: Vec<(Slot, Level, i64)>) -> (Vec<Charge>, usize) {
    let mut levels: Vec<Level> = Vec::new();
    for (_, level, _) in &charges {
        if let Err(place) = levels.binary_search(level) {
            levels.insert(place, *level);
        }
    }
    let numbered = (charges.into_iter())
        .map(|(slot, level, amount)| (slot, levels.partition_point(|l| *l < level), amount));
    (numbered.collect(), levels.len())
}

/// For each level, a bound on the size of any matching's total. An edge is charged to its rarer end.
fn level_bounds(charges: &[Charge], levels: usize, sizes: &[usize]) -> Vec<i128> {
    let mut dearest = vec![0; levels * sizes.len()];
    for slot_charges in charges.chunk_by(|a, b| a.0 == b.0) {
        let (x, y) = slot_charges[0].0;
        let payer = if sizes.get(y).is_some_and(|&size| size < sizes[x]) {
            y
        } else {
            x
        };
        for &(_, level, _) in slot_charges {
            let same_level = slot_charges.iter().filter(|charge| charge.1 == level);
            let total: i64 = same_level.map(|charge| charge.2.abs()).sum();
            let known = &mut dearest[level * sizes.len() + payer];
            *known = total.max(*known);
        }
    }
    let bound = |row: &[i64]| {
        row.iter()
            .zip(sizes)
            .map(|(&d, &n)| i128::from(d) * n as i128)
            .sum()
    };
    dearest.chunks(sizes.len().max(1)).map(bound).collect()
}

/// Each level's limb and its unit there: the digits of a mixed-radix number that cannot carry.
fn place_levels(bounds: &[i128]) -> Vec<(usize, i128)> {
    let (mut limb_from_end, mut unit) = (0, 1);
    let mut places = Vec::with_capacity(bounds.len());
    for bound in bounds.iter().rev() {
        let radix = 2 * bound + 1;
        if radix.saturating_mul(unit) > LIMB_CAPACITY {
            (limb_from_end, unit) = (limb_from_end + 1, 1);
        }
        places.push((limb_from_end, unit));
        unit *= radix;
    }
    (places.into_iter().rev())
        .map(|(from_end, unit)| (limb_from_end - from_end, unit))
        .collect()
}
