//! A reference to a rule of any subject.

use crate::tournament::Edition;

/// One rule as one edition numbers it. Articles sort as their subject lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Article {
    /// Its place among its subject's rules.
    pub order: u16,
    /// Its name in addresses, saved progress and message ids. It never changes.
    pub slug: &'static str,
    /// `None` for a rule that has no editions.
    pub edition: Option<Edition>,
    pub number: &'static str,
}
