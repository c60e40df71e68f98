//! Markdown's paragraphs, lists, tables and emphasis, as blocks of a document.

use std::iter::Peekable;
use std::vec::IntoIter;

use pulldown_cmark::{Event, HeadingLevel, LinkType, Tag};

use crate::document::{Block, Table, Text, Tone, code, section};
use crate::formats::{Reader, Span, fault, quoted};

pub(super) struct Markup<'r, 's> {
    pub reader: &'r mut Reader,
    pub events: Peekable<IntoIter<(Event<'s>, Span)>>,
}

impl<'r, 's> Markup<'r, 's> {
    pub fn new(reader: &'r mut Reader, events: Vec<(Event<'s>, Span)>) -> Self {
        let events = events.into_iter().peekable();
        Markup { reader, events }
    }

    /// All up to the next heading of the two levels that say where a note goes.
    pub fn sections(&mut self) -> Vec<Block> {
        let mut blocks = self.under_heading();
        let is_own = |own: &(Event, Span)| level(&own.0) > Some(HeadingLevel::H2);
        while self.events.next_if(is_own).is_some() {
            blocks.push(section(self.inline(), self.under_heading()));
        }
        blocks
    }

    fn under_heading(&mut self) -> Vec<Block> {
        let mut blocks = Vec::new();
        while let Some((event, span)) = self.events.next_if(|own| level(&own.0).is_none()) {
            blocks.extend(self.block(event, &span));
        }
        blocks
    }

    /// What `read` makes of each part of the element that has just begun.
    fn parts<T>(&mut self, mut read: impl FnMut(&mut Self, Event<'s>, &Span) -> T) -> Vec<T> {
        let mut parts = Vec::new();
        while let Some((event, span)) = self
            .events
            .next()
            .filter(|own| !matches!(own.0, Event::End(_)))
        {
            parts.push(read(self, event, &span));
        }
        parts
    }

    fn block(&mut self, event: Event<'s>, span: &Span) -> Option<Block> {
        Some(match event {
            Event::Start(Tag::BlockQuote(_)) => {
                Block::Aside(self.parts(Self::block).into_iter().flatten().collect())
            }
            Event::Start(Tag::List(None)) => Block::Bullets(self.parts(|own, _, _| own.inline())),
            Event::Start(Tag::List(Some(first))) => {
                if first != 1 {
                    self.reader.warn(span, fault!("notes-renumbered"));
                }
                Block::Numbered(self.parts(|own, _, _| own.inline()))
            }
            Event::Start(Tag::CodeBlock(_)) => {
                let line = |_: &mut Self, event, _: &Span| match event {
                    Event::Text(text) => text.into_string(),
                    _ => String::new(),
                };
                Block::Preformatted(self.parts(line).concat())
            }
            Event::Start(Tag::Table(_)) => {
                let mut rows = self
                    .parts(|own, _, _| own.parts(|own, _, _| own.inline()))
                    .into_iter();
                Block::Table(Table::new(rows.next()?, rows))
            }
            Event::Start(Tag::Paragraph | Tag::Heading { .. }) => Block::Paragraph(self.inline()),
            Event::Start(Tag::HtmlBlock) if self.is_comment(span) => {
                self.parts(|_, _, _| ());
                return None;
            }
            Event::Rule => Block::Paragraph(Text::Written("⁂".into())),
            other => Block::Paragraph(self.text(other, span)),
        })
    }

    fn is_comment(&self, span: &Span) -> bool {
        let inside = self.reader.text_at(span).trim().strip_prefix("<!--");
        inside
            .and_then(|own| own.split_once("-->"))
            .is_some_and(|own| own.1.is_empty())
    }

    pub fn inline(&mut self) -> Text {
        Text::Joined(self.parts(Self::text))
    }

    fn text(&mut self, event: Event<'s>, span: &Span) -> Text {
        match event {
            Event::Text(first) => {
                // A bracket comes as a text of its own, but notation must be seen whole.
                let mut text = first.into_string();
                while let Some((Event::Text(more), _)) =
                    self.events.next_if(|own| matches!(own.0, Event::Text(_)))
                {
                    text += &more;
                }
                Text::Written(text)
            }
            Event::Code(text) => code(text),
            Event::Html(_) | Event::InlineHtml(_) if self.is_comment(span) => Text::EMPTY,
            Event::Html(text) | Event::InlineHtml(text) => {
                self.reader.warn_once(span, fault!("notes-html"));
                Text::Written(text.into_string())
            }
            Event::Start(Tag::Emphasis) => self.inline().toned(Tone::Stressed),
            Event::Start(Tag::Strong) => self.inline().toned(Tone::Strong),
            Event::Start(Tag::Link {
                link_type: LinkType::Email,
                dest_url,
                ..
            }) => self.link(&format!("mailto:{dest_url}"), span),
            Event::Start(Tag::Link { dest_url, .. }) => self.link(&dest_url, span),
            Event::Start(Tag::Image { dest_url, .. }) => {
                self.reader.warn(span, fault!("notes-picture"));
                Text::run([self.inline(), code(dest_url)])
            }
            // Whatever stands within a list's item runs on in it.
            Event::Start(tag) => {
                if matches!(tag, Tag::List(_)) {
                    self.reader.warn_once(span, fault!("notes-inner-list"));
                }
                Text::Joined(vec![Text::Written(" ".into()), self.inline()])
            }
            _ => Text::Written(" ".into()),
        }
    }

    fn link(&mut self, address: &str, span: &Span) -> Text {
        let text = self.inline();
        if let Some(anchor) = address.strip_prefix('#') {
            return text.linked(anchor);
        }
        if ["https://", "http://", "mailto:"]
            .iter()
            .any(|own| address.starts_with(own))
        {
            return Text::WebLink(address.to_owned(), Box::new(text));
        }
        self.reader
            .warn(span, fault!("notes-link", text = quoted(address)));
        Text::run([text, code(address)])
    }
}

fn level(event: &Event) -> Option<HeadingLevel> {
    match event {
        Event::Start(Tag::Heading { level, .. }) => Some(*level),
        _ => None,
    }
}
