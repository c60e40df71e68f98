//! Searches for new exercises.
