//! Telling the kinds of file apart by what they hold, whatever they are called.

use super::encoding::is_invisible;
use super::notation::key_form;
use super::player_list;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Yaml,
    /// It records no board order.
    Trf,
    /// A spreadsheet's list of players.
    Csv,
}

pub(super) fn kind_of(text: &str) -> FileKind {
    let has_record = |codes: &[&str]| text.lines().any(|line| is_record(line, codes));
    let is_yaml = || has_key(text, &["players", "rounds", "format", "pairings"]);
    let has_player_line = || text.lines().any(|l| is_record(l, &["001"]) && l.len() > 80);
    if has_player_line() {
        FileKind::Trf
    } else if is_yaml() {
        FileKind::Yaml
    } else if has_record(&["012", "XXR", "013", "062"]) {
        FileKind::Trf
    } else if player_list::has_header(text) {
        FileKind::Csv
    } else if has_record(&["001"]) {
        FileKind::Trf
    } else {
        FileKind::Yaml
    }
}

fn is_record(line: &str, codes: &[&str]) -> bool {
    let line = line.trim_start_matches(is_invisible);
    let rest = codes.iter().find_map(|code| line.strip_prefix(code));
    rest.is_some_and(|rest| rest.starts_with(' '))
}

/// Whether a line begins with one of these keys, as YAML or JSON writes them.
pub(super) fn has_key(text: &str, keys: &[&str]) -> bool {
    let starts = text.lines().filter_map(|line| line.split_once(':'));
    (starts.map(|(key, _)| key).filter(|key| key.len() < 40))
        .any(|key| keys.contains(&key_form(key.trim_start_matches(['{', ' '])).as_str()))
}
