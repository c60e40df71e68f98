//! The best candidate with some choices, and its values.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::bracket::{Bracket, Choices};
use super::outlook::Viable;
use super::players::{Pair, Rank, subsets, without};
use crate::subjects::pairing::engine::{Engine, Question};
use crate::subjects::pairing::rules::{Floater, Measure, Rule, Value};
use crate::subjects::pairing::trace::BracketKind;

/// In a bracket of up to this many players every candidate is tried.
pub(super) const LARGEST_EXHAUSTED: usize = 12;

/// A candidate with its value on each criterion.
#[derive(Clone, Debug)]
pub(super) struct Rated {
    /// Sorted.
    pub pairs: Vec<Pair>,
    pub floaters: Vec<Rank>,
    pub quality: Vec<Measure>,
}

impl Rated {
    /// The better one is less.
    pub fn compare(&self, other: &Rated) -> Ordering {
        let [own, other] = [self, other].map(|rated| rated.quality.iter().map(|m| &m.value));
        own.cmp(other)
    }
}

pub(super) struct Search<'a> {
    pub bracket: &'a Bracket<'a>,
    engine: &'a Engine,
    pub has_asked_engine: bool,
    /// Both by the set of downfloaters.
    viability: HashMap<Vec<Rank>, Option<Viable>>,
    look_ahead: HashMap<Vec<Rank>, Option<Value>>,
}

impl<'a> Search<'a> {
    pub fn new(bracket: &'a Bracket<'a>, engine: &'a Engine) -> Search<'a> {
        Search {
            bracket,
            engine,
            has_asked_engine: false,
            viability: HashMap::new(),
            look_ahead: HashMap::new(),
        }
    }

    /// A best candidate with these choices, whose pairs are legal; the earliest if that is asked.
    pub fn best(&mut self, choices: &Choices, is_earliest: bool) -> Option<Rated> {
        let free = self.bracket.free(choices);
        if self.bracket.members().len() <= LARGEST_EXHAUSTED || free.is_empty() {
            return self.exhaust(choices, &free);
        }
        let (pairs, _) = self.ask_engine(choices, is_earliest)?;
        let floaters = self.bracket.left_by(&pairs);
        self.bracket.allows(choices, &pairs).then_some(())?;
        self.rate(pairs, floaters)
    }

    fn ask_engine(
        &mut self,
        choices: &Choices,
        is_earliest: bool,
    ) -> Option<(Vec<Pair>, Vec<Measure>)> {
        self.has_asked_engine = true;
        self.engine.answer(&Question {
            kind: self.bracket.kind,
            moved_down: &self.bracket.moved_down,
            residents: self.bracket.residents.clone(),
            bye_score: self.bracket.bye_score,
            pairs: &choices.pairs,
            floaters: &choices.floaters,
            s1: choices.s1.as_deref(),
            is_earliest,
        })
    }

    /// Only a lower bye can make up for more downfloaters, so the fewest are tried first.
    fn exhaust(&mut self, choices: &Choices, free: &[Rank]) -> Option<Rated> {
        let bracket = self.bracket;
        let may_float = without(free, choices.s1.as_deref().unwrap_or_default());
        let turn = |rated: &Rated| bracket.turn(&rated.pairs, choices.s1.as_deref());
        let mut best: Option<(Viable, Rated)> = None;
        for count in (free.len() % 2..=may_float.len()).step_by(2) {
            let to_beat = best.as_ref().map(|(viable, _)| *viable);
            if to_beat.is_some_and(|viable| viable.bye_score == bracket.bye_score) {
                break;
            }
            for floating in subsets(&may_float, count) {
                let mut floaters = [&choices.floaters[..], &floating].concat();
                floaters.sort_unstable();
                let viable = self.viable(&floaters);
                let Some(viable) = viable.filter(|&own| to_beat.is_none_or(|other| own < other))
                else {
                    continue;
                };
                for mut pairs in pairings(bracket, choices, &without(free, &floating)) {
                    pairs.extend(&choices.pairs);
                    pairs.sort_unstable();
                    let rated = self.rate(pairs, floaters.clone())?;
                    let beats = |(_, best): &(Viable, Rated)| {
                        (rated
                            .compare(best)
                            .then_with(|| turn(&rated).cmp(&turn(best))))
                        .is_lt()
                    };
                    if best.as_ref().is_none_or(beats) {
                        best = Some((viable, rated));
                    }
                }
            }
        }
        best.map(|(_, rated)| rated)
    }

    fn viable(&mut self, floaters: &[Rank]) -> Option<Viable> {
        let known = self.viability.entry(floaters.to_vec());
        *known.or_insert_with(|| self.bracket.viability(floaters))
    }

    /// `None` if the downfloaters leave the round no way to be completed.
    fn rate(&mut self, pairs: Vec<Pair>, floaters: Vec<Rank>) -> Option<Rated> {
        let (bracket, players) = (self.bracket, self.bracket.players);
        let viable = self.viable(&floaters)?;
        let floater = |&rank: &Rank| Floater {
            card: &players.cards[rank],
            is_moved_down: bracket.is_moved_down(rank),
            is_only: floaters.len() == 1,
        };
        let cards = |&(a, b): &Pair| (&players.cards[a], &players.cards[b]);
        let terms = players.terms(bracket.residents.end - 1, bracket.bye_score);
        let mut quality = terms.evaluate(pairs.iter().map(cards), floaters.iter().map(floater));
        (quality.iter_mut()).for_each(|measure| players.sort(&mut measure.players));
        for (rule, value) in [
            (Rule::ByeScore, viable.bye_score.map(Value::Score)),
            (Rule::LookAhead, self.following(&pairs, &floaters, viable)),
        ] {
            let players = players.ids(&floaters);
            quality.extend(value.map(|value| Measure {
                rule,
                value,
                players,
            }));
        }
        quality.sort_by_key(|measure| measure.rule);
        Some(Rated {
            pairs,
            floaters,
            quality,
        })
    }

    fn following(&mut self, pairs: &[Pair], floaters: &[Rank], viable: Viable) -> Option<Value> {
        if self.bracket.kind != BracketKind::Ordinary {
            return None;
        }
        if let Some(known) = self.look_ahead.get(floaters) {
            return known.clone();
        }
        let value = self.bracket.look_ahead(floaters, viable).or_else(|| {
            let whole = Choices {
                pairs: pairs.to_vec(),
                floaters: floaters.to_vec(),
                s1: None,
            };
            let mut quality = self.ask_engine(&whole, false)?.1.into_iter();
            Some(
                quality
                    .find(|measure| measure.rule == Rule::LookAhead)?
                    .value,
            )
        });
        self.look_ahead.insert(floaters.to_vec(), value.clone());
        value
    }
}

/// Every legal way to pair all of these members.
fn pairings(bracket: &Bracket, choices: &Choices, members: &[Rank]) -> Vec<Vec<Pair>> {
    let Some((&first, rest)) = members.split_first() else {
        return vec![Vec::new()];
    };
    let mut all = Vec::new();
    for &other in rest
        .iter()
        .filter(|&&other| bracket.may_pair(choices, first, other))
    {
        for mut pairs in pairings(bracket, choices, &without(rest, &[other])) {
            pairs.push((first, other));
            all.push(pairs);
        }
    }
    all
}
