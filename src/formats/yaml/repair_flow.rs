//! Mending what stands in square or curly brackets.

use crate::formats::notation::{COMMAS, SEMICOLONS};

/// The quotation marks of word processors and phones, which YAML takes for letters.
pub(super) const QUOTES: [(char, char); 5] =
    [('“', '”'), ('‘', '’'), ('«', '»'), ('„', '“'), ('”', '”')];

/// No quotation is looked for that is longer, in bytes.
const LONGEST: usize = 400;

/// The brackets that are open, the innermost last.
#[derive(Default)]
pub(super) struct Flow(Vec<char>);

impl Flow {
    pub fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    /// A Persian comma or a semicolon may be part of a name, so it becomes a comma only where YAML
    /// can have nothing else.
    pub fn mend(&mut self, line: &str) -> String {
        let (mut mended, mut rest, mut last) = (String::new(), line, None);
        let mut has_colon = false;
        while let Some(mut sign) = rest.chars().next() {
            let after = &rest[sign.len_utf8()..];
            let begins_value = last.is_none_or(|last| "[{,:".contains(last));
            if let Some((text, after)) = quotation(rest).filter(|_| begins_value) {
                (mended, rest, last) = (mended + &text, after, Some('"'));
                continue;
            }
            let parts_entries = || match self.0.last() {
                Some('{') => begins_with_key(after),
                _ => has_colon || next_item(after).contains(": "),
            };
            match sign {
                '#' if mended.ends_with(' ') => return mended + rest,
                '[' | '{' if mended.ends_with(':') => {
                    self.0.push(sign);
                    mended.push(' ');
                }
                '[' | '{' => self.0.push(sign),
                ']' | '}' => drop(self.0.pop()),
                _ if !is_separator(sign) => {}
                _ if last == Some(',') => sign = ' ',
                _ if last.is_some_and(|last| "]}\"".contains(last)) || parts_entries() => {
                    sign = ','
                }
                _ => {}
            }
            has_colon = sign == ':' || has_colon && !"[{,".contains(sign);
            mended.push(sign);
            (rest, last) = (after, Some(sign).filter(|&sign| sign != ' ').or(last));
        }
        mended
    }
}

/// The quotation that begins a text, as YAML must have it, and what follows it.
fn quotation(text: &str) -> Option<(String, &str)> {
    let mut marks = QUOTES.into_iter().chain([('"', '"'), ('\'', '\'')]);
    let (open, close) = marks.find(|(open, _)| text.starts_with(*open))?;
    let rest = &text[open.len_utf8()..];
    let ends_value = |&(at, mark): &(usize, &str)| {
        let next = rest[at + mark.len()..].trim_start().chars().next();
        next.is_none_or(|next| !next.is_alphanumeric() && next != close)
    };
    let near = &rest[..rest.floor_char_boundary(LONGEST)];
    let (end, mark) = near.match_indices(close).find(ends_value)?;
    let (inside, after) = (&rest[..end], &rest[end + mark.len()..]);
    match open.is_ascii() || !inside.contains([',', ':', '[', ']', '{', '}']) {
        true => Some((text[..text.len() - after.len()].to_owned(), after)),
        false => Some((format!("'{}'", inside.replace('\'', "''")), after)),
    }
}

fn is_separator(sign: char) -> bool {
    COMMAS.contains(&sign) || SEMICOLONS.contains(&sign) || sign == '，'
}

fn next_item(text: &str) -> &str {
    text.split(is_separator).next().unwrap_or_default()
}

fn begins_with_key(text: &str) -> bool {
    let is_in_key = |c: char| c.is_alphanumeric() || matches!(c, '_' | ' ' | '\u{200c}');
    text.trim_start_matches(is_in_key).starts_with(':')
}
