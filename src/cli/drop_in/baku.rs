//! `-b`.

use crate::document::Text;
use crate::formats::{Fault, Loaded, Read, fault};
use crate::tournament::{
    Acceleration, BakuDoubt, Draft, Position, Round, Tournament, VirtualPoints,
};

/// Adds the virtual points that Baku's method gives in one round. Earlier rounds keep the file's.
pub(super) fn accelerate(read: &mut Read<Loaded>, position: &Position) -> Result<(), Vec<Fault>> {
    let (tournament, round) = (&read.value.tournament, position.round);
    let with = |acceleration| {
        let draft = Draft {
            acceleration,
            ..tournament.draft().clone()
        };
        Tournament::new(draft)
            .map_err(|defects| Vec::from_iter(defects.into_iter().map(Fault::from)))
    };
    let throughout = with(Acceleration::Baku)?;
    read.warnings.extend(doubt(&throughout));

    let mut grants = tournament.virtual_points();
    if round > Round::FIRST && grants.iter().all(|grant| *grant.rounds.start() >= round) {
        read.warnings.push(fault!("engine-baku-past", round));
    }
    let current =
        (throughout.virtual_points().into_iter()).filter(|own| own.rounds.contains(&round));
    grants.extend(current.map(|grant| VirtualPoints {
        rounds: round..=round,
        ..grant
    }));
    read.value.tournament = with(Acceleration::Granted(grants))?;
    Ok(())
}

pub(super) fn doubt(tournament: &Tournament) -> Option<Fault> {
    tournament.baku_doubt().map(|doubt| match doubt {
        BakuDoubt::Scoring => fault!("input-baku-scoring", edition = tournament.edition()),
        BakuDoubt::Schedule(rounds) => {
            fault!(
                "input-baku-schedule",
                count = rounds.len(),
                rounds = Text::and(rounds)
            )
        }
    })
}
