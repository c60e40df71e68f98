//! The rules that an exam can ask for in place of one, so that its answer differs between papers.

use super::request::{Brief, Needs};
use super::steering::earliest_likely;
use crate::subject::{Request, Topic, WRONG};
use crate::subjects::pairing::rules::{Rule, RuleKind, Teachable};
use crate::subjects::pairing::solution::goes_with;
use crate::tournament::{Edition, Round};

/// By then the players have a history in which any common rule can decide.
const RICH_ROUND: Round = Round(4);

/// With a bye, so that each absolute criterion can be the answer.
const ODD_FIELD: u16 = 9;

/// In a smaller one an error upsets most of the boards, and a guess would hit one of them.
const WIDE_FIELD: u16 = 10;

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
    let asks_where = request
        .kinds
        .iter()
        .any(|kind| kind.reply.contains(&&WRONG));
    let field = match ON_CARDS.contains(&rule) || Needs::of(brief.topic).bye {
        true => Some(if asks_where {
            WIDE_FIELD + 1
        } else {
            ODD_FIELD
        }),
        false => asks_where.then_some(WIDE_FIELD),
    };
    let roomy = Request {
        round: request
            .round
            .or((earliest_likely(brief.topic) < RICH_ROUND).then_some(RICH_ROUND)),
        players: request.players.or(field),
        ..request.clone()
    };
    let among = |rules: &[Rule]| {
        let mut rules = rules.to_vec();
        rules.retain(|other| other.article(brief.edition).is_some());
        let like = nearest(rule, &rules).map(|other| Request {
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

/// The others, by how far they stand from this rule in the Handbook. None is left in that would
/// earn the marks of a nearer one.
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
    let mut kept = vec![rule];
    for (_, other) in others {
        if !kept
            .iter()
            .any(|&own| goes_with(own, other) || goes_with(other, own))
        {
            kept.push(other);
        }
    }
    kept.into_iter().skip(1)
}
