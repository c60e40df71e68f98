//! Those who have no game in a round. Most PGN files leave byes out, and many leave out forfeits.

use crate::formats::published::{Event, name, some_of};
use crate::formats::{Reader, fault};
use crate::tournament::{Bye, ByeKind, Round, RoundRecord};

pub(super) fn explain(reader: &mut Reader, event: &mut Event) {
    let (entrants, rounds) = (&event.entrants, &mut event.draft.rounds);
    let ids = Vec::from_iter(entrants.iter().map(|entrant| entrant.player.id));
    let presence = |record: &RoundRecord| {
        let mut is_present = vec![false; ids.len()];
        let in_games = record.games.iter().flat_map(|game| game.players());
        for player in in_games.chain(record.byes.iter().map(|bye| bye.player)) {
            is_present[usize::from(player.0) - 1] = true;
        }
        is_present
    };
    let present = Vec::from_iter(rounds.iter().map(presence));
    let has_byes = rounds
        .iter()
        .any(|own| own.allocated_byes().next().is_some());
    let mut has_had_bye = vec![false; ids.len()];
    for (index, record) in rounds.iter_mut().enumerate() {
        let round = Round::after(index);
        let mut missing = Vec::from_iter((0..ids.len()).filter(|&at| !present[index][at]));
        // Who is missing from the round before or after too has entered late, or withdrawn.
        let around = &present[index.saturating_sub(1)..present.len().min(index + 2)];
        let may_have_bye = |&&at: &&usize| {
            !has_byes && !has_had_bye[at] && around.iter().filter(|own| !own[at]).count() == 1
        };
        if let [&at] = Vec::from_iter(missing.iter().filter(may_have_bye))[..] {
            let (player, kind) = (ids[at], ByeKind::PairingAllocated);
            record.byes.push(Bye { player, kind });
            has_had_bye[at] = true;
            missing.retain(|&other| other != at);
            let name = name(&entrants[at].player);
            reader.warn_near(None, fault!("input-pgn-bye", round, name));
        }
        if !missing.is_empty() {
            let names = some_of(missing.iter().map(|&at| name(&entrants[at].player)));
            reader.warn_near(None, fault!("input-pgn-absent", round, names));
        }
    }
}
