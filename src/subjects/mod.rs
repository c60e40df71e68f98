//! The subjects of the exam.

pub(crate) mod pairing;
