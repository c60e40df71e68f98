//! Every rule, named by meaning, with its article in each edition.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::tournament::Edition;

/// The part of the Handbook to which a rule belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleKind {
    Definition,
    Procedure,
    /// May never be broken.
    Absolute,
    /// The rest of the round must remain pairable.
    Completion,
    /// Minimised, in the order of the catalogue.
    Quality,
    Generation,
    Colour,
}

macro_rules! catalogue {
    ($($kind:ident { $($(#[$doc:meta])+ $rule:ident: $slug:literal, $in_2017:literal, $in_2026:literal;)+ })+) => {
        /// A rule of the Dutch system. Criteria are ordered by priority, the most important first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Rule {
            $($($(#[$doc])+ $rule,)+)+
        }

        impl Rule {
            pub(crate) const ALL: &[Rule] = &[$($(Rule::$rule,)+)+];

            pub(crate) const fn kind(self) -> RuleKind {
                match self {
                    $($(Rule::$rule)|+ => RuleKind::$kind,)+
                }
            }

            /// Its name in addresses, saved progress and message ids. It never changes.
            pub(crate) const fn slug(self) -> &'static str {
                match self { $($(Rule::$rule => $slug,)+)+ }
            }

            /// The article in 2017 and in 2026; empty where an edition lacks the rule.
            const fn articles(self) -> [&'static str; 2] {
                match self {
                    $($(Rule::$rule => [$in_2017, $in_2026],)+)+
                }
            }
        }
    };
}

catalogue! {
    Definition {
        /// Pairing numbers follow rating, title and name.
        InitialRanking: "initial-ranking", "A.1", "1.1";
        /// Players rank by score, then by pairing number.
        Rank: "rank", "A.2", "1.2";
        /// Scoregroups, brackets and the remainder.
        Brackets: "brackets", "A.3", "1.3";
        /// Downfloats and upfloats.
        Floats: "floats", "A.4", "1.4";
        /// The pairing-allocated bye.
        Bye: "bye", "A.5", "1.5";
        /// Colour difference and colour preference.
        ColourPreference: "colour-preference", "A.6", "1.7";
        /// Who is a topscorer in the final round.
        Topscorers: "topscorers", "A.7", "1.8";
        /// Score differences and their list, the PSD.
        ScoreDifference: "score-difference", "A.8", "";
        /// A complete round-pairing; in 2017 also the PPB and the CLB.
        RoundPairing: "round-pairing", "A.9", "1.9";
    }
    Procedure {
        /// M0, M1 and MaxPairs.
        BracketParameters: "bracket-parameters", "B.1", "3.1";
        /// S1, S2 and the Limbo.
        Subgroups: "subgroups", "B.2", "3.2";
        /// How a candidate is built from the subgroups.
        Candidate: "candidate", "B.3", "3.3";
        /// A perfect candidate is accepted at once.
        PerfectCandidate: "perfect-candidate", "B.4", "3.4";
        /// An imperfect candidate gives way to the next.
        NextCandidate: "next-candidate", "B.5", "3.5";
        /// The order of alterations in a homogeneous bracket or a remainder.
        HomogeneousAlterations: "homogeneous-alterations", "B.6", "3.6";
        /// The order of alterations in a heterogeneous bracket.
        HeterogeneousAlterations: "heterogeneous-alterations", "B.7", "3.7";
        /// With no perfect candidate, the earliest of the best is taken.
        BestCandidate: "best-candidate", "B.8", "3.8";
        /// The order of the boards.
        BoardOrder: "board-order", "C.04.2 D.9", "C.04.2 3.6";
    }
    Absolute {
        /// Two players meet at most once.
        Rematch: "rematch", "C.1", "C1";
        /// No pairing-allocated bye after one, or after a win without a game.
        SecondBye: "second-bye", "C.2", "C2";
        /// Two non-topscorers with the same absolute preference do not meet.
        SameAbsolutePreference: "same-absolute-preference", "C.3", "C3";
        /// The event itself keeps two players apart. It is applied as the ban on a rematch is.
        ProhibitedPair: "prohibited-pair", "C.1", "C1";
    }
    Completion {
        /// The downfloaters and all lower players can complete the round.
        Completion: "completion", "C.4", "C4";
    }
    Quality {
        /// The bye goes to as low a score as it can.
        ByeScore: "bye-score", "", "C5";
        /// The most pairs, so the fewest downfloaters.
        MostPairs: "most-pairs", "C.5", "C6";
        /// The smallest list of score differences (the PSD).
        PairingScoreDifference: "pairing-score-difference", "C.6", "";
        /// The lowest scores among the downfloaters.
        DownfloaterScores: "downfloater-scores", "", "C7";
        /// The downfloaters that suit the following bracket best.
        LookAhead: "look-ahead", "C.7", "C8";
        /// The bye goes to a player with the fewest unplayed games.
        ByeUnplayedGames: "bye-unplayed-games", "", "C9";
        /// The fewest topscorers and their opponents with a colour difference beyond two.
        TopscorerColourDifference: "topscorer-colour-difference", "C.8", "C10";
        /// The fewest topscorers and their opponents with one colour three times running.
        TopscorerColourRun: "topscorer-colour-run", "C.9", "C11";
        /// The fewest players denied their colour preference.
        DeniedPreference: "denied-preference", "C.10", "C12";
        /// The fewest players denied a strong colour preference.
        DeniedStrongPreference: "denied-strong-preference", "C.11", "C13";
        /// The fewest players who float down as they did last round.
        RepeatedDownfloat: "repeated-downfloat", "C.12", "C14";
        /// The fewest players who float up as they did last round.
        RepeatedUpfloat: "repeated-upfloat", "C.13", "C15";
        /// The fewest players who float down as they did two rounds ago.
        EarlierDownfloat: "earlier-downfloat", "C.14", "C16";
        /// The fewest players who float up as they did two rounds ago.
        EarlierUpfloat: "earlier-upfloat", "C.15", "C17";
        /// The smallest score differences of those who float down as they did last round.
        RepeatedDownfloatGap: "repeated-downfloat-gap", "C.16", "C18";
        /// The smallest score differences of those who float up as they did last round.
        RepeatedUpfloatGap: "repeated-upfloat-gap", "C.17", "C19";
        /// The smallest score differences of those who float down as they did two rounds ago.
        EarlierDownfloatGap: "earlier-downfloat-gap", "C.18", "C20";
        /// The smallest score differences of those who float up as they did two rounds ago.
        EarlierUpfloatGap: "earlier-upfloat-gap", "C.19", "C21";
    }
    Generation {
        /// The order in which S2 is rearranged.
        Transposition: "transposition", "D.1", "4.2";
        /// The order in which players are swapped between S1 and S2.
        Exchange: "exchange", "D.2", "4.3";
        /// The order in which moved-down players are chosen for S1.
        MovedDownChoice: "moved-down-choice", "D.3", "4.4";
    }
    Colour {
        /// Grant both preferences.
        BothPreferences: "both-preferences", "E.1", "5.2.1";
        /// Grant the stronger preference.
        StrongerPreference: "stronger-preference", "E.2", "5.2.2";
        /// Reverse the colours of the latest game in which the two differed.
        AlternateColours: "alternate-colours", "E.3", "5.2.3";
        /// Grant the preference of the higher ranked player.
        HigherRankedPreference: "higher-ranked-preference", "E.4", "5.2.4";
        /// Give the initial colour by the parity of the higher ranked player's number.
        InitialColour: "initial-colour", "E.5", "5.2.5";
    }
}

impl Rule {
    /// The article as that edition's Handbook spells it, or `None` if it has no such rule.
    pub const fn article(self, edition: Edition) -> Option<&'static str> {
        let article = in_edition(self.articles(), edition);
        if article.is_empty() {
            None
        } else {
            Some(article)
        }
    }

    /// The rules of one edition, in the order of the catalogue.
    pub(crate) fn of(edition: Edition) -> impl Iterator<Item = Rule> {
        (Rule::ALL.iter().copied()).filter(move |rule| rule.article(edition).is_some())
    }

    /// The rule that an article names in one edition, whatever its letter case, spaces and the dot
    /// after a letter. `C.12` and `c12` are the same article.
    pub(crate) fn cited(article: &str, edition: Edition) -> Option<Rule> {
        let wanted = bare(article);
        Rule::of(edition).find(|rule| rule.article(edition).is_some_and(|a| bare(a) == wanted))
    }
}

pub(crate) const fn in_edition([in_2017, in_2026]: [&str; 2], edition: Edition) -> &str {
    match edition {
        Edition::Dutch2017 => in_2017,
        Edition::Dutch2026 => in_2026,
    }
}

pub(super) fn bare(article: &str) -> String {
    let mut bare = String::new();
    for c in article.chars().filter(|c| !c.is_whitespace()) {
        if c != '.' || !bare.ends_with(|last: char| last.is_ascii_alphabetic()) {
            bare.push(c.to_ascii_uppercase());
        }
    }
    bare
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_means_different_rules_in_the_two_editions() {
        let cited = |article| Edition::ALL.map(|edition| Rule::cited(article, edition));
        let both = [Some(Rule::RepeatedDownfloat), Some(Rule::DeniedPreference)];
        assert_eq!(cited("c12"), both);
        assert_eq!(cited("C.12"), both);
        assert_eq!(cited("C.1"), [Some(Rule::Rematch); 2]);
        assert_eq!(cited("5.2.3"), [None, Some(Rule::AlternateColours)]);
    }
}
