//! Tests: roundchess.
