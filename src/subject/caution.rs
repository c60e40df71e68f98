//! What a reader of the rule reference is warned of.

use crate::document::{Message, code, msg};

/// Names the parts of the 2026 Handbook that were not compared in full.
pub(crate) fn caution() -> Message {
    let [handling, acceleration] = ["C.04.2", "C.04.7"].map(code);
    msg!("reference-caution", handling, acceleration)
}
