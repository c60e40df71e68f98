//! S1, S2 and the Limbo.

use super::bracket::{BracketGuide, slip};
use super::criteria::not_pair;
use super::said;
use crate::document::{Block, Text, msg, paragraph};
use crate::subject::{Asking, Prompt};
use crate::subjects::pairing::explain::{Voice, objection_blocks};
use crate::subjects::pairing::rules::{Rule, Teachable};
use crate::subjects::pairing::trace::{Stage, StageOutline};
use crate::tournament::PlayerId;

/// Of the opponents that a player of the Limbo cannot have, so many are gone through.
const MOST_TOLD: usize = 3;

impl StageOutline<'_> {
    /// Whether there is nothing to decide: one player, or two who meet.
    pub(super) fn is_plain(&self) -> bool {
        self.limbo.is_empty() && self.s2.len() == 1
    }

    /// What its routine steps practise.
    pub(super) fn skill(&self, usual: Rule) -> &'static str {
        match self.stage {
            Stage::Homogeneous => usual.slug(),
            Stage::MovedDown | Stage::Remainder => Teachable::Remainder.slug(),
        }
    }
}

impl<'a> BracketGuide<'a, '_> {
    pub fn subgroups(&mut self, stage: &StageOutline<'a>) {
        let [s1, s2, limbo] = [stage.s1, stage.s2, stage.limbo];
        let sequence = |players: &[PlayerId]| Text::Sequence(players.to_vec());
        if stage.stage == Stage::Remainder && s1.len() + s2.len() > 1 {
            let players = sequence(&[s1, s2].concat());
            self.add(None, said(msg!("guide-told-remainder", players)));
        }
        if stage.is_plain() {
            return;
        }
        let prompt = match stage.stage {
            Stage::MovedDown => self.moved_down_s1(stage),
            _ => self.upper_half(stage),
        };
        let told = match s1 {
            [] => msg!("guide-told-no-s1"),
            _ => msg!("guide-told-s1", players = sequence(s1)),
        };
        self.add(prompt, said(told));

        let (members, article) = (stage.members(), self.key.article(Rule::Subgroups));
        let members = self.ranked(members);
        let place = move |player| {
            let place = match player {
                _ if s1.contains(&player) => "first",
                _ if limbo.contains(&player) => "limbo",
                _ => "second",
            };
            msg!(
                "guide-belongs",
                player,
                place = Text::Key(place),
                article = article.clone()
            )
        };
        let reason = |right: &'a [PlayerId]| {
            let place = place.clone();
            move |named: &[PlayerId]| slip(named, right, |player, _| place(player))
        };
        if !limbo.is_empty() {
            let asking = Asking(Teachable::Limbo.slug(), msg!("guide-ask-limbo"));
            let prompt = asking.players(members.clone(), limbo.to_vec(), reason(limbo));
            self.add(
                prompt,
                said(msg!("guide-told-limbo", players = sequence(limbo))),
            );
        }
        if !s1.is_empty() {
            let asking = Asking(stage.skill(Rule::Subgroups), msg!("guide-ask-s2"));
            let prompt = asking.players(members, s2.to_vec(), reason(s2));
            self.add(prompt, said(msg!("guide-told-s2", players = sequence(s2))));
        }
    }

    pub fn ranked(&self, mut players: Vec<PlayerId>) -> Vec<PlayerId> {
        players.sort_by_key(|&player| self.key.rank(player));
        players
    }

    /// The S1 of a bracket with no MDPs, or of a remainder.
    fn upper_half(&self, stage: &StageOutline<'a>) -> Option<Prompt<'a>> {
        let (key, s1, members) = (self.key, stage.s1, [stage.s1, stage.s2].concat());
        let (players, pairs) = (members.len(), s1.len());
        let (is_short, ranked) = (pairs < players / 2, members.clone());
        let reason = move |named: &[PlayerId]| {
            let size = match is_short {
                true => msg!(
                    "guide-fewer-pairs",
                    pairs,
                    article = key.article(Rule::BracketParameters)
                ),
                false => msg!("guide-size", players, pairs),
            };
            let article = key.article(Rule::Subgroups);
            let order = msg!(
                "guide-upper-half",
                players = Text::Sequence(ranked.clone()),
                article
            );
            let size = (named.len() != pairs).then_some(size);
            vec![paragraph(size.into_iter().chain([order]))]
        };
        let skill = match is_short {
            true => Rule::BracketParameters.slug(),
            false => stage.skill(Rule::Subgroups),
        };
        let question = match stage.stage {
            Stage::Remainder => msg!("guide-ask-remainder-s1"),
            _ => msg!("guide-ask-s1"),
        };
        Asking(skill, question).players(members, s1.to_vec(), reason)
    }

    fn moved_down_s1(&self, stage: &StageOutline<'a>) -> Option<Prompt<'a>> {
        let (key, decision, s1) = (self.key, self.decision, stage.s1);
        let bracket = self.outline.bracket.clone();
        let turns = stage
            .turns
            .iter()
            .map(|own| (own.player, own.rejected.clone()));
        let waiting = Vec::from_iter(turns.filter(|turn| stage.limbo.contains(&turn.0)));
        let reason = move |named: &[PlayerId]| -> Vec<Block> {
            let article = key.article(Rule::Subgroups);
            if let Some(&player) = named.iter().find(|own| bracket.residents.contains(own)) {
                return said(msg!("guide-resident-in-s1", player, article));
            }
            if let Some((player, rejected)) = waiting.iter().find(|own| named.contains(&own.0)) {
                let told = rejected.iter().take(MOST_TOLD);
                let told =
                    told.flat_map(|&(other, why)| not_pair(key, &bracket, [*player, other], why));
                let rest =
                    (rejected.len() > MOST_TOLD).then(|| paragraph([msg!("guide-nor-others")]));
                let lead = said(msg!("guide-must-wait", player = *player));
                return lead.into_iter().chain(told).chain(rest).collect();
            }
            let players = Vec::from_iter(s1.iter().copied().filter(|own| !named.contains(own)));
            let objection = decision.object_to_choices(&[], &players);
            let reason =
                objection.map(|own| objection_blocks(key, Some(&bracket), &own, Voice::Choice));
            [
                said(msg!("guide-need-not-wait", players)),
                reason.unwrap_or_default(),
            ]
            .concat()
        };
        let skill = match stage.limbo {
            [] => Teachable::Remainder,
            _ => Teachable::Limbo,
        };
        let asking = Asking(skill.slug(), msg!("guide-ask-s1"));
        asking.players(self.outline.bracket.members(), s1.to_vec(), reason)
    }
}
