//! Keeps a student's progress in their data folder.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use crate::cli::{Console, Failure, files};
use crate::course::{Moment, Progress, Unreadable};
use crate::document::{Message, Text, code, msg};

/// Names a folder to use in place of the usual one.
const VARIABLE: &str = "SWISSTRACE_DATA";

pub(super) struct Store {
    /// `None` once saving has been given up.
    file: Option<PathBuf>,
    progress: Progress,
}

/// The progress as it stands, for a command that only looks. It changes nothing.
pub(super) fn saved_progress() -> Progress {
    let read = || Progress::from_json(&fs::read(file()?).ok()?).ok();
    read().unwrap_or_default()
}

fn file() -> Option<PathBuf> {
    let stated = std::env::var_os(VARIABLE).filter(|folder| !folder.is_empty());
    let usual = || Some(dirs::data_dir()?.join("swisstrace"));
    let folder = stated.map(PathBuf::from).or_else(usual)?;
    Some(folder.join("progress.json"))
}

fn now() -> Option<Moment> {
    Some(Moment(UNIX_EPOCH.elapsed().ok()?.as_secs()))
}

/// Why the file can be neither used nor replaced.
enum Obstacle {
    Later(u64),
    System(io::Error),
}

impl Store {
    /// Refuses a later format. Any other trouble only means that nothing is saved.
    pub fn open(console: &Console) -> Result<Store, Failure> {
        let mut store = Store {
            file: file(),
            progress: Progress::default(),
        };
        let Some(file) = store.file.clone() else {
            console.warn(msg!("practice-no-folder", variable = code(VARIABLE)));
            return Ok(store);
        };
        match store.reload(&file, console) {
            Err(later @ Obstacle::Later(_)) => {
                return Err(Failure::bad_input(later.message(&file)));
            }
            Err(obstacle) => store.give_up(&file, obstacle, console),
            Ok(()) => {}
        }
        store.progress.now = now();
        Ok(store)
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn is_saving(&self) -> bool {
        self.file.is_some()
    }

    /// Changes the progress and saves it. It is read again first, for another window may have
    /// changed it too.
    pub fn update<T>(&mut self, console: &Console, change: impl FnOnce(&mut Progress) -> T) -> T {
        let change = |progress: &mut Progress| {
            progress.now = now();
            change(progress)
        };
        let Some(file) = self.file.clone() else {
            return change(&mut self.progress);
        };
        let _turn = lock(&file);
        let reloaded = self.reload(&file, console);
        let outcome = change(&mut self.progress);
        if let Err(obstacle) = reloaded.and_then(|()| self.save(&file).map_err(Obstacle::System)) {
            self.give_up(&file, obstacle, console);
        }
        outcome
    }

    fn reload(&mut self, file: &Path, console: &Console) -> Result<(), Obstacle> {
        let bytes = match fs::read(file) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            read => read.map_err(Obstacle::System)?,
        };
        match Progress::from_json(&bytes) {
            Ok(progress) => self.progress = progress,
            Err(Unreadable::Later(format)) => return Err(Obstacle::Later(format)),
            Err(Unreadable::Damaged) => {
                let aside = files::name(&set_aside(file).map_err(Obstacle::System)?);
                let file = files::name(file);
                console.warn(msg!("practice-damaged", file, aside));
            }
        }
        Ok(())
    }

    fn save(&self, file: &Path) -> io::Result<()> {
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        files::write_atomically(file, self.progress.to_json().as_bytes())
    }

    fn give_up(&mut self, file: &Path, obstacle: Obstacle, console: &Console) {
        self.file = None;
        console.warn(obstacle.message(file));
    }
}

impl Obstacle {
    fn message(&self, file: &Path) -> Message {
        let (file, variable) = (files::name(file), code(VARIABLE));
        match self {
            Obstacle::Later(format) => msg!(
                "practice-later-format",
                file,
                format = code(format),
                variable
            ),
            Obstacle::System(error) => msg!(
                "practice-not-saved",
                file,
                error = Text::Plain(error.to_string()),
                variable
            ),
        }
    }
}

/// Makes other runs wait until the result is dropped. Where that cannot be done, saving says why
/// if it fails too.
fn lock(file: &Path) -> Option<fs::File> {
    fs::create_dir_all(file.parent()?).ok()?;
    let lock = fs::File::create(file.with_extension("lock")).ok()?;
    lock.lock().ok().map(|()| lock)
}

/// Gives the file a name that no earlier damaged one has.
fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let aside = files::unused_name(|n| file.with_extension(format!("damaged-{n}.json")))?;
    fs::rename(file, &aside)?;
    Ok(aside)
}
