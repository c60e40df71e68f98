//! Where to look for a topic, and how to tell cheaply that a position cannot have it.

use std::ops::RangeInclusive;

use super::history::Shape;
use super::request::{Brief, MOST_PLAYERS, Needs, most_rounds};
use crate::subject::{Dice, Difficulty};
use crate::subjects::pairing::rules::{Card, Facts, Rule, RuleKind, Strength, Teachable};
use crate::subjects::pairing::solution::{Decision, Solution};
use crate::subjects::pairing::trace::BracketKind;
use crate::tournament::{Edition, Round};

/// The small tournaments in which a topic decides most often.
struct Likeliest {
    players: RangeInclusive<u8>,
    rounds: RangeInclusive<u8>,
    /// Whether it needs, or thrives on, forfeits and requested byes.
    has_unplayed: bool,
}

impl Likeliest {
    fn of(topic: Teachable) -> Likeliest {
        use Rule::*;
        let (players, rounds) = match topic {
            Teachable::Remainder => (7..=10, 2..=3),
            Teachable::Limbo | Teachable::Penultimate | Teachable::Collapsed => (6..=9, 4..=5),
            Teachable::Rule(rule) => match rule {
                TopscorerColourDifference | TopscorerColourRun | Topscorers => (7..=10, 5..=6),
                RepeatedDownfloatGap | EarlierDownfloatGap => (6..=10, 4..=6),
                RepeatedUpfloatGap | EarlierUpfloatGap => (7..=10, 5..=6),
                Completion
                | MostPairs
                | RoundPairing
                | MovedDownChoice
                | ScoreDifference
                | PairingScoreDifference
                | DownfloaterScores => (6..=9, 4..=5),
                SameAbsolutePreference
                | DeniedStrongPreference
                | AlternateColours
                | EarlierUpfloat => (7..=10, 4..=5),
                LookAhead | ByeScore | ByeUnplayedGames | RepeatedUpfloat | EarlierDownfloat => {
                    (7..=10, 3..=5)
                }
                InitialColour | InitialRanking => (6..=11, 1..=1),
                _ => (6..=10, 2..=4),
            },
        };
        let has_unplayed = matches!(topic.rule(), ByeUnplayedGames | DeniedStrongPreference);
        Likeliest {
            players,
            rounds,
            has_unplayed,
        }
    }
}

pub(super) fn earliest_likely(topic: Teachable) -> Round {
    Round(*Likeliest::of(topic).rounds.start())
}

/// The next tournament to try. It strays further from the likeliest ones as `reach` grows from 0.
pub(crate) fn shape(
    request: &Brief,
    possible: &RangeInclusive<u8>,
    reach: u8,
    dice: &mut Dice,
) -> Shape {
    let (likeliest, needs) = (Likeliest::of(request.topic), Needs::of(request.topic));
    let growth = u8::from(request.difficulty == Some(Difficulty::Hard)) + reach;
    let widened = |range: RangeInclusive<u8>, down: u8, up: u8| {
        range.start().saturating_sub(down)..=range.end() + up
    };
    let round = dice.within(widened(likeliest.rounds, reach.min(2), growth));
    let mut round = round.clamp(*possible.start(), *possible.end());
    let players = request.players.unwrap_or_else(|| {
        let drawn = dice.within(widened(likeliest.players, reach.min(1), growth));
        round = round.min(drawn - 2).max(*possible.start());
        let players = u16::from(drawn.max(round + 2)).min(MOST_PLAYERS);
        players | u16::from(needs.bye)
    });
    let usual_total = (round + 1).max(5).min(most_rounds(players)).max(round);
    let total = if needs.final_round {
        round
    } else {
        usual_total
    };
    let is_first = round == 1;
    let has_unplayed = match is_first {
        true => reach > 0 && !needs.bye,
        false => (likeliest.has_unplayed || reach > 0) && dice.chance(60) || dice.chance(10),
    };
    let needs_newcomers = request.topic == Rule::InitialColour.into() && !is_first;
    Shape {
        players,
        round: Round(round),
        total_rounds: request.total_rounds.unwrap_or(Round(total)),
        draws: 15 + dice.below(25),
        forfeits: if has_unplayed { 8 } else { 0 },
        absences: if has_unplayed { 35 } else { 0 },
        newcomers: if needs_newcomers { 2 } else { 0 },
    }
}

/// Whether the cards have what the topic needs.
pub(crate) fn cards_allow(topic: Teachable, facts: &Facts) -> bool {
    let count = |has: fn(&Card) -> bool| facts.cards.iter().filter(|card| has(card)).count();
    match topic.rule() {
        Rule::SameAbsolutePreference => count(is_absolute) > 1,
        Rule::TopscorerColourDifference => count(|card| card.difference.abs() > 1) > 1,
        Rule::TopscorerColourRun | Rule::Topscorers => count(is_absolute) > 1,
        rule => rule.counted_float().is_none_or(|(float, ago)| {
            (facts.cards.iter()).any(|card| card.floats[ago] == Some(float))
        }),
    }
}

/// Whether one of the brackets has what the topic needs. Only then is a trace worth its cost.
pub(crate) fn brackets_allow(topic: Teachable, solution: &Solution) -> bool {
    let allows = |decision: &Decision| bracket_allows(topic, solution, decision);
    solution.brackets.iter().any(allows)
}

fn bracket_allows(topic: Teachable, facts: &Facts, decision: &Decision) -> bool {
    let members = decision.members();
    let cards: Vec<&Card> = members.iter().filter_map(|&id| facts.card(id)).collect();
    let (moved_down, kind) = (decision.moved_down(), decision.kind());
    let has_limbo = || {
        let floaters = decision.accepted().downfloaters;
        floaters.iter().any(|player| moved_down.contains(player))
    };
    let has_clash = |has: fn(&Card) -> bool| {
        let fit = || cards.iter().filter(|card| has(card));
        fit().any(|a| {
            let may_meet = |b: &Card| a.id != b.id && facts.bar(a.id, b.id).is_none();
            fit().any(|b| a.preference == b.preference && may_meet(b))
        })
    };
    let rule = match topic {
        Teachable::Limbo => return has_limbo(),
        Teachable::Remainder => return !moved_down.is_empty() && cards.len() > 3,
        Teachable::Penultimate | Teachable::Collapsed => return kind == BracketKind::Penultimate,
        Teachable::Rule(rule) => rule,
    };
    if rule.kind() == RuleKind::Quality && cards.len() < 3 {
        return false;
    }
    match rule {
        Rule::Completion if facts.edition() == Edition::Dutch2017 => {
            kind == BracketKind::Penultimate
        }
        Rule::MovedDownChoice => moved_down.len() > 1 && has_limbo(),
        Rule::PairingScoreDifference | Rule::DownfloaterScores => !moved_down.is_empty(),
        Rule::TopscorerColourDifference => has_clash(|card| card.difference.abs() > 1),
        Rule::TopscorerColourRun | Rule::Topscorers => has_clash(is_absolute),
        _ => rule.counted_float().is_none_or(|(float, ago)| {
            let has_unequal_gaps = moved_down.len() > 1 || kind == BracketKind::Collapsed;
            let has_repeater = cards.iter().any(|card| card.floats[ago] == Some(float));
            has_repeater && (rule < Rule::RepeatedDownfloatGap || has_unequal_gaps)
        }),
    }
}

fn is_absolute(card: &Card) -> bool {
    (card.preference).is_some_and(|wish| wish.strength == Strength::Absolute)
}
