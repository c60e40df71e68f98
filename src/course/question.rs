//! An exercise as it is put to a student, and its worked solution.

use super::syllabus::BuiltIn;
use crate::document::{Block, Message, Section, Table, Text, joined, msg, paragraph, section};
use crate::exercise::{Exercise, Posed};
use crate::subject::{Shown, Unmarkable};
use crate::tournament::Attempt;

/// The facts and the questions, and nothing of the answers.
pub(crate) struct Statement {
    pub title: Text,
    pub parts: Vec<Asked>,
}

/// One question, in the order in which it is read.
pub(crate) struct Asked {
    /// The introduction, and the terms unless the question before it has stated them.
    pub opening: Vec<Block>,
    pub tables: Vec<Block>,
    /// It stands beside the question, for on a small screen the tables push the top out of sight.
    pub briefing: Option<Message>,
    pub asking: Vec<Block>,
    pub published: Option<Table>,
    pub aids: Vec<Block>,
}

impl Statement {
    pub fn new(exercise: &Exercise, posed: &[Posed]) -> Statement {
        Statement::with_facts(exercise, posed, false)
    }

    /// With `is_bare`, it has only what happened, whatever the questions are.
    pub fn with_facts(exercise: &Exercise, posed: &[Posed], is_bare: bool) -> Statement {
        let plain = |text: &Option<String>| text.clone().map(Text::Plain);
        let built_in = exercise
            .id
            .as_deref()
            .and_then(BuiltIn::find)
            .filter(|_| exercise.title.is_none());
        let (mut introduction, mut stated) = (plain(&exercise.intro), None);
        let part = |own: &Posed| {
            let situation = &own.situation;
            let is_new = stated.replace(situation.round()) != Some(situation.round());
            let shown = Shown {
                is_bare: is_bare || own.is_bare(posed),
                is_on_paper: false,
            };
            let opening = introduction
                .take()
                .into_iter()
                .chain(is_new.then(|| situation.terms()));
            Asked {
                opening: opening.map(Block::Paragraph).collect(),
                tables: if is_new {
                    situation.tables(shown)
                } else {
                    Vec::new()
                },
                briefing: None,
                asking: headed(own, posed, own.asking()),
                published: own.published().map(boards),
                aids: own.task.aids(),
            }
        };
        let untitled = built_in.map_or(msg!("course-untitled"), |own| own.title());
        Statement {
            title: (exercise.title.as_deref().map(Text::title)).unwrap_or(untitled.into()),
            parts: posed.iter().map(part).collect(),
        }
    }

    pub fn section(self) -> Section {
        let mut whole = Section::titled(self.title);
        for part in self.parts {
            whole.blocks.extend([part.opening, part.tables].concat());
            whole
                .blocks
                .extend(part.briefing.map(|words| paragraph([words])));
            whole.blocks.extend(
                part.asking
                    .into_iter()
                    .chain(part.published.map(Block::Table)),
            );
            whole.blocks.extend(part.aids);
        }
        whole
    }
}

pub(crate) fn solution(posed: &[Posed]) -> Result<Section, Unmarkable> {
    let mut blocks = Vec::new();
    for own in posed {
        own.check()?;
        blocks.extend(headed(own, posed, joined(own.task.solution(false)?)));
    }
    Ok(Section::new(msg!("course-solution"), blocks))
}

/// Among several questions, each has a heading.
fn headed(own: &Posed, all: &[Posed], blocks: Vec<Block>) -> Vec<Block> {
    match all.len() {
        1 => blocks,
        _ => vec![section(own.heading(), blocks)],
    }
}

fn boards(published: &Attempt) -> Table {
    let pairs = published.pairs.iter().zip(1_usize..);
    let pairs = pairs.map(|(pair, number)| vec![number.into(), Text::from(*pair)]);
    let byes = (published.byes.iter()).map(|&player| vec![msg!("pair-bye").into(), player.into()]);
    Table::new(
        [msg!("common-column-board"), msg!("pair-pair")],
        pairs.chain(byes),
    )
}
