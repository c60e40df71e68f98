//! All integration tests, in one binary so that they link once.

mod article;
mod calculations;
mod causes;
mod commands;
mod common;
mod course;
mod drop_in;
mod engine;
mod explain;
mod formats;
mod generate;
mod grade;
mod layers;
mod manual;
mod mock;
mod round_robin;
mod roundchess;
mod site;
mod tiebreaks;
mod verify;
#[cfg(feature = "web")]
mod web;
