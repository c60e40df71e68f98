//! Standings and their tie-breaks (C.07), in the editions of 2024 and 2026.

mod code;
mod command;
mod crosstable;
mod exact;
mod explain;
mod generate;
mod json;
mod mistake;
mod questions;
mod reference;
mod rules;
mod setting;
mod solve;
mod standings;
mod subject;
mod syllabus;
#[cfg(test)]
mod tests;

pub(super) use standings::placings;
pub(super) use subject::Tiebreaks;
