//! Worked-example articles, and the pictures in them.

pub(crate) mod pictures;
