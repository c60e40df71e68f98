//! Text. Word takes direction from each run's flag and LibreOffice from the letters, so both are given.

use maud::{Markup, html};

use super::Docx;
use crate::document::{Text, Tone};
use crate::render::pictures::web_address;
use crate::render::span::{Kind, Link, Span, anchor_id};

impl Docx<'_> {
    pub(super) fn runs(&self, text: &Text) -> Markup {
        let mut spans = self.language.spans(text);
        if self.language.is_right_to_left() {
            take_in_brackets(&mut spans);
        }
        html! {
            @for linked in spans.chunk_by(|a, b| a.link == b.link) {
                @let runs = html! { @for span in linked { (self.span(span)) } };
                @match linked[0].link {
                    Some(Link::Anchor(anchor)) => w:hyperlink w:anchor=(bookmark_name(anchor)) { (runs) },
                    Some(Link::Web(address)) => w:hyperlink r:id=(self.link_id(address)) { (runs) },
                    _ => (runs),
                }
            }
        }
    }

    fn link_id(&self, address: &str) -> String {
        let mut all = self.addresses.borrow_mut();
        all.push(web_address(address));
        format!("link{}", all.len())
    }

    fn span(&self, span: &Span) -> Markup {
        let page = self.language.is_right_to_left();
        let text = span.marked(page);
        let pieces = match (span.is_right_to_left(page), page) {
            (true, _) => by_script(&text),
            (false, false) => vec![(false, &*text)],
            // The outer marks belong to the page.
            (false, true) => {
                let (mark, inner) = ("\u{200f}", text.trim_matches('\u{200f}'));
                vec![(true, mark), (false, inner), (true, mark)]
            }
        };
        let style = match (span.link, span.kind) {
            (Some(Link::Web(_)), _) => Some("Hyperlink"),
            (_, Kind::Code) => Some("Code"),
            _ => None,
        };
        html! {
            @for (is_right_to_left, piece) in pieces {
                w:r {
                    w:rPr {
                        @if let Some(style) = style { w:rStyle w:val=(style) {} }
                        @match span.tone {
                            Some(Tone::Strong | Tone::Wrong) => { w:b {} w:bCs {} },
                            Some(Tone::Stressed) => { w:i {} w:iCs {} },
                            _ => {},
                        }
                        @if is_right_to_left { w:rtl {} }
                    }
                    w:t xml:space="preserve" { (piece) }
                }
            }
        }
    }
}

/// A line may break where the direction changes, which would part "(" from the article after it.
fn take_in_brackets(spans: &mut [Span]) {
    for start in 0..spans.len() {
        if let [before, own, after, ..] = &mut spans[start..]
            && !own.is_right_to_left(true)
            && before.text.ends_with('(')
            && after.text.starts_with(')')
        {
            before.text.pop();
            after.text.remove(0);
            own.text = format!("({})", own.text);
        }
    }
}

/// Right-to-left text, with each stretch of Latin words in it, such as "S1", marked `false`.
fn by_script(mut text: &str) -> Vec<(bool, &str)> {
    let mut pieces = Vec::new();
    while let Some(start) = text.find(|c: char| c.is_ascii_alphabetic()) {
        let (before, rest) = text.split_at(start);
        let stretch = rest
            .split(|c: char| !c.is_ascii() || "()".contains(c))
            .next()
            .unwrap_or(rest);
        let (latin, after) = rest.split_at(
            stretch
                .trim_end_matches(|c: char| !c.is_alphanumeric())
                .len(),
        );
        pieces.extend([(true, before), (false, latin)]);
        text = after;
    }
    pieces.push((true, text));
    pieces.retain(|piece| !piece.1.is_empty());
    pieces
}

/// Word allows no hyphen in it.
pub(super) fn bookmark_name(anchor: &str) -> String {
    anchor_id(anchor).replace('-', "_")
}
