//! HTML that survives being pasted into a blog's editor.
//!
//! An editor drops stylesheets, classes, SVG and `bdi`, and may drop `style` and `dir` too. So only
//! the plainest elements are used, and the text itself carries the marks that keep notation in order.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::pictures::{Addresses, picture, web_address};
use super::span::{Link, Span, anchor_id, harmless_lines};
use super::{Language, snippet};
use crate::document::{Block, Document, Table, Text, Tone};

const CELL: &str = "border: 1px solid #cfd5dc; padding: 4px 10px; text-align: start";
const BOX: &str =
    "margin: 1em 0; padding: 4px 16px; border: 1px solid #cfd5dc; background: #f3f5f8";

pub(crate) fn blog(document: &Document, language: Language, pictures: Addresses) -> String {
    let blog = Blog { language, pictures };
    let title = document.title().map(|title| language.line(title));
    let page = html! {
        (DOCTYPE)
        html lang=(language.code()) dir=(language.direction()) {
            head { meta charset="utf-8"; title { (title.unwrap_or_default()) } }
            body { "\n" (blog.blocks(&document.blocks, 1)) }
        }
    };
    page.into_string() + "\n"
}

struct Blog<'a> {
    language: Language,
    pictures: Addresses<'a>,
}

impl Blog<'_> {
    fn blocks(&self, blocks: &[Block], level: u8) -> Markup {
        html! { @for block in blocks { (self.block(block, level)) "\n" } }
    }

    fn block(&self, block: &Block, level: u8) -> Markup {
        let dir = self.language.direction();
        let items = |items: &[Text]| html! { @for item in items { li { (self.text(item)) } } };
        match block {
            Block::Section(section) => {
                let id = section
                    .anchor
                    .as_deref()
                    .map(|own| format!(" id=\"{}\"", anchor_id(own)));
                let (id, tag) = (id.unwrap_or_default(), format!("h{}", level.min(6)));
                html! {
                    (PreEscaped(format!("<{tag} dir=\"{dir}\"{id}>"))) (self.text(&section.heading))
                    (PreEscaped(format!("</{tag}>\n"))) (self.blocks(&section.blocks, level.saturating_add(1)))
                }
            }
            Block::Paragraph(text) => html! { p dir=(dir) { (self.text(text)) } },
            Block::Bullets(all) => html! { ul dir=(dir) { (items(all)) } },
            Block::Numbered(all) => html! { ol dir=(dir) { (items(all)) } },
            Block::Table(table) | Block::Form(table) => self.table(table),
            Block::Aside(blocks) => {
                html! { blockquote dir=(dir) style=(BOX) { (self.blocks(blocks, level)) } }
            }
            Block::Folded(summary, blocks) => html! {
                details dir=(dir) { summary { (self.text(summary)) } (self.blocks(blocks, level)) }
            },
            Block::Indented(blocks) | Block::Page(blocks) | Block::Together(blocks) => {
                self.blocks(blocks, level)
            }
            Block::Preformatted(code) => html! { pre dir="ltr" { (harmless_lines(code)) } },
            Block::Snippet(source) => html! { pre dir="ltr" { (snippet::draw(source, false)) } },
            Block::Figure(figure) => html! {
                p style="text-align: center" { (picture(figure, self.language, self.pictures)) }
                p dir=(dir) style="text-align: center" { em { (self.text(&figure.caption)) } }
            },
            Block::WritingRoom(_) | Block::PageBreak => html! { hr; },
        }
    }

    fn table(&self, table: &Table) -> Markup {
        let cells = |row: &[Text]| {
            Vec::from_iter(
                (0..table.columns()).map(|at| self.text(row.get(at).unwrap_or(&Text::EMPTY))),
            )
        };
        html! {
            table dir=(self.language.direction()) style="border-collapse: collapse; margin: 1em 0" {
                @if !table.header.is_empty() {
                    thead { tr { @for cell in cells(&table.header) { th style=(CELL) { (cell) } } } }
                }
                tbody { @for row in &table.rows { tr { @for cell in cells(row) { td style=(CELL) { (cell) } } } } }
            }
        }
    }

    fn text(&self, text: &Text) -> Markup {
        let spans = self.language.spans(text);
        html! {
            @for run in spans.chunk_by(|a, b| a.link == b.link) {
                @let words = html! { @for span in run { (self.span(span)) } };
                @match run[0].link {
                    Some(Link::Web(address)) => a href=(web_address(address)) { (words) },
                    Some(Link::Anchor(anchor)) => a href={ "#" (anchor_id(anchor)) } { (words) },
                    _ => (words),
                }
            }
        }
    }

    fn span(&self, span: &Span) -> Markup {
        let words = span.marked(self.language.is_right_to_left());
        match span.tone {
            Some(Tone::Strong | Tone::Wrong) => html! { strong { (words) } },
            Some(Tone::Stressed) => html! { em { (words) } },
            _ => html! { (words) },
        }
    }
}
