//! The players to be paired, the absolute criteria, and whether some of them can complete a round.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashMap;

use swisstrace::{Edition, Rule, Score};

use super::Misreading::{self, *};
use super::card::{Card, Reader, Strength};
use super::{Facts, Id, without};

pub(crate) struct Field {
    pub facts: Facts,
    pub(super) misreading: Option<Misreading>,
    /// In rank order.
    pub cards: Vec<Card>,
    /// Indexed by pairing number.
    ranks: Vec<usize>,
    /// Indexed by both ranks.
    legal: Vec<Vec<bool>>,
    /// Keyed by a bit for each rank.
    pairable: RefCell<HashMap<u64, bool>>,
}

impl Field {
    pub fn new(facts: Facts, misreading: Option<Misreading>) -> Field {
        let reader = Reader {
            facts: &facts,
            misreading,
        };
        let present = (0..facts.players.len()).filter(|&place| facts.players[place].present);
        let mut cards: Vec<Card> = present.map(|place| reader.card(place)).collect();
        cards.sort_by_key(|card| (Reverse(card.score), card.place));
        let highest = cards.iter().map(|card| card.id).max().unwrap_or(0);
        let rank = |id| cards.iter().position(|card| card.id == id);
        let ranks = (0..=highest)
            .map(|id| rank(id).unwrap_or(usize::MAX))
            .collect();
        let mut field = Field {
            facts,
            misreading,
            cards,
            ranks,
            legal: Vec::new(),
            pairable: RefCell::default(),
        };
        let players = field.players();
        let row = |&a: &Id| {
            players
                .iter()
                .map(|&b| field.bars(a, b).is_empty())
                .collect()
        };
        field.legal = players.iter().map(row).collect();
        field
    }

    pub fn edition(&self) -> Edition {
        self.facts.rules
    }

    /// The article of a rule in this position's edition.
    pub fn article(&self, rule: Rule) -> &'static str {
        rule.article(self.edition()).unwrap()
    }

    pub(super) fn misreads(&self, misreading: Misreading) -> bool {
        self.misreading == Some(misreading)
    }

    /// Everyone to be paired, in rank order.
    pub fn players(&self) -> Vec<Id> {
        self.cards.iter().map(|card| card.id).collect()
    }

    /// From 0 for the highest.
    pub fn rank(&self, player: Id) -> usize {
        self.ranks[player as usize]
    }

    pub fn ranked(&self, mut players: Vec<Id>) -> Vec<Id> {
        players.sort_by_key(|&player| self.rank(player));
        players
    }

    pub fn card(&self, player: Id) -> &Card {
        &self.cards[self.rank(player)]
    }

    pub fn score(&self, player: Id) -> Score {
        self.card(player).score
    }

    pub fn is_odd(&self) -> bool {
        self.cards.len() % 2 == 1
    }

    /// Every absolute criterion that keeps two players apart, the most important first.
    pub fn bars(&self, a: Id, b: Id) -> Vec<Rule> {
        let (one, other) = (self.card(a), self.card(b));
        let prohibited = |group: &Vec<Id>| group.contains(&a) && group.contains(&b);
        let same_absolute = one.preference == other.preference
            && one
                .preference
                .is_some_and(|p| p.strength == Strength::Absolute);
        let lifted = match self.misreading {
            Some(BanNeedsTwoTopscorers) => one.topscorer && other.topscorer,
            _ => one.topscorer || other.topscorer,
        };
        let tests = [
            (Rule::Rematch, one.opponents.contains(&b)),
            (
                Rule::ProhibitedPair,
                self.facts.prohibited.iter().any(prohibited),
            ),
            (Rule::SameAbsolutePreference, same_absolute && !lifted),
        ];
        tests
            .iter()
            .filter(|test| test.1 && !self.misreads(Ignoring(test.0)))
            .map(|test| test.0)
            .collect()
    }

    pub fn may_meet(&self, a: Id, b: Id) -> bool {
        self.legal[self.rank(a)][self.rank(b)]
    }

    pub fn may_have_bye(&self, player: Id) -> bool {
        self.card(player).bye_bars.is_empty() || self.misreads(Ignoring(Rule::SecondBye))
    }

    /// Whether all of these can be paired, bar one who may have the bye.
    pub fn can_complete(&self, players: &[Id]) -> bool {
        self.can_pair_all(players) || self.bye_takers(players).next().is_some()
    }

    /// The lowest score on which the bye can fall when these players complete the round.
    pub fn bye_score(&self, players: &[Id]) -> Option<Score> {
        let score = |player| match self.misreading {
            Some(ByeScoreByStandings) => self.card(player).points,
            _ => self.score(player),
        };
        self.bye_takers(players).map(score).min()
    }

    /// Those who may have the bye and leave the others pairable.
    fn bye_takers(&self, players: &[Id]) -> impl Iterator<Item = Id> {
        (players.iter().copied())
            .filter(|&p| self.may_have_bye(p) && self.can_pair_all(&without(players, &[p])))
    }

    pub fn can_pair_all(&self, players: &[Id]) -> bool {
        let set = players.iter().map(|&player| 1 << self.rank(player)).sum();
        players.len().is_multiple_of(2) && self.can_pair_set(set)
    }

    fn can_pair_set(&self, set: u64) -> bool {
        if set == 0 {
            return true;
        }
        if let Some(&known) = self.pairable.borrow().get(&set) {
            return known;
        }
        let first = set.trailing_zeros() as usize;
        let answer = (first + 1..self.cards.len())
            .filter(|&other| set & (1 << other) != 0 && self.legal[first][other])
            .any(|other| self.can_pair_set(set ^ (1 << first) ^ (1 << other)));
        self.pairable.borrow_mut().insert(set, answer);
        answer
    }
}
