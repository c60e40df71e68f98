//! The only module that names the YAML parser.
//!
//! The parser tells no places, and turns `007` into 7 unless it is asked for a string. So a text is
//! read twice: once for its shape, within bounds, and once more asking for a string wherever the
//! shape has one. Most strings are then slices of the text, and their addresses are their places.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::limits::{self, MAX_DEPTH, MAX_VALUES};
use super::{Failure, Node, Value, places};
use crate::document::{Text, code, msg};
use crate::formats::encoding::{harmless, visible};
use crate::formats::{MAX_FILE_BYTES, Span, fault};

pub(super) fn parse(source: &str) -> Result<Node, Failure> {
    limits::check(source)?;
    let budget = Budget::default();
    let shape = ShapePass {
        budget: &budget,
        depth: 0,
    };
    let mut root = shape
        .deserialize(serde_yaml::Deserializer::from_str(source))
        .map_err(|error| failure(source, &error, &budget))?;
    let reached = Cell::new(0);
    let fill = TextPass {
        node: &mut root,
        source,
        reached: &reached,
    };
    fill.deserialize(serde_yaml::Deserializer::from_str(source))
        .map_err(|error| failure(source, &error, &budget))?;
    Ok(root)
}

fn failure(source: &str, error: &serde_yaml::Error, budget: &Budget) -> Failure {
    let message = error.to_string();
    if budget.is_too_deep.get() {
        return limits::too_deep(error.location().map(|at| at.index()..at.index() + 1));
    }
    if budget.is_spent() || message.contains("repetition limit") {
        return limits::too_many_values();
    }
    let problems = [
        ("flow sequence", "bracket"),
        ("flow mapping", "brace"),
        ("flow node", "bracket"),
        ("quoted scalar", "quote"),
        ("mapping values are not allowed", "colon"),
        ("simple key", "key"),
        ("block", "indent"),
        ("more than one document", "documents"),
    ];
    let problem = problems.iter().find(|(words, _)| message.contains(words));
    let problem = match problem {
        Some((_, "documents")) if !source.contains("\n---") => "other",
        Some(&(_, problem)) => problem,
        None => "other",
    };
    // An unclosed bracket is found far from where it was opened.
    let opened = opening(source, &message).filter(|_| problem != "indent");
    let at = opened.or(error.location().map(|at| at.index()));
    let at = at.map(|at| at.min(source.trim_end().len()));
    let first_letter = |at: usize| source.get(at..)?.chars().next();
    Failure {
        span: at.map(|at| at..at + first_letter(at).map_or(0, char::len_utf8)),
        fault: Box::new(
            fault!("input-yaml", problem = Text::Key(problem)).with_remedy(msg!(
                "input-yaml-fix",
                problem = Text::Key(problem),
                list = code("[1-5 1-0, 6-2 0-1]"),
                map = code("{name: Sara, rating: 2105}")
            )),
        ),
        is_past_a_limit: false,
    }
}

/// The place in "..., while parsing a flow sequence at line 3 column 5".
fn opening(source: &str, message: &str) -> Option<usize> {
    let (_, place) = message.split_once(", while ")?.1.split_once(" at line ")?;
    let (line, column) = place.split_once(" column ")?;
    let (line, column): (usize, usize) = (line.parse().ok()?, column.parse().ok()?);
    let above = source.split_inclusive('\n').take(line.checked_sub(1)?);
    let start: usize = above.map(str::len).sum();
    let (offset, _) = source[start..].char_indices().nth(column.checked_sub(1)?)?;
    Some(start + offset)
}

/// What the tree holds so far. Aliases can make it far larger than the text.
#[derive(Default)]
struct Budget {
    values: Cell<usize>,
    bytes: Cell<usize>,
    is_too_deep: Cell<bool>,
}

impl Budget {
    fn is_spent(&self) -> bool {
        self.values.get() > MAX_VALUES || self.bytes.get() > MAX_FILE_BYTES
    }
}

