//! Tests: grade.
