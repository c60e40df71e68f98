//! Where an engine reads and writes.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Request, Stop};
use crate::cli::console::unwritable;
use crate::cli::{Console, files, input};
use crate::document::msg;
use crate::formats::{self, Loaded, Purpose, Read};

pub(super) fn read(file: &Path) -> Result<Vec<u8>, Stop> {
    input::file_bytes(file).map_err(|faults| Stop::unreadable(file, &faults))
}

pub(super) fn load(file: &Path, request: &Request, purpose: Purpose) -> Result<Read<Loaded>, Stop> {
    let mut read = formats::load(&read(file)?, request.terms.tournament.options())
        .map_err(|faults| Stop::bad_file(file, &faults))?;
    read.prepare_for(purpose);
    Ok(read)
}

pub(super) fn print(text: &str, console: &mut Console) -> Result<(), Stop> {
    console.text(text).map_err(Stop::unwritable)
}

/// A file to write, which is none of the run's other files.
pub(super) struct Output(PathBuf);

impl Output {
    pub fn new(path: &Path, others: &[&Path]) -> Result<Output, Stop> {
        let real = |path: &Path| {
            path.canonicalize()
                .or_else(|_| std::path::absolute(path))
                .ok()
        };
        let is_device = path.exists() && !path.is_file();
        match !is_device && others.iter().any(|other| real(other) == real(path)) {
            true => Err(Stop::bad_request(msg!(
                "engine-file-twice",
                file = files::name(path)
            ))),
            false => Ok(Output(path.to_owned())),
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// In place, because the caller may have made the file and still hold it open.
    pub fn write(&self, text: &str) -> Result<(), Stop> {
        fs::write(&self.0, text).map_err(|error| Stop::unwritable(unwritable(&self.0, &error)))
    }

    /// For a checklist, whose loss does not fail the run.
    pub fn write_or_warn(&self, text: &str, console: &Console) {
        if let Err(error) = fs::write(&self.0, text) {
            console.warn(unwritable(&self.0, &error).document);
        }
    }
}

/// A name with no folder stands for a file in the folder of `anchor`.
pub(super) fn beside(anchor: &Path, name: &Path) -> PathBuf {
    match name.parent() == Some(Path::new("")) {
        true => anchor.with_file_name(name),
        false => name.to_owned(),
    }
}

/// The file of `-l`, for a checklist of the tournament in `anchor`.
pub(super) fn list(
    request: &Request,
    anchor: &Path,
    others: &[&Path],
) -> Result<Option<Output>, Stop> {
    let path = request.list.as_ref().map(|name| match name {
        Some(name) => beside(anchor, name),
        None => anchor.with_extension("list"),
    });
    let others = [others, &[anchor]].concat();
    path.map(|path| Output::new(&path, &others)).transpose()
}
