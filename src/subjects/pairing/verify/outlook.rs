//! What a candidate's downfloaters mean for the rest of the round.

use super::bracket::Bracket;
use super::matching::pairs_off;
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
        let is_exempt =
            players.edition() == Edition::Dutch2017 && self.kind == BracketKind::Ordinary;
        (is_exempt || players.complete(&left, None)).then_some(Viable { bye_score: None })
    }

    /// The best that the following bracket can do with these MDPs. `None` if that takes too many
    /// trials.
    pub fn look_ahead(&self, floaters: &[Rank], viable: Viable) -> Option<Value> {
        let residents = self.players.scoregroup(self.residents.end);
        let mut following = Following {
            players: self.players,
            moved_down: floaters,
            lower: (residents.end..self.players.count()).collect(),
            last: residents.end - 1,
            residents: residents.collect(),
            bye_limit: viable.bye_score,
            trials_left: MOST_TRIALS,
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
    trials_left: usize,
}

impl Following<'_> {
    fn best(&mut self) -> Option<Value> {
        let size = self.moved_down.len() + self.residents.len();
        let most = if self.must_pair_out() { 1 } else { size };
        for downfloaters in (size % 2..=most).step_by(2) {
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

    fn must_pair_out(&self) -> bool {
        self.players.edition() == Edition::Dutch2017 && self.lower.is_empty()
    }

    fn spend(&mut self, trials: usize) -> Option<()> {
        self.trials_left = self.trials_left.checked_sub(trials)?;
        Some(())
    }

    /// Each Limbo that goes with so many downfloaters, and the list that it gives, best first.
    fn options(&mut self, downfloaters: usize) -> Option<Vec<(Vec<Score>, Vec<Rank>)>> {
        let mut options = Vec::new();
        let moved_down = self.moved_down;
        for size in 0..=downfloaters.min(moved_down.len()) {
            let (floating, opponents) = (downfloaters - size, moved_down.len() - size);
            let Some(others) = self.residents.len().checked_sub(floating + opponents) else {
                continue;
            };
            for limbo in subsets(moved_down, size) {
                self.spend(1)?;
                options.push((self.scores(&limbo, floating, others / 2), limbo));
            }
        }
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

    fn is_possible(&mut self, limbo: &[Rank], floating: usize) -> Option<bool> {
        let (players, must_pair_out) = (self.players, self.must_pair_out());
        let members = [without(self.moved_down, limbo), self.residents.clone()].concat();
        let residents = self.residents.clone();
        let is_resident = |rank: Rank| residents.binary_search(&rank).is_ok();
        let may_pair = |a, b| (is_resident(a) || is_resident(b)) && players.may_meet(a, b);
        let may_float = |rank| !must_pair_out || players.may_have_bye(rank);
        let may_stay = |rank| is_resident(rank) && may_float(rank);
        let is_possible = limbo.iter().copied().all(may_float)
            && pairs_off(&members, floating, may_pair, may_stay);
        if !is_possible || players.edition() == Edition::Dutch2017 {
            return Some(is_possible);
        }
        for floaters in subsets(&residents, floating) {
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
