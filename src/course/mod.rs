//! The built-in course.
