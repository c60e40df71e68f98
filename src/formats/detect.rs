//! Telling the kinds of file apart by what they hold, whatever they are called.

use super::encoding::{self, is_invisible};
use super::notation::key_form;
use super::published::{pgn, table};
use super::{Fault, Reader, workbook};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Yaml,
    /// It records no board order.
    Trf,
    /// A list of players or a crosstable, as text or in a workbook.
    Table,
    Pgn,
}

/// A reader of the file, and its kind. The table comes with them, if the kind is that.
pub(super) fn open(bytes: &[u8]) -> Result<(Reader, FileKind, Option<table::Table>), Vec<Fault>> {
    encoding::check_size(bytes)?;
    if let Some(worksheets) = workbook::worksheets(bytes, table::Table::MOST_ROWS)? {
        let (reader, table) = table::in_workbook(worksheets)?;
        return Ok((reader, FileKind::Table, Some(table)));
    }
    let mut reader = encoding::open(bytes)?;
    let kind = kind_of(&reader.source);
    let table = (kind == FileKind::Table).then(|| table::in_text(&mut reader));
    Ok((reader, kind, table.flatten()))
}

/// Whether it is a crosstable or PGN, among a folder's other spreadsheets.
pub(crate) fn records_games(bytes: &[u8]) -> bool {
    open(bytes).is_ok_and(|(_, kind, table)| {
        table.map_or(kind != FileKind::Yaml, |table| table.has_rounds())
    })
}

fn kind_of(text: &str) -> FileKind {
    let has_record = |codes: &[&str]| text.lines().any(|line| is_record(line, codes));
    let is_yaml = || {
        // A table may have "Rounds: 7" above it.
        has_key(text, &["players", "format", "pairings"])
            || has_key(text, &["rounds"]) && !table::has_header(text)
    };
    let has_player_line = || text.lines().any(|l| is_record(l, &["001"]) && l.len() > 80);
    if has_player_line() {
        FileKind::Trf
    } else if pgn::is_pgn(text) {
        FileKind::Pgn
    } else if is_yaml() {
        FileKind::Yaml
    } else if has_record(&["012", "XXR", "013", "062"]) {
        FileKind::Trf
    } else if table::has_header(text) {
        FileKind::Table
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
