//! Worked-example articles.
