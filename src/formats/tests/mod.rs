//! What each reader makes of what people type, told in the notation of the writers.

mod answers;
mod messages;
mod mutations;
mod particulars;
mod player_lists;
mod round_trips;
mod spreadsheets;
mod tournaments;
mod trf;

use super::{Fault, ReadResult, read_tournament, write_yaml};
use crate::tournament::Tournament;

const EVERYTHING: &str = include_str!(concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/data/format-1/tournament.yaml"
));

fn ids(faults: &[Fault]) -> Vec<&str> {
    faults
        .iter()
        .filter_map(|fault| fault.cause.id.strip_prefix("input-"))
        .collect()
}

/// The kinds of a file's faults, or else of its warnings after a `warning:`.
fn complaints<T>(read: &ReadResult<T>) -> String {
    match read {
        Ok(read) => format!("warning: {}", ids(&read.warnings).join(" ")),
        Err(faults) => ids(faults).join(" "),
    }
}

#[track_caller]
fn tournament(contents: impl AsRef<[u8]>) -> Tournament {
    let shown = String::from_utf8_lossy(contents.as_ref());
    Tournament::parse(&contents).unwrap_or_else(|error| panic!("{shown}\n{error}"))
}

#[track_caller]
fn assert_says(contents: &str, part: &str) {
    let written = write_yaml(&tournament(contents));
    assert!(
        written.contains(part),
        "{contents}\nis read as\n{written}\nand not with {part}"
    );
}

#[track_caller]
fn assert_complains(contents: &str, expected: &str) {
    assert_eq!(
        complaints(&read_tournament(contents.as_bytes())),
        expected,
        "{contents}"
    );
}
