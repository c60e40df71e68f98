//! A small bracket's candidates, one by one.
