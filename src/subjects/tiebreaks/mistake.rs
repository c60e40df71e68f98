//! The usual mistakes. Each changes one step of the solver and keeps the rest.

use super::code::{Base, Code};
use super::rules::Rule;

macro_rules! mistakes {
    ($($name:ident $key:literal $rule:ident,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Mistake { $($name),+ }

        impl Mistake {
            pub const ALL: &[Mistake] = &[$(Mistake::$name),+];

            /// Its name for scripts.
            pub fn key(self) -> &'static str {
                match self { $(Mistake::$name => $key),+ }
            }

            /// The rule that it breaks.
            pub fn rule(self) -> Rule {
                match self { $(Mistake::$name => Rule::$rule),+ }
            }
        }
    };
}

mistakes! {
    RealScores "real_scores" AdjustedScore,
    UnplayedAsDraws "unplayed_as_draws" AdjustedScore,
    RequestedByesAsDraws "requested_byes_as_draws" AdjustedScore,
    ClosingForfeitsAsDraws "closing_forfeits_as_draws" AdjustedScore,
    DummyOfZero "dummy_of_zero" Dummy,
    OtherEditionsDummy "other_editions_dummy" Dummy,
    ForfeitCappedAsBye "forfeit_capped_as_bye" Dummy,
    ForfeitCappedTwice "forfeit_capped_twice" Dummy,
    DummyFromAdjusted "dummy_from_adjusted" Dummy,
    ForfeitsAsGames "forfeits_as_games" Dummy,
    VirtualOpponent "virtual_opponent" Dummy,
    CutIgnoresVoluntary "cut_ignores_voluntary" VoluntaryCut,
    AnyUnplayedIsVoluntary "any_unplayed_is_voluntary" VoluntaryCut,
    SmallestProductCut "smallest_product_cut" CutOne,
    VoluntaryProductCut "voluntary_product_cut" VoluntaryCut,
    FirstRoundRemoved "first_round_removed" CutOne,
    MoreThanHalf "more_than_half" Koya,
    FreeRoundsInMaximum "free_rounds_in_maximum" Koya,
    ForfeitOpponentsRated "forfeit_opponents_rated" AverageRating,
    RoundedDown "rounded_down" AverageRating,
    ShareOfAllRounds "share_of_all_rounds" Performance,
    WinsSwapped "wins_swapped" Wins,
    SplitWithGamesMissing "split_with_games_missing" NotAllMet,
    BestCasesSkipped "best_cases_skipped" NotAllMet,
    NeverStartsAgain "never_starts_again" DirectEncounter,
    RepeatedGamesAdded "repeated_games_added" RepeatedGames,
    WholeScoregroup "whole_scoregroup" Order,
}

impl Mistake {
    /// The rule that it breaks in this tie-break.
    pub fn rule_in(self, code: Code) -> Rule {
        match (self, code.base) {
            (Mistake::ForfeitsAsGames, Base::DirectEncounter) => Rule::EncounterForfeits,
            (Mistake::WinsSwapped, base) => base.rule(),
            _ => self.rule(),
        }
    }
}
