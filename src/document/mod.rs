//! What to say, with no language and no output format yet.

mod message;

pub(crate) use message::{Message, Text, Tone, msg};

/// Something for a person to read. `render` words and formats it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Document {
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    /// Level 1 is the title.
    Heading(u8, Text),
    Paragraph(Text),
    Bullets(Vec<Text>),
    Table(Table),
    /// Blocks that belong to the line before them.
    Indented(Vec<Block>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Table {
    /// Empty for a table with no header row.
    pub header: Vec<Text>,
    pub rows: Vec<Vec<Text>>,
}

impl Document {
    pub fn push(&mut self, block: Block) {
        self.blocks.push(block);
    }

    pub fn heading(&mut self, level: u8, text: impl Into<Text>) {
        self.push(Block::Heading(level, text.into()));
    }

    pub fn paragraph(&mut self, text: impl Into<Text>) {
        self.push(Block::Paragraph(text.into()));
    }
}
