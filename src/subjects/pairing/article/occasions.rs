//! Which ideas a round's cards and brackets call for.

use super::idea::{ABSENCES, ACCELERATION, COLOUR_HISTORY, FORFEITS, Idea};
use crate::subjects::pairing::rules::{Card, Rule, Strength};
use crate::subjects::pairing::trace::{BracketKind, Event, Stage, Step};
use crate::tournament::{Part, Position, Round};

/// What the reader needs in order to write out these cards.
pub(super) fn on_cards(position: &Position, cards: &[Card]) -> Vec<Idea> {
    let any_card = |test: &dyn Fn(&Card) -> bool| cards.iter().any(test);
    let has_games = any_card(&|card| !card.games.is_empty());
    let strengths = [
        Some(Strength::Strong),
        Some(Strength::Mild),
        Some(Strength::Absolute),
        None,
    ];
    let preferences = strengths.map(|strength| {
        let is_met = any_card(&|card| card.preference.map(|wish| wish.strength) == strength);
        (Idea::Preference(strength), has_games && is_met)
    });
    let mut past = position.players.iter().flat_map(|found| &found.history);
    let has_forfeit = past.any(|past| {
        matches!(
            past.part,
            Part::ForfeitWin { .. } | Part::ForfeitLoss { .. }
        )
    });
    let general = [
        (
            Idea::Rule(Rule::InitialRanking),
            position.round == Round::FIRST,
        ),
        (
            COLOUR_HISTORY,
            any_card(&|card| card.unplayed_rounds > 0 && !card.games.is_empty()),
        ),
        (FORFEITS, has_forfeit),
        (
            ABSENCES,
            position.players.iter().any(|found| !found.present),
        ),
        (ACCELERATION, any_card(&|card| card.score != card.points)),
    ];
    let met = preferences.into_iter().chain(general).filter(|idea| idea.1);
    met.map(|idea| idea.0).collect()
}

/// The events of each pairing of a bracket, in order.
pub(super) fn by_bracket(events: &[Event]) -> impl Iterator<Item = &[Event]> {
    let opens = |event: &Event| matches!(event.step, Step::Bracket { .. });
    let runs = events.chunk_by(move |_, next| !opens(next));
    runs.filter(move |run| run.first().is_some_and(opens))
}

/// What the shape of one bracket shows.
pub(super) fn in_bracket(events: &[Event]) -> Vec<Idea> {
    let mut ideas = Vec::new();
    let mut is_last = false;
    for event in events {
        match &event.step {
            Step::Bracket {
                kind, moved_down, ..
            } => {
                is_last = matches!(kind, BracketKind::Last | BracketKind::Collapsed);
                ideas.extend((!moved_down.is_empty()).then_some(Idea::Heterogeneous));
                ideas.extend((*kind == BracketKind::Penultimate).then_some(Idea::Collapse));
            }
            Step::Subgroups { limbo, .. } if !limbo.is_empty() => {
                ideas.push(Idea::Limbo);
                ideas.extend((!is_last).then_some(Idea::SecondDownfloat));
            }
            Step::Subgroups {
                stage: Stage::Remainder,
                s1,
                ..
            } if !s1.is_empty() => {
                ideas.push(Idea::Remainder);
            }
            _ => {}
        }
    }
    ideas
}

/// The rules on which a choice or a candidate is turned down.
pub(super) fn deciding(events: &[Event]) -> Vec<Rule> {
    let objections = events.iter().filter_map(|event| match &event.step {
        Step::Rejected { objection, .. } => Some(objection),
        Step::FirstCandidate { objection, .. } => objection.as_ref(),
        _ => None,
    });
    let mut rules: Vec<Rule> = objections.map(|objection| objection.rule).collect();
    rules.sort();
    rules.dedup();
    rules
}
