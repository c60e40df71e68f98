//! The solver against an independent one, on seeded random graphs.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;

const LEVELS: usize = 4;

struct Case {
    vertices: Vec<Vertex>,
    /// Amounts by level for each two classes; the last column is for an unmatched vertex.
    prices: Vec<Vec<Option<[i64; LEVELS]>>>,
    costs: Costs,
    bars: Bars,
}

impl Case {
    fn random(seed: u64, most_vertices: usize) -> Case {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |n: usize| rng.next_u32() as usize % n;
        let size = 1 + below(most_vertices);
        let classes = 1 + below(size.min(12));
        let vertices: Vec<Vertex> = (0..size)
            .map(|id| Vertex {
                id,
                class: below(classes),
            })
            .collect();
        // Large amounts need a second limb; small ones give many ties.
        let (spread, unit) = (1 + below(4), if below(3) == 0 { 1 << 20 } else { 1 });
        let mut prices = vec![vec![None; classes + 1]; classes];
        for (x, row) in prices.iter_mut().enumerate() {
            for price in &mut row[x..classes] {
                *price = (below(6) > 0)
                    .then(|| [0, 1, 2, 3].map(|l| (below(spread) * l.min(1)) as i64 * unit));
            }
            row[classes] = Some([below(5).min(1), below(3), below(3), 0].map(|a| a as i64 * unit));
        }
        let mut bars = Bars::new(size);
        for _ in 0..below(size * size / 2 + 1) {
            bars.bar(below(size), below(size));
        }
        let count = |class| vertices.iter().filter(|v| v.class == class).count();
        let sizes: Vec<usize> = (0..classes).map(count).collect();
        let costs = Costs::new(&sizes, |x, y, price| {
            let amounts = prices[x][y.unwrap_or(classes)];
            (0_u64..)
                .zip(amounts.iter().flatten())
                .for_each(|(level, &a)| price.add(level, a));
            amounts.is_some()
        });
        Case {
            vertices,
            prices,
            costs,
            bars,
        }
    }

    fn graph(&self) -> Graph<'_> {
        Graph {
            vertices: &self.vertices,
            costs: &self.costs,
            bars: &self.bars,
        }
    }

    fn price(&self, a: usize, b: Option<usize>) -> Option<i128> {
        let x = self.vertices[a].class;
        let y = b.map_or(self.prices.len(), |b| self.vertices[b].class);
        let amounts = self.prices[x.min(y)][x.max(y)]?;
        let digit = |amount: i64| {
            i128::from(if amount >= 1 << 20 {
                amount >> 20
            } else {
                amount
            })
        };
        let is_barred = b.is_some_and(|b| self.bars.holds(a, b));
        (!is_barred).then(|| amounts.iter().fold(0, |total, &a| total * 1000 + digit(a)))
    }

    fn total(&self, matching: &Matching) -> i128 {
        assert_eq!(
            2 * matching.pairs.len() + matching.unmatched.len(),
            self.vertices.len()
        );
        let pairs = matching
            .pairs
            .iter()
            .map(|&(a, b)| self.price(a, Some(b)).unwrap());
        pairs
            .chain(
                matching
                    .unmatched
                    .iter()
                    .map(|&a| self.price(a, None).unwrap()),
            )
            .sum()
    }

    /// The least cost of these vertices, by the other solver.
    fn least(&self, ids: &[usize]) -> i128 {
        let alone = |a| self.price(a, None).unwrap();
        let saving = |a, b| {
            self.price(a, Some(b))
                .map_or(0, |p| (alone(a) + alone(b) - p).max(0))
        };
        let savings: Vec<i128> = ids
            .iter()
            .flat_map(|&a| ids.iter().map(move |&b| saving(a, b)))
            .collect();
        let mates = integer_blossom::max_weight_matching(&savings, ids.len());
        let saved_twice: i128 = mates
            .iter()
            .zip(ids)
            .filter_map(|(mate, &a)| Some(saving(a, ids[(*mate)?])))
            .sum();
        ids.iter().map(|&a| alone(a)).sum::<i128>() - saved_twice / 2
    }
}

#[test]
fn the_cheapest_matching_costs_what_another_solver_finds() {
    for seed in 0..1500 {
        let case = Case::random(seed, if seed % 25 == 0 { 90 } else { 24 });
        let all: Vec<usize> = (0..case.vertices.len()).collect();
        assert_eq!(
            case.total(&case.graph().cheapest()),
            case.least(&all),
            "seed {seed}"
        );
    }
}

#[test]
fn each_vertex_is_fixed_with_the_first_partner_that_keeps_the_least_cost() {
    for seed in 0..500 {
        let case = Case::random(seed, 18);
        let mut open: Vec<usize> = (0..case.vertices.len()).collect();
        let mut optimum = Optimum::new(case.graph());
        let least = case.least(&open);
        for a in 0..case.vertices.len() {
            let partners: Vec<usize> = open.iter().copied().filter(|&b| b > a).collect();
            if !open.contains(&a) {
                continue;
            }
            let expected = partners.iter().position(|&b| {
                let rest: Vec<usize> = open.iter().copied().filter(|&v| v != a && v != b).collect();
                case.price(a, Some(b))
                    .is_some_and(|p| p + case.least(&rest) == case.least(&open))
            });
            assert_eq!(
                optimum.fix_first(a, &partners),
                expected,
                "seed {seed}, vertex {a}"
            );
            if let Some(place) = expected {
                open.retain(|&v| v != a && v != partners[place]);
            }
        }
        assert_eq!(case.total(&optimum.matching()), least, "seed {seed}");
    }
}

#[test]
fn an_obstacle_proves_that_no_matching_is_perfect() {
    let mut obstacles = 0;
    for seed in 0..500 {
        let case = Case::random(seed, 20);
        let Some(Obstacle { groups, hubs }) = case.graph().obstacle() else {
            assert!(case.vertices.len().is_multiple_of(2));
            continue;
        };
        obstacles += 1;
        assert!(groups.len() > hubs.len(), "seed {seed}");
        for group in &groups {
            assert!(group.len() % 2 == 1, "seed {seed}");
            let outside =
                (0..case.vertices.len()).filter(|v| !group.contains(v) && !hubs.contains(v));
            for b in outside {
                assert!(
                    group.iter().all(|&a| case.price(a, Some(b)).is_none()),
                    "seed {seed}"
                );
            }
        }
    }
    assert!(obstacles > 100);
}
