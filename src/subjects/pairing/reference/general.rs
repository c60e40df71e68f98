//! The rules for all Swiss tournaments that no event of a trace cites.

use crate::document::{Message, msg};
use crate::subjects::pairing::rules::in_edition;
use crate::tournament::Edition;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct General {
    pub(super) slug: &'static str,
    articles: [&'static str; 2],
}

impl General {
    pub(super) fn article(&self, edition: Edition) -> &'static str {
        in_edition(self.articles, edition)
    }

    /// How the editions differ, where that is known.
    pub(super) fn change(&self) -> Option<Message> {
        let id = match self.slug {
            "difference-limit" | "run-limit" => "reference-general-change-limits",
            "acceleration" => "reference-general-change-acceleration",
            _ => return None,
        };
        Some(msg!(id))
    }
}

const fn general(slug: &'static str, in_2017: &'static str, in_2026: &'static str) -> General {
    General {
        slug,
        articles: [in_2017, in_2026],
    }
}

pub(super) static ALL: [General; 13] = [
    general("rounds", "C.04.1 a", "C.04.1 1"),
    general("equal-scores", "C.04.1 e", "C.04.1 5"),
    general("difference-limit", "C.04.1 f", "C.04.1 6"),
    general("run-limit", "C.04.1 g", "C.04.1 7"),
    general("colour-balance", "C.04.1 h", "C.04.1 8"),
    general("transparency", "C.04.1 i", "C.04.1 9"),
    general("late-entries", "C.04.2 C", "C.04.2 2.4-2.5"),
    general("absences", "C.04.2 D.1-D.4", "C.04.2 3.1-3.3"),
    general("colour-history", "C.04.2 D.5", "C.04.2 3.4"),
    general("forfeits", "C.04.2 D.6", "C.04.2 3.5"),
    general("corrections", "C.04.2 D.8", "C.04.2 4.3"),
    general("published-pairings", "C.04.2 D.10", "C.04.2 4.4"),
    general("acceleration", "C.04.5.1", "C.04.7 1"),
];
