//! All integration tests, in one binary so that they link once.

mod commands;
mod common;
mod engine;
mod formats;
mod roundchess;
