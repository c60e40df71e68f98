//! What to say, with no language and no output format yet.

mod article;
pub(crate) mod figure;
mod message;
mod steps;

use std::ops::Range;

pub(crate) use article::Article;
pub(crate) use figure::Figure;
pub(crate) use message::{Message, Text, Tone, code, msg, two_decimals};
pub(crate) use steps::{Detail, SolutionStep, joined, merged};

/// Something for a person to read. `render` words and formats it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Document {
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    Section(Section),

    Paragraph(Text),
    Bullets(Vec<Text>),
    Numbered(Vec<Text>),
    Table(Table),
    /// A table with every cell ruled, and room to write in the empty ones.
    Form(Table),
    /// Blocks that belong to the line before them.
    Indented(Vec<Block>),
    /// Blocks set apart from the running text, such as a lesson.
    Aside(Vec<Block>),
    /// Blocks hidden behind a summary until the reader opens them. A terminal shows both.
    Folded(Text, Vec<Block>),
    /// Lines of notation, such as a file or a command, shown as they are.
    Preformatted(String),
    Snippet(Snippet),
    Figure(Figure),
    /// So many ruled lines to write on.
    WritingRoom(u8),
    /// What follows starts a new sheet of paper.
    PageBreak,
    /// One sheet of paper. Writing room at its end takes whatever height is left.
    Page(Vec<Block>),
    /// Blocks that are printed on one page, if they fit on one.
    Together(Vec<Block>),
}

/// Blocks under a heading. Its level is how deep it stands, so it fits into any document as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Section {
    pub heading: Text,
    /// A [`Text::Link`] with the same anchor leads here.
    pub anchor: Option<String>,
    pub blocks: Vec<Block>,
}

impl Section {
    pub fn new(heading: impl Into<Text>, blocks: Vec<Block>) -> Section {
        Section {
            heading: heading.into(),
            anchor: None,
            blocks,
        }
    }

    pub fn titled(heading: impl Into<Text>) -> Section {
        Section::new(heading, Vec::new())
    }

    pub fn anchored(self, anchor: impl Into<String>) -> Section {
        let anchor = Some(anchor.into());
        Section { anchor, ..self }
    }

    pub fn push(&mut self, block: Block) {
        self.blocks.push(block);
    }

    pub fn paragraph(&mut self, text: impl Into<Text>) {
        self.push(paragraph([text]));
    }

    pub fn section(&mut self, heading: impl Into<Text>, blocks: Vec<Block>) {
        self.push(section(heading, blocks));
    }
}

pub(crate) fn section(heading: impl Into<Text>, blocks: Vec<Block>) -> Block {
    Block::Section(Section::new(heading, blocks))
}

pub(crate) fn paragraph(sentences: impl IntoIterator<Item = impl Into<Text>>) -> Block {
    Block::Paragraph(Text::run(sentences))
}

/// A user's own text, with a paragraph for each line.
pub(crate) fn paragraphs(text: &str) -> impl Iterator<Item = Block> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.map(|line| Block::Paragraph(Text::Plain(line.to_owned())))
}

pub(crate) fn bullets(items: impl IntoIterator<Item = impl Into<Text>>) -> Block {
    Block::Bullets(items.into_iter().map(Into::into).collect())
}

impl From<Section> for Document {
    fn from(section: Section) -> Document {
        vec![Block::Section(section)].into()
    }
}

/// One line of a user's file, with a caret under the place meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snippet {
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// The text of that line, however long.
    pub source: String,
    /// The characters to point at, counted from 0. It may be empty, or reach past the line's end.
    pub columns: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Table {
    /// Empty for a table with no header row.
    pub header: Vec<Text>,
    /// A short row is filled up with empty cells.
    pub rows: Vec<Vec<Text>>,
}

/// A title, and what an item has under it, if anything.
pub(crate) type Column<'a, T> = (Message, &'a dyn Fn(&T) -> Option<Text>);

impl Table {
    pub fn new(
        header: impl IntoIterator<Item = impl Into<Text>>,
        rows: impl IntoIterator<Item = Vec<Text>>,
    ) -> Table {
        Table {
            header: header.into_iter().map(Into::into).collect(),
            rows: rows.into_iter().collect(),
        }
    }

    pub fn headless(rows: impl IntoIterator<Item = Vec<Text>>) -> Table {
        Table::new(Vec::<Text>::new(), rows)
    }

    /// A row for each item. A column that would be empty is left out.
    pub fn of_columns<T>(items: &[&T], columns: &[Column<T>]) -> Table {
        let mut table = Table::headless(vec![Vec::new(); items.len()]);
        for (title, cell) in columns {
            let cells = items.iter().map(|item| cell(item).unwrap_or(Text::EMPTY));
            let cells: Vec<Text> = cells.collect();
            if cells.iter().any(|cell| *cell != Text::EMPTY) {
                table.header.push(title.clone().into());
                (table.rows.iter_mut().zip(cells)).for_each(|(row, cell)| row.push(cell));
            }
        }
        table
    }

    pub fn columns(&self) -> usize {
        (self.rows.iter().map(Vec::len)).fold(self.header.len(), usize::max)
    }
}

impl From<Message> for Document {
    fn from(message: Message) -> Document {
        vec![Block::Paragraph(message.into())].into()
    }
}

impl From<Vec<Block>> for Document {
    fn from(blocks: Vec<Block>) -> Document {
        Document { blocks }
    }
}

impl Document {
    /// The text of the first heading.
    pub fn title(&self) -> Option<&Text> {
        fn first(blocks: &[Block]) -> Option<&Text> {
            blocks.iter().find_map(|block| match block {
                Block::Section(section) => Some(&section.heading),
                Block::Page(blocks) => first(blocks),
                _ => None,
            })
        }
        first(&self.blocks)
    }

    pub fn paragraph(&mut self, text: impl Into<Text>) {
        self.blocks.push(Block::Paragraph(text.into()));
    }
}
