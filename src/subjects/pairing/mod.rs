//! Pairing under the Dutch rules.

pub(crate) mod article;
pub(crate) mod board_order;
pub(crate) mod engine;
pub(crate) mod explain;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod matching;
pub(crate) mod pictures;
pub(crate) mod reference;
pub(crate) mod rules;
pub(crate) mod trace;
pub(crate) mod verify;
