//! Plays small tournaments until the wanted topic decides in one, and sets questions on it.

mod difficulty;
mod history;
mod request;
mod search;
mod steering;
mod variants;

pub(super) use request::Brief;
pub(super) use search::generate;
pub(super) use variants::variants;
