//! Why an engine's run fails, with the exit codes and first sentences of bbpPairings.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::cli::{Console, Failure};
use crate::document::{Document, code, msg};
use crate::formats::{Fault, faults_document};

/// Callers look for its first four words.
pub(super) const NO_PAIRING: &str = "No valid pairing exists: The players could not be \
    simultaneously matched while satisfying all absolute criteria.";

/// The faults of a file that may be valid, but is past a limit of ours.
const LIMITS: [&str; 6] = [
    "input-too-large",
    "input-too-many-lines",
    "input-too-many-players",
    "input-too-many-rounds",
    "input-too-many-grants",
    "input-trf-too-many-records",
];

#[derive(Clone, Copy)]
enum Code {
    NoPairing = 1,
    Unexpected = 2,
    Invalid = 3,
    TooLarge = 4,
    FileAccess = 5,
}

pub(super) struct Stop {
    code: Code,
    /// For programs: never translated or wrapped.
    headline: String,
    details: Document,
}

impl Stop {
    fn new(code: Code, headline: String, details: impl Into<Document>) -> Stop {
        let details = details.into();
        Stop {
            code,
            headline,
            details,
        }
    }

    pub fn no_pairing(input: &Path) -> Stop {
        let headline = format!("Error while pairing {}: {NO_PAIRING}", input.display());
        Stop::new(Code::NoPairing, headline, Vec::new())
    }

    pub fn no_pairing_generated(output: &Path, details: impl Into<Document>) -> Stop {
        let headline = format!("Error generating {}: {NO_PAIRING}", output.display());
        Stop::new(Code::NoPairing, headline, details)
    }

    pub fn bad_file(file: &Path, faults: &[Fault]) -> Stop {
        let has = |id: &str| faults.iter().any(|fault| fault.cause.id == id);
        let code = match LIMITS.into_iter().any(has) {
            true => Code::TooLarge,
            false => Code::Invalid,
        };
        let name = file.display().to_string();
        let cause = match has("input-total-missing") {
            true => " The total number of rounds in the tournament must be specified.",
            false => "",
        };
        let headline = format!("Error parsing file {name}:{cause}");
        Stop::new(code, headline, faults_document(&name, faults))
    }

    pub fn bad_request(details: impl Into<Document>) -> Stop {
        Stop::new(Code::Invalid, "Invalid request:".to_owned(), details)
    }

    pub fn other_system() -> Stop {
        Stop::bad_request(msg!("engine-other-system", option = code("--dutch")))
    }

    pub fn unreadable(file: &Path, faults: &[Fault]) -> Stop {
        let name = file.display().to_string();
        let headline = format!("Error reading file {name}:");
        Stop::new(Code::FileAccess, headline, faults_document(&name, faults))
    }

    pub fn unwritable(failure: Failure) -> Stop {
        let headline = "Error writing the output:".to_owned();
        Stop::new(Code::FileAccess, headline, failure.document)
    }

    /// If standard error fails there is nowhere left to say so.
    pub fn report(self, console: &Console) -> ExitCode {
        let _ = writeln!(io::stderr(), "{}", self.headline);
        if !self.details.blocks.is_empty() {
            console.note(self.details);
        }
        ExitCode::from(self.code as u8)
    }
}

/// After a panic, which has printed its own message.
pub(super) fn unexpected() -> ExitCode {
    ExitCode::from(Code::Unexpected as u8)
}

/// Prints the help, or a complaint about the arguments.
pub(super) fn of_usage(usage: &clap::Error) -> ExitCode {
    let _ = usage.print();
    match usage.use_stderr() {
        true => ExitCode::from(Code::Invalid as u8),
        false => ExitCode::SUCCESS,
    }
}
