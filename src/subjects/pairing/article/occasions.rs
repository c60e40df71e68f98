//! Which ideas a round's cards and brackets call for.

use super::idea::{ABSENCES, ACCELERATION, COLOUR_HISTORY, FORFEITS, Idea};
use crate::subjects::pairing::rules::{Card, Facts, Rule, Strength};
use crate::subjects::pairing::trace::{BracketKind, Outline, Stage};
use crate::tournament::Round;

/// What the reader needs in order to write out these cards.
pub(super) fn on_cards(facts: &Facts) -> Vec<Idea> {
    let (position, cards) = (&facts.position, &facts.cards);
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
    let has_forfeit = past.any(|past| past.part.is_forfeit());
    let is_first = position.round == Round::FIRST;
    let has_gaps = any_card(&|card| card.unplayed_rounds > 0 && !card.games.is_empty());
    let general = [
        (Idea::Rule(Rule::InitialRanking), is_first),
        (COLOUR_HISTORY, has_gaps),
        (FORFEITS, has_forfeit),
        (ABSENCES, position.absence_note().is_some()),
        (ACCELERATION, facts.is_accelerated()),
    ];
    let met = preferences.into_iter().chain(general).filter(|idea| idea.1);
    met.map(|idea| idea.0).collect()
}

/// What the shape of one bracket shows.
pub(super) fn in_bracket(outline: &Outline) -> Vec<Idea> {
    let (bracket, stages) = (&outline.bracket, &outline.stages);
    let has_limbo = stages.iter().any(|stage| !stage.limbo.is_empty());
    let has_remainder = stages
        .iter()
        .any(|s| s.stage == Stage::Remainder && !s.s1.is_empty());
    let shown = [
        (Idea::Heterogeneous, !bracket.moved_down.is_empty()),
        (Idea::Collapse, bracket.kind == BracketKind::Penultimate),
        (Idea::Limbo, has_limbo),
        (
            Idea::SecondDownfloat,
            has_limbo && !bracket.ends_the_round(),
        ),
        (Idea::Remainder, has_remainder),
    ];
    (shown.into_iter().filter(|idea| idea.1).map(|idea| idea.0)).collect()
}
