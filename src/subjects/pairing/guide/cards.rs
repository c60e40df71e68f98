//! Filling in a card.

use super::said;
use crate::document::{Text, msg};
use crate::subject::{Asking, Field, GuidedStep, Record, Value, word};
use crate::subjects::pairing::grade::{Feedback, Key, cards};
use crate::subjects::pairing::notes::{CARDS, COLUMNS, column_names, rounds_back};
use crate::subjects::pairing::rules::{Card, Rule};

/// More cards of one round would be drudgery.
const MOST_SAMPLES: usize = 3;

/// Cards that differ in kind. Floats are asked for only where a criterion on them decides.
pub(super) fn sample_steps(key: &Key) -> Vec<GuidedStep<'_>> {
    let (floats, colours): (Vec<&Field>, Vec<&Field>) =
        (COLUMNS.iter()).partition(|column| rounds_back(column).is_some());
    let mut rules = key.outlines().flat_map(|outline| outline.deciding_rules());
    let floats_decide = rules.any(|rule| rule.counted_float().is_some());
    let by_strength = samples(key, |card| card.preference.map(|wish| wish.strength));
    let by_floats = samples(key, |card| {
        Some(card.floats).filter(|&own| floats_decide && own != [None; 2])
    });
    let asked = (by_strength.into_iter().map(|card| (card, &colours)))
        .chain(by_floats.into_iter().map(|card| (card, &floats)));
    let steps = asked.map(|(card, columns)| card_step(key, card, columns));
    super::unnoted(steps.collect())
}

/// The first card of each kind.
fn samples<K: PartialEq>(key: &Key, kind: impl Fn(&Card) -> Option<K>) -> Vec<&Card> {
    let mut seen = Vec::new();
    let mut is_new = |card: &&Card| {
        let new = kind(card).filter(|own| !seen.contains(own));
        new.map(|own| seen.push(own)).is_some()
    };
    let new = key.cards.iter().filter(|card| is_new(card));
    new.take(MOST_SAMPLES).collect()
}

pub(in crate::subjects::pairing) fn card_step<'a>(
    key: &'a Key,
    card: &Card,
    columns: &[&'static Field],
) -> GuidedStep<'a> {
    let (player, right) = card.entries(columns);
    let skill = match columns.iter().any(|column| rounds_back(column).is_some()) {
        true => Rule::Floats,
        false => Rule::ColourPreference,
    };
    let refusal = move |given: &Record| {
        let found = cards::judge(key, &(player, given.clone()));
        let blank = Record::default();
        let feedback = Feedback::on(key, &blank);
        let words = found.iter().filter_map(|own| feedback.finding(own).words);
        (!found.is_empty()).then(|| words.flat_map(|own| own.blocks).collect())
    };
    let question = msg!("guide-ask-card", player, columns = column_names(columns));
    let prompt = Asking(skill.slug(), question).values(right.clone(), refusal);
    let entries = Text::list(right.0.iter().map(|(column, value)| entry(column, value)));
    let told = said(msg!("guide-told-card", player, entries));
    GuidedStep {
        notes: Record(vec![(&CARDS, Value::ByPlayer(vec![(player, right)]))]),
        players: vec![player],
        is_bare: true,
        ..GuidedStep::new(msg!("explain-heading-cards"), prompt, told)
    }
}

fn entry(column: &Field, value: &Value) -> Text {
    let value = match *value {
        Value::Score(score) => score.into(),
        Value::Signed(number) => Text::Signed(number.into()),
        Value::Word(meaning) => word(meaning).into(),
        _ => Text::EMPTY,
    };
    msg!("guide-entry", column = column.title(), value).into()
}
