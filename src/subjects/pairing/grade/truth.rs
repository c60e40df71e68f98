//! What is true in an article that a student cites, and of whom.

use super::key::Key;
use crate::subject::Weight;
use crate::subjects::pairing::rules::{self, Rule, RuleKind};
use crate::subjects::pairing::trace::{Ground, Objection};
use crate::tournament::PlayerId;

/// What a cited rule says of some players, in the choice that is objected to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Truth {
    KeepsApart([PlayerId; 2]),
    BarsFromBye(Vec<PlayerId>),
    Strands(Vec<PlayerId>),
    /// It bears on these, who may be just the players of that choice.
    Concerns(Vec<PlayerId>),
}

/// Two rules that a student cannot be asked to tell apart.
pub(crate) fn is_alike(rule: Rule, cited: Rule) -> bool {
    let plain = |rule| match rule {
        Rule::ProhibitedPair => Rule::Rematch,
        Rule::RoundPairing => Rule::Completion,
        rule => rule,
    };
    plain(rule) == plain(cited)
}

/// What an absolute criterion says of some of these players, by their cards alone.
pub(crate) fn among(key: &Key, players: &[PlayerId], cited: Rule) -> Option<Truth> {
    if cited == Rule::SecondBye {
        let is_barred = |player: &PlayerId| key.card(*player).is_some_and(|c| !c.may_have_bye());
        let barred = Vec::from_iter(players.iter().copied().filter(is_barred));
        return (!barred.is_empty()).then_some(Truth::BarsFromBye(barred));
    }
    let is_barred = |&[a, b]: &[PlayerId; 2]| match cited {
        Rule::SameAbsolutePreference => {
            (key.card(a).zip(key.card(b))).is_some_and(|(a, b)| rules::colours_clash(a, b))
        }
        _ => key.bar(a, b).is_some_and(|bar| is_alike(bar.rule, cited)),
    };
    let later = |(at, &a): (usize, &PlayerId)| players[at + 1..].iter().map(move |&b| [a, b]);
    let mut pairs = players.iter().enumerate().flat_map(later);
    pairs.find(is_barred).map(Truth::KeepsApart)
}

/// The part that the cited rule has in an objection to a choice of these players.
pub(crate) fn in_objection(
    key: &Key,
    objection: &Objection,
    chosen: &[PlayerId],
    cited: Rule,
) -> Option<Truth> {
    use Rule::*;
    let concerns = |players: &[PlayerId]| {
        Truth::Concerns(if players.is_empty() { chosen } else { players }.to_vec())
    };
    let (named, is_on_bye) = (objection.players(), cited == SecondBye);
    match (&objection.ground, cited) {
        (Ground::Barred { bars, .. } | Ground::TooFewOpponents { bars, .. }, _) if !is_on_bye => {
            bars.iter().find_map(|bar| among(key, &bar.players, cited))
        }
        (Ground::ByeBarred { .. }, SecondBye) => among(key, &named, cited),
        (Ground::ByeBarred { .. }, Completion | RoundPairing) if objection.rival.is_some() => {
            Some(concerns(&named))
        }
        (Ground::DeadEnd { .. }, Completion | RoundPairing) if !named.is_empty() => {
            Some(Truth::Strands(named.clone()))
        }
        (Ground::DeadEnd { dead_end }, _) if !is_on_bye || key.has_bye() && !dead_end.bye => {
            among(key, &named, cited)
        }
        (Ground::Worse { .. }, ScoreDifference) if objection.rule == PairingScoreDifference => {
            Some(concerns(&named))
        }
        (Ground::Worse { comparisons }, _) => {
            let own = comparisons.iter().find(|both| both.rival.rule == cited);
            let is_left_over = objection.rule == MostPairs && !is_on_bye;
            own.map(|both| concerns(&both.rival.players))
                .or_else(|| among(key, &named, cited).filter(|_| is_left_over))
        }
        (
            Ground::Later,
            PerfectCandidate | BestCandidate | HomogeneousAlterations | HeterogeneousAlterations,
        ) => Some(concerns(chosen)),
        _ => None,
    }
    .or_else(|| is_alike(objection.rule, cited).then(|| concerns(&named)))
}

/// The same, where the question is about the choice itself: an absolute criterion is then no
/// reason unless it bars the very players who are chosen.
pub(crate) fn of_choice(
    key: &Key,
    objection: &Objection,
    chosen: &[PlayerId],
    cited: Rule,
) -> Option<Truth> {
    match cited.kind() {
        RuleKind::Absolute if (cited == Rule::SecondBye) == (chosen.len() == 1) => {
            among(key, chosen, cited)
        }
        RuleKind::Absolute => None,
        _ => in_objection(key, objection, chosen, cited),
    }
}

/// An article that does not decide is a mistake, unless something in it is true.
pub(crate) fn weight(truth: Option<&Truth>) -> Weight {
    truth.map_or(Weight::Mistake, |_| Weight::Remark)
}
