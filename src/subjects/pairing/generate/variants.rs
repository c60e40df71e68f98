//! The rules that an exam can ask for in place of one, so that its answer differs between papers.

use super::request::Brief;
use super::steering::earliest_likely;
use crate::subject::{Request, Topic};
use crate::subjects::pairing::rules::{Rule, RuleKind, Teachable};
use crate::tournament::{Edition, Round};

/// By then the players have a history in which any common rule can decide.
const RICH_ROUND: Round = Round(4);

/// With a bye, so that each absolute criterion can be the answer.
const ODD_FIELD: u16 = 9;

/// These are read off two cards.
const ON_CARDS: &[Rule] = &[Rule::Rematch, Rule::SecondBye, Rule::SameAbsolutePreference];

/// These show only when a bracket is paired. The rare ones are left out.
const IN_BRACKETS: &[Rule] = &[
    Rule::Completion,
    Rule::MostPairs,
    Rule::PairingScoreDifference,
    Rule::DownfloaterScores,
    Rule::LookAhead,
    Rule::DeniedPreference,
    Rule::DeniedStrongPreference,
    Rule::RepeatedDownfloat,
    Rule::RepeatedUpfloat,
    Rule::EarlierDownfloat,
    Rule::EarlierUpfloat,
];

const OF_COLOURS: &[Rule] = &[
    Rule::BothPreferences,
    Rule::StrongerPreference,
    Rule::AlternateColours,
    Rule::HigherRankedPreference,
];

/// See [`crate::subject::Subject::variants`].
pub(crate) fn variants(brief: &Brief, topic: fn(Teachable, Edition) -> Topic) -> Vec<Request> {
    let (request, rule): (&Request, _) = (brief, brief.topic.rule());
    let is_possible = |request: &Request| Brief::new(request).is_ok_and(|own| own.rounds().is_ok());
    let roomy = Request {
        round: request
            .round
            .or((earliest_likely(brief.topic) < RICH_ROUND).then_some(RICH_ROUND)),
        players: request
            .players
            .or(ON_CARDS.contains(&rule).then_some(ODD_FIELD)),
        ..request.clone()
    };
    let among = |rules: &[Rule]| {
        let like = nearest(rule, rules).filter(|other| other.article(brief.edition).is_some());
        let like = like.map(|other| Request {
            topic: topic(other.into(), brief.edition),
            ..request.clone()
        });
        Vec::from_iter(like.filter(is_possible))
    };
    let mut like = among(match rule.kind() {
        RuleKind::Absolute => ON_CARDS,
        RuleKind::Colour => OF_COLOURS,
        _ => IN_BRACKETS,
    });
    if like.len() < 2 && rule.kind() == RuleKind::Absolute {
        like.extend(among(IN_BRACKETS));
    }
    like.insert(
        0,
        Some(roomy)
            .filter(is_possible)
            .unwrap_or_else(|| request.clone()),
    );
    like
}

/// The others, by how far they stand from this rule in the Handbook.
fn nearest(rule: Rule, rules: &[Rule]) -> impl Iterator<Item = Rule> {
    let mut others = Vec::from_iter(
        rules
            .iter()
            .copied()
            .filter(|&other| other != rule)
            .enumerate(),
    );
    let place = others.partition_point(|own| own.1 < rule);
    others.sort_by_key(|&(at, _)| (2 * at + 1).abs_diff(2 * place));
    others.into_iter().map(|(_, other)| other)
}
