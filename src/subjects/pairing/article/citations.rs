//! The articles that a passage cites, so that none reaches the reader untaught.

use crate::document::{Block, Text};
use crate::subjects::pairing::rules::Rule;

/// In the order in which they are read, with repeats.
pub(super) fn cited(blocks: &[Block]) -> Vec<Rule> {
    let in_block = |block: &Block| match block {
        Block::Section(section) => [in_text(&section.heading), cited(&section.blocks)].concat(),
        Block::Paragraph(text) => in_text(text),
        Block::Bullets(items) | Block::Numbered(items) => items.iter().flat_map(in_text).collect(),
        Block::Table(table) => table.rows.iter().flatten().flat_map(in_text).collect(),
        Block::Indented(blocks) => cited(blocks),
        _ => Vec::new(),
    };
    blocks.iter().flat_map(in_block).collect()
}

pub(super) fn in_text(text: &Text) -> Vec<Rule> {
    match text {
        Text::Article(article) => Vec::from_iter(Rule::of_article(*article)),
        Text::Message(message) => message
            .args
            .iter()
            .flat_map(|arg| in_text(&arg.1))
            .collect(),
        Text::And(items) | Text::Or(items) | Text::List(items) | Text::Run(items) => {
            items.iter().flat_map(in_text).collect()
        }
        Text::Toned(_, inner) | Text::Link(_, inner) => in_text(inner),
        _ => Vec::new(),
    }
}
