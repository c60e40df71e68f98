//! What makes a draft unfit to be a tournament.

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::acceleration::highest_number;
use super::{Acceleration, Draft, PlayerId, Round, VirtualPoints, each_once};

pub(crate) const MAX_PLAYERS: usize = 9_999;
pub(crate) const MAX_ROUNDS: u8 = 99;

/// A defect of a draft. A history that breaks the pairing rules is not one: `check` judges that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Defect {
    NoPlayers,
    TooManyPlayers,
    TooManyRounds,
    /// The grants of virtual points cover the largest tournament many times over.
    TooManyGrants,
    NumberOutOfRange(PlayerId),
    NumberUsedTwice(PlayerId),
    UnknownPlayer(PlayerId),
    TwiceInRound(PlayerId, Round),
    MoreThanAPoint([PlayerId; 2], Round),
    MoreRoundsThanAnnounced {
        recorded: usize,
        total: Round,
    },
}

pub(super) fn defects(draft: &Draft) -> Vec<Defect> {
    let mut defects = size_defects(draft);
    let no_players = || FxHashSet::with_capacity_and_hasher(draft.players.len(), FxBuildHasher);
    let mut known = no_players();
    for player in draft.players.iter().map(|player| player.id) {
        if !(1..=MAX_PLAYERS).contains(&usize::from(player.0)) {
            defects.push(Defect::NumberOutOfRange(player));
        } else if !known.insert(player) {
            defects.push(Defect::NumberUsedTwice(player));
        }
    }
    let mut seat = |round: Round, players: &mut dyn Iterator<Item = PlayerId>| {
        let mut seen = no_players();
        for player in players {
            if !known.contains(&player) {
                defects.push(Defect::UnknownPlayer(player));
            } else if !seen.insert(player) {
                defects.push(Defect::TwiceInRound(player, round));
            }
        }
    };
    for (index, record) in draft.rounds.iter().enumerate() {
        seat(Round::after(index), &mut record.players());
    }
    let next = draft.next_round();
    let away = draft.announced_for(next).map(|bye| bye.player);
    let away = away.filter(|player| known.contains(player));
    seat(
        next,
        &mut draft.fixed_players().chain(each_once(away.collect())),
    );
    for (index, record) in draft.rounds.iter().enumerate() {
        let round = Round::after(index);
        for game in record.games.iter().filter(|g| g.result.exceeds_a_point()) {
            defects.push(Defect::MoreThanAPoint(game.players(), round));
        }
    }
    let announced = draft.announced.iter().map(|(_, bye)| &bye.player);
    let prohibited = draft.prohibitions.iter().flat_map(|ban| &ban.players);
    let adjusted = draft.adjustments.iter().map(|change| &change.player);
    let named = announced.chain(prohibited).chain(adjusted).copied();
    let unknown = named.filter(|player| !known.contains(player));
    defects.extend(unknown.map(Defect::UnknownPlayer));
    defects
}

fn size_defects(draft: &Draft) -> Vec<Defect> {
    let mut defects = Vec::new();
    if draft.players.is_empty() {
        defects.push(Defect::NoPlayers);
    }
    if draft.players.len() > MAX_PLAYERS {
        defects.push(Defect::TooManyPlayers);
    }
    if let Acceleration::Granted(grants) = &draft.acceleration {
        let highest = highest_number(draft);
        let cells = |grant: &VirtualPoints| {
            let (players, rounds) = (&grant.players, &grant.rounds);
            let last = usize::from(players.end().0).min(highest);
            (players.start().0.into()..last + 1).len() * (rounds.start().0..=rounds.end().0).len()
        };
        if grants.iter().map(cells).fold(0, usize::saturating_add)
            > 20 * MAX_PLAYERS * usize::from(MAX_ROUNDS)
        {
            defects.push(Defect::TooManyGrants);
        }
    }
    let recorded = draft.rounds_begun();
    if recorded > usize::from(MAX_ROUNDS) || draft.total_rounds > Some(Round(MAX_ROUNDS)) {
        defects.push(Defect::TooManyRounds);
    }
    if let Some(total) = draft.total_rounds
        && recorded > usize::from(total.0)
    {
        defects.push(Defect::MoreRoundsThanAnnounced { recorded, total });
    }
    defects
}
