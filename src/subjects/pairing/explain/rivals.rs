//! The rivals that the events of a large bracket leave out.

use super::criteria::MOST_NAMED;
use crate::subjects::pairing::rules::{Measure, Rule, Value};
use crate::subjects::pairing::solution::Decision;
use crate::subjects::pairing::trace::{Ground, Objection, Outline};

/// Each rival costs a search, so no more than this are found in one bracket.
const MOST_SEARCHES: usize = 16;

/// Whether the reason needs its players named: who would float again, or whom the look-ahead is
/// about. Colour preferences can be read off the pair.
fn needs_rival(objection: &Objection) -> bool {
    matches!(objection.ground, Ground::Worse { .. })
        && objection.rival.is_none()
        && objection.rule != Rule::DeniedPreference
}

/// Whether a row of a table would name anybody.
fn names_players(objection: &Objection) -> bool {
    let Ground::Worse { comparisons } = &objection.ground else {
        return false;
    };
    let is_few = |measure: &Measure| match &measure.value {
        _ if measure.rule == Rule::PairingScoreDifference => false,
        &Value::Count(count) if measure.rule != Rule::ByeUnplayedGames => {
            (1..=MOST_NAMED).contains(&count)
        }
        Value::Scores(scores) => (1..=MOST_NAMED).contains(&scores.len()),
        _ => true,
    };
    (comparisons.first()).is_some_and(|both| is_few(&both.rival) || is_few(&both.accepted))
}

/// The whole objection to each of the first rejected pairs that need a rival. A stage of more than
/// `most_told` pairs is set out in a table.
pub(super) fn missing_rivals(
    outline: &Outline,
    decision: &Decision,
    most_told: usize,
) -> Vec<Option<Objection>> {
    let (mut chosen, mut found) = (Vec::new(), Vec::new());
    for stage in &outline.stages {
        let has_table = stage.paired_turns().count() > most_told;
        for turn in &stage.turns {
            let is_row = has_table && turn.opponent.is_some();
            let needy = turn.rejected.iter().filter(|(_, why)| needs_rival(why));
            for &(opponent, why) in needy.take(MOST_SEARCHES - found.len()) {
                let pairs = [&chosen[..], &[[turn.player, opponent]]].concat();
                found.push(match is_row && !names_players(why) {
                    true => None,
                    false => decision.object_to_choices(&pairs, &[]),
                });
            }
            chosen.extend(turn.pair());
        }
    }
    found
}

pub(super) fn fill_in<'t>(
    mut outline: Outline<'t>,
    rivals: &'t [Option<Objection>],
) -> Outline<'t> {
    let turns = outline.stages.iter_mut().flat_map(|stage| &mut stage.turns);
    let rejected = turns.flat_map(|turn| &mut turn.rejected);
    for ((_, why), whole) in rejected.filter(|(_, why)| needs_rival(why)).zip(rivals) {
        *why = whole.as_ref().unwrap_or(why);
    }
    outline
}
