//! Marks answers in any subject.
//!
//! A [`Paper`] marks answers to one exercise. A [`Pile`] sorts the files of a class, an [`Examiner`]
//! marks each answer in it against its own paper, and a [`Class`] reports on them all. Nothing here
//! touches a file or starts a thread, and all of it can be shared between threads.

mod class;
mod class_report;
mod columns;
mod entry_sheet;
mod examiner;
mod feedback;
mod gradebook;
mod json;
mod names;
mod own_files;
mod paper;
mod pile;
mod results;
mod rulings;
mod script;
mod statistics;

pub(crate) use class::Class;
pub(crate) use examiner::Examiner;
pub(crate) use names::file_stem;
pub(crate) use own_files::{is_exam_paper, is_feedback_sheet, is_litter};
pub(crate) use paper::{Marked, Paper};
pub(crate) use pile::{Handed, Pile, Provenance};
pub(crate) use results::ListedBy;
pub(crate) use rulings::Rulings;
pub(crate) use script::Script;
