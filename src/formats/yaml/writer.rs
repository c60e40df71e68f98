//! Writing YAML that people will read and change.

use std::fmt::Display;

use crate::formats::FORMAT;

/// A file that begins with its format's number.
pub(crate) struct Writer(String);

impl Writer {
    pub fn new() -> Writer {
        Writer(format!("format: {FORMAT}\n"))
    }

    /// `value` is YAML already: a number, a word of ours, or what [`scalar`] or [`flow`] made.
    pub fn entry(&mut self, key: &str, value: impl Display) {
        self.0 += &format!("{key}: {value}\n");
    }

    /// A list with an item on each line. An empty one is left out.
    pub fn list(&mut self, key: &str, items: impl IntoIterator<Item = impl Display>) {
        self.block(key, items.into_iter().map(|item| format!("- {item}")));
    }

    /// Lines under a key. With no lines, the key is left out.
    pub fn block(&mut self, key: &str, lines: impl IntoIterator<Item = impl Display>) {
        let lines: String = lines
            .into_iter()
            .map(|line| format!("  {line}\n"))
            .collect();
        if !lines.is_empty() {
            self.0 += &format!("{key}:\n{lines}");
        }
    }

    pub fn finish(self) -> String {
        self.0
    }
}

/// A user's text as one value, in quotation marks unless it is safe anywhere without them.
pub(crate) fn scalar(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, ' ' | '.' | '-' | '\u{200c}');
    let is_word = text.starts_with(char::is_alphabetic) && !text.ends_with(' ');
    let has_meaning =
        ["null", "true", "false", "yes", "no", "on", "off"].contains(&text.to_lowercase().as_str());
    if is_word && text.chars().all(is_plain) && !has_meaning {
        return text.to_owned();
    }
    // A JSON string is a YAML string too.
    serde_json::Value::from(text).to_string()
}

/// `[a, b]`.
pub(crate) fn flow(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", joined(items))
}

/// `{a: 1, b: 2}`.
pub(crate) fn flow_map<'k>(entries: impl IntoIterator<Item = (&'k str, String)>) -> String {
    let entries = entries
        .into_iter()
        .map(|(key, value)| format!("{key}: {value}"));
    format!("{{{}}}", joined(entries))
}

fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}
