//! Exercises and answers as files.

mod read_answer;
mod read_exercise;
mod template;
mod words;
mod write;

pub(crate) use read_answer::read_answer;
pub(crate) use read_exercise::read_exercise;
pub(crate) use template::answer_template;
pub(crate) use write::{exercise_keys, write_answer};
