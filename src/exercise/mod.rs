//! Exercises: a tournament with questions.
