//! A round as an author tells it: about its one or two new ideas, with a line for what is routine.

mod bracket;
mod cards;
mod choice;
mod colours;
mod ending;
mod page;

use super::chapter::{At, Author, Chapter, Scene};
use super::citations::cited;
use super::headline::headline;
use super::idea::Idea;
use crate::document::{Block, Detail, Message, Text, msg, paragraph};
use crate::subjects::pairing::grade::Key;
use crate::subjects::pairing::played::Played;
use crate::subjects::pairing::rules::Rule;
use crate::tournament::Edition;
use choice::{Choice, is_small, sketches};
use page::{Knowledge, Page};

const MOST_IN_A_HEADING: usize = 2;

pub(super) struct Narrator {
    knowledge: Knowledge,
    /// The rules that decide somewhere in the article, and so need not be brought in sooner.
    deciding: Vec<Rule>,
}

/// Writes one round.
struct Teller<'a> {
    scene: &'a Scene<'a>,
    key: &'a Key,
    choice: &'a Choice,
    deciding: &'a [Rule],
    page: Page<'a>,
}

impl Narrator {
    pub fn new<'k>(edition: Edition, rounds: impl Iterator<Item = &'k Key>) -> Narrator {
        let small = rounds.filter(|key| is_small(key));
        let all = small.flat_map(|key| sketches(key, None));
        Narrator {
            knowledge: Knowledge::new(edition),
            deciding: all.flat_map(|own| own.rules).collect(),
        }
    }
}

fn lesson(rule: Rule, edition: Edition) -> [Message; 2] {
    let named = msg!("article-needs", rule = rule.with_name(edition));
    [named, rule.summary(edition)]
}

impl Author for Narrator {
    fn round(&mut self, scene: &Scene, key: &Key) -> Chapter {
        let (round, commission) = (key.position.round, scene.commission);
        let (choice, known) = (
            Choice::new(scene, key, &self.knowledge),
            self.knowledge.applied.len(),
        );
        let needed = Vec::from_iter(
            choice
                .rules()
                .filter(|&own| !self.knowledge.has(Idea::Rule(own))),
        );
        let played = Played::otherwise(scene.recorded, key);
        let mut teller = Teller {
            scene,
            key,
            choice: &choice,
            deciding: &self.deciding,
            page: Page::new(&mut self.knowledge, commission.detail == Detail::Normal),
        };
        teller.opening(played.as_ref());
        let mut blocks = teller.page.take();
        teller.brackets();
        teller.colours();
        teller.ending(played.as_ref());
        let answer = teller.page.take();
        if commission.is_folded {
            let need = |rule| Text::run(lesson(rule, key.edition()));
            blocks.extend(
                (!needed.is_empty())
                    .then(|| Block::Bullets(needed.into_iter().map(need).collect())),
            );
            blocks.push(Block::Folded(msg!("article-fold", round).into(), answer));
        } else {
            blocks.extend(answer);
        }
        let title = match commission.player {
            Some(_) => msg!("common-round-n", round),
            None => headline(round, &self.knowledge.applied[known..], MOST_IN_A_HEADING),
        };
        Chapter {
            round,
            title,
            departs: played.is_some(),
            blocks,
        }
    }

    fn lessons_for(&mut self, blocks: &[Block], _: At) -> Vec<Block> {
        let edition = self.knowledge.edition;
        let mut rules = cited(blocks);
        rules.retain(|&rule| self.knowledge.learn(Idea::Rule(rule)));
        let lessons = rules.into_iter().map(|rule| lesson(rule, edition));
        lessons.map(paragraph).collect()
    }

    fn taught(&self) -> Vec<Idea> {
        self.knowledge.applied.clone()
    }
}
