//! Ratings, norms, withdrawals, prizes and time controls.

mod cases;
mod marks;
mod usage;
