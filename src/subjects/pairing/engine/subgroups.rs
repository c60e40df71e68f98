//! Where a candidate stands in the Handbook's order of generation.

use super::bracket::Bracket;
use super::players::Rank;
use super::roles::Seat;
use crate::subjects::pairing::rules::Rule;

/// A candidate taken apart as the Handbook builds it.
pub(super) struct Layout {
    pub moved_down_pairs: Vec<(Rank, Rank)>,
    pub limbo: Vec<Rank>,
    /// The residents who meet no MDP; in a bracket with no MDPs, everyone.
    pub remainder: Vec<Rank>,
    pub remainder_pairs: Vec<(Rank, Rank)>,
}

impl Layout {
    /// `pairs` are sorted, each with its higher ranked player first.
    pub fn of(bracket: &Bracket, pairs: &[(Rank, Rank)]) -> Layout {
        let (moved_down_pairs, remainder_pairs) =
            pairs.split_at(pairs.partition_point(|pair| bracket.is_moved_down(pair.0)));
        let mut taken: Vec<Rank> = moved_down_pairs.iter().flat_map(|&(a, b)| [a, b]).collect();
        taken.sort_unstable();
        let is_free = |rank: &Rank| taken.binary_search(rank).is_err();
        Layout {
            limbo: bracket.moved_down.iter().copied().filter(is_free).collect(),
            remainder: bracket.residents.clone().filter(is_free).collect(),
            moved_down_pairs: moved_down_pairs.to_vec(),
            remainder_pairs: remainder_pairs.to_vec(),
        }
    }

    /// The original S1 and S2 of the remainder.
    pub fn original(&self) -> (&[Rank], &[Rank]) {
        self.remainder.split_at(self.remainder_pairs.len())
    }

    /// The remainder's S1 after the earliest exchange that can give these pairs.
    pub fn s1(&self) -> Vec<Rank> {
        self.remainder_pairs.iter().map(|pair| pair.0).collect()
    }

    /// The remainder without `s1`.
    pub fn s2_beside(&self, s1: &[Rank]) -> Vec<Rank> {
        let others = self
            .remainder
            .iter()
            .filter(|rank| s1.binary_search(rank).is_err());
        others.copied().collect()
    }

    pub fn seat(&self, resident: Rank) -> Seat {
        let (place, border) = (
            self.remainder.partition_point(|&r| r < resident),
            self.remainder_pairs.len(),
        );
        let in_s1 = place < border;
        Seat {
            in_s1,
            distance: if in_s1 {
                border - place
            } else {
                place - border + 1
            },
        }
    }

    /// The rule of generation that puts one of two different candidates before the other.
    pub fn ordering_rule(&self, other: &Layout) -> Rule {
        if self.limbo != other.limbo {
            Rule::MovedDownChoice
        } else if self.moved_down_pairs == other.moved_down_pairs && self.s1() != other.s1() {
            Rule::Exchange
        } else {
            Rule::Transposition
        }
    }

    /// The S1 that each exchange gives, in the Handbook's order, beginning with no exchange.
    pub fn exchanges(&self) -> impl Iterator<Item = Vec<Rank>> + '_ {
        let (s1, s2) = self.original();
        (0..=s1.len()).flat_map(move |count| {
            let least = count * (count + 1);
            let most = least + count * (s1.len() + s2.len() - 2 * count);
            (least..=most).flat_map(move |sum| exchanges_of(s1, s2, count, sum))
        })
    }
}

/// The exchanges of `count` players each way whose distances from the border add up to `sum`.
fn exchanges_of(s1: &[Rank], s2: &[Rank], count: usize, sum: usize) -> Vec<Vec<Rank>> {
    let mut swaps = Vec::new();
    for leaving_sum in 0..=sum {
        for leaving in distance_sets(count, leaving_sum, 1, s1.len()) {
            let entering = distance_sets(count, sum - leaving_sum, 1, s2.len());
            swaps.extend(
                entering
                    .into_iter()
                    .map(|entering| (leaving.clone(), entering)),
            );
        }
    }
    swaps.sort();
    let new_s1 = |(leaving, entering): (Vec<usize>, Vec<usize>)| {
        let staying = (0..s1.len()).filter(|place| !leaving.contains(&(s1.len() - place)));
        staying
            .map(|place| s1[place])
            .chain(entering.iter().map(|d| s2[d - 1]))
            .collect()
    };
    swaps.into_iter().map(new_s1).collect()
}

/// Every rising list of `count` distances from `least` to `most` with this sum.
fn distance_sets(count: usize, sum: usize, least: usize, most: usize) -> Vec<Vec<usize>> {
    if count == 0 {
        return if sum == 0 {
            vec![Vec::new()]
        } else {
            Vec::new()
        };
    }
    let mut sets = Vec::new();
    for first in least..=most.min(sum / count) {
        for mut rest in distance_sets(count - 1, sum - first, first + 1, most) {
            rest.insert(0, first);
            sets.push(rest);
        }
    }
    sets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exchanges_come_by_size_then_by_distance_then_from_the_border() {
        let layout = Layout {
            moved_down_pairs: Vec::new(),
            limbo: Vec::new(),
            remainder: (1..=6).collect(),
            remainder_pairs: vec![(1, 4), (2, 5), (3, 6)],
        };
        let as_number = |s1: Vec<Rank>| s1.iter().fold(0, |number, rank| number * 10 + rank);
        let order: Vec<usize> = layout.exchanges().map(as_number).collect();
        assert_eq!(
            order[..11],
            [123, 124, 125, 134, 126, 135, 234, 136, 235, 236, 145]
        );
        assert_eq!((order.len(), order[19]), (20, 456));
    }
}
