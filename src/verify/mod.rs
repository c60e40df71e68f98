//! Re-checks a saved trace.
