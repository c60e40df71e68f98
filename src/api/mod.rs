//! What the library offers to other programs.

mod grading;

use std::fmt;

pub use grading::{Finding, Grade, grade};

use crate::subjects::pairing::board_order::with_fixed;
use crate::subjects::pairing::solution::{Solution, Unpairable};
use crate::subjects::pairing::trace::Trace;

use crate::formats::{self, Fault};
use crate::render::Language;
use crate::tournament::{Pairing, Position, Round, Tournament};

/// Why a file could not be read, or why a round of it has no position to pair.
///
/// It is displayed in English, with one line for each fault: its place, its cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Vec<Fault>);

impl Error {
    pub(crate) fn of(faults: Vec<Fault>) -> Error {
        Error(faults)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |fault: &Fault| Language::default().line(&fault.line());
        f.write_str(&self.0.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Error {}

impl Tournament {
    /// Reads a tournament from the contents of a YAML or TRF file, or a list of players in CSV.
    ///
    /// ```
    /// use swisstrace::{Round, Tournament};
    ///
    /// let tournament = Tournament::parse("
    /// total_rounds: 3
    /// players: 4
    /// rounds:
    ///   - [1-3 1-0, 4-2 0-1]
    /// ")?;
    /// assert_eq!(tournament.next_round(), Round(2));
    /// # Ok::<(), swisstrace::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Every fault of the file, if it has any.
    pub fn parse(contents: impl AsRef<[u8]>) -> Result<Tournament, Error> {
        let read = formats::read_tournament(contents.as_ref()).map_err(Error::of)?;
        Ok(read.value)
    }

    /// The position from which `round` is paired. A recorded round is paired from the rounds before
    /// it, without the players who sat it out.
    ///
    /// # Errors
    ///
    /// If the number of rounds is not known, the round is neither recorded nor the next, or a
    /// game of the last recorded round has no result and is not adjourned.
    pub fn position(&self, round: Round) -> Result<Position, Error> {
        let error = |why| Error::of(vec![formats::round_fault(&why, round, None)]);
        self.position_before(round).map_err(error)
    }
}

/// The pairing of a round. It is the one that [`trace`] arrives at, found without working out why
/// each other choice fails.
pub fn pair(position: &Position) -> Result<Pairing, Unpairable> {
    Ok(with_fixed(
        position,
        Solution::new(position.clone())?.pairing,
    ))
}

/// Every application of a rule in the pairing of a round, with the reason for each rejected choice.
pub fn trace(position: &Position) -> Result<Trace, Unpairable> {
    Ok(Solution::new(position.clone())?.trace())
}
