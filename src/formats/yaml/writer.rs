//! Writing YAML that people will read and change.

use std::fmt::Display;

use crate::formats::FORMAT;

/// Lines of YAML.
#[derive(Default)]
pub(crate) struct Writer(String);

impl Writer {
    /// A file that begins with its format's number.
    pub fn new() -> Writer {
        Writer(format!("format: {FORMAT}\n"))
    }

    /// `value` is YAML already: a number, a word of ours, or what [`scalar`] or [`flow`] made.
    pub fn entry(&mut self, key: &str, value: impl Display) {
        self.0 += &format!("{key}: {value}\n");
    }

    pub fn optional(&mut self, key: &str, value: Option<impl Display>) {
        value.into_iter().for_each(|value| self.entry(key, value));
    }

    pub fn comment(&mut self, line: &str) {
        self.0 += &format!("# {line}\n");
    }

    /// A list of maps.
    pub fn maps(&mut self, key: &str, maps: impl IntoIterator<Item = Writer>) {
        let item =
            |map: Writer| format!("- {}\n", map.0.trim_end_matches('\n').replace('\n', "\n  "));
        self.block(key, maps.into_iter().map(item).collect::<String>().lines());
    }

    /// A list with an item on each line. An empty one is left out.
    pub fn list(&mut self, key: &str, items: impl IntoIterator<Item = impl Display>) {
        self.block(key, items.into_iter().map(|item| format!("- {item}")));
    }

    /// Lines under a key. With no lines, the key is left out.
    pub fn block(&mut self, key: &str, lines: impl IntoIterator<Item = impl Display>) {
        let indented = |line| format!("  {line}\n");
        let lines: String = lines.into_iter().map(indented).collect();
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
pub(crate) fn flow_map(entries: impl IntoIterator<Item = (impl Display, impl Display)>) -> String {
    let entry = |(key, value)| format!("{key}: {value}");
    format!("{{{}}}", joined(entries.into_iter().map(entry)))
}

fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}
