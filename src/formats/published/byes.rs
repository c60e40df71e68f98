//! Published results show what a player scored without a game, but not why.

use std::cmp::Reverse;

use super::{name, some_of};
use crate::formats::{Reader, fault};
use crate::tournament::{ByeKind, Draft, Part, Round, Score, System, Tournament};

/// A round has one pairing-allocated bye at most. Where several players have a point without a game,
/// it is that of the lowest who may have it, and the others asked for theirs.
pub(super) fn settled(reader: &mut Reader, tournament: Tournament) -> Draft {
    let mut draft = tournament.draft().clone();
    let mut past = vec![(false, Score::ZERO); draft.players.len()];
    for (index, record) in draft.rounds.iter_mut().enumerate() {
        let places = record.allocated_byes().map(|id| tournament.place(id));
        let lowest = places.min_by_key(|&place| (past[place], Reverse(place)));
        let mut others = Vec::new();
        let byes = record.byes.iter_mut();
        for bye in byes.filter(|bye| bye.kind == ByeKind::PairingAllocated) {
            let place = tournament.place(bye.player);
            if draft.ranking.system == System::RoundRobin {
                bye.kind = ByeKind::ZeroPoint;
            } else if Some(place) != lowest {
                bye.kind = ByeKind::FullPoint;
                others.push(name(&draft.players[place]));
            }
        }
        if let Some(place) = lowest.filter(|_| !others.is_empty()) {
            let (round, name) = (Round::after(index), name(&draft.players[place]));
            let warning = fault!("input-event-byes", round, name, others = some_of(others));
            reader.warn_near(None, warning);
        }
        for ((is_barred, points), (part, scored)) in past.iter_mut().zip(tournament.parts(record)) {
            *is_barred |= matches!(part, Part::PairingBye | Part::ForfeitWin { .. });
            *points = *points + scored;
        }
    }
    draft
}

/// Whoever missed the last round may have withdrawn, and the file would look the same.
pub(super) fn doubt_absences(reader: &mut Reader, tournament: &Tournament) {
    let (draft, round) = (tournament.draft(), tournament.next_round());
    let Some(last) = (draft.rounds.last()).filter(|_| draft.total_rounds >= Some(round)) else {
        return;
    };
    let mut parts = tournament.parts(last);
    for (_, bye) in draft.announced.iter().filter(|(when, _)| *when == round) {
        parts[tournament.place(bye.player)].0 = Part::HalfPointBye;
    }
    let absent = (draft.players.iter().zip(parts)).filter(|(_, (part, _))| *part == Part::Absent);
    let names = Vec::from_iter(absent.map(|(player, _)| name(player)));
    if !names.is_empty() {
        let names = some_of(names);
        reader.warn_near(None, fault!("input-event-absent-last", names, round));
    }
}
