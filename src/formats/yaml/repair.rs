//! Mending what people type when they mean YAML. It is tried only on a text that does not parse, or
//! was misread. A line that is sound by itself stays as it is, and every line keeps its number.

use super::loader;
use super::repair_flow::Flow;
use crate::formats::Span;
use crate::formats::notation::{TATWEEL, is_dash, whole_number, without_comment};

/// Only a file of a size that somebody might have typed is mended.
const MAX_TYPED_BYTES: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Mended {
    pub text: String,
    /// A first line that was set aside as a title.
    pub title: Option<Span>,
    /// Each line that was changed, and what was typed there.
    pub lines: Vec<(Span, String)>,
}

/// One mended text for each width that a tab may have been meant to have. Indented lines with no
/// dash may be one text, so they are made a list only when nothing else has helped.
pub(super) fn attempts(text: &str) -> impl Iterator<Item = Mended> {
    let widths: &[usize] = match text.contains('\t') {
        _ if text.len() > MAX_TYPED_BYTES => &[],
        true => &[8, 4, 2],
        false => &[2],
    };
    let mend = move |lists_indented| {
        widths
            .iter()
            .map(move |&own| mend(text, own, lists_indented))
    };
    [false, true].into_iter().flat_map(mend)
}

fn mend(text: &str, tab_width: usize, lists_indented: bool) -> Mended {
    let mut mended = Mended::default();
    let mut context = Context {
        lists_indented,
        ..Context::default()
    };
    let has_keys = text
        .lines()
        .any(|line| key_and_value(line.trim()).is_some());
    for line in text.lines() {
        let body = line.trim_start_matches([' ', '\t']);
        let margin = &line[..line.len() - body.len()];
        let step = |column: usize, c| match c {
            '\t' => column + tab_width - column % tab_width,
            _ => column + 1,
        };
        let start = mended.text.len();
        if has_keys && !context.has_begun && is_title(body) {
            mended.text += &format!("# {body}");
            mended.title.get_or_insert(start + 2..mended.text.len());
        } else {
            let new = context.mend_line(margin.chars().fold(0, step), margin.contains('\t'), body);
            mended.text += &new;
            if new != line && !without_comment(body).is_empty() {
                (mended.lines).push((start..mended.text.len(), line.to_owned()));
            }
        }
        mended.text.push('\n');
    }
    mended
}

fn is_title(line: &str) -> bool {
    line.starts_with(char::is_alphanumeric) && key_and_value(line).is_none()
}

/// What the lines above mean for the next one.
#[derive(Default)]
struct Context {
    lists_indented: bool,
    has_begun: bool,
    /// The indentation of the key whose `|` text is being passed through.
    prose_below: Option<usize>,
    /// Whether the last key at the margin had no value on its line.
    is_below_bare_key: bool,
    flow: Flow,
}

impl Context {
    fn mend_line(&mut self, mut indent: usize, has_tab: bool, body: &str) -> String {
        let is_prose = self.prose_below.is_some_and(|key| indent > key);
        if is_prose || without_comment(body).is_empty() || body.starts_with("---") {
            return format!("{:indent$}{body}", "");
        }
        self.has_begun = true;
        if self.flow.is_open() {
            return format!("{:indent$}{}", "", self.flow.mend(body));
        }
        let (bullet, rest) = bullet(body);
        let entry = key_and_value(rest);
        let is_bye = entry.is_some_and(|(key, _)| key.eq_ignore_ascii_case("bye"));
        let (key, value) = match entry {
            Some((key, value)) if !(is_bye && bullet.is_empty() && self.is_below_bare_key) => {
                (format!("{key}: "), value)
            }
            _ => (String::new(), rest),
        };
        if indent == 0 && bullet.is_empty() && !key.is_empty() {
            self.is_below_bare_key = without_comment(value).is_empty();
        }
        self.prose_below = value.starts_with(['|', '>']).then_some(indent);
        let is_loose = bullet.is_empty() && key.is_empty() && self.is_below_bare_key;
        let is_astray = indent == 0 || has_tab || self.lists_indented;
        if is_loose && is_astray && !value.starts_with('[') {
            // Boards under `pairings:`, one on each line, with no dash before them.
            return format!("{:indent$}- {}", "", self.value("- ", value));
        }
        indent += usize::from(is_loose && indent == 0);
        let typed = &body[..body.len() - value.len()];
        let head = format!("{bullet}{key}");
        // Spaces may differ, as long as one follows each dash and colon.
        let is_spaced = |text: &str| value.is_empty() || text.is_empty() || text.ends_with(' ');
        let is_sound = typed.replace(' ', "") == head.replace(' ', "")
            && is_spaced(typed)
            && is_spaced(&body[..body.len() - rest.len()]);
        let value = self.value(&head, value);
        format!(
            "{:indent$}{}{value}",
            "",
            if is_sound { typed } else { &head }
        )
    }

    fn value(&mut self, head: &str, value: &str) -> String {
        let text = without_comment(value);
        let is_flow = text.starts_with(['[', '{']);
        let closes_early = is_flow && closing(text).is_some_and(|end| end + 1 < text.len());
        let has_colon = text.contains(": ") || text.ends_with(':');
        let is_odd_text =
            has_colon && !text.starts_with(['"', '\'']) || text.starts_with(['@', '`', '%']);
        let is_sound = || loader::parse(&format!("{head}{value}")).is_ok();
        if (closes_early || !is_flow && is_odd_text) && !is_sound() {
            format!("'{}'", text.replace('\'', "''"))
        } else if is_flow {
            self.flow.mend(value)
        } else {
            value.to_owned()
        }
    }
}

/// Splits off a list's dash, which a word processor may have made a longer one or a bullet.
fn bullet(line: &str) -> (&'static str, &str) {
    let is_bullet = |c: char| is_dash(c) || matches!(c, '•' | '*' | TATWEEL);
    match line.strip_prefix(is_bullet) {
        Some(rest) => ("- ", rest.trim_start()),
        None => ("", line),
    }
}

/// `key: value`, `key:value` or `key : value`, where the key begins with a letter or is a number.
fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once([':', '：'])?;
    let is_word =
        |c: char| c.is_alphanumeric() || matches!(c, '_' | ' ' | '\u{200c}') || is_dash(c);
    let is_named = key.starts_with(char::is_alphabetic) && key.split_whitespace().count() <= 3;
    let is_board = value.starts_with(char::is_numeric) || whole_number(value).is_some();
    let is_numbered = key.starts_with(char::is_numeric) && !is_board;
    (key.chars().all(is_word) && (is_named || is_numbered))
        .then(|| (key.trim_end(), value.trim_start()))
}

/// Where the bracket that begins `text` is closed.
fn closing(text: &str) -> Option<usize> {
    let mut depth = 0usize;
    text.bytes().position(|byte| {
        depth += usize::from(b"[{".contains(&byte));
        depth = depth.saturating_sub(usize::from(b"]}".contains(&byte)));
        depth == 0
    })
}
