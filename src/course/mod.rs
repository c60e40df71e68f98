//! The course, and what a learner is told about any exercise. Nothing here touches a file.
//!
//! [`lessons`] and [`Entry::find`] lead to the built-in exercises. Any exercise can be put as a
//! [`question`], answered on a [`Worksheet`], helped along with [`hints`], and closed with its
//! [`solution`]. [`Progress`] is what a student has done and mastered.

mod hints;
mod overview;
mod progress;
mod question;
mod results;
mod solution;
mod syllabus;
mod worksheet;

pub(crate) use hints::{Ladder, hints};
pub(crate) use overview::{contents, mastery};
pub(crate) use progress::{Progress, Unreadable};
pub(crate) use question::question;
pub(crate) use solution::{solution, why_not};
pub(crate) use syllabus::{Entry, Lesson, entries, lessons};
pub(crate) use worksheet::Worksheet;
