//! A round as a student is shown it, and may ask about it.

use std::sync::Arc;

use super::explain::{preference_text, why_not};
use super::questions::PairingKind;
use super::round::RoundToPair;
use super::rules::{Card, Facts};
use super::statement;
use crate::document::{Block, Message, Section, Text, msg};
use crate::formats::{Fault, fault};
use crate::subject::{Face, Question, Rubric, Shown, Situation, Task, Unsolvable};
use crate::tournament::{Placement, Round};

impl Situation for RoundToPair {
    fn round(&self) -> Option<Round> {
        Some(self.number())
    }

    fn title(&self) -> Message {
        self.facts.position.title()
    }

    fn assumption(&self) -> Option<Fault> {
        let is_inferred = self.tournament.draft().total_rounds.is_none();
        is_inferred.then(|| {
            fault!(
                "input-total-inferred",
                total = self.facts.position.total_rounds
            )
        })
    }

    fn terms(&self) -> Text {
        statement::terms(&self.tournament, &self.facts.position)
    }

    fn tables(&self, shown: Shown) -> Vec<Block> {
        statement::tables(&self.tournament, &self.facts, shown)
    }

    fn faces(&self, is_bare: bool) -> Vec<Face> {
        let position = &self.facts.position;
        let mut cards = Vec::from_iter(&self.facts.cards);
        if is_bare {
            cards.sort_by_key(|card| card.seed);
        }
        let face = |card: &Card| {
            let (group, facts) = match is_bare {
                true => (msg!("web-players"), Vec::new()),
                false => (
                    msg!("web-scoregroup", score = card.score),
                    facts_of(&self.facts, card),
                ),
            };
            let history = position
                .standing(card.id)
                .map_or(Vec::new(), |s| s.history.clone());
            Face {
                player: card.id,
                name: position.name_of(card.id),
                group,
                history,
                facts,
            }
        };
        cards.into_iter().map(face).collect()
    }

    fn why_not(&self, placement: Placement) -> Result<Result<Section, Message>, Unsolvable> {
        let key = self.key()?;
        let refusal = key
            .what_if(placement)
            .map_err(|misfit| misfit.message(self.number()));
        Ok(refusal.map(|refusal| why_not(key, placement, refusal.as_ref())))
    }

    fn pose(self: Arc<Self>, question: &Question, rubric: Rubric) -> Result<Box<dyn Task>, Fault> {
        let kind = PairingKind::of(question.kind);
        let task = kind.and_then(|kind| (kind.pose)(self, &question.parameters, rubric));
        task.ok_or_else(|| fault!("exercise-question-bare"))
    }
}

fn facts_of(facts: &Facts, card: &Card) -> Vec<Text> {
    let preference = card.preference.map(|_| preference_text(card.preference));
    let colours = [
        preference.unwrap_or(msg!("web-card-no-preference")),
        msg!(
            "web-card-difference",
            difference = Text::Signed(card.difference.into())
        ),
    ];
    let rest = [
        (facts.has_bye() && !card.may_have_bye()).then(|| msg!("web-card-no-bye")),
        (facts.counts_unplayed() && card.unplayed_rounds > 0)
            .then(|| msg!("web-card-unplayed", count = card.unplayed_rounds)),
        card.is_topscorer.then(|| msg!("web-card-topscorer")),
    ];
    let all = colours
        .into_iter()
        .chain(facts.floats(card))
        .chain(rest.into_iter().flatten());
    all.map(Text::from).collect()
}
