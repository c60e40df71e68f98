//! Marks answers in any subject.
//!
//! A [`Paper`] marks answers to one exercise, and an [`Examiner`] takes the files of a class.
//! Nothing here touches a file or starts a thread, and all of it can be shared between threads.

mod class;
mod class_report;
mod feedback;
mod gradebook;
mod json;
mod names;
mod paper;

pub(crate) use class::{Class, Examiner, Script};
pub(crate) use names::file_stem;
pub(crate) use paper::{Marked, Paper};
