//! Chooses what to say about a trace.
