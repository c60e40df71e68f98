//! A round in full: the problem, every step of its solution, and what was in fact played.

mod lessons;
mod steps;
mod taught;

use std::cell::RefCell;

use super::chapter::{At, Author, Chapter, Scene};
use super::citations::cited;
use super::headline::headline;
use super::idea::Idea;
use super::results::results;
use crate::document::{Block, Message, msg, paragraph, section};
use crate::subjects::pairing::explain::{Audience, player_story};
use crate::subjects::pairing::grade::{Key, difference};
use crate::tournament::{Edition, PlayerId};
use steps::{Worked, worked};
use taught::Taught;

const MOST_IN_A_HEADING: usize = 3;

pub(super) struct Exhaustive {
    taught: Taught,
    told: RefCell<Vec<Message>>,
}

impl Exhaustive {
    pub fn new(edition: Edition) -> Exhaustive {
        Exhaustive {
            taught: Taught::new(edition),
            told: RefCell::default(),
        }
    }

    /// One player's round, as `why` tells it.
    fn story(&mut self, scene: &Scene, key: &Key, player: PlayerId) -> Worked {
        let round = key.position.round;
        let mut steps = match key.check_player(player) {
            Ok(_) => player_story(key, player).blocks,
            Err(why) => vec![paragraph([why.message(round)])],
        };
        steps.extend(self.lessons_for(&steps, scene.at(round)));
        steps.extend(
            key.brackets
                .iter()
                .flat_map(|own| scene.note_on(round, own.number())),
        );
        Worked {
            steps,
            ..Worked::default()
        }
    }

    /// The audit's findings on a recorded round that is not paired as the rules require.
    fn departure(&mut self, scene: &Scene, key: &Key) -> Option<Block> {
        let round = key.position.round;
        let mut blocks = vec![paragraph([msg!("article-departure-lead")])];
        blocks.extend(
            match difference(key, scene.recorded.recorded_pairing(round)?) {
                Ok(found) => found?.blocks(key),
                Err(stuck) => stuck.explanation().blocks,
            },
        );
        blocks.extend(self.lessons_for(&blocks, scene.at(round)));
        blocks.push(paragraph([msg!("article-departure-end")]));
        Some(section(msg!("article-departure"), blocks))
    }
}

impl Author for Exhaustive {
    fn round(&mut self, scene: &Scene, key: &Key) -> Chapter {
        let (round, commission) = (key.position.round, scene.commission);
        let audience = Audience {
            told: Some(&self.told),
            ..Audience::default()
        };
        let worked = match commission.player {
            Some(player) => self.story(scene, key, player),
            None => worked(key, scene, &mut self.taught, audience),
        };
        let departure = self.departure(scene, key);
        let departs = departure.is_some();
        let mut answer = worked.steps;
        answer.extend(departure);
        answer.push(results(scene.tournament, &key.position));
        let mut blocks = worked.problem;
        if commission.is_folded {
            if !worked.lessons.is_empty() {
                blocks.push(section(
                    msg!("article-needed"),
                    vec![Block::Aside(worked.lessons)],
                ));
            }
            blocks.push(Block::Folded(msg!("article-fold", round).into(), answer));
        } else {
            blocks.extend(answer);
        }
        let title = match commission.player {
            Some(_) => msg!("common-round-n", round),
            None => headline(round, &worked.news, MOST_IN_A_HEADING),
        };
        Chapter {
            round,
            title,
            departs,
            blocks,
        }
    }

    fn lessons_for(&mut self, blocks: &[Block], at: At) -> Vec<Block> {
        let ideas: Vec<Idea> = cited(blocks).into_iter().map(Idea::Rule).collect();
        let lessons = self.taught.teach(&ideas, at, &[]);
        Vec::from_iter((!lessons.is_empty()).then_some(Block::Aside(lessons)))
    }

    fn taught(&self) -> Vec<Idea> {
        self.taught.applied.clone()
    }

    fn appendix(&self) -> Option<Block> {
        self.taught.index()
    }
}
