//! One bracket: its criteria, its candidates and the best of them.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use swisstrace::{Edition, Rule};

use super::Misreading::*;
use super::criteria::{LATER_CRITERIA, Value};
use super::{Field, Id};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Candidate {
    /// Each with its higher ranked player first, and in the order of those players.
    pub pairs: Vec<[Id; 2]>,
    pub downfloaters: Vec<Id>,
}

impl Candidate {
    pub fn has(&self, [a, b]: [Id; 2]) -> bool {
        self.pairs.contains(&[a, b]) || self.pairs.contains(&[b, a])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Ordinary,
    Last,
    Penultimate,
    Collapsed,
}

pub(crate) struct Bracket {
    pub field: Rc<Field>,
    pub kind: Kind,
    pub moved_down: Vec<Id>,
    pub residents: Vec<Id>,
    /// Everyone below the bracket.
    pub lower: Vec<Id>,
    /// What decides between candidates whose pairs are legal, the most important first.
    pub criteria: Vec<Rule>,
    /// Indexed by the number of pairs.
    generated: Vec<OnceCell<Vec<Candidate>>>,
    accepted: OnceCell<Candidate>,
    /// The look-ahead's value for each set of downfloaters.
    pub(super) outlooks: RefCell<HashMap<Vec<Id>, Value>>,
}

impl Bracket {
    /// The bracket of the highest scoregroup among `waiting`.
    pub fn next(field: &Rc<Field>, moved_down: &[Id], waiting: &[Id]) -> Bracket {
        let size = waiting.partition_point(|&p| field.score(p) == field.score(waiting[0]));
        let (residents, lower) = waiting.split_at(size);
        let kind = if lower.is_empty() {
            Kind::Last
        } else {
            Kind::Ordinary
        };
        Bracket::new(field, kind, [moved_down, residents, lower])
    }

    pub(super) fn as_penultimate(&self) -> Bracket {
        let groups = [&self.moved_down, &self.residents, &self.lower].map(Vec::as_slice);
        Bracket::new(&self.field, Kind::Penultimate, groups)
    }

    pub fn collapsed(field: &Rc<Field>, moved_down: &[Id], waiting: &[Id]) -> Bracket {
        if field.misreads(HomogeneousClb) {
            return Bracket::new(
                field,
                Kind::Collapsed,
                [&[], &[moved_down, waiting].concat(), &[]],
            );
        }
        Bracket::new(field, Kind::Collapsed, [moved_down, waiting, &[]])
    }

    fn new(field: &Rc<Field>, kind: Kind, [moved_down, residents, lower]: [&[Id]; 3]) -> Bracket {
        let most_pairs = (moved_down.len() + residents.len()) / 2;
        Bracket {
            field: Rc::clone(field),
            kind,
            moved_down: moved_down.to_vec(),
            residents: residents.to_vec(),
            lower: lower.to_vec(),
            criteria: criteria(field, kind),
            generated: vec![OnceCell::new(); most_pairs + 1],
            accepted: OnceCell::new(),
            outlooks: RefCell::default(),
        }
    }

    pub fn members(&self) -> Vec<Id> {
        [self.moved_down.as_slice(), &self.residents].concat()
    }

    /// The criteria without those that a candidate must simply pass.
    pub fn quality(&self) -> impl Iterator<Item = Rule> {
        let criteria = self.criteria.iter().copied();
        criteria.filter(|rule| ![Rule::Completion, Rule::SecondBye].contains(rule))
    }

    /// How many MDPs a candidate pairs.
    pub fn m1(&self, candidate: &Candidate) -> usize {
        let pairs = candidate.pairs.iter();
        pairs
            .filter(|pair| self.moved_down.contains(&pair[0]))
            .count()
    }

    /// Every candidate with so many legal pairs, in the order of generation. The Handbook's own
    /// list is that for MaxPairs, which is `accepted().pairs.len()`.
    pub fn candidates(&self, pairs: usize) -> &[Candidate] {
        self.generated[pairs].get_or_init(|| self.generate(pairs))
    }

    /// The earliest of the best candidates.
    pub fn accepted(&self) -> &Candidate {
        self.accepted.get_or_init(|| {
            let mut best = self.all_best(|_| true);
            if self.field.misreads(OpponentsBeforeSet) {
                best.sort_by_key(|candidate| {
                    let mdp_pairs = candidate.pairs[..self.m1(candidate)].iter();
                    mdp_pairs
                        .map(|pair| self.field.rank(pair[1]))
                        .collect::<Vec<_>>()
                });
            }
            if self.field.misreads(EqualCandidateBeforePpb) {
                best.sort_by_key(|candidate| !self.completes(candidate));
            }
            best[0].clone()
        })
    }

