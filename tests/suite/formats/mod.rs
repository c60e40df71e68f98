//! Files as people write and export them.

mod reference;
