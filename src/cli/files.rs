//! Writes a file whole or not at all, and loses no old one.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::folders::has_ending;
use crate::document::{Message, Text, code, msg};

pub(super) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        // A device or a pipe is written to, never replaced.
        return fs::write(path, contents);
    }
    let permissions = existing.map(|found| found.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    // A symbolic link stays, and the file behind it changes.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().ok_or(ErrorKind::NotFound)?;
    // Made as any other file is, so that it gets the usual permissions and not private ones.
    let create = |path: &Path| fs::File::create_new(path);
    let mut draft = tempfile::Builder::new().make_in(folder, create)?;
    if let Some(permissions) = &permissions {
        draft.as_file().set_permissions(permissions.clone())?;
    }
    draft.as_file_mut().write_all(contents)?;
    if permissions.is_some() {
        // The old file must not go before the new one is on the disk.
        draft.as_file().sync_all()?;
    }
    draft.persist(target)?;
    Ok(())
}

/// A path as the user would know it.
pub(super) fn name(path: &Path) -> Text {
    code(path.display())
}

/// Why something could not be written, and what to do.
pub(super) fn cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => msg!("common-write-no-folder"),
        ErrorKind::IsADirectory => msg!("common-write-is-folder"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("common-write-disk-full"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("common-write-denied"),
        _ => msg!("common-write-other", error = Text::Plain(error.to_string())),
    }
}

/// What the ending of a kept copy begins with.
const KEPT: &str = "kept-";

/// Copies a file that may be somebody's own work, if it is about to get other contents.
pub(super) fn keep(path: &Path, contents: &[u8]) -> io::Result<Option<PathBuf>> {
    if !path.is_file() || !has_ending(path, &["yaml", "yml", "trf", "trfx", "trf16"]) {
        return Ok(None);
    }
    let old = fs::read(path)?;
    if old == contents || old.is_empty() || path.metadata()?.permissions().readonly() {
        return Ok(None);
    }
    let copy = unused_name(|number| path.with_added_extension(format!("{KEPT}{number}")))?;
    fs::copy(path, &copy).map(|_| Some(copy))
}

/// The first of some numbered names that nothing has yet.
pub(super) fn unused_name(numbered: impl Fn(u16) -> PathBuf) -> io::Result<PathBuf> {
    let unused = (1..=u16::MAX)
        .map(numbered)
        .find(|name| name.symlink_metadata().is_err());
    Ok(unused.ok_or(ErrorKind::AlreadyExists)?)
}

pub(super) fn is_kept_copy(path: &Path) -> bool {
    let number = || {
        path.extension()?
            .to_str()?
            .strip_prefix(KEPT)?
            .parse::<u16>()
            .ok()
    };
    number().is_some()
}
