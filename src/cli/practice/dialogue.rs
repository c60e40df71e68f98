//! What every step of practice needs: the screen, the keyboard and the saved progress.

use super::keyboard::Keyboard;
use crate::cli::store::Store;
use crate::cli::{Console, Failure};
use crate::course::Progress;
use crate::document::Document;

pub(super) struct Dialogue<'a> {
    pub console: &'a mut Console,
    pub store: Store,
    pub keyboard: Keyboard,
}

impl Dialogue<'_> {
    /// Prints after an empty line.
    pub fn say(&mut self, document: impl Into<Document>) -> Result<(), Failure> {
        self.console.text("\n")?;
        self.console.print(document)
    }

    pub fn update<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T {
        self.store.update(self.console, change)
    }
}
