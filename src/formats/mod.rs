//! Files as people write and export them.

mod answer;
pub(crate) mod archive;

mod defects;
mod detect;
mod encoding;
mod fault;
mod irregular;
mod load;
pub(crate) mod notation;
mod notes;
mod published;
mod ranking;
mod remedies;
mod report;
mod scorecard;
pub(crate) mod shapes;
mod sheet;
#[cfg(test)]
mod tests;
mod tournament_file;
mod trf;
mod workbook;
pub(crate) mod yaml;

pub(crate) use answer::{open_message, read_answer_with, read_pairing};

pub(crate) use detect::{FileKind, records_games};
pub(crate) use fault::{Fault, Read, ReadResult, Reader, Span, fault, quoted};
pub(crate) use load::{
    Loaded, Options, Purpose, load, load_results, load_to_convert, load_with, round_fault,
};
pub(crate) use notation::Roster;
pub(crate) use notes::{Note, Notes, Spot, read_notes};
pub(crate) use report::faults_document;
pub(crate) use scorecard::{Results, load_event_or_card};
pub(crate) use sheet::{Sheet, SheetRow, find_sheet};
pub(crate) use tournament_file::write_yaml;
pub(crate) use trf::{decimal as trf_points, write_trf};

use crate::tournament::Tournament;

/// The format of the files that this version reads and writes.
pub(crate) const FORMAT: u32 = 1;

/// Room for the largest tournament, in either format.
pub(crate) const MAX_FILE_BYTES: usize = 16 << 20;

/// Reads a YAML tournament or exercise, a TRF file, a table or games in PGN.
pub(crate) fn read_tournament(bytes: &[u8]) -> ReadResult<Tournament> {
    let read = load(bytes, Options::default())?;
    Ok(read.map(|loaded| loaded.tournament))
}

/// JSON that begins with the number of its format.
#[derive(serde::Serialize)]
pub(crate) struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    contents: T,
}

impl<T> Versioned<T> {
    pub fn new(contents: T) -> Versioned<T> {
        let format = FORMAT;
        Versioned { format, contents }
    }
}
