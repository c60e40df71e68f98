//! `-c`.

use std::collections::HashSet;
use std::path::Path;

use super::stop::NO_PAIRING;
use super::{Request, Stop, checklist, files};
use crate::cli::{Console, input};
use crate::formats::{Purpose, fault};
use crate::subjects::pairing::played::unlike;
use crate::subjects::pairing::rules::board_key;
use crate::subjects::pairing::solution::Solution;
use crate::tournament::{Attempt, GivenPair, Placement, Round};

pub(super) fn run(request: &Request, file: &Path, console: &mut Console) -> Result<(), Stop> {
    let list = files::list(request, file, &[])?;
    let read = files::load(file, request, Purpose::Audit)?;
    input::warn(file, read.warnings, console);
    let (loaded, refusal) = (read.value, |fault| Stop::bad_file(file, &[fault]));

    let last = loaded.tournament.next_round().index();
    let rounds = match request.check.flatten().or(request.terms.round) {
        Some(_) if last == 0 => return Err(refusal(fault!("check-no-rounds"))),
        Some(round) if round.index() >= last => {
            return Err(refusal(fault!("check-not-recorded", round, last)));
        }
        Some(round) => round.index()..round.index() + 1,
        None => 0..last,
    };
    let name = file.file_stem().unwrap_or_default().display();
    let mut tables = String::new();
    for round in rounds.map(Round::after) {
        let position = loaded.position(Some(round)).map_err(refusal)?;
        let recorded = loaded
            .tournament
            .recorded_pairing(round)
            .unwrap_or_default();
        let solved = Solution::new(position);
        let (position, pairing, report) = match &solved {
            Ok(solution) => (
                &solution.position,
                Some(&solution.pairing),
                differences(solution, &recorded),
            ),
            Err(stuck) => (&stuck.position, None, format!("  {NO_PAIRING}\n\n\n")),
        };
        files::print(&format!("{name}: Round #{round}\n{report}"), console)?;
        if list.is_some() {
            tables += &checklist::titled(position, pairing);
        }
    }
    if let Some(list) = list {
        list.write_or_warn(&checklist::signed(&tables), console);
    }
    Ok(())
}

/// The boards that only the rules give, beside those that only the record has.
fn differences(solution: &Solution, recorded: &Attempt) -> String {
    let mut played = unlike(solution, recorded);
    if played == Attempt::default() {
        return String::new();
    }
    played
        .pairs
        .sort_by_cached_key(|&GivenPair { white, black, .. }| {
            let (white, black) = (solution.card(white)?, solution.card(black)?);
            Some(board_key(white, black, solution.edition()))
        });
    let affected: HashSet<_> = played.players().into_iter().collect();
    let right = Attempt::from(&solution.pairing);
    let right = (right.placements()).filter(|own| affected.contains(&own.players()[0]));
    let (mut right, mut played) = (right.map(cell), played.placements().map(cell));

    let mut report = String::from("  Checker pairings        Tournament pairings \n");
    loop {
        let row = match (right.next(), played.next()) {
            (None, None) => return report + "\n\n",
            (left, right) => [left, right].map(Option::unwrap_or_default),
        };
        report += format!("    {:25}{}", row[0], row[1]).trim_end();
        report.push('\n');
    }
}

fn cell(placement: Placement) -> String {
    match placement {
        Placement::Pair([white, black]) => format!("{white:>3} - {black:>3}"),
        Placement::Bye(player) => format!("PAB: {player:>4}"),
    }
}
