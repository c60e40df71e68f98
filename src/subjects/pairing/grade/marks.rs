//! What each finding costs.

use std::collections::HashSet;

use super::diagnosis::{Cause, Diagnosis};
use super::key::Key;
use crate::subject::{Entry, FindingKind, Marks, Rubric, Seating, Weight};

/// Takes the rubric's marks off for the findings on a pairing and its working. The marks of a
/// board are lost only once.
pub(super) fn charge(rubric: &Rubric, key: &Key, seating: &Seating, findings: &mut [Diagnosis]) {
    let is_lost = |found: &&Diagnosis| found.is_mistake() && found.is_about_opponents();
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
                .map_or(Marks::ZERO, |entry| entry.worth(rubric))
        };
        found.lost = match (&found.cause, found.kind) {
            (Cause::Flaw(flaw), _) => seating.cost(flaw, rubric, &key.pairing),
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
