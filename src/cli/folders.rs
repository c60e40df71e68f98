//! The files that a folder stands for.

use std::path::{Path, PathBuf};

use crate::formats::notation::plain_text;
use crate::marking::is_litter;

/// Learning platforms give each student a folder; nothing sensible is nested deeper than this.
const DEEPEST: usize = 6;

/// Each path that is not a folder, and the wanted files in and below each that is, in order of
/// their names. Hidden files and the lock files of office programs are passed over.
pub(super) fn expand(paths: &[PathBuf], is_wanted: &dyn Fn(&Path) -> bool) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in paths {
        gather(path.clone(), 0, is_wanted, &mut files);
    }
    files
}

fn gather(
    path: PathBuf,
    depth: usize,
    is_wanted: &dyn Fn(&Path) -> bool,
    files: &mut Vec<PathBuf>,
) {
    // Reading a folder that cannot be listed fails too, and so it is reported like any file.
    let Some(entries) = path.read_dir().ok().filter(|_| depth < DEEPEST) else {
        return files.push(path);
    };
    let mut inside: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    inside.sort_by_cached_key(|path| (natural_order(path), path.clone()));
    for path in inside {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if is_litter(&name) {
            continue;
        }
        if path.is_dir() && !path.is_symlink() {
            gather(path, depth + 1, is_wanted, files);
        } else if (path.is_file() || !path.exists()) && is_wanted(&path) {
            files.push(path);
        }
    }
}

/// Puts `S3` before `S11`, whatever the letter case and the script of the digits.
fn natural_order(path: &Path) -> String {
    let name = plain_text(&path.file_name().unwrap_or_default().to_string_lossy());
    let runs = (name.as_bytes()).chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = |run| match String::from_utf8_lossy(run) {
        digits if digits.starts_with(|c: char| c.is_ascii_digit()) => format!("{digits:0>20}"),
        letters => letters.into_owned(),
    };
    runs.map(padded).collect()
}

pub(super) fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings
        .iter()
        .any(|wanted| ending.eq_ignore_ascii_case(wanted))
}
