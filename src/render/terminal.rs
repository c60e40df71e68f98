//! Plain or coloured text, wrapped and aligned.

use owo_colors::{OwoColorize, Style};
use unicode_width::UnicodeWidthStr;

use super::span::{END_OF_ISOLATE, Kind, RIGHT_TO_LEFT_ISOLATE, Span, harmless};
use super::{Language, snippet};
use crate::document::{Block, Document, Table, Text, Tone};

const INDENT: usize = 2;
const COLUMN_GAP: usize = 3;
/// Wrapping makes no paragraph or column narrower than this.
const NARROWEST: usize = 24;
/// The room to write in a form's cell.
const BLANK_CELL: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Terminal {
    pub language: Language,
    /// The column at which paragraphs are wrapped.
    pub width: usize,
    pub colour: bool,
}

/// A finished line, and the columns that it takes up.
#[derive(Default)]
struct Line {
    text: String,
    width: usize,
}

impl Terminal {
    /// The widest that text is ever wrapped.
    pub const WIDTH: usize = 100;

    pub fn plain(language: Language) -> Terminal {
        Terminal {
            language,
            width: Terminal::WIDTH,
            colour: false,
        }
    }

    pub fn render(&self, document: &Document) -> String {
        let lines = self.blocks(&document.blocks, self.width);
        lines.into_iter().map(|line| line + "\n").collect()
    }

    fn blocks(&self, blocks: &[Block], width: usize) -> Vec<String> {
        let mut lines = Vec::new();
        let mut previous = None;
        for block in blocks {
            let more = self.block(block, width);
            if more.is_empty() {
                continue;
            }
            if previous.is_some_and(|previous| !follows_closely(previous, block)) {
                lines.push(String::new());
            }
            lines.extend(more);
            previous = Some(block);
        }
        lines
    }

    fn block(&self, block: &Block, width: usize) -> Vec<String> {
        let inner = width.saturating_sub(INDENT);
        match block {
            Block::Section(section) => {
                let mut lines = self.paragraph(&section.heading, width, Style::new().bold());
                let body = self.blocks(&section.blocks, width);
                let is_close = matches!(section.blocks.first(), Some(Block::Indented(_)));
                lines.extend((!is_close && !body.is_empty()).then(String::new));
                [lines, body].concat()
            }

            Block::Paragraph(text) => self.paragraph(text, width, Style::new()),
            Block::Bullets(items) => self.list(items, width, |_| "-".to_owned()),
            Block::Numbered(items) => self.list(items, width, |number| {
                self.language.digits(&number.to_string()) + "."
            }),
            Block::Table(table) => indented(self.table(table, inner, false)),
            Block::Form(table) => indented(self.table(table, inner, true)),
            Block::Indented(blocks) | Block::Aside(blocks) => indented(self.blocks(blocks, inner)),
            Block::Folded(summary, blocks) => {
                let summary = self.paragraph(summary, width, Style::new().bold());
                [summary, indented(self.blocks(blocks, inner))].concat()
            }
            Block::Preformatted(code) => indented(code.lines().map(harmless).collect()),
            Block::Snippet(source) => {
                let drawn = snippet::draw(source, self.colour);
                indented((drawn.lines().map(|line| line.trim_end().to_owned())).collect())
            }
            Block::Figure(figure) if figure.fallback.is_empty() => Vec::new(),
            Block::Figure(figure) => {
                let caption = self.paragraph(&figure.caption, width, Style::new());
                [caption, self.blocks(&figure.fallback, width)].concat()
            }
            Block::WritingRoom(lines) => vec!["_".repeat(width.min(72)); usize::from(*lines)],
            Block::Page(blocks) | Block::Together(blocks) => self.blocks(blocks, width),
            Block::PageBreak => vec!["─".repeat(width.min(72))],
        }
    }

    fn paragraph(&self, text: &Text, width: usize, style: Style) -> Vec<String> {
        let lines = self.wrapped(&self.language.spans(text), width.max(NARROWEST), style);
        lines.into_iter().map(|line| line.text).collect()
    }

