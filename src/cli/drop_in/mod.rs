//! The command line of bbpPairings and JaVaFo, for programs that call a pairing engine.
//!
//! Those programs read its headings and the first sentence of an error, so these are fixed English
//! text. What follows them is for people, and comes from the catalogue.

mod baku;
mod check;
mod checklist;
mod config;
mod files;
mod generate;
mod pair;
mod plan;
mod request;
mod simulation;
mod stop;

use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

use clap::{ColorChoice, Parser};

use super::Console;
use request::Request;
use stop::Stop;

const VERSION: &str = concat!("swisstrace ", env!("CARGO_PKG_VERSION"));

/// `None` unless the process's arguments are those of an engine.
pub(super) fn run() -> Option<ExitCode> {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if !request::is_for_an_engine(arguments.get(1..)?) {
        return None;
    }
    let request = match Request::try_parse_from(arguments) {
        Ok(request) => request,
        Err(usage) => return Some(stop::of_usage(&usage)),
    };
    let mut console = Console::new(request.lang, ColorChoice::Never, None);
    Some(
        match catch_unwind(AssertUnwindSafe(|| serve(&request, &mut console))) {
            Ok(Ok(())) => ExitCode::SUCCESS,
            Ok(Err(stop)) => stop.report(&console),
            Err(_) => stop::unexpected(),
        },
    )
}

fn serve(request: &Request, console: &mut Console) -> Result<(), Stop> {
    if request.release {
        files::print(&format!("{VERSION}\n"), console)?;
    }
    if request.other_system {
        return Err(Stop::other_system());
    }
    match (&request.input, &request.generated) {
        (_, Some(output)) => generate::run(request, output, console),
        (Some(input), _) if request.pair.is_some() => pair::run(request, input, console),
        (Some(input), _) => check::run(request, input, console),
        (None, None) => Ok(()),
    }
}
