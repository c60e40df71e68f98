//! HTML, as a fragment for a larger page or as a page that needs no other file.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::pictures::{Addresses, INLINE, picture, web_address};
use super::span::{Kind, Link, Span, anchor_id, harmless_lines};
use super::{Language, snippet};
use crate::document::{Article, Block, Document, Table, Text, Tone};

/// Styles every class that a fragment uses, for screen and print, in both directions.
pub(crate) const STYLESHEET: &str = include_str!("page.css");

const LONG_SEQUENCE: usize = 30;

/// The address of a rule's description, if it has one.
pub(crate) type RuleUrl<'a> = &'a dyn Fn(Article) -> String;

#[derive(Clone, Copy)]
pub(crate) struct Html<'a> {
    language: Language,
    rule_url: Option<RuleUrl<'a>>,
    pictures: Addresses<'a>,
    /// That of the next heading.
    level: u8,
}

impl<'a> Html<'a> {
    pub fn new(language: Language) -> Html<'a> {
        Html {
            language,
            rule_url: None,
            pictures: INLINE,
            level: 1,
        }
    }

    /// Makes each article a link.
    pub fn linking_rules(mut self, rule_url: RuleUrl<'a>) -> Html<'a> {
        self.rule_url = Some(rule_url);
        self
    }

    pub fn with_pictures(self, pictures: Addresses<'a>) -> Html<'a> {
        Html { pictures, ..self }
    }

    /// For blocks that stand under so many headings of the page's own.
    pub fn below(self, headings: u8) -> Html<'a> {
        let level = self.level.saturating_add(headings);
        Html { level, ..self }
    }

    pub fn page(&self, document: &Document) -> String {
        let title = document.title().map(|title| self.language.line(title));
        let page = html! {
            (DOCTYPE)
            html lang=(self.language.code()) dir=(self.language.direction()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title.as_deref().unwrap_or("swisstrace")) }
                    style { (PreEscaped(STYLESHEET)) }
                }
                body { "\n" main { (self.blocks(&document.blocks)) } }
            }
        };
        page.into_string() + "\n"
    }

    /// A fragment, for a page that sets `lang` and `dir` and has the [`STYLESHEET`].
    pub fn blocks(&self, blocks: &[Block]) -> Markup {
        html! { @for block in blocks { (self.block(block)) @if !matches!(block, Block::Section(_)) { "\n" } } }
    }

    pub fn text(&self, text: &Text) -> Markup {
        let spans = self.language.spans(text);
        html! {
            @for run in spans.chunk_by(|a, b| a.link == b.link) {
                @let words = html! { @for span in run { (self.toned(span)) } };
                @match run.first().and_then(|span| self.address(span.link?)) {
                    Some(address) => a href=(address) { (words) },
                    None => (words),
                }
            }
        }
    }

    fn block(&self, block: &Block) -> Markup {
        match block {
            Block::Section(section) => html! {
                (self.heading(self.level, section.anchor.as_deref().map(anchor_id), &section.heading))
                "\n" (self.below(1).blocks(&section.blocks))
            },

            Block::Paragraph(text) => html! { p { (self.text(text)) } },
            Block::Bullets(items) => {
                html! { ul { @for item in items { li { (self.text(item)) } } } }
            }
            Block::Numbered(items) => self.numbered(items),
            Block::Table(table) => html! { div.table { (self.table(table)) } },
            Block::Form(table) => html! { div.table.form { (self.table(table)) } },
            Block::Indented(blocks) => html! { div.indented { (self.blocks(blocks)) } },
            Block::Aside(blocks) => html! { aside.note { (self.blocks(blocks)) } },
            Block::Folded(summary, blocks) => html! {
                details { summary { (self.text(summary)) } (self.blocks(blocks)) }
            },
            Block::Preformatted(code) => {
                html! { pre dir="ltr" { (self.language.notation(&harmless_lines(code))) } }
            }
            Block::Snippet(source) => html! { pre dir="ltr" { (snippet::draw(source, false)) } },
            Block::Figure(figure) => html! {
                figure {
                    (picture(figure, self.language, self.pictures))
                    figcaption { (self.text(&figure.caption)) }
                }
            },
            Block::WritingRoom(lines) => html! {
                div.writing-room { @for _ in 0..*lines { div {} } }
            },
            Block::PageBreak => html! { hr.page-break; },
            Block::Page(blocks) => html! { div.page { (self.blocks(blocks)) } },
            Block::Together(blocks) => html! { div.together { (self.blocks(blocks)) } },
        }
    }

    fn heading(&self, level: u8, id: Option<String>, text: &Text) -> Markup {
        let text = self.text(text);
        match level {
            0 | 1 => html! { h1 id=[id] { (text) } },
            2 => html! { h2 id=[id] { (text) } },
            3 => html! { h3 id=[id] { (text) } },
            4 => html! { h4 id=[id] { (text) } },
            _ => html! { h5 id=[id] { (text) } },
        }
    }

    fn numbered(&self, items: &[Text]) -> Markup {
        html! {
            ol {
                @for (item, number) in items.iter().zip(1_usize..) {
                    li data-number=(self.language.digits(&number.to_string())) { (self.text(item)) }
                }
            }
        }
    }

    fn table(&self, table: &Table) -> Markup {
        let columns = 0..table.columns();
        let cell = |row: &[Text], column: usize| row.get(column).map(|text| self.text(text));
        html! {
            table {
                @if !table.header.is_empty() {
                    thead { tr {
                        @for column in columns.clone() {
                            th scope="col" { (cell(&table.header, column).unwrap_or_default()) }
                        }
                    } }
                }
                tbody {
                    @for row in &table.rows {
                        "\n"
                        tr {
                            @for column in columns.clone() {
                                td { (cell(row, column).unwrap_or_default()) }
                            }
                        }
                    }
                }
            }
        }
    }

    fn address(&self, link: Link) -> Option<String> {
        match link {
            Link::Anchor(anchor) => Some(format!("#{}", anchor_id(anchor))),
            Link::Web(address) => Some(web_address(address)),
            Link::Rule(article) => Some(self.rule_url?(article)),
        }
    }

    fn toned(&self, span: &Span) -> Markup {
        let words = self.isolated(span);
        match span.tone {
            None => words,
            Some(Tone::Strong) => html! { strong { (words) } },
            Some(Tone::Stressed) => html! { em { (words) } },
            Some(Tone::Right) => html! { span.right { (words) } },
            Some(Tone::Wrong) => html! { span.wrong { (words) } },
            Some(Tone::Quiet) => html! { span.quiet { (words) } },
        }
    }

    fn isolated(&self, span: &Span) -> Markup {
        let text = &span.text;
        match span.kind {
            Kind::Prose | Kind::Written => html! { (text) },
            Kind::Notation => html! { bdi.notation dir="ltr" { (text) } },
            Kind::Sequence => html! {
                bdi.sequence dir="ltr" {
                    // With no spaces to break at, a long line would break inside a number.
                    @if text.len() > LONG_SEQUENCE && !text.contains(' ') {
                        @for item in text.split_inclusive(',') { (item) wbr; }
                    } @else { (text) }
                }
            },
            Kind::Code => html! { code dir="ltr" { (text) } },
            Kind::Foreign => html! { bdi { (text) } },
        }
    }
}
