//! The rivals that the events of a large bracket leave out.

use crate::subjects::pairing::rules::Rule;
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

/// The whole objection to each of the first rejected pairs that need a rival.
pub(super) fn missing_rivals(outline: &Outline, decision: &Decision) -> Vec<Option<Objection>> {
    let (mut chosen, mut found) = (Vec::new(), Vec::new());
    for turn in outline.stages.iter().flat_map(|stage| &stage.turns) {
        let needy = turn.rejected.iter().filter(|(_, why)| needs_rival(why));
        for &(opponent, _) in needy.take(MOST_SEARCHES - found.len()) {
            let pairs = [&chosen[..], &[[turn.player, opponent]]].concat();
            found.push(decision.object_to_choices(&pairs, &[]));
        }
        chosen.extend(turn.pair());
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
