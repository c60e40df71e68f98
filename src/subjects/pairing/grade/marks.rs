//! What each finding costs.

use std::collections::HashSet;

use super::finding::{Detail, Finding, FindingKind, Weight};
use super::sheet::{Entry, FlawKind, Sheet};
use super::solved::Solved;
use crate::exercise::{Marks, Rubric, times};

/// Takes the rubric's marks off for the findings on a pairing and its working. The marks of a
/// board are lost only once.
pub(super) fn charge(rubric: &Rubric, solved: &Solved, sheet: &Sheet, findings: &mut [Finding]) {
    let worth = |entry: &Entry| match entry {
        Entry::Board(_) => rubric.board + rubric.colour,
        Entry::Bye(_) => rubric.bye,
    };
    let is_lost = |found: &&Finding| found.is_mistake() && found.is_about_opponents();
    let lost: HashSet<Entry> = findings
        .iter()
        .filter(is_lost)
        .filter_map(|f| f.entry)
        .collect();
    let mut unpaid = lost.clone();
    for found in findings {
        if found.kind == FindingKind::BoardOrder && rubric.board_order > Marks::ZERO {
            found.weight = Weight::Mistake;
        }
        if !found.is_mistake() {
            continue;
        }
        let mut board = || {
            found
                .entry
                .filter(|e| unpaid.remove(e))
                .as_ref()
                .map_or(Marks::ZERO, worth)
        };
        found.lost = match (&found.detail, found.kind) {
            (Detail::Flaw(flaw), _) if flaw.kind == FlawKind::Missing => {
                let spoilt = sheet.flaws.iter().flat_map(|(_, flaw)| &flaw.spoilt);
                (unfilled(rubric, solved, sheet) - spoilt.map(worth).sum()).max(Marks::ZERO)
            }
            (Detail::Flaw(flaw), _) => flaw.spoilt.iter().map(worth).sum(),
            (_, FindingKind::Illegal | FindingKind::Incomplete) => board() + rubric.illegal,
            (_, FindingKind::Worse | FindingKind::Order) => board(),
            (_, FindingKind::Colour) if found.entry.is_some_and(|e| lost.contains(&e)) => {
                Marks::ZERO
            }
            (_, FindingKind::Colour) => rubric.colour,
            (_, FindingKind::BoardOrder) => rubric.board_order,
            _ => rubric.working,
        };
    }
}

/// The marks of the boards, and the bye, for which a sheet has nothing.
fn unfilled(rubric: &Rubric, solved: &Solved, sheet: &Sheet) -> Marks {
    let is_board = |entry: &&(Entry, _)| matches!(entry.0, Entry::Board(_));
    let boards = sheet.entries.iter().filter(is_board).count();
    let byes = sheet.entries.len() - boards;
    let empty_boards = solved.pairing.boards.len().saturating_sub(boards);
    times(rubric.board + rubric.colour, empty_boards)
        + times(
            rubric.bye,
            usize::from(solved.pairing.bye.is_some()).saturating_sub(byes),
        )
        + times(
            rubric.board_order,
            usize::from(empty_boards > 0 && boards < 2),
        )
}

/// Turns losses out of `counted` into losses out of `out_of`, and returns the marks that are left.
/// The running total is what is rounded, so the losses add up, and it is rounded up, so that no
/// mistake is free. Nothing is lost below zero.
pub(super) fn settle(findings: &mut [Finding], counted: Marks, out_of: Marks) -> Marks {
    let exact = |marks: Marks| u64::try_from(marks.hundredths()).unwrap_or(0);
    let (mut so_far, mut taken) = (Marks::ZERO, Marks::ZERO);
    for found in findings {
        so_far = (so_far + found.lost).min(counted);
        let scaled = (exact(so_far) * exact(out_of)).div_ceil(exact(counted).max(1));
        let total = i32::try_from(scaled).map_or(out_of, Marks::from_hundredths);
        (found.lost, taken) = (total - taken, total);
    }
    out_of - taken
}
