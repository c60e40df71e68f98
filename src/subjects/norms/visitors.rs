//! The Swiss event with so many foreign players that it is exempt from the rules on federations.

use std::collections::BTreeSet;

use super::figures::FIDE_FLAG;
use super::rules::Title;
use crate::tournament::{ByeKind, Encounter, Scorecard, System, Tournament};

/// The fewest that any round has: rated visitors, their federations, and the masters among them.
#[derive(Clone, Copy, Debug)]
pub struct Visitors {
    pub players: usize,
    pub federations: usize,
    pub masters: usize,
}

impl Visitors {
    /// `None` unless it is a Swiss event with a known host.
    pub fn of(cards: &[Scorecard]) -> Option<Visitors> {
        let event = cards.first().filter(|own| own.system == System::Swiss)?;
        let host = event.particulars.host.as_ref()?;
        let is_missed = |encounter| match encounter {
            Encounter::Bye(kind) => kind != ByeKind::PairingAllocated,
            other => other == Encounter::ForfeitLoss,
        };
        let visitors = Vec::from_iter(cards.iter().filter_map(|card| {
            let federation = card.player.background.federation.as_ref();
            let federation = federation.filter(|&own| own != host && own.as_str() != "NON")?;
            let missed = card
                .rounds
                .iter()
                .filter(|own| is_missed(own.encounter))
                .count();
            (card.player.rating.is_some() && missed < 2).then_some((card, federation.as_str()))
        }));
        let in_round = |index: usize| {
            let present = visitors
                .iter()
                .filter(|own| !is_missed(own.0.rounds[index].encounter));
            let federations = present
                .clone()
                .map(|own| own.1)
                .filter(|&own| own != FIDE_FLAG);
            let lowest = Title::ALL[3];
            Visitors {
                players: present.clone().count(),
                federations: BTreeSet::from_iter(federations).len(),
                masters: present
                    .filter(|own| lowest.is_within(own.0.player.title.as_deref()))
                    .count(),
            }
        };
        (0..event.rounds.len())
            .map(in_round)
            .reduce(|a, b| Visitors {
                players: a.players.min(b.players),
                federations: a.federations.min(b.federations),
                masters: a.masters.min(b.masters),
            })
    }

    pub fn are_enough(self) -> bool {
        self.players >= 20 && self.federations >= 3 && self.masters >= 10
    }
}

/// Everyone's card, with the exemption if the event has it.
pub fn scorecards(tournament: &Tournament) -> Vec<Scorecard> {
    let mut cards = tournament.scorecards();
    let is_exempt = Visitors::of(&cards).is_some_and(Visitors::are_enough);
    cards.iter_mut().for_each(|card| card.is_exempt = is_exempt);
    cards
}
