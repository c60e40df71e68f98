//! The frame of the command line, `pair`, and the message catalogue.

mod call_sites;
mod catalogue;
mod frame;
mod keeping;
mod pair;
