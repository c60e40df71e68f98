//! A map whose keys are taken one by one, so that none is ever ignored.

use std::collections::HashSet;

use super::{Node, Value};
use crate::document::{Text, code, msg};
use crate::formats::fault::quoted;
use crate::formats::notation::{key_form, plain_text, whole_number};
use crate::formats::{FORMAT, Reader, Span, fault};

/// Keys match in any letter case, with spaces, dashes or underscores. Hand it to
/// [`Reader::finish`] when every known key has been asked for.
#[derive(Debug)]
#[must_use]
pub(crate) struct Fields<'n> {
    entries: Vec<Field<'n>>,
    /// The main spelling of each key that was asked for.
    known: Vec<&'static str>,
    /// Keys that mean the same as an earlier one.
    repeats: Vec<&'n Node>,
    pub span: Span,
}

#[derive(Debug)]
struct Field<'n> {
    form: String,
    key: &'n Node,
    value: &'n Node,
    is_taken: bool,
}

impl<'n> Fields<'n> {
    /// The value of a key. A key with nothing after it counts as absent.
    pub fn take(&mut self, key: &'static str) -> Option<&'n Node> {
        self.take_any(&[key])
    }

    /// As [`Fields::take_any`], with the spellings that each language adds to the main one.
    pub fn take_worded(&mut self, spellings: &[&'static str]) -> Option<&'n Node> {
        let added = crate::locales::words(&format!("key-{}", spellings.first()?));
        self.take_any(&[spellings, added].concat())
    }

    /// The value of a key that has several spellings, the main one first.
    pub fn take_any(&mut self, spellings: &[&'static str]) -> Option<&'n Node> {
        self.known.extend(spellings.first());
        let forms: Vec<String> = spellings.iter().map(|key| key_form(key)).collect();
        let mut found = None;
        for field in self.entries.iter_mut().filter(|f| forms.contains(&f.form)) {
            field.is_taken = true;
            match found {
                None => found = Some(field.value),
                Some(_) => self.repeats.push(field.key),
            }
        }
        found.filter(|value| !value.is_blank())
    }

    /// A key that is this number, with its value.
    pub fn take_number(&mut self, number: usize) -> Option<(&'n Node, &'n Node)> {
        let form = number.to_string();
        let field = self.entries.iter_mut().find(|field| field.form == form)?;
        field.is_taken = true;
        Some((field.key, field.value))
    }

    /// The value of a key, without making the key a known one.
    pub fn peek(&self, key: &str) -> Option<&'n Node> {
        let form = key_form(key);
        let field = self.entries.iter().find(|field| field.form == form);
        field.map(|field| field.value)
    }
}

impl Reader {
    /// The keys and values of a map whose keys are the user's own, such as players or pairs.
    pub fn entries<'n>(&mut self, node: &'n Node) -> Option<Vec<(&'n Node, &'n Node)>> {
        let Value::Map(entries) = &node.value else {
            return self.refuse(&node.span, fault!("input-not-a-map"));
        };
        let mut seen = HashSet::new();
        let mut unique = Vec::new();
        // `1-12` and `11-2` differ, though `total-rounds` and `totalrounds` do not.
        let form = |text: &str| match text.contains(char::is_numeric) {
            true => plain_text(text),
            false => key_form(text),
        };
        for (key, value) in entries {
            if key.as_text().is_none_or(|text| seen.insert(form(text))) {
                unique.push((key, value));
            } else {
                self.repeated(key);
            }
        }
        Some(unique)
    }

    /// A map whose keys are ours.
    pub fn fields<'n>(&mut self, node: &'n Node) -> Option<Fields<'n>> {
        let field = |(key, value): (&'n Node, &'n Node)| Field {
            form: key_form(key.as_text().unwrap_or_default()),
            key,
            value,
            is_taken: false,
        };
        Some(Fields {
            entries: self.entries(node)?.into_iter().map(field).collect(),
            known: Vec::new(),
            repeats: Vec::new(),
            span: node.span.clone(),
        })
    }

    /// The value of a key that must be there. Its other spellings follow the main one.
    pub fn required<'n>(
        &mut self,
        fields: &mut Fields<'n>,
        spellings: &[&'static str],
    ) -> Option<&'n Node> {
        let value = fields.take_any(spellings);
        let key = spellings.first()?;
        // A misspelt key is reported once, as unknown.
        let is_misspelt =
            |field: &Field<'_>| !field.is_taken && nearest(&field.form, &[key]).is_some();
        if value.is_none() && !fields.entries.iter().any(is_misspelt) {
            let remedy = msg!("input-key-missing-fix", key = code(key));
            let fault = fault!("input-key-missing", key = code(key)).with_remedy(remedy);
            self.fault(&fields.span, fault);
        }
        value
    }

    /// What `read` makes of the value of a key that must be there.
    pub fn required_as<T>(
        &mut self,
        fields: &mut Fields<'_>,
        spellings: &[&'static str],
        read: impl FnOnce(&mut Reader, &Node) -> Option<T>,
    ) -> Option<T> {
        let node = self.required(fields, spellings)?;
        read(self, node)
    }

    /// What `read` makes of the value of a key that may be left out.
    pub fn optional<T>(
        &mut self,
        fields: &mut Fields<'_>,
        spellings: &[&'static str],
        read: impl FnOnce(&mut Reader, &Node) -> Option<T>,
    ) -> Option<T> {
        read(self, fields.take_any(spellings)?)
    }

    /// Reports each key that nobody took.
    pub fn finish(&mut self, fields: Fields<'_>) {
        for key in &fields.repeats {
            self.repeated(key);
        }
        let mut known = fields.known;
        let mut seen = HashSet::new();
        known.retain(|key| seen.insert(*key));
        for field in fields.entries.iter().filter(|field| !field.is_taken) {
            if self.has_seen_enough() {
                break;
            }
            let key = self.quote(&field.key.span);
            let fault = match nearest(&field.form, &known) {
                _ if field.form.contains(':') => fault!("input-key-unspaced", key),
                Some(meant) => fault!("input-key-misspelt", key)
                    .with_remedy(msg!("input-key-misspelt-fix", meant = code(meant))),
                None if field.value.is_blank() => fault!("input-key-stray", key),
                None => {
                    let known = Text::list(known.iter().map(code));
                    fault!("input-key-unknown", key)
                        .with_remedy(msg!("input-key-unknown-fix", known))
                }
            };
            self.fault(&field.key.span, fault);
        }
    }

    fn repeated(&mut self, key: &Node) {
        let fault = fault!("input-key-repeated", key = self.quote(&key.span));
        self.fault(&key.span, fault);
    }

    /// Takes `format`. A later format is refused, and nothing else in it should then be read.
    pub fn format_number(&mut self, fields: &mut Fields<'_>) -> Option<()> {
        let Some(node) = fields.take("format") else {
            return Some(());
        };
        self.check_format(node.as_text().unwrap_or_default(), &node.span)
    }

    pub(in crate::formats) fn check_format(&mut self, number: &str, span: &Span) -> Option<()> {
        match whole_number(number) {
            Some(FORMAT) => Some(()),
            Some(2..) => self.refuse(span, fault!("input-format-later", text = quoted(number))),
            _ => self.refuse(span, fault!("input-format", text = quoted(number))),
        }
    }
}

fn nearest<'k>(form: &str, known: &[&'k str]) -> Option<&'k str> {
    let form: String = form.chars().take(40).collect();
    let likeness = |key: &'k str| (strsim::jaro_winkler(&form, &key_form(key)), key);
    let scored = known.iter().copied().map(likeness);
    let (likeness, key) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.82).then_some(key)
}
