//! An attempt beside the right pairing.

use similar::{Algorithm, capture_diff_slices};

use super::seating::Entry;
use crate::document::{Table, Text, Tone, msg};
use crate::tournament::{Attempt, GivenPair, Pairing, Placement, PlayerId};

/// Where an attempt comes from, which decides what can be asked of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Student,
    /// A tournament's record. It need not keep the order of the boards, or a forfeit's colours.
    Record,
}

impl Source {
    /// Selects "yours" or its like in a message.
    pub fn whose(self) -> Text {
        Text::Key(match self {
            Source::Student => "yours",
            Source::Record => "record",
        })
    }
}

/// What is wrong with a board or a bye, the gravest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum EntryFault {
    Void,
    Illegal,
    Players,
    Colours,
    Follows,
}

#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    /// Of a record, only the rows that differ.
    pub table: Table,
    /// What the table says of each board, White first, and each bye of the attempt.
    pub verdicts: Vec<(Placement, Text)>,
}

impl Comparison {
    /// The attempt's boards are sorted by `order` first, so that each right one meets its like.
    pub fn new<K: Ord>(
        attempt: &Attempt,
        right: &Pairing,
        source: Source,
        faults: &[(Entry, EntryFault)],
        order: impl Fn(&GivenPair) -> Option<K>,
    ) -> Comparison {
        let (mut rows, mut verdicts) = (Vec::new(), Vec::new());
        let mut add = |cells: [Option<Text>; 3], given: Option<(Entry, Placement)>| {
            let missing = || Some(msg!("grade-row-missing").toned(Tone::Wrong));
            let fault = given.map_or_else(missing, |(entry, _)| fault_on(entry, faults));
            if fault.is_some() || source == Source::Student {
                let verdict = fault.unwrap_or_else(|| msg!("grade-row-right").toned(Tone::Right));
                verdicts.extend(given.map(|(_, placement)| (placement, verdict.clone())));
                let cells = cells.into_iter().map(|cell| cell.unwrap_or(Text::EMPTY));
                rows.push(cells.chain([verdict]).collect());
            }
        };
        for (given, correct) in aligned(&attempt.pairs, right, order) {
            let number = if source == Source::Student {
                given
            } else {
                correct
            };
            let given = given.map(|place| (place, attempt.pairs[place]));
            let cells = [
                number.map(|place| (place + 1).into()),
                given.map(|(_, pair)| pair.into()),
                correct.map(|place| right.boards[place].into()),
            ];
            add(
                cells,
                given.map(|(at, p)| (Entry::Board(at), Placement::Pair(p.players()))),
            );
        }
        let mut byes: Vec<_> = attempt.byes.iter().copied().enumerate().collect();
        byes.sort_by_key(|&(_, player)| right.bye != Some(player));
        for line in 0..byes.len().max(right.bye.is_some().into()) {
            let given = byes.get(line).copied();
            let cells = [
                Some(msg!("pair-bye").into()),
                given.map(|(_, player)| player.into()),
                right.bye.filter(|_| line == 0).map(Text::from),
            ];
            add(
                cells,
                given.map(|(at, p)| (Entry::Bye(at), Placement::Bye(p))),
            );
        }
        let header = [
            msg!("common-column-board").into(),
            msg!("grade-column-given", whose = source.whose()).into(),
            msg!("grade-column-correct").into(),
            Text::EMPTY,
        ];
        let table = Table::new(header, rows);
        Comparison { table, verdicts }
    }
}

/// The places in the attempt and in the right pairing that share each row.
fn aligned<K: Ord>(
    pairs: &[GivenPair],
    right: &Pairing,
    key: impl Fn(&GivenPair) -> Option<K>,
) -> Vec<(Option<usize>, Option<usize>)> {
    let mut order: Vec<usize> = (0..pairs.len()).collect();
    order.sort_by_cached_key(|&place| key(&pairs[place]).ok_or(()));
    let opponents = |a: PlayerId, b: PlayerId| (a.min(b), a.max(b));
    let given = Vec::from_iter(
        order
            .iter()
            .map(|&at| opponents(pairs[at].white, pairs[at].black)),
    );
    let right = Vec::from_iter(right.boards.iter().map(|b| opponents(b.white, b.black)));
    let mut rows = Vec::new();
    for change in capture_diff_slices(Algorithm::Myers, &given, &right) {
        let (mut given, mut right) = (change.old_range(), change.new_range());
        let lines = 0..given.len().max(right.len());
        rows.extend(lines.map(|_| (given.next().map(|at| order[at]), right.next())));
    }
    rows
}

fn fault_on(entry: Entry, faults: &[(Entry, EntryFault)]) -> Option<Text> {
    let own = faults.iter().filter(|fault| fault.0 == entry);
    let own: std::collections::BTreeSet<_> = own.map(|fault| fault.1).collect();
    let label = |fault: &EntryFault| match (fault, entry) {
        (EntryFault::Void, _) => msg!("grade-row-void").toned(Tone::Wrong),
        (EntryFault::Illegal, _) => msg!("grade-row-illegal").toned(Tone::Wrong),
        (EntryFault::Players, Entry::Bye(_)) => msg!("grade-row-bye").toned(Tone::Wrong),
        (EntryFault::Players, _) => msg!("grade-row-pair").toned(Tone::Wrong),
        (EntryFault::Colours, _) => msg!("grade-row-colours").toned(Tone::Wrong),
        (EntryFault::Follows, _) => msg!("grade-row-follows").toned(Tone::Quiet),
    };
    (!own.is_empty()).then(|| Text::run(own.iter().map(label)))
}
