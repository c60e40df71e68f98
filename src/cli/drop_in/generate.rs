//! `-g`: the random tournament generator.

use std::path::Path;

use super::config::Config;
use super::files::{self, Output};
use super::plan::Plan;
use super::{Request, Stop, baku, checklist, simulation};
use crate::cli::generate::fresh_seed;
use crate::cli::{Console, input};
use crate::document::{code, msg};
use crate::formats::{Fault, Purpose, write_trf};
use crate::subject::Dice;
use crate::tournament::{Acceleration, Round, Tournament};

pub(super) fn run(request: &Request, file: &Path, console: &mut Console) -> Result<(), Stop> {
    let operand = request.generate.as_ref().and_then(Option::as_deref);
    let named_seed = operand.and_then(|operand| operand.to_str()?.parse::<u64>().ok());
    let (model, config) = (
        request.input.as_deref(),
        operand.filter(|_| named_seed.is_none()),
    );
    if model.and(config).is_some() || named_seed.and(request.seed).is_some() {
        return Err(Stop::bad_request(msg!("engine-two-sources")));
    }
    let source = model.or(config);
    let output = Output::new(file, source.as_slice())?;
    let list = files::list(request, file, source.as_slice())?;

    let seed = named_seed.or(request.seed).unwrap_or_else(fresh_seed);
    let dice = &mut Dice::new(seed, "random tournament");
    let mut plan = match model {
        Some(model) => modelled(model, request, console)?,
        None => Plan::configured(&configuration(config, request, console)?, dice),
    };
    plan.draft.title = Some(format!("Random tournament, seed {seed}"));
    plan.draft.edition = request.terms.tournament.rules.unwrap_or(plan.draft.edition);
    if request.baku {
        plan.draft.acceleration = Acceleration::Baku;
    }

    let mut tables = String::new();
    let progress = console.progress(msg!("engine-progress"), plan.rounds.0.into());
    let played = simulation::play(&plan, dice, |position, pairing| {
        progress.inc(1);
        if list.is_some() {
            tables += &checklist::titled(position, pairing);
        }
    });
    drop(progress);
    let tournament = played.map_err(|defects| {
        let faults = Vec::from_iter(defects.into_iter().map(Fault::from));
        Stop::bad_file(source.unwrap_or(file), &faults)
    })?;
    input::warn(file, baku::doubt(&tournament), console);
    output.write(&report(&tournament))?;
    if let Some(list) = list {
        list.write_or_warn(&checklist::signed(&tables), console);
    }
    match tournament.next_round() {
        round if round > plan.rounds => Ok(()),
        round => Err(Stop::no_pairing_generated(
            file,
            msg!("engine-stuck", round, seed = code(seed)),
        )),
    }
}

fn configuration(
    file: Option<&Path>,
    request: &Request,
    console: &Console,
) -> Result<Config, Stop> {
    let mut config = Config::default();
    if let Some(file) = file {
        let read =
            Config::read(&files::read(file)?).map_err(|faults| Stop::bad_file(file, &faults))?;
        input::warn(file, read.warnings, console);
        config = read.value;
    }
    let total = request.terms.tournament.total_rounds;
    config.rounds = total.map(|total| total.0.into()).or(config.rounds);
    Ok(config)
}

fn modelled(file: &Path, request: &Request, console: &Console) -> Result<Plan, Stop> {
    let read = files::load(file, request, Purpose::Audit)?;
    input::warn(file, read.warnings, console);
    let first = (read.value.position(Some(Round::FIRST)))
        .map_err(|fault| Stop::bad_file(file, &[fault]))?;
    Ok(Plan::like(&read.value.tournament, first.total_rounds))
}

/// The TRF, with the title first: callers take the seed from the first line.
fn report(tournament: &Tournament) -> String {
    let text = write_trf(tournament);
    let mut lines = Vec::from_iter(text.split_inclusive('\n'));
    lines.sort_by_key(|line| !line.starts_with("012"));
    lines.concat()
}
