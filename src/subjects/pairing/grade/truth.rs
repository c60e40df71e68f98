//! What is true in an article that a student cites, and of whom.

use super::key::Key;
use crate::subject::Weight;
use crate::subjects::pairing::rules::{self, Measure, Rule, RuleKind};
use crate::subjects::pairing::trace::{BracketFacts, Candidate, Ground, Objection};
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
    bracket: Option<&BracketFacts>,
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
            let is_left_over = objection.rule == MostPairs && !is_on_bye;
            match comparisons.iter().find(|both| both.rival.rule == cited) {
                Some(own) => Some(concerns(&really_counted(key, objection, &own.rival)?)),
                None => among(key, &named, cited).filter(|_| is_left_over),
            }
        }
        (Ground::Later, _) => (bracket.zip(objection.rival.as_ref()))
            .filter(|(bracket, rival)| passes_over(bracket, rival, cited))
            .map(|_| concerns(chosen)),
        _ => None,
    }
    .or_else(|| is_alike(objection.rule, cited).then(|| concerns(&named)))
}

/// Whom a measure of the rival counts by the real cards. To judge a clash of colours as if it were
/// legal, one preference is weakened, and a fault that comes only of that is none.
fn really_counted(key: &Key, objection: &Objection, measure: &Measure) -> Option<Vec<PlayerId>> {
    let on_colours = Rule::TopscorerColourDifference..=Rule::DeniedStrongPreference;
    let Some(rival) = (objection.rival.as_ref()).filter(|_| on_colours.contains(&measure.rule))
    else {
        return Some(measure.players.clone());
    };
    let pairs = (rival.pairs.iter()).filter_map(|&[a, b]| key.card(a).zip(key.card(b)));
    let measures = key
        .terms(key.cards.len(), None)
        .evaluate(pairs, std::iter::empty());
    let mut real = measures
        .into_iter()
        .find(|real| real.rule == measure.rule)?;
    real.players.sort_by_key(|&player| key.rank(player));
    (real.value == measure.value).then_some(real.players)
}

/// Whether a step of the procedure has a part in passing over a rival that is as good.
fn passes_over(bracket: &BracketFacts, rival: &Candidate, step: Rule) -> bool {
    let of_moved_down = |candidate: &Candidate| {
        let pairs = candidate.pairs.iter().copied();
        Vec::from_iter(pairs.filter(|pair| bracket.moved_down.contains(&pair[0])))
    };
    match step {
        Rule::PerfectCandidate => bracket.is_perfect,
        Rule::BestCandidate => !bracket.is_perfect,
        // A remainder is altered as a homogeneous bracket is.
        Rule::HomogeneousAlterations => of_moved_down(rival) == of_moved_down(&bracket.accepted),
        Rule::HeterogeneousAlterations => !bracket.moved_down.is_empty(),
        _ => false,
    }
}

/// The same as `in_objection`, where the question is about the choice itself: an absolute criterion is then no
/// reason unless it bars the very players who are chosen.
pub(crate) fn of_choice(
    key: &Key,
    bracket: Option<&BracketFacts>,
    objection: &Objection,
    chosen: &[PlayerId],
    cited: Rule,
) -> Option<Truth> {
    match cited.kind() {
        RuleKind::Absolute if (cited == Rule::SecondBye) == (chosen.len() == 1) => {
            among(key, chosen, cited)
        }
        RuleKind::Absolute => None,
        _ => in_objection(key, bracket, objection, chosen, cited),
    }
}

/// An article that does not decide is a mistake, unless something in it is true.
pub(crate) fn weight(truth: Option<&Truth>) -> Weight {
    truth.map_or(Weight::Mistake, |_| Weight::Remark)
}