    fn list(&self, items: &[Text], width: usize, marker: impl Fn(usize) -> String) -> Vec<String> {
        let hang = marker(items.len()).width() + 1;
        let mut lines = Vec::new();
        for (place, item) in items.iter().enumerate() {
            let mut marker = marker(place + 1);
            for line in self.paragraph(item, width.saturating_sub(INDENT + hang), Style::new()) {
                lines.push(format!("{marker:hang$}{line}"));
                marker.clear();
            }
        }
        indented(lines)
    }

    /// Columns run from the left in every language: few terminals could align them otherwise.
    fn table(&self, table: &Table, width: usize, ruled: bool) -> Vec<String> {
        let header = Some(&table.header).filter(|header| !header.is_empty());
        let rows: Vec<Vec<Vec<Span>>> = (header.into_iter().chain(&table.rows))
            .map(|row| row.iter().map(|cell| self.language.spans(cell)).collect())
            .collect();
        let frame = if ruled { "|  |".len() } else { 0 };
        let limits = column_limits(&rows, table.columns(), width.saturating_sub(frame));
        let mut widths = vec![if ruled { BLANK_CELL } else { 0 }; limits.len()];
        let mut laid_out = Vec::new();
        for (place, row) in rows.iter().enumerate() {
            let is_header = place == 0 && header.is_some();
            let style = if is_header {
                Style::new().bold()
            } else {
                Style::new()
            };
            let cells: Vec<Vec<Line>> = (row.iter().zip(&limits))
                .map(|(cell, &limit)| self.wrapped(cell, limit, style))
                .collect();
            for (cell, width) in cells.iter().zip(&mut widths) {
                *width = cell.iter().map(|line| line.width).fold(*width, usize::max);
            }
            laid_out.push(cells);
        }
        let rows = laid_out.iter().map(|row| row_lines(row, &widths, ruled));
        if !ruled {
            return rows.flatten().collect();
        }
        let dashes: String = widths.iter().map(|w| "-".repeat(w + 2) + "+").collect();
        let rule = format!("+{dashes}");
        let ruled_rows = rows.flat_map(|lines| lines.into_iter().chain([rule.clone()]));
        [rule.clone()].into_iter().chain(ruled_rows).collect()
    }

    fn wrapped(&self, spans: &[Span], width: usize, style: Style) -> Vec<Line> {
        let lines = wrap(spans, width);
        lines.iter().map(|line| self.line(line, style)).collect()
    }

    fn line(&self, pieces: &[(&Span, String)], style: Style) -> Line {
        let right_to_left = self.language.is_right_to_left();
        let mut line = Line::default();
        for (span, text) in pieces {
            line.width += text.width();
            let text = if right_to_left {
                span.kind.isolate(text)
            } else {
                text.clone()
            };
            if self.colour {
                line.text += &text.style(toned(style, span)).to_string();
            } else {
                line.text += &text;
            }
        }
        if right_to_left {
            line.text = format!("{RIGHT_TO_LEFT_ISOLATE}{}{END_OF_ISOLATE}", line.text);
        }
        line
    }
}

/// Whether `block` continues `previous` with no empty line between them.
fn follows_closely(previous: &Block, block: &Block) -> bool {
    match (previous, block) {
        (Block::Table(_) | Block::Form(_), _) => false,
        (Block::Paragraph(_), Block::Bullets(_) | Block::Numbered(_) | Block::Snippet(_)) => true,
        (_, block) => matches!(block, Block::Indented(_)),
    }
}

fn indented(lines: Vec<String>) -> Vec<String> {
    let indent = |line: String| match line.is_empty() {
        true => line,
        false => " ".repeat(INDENT) + &line,
    };
    lines.into_iter().map(indent).collect()
}

