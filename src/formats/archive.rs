//! ZIP files, which workbooks are too.

use std::io::{self, Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

use super::{Fault, fault};

/// A file's path, with `/` between the parts, and its contents.
pub(crate) type Packed = (String, Vec<u8>);

/// The same files always give the same bytes.
pub(crate) fn pack(files: &[Packed]) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        archive.start_file(
            path,
            SimpleFileOptions::default().last_modified_time(DateTime::default()),
        )?;
        archive.write_all(contents)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The files that are wanted. A small archive can unpack to any size, whatever it says of itself,
/// so they may take only `room` bytes in all.
pub(crate) fn unpack(
    bytes: &[u8],
    mut room: usize,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<Packed>, Fault> {
    let damaged = || fault!("input-archive-damaged");
    let most = room >> 20;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    let mut files = Vec::new();
    for place in 0..archive.len() {
        let file = archive.by_index(place).map_err(|_| damaged())?;
        let path = String::from_utf8_lossy(file.name_raw()).replace('\\', "/");
        if file.is_dir() || !is_wanted(&path) {
            continue;
        }
        let mut contents = Vec::new();
        file.take(room as u64 + 1)
            .read_to_end(&mut contents)
            .map_err(|_| damaged())?;
        room = room
            .checked_sub(contents.len() + path.len())
            .ok_or_else(|| fault!("input-archive-too-large", most))?;
        files.push((path, contents));
    }
    Ok(files)
}
