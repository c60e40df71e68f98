//! YAML as a tree in which every part knows its place, and the means to read it strictly.

mod fields;
mod limits;
mod loader;
mod places;
mod rejoin;
mod repair;
mod repair_flow;
mod typed;
mod writer;

pub(crate) use fields::Fields;
pub(crate) use writer::{Writer, flow, flow_map, scalar};

use super::encoding::visible;
use super::notation::{Roster, is_small_talk};
use super::{Fault, Reader, Span, fault, quoted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub value: Value,
    /// A list or a map reaches from its first text to its last.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    /// As it was typed: `007` and `no` are not changed. It is empty where nothing was written.
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Node {
    pub fn as_text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    /// Whether it is written like `{2, 5}`: a map with keys and no values.
    pub fn is_set(&self) -> bool {
        matches!(&self.value, Value::Map(entries) if entries.iter().all(|(_, value)| value.is_blank()))
    }

    pub fn is_blank(&self) -> bool {
        self.as_text().is_some_and(|text| text.trim().is_empty())
    }

    /// The items of a list. Anything else is a list of itself, or an empty one if it is blank.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ if self.is_blank() => &[],
            _ => std::slice::from_ref(self),
        }
    }
}

/// Why a text gave no tree.
struct Failure {
    span: Option<Span>,
    fault: Box<Fault>,
    is_past_a_limit: bool,
}

impl Failure {
    fn past_a_limit(span: Option<Span>, fault: Fault) -> Failure {
        Failure {
            span,
            fault: Box::new(fault),
            is_past_a_limit: true,
        }
    }
}

impl Reader {
    /// A reader of a text file of the caller's own, in any encoding.
    pub fn open(bytes: &[u8]) -> Result<Reader, Vec<Fault>> {
        super::encoding::open(bytes)
    }

    /// Parses the text as YAML. Slips of typing that have only one meaning are mended, with a warning.
    pub fn yaml(&mut self) -> Option<Node> {
        self.source = visible(&self.source);
        let mut parsed = loader::parse(&self.source);
        let is_settled = |parsed: &Result<Node, Failure>| match parsed {
            Ok(root) => root.as_text().is_none(),
            Err(failure) => failure.is_past_a_limit,
        };
        let is_misread = (parsed.as_ref()).is_ok_and(|root| rejoin::is_misread(root, &self.source));
        if is_misread || !is_settled(&parsed) {
            for mended in repair::attempts(&self.source.clone()) {
                if mended.text == self.source && !is_misread {
                    continue;
                }
                self.source = mended.text;
                parsed = loader::parse(&self.source);
                if is_settled(&parsed) {
                    if let Some(title) = mended.title {
                        let is_harmless = is_small_talk(self.text_at(&title), &Roster::default());
                        self.warn(&title, fault!("input-title-line").harmless_if(is_harmless));
                    }
                    for (span, typed) in mended.lines {
                        let warning = fault!("input-yaml-mended", typed = quoted(&typed));
                        self.warn(&span, warning.harmless_if(true));
                    }
                    break;
                }
            }
        }
        let report = |failure: Failure| self.fault_near(failure.span.as_ref(), *failure.fault);
        let mut root = parsed.map_err(report).ok()?;
        rejoin::mend(&mut root, &self.source);
        Some(root)
    }
}

/// The text under a key of a file, which can often be had from one that is faulty.
pub(crate) fn label(bytes: &[u8], key: &str) -> Option<String> {
    let mut reader = Reader::open(bytes).ok()?;
    reader.source.to_ascii_lowercase().find(key)?;
    let (text, root) = (reader.source.clone(), reader.yaml());
    let value = match root.as_ref().and_then(|root| reader.fields(root)) {
        Some(fields) => fields.peek(key).and_then(|node| reader.line(node)),
        None => text.lines().find_map(|line| {
            let value = line.strip_prefix(key)?.strip_prefix(':')?;
            Some(value.trim().trim_matches('"').to_owned())
        }),
    };
    value.filter(|value| !value.is_empty())
}
