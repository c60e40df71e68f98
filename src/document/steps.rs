//! A worked solution, one step at a time or as running text.

use super::{Block, Text, section};

/// How much to say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Detail {
    Brief,
    #[default]
    Normal,
    Full,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SolutionStep {
    /// The heading of the section that it begins. Later steps with none belong to that section.
    pub heading: Option<Text>,
    pub blocks: Vec<Block>,
}

impl From<Vec<Block>> for SolutionStep {
    fn from(blocks: Vec<Block>) -> SolutionStep {
        SolutionStep {
            heading: None,
            blocks,
        }
    }
}

pub(crate) fn joined(steps: impl IntoIterator<Item = impl Into<SolutionStep>>) -> Vec<Block> {
    let mut steps = steps.into_iter().map(Into::into).peekable();
    let mut all = Vec::new();
    while let Some(SolutionStep { heading, blocks }) = steps.next() {
        let rest = std::iter::from_fn(|| steps.next_if(|next| next.heading.is_none()));
        let blocks = merged(blocks.into_iter().chain(rest.flat_map(|step| step.blocks)));
        match heading {
            Some(heading) => all.push(section(heading, blocks)),
            None => all.extend(blocks),
        }
    }
    all
}

/// Makes one list of neighbouring lists.
pub(crate) fn merged(blocks: impl IntoIterator<Item = Block>) -> Vec<Block> {
    let mut merged = Vec::new();
    for block in blocks {
        match (merged.last_mut(), block) {
            (Some(Block::Bullets(items)), Block::Bullets(more)) => items.extend(more),
            (_, block) => merged.push(block),
        }
    }
    merged
}