fn toned(style: Style, span: &Span) -> Style {
    match span.tone {
        Some(Tone::Right) => style.green(),
        Some(Tone::Wrong) => style.red(),
        Some(Tone::Strong) => style.bold(),
        Some(Tone::Stressed) => style.italic(),
        Some(Tone::Quiet) => style.dimmed(),
        None => style,
    }
}

/// How wide each column may be: the widest give way until the table fits.
fn column_limits(rows: &[Vec<Vec<Span>>], columns: usize, width: usize) -> Vec<usize> {
    let mut natural = vec![0; columns];
    for (column, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        let width = cell.iter().map(|span| span.text.width()).sum();
        natural[column] = usize::max(natural[column], width);
    }
    let room = width.saturating_sub(COLUMN_GAP * columns.saturating_sub(1));
    let capped = |cap: usize| natural.iter().map(move |&width| width.min(cap));
    let fits = |&cap: &usize| capped(cap).sum::<usize>() <= room;
    capped((NARROWEST..=room).rev().find(fits).unwrap_or(NARROWEST)).collect()
}

fn row_lines(cells: &[Vec<Line>], widths: &[usize], ruled: bool) -> Vec<String> {
    let height = cells.iter().map(Vec::len).fold(1, usize::max);
    let blank = Line::default();
    let line = |depth: usize| {
        let padded = |(column, width): (usize, &usize)| {
            let cell = cells.get(column).and_then(|cell| cell.get(depth));
            let cell = cell.unwrap_or(&blank);
            cell.text.clone() + &" ".repeat(width.saturating_sub(cell.width))
        };
        let shown = widths.iter().enumerate().filter(|(_, width)| **width > 0);
        let cells: Vec<String> = shown.map(padded).collect();
        match ruled {
            true => format!("| {} |", cells.join(" | ")),
            false => cells.join(&" ".repeat(COLUMN_GAP)).trim_end().to_owned(),
        }
    };
    (0..height).map(line).collect()
}

/// The parts of spans that make up a word or a line.
type Pieces<'a> = Vec<(&'a Span<'a>, String)>;

/// Fills lines greedily. A word that is too long stands alone on its line.
fn wrap<'a>(spans: &'a [Span<'a>], width: usize) -> Vec<Pieces<'a>> {
    let mut lines: Vec<Pieces> = Vec::new();
    let mut used = 0;
    for word in words(spans) {
        let full: usize = word.iter().map(|(_, text)| text.width()).sum();
        let has_space = word.last().is_some_and(|(_, text)| text.ends_with(' '));
        match lines.last_mut() {
            Some(line) if used + full - usize::from(has_space) <= width => {
                used += full;
                for (span, text) in word {
                    match line.last_mut() {
                        Some((last, so_far)) if std::ptr::eq(*last, span) => *so_far += &text,
                        _ => line.push((span, text)),
                    }
                }
            }
            _ => {
                used = full;
                lines.push(word);
            }
        }
    }
    for line in &mut lines {
        if let Some((_, text)) = line.last_mut() {
            text.truncate(text.trim_end_matches(' ').len());
        }
        line.retain(|(_, text)| !text.is_empty());
    }
    lines
}

/// The stretches between the places where a line may break, each with the space after it.
fn words<'a>(spans: &'a [Span<'a>]) -> Vec<Pieces<'a>> {
    let (mut words, mut word) = (Vec::new(), Vec::new());
    for span in spans {
        if matches!(span.kind, Kind::Notation | Kind::Code) {
            word.push((span, span.text.clone()));
            continue;
        }
        let breaks_at_commas = span.kind == Kind::Sequence && !span.text.contains(' ');
        let is_break = |c| c == ' ' || breaks_at_commas && c == ',';
        for piece in span.text.split_inclusive(is_break) {
            word.push((span, piece.to_owned()));
            if piece.ends_with(is_break) {
                words.push(std::mem::take(&mut word));
            }
        }
    }
    words.extend(Some(word).filter(|word| !word.is_empty()));
    words
}
