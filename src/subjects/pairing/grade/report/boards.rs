//! Two pairings side by side.

use similar::{Algorithm, capture_diff_slices};

use super::Teller;
use crate::document::{Table, Text, Tone, msg};
use crate::subjects::pairing::engine::{Field, Wish};
use crate::subjects::pairing::grade::finding::{Detail, Finding, FindingKind};
use crate::subjects::pairing::grade::pairing::Source;
use crate::subjects::pairing::grade::sheet::Entry;
use crate::subjects::pairing::rules::board_key;
use crate::tournament::PlayerId;

/// The entry of the attempt and the place in the right pairing that share a row.
type Row = (Option<usize>, Option<usize>);

impl Teller<'_> {
    /// The attempt beside the right pairing. Of a record, only the rows that differ are shown.
    pub(super) fn side_by_side(&self, findings: &[Finding]) -> Table {
        let (attempt, right) = (self.attempt, &self.solved.pairing);
        let mut rows = Vec::new();
        for (given, correct) in self.aligned_boards() {
            let number = match self.source {
                Source::Student => given,
                Source::Record => correct,
            };
            let cells = [
                number.map(|place| (place + 1).into()),
                given.map(|place| Text::from(attempt.pairs[place])),
                correct.map(|place| right.boards[place].into()),
            ];
            rows.extend(self.row(cells, given.map(Entry::Board), findings));
        }
        let has_bye = usize::from(right.bye.is_some());
        let mut byes: Vec<usize> = (0..attempt.byes.len()).collect();
        byes.sort_by_key(|&place| !self.solved.has(Wish::Bye(attempt.byes[place])));
        for line in 0..byes.len().max(has_bye) {
            let given = byes.get(line).copied();
            let cells = [
                Some(msg!("pair-bye").into()),
                given.map(|place| attempt.byes[place].into()),
                right.bye.filter(|_| line == 0).map(Text::from),
            ];
            rows.extend(self.row(cells, given.map(Entry::Bye), findings));
        }
        let header = [
            msg!("pair-board").into(),
            msg!("grade-column-given", whose = self.whose()).into(),
            msg!("grade-column-correct").into(),
            Text::EMPTY,
        ];
        let header = header.to_vec();
        Table { header, rows }
    }

    /// The attempt's boards are put in the rules' order first, so that each right one meets its like.
    fn aligned_boards(&self) -> Vec<Row> {
        let (pairs, field) = (&self.attempt.pairs, Field::new(&self.solved.position));
        let mut order: Vec<usize> = (0..pairs.len()).collect();
        order.sort_by_key(|&place| {
            let cards = field
                .card(pairs[place].white)
                .zip(field.card(pairs[place].black));
            let key = cards.map(|(white, black)| board_key(white, black, field.edition()));
            (key.is_none(), key)
        });
        let opponents = |a: PlayerId, b: PlayerId| (a.min(b), a.max(b));
        let given = order
            .iter()
            .map(|&at| opponents(pairs[at].white, pairs[at].black));
        let right = self
            .solved
            .pairing
            .boards
            .iter()
            .map(|b| opponents(b.white, b.black));
        let changes = capture_diff_slices(
            Algorithm::Myers,
            &Vec::from_iter(given),
            &Vec::from_iter(right),
        );
        let mut rows = Vec::new();
        for change in changes {
            let (mut given, mut right) = (change.old_range(), change.new_range());
            let lines = 0..given.len().max(right.len());
            rows.extend(lines.map(|_| (given.next().map(|at| order[at]), right.next())));
        }
        rows
    }

    fn row(
        &self,
        cells: [Option<Text>; 3],
        entry: Option<Entry>,
        findings: &[Finding],
    ) -> Option<Vec<Text>> {
        let verdict = match entry {
            None => Some(Text::from(msg!("grade-row-missing")).toned(Tone::Wrong)),
            Some(entry) => fault_on(entry, findings),
        };
        let is_shown = verdict.is_some() || self.source == Source::Student;
        let verdict =
            verdict.unwrap_or_else(|| Text::from(msg!("grade-row-right")).toned(Tone::Right));
        let cells = cells.into_iter().map(|cell| cell.unwrap_or(Text::EMPTY));
        is_shown.then(|| cells.chain([verdict]).collect())
    }
}

/// What is wrong with an entry, the gravest first.
fn fault_on(entry: Entry, findings: &[Finding]) -> Option<Text> {
    let is_on_it = |found: &&Finding| match &found.detail {
        Detail::Flaw(flaw) => flaw.spoilt.contains(&entry),
        _ => found.entry == Some(entry),
    };
    let label = |found: &Finding| match (&found.detail, found.kind) {
        (Detail::Consequence, _) => (4, msg!("grade-row-follows"), Tone::Quiet),
        (_, FindingKind::Malformed) => (0, msg!("grade-row-void"), Tone::Wrong),
        (_, FindingKind::Illegal) => (1, msg!("grade-row-illegal"), Tone::Wrong),
        (_, FindingKind::Colour) => (3, msg!("grade-row-colours"), Tone::Wrong),
        _ if matches!(entry, Entry::Bye(_)) => (2, msg!("grade-row-bye"), Tone::Wrong),
        _ => (2, msg!("grade-row-pair"), Tone::Wrong),
    };
    let mut labels: Vec<_> = findings.iter().filter(is_on_it).map(label).collect();
    labels.sort_by_key(|label| label.0);
    labels.dedup_by_key(|label| label.0);
    let labels = labels
        .into_iter()
        .map(|(_, label, tone)| Text::from(label).toned(tone));
    Some(Text::Run(labels.collect())).filter(|run| *run != Text::EMPTY)
}
