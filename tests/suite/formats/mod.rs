//! Files as people write and export them.

mod cards;
mod convert;
mod events;
mod faults;
mod limits;
mod reference;
mod trf_cases;
mod words;
