//! How a run ends, and its exit code.

use std::io::ErrorKind;
use std::process::ExitCode;

use crate::Unpairable;
use crate::document::Document;
use crate::subject::Unsolvable;

const BAD_INPUT: u8 = 2;
const UNPAIRABLE: u8 = 3;

/// The verdict of a command that did its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// Exit 0.
    Done = 0,
    /// Exit 1.
    FoundMistake = 1,
}

impl Status {
    pub fn of(is_right: bool) -> Status {
        match is_right {
            true => Status::Done,
            false => Status::FoundMistake,
        }
    }
}

/// Why a command could not do its work. The document goes to standard error.
#[derive(Debug)]
pub(super) struct Failure {
    pub document: Document,
    pub code: u8,
}

impl Failure {
    /// Exit 2: bad usage or input, or output that cannot be written.
    pub fn bad_input(document: impl Into<Document>) -> Failure {
        Failure {
            document: document.into(),
            code: BAD_INPUT,
        }
    }
}

impl From<Unsolvable> for Failure {
    /// Exit 3: no legal pairing exists.
    fn from(Unsolvable(reason): Unsolvable) -> Failure {
        let (document, code) = ((*reason).into(), UNPAIRABLE);
        Failure { document, code }
    }
}

impl From<Unpairable> for Failure {
    fn from(stuck: Unpairable) -> Failure {
        Unsolvable::from(stuck).into()
    }
}

/// Prints the help, the version or a complaint about the arguments.
pub(super) fn of_usage(usage: &clap::Error) -> ExitCode {
    let is_lost = (usage.print()).is_err_and(|error| error.kind() != ErrorKind::BrokenPipe);
    if usage.use_stderr() || is_lost {
        ExitCode::from(BAD_INPUT)
    } else {
        ExitCode::SUCCESS
    }
}
