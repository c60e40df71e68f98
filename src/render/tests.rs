//! Escaping, isolation and layout.
