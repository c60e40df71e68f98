//! Rounds that were not played as the rules pair them: what may be why, and what is said about it.

mod event;
mod planted;
