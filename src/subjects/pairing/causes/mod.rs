//! Innocent reasons why a recorded round may differ from the rules' pairing.
//!
//! `suspects` guesses, `trial` pairs the round as each guess would have it, and `search` keeps those
//! that give what was played. So a poor guess can miss a cause, but never name one that does not fit.

mod event;
mod search;
mod suspects;
mod trial;
mod words;

use std::cell::OnceCell;

use serde::Serialize;

use super::played::as_lists;
use super::solution::Solution;
use crate::tournament::{Attempt, Board, Colour, Edition, PlayerId, Round, Score, Tournament};
use trial::Case;

/// If all its conditions held, the rules give the recorded round, but for `by_hand` and `left`.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Cause {
    pub conditions: Vec<Condition>,
    /// What the arbiter would then have had to arrange. None of it breaks an absolute criterion.
    #[serde(serialize_with = "as_lists")]
    pub by_hand: Attempt,
    /// What still differs.
    #[serde(serialize_with = "as_lists")]
    pub left: Attempt,
}

/// One way in which the file may not show what was so when the round was paired.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Condition {
    OtherEdition {
        rules: Edition,
    },
    InitialColour {
        colour: Colour,
    },
    Baku,
    /// The players up to this number had these points in each round from the first.
    VirtualPoints {
        last_player: PlayerId,
        points: Vec<Score>,
    },
    /// The game counted as a draw.
    Adjourned {
        round: Round,
        game: Board,
    },
    /// The game counted as won over the board by this side.
    CorrectedResult {
        round: Round,
        game: Board,
        winner: Colour,
    },
    SwappedNumbers {
        players: [PlayerId; 2],
    },
    /// The player came next after another in the initial ranking, or else first.
    MovedInRanking {
        player: PlayerId,
        after: Option<PlayerId>,
    },
    /// They played, but were not in the pairing.
    LateEntry {
        players: Vec<PlayerId>,
    },
    /// They were in the pairing, but are recorded as sitting out.
    LateAbsence {
        players: Vec<PlayerId>,
    },
    /// The others were paired without these two.
    SetByHand {
        players: [PlayerId; 2],
        /// Whether the two still counted where the initial colour goes by odd and even numbers.
        counted: bool,
    },
    /// Once the round was paired, these were seated otherwise.
    ChangedByHand {
        players: Vec<PlayerId>,
    },
}

impl Cause {
    pub fn is_whole(&self) -> bool {
        self.differing() == 0
    }

    fn differing(&self) -> usize {
        self.left.placements().count()
    }
}

/// Finds them in one tournament.
pub(crate) struct Causes<'a> {
    tournament: &'a Tournament,
    /// Those of round 1, where other pairing numbers show best.
    first_causes: OnceCell<Vec<Cause>>,
}

impl<'a> Causes<'a> {
    pub fn new(tournament: &'a Tournament) -> Causes<'a> {
        Causes {
            tournament,
            first_causes: OnceCell::new(),
        }
    }

    /// The causes of which any one would account for a round, or for most of it. Likeliest first.
    pub fn of(&self, right: &Solution, recorded: &Attempt) -> Vec<Cause> {
        let find = |old_numbers| {
            let case = Case {
                tournament: self.tournament,
                right,
                recorded,
            };
            search::causes(case, old_numbers)
        };
        match right.position.round {
            Round::FIRST => (self.first_causes.get_or_init(|| find(Vec::new()))).clone(),
            _ => find(self.old_numbers()),
        }
    }

    /// Each way in which round 1 suggests that the players were numbered.
    fn old_numbers(&self) -> Vec<Vec<Condition>> {
        let find = || {
            let position = self.tournament.position_before(Round::FIRST).ok()?;
            let recorded = self.tournament.recorded_pairing(Round::FIRST)?;
            Some(Causes::new(self.tournament).of(&Solution::new(position).ok()?, &recorded))
        };
        let causes = self.first_causes.get_or_init(|| find().unwrap_or_default());
        let numbers = causes.iter().map(|cause| {
            use Condition::{MovedInRanking, SwappedNumbers};
            let mut conditions = cause.conditions.clone();
            conditions.retain(|own| matches!(own, SwappedNumbers { .. } | MovedInRanking { .. }));
            conditions
        });
        numbers.filter(|own| !own.is_empty()).collect()
    }
}
