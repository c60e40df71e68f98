//! Judges pairing cards that a student has filled in.

use std::cmp::Reverse;

use super::diagnosis::{Cause, Diagnosis, Moment, RightPart};
use super::key::{Key, is_same};
use super::misconception::paired;
use crate::subject::{FindingKind, Marks, Record, Scheme, Weight, share};
use crate::subjects::pairing::notes::rule_of;
use crate::subjects::pairing::rules::Card;
use crate::tournament::{Attempt, PlayerId};

type CardNote = (PlayerId, Record);

/// One finding for each rule that a card gets wrong.
pub(crate) fn judge(key: &Key, &(player, ref entries): &CardNote) -> Vec<Diagnosis> {
    let finding = |rule, cause| {
        Diagnosis::new(FindingKind::Working, rule, vec![player], cause).at(Moment::Cards)
    };
    let Some(card) = key.card(player) else {
        // The card of someone who sits the round out bears on nothing.
        let is_entrant = key.position.standing(player).is_some();
        let stranger = (!is_entrant).then(|| Diagnosis::stranger(vec![player]).at(Moment::Cards));
        return Vec::from_iter(stranger);
    };
    let all = entries
        .0
        .iter()
        .map(|(column, noted)| (*column, noted.clone(), card.entry(column)));
    let (right, wrong): (Vec<_>, Vec<_>) = all.partition(|(_, noted, right)| noted == right);
    let mut findings: Vec<Diagnosis> = (wrong.chunk_by(|a, b| rule_of(a.0) == rule_of(b.0)))
        .map(|cells| finding(rule_of(cells[0].0), Cause::Card(cells.to_vec())))
        .collect();
    if let Some(first) = findings.first_mut().filter(|_| !right.is_empty()) {
        first.right_part = Some(RightPart::Entries(right.iter().map(|c| c.0).collect()));
    }
    findings
}

/// If the pairing is exactly what the student's wrong cards give, they are its root cause. The first
/// of them then costs what the dearest of its consequences would have and, in fair marks, half of
/// the others.
pub(super) fn trace_back(
    key: &Key,
    notes: &[CardNote],
    attempt: &Attempt,
    scheme: Scheme,
    all: &mut [Diagnosis],
) {
    let is_card = |found: &Diagnosis| matches!(found.cause, Cause::Card(_));
    let is_effect = |found: &Diagnosis| {
        found.is_mistake() && matches!(found.cause, Cause::Slip(_) | Cause::Colours { .. })
    };
    if !all.iter().any(is_effect) {
        return;
    }
    let wrong: Vec<usize> = (0..all.len()).filter(|&at| is_card(&all[at])).collect();
    let gives_attempt = |is_used: &dyn Fn(&CardNote) -> bool| {
        let cards = as_noted(key, notes.iter().filter(|note| is_used(note)));
        paired(&key.position, cards).is_some_and(|gives| is_same(attempt, &gives))
    };
    if wrong.is_empty() || !gives_attempt(&|_| true) {
        return;
    }
    let matters = |&at: &usize| !gives_attempt(&|note| all[at].players != [note.0]);
    let cause = wrong.iter().copied().find(matters).unwrap_or(wrong[0]);
    let (mut dearest, mut sum) = (all[cause].lost, Marks::ZERO);
    for effect in all.iter_mut().filter(|found| is_effect(found)) {
        (dearest, sum) = (dearest.max(effect.lost), sum + effect.lost);
        (effect.lost, effect.weight) = (Marks::ZERO, Weight::FollowOn);
        effect.surcharges.clear();
    }
    all[cause].lost = match scheme {
        Scheme::Fair => dearest + share((sum - dearest).max(Marks::ZERO), 1, 2),
        Scheme::RootCause => dearest,
    };
}

fn as_noted<'n>(key: &Key, notes: impl Iterator<Item = &'n CardNote>) -> Vec<Card> {
    let mut cards = key.cards.to_vec();
    for (player, entries) in notes {
        if let Some(rank) = key.rank(*player) {
            (entries.0.iter()).for_each(|(column, value)| cards[rank].enter(column, value));
        }
    }
    cards.sort_by_key(|card| (Reverse(card.score), card.seed));
    cards
}
