//! Markdown as GitHub and mdBook read it.

use super::html::Html;
use super::pictures::{Addresses, picture, web_address};
use super::span::{Kind, Link, Span, anchor_id, harmless_lines, is_right_to_left};
use super::{Language, snippet};
use crate::document::{Block, Document, Section, Table, Text, Tone};

pub(crate) fn markdown(document: &Document, language: Language, pictures: Addresses) -> String {
    let markdown = Markdown {
        language,
        pictures,
        level: 1,
    };
    let body = markdown.blocks(&document.blocks);
    if language.is_right_to_left() {
        let code = language.code();
        format!("<div dir=\"rtl\" lang=\"{code}\">\n\n{body}\n\n</div>\n")
    } else {
        body + "\n"
    }
}

struct Markdown<'a> {
    language: Language,
    pictures: Addresses<'a>,
    /// That of the next heading.
    level: u8,
}

impl Markdown<'_> {
    fn blocks(&self, blocks: &[Block]) -> String {
        let blocks = blocks.iter().map(|block| self.block(block));
        let blocks: Vec<String> = blocks.filter(|block| !block.is_empty()).collect();
        blocks.join("\n\n")
    }

    fn block(&self, block: &Block) -> String {
        match block {
            Block::Section(section) => self.section(section),

            Block::Paragraph(text) => self.paragraph(text),
            Block::Bullets(items) => self.list(items, |_| "-".to_owned()),
            Block::Numbered(items) => self.list(items, |number| format!("{number}.")),
            Block::Table(table) | Block::Form(table) => self.table(table),
            Block::Indented(blocks) | Block::Page(blocks) | Block::Together(blocks) => {
                self.blocks(blocks)
            }
            Block::Aside(blocks) => {
                let quoted = |line| format!("> {line}").trim_end().to_owned();
                let body = self.blocks(blocks);
                body.lines().map(quoted).collect::<Vec<_>>().join("\n")
            }
            Block::Folded(summary, blocks) => {
                let summary = Html::new(self.language).text(summary).into_string();
                let body = self.blocks(blocks);
                format!("<details>\n<summary>{summary}</summary>\n\n{body}\n\n</details>")
            }
            Block::Preformatted(code) => self.fenced(&harmless_lines(code)),
            Block::Snippet(source) => self.fenced(&snippet::draw(source, false)),
            Block::Figure(figure) => {
                let picture = picture(figure, self.language, self.pictures).into_string();
                let caption = Html::new(self.language).text(&figure.caption).into_string();
                format!("<figure>\n{picture}\n<figcaption>{caption}</figcaption>\n</figure>")
            }
            Block::WritingRoom(lines) => vec!["\\_".repeat(60); usize::from(*lines)].join("\n\n"),
            Block::PageBreak => "---".to_owned(),
        }
    }

    fn section(&self, section: &Section) -> String {
        let anchor = section.anchor.as_deref().map(anchor_id);
        let hashes = "#".repeat(self.level.min(6).into());
        let inner = Markdown {
            level: self.level + 1,
            ..*self
        };
        let parts = [
            anchor.map(|id| format!("<a id=\"{id}\"></a>")),
            Some(format!("{hashes} {}", self.text(&section.heading))),
            Some(inner.blocks(&section.blocks)).filter(|body| !body.is_empty()),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join("\n\n")
    }

    /// Text at the start of a line, where it could be taken for a list or a rule.
    fn paragraph(&self, text: &Text) -> String {
        let mut text = self.text(text).trim().to_owned();
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = rest.len() < text.len()
            && (rest.strip_prefix(['.', ')'])).is_some_and(|r| r.is_empty() || r.starts_with(' '));
        if is_numbered {
            text.insert(text.len() - rest.len(), '\\');
        } else if text.starts_with(['-', '+', '=']) {
            text.insert(0, '\\');
        }
        text
    }

    fn list(&self, items: &[Text], marker: impl Fn(usize) -> String) -> String {
        let item = |(item, number)| format!("{} {}", marker(number), self.paragraph(item));
        let items: Vec<String> = items.iter().zip(1..).map(item).collect();
        items.join("\n")
    }

    fn table(&self, table: &Table) -> String {
        let columns = table.columns();
        if columns == 0 {
            return String::new();
        }
        let row = |cells: &Vec<Text>| {
            let mut cells: Vec<String> = cells.iter().map(|cell| self.text(cell)).collect();
            cells.resize(columns, String::new());
            format!("| {} |", cells.join(" | "))
        };
        let mut lines = vec![row(&table.header), "|---".repeat(columns) + "|"];
        lines.extend(table.rows.iter().map(row));
        lines.join("\n")
    }

    fn fenced(&self, code: &str) -> String {
        let longest = code.split(|c| c != '`').map(str::len).fold(2, usize::max);
        let fence = "`".repeat(longest + 1);
        let block = format!("{fence}text\n{code}\n{fence}");
        if self.language.is_right_to_left() {
            format!("<div dir=\"ltr\">\n\n{block}\n\n</div>")
        } else {
            block
        }
    }

    fn text(&self, text: &Text) -> String {
        let spans = self.language.spans(text);
        let runs = spans.chunk_by(|a, b| look(a) == look(b));
        runs.map(|run| self.run(run)).collect()
    }

    /// Spans that share their emphasis and link.
    fn run(&self, spans: &[Span]) -> String {
        let mut text: String = spans.iter().map(|span| self.span(span)).collect();
        let (emphasis, address) = spans.first().map(look).unwrap_or_default();
        if let Some([marks, tag]) = emphasis {
            // Asterisks do not always count beside a space or a punctuation mark.
            let ends = [text.chars().next(), text.chars().last()];
            text = match ends.iter().flatten().all(|c| c.is_alphanumeric()) {
                true => format!("{marks}{text}{marks}"),
                false => format!("<{tag}>{text}</{tag}>"),
            };
        }
        match address {
            Some(address) => format!("[{text}]({address})"),
            None => text,
        }
    }

    fn span(&self, span: &Span) -> String {
        let is_awkward = || span.text.contains(['`', '|', '<', '#']);
        let text = match span.kind {
            Kind::Code if is_awkward() => format!("<code>{}</code>", escaped(&span.text, true)),
            Kind::Code => format!("`{}`", span.text),
            kind => escaped(&span.text, matches!(kind, Kind::Foreign | Kind::Written)),
        };
        if self.language.is_right_to_left() {
            span.kind.isolate(&text)
        } else if span.kind == Kind::Foreign && span.text.contains(is_right_to_left) {
            format!("<bdi>{text}</bdi>")
        } else {
            text
        }
    }
}

/// The marks and the tag of a span's emphasis, and the address to which it leads.
fn look(span: &Span) -> (Option<[&'static str; 2]>, Option<String>) {
    let emphasis = match span.tone {
        Some(Tone::Strong | Tone::Wrong) => Some(["**", "strong"]),
        Some(Tone::Stressed) => Some(["*", "em"]),
        _ => None,
    };
    let address = match span.link {
        Some(Link::Anchor(anchor)) => Some(format!("#{}", anchor_id(anchor))),
        Some(Link::Web(address)) => Some(web_address(address)),
        _ => None,
    };
    (emphasis, address)
}

/// In a user's text, the marks of a web address and of mdBook's directives are escaped too.
fn escaped(text: &str, is_foreign: bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' | '!' => {
                escaped.extend(['\\', c]);
            }
            // Mentions and mail addresses are looked for after the escapes are undone.
            '@' if is_foreign => escaped += "<span>@</span>",
            ':' | '{' | '}' if is_foreign => escaped.extend(['\\', c]),
            '.' if escaped.ends_with("www") || escaped.ends_with("WWW") => {
                escaped.extend(['\\', c])
            }
            _ => escaped.push(c),
        }
    }
    escaped
}
