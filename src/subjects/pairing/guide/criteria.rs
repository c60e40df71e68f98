//! Naming the criterion that tells against a candidate or a pair.

use std::ops::RangeInclusive;

use super::said;
use crate::document::{Article, Block, Message, msg, paragraph};
use crate::subject::{Asking, Prompt};
use crate::subjects::pairing::explain::{Voice, objection_blocks};
use crate::subjects::pairing::grade::{Key, truth};
use crate::subjects::pairing::rules::{Rule, RuleKind};
use crate::subjects::pairing::trace::{BracketFacts, Ground, Objection, Outline};
use crate::tournament::PlayerId;

/// Criteria that are offered together, where one of them has a part in the round.
const FAMILIES: [RangeInclusive<Rule>; 4] = [
    Rule::Completion..=Rule::ByeUnplayedGames,
    Rule::TopscorerColourDifference..=Rule::TopscorerColourRun,
    Rule::RepeatedDownfloat..=Rule::EarlierUpfloat,
    Rule::RepeatedDownfloatGap..=Rule::EarlierUpfloatGap,
];

/// The criteria to choose from. A beginner is spared those that have no part in the round.
pub(in crate::subjects::pairing) fn offered_criteria(
    key: &Key,
    wanted: Option<Rule>,
) -> Vec<Article> {
    let mut deciding = Vec::from_iter(key.outlines().flat_map(|own| own.deciding_rules()));
    deciding.extend(wanted);
    let has_part = |family: &RangeInclusive<Rule>| deciding.iter().any(|own| family.contains(own));
    let is_offered = |rule: &Rule| match FAMILIES.iter().find(|family| family.contains(rule)) {
        Some(family) => has_part(family),
        None if *rule == Rule::ProhibitedPair => false,
        None if *rule == Rule::RoundPairing => deciding.contains(rule),
        None => {
            matches!(rule.kind(), RuleKind::Absolute | RuleKind::Quality) || wanted == Some(*rule)
        }
    };
    let rules = Rule::of(key.edition()).filter(is_offered);
    rules.map(|rule| rule.in_edition(key.edition())).collect()
}

/// What a round's steps have asked about its criteria.
pub(super) struct Criteria {
    offered: Vec<Article>,
    asked: Vec<Rule>,
}

impl Criteria {
    pub fn of(key: &Key) -> Criteria {
        Criteria {
            offered: offered_criteria(key, None),
            asked: Vec::new(),
        }
    }

    /// Whether it rests on a criterion that no step has asked for yet.
    pub fn is_new(&self, objection: &Objection) -> bool {
        objection.ground != Ground::Later && !self.asked.contains(&objection.rule)
    }

    /// Asks for the first criterion on which a candidate, or a pair of these players, loses.
    pub fn against<'a>(
        &mut self,
        (key, outline): (&'a Key, &Outline),
        question: Message,
        objection: &'a Objection,
        pair: Option<[PlayerId; 2]>,
    ) -> Option<Prompt<'a>> {
        self.asked.push(objection.rule);
        let (bracket, voice) = (outline.bracket.clone(), voice(pair));
        let refusal = move |cited: Option<Article>| {
            let lead = match cited.and_then(Rule::of_article) {
                None => msg!("guide-does-not-stand"),
                Some(rule) if truth::is_alike(objection.rule, rule) => return None,
                Some(rule) => {
                    let chosen = pair.as_ref().map_or(&[][..], |pair| pair);
                    let is_further = objection.further_rules().contains(&rule);
                    let has_part = is_further
                        || truth::in_objection(key, Some(&bracket), objection, chosen, rule)
                            .is_some();
                    match (rule.kind(), key.named(rule)) {
                        // The absolute criteria have no order, and lie behind many a later one.
                        (RuleKind::Absolute, _) if has_part => return None,
                        (_, cited) if is_further => msg!("guide-true-but-later", cited),
                        (_, cited) => msg!("guide-does-not-decide", cited),
                    }
                }
            };
            Some(
                [
                    said(lead),
                    objection_blocks(key, Some(&bracket), objection, voice),
                ]
                .concat(),
            )
        };
        let none = pair.is_none().then(|| msg!("guide-nothing-better"));
        let right = Some(objection.rule.in_edition(key.edition()));
        Asking(skill(Some(objection.rule)), question).article(
            (self.offered.clone(), none),
            right,
            refusal,
        )
    }

    /// The same question about the candidate that is accepted.
    pub fn against_accepted<'a>(
        &self,
        (key, outline): (&'a Key, &Outline<'a>),
        question: Message,
    ) -> Option<Prompt<'a>> {
        let (quality, is_dropped) = (outline.quality, outline.incomplete.is_some());
        let refusal = move |cited: Option<Article>| {
            let rule = Rule::of_article(cited?)?;
            let (cited, measure) = (key.named(rule), quality.iter().find(|own| own.rule == rule));
            let is_on_completion = truth::is_alike(rule, Rule::Completion);
            let sentences = match measure {
                _ if is_on_completion && is_dropped => return None,
                _ if is_on_completion => vec![msg!("guide-can-complete")],
                _ if rule.kind() == RuleKind::Absolute => vec![msg!("guide-is-legal")],
                None => vec![msg!("guide-not-compared", cited)],
                Some(measure) => {
                    let players = &measure.players[..];
                    let blemish = (measure.is_blemish()).then(|| msg!("guide-blemish", players));
                    Vec::from_iter(
                        blemish
                            .into_iter()
                            .chain([msg!("guide-none-better", cited)]),
                    )
                }
            };
            Some(vec![paragraph(sentences)])
        };
        let offered = (self.offered.clone(), Some(msg!("guide-nothing-better")));
        Asking(skill(None), question).article(offered, None, refusal)
    }
}

/// What it practises to name this rule, or to see that none is broken.
pub(super) fn skill(rule: Option<Rule>) -> &'static str {
    match rule {
        Some(Rule::ProhibitedPair) => Rule::Rematch,
        Some(Rule::RoundPairing) => Rule::Completion,
        rule => rule.unwrap_or(Rule::PerfectCandidate),
    }
    .slug()
}

fn voice(pair: Option<[PlayerId; 2]>) -> Voice {
    pair.map_or(Voice::Candidate, |_| Voice::Choice)
}

/// "Not {2,7}", and the reason.
pub(super) fn not_pair(
    key: &Key,
    bracket: &BracketFacts,
    pair: [PlayerId; 2],
    objection: &Objection,
) -> Vec<Block> {
    let reason = objection_blocks(key, Some(bracket), objection, Voice::Choice);
    [said(msg!("guide-not-pair", pair)), reason].concat()
}
