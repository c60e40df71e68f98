//! Slips that YAML parses, but not as they were meant.

use super::repair_flow::QUOTES;
use super::{Node, Value};
use crate::formats::Span;
use crate::formats::notation::whole_number;

/// Reads `{score:2}` as a key with its value, and `{score: 2,5}` as one number.
pub(super) fn mend(node: &mut Node, source: &str) {
    match &mut node.value {
        Value::Text(_) => {}
        Value::List(items) => items.iter_mut().for_each(|item| mend(item, source)),
        Value::Map(entries) => {
            for (key, value) in entries.iter_mut() {
                mend(value, source);
                if let Some(parts) = split_at_colon(key, source).filter(|_| value.is_blank()) {
                    (*key, *value) = parts;
                }
            }
            entries.dedup_by(|(key, nothing), (_, value)| {
                let joined = with_decimals(value, key, source).filter(|_| nothing.is_blank());
                joined.map(|joined| *value = joined).is_some()
            });
        }
    }
}

/// Whether lines such as `score:2`, under a key of their own, were taken for one text, or a text in
/// a word processor's quotation marks for two.
pub(super) fn is_misread(node: &Node, source: &str) -> bool {
    let is_hidden = |key: &Node, value: &Node| {
        let gap = source.get(key.span.end..value.span.start)?;
        let (name, rest) = value.as_text()?.split_once(':')?;
        let is_key = name.chars().all(|c| c.is_alphabetic() || c == '_')
            || whole_number(name).is_some() && rest.starts_with(['{', '[']);
        Some(is_key && gap.contains('\n') && gap.trim() == ":")
    };
    match &node.value {
        Value::Text(text) => splits_quotation(text, source.get(node.span.end..)),
        Value::List(items) => items.iter().any(|item| is_misread(item, source)),
        Value::Map(entries) => (entries.iter())
            .any(|(key, value)| is_hidden(key, value) == Some(true) || is_misread(value, source)),
    }
}

fn splits_quotation(text: &str, after: Option<&str>) -> bool {
    let is_open = |&(open, close): &(char, char)| {
        (text.strip_prefix(open)).is_some_and(|rest| !rest.contains(close))
    };
    after.is_some_and(|after| after.starts_with(',')) && QUOTES.iter().any(is_open)
}

fn text_at(span: Span, source: &str) -> Option<Node> {
    let value = Value::Text(source.get(span.clone())?.to_owned());
    Some(Node { value, span })
}

/// Between two numbers, as in `{5:2}`, the colon makes a board.
fn split_at_colon(key: &Node, source: &str) -> Option<(Node, Node)> {
    let Span { start, end } = key.span;
    let text = (key.as_text()).filter(|&text| source.get(start..end) == Some(text))?;
    let (name, value) = text.split_once(':')?;
    let has_word = [name, value]
        .iter()
        .any(|part| part.starts_with(char::is_alphabetic));
    let is_quoted = value.starts_with(['"', '\'']);
    (has_word && !is_quoted).then_some(())?;
    text_at(start..start + name.len(), source).zip(text_at(end - value.len()..end, source))
}

fn with_decimals(value: &Node, decimals: &Node, source: &str) -> Option<Node> {
    whole_number(value.as_text()?.trim_start_matches(['+', '-']))?;
    whole_number(decimals.as_text()?)?;
    (source.get(value.span.end..decimals.span.start)? == ",").then_some(())?;
    text_at(value.span.start..decimals.span.end, source)
}
