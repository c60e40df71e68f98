//! The course, and what a learner is told about any exercise. Nothing here touches a file.
//!
//! [`lessons`] and [`Entry::find`] lead to the built-in exercises. Any exercise can be put as a
//! [`question`], helped along with [`hints`], and closed with its [`solution`].

mod hints;
mod question;
mod results;
mod solution;
mod syllabus;

pub(crate) use hints::{Ladder, hints};
pub(crate) use question::question;
pub(crate) use solution::solution;
pub(crate) use syllabus::{Entry, Lesson, entries, lessons};
