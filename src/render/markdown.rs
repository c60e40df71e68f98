//! Markdown as GitHub and mdBook read it.

use std::cell::RefCell;

use maud::html;

use super::html::Html;
use super::span::{Kind, Link, Span, anchor_id, harmless_lines};
use super::{Language, snippet, svg};
use crate::document::{Block, Document, Figure, Section, Table, Text, Tone};

/// Pictures are SVG inside the text.
pub(crate) fn markdown(document: &Document, language: Language) -> String {
    page(document, language, &|figure| svg(figure, language))
}

/// Markdown for sites that strip SVG from the text. Its pictures are the files that it gives,
/// each with its name, and belong in `folder`.
pub(crate) fn markdown_with_files(
    document: &Document,
    language: Language,
    folder: &str,
) -> (String, Vec<(String, String)>) {
    let files = RefCell::new(Vec::new());
    let picture = &|figure: &Figure| {
        let mut files = files.borrow_mut();
        let name = format!("figure-{}.svg", files.len() + 1);
        let address = format!("{}/{name}", percent_encoded(folder));
        files.push((name, svg(figure, language) + "\n"));
        html! { img src=(address) alt=(language.line(&figure.caption)); }.into_string()
    };
    let text = page(document, language, picture);
    (text, files.into_inner())
}

fn percent_encoded(path: &str) -> String {
    let encoded = |byte: u8| match byte {
        b'\\' if cfg!(windows) => "/".to_owned(),
        b'/' | b'-' | b'_' | b'.' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    path.trim_end_matches('/').bytes().map(encoded).collect()
}

fn page(document: &Document, language: Language, picture: &dyn Fn(&Figure) -> String) -> String {
    let markdown = Markdown {
        language,
        picture,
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
    /// The HTML that shows a figure.
    picture: &'a dyn Fn(&Figure) -> String,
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
                let picture = (self.picture)(figure);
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
        let (is_strong, anchor) = spans.first().map(look).unwrap_or_default();
        // Asterisks do not always count beside a space or a punctuation mark.
        let (first, last) = (text.chars().next(), text.chars().last());
        if is_strong && [first, last].iter().flatten().all(|c| c.is_alphanumeric()) {
            text = format!("**{text}**");
        } else if is_strong {
            text = format!("<strong>{text}</strong>");
        }
        match anchor {
            Some(anchor) => format!("[{text}](#{})", anchor_id(anchor)),
            None => text,
        }
    }

    fn span(&self, span: &Span) -> String {
        let is_awkward = || span.text.contains(['`', '|', '<', '#']);
        let text = match span.kind {
            Kind::Code if is_awkward() => format!("<code>{}</code>", escaped(&span.text, true)),
            Kind::Code => format!("`{}`", span.text),
            kind => escaped(&span.text, kind == Kind::Foreign),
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

/// Whether a span is bold, and the anchor to which it leads.
fn look<'a>(span: &Span<'a>) -> (bool, Option<&'a str>) {
    let anchor = match span.link {
        Some(Link::Anchor(anchor)) => Some(anchor),
        _ => None,
    };
    let is_bold = matches!(span.tone, Some(Tone::Strong | Tone::Wrong));
    (is_bold, anchor)
}

/// Hebrew, Arabic and their neighbours.
fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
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
            ':' | '@' | '{' | '}' if is_foreign => escaped.extend(['\\', c]),
            '.' if escaped.ends_with("www") || escaped.ends_with("WWW") => {
                escaped.extend(['\\', c])
            }
            _ => escaped.push(c),
        }
    }
    escaped
}
