//! Round robins by the Berger tables (C.05, Annex 1).

#[cfg(feature = "cli")]
mod command;
mod explain;
mod guide;
mod pair;
mod setting;
mod subject;
mod table;

pub(super) use subject::RoundRobin;
