//! Round chess: N players walk among N boards and make one move at each stop, so that every board
//! is played by two teams and nobody has a bye.
//!
//! This module shares only documents, rendering and input words with the Swiss code. Boards are
//! counted from 0 here, and from 1 wherever a person sees them.

mod balance;
mod construction;
mod division;
mod json;
mod print;
mod report;
mod results;
mod rings;
mod roster;
mod schedule;
mod search;
mod side;
mod standings;
mod walk;

pub(crate) use print::TimeLimits;
pub(crate) use roster::Roster;

use crate::document::{Message, code, msg};
use construction::Construction;
use results::Outcome;
use rings::Rings;
use schedule::{Game, Schedule};
use walk::Walk;

/// Who plays, how they meet, and any results so far.
pub(crate) struct Evening {
    roster: Roster,
    plan: Plan,
    /// One for each of the first games; `None` is a game that has not ended.
    results: Vec<Option<Outcome>>,
}

enum Plan {
    Walking(Construction, Schedule),
    Rings(Rings),
}

impl Evening {
    /// The fairest walk that we can build for these players.
    pub fn constructed(roster: Roster) -> Evening {
        let (construction, schedule) = construction::construct(roster.len());
        Evening::new(roster, Plan::Walking(construction, schedule))
    }

    /// The evening that a person's own steps give, whether or not it can be played.
    pub fn of_steps(roster: Roster, steps: &str) -> Result<Evening, Message> {
        let walk = Walk::read(roster.len(), steps)?;
        let verdict = walk.judge();
        let schedule = Schedule::of_walk(walk, verdict.passes_shown());
        let plan = Plan::Walking(Construction::Given(verdict), schedule);
        Ok(Evening::new(roster, plan))
    }

    /// All play all, each against both neighbours in a ring.
    pub fn of_rings(roster: Roster) -> Result<Evening, Message> {
        let players = roster.len();
        let rings = Rings::new(players).ok_or(msg!("roundchess-even-rings", players))?;
        Ok(Evening::new(roster, Plan::Rings(rings)))
    }

    fn new(roster: Roster, plan: Plan) -> Evening {
        let results = Vec::new();
        Evening {
            roster,
            plan,
            results,
        }
    }

    /// Takes a result for every board, or for every board of the first ring rounds.
    pub fn record(&mut self, typed: &str) -> Result<(), Message> {
        let results = results::read(typed)?;
        let (given, boards, games) = (results.len(), self.roster.len(), self.games().len());
        if given > 0 && given <= games && given.is_multiple_of(boards) {
            self.results = results;
            return Ok(());
        }
        let unfinished = code(results::UNFINISHED);
        Err(match self.plan {
            Plan::Walking(..) => msg!("roundchess-result-count", given, boards, unfinished),
            Plan::Rings(_) => msg!(
                "roundchess-ring-result-count",
                given,
                boards,
                games,
                unfinished
            ),
        })
    }

    /// False when somebody would play both colours on one board.
    pub fn is_playable(&self) -> bool {
        let plays_itself = |game: &Game| game.white.iter().any(|p| game.black.contains(p));
        match &self.plan {
            // The boards may show only the first pass of such a walk.
            Plan::Walking(Construction::Given(verdict), _) => verdict.clash.is_none(),
            _ => !self.games().iter().any(plays_itself),
        }
    }

    fn has_standings(&self) -> bool {
        !self.results.is_empty() && self.is_playable()
    }

    /// By board, and round after round.
    fn games(&self) -> Vec<Game> {
        match &self.plan {
            Plan::Walking(_, schedule) => schedule.games(),
            Plan::Rings(rings) => rings.games(),
        }
    }
}

/// The items of a list that a person typed, with commas, semicolons or spaces between them.
fn items(typed: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
    typed.split(is_separator).filter(|item| !item.is_empty())
}
