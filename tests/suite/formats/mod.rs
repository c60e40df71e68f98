//! Files as people write and export them.

mod convert;
mod faults;
mod limits;
mod reference;
mod trf_cases;
