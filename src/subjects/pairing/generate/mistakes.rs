//! Wrong choices that a person might well make in a round: for "why not?" and for spotting an error.

use super::published::{Error, errors_in};
use super::{Topic, decisive};
use crate::subjects::pairing::engine::{Decision, Field, WhatIf, Wish};
use crate::subjects::pairing::rules::{Card, Rule, RuleKind, Strength};
use crate::subjects::pairing::trace::{Choice, Step, Trace};
use crate::tournament::{Attempt, Board, Pairing, PlayerId, Tournament};

/// Each wish costs a search, and a large field has thousands.
const WISHES_TRIED: usize = 150;

/// A pair or a bye that the topic rules out.
pub(crate) fn refused_wish(trace: &Trace, topic: Topic) -> Option<Wish> {
    let field = Field::new(trace.position());
    let decisions = field.decide().ok()?;
    let is_refused = |wish: &Wish| match field.what_if(&decisions, *wish) {
        WhatIf::Refused(refusal) => tests(topic, refusal.objection.rule),
        WhatIf::Granted | WhatIf::Meaningless => false,
    };
    wishes(trace, topic, &decisions).find(is_refused)
}

/// A whole pairing with one mistake, against the topic. All that follows from it is right.
pub(crate) fn published_with_error(
    tournament: &Tournament,
    trace: &Trace,
    topic: Topic,
) -> Option<Attempt> {
    let field = Field::new(trace.position());
    let decisions = field.decide().ok()?;
    // The article must also be the reason against the one board that the student points to.
    let is_fair = |published: &Attempt| {
        let errors = errors_in(published, tournament, trace.position().round);
        let Ok(
            [
                Error {
                    rule: Some(rule),
                    place: Some(place),
                    ..
                },
            ],
        ) = errors.as_deref()
        else {
            return false;
        };
        tests(topic, *rule)
            && match field.what_if(&decisions, *place) {
                WhatIf::Refused(refusal) => refusal.objection.rule == *rule,
                WhatIf::Granted | WhatIf::Meaningless => rule.kind() == RuleKind::Colour,
            }
    };
    let fair = |wrong: Option<Pairing>| wrong.as_ref().map(Attempt::from).filter(is_fair);
    match topic.rule().kind() {
        RuleKind::Colour => fair(with_colours_reversed(trace, topic)),
        _ => wishes(trace, topic, &decisions)
            .find_map(|wish| fair(granting(wish, topic, &field, &decisions))),
    }
}

/// Whether losing on `rule` tests the topic. Nothing loses on a definition or a step of the
/// procedure, so for those any rule will do.
fn tests(topic: Topic, rule: Rule) -> bool {
    let is_breakable = !matches!(
        topic.rule().kind(),
        RuleKind::Definition | RuleKind::Procedure
    );
    !is_breakable || topic == rule.into()
}

/// The choices that are rejected where the topic decides, then the rest of those brackets' pairs.
fn wishes(trace: &Trace, topic: Topic, decisions: &[Decision]) -> impl Iterator<Item = Wish> {
    let mut places = decisive(trace);
    places.retain(|place| place.topic == topic);
    places.sort_by_key(|place| std::cmp::Reverse(place.clarity));
    let is_anywhere = places.iter().any(|place| place.event.bracket.is_none());
    let is_near = |bracket| is_anywhere || places.iter().any(|p| p.event.bracket == bracket);
    let nearby = trace.events().iter().filter(|event| is_near(event.bracket));
    let events = places.iter().map(|place| place.event).chain(nearby);
    let mut wishes: Vec<Wish> = events
        .filter_map(|event| match event.step {
            Step::Rejected {
                choice: Choice::Pair { player, opponent },
                ..
            } => Some(Wish::Pair([player, opponent])),
            _ => None,
        })
        .collect();
    for decision in decisions.iter().filter(|d| is_near(Some(d.number()))) {
        let members = decision.members();
        for (place, &player) in members.iter().enumerate() {
            wishes.extend(
                members[place + 1..]
                    .iter()
                    .map(|&other| Wish::Pair([player, other])),
            );
        }
    }
    let lowest = decisions.last().map(Decision::members).unwrap_or_default();
    let byes = lowest.into_iter().rev().map(Wish::Bye);
    if matches!(
        topic.rule(),
        Rule::Bye | Rule::SecondBye | Rule::ByeUnplayedGames
    ) {
        wishes.splice(0..0, byes);
    }
    wishes.into_iter().take(WISHES_TRIED)
}

fn with_colours_reversed(trace: &Trace, topic: Topic) -> Option<Pairing> {
    let settled = decisive(trace).into_iter().find(|p| p.topic == topic)?;
    let mut pairing = trace.pairing();
    let is_it = |board: &&mut Board| settled.event.players.contains(&board.white);
    let board = pairing.boards.iter_mut().find(is_it)?;
    std::mem::swap(&mut board.white, &mut board.black);
    Some(pairing)
}

/// The pairing of someone who grants the wish and makes no other mistake.
fn granting(wish: Wish, topic: Topic, field: &Field, decisions: &[Decision]) -> Option<Pairing> {
    let WhatIf::Refused(refusal) = field.what_if(decisions, wish) else {
        return None;
    };
    let rule = Some(refusal.objection.rule).filter(|&rule| tests(topic, rule))?;
    match refusal.bracket {
        Some(_) => refusal.pairing,
        None => overlooking(rule, wish, field),
    }
}

/// The pairing of someone whose cards lack the one fact that makes the wish illegal.
fn overlooking(rule: Rule, wish: Wish, field: &Field) -> Option<Pairing> {
    let mut cards = field.cards().to_vec();
    cards.iter_mut().for_each(|card| forget(rule, wish, card));
    let careless = Field::with_cards(field.position(), cards);
    let decisions = careless.decide().ok()?;
    if careless.what_if(&decisions, wish) != WhatIf::Granted {
        return None;
    }
    let mut pairing = careless.pairing(&decisions);
    for board in &mut pairing.boards {
        *board = field.colours(board.white, board.black)?.0;
    }
    Some(pairing)
}

fn forget(rule: Rule, wish: Wish, card: &mut Card) {
    const NOBODY: PlayerId = PlayerId(0);
    match (rule, wish) {
        (Rule::SecondBye, Wish::Bye(player)) if card.id == player => card.bye_barred_by = None,
        (Rule::Rematch, Wish::Pair(pair)) if pair.contains(&card.id) => {
            let meetings = card.games.iter_mut().filter(|g| pair.contains(&g.opponent));
            meetings.for_each(|game| game.opponent = NOBODY);
        }
        (Rule::SameAbsolutePreference, Wish::Pair([_, lower])) if card.id == lower => {
            (card.preference.iter_mut()).for_each(|wanted| wanted.strength = Strength::Strong);
        }
        _ => {}
    }
}
