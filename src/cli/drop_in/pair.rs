//! `-p`.

use std::path::Path;

use super::files::{self, Output};
use super::{Request, Stop, baku, checklist};
use crate::cli::pair::javafo;
use crate::cli::{Console, input};
use crate::formats::{Loaded, Purpose, fault};

pub(super) fn run(request: &Request, file: &Path, console: &mut Console) -> Result<(), Stop> {
    let name = request.pair.as_ref().and_then(Option::as_deref);
    let output = (name.map(|name| Output::new(&files::beside(file, name), &[file]))).transpose()?;
    let list = files::list(request, file, output.as_ref().map(Output::path).as_slice())?;

    let round = request.terms.round;
    let mut read = files::load(file, request, Purpose::Pair(round))?;
    let position_in =
        |loaded: &Loaded| (loaded.position(round)).map_err(|fault| Stop::bad_file(file, &[fault]));
    let mut position = position_in(&read.value)?;
    let draft = read.value.tournament.draft();
    if request.dutch && draft.initial_colour.is_none() && draft.rounds.is_empty() {
        return Err(Stop::bad_file(file, &[fault!("engine-no-colour")]));
    }
    if request.baku {
        baku::accelerate(&mut read, &position).map_err(|faults| Stop::bad_file(file, &faults))?;
        position = position_in(&read.value)?;
    }
    input::warn(file, read.warnings, console);

    let pairing = crate::pair(&position).ok();
    // Callers tell a round that cannot be paired from a failure by its empty file.
    let text = pairing.as_ref().map(javafo).unwrap_or_default();
    match output {
        Some(output) => output.write(&text)?,
        None => files::print(&text, console)?,
    }
    if let Some(list) = list {
        let table = checklist::table(&position, pairing.as_ref());
        list.write_or_warn(&checklist::signed(&table), console);
    }
    pairing.map(drop).ok_or_else(|| Stop::no_pairing(file))
}
