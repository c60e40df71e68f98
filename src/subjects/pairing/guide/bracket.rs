//! One bracket, from its players to those whom it leaves over.

use super::criteria::Criteria;
use super::said;
use crate::document::{Block, Message, Text, msg, paragraph};
use crate::subject::{Asking, GuidedStep, Prompt, Record, Value};
use crate::subjects::pairing::explain::{Voice, candidate_text, objection_blocks};
use crate::subjects::pairing::grade::{Key, model_notes};
use crate::subjects::pairing::notes::WORKING;
use crate::subjects::pairing::rules::{Rule, Teachable};
use crate::subjects::pairing::solution::{Decision, Depth};
use crate::subjects::pairing::trace::{BracketKind, DeadEnd, Ground, Objection, Outline};
use crate::tournament::PlayerId;

/// Gathers the steps of one pairing of a bracket. A PPB has two.
pub(super) struct BracketGuide<'a, 'g> {
    pub key: &'a Key,
    pub decision: &'a Decision,
    pub outline: &'g Outline<'a>,
    pub criteria: &'g mut Criteria,
    /// The pairs that earlier steps have settled.
    pub chosen: Vec<[PlayerId; 2]>,
    pub steps: &'g mut Vec<GuidedStep<'a>>,
}

impl<'a> BracketGuide<'a, '_> {
    /// `open` are all who have no opponent yet, in rank order.
    pub fn steps(
        key: &'a Key,
        whole: &'a Decision,
        open: &[PlayerId],
        criteria: &mut Criteria,
    ) -> Vec<GuidedStep<'a>> {
        let mut steps = Vec::new();
        for (outline, decision) in whole.outlines(Depth::Reasons) {
            let mut guide = BracketGuide {
                key,
                decision,
                outline: &outline,
                criteria,
                chosen: Vec::new(),
                steps: &mut steps,
            };
            guide.members(open);
            for stage in &outline.stages {
                guide.subgroups(stage);
                guide.search(stage);
            }
            match outline.incomplete {
                Some(dead_end) => guide.dead_end(dead_end, open),
                None => guide.downfloaters(),
            }
        }
        if let Some(last) = steps.last_mut() {
            last.notes = Record(vec![(&WORKING, Value::Notes(model_notes(key, whole)))]);
        }
        steps
    }

    fn step(&self, prompt: Option<Prompt<'a>>, told: Vec<Block>) -> GuidedStep<'a> {
        let number = self.outline.number;
        let heading = match self.outline.bracket.kind {
            BracketKind::Penultimate => msg!("explain-heading-penultimate", number),
            BracketKind::Collapsed => msg!("explain-heading-collapsed", number),
            BracketKind::Ordinary | BracketKind::Last => msg!("guide-bracket", number),
        };
        GuidedStep {
            players: self.outline.bracket.members(),
            ..GuidedStep::new(heading, prompt, told)
        }
    }

    pub fn add(&mut self, prompt: Option<Prompt<'a>>, told: Vec<Block>) {
        self.steps.push(self.step(prompt, told));
    }

    fn members(&mut self, open: &[PlayerId]) {
        let (key, bracket) = (self.key, self.outline.bracket.clone());
        let (members, moved_down) = (bracket.members(), &bracket.moved_down[..]);
        let told = [
            Some(match bracket.kind {
                BracketKind::Penultimate => msg!("guide-told-again"),
                _ => msg!(
                    "guide-told-members",
                    players = Text::Sequence(members.clone())
                ),
            }),
            (!moved_down.is_empty()).then(|| msg!("hint-moved-down", players = moved_down)),
        ];
        let told = vec![paragraph(told.into_iter().flatten())];
        if members == open || bracket.kind == BracketKind::Penultimate {
            return self.add(None, told);
        }
        let reason = move |named: &[PlayerId]| {
            let members = bracket.members();
            let score = bracket.residents.first().map(|&own| key.score(own));
            let score = score.unwrap_or_default();
            let article = Rule::Brackets.in_edition(key.edition());
            slip(named, &members, |player, is_missing| match is_missing {
                false => msg!(
                    "guide-too-low",
                    player,
                    own = key.score(player),
                    score,
                    article
                ),
                true if bracket.moved_down.contains(&player) => {
                    msg!("guide-moves-in", player, article)
                }
                true => msg!("guide-resident", player, score, article),
            })
        };
        let asking = Asking(Rule::Brackets.slug(), msg!("guide-ask-members"));
        self.steps.push(GuidedStep {
            players: open.to_vec(),
            ..self.step(asking.players(open.to_vec(), members, reason), told)
        });
    }

    fn downfloaters(&mut self) {
        let bracket = &self.outline.bracket;
        let (accepted, is_last) = (bracket.accepted.clone(), bracket.ends_the_round());
        let players = accepted.downfloaters.clone();
        let (skill, question, told) = match is_last {
            _ if players.is_empty() => return,
            true => (Rule::Bye, msg!("guide-ask-bye"), "guide-told-bye"),
            false => (
                Rule::RoundPairing,
                msg!("guide-ask-floats"),
                "guide-told-floats",
            ),
        };
        let told = said(msg!(told, players = &players[..]));
        if accepted.pairs.is_empty() {
            return self.add(None, told);
        }
        let reason = move |named: &[PlayerId]| {
            slip(named, &accepted.downfloaters, |player, _| {
                match accepted.pairs.iter().find(|pair| pair.contains(&player)) {
                    Some(&pair) => msg!("guide-has-opponent", player, pair),
                    None => msg!("guide-no-opponent", player),
                }
            })
        };
        let prompt = Asking(skill.slug(), question).players(bracket.members(), players, reason);
        self.add(prompt, told);
    }

    /// 2017: the best candidate has to be dropped.
    fn dead_end(&mut self, dead_end: &DeadEnd, open: &[PlayerId]) {
        let (bracket, dead_end) = (&self.outline.bracket, dead_end.clone());
        let objection = Objection::new(Rule::RoundPairing, Ground::DeadEnd { dead_end });
        let told = objection_blocks(self.key, Some(bracket), &objection, Voice::Candidate);
        let (candidate, reason) = (candidate_text(&bracket.accepted), told.clone());
        let options = [msg!("guide-yes"), msg!("guide-no")].map(Text::from);
        let asking = Asking(
            Teachable::Penultimate.slug(),
            msg!("guide-ask-complete", candidate),
        );
        let prompt = asking.choice(options.into(), 1, move |_| Some(reason.clone()));
        self.steps.push(GuidedStep {
            players: open.to_vec(),
            ..self.step(prompt, told)
        });
    }
}

/// A sentence on the first player who is named wrongly, and one on the first who is missing.
pub(super) fn slip(
    named: &[PlayerId],
    right: &[PlayerId],
    sentence: impl Fn(PlayerId, bool) -> Message,
) -> Vec<Block> {
    let surplus = named.iter().find(|player| !right.contains(player));
    let missing = right.iter().find(|player| !named.contains(player));
    let sentences = [
        surplus.map(|&player| sentence(player, false)),
        missing.map(|&player| sentence(player, true)),
    ];
    vec![paragraph(sentences.into_iter().flatten())]
}
