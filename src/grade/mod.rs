//! Compares an answer with the trace.

pub(crate) mod public;
