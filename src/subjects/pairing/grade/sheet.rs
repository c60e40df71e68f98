//! Makes what can be made of an attempt that may name players twice, wrongly or not at all.

use std::collections::{BTreeMap, HashMap};

use super::finding::players_of;
use super::solved::Key;
use crate::subjects::pairing::engine::Wish;
use crate::tournament::{Attempt, PlayerId};

/// A board or a bye of an attempt, by its place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Entry {
    Board(usize),
    Bye(usize),
}

/// Why an attempt is not a pairing of the round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub kind: FlawKind,
    /// The entries that are set aside for it.
    pub spoilt: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FlawKind {
    Unknown,
    /// In the tournament, but not in this round.
    Absent,
    Repeated {
        times: usize,
    },
    /// In an even field, or a second one.
    SurplusBye,
    Missing,
}

/// The entries of an attempt that can stand together: each player is in one at most.
pub(super) struct Sheet {
    /// In the attempt's order.
    pub entries: Vec<(Entry, Wish)>,
    pub flaws: Vec<(Vec<PlayerId>, Flaw)>,
    by_player: HashMap<PlayerId, (Entry, Wish)>,
}

pub(super) fn entries_of(attempt: &Attempt) -> impl Iterator<Item = (Entry, Wish)> {
    let boards = (attempt.pairs.iter().enumerate())
        .map(|(place, pair)| (Entry::Board(place), Wish::Pair([pair.white, pair.black])));
    let byes = (attempt.byes.iter().enumerate())
        .map(|(place, &player)| (Entry::Bye(place), Wish::Bye(player)));
    boards.chain(byes)
}

impl Sheet {
    /// Of entries that clash, one that is right is kept, and otherwise the first.
    pub fn new(key: &Key, attempt: &Attempt) -> Sheet {
        let mut given: Vec<(Entry, Wish)> = entries_of(attempt).collect();
        let mut times: BTreeMap<PlayerId, usize> = BTreeMap::new();
        for player in given.iter().flat_map(|&(_, wish)| players_of(wish)) {
            *times.entry(player).or_default() += 1;
        }
        let mut flaws: BTreeMap<(FlawKind, PlayerId), Vec<Entry>> = (times.iter())
            .filter_map(|(&player, &times)| Some((flaw_of(key, player, times)?, player)))
            .map(|flaw| (flaw, Vec::new()))
            .collect();

        given.sort_by_key(|&(_, wish)| !key.solved.has(wish));
        let (mut entries, mut by_player) = (Vec::new(), HashMap::new());
        let mut is_bye_open = key.field.has_bye();
        for (entry, wish) in given {
            let players = players_of(wish);
            let is_taken = |p: &PlayerId| by_player.contains_key(p) || wish == Wish::Pair([*p; 2]);
            let culprit = (players.iter()).find(|&p| key.field.card(*p).is_none() || is_taken(p));
            let flaw = match (culprit, wish) {
                (Some(&player), _) => flaw_of(key, player, times[&player]).zip(Some(player)),
                (None, Wish::Bye(player)) if !is_bye_open => Some((FlawKind::SurplusBye, player)),
                _ => None,
            };
            if let Some(flaw) = flaw {
                flaws.entry(flaw).or_default().push(entry);
                continue;
            }
            is_bye_open &= players.len() == 2;
            by_player.extend(players.into_iter().map(|player| (player, (entry, wish))));
            entries.push((entry, wish));
        }
        entries.sort_by_key(|&(entry, _)| entry);

        let flaw = |((kind, player), spoilt)| (vec![player], Flaw { kind, spoilt });
        let mut flaws: Vec<_> = flaws.into_iter().map(flaw).collect();
        flaws.extend(missing(key, &times));
        Sheet {
            entries,
            flaws,
            by_player,
        }
    }

    pub fn entry_of(&self, player: PlayerId) -> Option<(Entry, Wish)> {
        self.by_player.get(&player).copied()
    }
}

fn flaw_of(key: &Key, player: PlayerId, times: usize) -> Option<FlawKind> {
    match key.solved.position.standing(player) {
        None => Some(FlawKind::Unknown),
        Some(standing) if !standing.present => Some(FlawKind::Absent),
        Some(_) => (times > 1).then_some(FlawKind::Repeated { times }),
    }
}

fn missing(key: &Key, named: &BTreeMap<PlayerId, usize>) -> Option<(Vec<PlayerId>, Flaw)> {
    let field = key.field.cards().iter().map(|card| card.id);
    let mut players: Vec<PlayerId> = field.filter(|id| !named.contains_key(id)).collect();
    players.sort();
    let flaw = Flaw {
        kind: FlawKind::Missing,
        spoilt: Vec::new(),
    };
    (!players.is_empty()).then_some((players, flaw))
}
