//! The rivals that the events of a large bracket leave out.

use std::borrow::Cow;

use crate::subjects::pairing::engine::Decision;
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{BracketKind, Choice, Event, Ground, Objection, Step};
use crate::tournament::PlayerId;

/// Each rival costs a search, so no more than this are found in one bracket.
const MOST_SEARCHES: usize = 16;

/// The decision behind one pairing of a bracket, which for a PPB may be the dropped one.
pub(super) fn decision_of<'d, 'a>(
    decisions: &'d [Decision<'a>],
    number: u16,
    kind: BracketKind,
) -> Option<&'d Decision<'a>> {
    let decision = decisions.iter().find(|found| found.number() == number)?;
    if decision.kind() == kind {
        Some(decision)
    } else {
        decision.first_try()
    }
}

/// The events, with a rival for those rejected pairs whose reason needs its players named: who
/// would float again, or whom the look-ahead is about. Colour preferences can be read off the pair.
pub(super) fn with_rivals<'t>(events: &'t [Event], decisions: &[Decision]) -> Cow<'t, [Event]> {
    let mut filled = Cow::Borrowed(events);
    let (mut decision, mut chosen, mut searches) = (None, Vec::<[PlayerId; 2]>::new(), 0);
    for (place, event) in events.iter().enumerate() {
        match &event.step {
            Step::Bracket { kind, .. } => {
                decision = event
                    .bracket
                    .and_then(|number| decision_of(decisions, number, *kind));
                (chosen, searches) = (Vec::new(), 0);
            }
            &Step::Chosen {
                choice: Choice::Pair { player, opponent },
            } => chosen.push([player, opponent]),
            Step::Rejected {
                choice: choice @ Choice::Pair { player, opponent },
                objection,
            } if needs_rival(objection) && searches < MOST_SEARCHES => {
                searches += 1;
                let pairs = [&chosen[..], &[[*player, *opponent]]].concat();
                if let Some(objection) =
                    decision.and_then(|found| found.object_to_choices(&pairs, &[]))
                {
                    let choice = choice.clone();
                    filled.to_mut()[place].step = Step::Rejected { choice, objection };
                }
            }
            _ => {}
        }
    }
    filled
}

fn needs_rival(objection: &Objection) -> bool {
    matches!(objection.ground, Ground::Worse { .. })
        && objection.rival.is_none()
        && objection.rule != Rule::DeniedPreference
}
