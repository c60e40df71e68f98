//! The rules that more than one subject applies.

pub(crate) mod berger;
pub(crate) mod rate_of_play;
pub(crate) mod rating_tables;
pub(crate) mod withdrawal;
