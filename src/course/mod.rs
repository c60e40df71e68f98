//! The course, and what a learner is told about any exercise. Nothing here touches a file.
//!
//! [`lessons`] and [`BuiltIn::find`] lead to the built-in exercises. Any exercise can be put as a
//! [`Statement`], answered on a [`Worksheet`], helped along with [`hints`], and closed with its
//! [`solution`]. [`Progress`] is what a student has done and mastered.

mod hints;
mod mastery;
mod mock;
mod overview;
mod progress;
mod progress_file;
mod question;
mod review;
mod syllabus;
mod worksheet;

pub(crate) use hints::{Ladder, hints};
pub(crate) use mock::{Mock, MockResult};
pub(crate) use overview::{contents, mastery};
pub(crate) use progress::{Attempt, ExerciseState, Progress, untested_topic};
pub(crate) use progress_file::Unreadable;
pub(crate) use question::{Asked, Statement, solution};
pub(crate) use review::Moment;
pub(crate) use syllabus::{BuiltIn, Lesson, built_in, lessons};
pub(crate) use worksheet::Worksheet;
