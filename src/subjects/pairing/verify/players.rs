//! The players to be paired, and who may meet whom.

use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::matching::pairs_off;
use crate::subjects::pairing::rules::{self, Bar, Card, Terms};
use crate::tournament::{Edition, PlayerId, Position, Score};

/// In a larger field, a table of who may meet whom costs more than it saves.
const MOST_TABULATED: usize = 2_000;

/// A place in the rank order, from 0.
pub(super) type Rank = usize;
/// The higher ranked player is first.
pub(super) type Pair = (Rank, Rank);

type Groups = Arc<[Vec<PlayerId>]>;

pub(super) struct Players<'a> {
    pub position: &'a Position,
    pub cards: Vec<Card>,
    ranks: FxHashMap<PlayerId, Rank>,
    /// For each player, the places of the prohibited groups that hold them, in order.
    groups: Vec<Vec<usize>>,
    /// For each player who has been asked about, whether each other may be the opponent.
    legal: Vec<OnceCell<Vec<bool>>>,
    /// The groups that were last shown to have no opponent among some players. The dead ends of
    /// one player's turn mostly share them.
    pub kept_apart: RefCell<Option<(Groups, Vec<Rank>)>>,
}

impl<'a> Players<'a> {
    pub fn new(position: &'a Position) -> Players<'a> {
        let cards = rules::cards(position);
        let ranks: FxHashMap<_, _> = cards.iter().map(|card| card.id).zip(0..).collect();
        let mut groups = vec![Vec::new(); cards.len()];
        for (place, group) in position.prohibited.iter().enumerate() {
            let members = group.iter().filter_map(|player| ranks.get(player));
            members.for_each(|&rank: &Rank| groups[rank].push(place));
        }
        Players {
            position,
            legal: vec![OnceCell::new(); cards.len()],
            kept_apart: RefCell::default(),
            cards,
            ranks,
            groups,
        }
    }

    pub fn edition(&self) -> Edition {
        self.position.edition
    }

    pub fn count(&self) -> usize {
        self.cards.len()
    }

    pub fn is_odd(&self) -> bool {
        self.count() % 2 == 1
    }

    pub fn id(&self, rank: Rank) -> PlayerId {
        self.cards[rank].id
    }

    pub fn ids(&self, ranks: &[Rank]) -> Vec<PlayerId> {
        ranks.iter().map(|&rank| self.id(rank)).collect()
    }

    /// `None` unless all of them are to be paired.
    pub fn ranks(&self, players: &[PlayerId]) -> Option<Vec<Rank>> {
        (players.iter().map(|id| self.ranks.get(id).copied())).collect()
    }

    pub fn sort(&self, players: &mut [PlayerId]) {
        players.sort_by_key(|id| self.ranks.get(id));
    }

    pub fn score(&self, rank: Rank) -> Score {
        self.cards[rank].score
    }

    pub fn may_have_bye(&self, rank: Rank) -> bool {
        self.cards[rank].may_have_bye()
    }

    /// The scoregroup that starts at this rank.
    pub fn scoregroup(&self, start: Rank) -> Range<Rank> {
        let is_level = |&rank: &Rank| self.score(rank) == self.score(start);
        start..start + (start..self.count()).take_while(is_level).count()
    }

    /// The terms of a bracket whose lowest ranked player is `last`.
    pub fn terms(&self, last: Rank, bye_score: Option<Score>) -> Terms {
        Terms {
            edition: self.edition(),
            initial_colour: self.position.initial_colour,
            lowest_score: self.score(last),
            bye_score,
        }
    }

    pub fn bar(&self, a: Rank, b: Rank) -> Option<Bar> {
        let is_shared = |place: &usize| self.groups[b].binary_search(place).is_ok();
        let shared = self.groups[a].iter().any(is_shared);
        let prohibited = shared.then(|| self.ids(&[a, b]));
        rules::bar(&self.cards[a], &self.cards[b], prohibited.as_slice())
    }

    pub fn may_meet(&self, a: Rank, b: Rank) -> bool {
        let all = || (0..self.count()).map(|other| self.bar(a, other).is_none());
        match self.count() {
            ..=MOST_TABULATED => self.legal[a].get_or_init(|| all().collect())[b],
            _ => self.bar(a, b).is_none(),
        }
    }

    /// Whether these players can finish the round, with any bye on at most this score.
    pub fn complete(&self, players: &[Rank], bye_limit: Option<Score>) -> bool {
        let takes_bye = |rank| {
            self.may_have_bye(rank) && bye_limit.is_none_or(|limit| self.score(rank) <= limit)
        };
        let may_meet = |a, b| self.may_meet(a, b);
        pairs_off(players, players.len() % 2, may_meet, takes_bye)
    }

    /// The lowest score on which an odd number of players, in rank order, can have their bye.
    pub fn lowest_bye(&self, players: &[Rank]) -> Option<Score> {
        let eligible = players.iter().rev().filter(|&&p| self.may_have_bye(p));
        let mut scores: Vec<Score> = eligible.map(|&rank| self.score(rank)).collect();
        scores.dedup();
        (scores.into_iter()).find(|&score| self.complete(players, Some(score)))
    }
}

/// The players of a sorted list who are not in another.
pub(super) fn without(players: &[Rank], others: &[Rank]) -> Vec<Rank> {
    let mut is_other = vec![false; others.iter().max().map_or(0, |last| last + 1)];
    others.iter().for_each(|&other| is_other[other] = true);
    let kept = players.iter().filter(|&&p| is_other.get(p) != Some(&true));
    kept.copied().collect()
}

pub(super) fn both_sides(pairs: &[Pair]) -> Vec<Rank> {
    pairs.iter().flat_map(|&(a, b)| [a, b]).collect()
}

/// Every way to take `size` of the players, each in their order.
pub(super) fn subsets(players: &[Rank], size: usize) -> impl Iterator<Item = Vec<Rank>> {
    let first = (size <= players.len()).then(|| (0..size).collect());
    let next = move |places: &Vec<usize>| {
        let moved = (0..size).rfind(|&i| places[i] < players.len() - size + i)?;
        let kept = places[..moved].iter().copied();
        Some(kept.chain(places[moved] + 1..).take(size).collect())
    };
    std::iter::successors(first, next).map(|places| places.iter().map(|&i| players[i]).collect())
}
