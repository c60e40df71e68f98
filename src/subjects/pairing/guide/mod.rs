//! A round as the steps that a student takes, each judged against the solution.

mod answer;
mod boards;
mod bracket;
mod cards;
mod criteria;
mod search;
mod subgroups;

use super::grade::Key;
use crate::document::{Block, Message, paragraph};
use crate::subject::{GuidedStep, Record};
use bracket::BracketGuide;
use criteria::Criteria;

pub(super) use answer::{article_step, place_step};
pub(super) use boards::{colour_steps, offered_colour_rules, order_step};
pub(super) use cards::card_step;
pub(super) use criteria::offered_criteria;

/// Some cards, and then the brackets from the top down to this one, or else all.
pub(super) fn bracket_steps(key: &Key, last: Option<u16>) -> Vec<GuidedStep<'_>> {
    let (mut steps, mut criteria) = (cards::sample_steps(key), Criteria::of(key));
    let mut open = Vec::from_iter(key.cards.iter().map(|card| card.id));
    for decision in &key.brackets {
        if last.is_some_and(|last| decision.number() > last) {
            break;
        }
        steps.extend(BracketGuide::steps(key, decision, &open, &mut criteria));
        let paired = decision.accepted().pairs;
        open.retain(|player| !paired.as_flattened().contains(player));
    }
    steps
}

/// For a question whose answer is not the pairing, and has no room for its working.
pub(super) fn unnoted(mut steps: Vec<GuidedStep<'_>>) -> Vec<GuidedStep<'_>> {
    (steps.iter_mut()).for_each(|step| step.notes = Record::default());
    steps
}

fn said(sentence: Message) -> Vec<Block> {
    vec![paragraph([sentence])]
}
