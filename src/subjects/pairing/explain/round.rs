//! A round's explanation, as passages in the order in which a person pairs it.

use super::bracket::{BracketExplainer, most_told};
use super::passage::{Audience, Passage, Role};
use super::rivals::{fill_in, missing_rivals};
use super::said::Said;
use crate::document::{Detail, Section, joined, msg, paragraph};
use crate::subjects::pairing::rules::{Facts, Rule};
use crate::subjects::pairing::solution::{Decision, Depth, Solution};
use crate::subjects::pairing::trace::Outline;

/// The explanation under the round's title.
pub(crate) fn explanation(solution: &Solution, audience: Audience) -> Section {
    Section::new(
        solution.position.title(),
        joined(passages(solution, audience)),
    )
}

pub(crate) fn passages(solution: &Solution, audience: Audience) -> Vec<Passage> {
    let (facts, is_brief): (&Facts, _) = (solution, audience.detail == Detail::Brief);
    let only = audience.bracket.and_then(|number| solution.bracket(number));
    let wanted = only.map_or(&solution.brackets[..], std::slice::from_ref);
    let members = only.map(|decision| decision.members());
    let mut passages = Vec::new();
    if !is_brief {
        passages.push(facts.cards_passage(solution.opening_events(), members.as_deref(), audience));
        let outlines = wanted.iter().flat_map(|d| d.outlines(Depth::Reasons));
        let outlines = outlines.map(|(outline, _)| outline);
        passages
            .extend((audience.told.is_none()).then(|| method(facts, &Vec::from_iter(outlines))));
    }
    let said = &Said::default();
    passages.extend(
        wanted
            .iter()
            .flat_map(|d| bracket(facts, d, audience, said)),
    );
    if !is_brief {
        passages.extend(solution.colour_passages(members.as_deref(), audience));
    }
    passages.extend(only.is_none().then(|| solution.boards_passage(audience)));
    passages
}

impl Solution {
    /// One bracket as the whole explanation tells it. The brackets after it are not worked out.
    pub(crate) fn bracket_passages(&self, number: u16) -> Vec<Passage> {
        let (said, audience) = (&Said::default(), Audience::default());
        let so_far = self.brackets.iter().take(number.into());
        let passages = so_far.flat_map(|d| bracket(self, d, audience, said));
        Vec::from_iter(passages.filter(|passage| passage.bracket == Some(number)))
    }
}

/// One bracket, or both pairings of a PPB, with one table for all its dead ends.
fn bracket(
    facts: &Facts,
    decision: &Decision,
    audience: Audience,
    said_in_round: &Said,
) -> Vec<Passage> {
    let (said, mut passages, mut table_place) = (&Said::default(), Vec::new(), None);
    for (outline, decision) in decision.outlines(Depth::Reasons) {
        let rivals = match audience.detail {
            Detail::Brief => Vec::new(),
            _ => missing_rivals(&outline, decision, most_told(audience.detail)),
        };
        let outline = &fill_in(outline, &rivals);
        let explainer = BracketExplainer {
            facts,
            outline,
            decision,
            audience,
            said,
            said_in_round,
        };
        let (told, place) = explainer.passages();
        table_place = table_place.or(place.map(|place| passages.len() + place));
        let bracket = Some(outline.number);
        passages.extend(
            told.into_iter()
                .map(|passage| Passage { bracket, ..passage }),
        );
    }
    if let Some(passage) = table_place.and_then(|place| passages.get_mut(place)) {
        passage.blocks.extend(said.table(facts, &decision.facts()));
    }
    passages
}

/// As much of the procedure as these brackets need.
fn method(facts: &Facts, outlines: &[Outline]) -> Passage {
    let rules: Vec<Rule> = outlines.iter().flat_map(Outline::deciding_rules).collect();
    let has_moved_down = outlines.iter().any(|o| !o.bracket.moved_down.is_empty());
    let article = facts.article(Rule::RoundPairing);
    let sentences = [
        Some(msg!("explain-method", article)),
        has_moved_down.then(|| msg!("explain-method-moved-down")),
        (!rules.is_empty()).then(|| msg!("explain-method-choices")),
        facts.differences_key(&rules),
    ];
    let blocks = vec![paragraph(sentences.into_iter().flatten())];
    Passage::new(Role::Method, [], blocks)
}
