//! The rules that an exam can ask for in place of one, so that its answer differs between papers.

use super::request::Brief;
use super::steering::earliest_likely;
use crate::subject::{Request, Topic};
use crate::subjects::pairing::rules::{Rule, RuleKind, Teachable};
use crate::tournament::{Edition, Round};

/// By then the players have a history in which any common rule can decide.
const RICH_ROUND: Round = Round(4);

/// See [`crate::subject::Subject::variants`].
pub(crate) fn variants(brief: &Brief, topic: fn(Teachable, Edition) -> Topic) -> Vec<Request> {
    let is_possible = |request: &Request| Brief::new(request).is_ok_and(|own| own.rounds().is_ok());
    let request: &Request = brief;
    let later = (earliest_likely(brief.topic) < RICH_ROUND).then(|| Request {
        round: request.round.or(Some(RICH_ROUND)),
        ..request.clone()
    });
    let own = later.filter(is_possible).unwrap_or_else(|| request.clone());
    let like = like_rules(brief.topic.rule())
        .into_iter()
        .filter(|rule| Teachable::of(brief.edition).any(|own| own == (*rule).into()));
    let like = like.map(|rule| Request {
        topic: topic(rule.into(), brief.edition),
        ..request.clone()
    });
    [own].into_iter().chain(like.filter(is_possible)).collect()
}

/// The common rules that a pairing can break in the same step as this one, the nearest first.
fn like_rules(rule: Rule) -> Vec<Rule> {
    use Rule::*;
    let mut like = match rule.kind() {
        RuleKind::Colour => vec![
            BothPreferences,
            StrongerPreference,
            AlternateColours,
            HigherRankedPreference,
        ],
        _ => vec![
            Rematch,
            SecondBye,
            SameAbsolutePreference,
            Completion,
            MostPairs,
            PairingScoreDifference,
            DownfloaterScores,
            LookAhead,
            DeniedPreference,
            DeniedStrongPreference,
            RepeatedDownfloat,
            RepeatedUpfloat,
            EarlierDownfloat,
        ],
    };
    like.retain(|&other| other != rule);
    let place = like.partition_point(|&other| other < rule);
    let distance = |at: usize| (2 * at + 1).abs_diff(2 * place);
    let mut like = Vec::from_iter(like.into_iter().enumerate());
    like.sort_by_key(|&(at, other)| (other.kind() != rule.kind(), distance(at)));
    like.into_iter().map(|(_, other)| other).collect()
}
