//! Walks the brackets and emits events.