/// The first reading. A text that is not null is left for the second, marked by a placeholder.
#[derive(Clone, Copy)]
struct ShapePass<'b> {
    budget: &'b Budget,
    depth: usize,
}

const UNREAD: Span = 0..1;

fn node<E>(value: Value, span: Span) -> Result<Node, E> {
    Ok(Node { value, span })
}

impl ShapePass<'_> {
    fn text<E>(self, length: usize) -> Result<Node, E> {
        self.budget.bytes.set(self.budget.bytes.get() + length);
        node(Value::Text(String::new()), UNREAD)
    }

    fn inner(self) -> Self {
        ShapePass {
            depth: self.depth + 1,
            ..self
        }
    }
}

impl<'de> DeserializeSeed<'de> for ShapePass<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        self.budget.values.set(self.budget.values.get() + 1);
        self.budget.is_too_deep.set(self.depth > MAX_DEPTH);
        if self.budget.is_spent() || self.budget.is_too_deep.get() {
            return Err(de::Error::custom("past a limit"));
        }
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_as_text {
    ($($method:ident($kind:ty)),+) => {
        $(fn $method<E>(self, _: $kind) -> Result<Node, E> {
            self.text(0)
        })+
    };
}

impl<'de> Visitor<'de> for ShapePass<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a text, a list or a map")
    }

    visit_as_text!(
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128),
        visit_f64(f64)
    );

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        self.text(text.len())
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        node(Value::Text(String::new()), 0..0)
    }

    fn visit_none<E>(self) -> Result<Node, E> {
        node(Value::Map(Vec::new()), 0..0)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.inner())? {
            items.push(item);
        }
        items.shrink_to_fit();
        node(Value::List(items), 0..0)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry_seed(self.inner(), self.inner())? {
            entries.push(entry);
        }
        entries.shrink_to_fit();
        node(Value::Map(entries), 0..0)
    }
}

/// The second reading, which gives each node its text and its place.
struct TextPass<'a> {
    node: &'a mut Node,
    source: &'a str,
    /// The end of the last text whose place is known.
    reached: &'a Cell<usize>,
}

impl TextPass<'_> {
    fn set(self, text: &str, span: Span) {
        if self.node.span == UNREAD {
            // Escapes can spell what the file itself may not hold.
            let text: String = text.chars().map(harmless).collect();
            self.node.value = Value::Text(visible(&text));
        }
        self.reached.set(span.end);
        self.node.span = span;
    }
}

fn spanning(first: Option<&Node>, last: Option<&Node>, otherwise: usize) -> Span {
    let start = first.map_or(otherwise, |node| node.span.start);
    start..last.map_or(start, |node| node.span.end.max(start))
}

impl<'de> DeserializeSeed<'de> for TextPass<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.node.value {
            Value::Text(_) => deserializer.deserialize_str(self),
            Value::List(_) => deserializer.deserialize_seq(self),
            Value::Map(_) => deserializer.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for TextPass<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("what the first reading found")
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<(), E> {
        let source_start = self.source.as_ptr().addr();
        let start = text.as_ptr().addr().wrapping_sub(source_start);
        if start > self.source.len() {
            return self.visit_str(text);
        }
        self.set(text, start..start + text.len());
        Ok(())
    }

    /// A text that was folded or escaped is no slice, and has to be looked for.
    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        let span = places::of_folded(self.source, self.reached.get(), text);
        self.set(text, span);
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let node = self.node;
        if let Value::List(items) = &mut node.value {
            for node in items.iter_mut() {
                list.next_element_seed(TextPass { node, ..self })?;
            }
            node.span = spanning(items.first(), items.last(), self.reached.get());
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let node = self.node;
        if let Value::Map(entries) = &mut node.value {
            for (key, node) in entries.iter_mut() {
                map.next_key_seed(TextPass { node: key, ..self })?;
                map.next_value_seed(TextPass { node, ..self })?;
            }
            let (first, last) = (entries.first(), entries.last());
            node.span = spanning(first.map(|e| &e.0), last.map(|e| &e.1), self.reached.get());
        }
        Ok(())
    }
}
