//! What a candidate's downfloaters mean for the rest of the round.

use std::cell::Cell;

use super::bracket::Bracket;
use super::matching::{pairs_off, singles};
use super::players::{Players, Rank, subsets, without};
use crate::subjects::pairing::rules::Value;
use crate::subjects::pairing::trace::BracketKind;
use crate::tournament::{Edition, Score};

/// The most sets of downfloaters that one look-ahead tries.
const MOST_TRIALS: usize = 5_000;
/// A dead end among more players than this counts as several trials, by the square of their number.
const FEW_PLAYERS: usize = 10;

/// The downfloaters leave the round a way to be completed, or do not need to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Viable {
    /// Where the edition asks for it, the lowest score on which the bye can then fall.
    pub bye_score: Option<Score>,
}

impl Bracket<'_> {
    pub fn viability(&self, floaters: &[Rank]) -> Option<Viable> {
        let (players, left) = (self.players, self.with_lower(floaters));
        if self.ends_the_round() && floaters.len() > 1 {
            return None;
        }
        if self.bye_score.is_some() {
            let bye_score = Some(players.lowest_bye(&left)?);
            return Some(Viable { bye_score });
        }
        (!self.must_complete() || players.complete(&left, None))
            .then_some(Viable { bye_score: None })
    }

    pub fn must_complete(&self) -> bool {
        self.players.edition() == Edition::Dutch2026 || self.kind != BracketKind::Ordinary
    }

    /// The best that the following bracket can do with these MDPs. `None` if that takes too many
    /// trials.
    pub fn look_ahead(&self, floaters: &[Rank], viable: Viable) -> Option<Value> {
        let residents = self.players.scoregroup(self.residents.end);
        let following = Following {
            players: self.players,
            moved_down: floaters,
            lower: (residents.end..self.players.count()).collect(),
            last: residents.end - 1,
            residents: residents.collect(),
            bye_limit: viable.bye_score,
            trials_left: Cell::new(MOST_TRIALS),
        };
        following.best()
    }
}

/// Its residents have one score, so its value depends only on its Limbo and on how many float.
struct Following<'a> {
    players: &'a Players<'a>,
    moved_down: &'a [Rank],
    residents: Vec<Rank>,
    last: Rank,
    lower: Vec<Rank>,
    bye_limit: Option<Score>,
    trials_left: Cell<usize>,
}

impl Following<'_> {
    fn best(&self) -> Option<Value> {
        let size = self.moved_down.len() + self.residents.len();
        let most = if self.must_pair_out() { 1 } else { size };
        let members = [self.moved_down, &self.residents].concat();
        let (fewest, _) = singles(&members, |a, b| self.may_pair(a, b));
        for downfloaters in (fewest..=most).step_by(2) {
            for (scores, limbo) in self.options(downfloaters)? {
                if self.is_possible(&limbo, downfloaters - limbo.len())? {
                    return Some(Value::Following {
                        downfloaters,
                        scores,
                    });
                }
            }
        }
        Some(Value::FollowingFails)
    }

    fn is_resident(&self, member: Rank) -> bool {
        self.residents.first().is_some_and(|&first| member >= first)
    }

    fn may_pair(&self, a: Rank, b: Rank) -> bool {
        self.is_resident(a.max(b)) && self.players.may_meet(a, b)
    }

    fn must_pair_out(&self) -> bool {
        self.players.edition() == Edition::Dutch2017 && self.lower.is_empty()
    }

    fn spend(&self, trials: usize) -> Option<()> {
        (self.trials_left).set(self.trials_left.get().checked_sub(trials)?);
        Some(())
    }

    /// Each Limbo that goes with so many downfloaters, and the list that it gives, best first.
    fn options(&self, downfloaters: usize) -> Option<Vec<(Vec<Score>, Vec<Rank>)>> {
        let (moved_down, mut sizes) = (self.moved_down, Vec::new());
        for size in 0..=downfloaters.min(moved_down.len()) {
            let (floating, opponents) = (downfloaters - size, moved_down.len() - size);
            let Some(others) = self.residents.len().checked_sub(floating + opponents) else {
                continue;
            };
            self.spend(ways_to_take(size, moved_down.len())?)?;
            sizes.push((size, floating, others / 2));
        }
        let of_size = |(size, floating, pairs)| {
            subsets(moved_down, size)
                .map(move |limbo| (self.scores(&limbo, floating, pairs), limbo))
        };
        let mut options = Vec::from_iter(sizes.into_iter().flat_map(of_size));
        options.sort();
        Some(options)
    }

    fn scores(&self, limbo: &[Rank], floating: usize, resident_pairs: usize) -> Vec<Score> {
        let (terms, own) = (
            self.players.terms(self.last, None),
            self.players.score(self.last),
        );
        let score = |&rank: &Rank| self.players.score(rank);
        let paired = without(self.moved_down, limbo);
        let higher = (paired.iter().map(score)).chain(std::iter::repeat_n(own, resident_pairs));
        let single = (limbo.iter().map(score)).chain(std::iter::repeat_n(own, floating));
        let mut scores: Vec<Score> = (higher.filter_map(|higher| terms.pair_entry(higher - own)))
            .chain(single.map(|single| terms.floater_entry(single)))
            .collect();
        scores.sort_by(|a, b| b.cmp(a));
        scores
    }

    fn is_possible(&self, limbo: &[Rank], floating: usize) -> Option<bool> {
        let (players, must_pair_out) = (self.players, self.must_pair_out());
        let members = [without(self.moved_down, limbo), self.residents.clone()].concat();
        let may_pair = |a, b| self.may_pair(a, b);
        let may_float = |rank| !must_pair_out || players.may_have_bye(rank);
        let may_stay = |rank| self.is_resident(rank) && may_float(rank);
        let is_possible = limbo.iter().copied().all(may_float)
            && pairs_off(&members, floating, may_pair, may_stay);
        if !is_possible || players.edition() == Edition::Dutch2017 {
            return Some(is_possible);
        }
        for floaters in subsets(&self.residents, floating) {
            self.spend(1)?;
            let left = [limbo, &floaters, &self.lower].concat();
            if !players.complete(&left, self.bye_limit) {
                self.spend((left.len() / FEW_PLAYERS).pow(2))?;
            } else if pairs_off(&without(&members, &floaters), 0, may_pair, |_| false) {
                return Some(true);
            }
        }
        Some(false)
    }
}

/// `None` if they are too many to count.
fn ways_to_take(size: usize, of: usize) -> Option<usize> {
    (0..size.min(of - size)).try_fold(1_usize, |ways, i| Some(ways.checked_mul(of - i)? / (i + 1)))
}
