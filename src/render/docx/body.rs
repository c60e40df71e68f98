//! Paragraphs, tables and pictures.

use maud::{Markup, html};

use super::Docx;
use super::runs::bookmark_name;
use crate::document::{Block, Figure, Table, Text, code};
use crate::render::snippet;
use crate::render::span::harmless_lines;

/// Between the margins, in twentieths of a point.
const TEXT_WIDTH: usize = 9298;
const LETTER_WIDTH: usize = 115;
const CELL_MARGINS: usize = 220;
/// A table with no more rows is kept on one page.
const MOST_ROWS_TOGETHER: usize = 14;
/// A figure's unit, in the 914,400 that make an inch.
const UNIT: i64 = 8_000;
const DRAWING: &str = "http://schemas.openxmlformats.org/drawingml/2006";

/// Where some blocks stand.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    /// The sections around them.
    depth: u8,
    is_in_box: bool,
}

impl Setting {
    pub const TOP: Setting = Setting {
        depth: 0,
        is_in_box: false,
    };
}

impl Docx<'_> {
    pub(super) fn blocks(&self, blocks: &[Block], setting: Setting) -> Markup {
        html! { @for block in blocks { (self.block(block, setting)) } }
    }

    fn block(&self, block: &Block, setting: Setting) -> Markup {
        let usual = if setting.is_in_box { "Box" } else { "BodyText" };
        match block {
            Block::Section(section) => {
                let depth = setting.depth.saturating_add(1);
                let heading = self.heading(&section.heading, section.anchor.as_deref(), setting);
                html! { (heading) (self.blocks(&section.blocks, Setting { depth, ..setting })) }
            }
            Block::Paragraph(text) => self.paragraph(usual, html! {}, self.runs(text)),
            Block::Bullets(items) => self.list("ListBullet", 1, items),
            Block::Numbered(items) => {
                self.numbered_lists.update(|count| count + 1);
                self.list("ListNumber", self.numbered_lists.get() + 1, items)
            }
            Block::Table(table) | Block::Form(table) => self.table(table),
            Block::Aside(blocks) => self.blocks(
                blocks,
                Setting {
                    is_in_box: true,
                    ..setting
                },
            ),
            // Paper cannot be unfolded.
            Block::Folded(summary, blocks) => html! {
                (self.heading(summary, None, setting)) (self.blocks(blocks, setting))
            },
            Block::Indented(blocks) | Block::Page(blocks) | Block::Together(blocks) => {
                self.blocks(blocks, setting)
            }
            Block::Preformatted(lines) => self.listing(&harmless_lines(lines)),
            Block::Snippet(source) => self.listing(&snippet::draw(source, false)),
            Block::Figure(figure) => html! {
                @if let Some(png) = (self.images)(figure) { (self.paragraph("Picture", html! {}, self.drawing(figure, png))) }
                (self.paragraph("Caption", html! {}, self.runs(&figure.caption)))
            },
            Block::WritingRoom(lines) => {
                html! { @for _ in 0..*lines { (self.paragraph(usual, html! {}, html! {})) } }
            }
            Block::PageBreak => html! { w:p { w:r { w:br w:type="page" {} } } },
        }
    }

    fn paragraph(&self, style: &str, properties: Markup, runs: Markup) -> Markup {
        html! { w:p { w:pPr { w:pStyle w:val=(style) {} (properties) (self.direction()) } (runs) } }
    }

    fn heading(&self, text: &Text, anchor: Option<&str>, setting: Setting) -> Markup {
        let style = match setting.depth {
            _ if setting.is_in_box => "BoxHeading".to_owned(),
            0 => "Title".to_owned(),
            depth => format!("Heading{}", depth.min(3)),
        };
        let id = self.bookmarks.replace(self.bookmarks.get() + 1);
        let runs = html! {
            @if let Some(anchor) = anchor {
                w:bookmarkStart w:id=(id) w:name=(bookmark_name(anchor)) {} w:bookmarkEnd w:id=(id) {}
            }
            (self.runs(text))
        };
        self.paragraph(&style, html! {}, runs)
    }

    fn list(&self, style: &str, id: usize, items: &[Text]) -> Markup {
        let numbering = || html! { w:numPr { w:ilvl w:val="0" {} w:numId w:val=(id) {} } };
        html! { @for item in items { (self.paragraph(style, numbering(), self.runs(item))) } }
    }

    /// It runs from the left in every language.
    fn listing(&self, lines: &str) -> Markup {
        html! { @for line in lines.lines() { w:p { w:pPr { w:pStyle w:val="Listing" {} } (self.runs(&code(line))) } } }
    }

    fn table(&self, table: &Table) -> Markup {
        let header = Some(&table.header).filter(|own| !own.is_empty());
        let rows = Vec::from_iter(header.into_iter().chain(&table.rows));
        let widths = self.column_widths(&rows, table.columns());
        if widths.is_empty() {
            return html! {};
        }
        let row = |place: usize, cells: &[Text]| {
            let is_header = place == 0 && header.is_some();
            let is_kept = is_header || rows.len() <= MOST_ROWS_TOGETHER && place + 1 < rows.len();
            let style = if is_header {
                "TableHeading"
            } else {
                "TableText"
            };
            html! {
                w:tr {
                    w:trPr { w:cantSplit {} @if is_header { w:tblHeader {} } }
                    @for (column, width) in widths.iter().enumerate() {
                        w:tc {
                            w:tcPr { w:tcW w:w=(width) w:type="dxa" {} }
                            @let runs = self.runs(cells.get(column).unwrap_or(&Text::EMPTY));
                            (self.paragraph(style, html! { @if is_kept { w:keepNext {} } }, runs))
                        }
                    }
                }
            }
        };
        html! {
            w:tbl {
                w:tblPr {
                    w:tblStyle w:val="Table" {}
                    @if self.language.is_right_to_left() { w:bidiVisual {} }
                    w:tblW w:w=(widths.iter().sum::<usize>()) w:type="dxa" {}
                    w:jc w:val="center" {}
                }
                w:tblGrid { @for width in &widths { w:gridCol w:w=(width) {} } }
                @for (place, cells) in rows.iter().enumerate() { (row(place, cells)) }
            }
            // Two tables with no paragraph between them would be one.
            (self.paragraph("AfterTable", html! {}, html! {}))
        }
    }

    /// By the longest cell of each. The widest give way until all fit between the margins.
    fn column_widths(&self, rows: &[&Vec<Text>], columns: usize) -> Vec<usize> {
        let letters = |cell: &Text| {
            let text = self.language.plain(cell);
            text.chars().count() + text.matches(char::is_uppercase).count() / 2
        };
        let natural = |column: usize| {
            let longest = rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(letters)
                .max();
            CELL_MARGINS + LETTER_WIDTH * longest.unwrap_or(0).max(2)
        };
        let natural = Vec::from_iter((0..columns).map(natural));
        let capped = |cap: usize| natural.iter().map(move |&width| width.min(cap));
        let mut caps = (CELL_MARGINS..=TEXT_WIDTH).rev().step_by(20);
        let cap = caps.find(|&cap| capped(cap).sum::<usize>() <= TEXT_WIDTH);
        capped(cap.unwrap_or(CELL_MARGINS)).collect()
    }

    fn drawing(&self, figure: &Figure, png: Vec<u8>) -> Markup {
        let mut media = self.media.borrow_mut();
        media.push(png);
        let (number, name) = (media.len(), format!("image{}", media.len()));
        let [width, height] = [figure.width, figure.height].map(|units| UNIT * i64::from(units));
        html! {
            w:r { w:drawing { wp:inline {
                wp:extent cx=(width) cy=(height) {}
                wp:docPr id=(number) name=(name) descr=(self.language.plain(&figure.caption)) {}
                a:graphic xmlns:a={ (DRAWING) "/main" } { a:graphicData uri={ (DRAWING) "/picture" } {
                    pic:pic xmlns:pic={ (DRAWING) "/picture" } {
                        pic:nvPicPr { pic:cNvPr id=(number) name=(name) {} pic:cNvPicPr {} }
                        pic:blipFill { a:blip r:embed=(name) {} a:stretch { a:fillRect {} } }
                        pic:spPr {
                            a:xfrm { a:off x="0" y="0" {} a:ext cx=(width) cy=(height) {} }
                            a:prstGeom prst="rect" { a:avLst {} }
                        }
                    }
                } }
            } } }
        }
    }
}
