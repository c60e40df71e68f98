//! Tests: course.