    /// The equally best among the candidates that are `wanted`, with any number of pairs, in the
    /// order of generation.
    pub fn all_best(&self, wanted: impl Fn(&Candidate) -> bool) -> Vec<&Candidate> {
        let mut best: Vec<&Candidate> = Vec::new();
        for pairs in (0..self.generated.len()).rev() {
            best.extend(self.candidates(pairs).iter().filter(|c| wanted(c)));
            if best.iter().any(|candidate| self.is_viable(candidate)) {
                // Candidates with fewer pairs can only lose to this one.
                break;
            }
        }
        for &rule in &self.criteria {
            if best.len() > 1 {
                best = least(best, |candidate| self.measure(rule, candidate).value);
            }
            if rule == Rule::MostPairs && self.field.misreads(MostMovedDownFirst) {
                best = least(best, |candidate| std::cmp::Reverse(self.m1(candidate)));
            }
        }
        best
    }

    /// Whether nothing that outranks the number of pairs speaks against a candidate.
    pub fn is_viable(&self, candidate: &Candidate) -> bool {
        let mut above_pairs = self.criteria.iter().take_while(|&&r| r != Rule::MostPairs);
        above_pairs.all(|&rule| match self.measure(rule, candidate).value {
            Value::Score(score) => Some(score) == self.field.bye_score(&self.field.players()),
            value => value == Value::Count(0),
        })
    }

    /// Those who are still to be paired after a candidate.
    pub fn left_by(&self, candidate: &Candidate) -> Vec<Id> {
        [candidate.downfloaters.as_slice(), &self.lower].concat()
    }

    pub fn completes(&self, candidate: &Candidate) -> bool {
        self.field.can_complete(&self.left_by(candidate))
    }

    /// The first criterion on which a candidate differs from the accepted one or, if there is none,
    /// the rule of generation that puts it later. `None` for the accepted candidate itself.
    pub fn loses_on(&self, candidate: &Candidate) -> Option<Rule> {
        let accepted = self.accepted();
        let differs = |&rule: &Rule| {
            self.measure(rule, candidate).value != self.measure(rule, accepted).value
        };
        let criterion = self.criteria.iter().copied().find(differs);
        (candidate != accepted).then(|| criterion.unwrap_or(self.parting_rule(candidate, accepted)))
    }

    /// Whether the accepted candidate has nothing against it from the colour criteria on.
    pub fn is_perfect(&self) -> bool {
        let is_met = |&rule: &Rule| self.measure(rule, self.accepted()).players.is_empty();
        LATER_CRITERIA.iter().all(is_met)
    }
}

/// A bracket with nobody below it must leave at most one player (`Completion`), who may have the bye
/// (`SecondBye`).
fn criteria(field: &Field, kind: Kind) -> Vec<Rule> {
    let is_2026 = field.edition() == Edition::Dutch2026;
    let is_last = matches!(kind, Kind::Last | Kind::Collapsed);
    let completion = is_2026 || kind != Kind::Ordinary || field.misreads(CompletionInEveryBracket);
    let look_ahead =
        kind == Kind::Ordinary || kind == Kind::Penultimate && field.misreads(LookAheadInPpb);
    let bye =
        |only_if_last| is_2026 && field.is_odd() && (is_last || !field.misreads(only_if_last));
    let first = [
        (Rule::Completion, completion),
        (Rule::SecondBye, is_last),
        (Rule::ByeScore, bye(ByeScoreInLastBracketOnly)),
        (Rule::MostPairs, true),
        (Rule::PairingScoreDifference, !is_2026),
        (Rule::DownfloaterScores, is_2026),
        (Rule::LookAhead, look_ahead),
        (Rule::ByeUnplayedGames, bye(UnplayedInLastBracketOnly)),
    ];
    let applying = first
        .into_iter()
        .filter_map(|(rule, applies)| applies.then_some(rule));
    applying.chain(LATER_CRITERIA).collect()
}

/// The items with the smallest key, in their order.
fn least<T: Copy, K: Ord>(items: Vec<T>, key: impl Fn(T) -> K) -> Vec<T> {
    let keys: Vec<K> = items.iter().map(|&item| key(item)).collect();
    let smallest = keys.iter().min();
    let kept = items
        .into_iter()
        .zip(&keys)
        .filter(|(_, key)| Some(*key) == smallest);
    kept.map(|(item, _)| item).collect()
}
