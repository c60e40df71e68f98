//! The catalogue of C.07. A rule is named by meaning; both editions number it alike.

use crate::document::Article;
use crate::tournament::{Edition, TiebreakRules};

macro_rules! rules {
    ($($name:ident $slug:literal $number:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Rule { $($name),+ }

        impl Rule {
            pub const ALL: &[Rule] = &[$(Rule::$name),+];

            pub fn slug(self) -> &'static str {
                match self { $(Rule::$name => $slug),+ }
            }

            pub fn number(self) -> &'static str {
                match self { $(Rule::$name => $number),+ }
            }
        }
    };
}

rules! {
    Order "tiebreak-order" "4.2",
    DirectEncounter "direct-encounter" "6",
    EncounterForfeits "encounter-forfeits" "6.1.1",
    RepeatedGames "repeated-games" "6.1.2",
    AllMet "all-met" "6.2",
    NotAllMet "not-all-met" "6.3",
    Wins "wins" "7.1",
    GamesWon "games-won" "7.2",
    BlackGames "black-games" "7.3",
    BlackWins "black-wins" "7.4",
    Progressive "progressive-scores" "7.5",
    RoundsElected "rounds-elected" "7.6",
    StandardPoints "standard-points" "7.7",
    PairingNumber "pairing-number" "7.8",
    Buchholz "buchholz" "8.1",
    AverageBuchholz "average-buchholz" "8.2",
    ForeBuchholz "fore-buchholz" "8.3",
    SonnebornBerger "sonneborn-berger" "9.1",
    Koya "koya" "9.2",
    AverageRating "average-rating" "10.1",
    Performance "performance" "10.2",
    PerfectPerformance "perfect-performance" "10.3",
    AveragePerformance "average-performance" "10.4",
    AveragePerfect "average-perfect-performance" "10.5",
    OwnRating "own-rating" "10.6",
    CutOne "cut-one" "14.1",
    CutTwo "cut-two" "14.2",
    MedianOne "median-one" "14.3",
    MedianTwo "median-two" "14.4",
    KoyaLimit "koya-limit" "14.5",
    RoundRobinForfeits "round-robin-forfeits" "15.2",
    UnplayedKinds "unplayed-kinds" "16.2",
    AdjustedScore "adjusted-score" "16.3",
    Dummy "dummy" "16.4",
    VoluntaryCut "voluntary-cut" "16.5",
}

impl Rule {
    pub fn is_in(self, rules: TiebreakRules) -> bool {
        let is_new = matches!(
            self,
            Rule::StandardPoints | Rule::PairingNumber | Rule::OwnRating
        );
        rules == TiebreakRules::Of2026 || !is_new
    }

    pub fn article(self, rules: TiebreakRules) -> Article {
        Article {
            order: self as u16,
            slug: self.slug(),
            edition: Some(edition_of(rules)),
            number: self.number(),
        }
    }

    /// The rule with this number, or the one of which that is a part: 16.2.3 is of 16.2.
    pub fn numbered(number: &str) -> Option<Rule> {
        let number = match number {
            "4.1" => "4.2",
            "6.1" => "6",
            "14.1.1" => "14.1",
            "16.1.1" | "16.1.2" | "16.2.1" | "16.2.2" | "16.2.3" | "16.2.4" | "16.2.5" => "16.2",
            "16.4.1" | "16.4.2" => "16.4",
            number => number,
        };
        Rule::ALL
            .iter()
            .copied()
            .find(|rule| rule.number() == number)
    }

    pub fn of_article(article: Article) -> Option<Rule> {
        Rule::ALL
            .iter()
            .copied()
            .find(|rule| rule.slug() == article.slug)
    }
}

/// The rules of 2024 were in force beside the earlier pairing rules, and go with them in a course.
pub(super) fn edition_of(rules: TiebreakRules) -> Edition {
    match rules {
        TiebreakRules::Of2024 => Edition::Dutch2017,
        TiebreakRules::Of2026 => Edition::Dutch2026,
    }
}

pub(super) fn rules_of(edition: Edition) -> TiebreakRules {
    match edition {
        Edition::Dutch2017 => TiebreakRules::Of2024,
        Edition::Dutch2026 => TiebreakRules::Of2026,
    }
}
