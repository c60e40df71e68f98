//! How much work a round is to pair by hand.

use std::ops::RangeInclusive;

use crate::document::{Message, Text, msg};
use crate::exercise::Difficulty;
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{Choice, Event, Ground, Step, Trace};

impl Difficulty {
    pub fn of(trace: &Trace) -> Difficulty {
        let effort = effort(trace);
        let holds_it = |level: &Difficulty| level.efforts().contains(&effort);
        (Difficulty::ALL.into_iter().find(holds_it)).unwrap_or(Difficulty::Hard)
    }

    pub(crate) fn efforts(self) -> RangeInclusive<u32> {
        match self {
            Difficulty::Easy => 0..=15,
            Difficulty::Medium => 16..=27,
            Difficulty::Hard => 28..=u32::MAX,
        }
    }

    pub fn name(self) -> Message {
        msg!("generate-difficulty", level = Text::Key(self.word()))
    }
}

/// The steps of a trace, each weighed by the thought that it takes.
pub(crate) fn effort(trace: &Trace) -> u32 {
    trace
        .events()
        .iter()
        .map(weight)
        .fold(0, u32::saturating_add)
}

fn weight(event: &Event) -> u32 {
    match &event.step {
        Step::Bracket { moved_down, .. } => 1 + u32::from(moved_down.len() > 1),
        Step::Subgroups { limbo, .. } if !limbo.is_empty() => 2,
        Step::Rejected { objection, .. } => match objection.ground {
            Ground::Barred { .. } => 1,
            Ground::DeadEnd { .. } => 3,
            _ if objection.rule == Rule::LookAhead => 3,
            _ => 2,
        },
        Step::Chosen {
            choice: Choice::Exchange { .. },
        } => 3,
        Step::Accepted { perfect: false, .. } => 1,
        Step::Incomplete { .. } | Step::ExchangesPassed => 4,
        Step::Colours { .. } => match event.rule {
            Rule::BothPreferences | Rule::InitialColour => 1,
            _ => 2,
        },
        _ => 0,
    }
}
