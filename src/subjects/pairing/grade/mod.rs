//! Compares an answer with what the engine does, and marks it.
//!
//! A [`Paper`] marks answers to one exercise, and an [`Examiner`] takes the files of a class.
//! [`audit`] judges the recorded rounds of a tournament in the same way. Nothing here touches a
//! file or starts a thread, and all of it can be shared between threads.

mod audit;
mod cards;
mod class;
mod finding;
mod marks;
mod misconception;
mod pairing;
mod paper;
mod pardon;
pub(crate) mod public;
mod questions;
mod reasons;
mod report;
mod sheet;
mod slips;
mod solved;

mod versions;
mod walk;
mod working;

pub(crate) use audit::{Audited, audit};
pub(crate) use class::{Class, Examiner, Script};
pub(crate) use paper::{Marked, Paper, Unmarkable};
pub(crate) use report::{audits_document, audits_json};
