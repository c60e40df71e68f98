//! The public face of reading a tournament.
