//! The course, and what a learner is told about any exercise. Nothing here touches a file.
//!
//! [`lessons`] and [`BuiltIn::find`] lead to the built-in exercises. Any exercise can be put as a
//! [`Statement`], answered on a [`Worksheet`], helped along with [`hints`] or a [`Guide`], and closed with its
//! [`solution`]. [`Progress`] is what a student has done and mastered.

mod guide;
mod hints;
mod lesson;
mod mastery;
mod overview;
mod progress;
mod progress_file;
mod question;
mod syllabus;
mod worksheet;

pub(crate) use guide::Guide;
pub(crate) use hints::{Ladder, hints};
pub(crate) use lesson::Lesson;
pub(crate) use overview::{contents, mastery};
pub(crate) use progress::{Attempt, ExerciseState, Progress, untested_topic};
pub(crate) use progress_file::Unreadable;
pub(crate) use question::{Asked, Statement, solution};
pub(crate) use syllabus::{BuiltIn, built_in, lessons};
pub(crate) use worksheet::{Worksheet, sample};
