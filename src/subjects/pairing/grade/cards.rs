//! Judges pairing cards that a student has filled in.

use std::cmp::Reverse;

use super::finding::{Detail, Finding, FindingKind, Moment, Weight};
use super::misconception::paired;
use super::solved::{Key, is_same};
use crate::exercise::{CardEntry, CardNote, Column};
use crate::subjects::pairing::rules::{Card, Preference, Rule, Strength};
use crate::tournament::Attempt;

pub(super) fn rule_of(column: Column) -> Rule {
    match column {
        Column::Score => Rule::Rank,
        Column::Difference | Column::Prefers | Column::Strength => Rule::ColourPreference,
        Column::Float | Column::EarlierFloat => Rule::Floats,
    }
}

/// One finding for each rule that a card gets wrong.
pub(super) fn judge(key: &Key, note: &CardNote) -> Vec<Finding> {
    let finding = |rule, detail| {
        Finding::new(FindingKind::Working, rule, vec![note.player], detail).at(Moment::Cards)
    };
    let Some(card) = key.field.card(note.player) else {
        // The card of someone who sits the round out bears on nothing.
        let is_entrant = key.solved.position.standing(note.player).is_some();
        let stranger =
            (!is_entrant).then(|| Finding::stranger(vec![note.player]).at(Moment::Cards));
        return Vec::from_iter(stranger);
    };
    let both = note.entries.iter().map(|&e| (e, e.column().of(card)));
    let wrong: Vec<_> = both.filter(|(noted, right)| noted != right).collect();
    let rule = |both: &(CardEntry, CardEntry)| rule_of(both.0.column());
    (wrong.chunk_by(|a, b| rule(a) == rule(b)))
        .map(|cells| finding(rule(&cells[0]), Detail::Card(cells.to_vec())))
        .collect()
}

/// If the pairing is exactly what the student's wrong cards give, they are its root cause. The first
/// of them then costs what the dearest of its consequences would have.
pub(super) fn trace_back(key: &Key, notes: &[CardNote], attempt: &Attempt, all: &mut [Finding]) {
    let is_card = |found: &Finding| matches!(found.detail, Detail::Card(_));
    let is_effect = |found: &Finding| {
        found.is_mistake() && matches!(found.detail, Detail::Slip(_) | Detail::Colours { .. })
    };
    if !all.iter().any(is_effect) {
        return;
    }
    let wrong: Vec<usize> = (0..all.len()).filter(|&at| is_card(&all[at])).collect();
    let gives_attempt = |is_used: &dyn Fn(&CardNote) -> bool| {
        let cards = as_noted(key, notes.iter().filter(|note| is_used(note)));
        paired(&key.solved.position, cards).is_some_and(|gives| is_same(attempt, &gives))
    };
    if wrong.is_empty() || !gives_attempt(&|_| true) {
        return;
    }
    let matters = |&at: &usize| !gives_attempt(&|note| all[at].players != [note.player]);
    let cause = wrong.iter().copied().find(matters).unwrap_or(wrong[0]);
    let mut dearest = all[cause].lost;
    for effect in all.iter_mut().filter(|found| is_effect(found)) {
        dearest = dearest.max(std::mem::take(&mut effect.lost));
        effect.weight = Weight::FollowOn;
    }
    all[cause].lost = dearest;
}

fn as_noted<'n>(key: &Key, notes: impl Iterator<Item = &'n CardNote>) -> Vec<Card> {
    let mut cards = key.field.cards().to_vec();
    for note in notes {
        if let Some(rank) = key.field.rank(note.player) {
            (note.entries.iter()).for_each(|&entry| enter(&mut cards[rank], entry));
        }
    }
    cards.sort_by_key(|card| (Reverse(card.score), card.seed));
    cards
}

fn enter(card: &mut Card, entry: CardEntry) {
    let strength = card.preference.map_or(Strength::Mild, |p| p.strength);
    match entry {
        CardEntry::Score(score) => {
            (card.points, card.score) = (card.points + (score - card.score), score);
        }
        CardEntry::Difference(difference) => card.difference = difference,
        CardEntry::Prefers(colour) => {
            card.preference = colour.map(|colour| Preference { colour, strength });
        }
        CardEntry::Strength(strength) => {
            let both = card.preference.zip(strength);
            card.preference = both.map(|(old, strength)| Preference { strength, ..old });
        }
        CardEntry::Float(float) => card.floats[0] = float,
        CardEntry::EarlierFloat(float) => card.floats[1] = float,
    }
}
