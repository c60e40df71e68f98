//! Each rule in plain words.
