//! What an event announces about its standings.

/// The default is a Swiss event that announces nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RankingTerms {
    pub system: System,
    /// The whole order as the file spells it, points included. Only standings need understand it.
    pub order: Vec<String>,
    pub rules: Option<TiebreakRules>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum System {
    #[default]
    Swiss,
    RoundRobin,
}

/// An edition of FIDE's tie-break rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TiebreakRules {
    Of2024,
    /// In force since 1 March 2026.
    #[default]
    Of2026,
}

impl TiebreakRules {
    pub const ALL: [TiebreakRules; 2] = [TiebreakRules::Of2024, TiebreakRules::Of2026];

    pub const fn year(self) -> u16 {
        match self {
            TiebreakRules::Of2024 => 2024,
            TiebreakRules::Of2026 => 2026,
        }
    }
}

impl RankingTerms {
    /// The code that stands for the score in an order.
    pub const POINTS: &str = "PTS";

    /// The codes of a list, which commas, semicolons or spaces part.
    pub fn codes(list: &str) -> Vec<String> {
        let codes = list.split(|c: char| c.is_whitespace() || ",;،؛".contains(c));
        (codes.filter(|code| !code.is_empty()).map(str::to_owned)).collect()
    }

    /// The order in which these tie-breaks follow the score, unless they name it themselves.
    pub fn after_points(mut codes: Vec<String>) -> Vec<String> {
        let is_points = |code: &String| code.eq_ignore_ascii_case(RankingTerms::POINTS);
        if !codes.is_empty() && !codes.iter().any(is_points) {
            codes.insert(0, RankingTerms::POINTS.to_owned());
        }
        codes
    }
}
