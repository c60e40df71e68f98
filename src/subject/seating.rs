//! Makes what can be made of an attempt that may name players twice, wrongly or not at all.

use std::collections::{BTreeMap, HashMap};

use super::rubric::{Marks, Rubric, times};
use crate::document::{Message, Section, Text, msg, paragraph};
use crate::tournament::{Attempt, Pairing, Placement, PlayerId};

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
    pub players: Vec<PlayerId>,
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
pub(crate) struct Seating {
    /// In the attempt's order.
    pub entries: Vec<(Entry, Placement)>,
    pub flaws: Vec<Flaw>,
    by_player: HashMap<PlayerId, (Entry, Placement)>,
}

pub(crate) fn entries_of(attempt: &Attempt) -> impl Iterator<Item = (Entry, Placement)> {
    let boards = (0..attempt.pairs.len()).map(Entry::Board);
    boards
        .chain((0..attempt.byes.len()).map(Entry::Bye))
        .zip(attempt.placements())
}

impl Entry {
    pub fn worth(self, rubric: &Rubric) -> Marks {
        match self {
            Entry::Board(_) => rubric.board + rubric.colour,
            Entry::Bye(_) => rubric.bye,
        }
    }

    /// As the attempt has it.
    pub fn text(self, attempt: &Attempt) -> Option<Text> {
        Some(match self {
            Entry::Board(place) => Text::from(*attempt.pairs.get(place)?),
            Entry::Bye(place) => Placement::Bye(*attempt.byes.get(place)?).into(),
        })
    }
}

impl Seating {
    /// Of entries that clash, one that is right is kept, and otherwise the first.
    pub fn new(
        right: &Pairing,
        is_entrant: impl Fn(PlayerId) -> bool,
        attempt: &Attempt,
    ) -> Seating {
        let mut seats = HashMap::new();
        for placement in Attempt::from(right).placements() {
            seats.extend(
                placement
                    .players()
                    .iter()
                    .map(|&player| (player, placement)),
            );
        }
        let is_right = |placement: Placement| {
            seats
                .get(&placement.players()[0])
                .is_some_and(|right| right.is_like(placement))
        };
        let flaw_of = |player, times| match seats.contains_key(&player) {
            true => (times > 1).then_some(FlawKind::Repeated { times }),
            false if is_entrant(player) => Some(FlawKind::Absent),
            false => Some(FlawKind::Unknown),
        };
        let mut given: Vec<(Entry, Placement)> = entries_of(attempt).collect();
        let mut times: BTreeMap<PlayerId, usize> = BTreeMap::new();
        for player in attempt.players() {
            *times.entry(player).or_default() += 1;
        }
        let mut flaws: BTreeMap<(FlawKind, PlayerId), Vec<Entry>> = (times.iter())
            .filter_map(|(&player, &times)| Some((flaw_of(player, times)?, player)))
            .map(|flaw| (flaw, Vec::new()))
            .collect();

        given.sort_by_key(|&(_, placement)| !is_right(placement));
        let (mut entries, mut by_player) = (Vec::new(), HashMap::new());
        let mut is_bye_open = right.bye.is_some();
        for (entry, placement) in given {
            let players = placement.players();
            let is_taken =
                |p: &PlayerId| by_player.contains_key(p) || placement == Placement::Pair([*p; 2]);
            let culprit = (players.iter()).find(|&p| !seats.contains_key(p) || is_taken(p));
            let flaw = match (culprit, placement) {
                (Some(&player), _) => flaw_of(player, times[&player]).zip(Some(player)),
                (None, Placement::Bye(player)) if !is_bye_open => {
                    Some((FlawKind::SurplusBye, player))
                }
                _ => None,
            };
            if let Some(flaw) = flaw {
                flaws.entry(flaw).or_default().push(entry);
                continue;
            }
            is_bye_open &= players.len() == 2;
            by_player.extend(players.iter().map(|&player| (player, (entry, placement))));
            entries.push((entry, placement));
        }
        entries.sort_by_key(|&(entry, _)| entry);

        let flaw = |((kind, player), spoilt)| Flaw {
            kind,
            players: vec![player],
            spoilt,
        };
        let mut flaws: Vec<_> = flaws.into_iter().map(flaw).collect();
        let mut players: Vec<PlayerId> = seats
            .into_keys()
            .filter(|id| !times.contains_key(id))
            .collect();
        players.sort();
        if !players.is_empty() {
            flaws.push(Flaw {
                kind: FlawKind::Missing,
                players,
                spoilt: Vec::new(),
            });
        }
        Seating {
            entries,
            flaws,
            by_player,
        }
    }

    pub fn cost(&self, flaw: &Flaw, rubric: &Rubric, right: &Pairing) -> Marks {
        let spoilt = |flaw: &Flaw| flaw.spoilt.iter().map(|entry| entry.worth(rubric)).sum();
        match flaw.kind {
            FlawKind::Missing => (self.unfilled(rubric, right)
                - self.flaws.iter().map(spoilt).sum())
            .max(Marks::ZERO),
            _ => spoilt(flaw),
        }
    }

    /// The marks of the boards, and the bye, for which it has nothing.
    fn unfilled(&self, rubric: &Rubric, right: &Pairing) -> Marks {
        let is_board = |entry: &&(Entry, _)| matches!(entry.0, Entry::Board(_));
        let boards = self.entries.iter().filter(is_board).count();
        let byes = self.entries.len() - boards;
        let empty_boards = right.boards.len().saturating_sub(boards);
        times(rubric.board + rubric.colour, empty_boards)
            + times(
                rubric.bye,
                usize::from(right.bye.is_some()).saturating_sub(byes),
            )
            + times(
                rubric.board_order,
                usize::from(empty_boards > 0 && boards < 2),
            )
    }

    pub fn entry_of(&self, player: PlayerId) -> Option<(Entry, Placement)> {
        self.by_player.get(&player).copied()
    }
}

impl Flaw {
    /// Its name in JSON.
    pub fn key(&self) -> &'static str {
        match self.kind {
            FlawKind::Unknown => "unknown",
            FlawKind::Absent => "absent",
            FlawKind::Repeated { .. } => "repeated",
            FlawKind::SurplusBye => "surplus_bye",
            FlawKind::Missing => "missing",
        }
    }

    /// `on_byes` says how many byes the round has.
    pub fn words(&self, attempt: &Attempt, on_byes: Message) -> Section {
        let players = &self.players[..];
        let (heading, reason) = match self.kind {
            FlawKind::Unknown => (msg!("grade-unknown", players), msg!("grade-unknown-why")),
            FlawKind::Absent => (msg!("grade-absent", players), msg!("grade-absent-why")),
            FlawKind::Repeated { times } => (
                msg!("grade-repeated", players, times),
                msg!("grade-once-each"),
            ),
            FlawKind::SurplusBye => (msg!("grade-surplus-bye", players), on_byes),
            FlawKind::Missing if *attempt == Attempt::default() => {
                (msg!("grade-no-pairing"), msg!("grade-once-each"))
            }
            FlawKind::Missing => (msg!("grade-missing", players), msg!("grade-once-each")),
        };
        let spoilt: Vec<Text> = self.spoilt.iter().filter_map(|e| e.text(attempt)).collect();
        let aside =
            (!spoilt.is_empty()).then(|| msg!("grade-set-aside", entries = Text::And(spoilt)));
        Section::new(heading, vec![paragraph([reason].into_iter().chain(aside))])
    }
}
