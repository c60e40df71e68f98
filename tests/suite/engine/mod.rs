//! The engine, held against published pairings and against a second, literal engine.

pub(crate) mod literal;
pub(crate) mod random;
