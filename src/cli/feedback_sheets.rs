//! The folder of feedback sheets that `grade` writes.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::console::Format;
use super::console::unwritable;
use super::{Console, Failure, files, input};
use crate::document::msg;
use crate::marking::{Class, is_feedback_sheet};

pub(super) fn ending(format: Format) -> &'static str {
    match format {
        Format::Text => "txt",
        Format::Markdown => "md",
        Format::Html => "html",
        Format::Docx => "docx",
    }
}

/// Writes a sheet for each script, and then removes those that an earlier run left.
pub(super) fn write(
    class: &Class,
    folder: &Path,
    format: Format,
    console: &Console,
) -> Result<(), Failure> {
    console.create_folder(folder)?;
    let path = |name| folder.join(format!("{name}.{}", ending(format)));
    let paths = Vec::from_iter(class.sheet_names().into_iter().map(path));
    (class.scripts.par_iter().zip(&paths)).try_for_each(|(script, path)| {
        console.write_file(
            path,
            format.contents(&script.sheet().into(), console.language())?,
        )
    })?;
    console.note(msg!(
        "grade-sheets-written",
        count = paths.len(),
        folder = files::name(folder)
    ));
    let stale = Vec::from_iter(sheets_in(folder).filter(|old| !paths.contains(old)));
    for old in &stale {
        fs::remove_file(old).map_err(|error| unwritable(old, &error))?;
    }
    if !stale.is_empty() {
        console.note(msg!("grade-sheets-removed", count = stale.len()));
    }
    Ok(())
}

/// Those that are still as `grade` named and wrote them.
fn sheets_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    paths.filter(|path| {
        path.is_file()
            && input::file_bytes(path)
                .is_ok_and(|bytes| is_feedback_sheet(&path.to_string_lossy(), &bytes))
    })
}
