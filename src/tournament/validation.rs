//! What makes a draft unfit to be a tournament.

use std::collections::HashSet;

use super::acceleration::highest_number;
use super::{Acceleration, Draft, PlayerId, Round, VirtualPoints};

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
    NumberOutOfRange {
        player: PlayerId,
    },
    NumberUsedTwice {
        player: PlayerId,
    },
    /// `round` is `None` outside the rounds: in a prohibition or an adjustment.
    UnknownPlayer {
        player: PlayerId,
        round: Option<Round>,
    },
    TwiceInRound {
        player: PlayerId,
        round: Round,
    },
    MoreThanAPoint {
        white: PlayerId,
        black: PlayerId,
        round: Round,
    },
    MoreRoundsThanAnnounced {
        recorded: usize,
        total_rounds: Round,
    },
}

pub(super) fn defects(draft: &Draft) -> Vec<Defect> {
    let mut defects = size_defects(draft);
    let mut known = HashSet::new();
    for player in draft.players.iter().map(|player| player.id) {
        if !(1..=MAX_PLAYERS).contains(&usize::from(player.0)) {
            defects.push(Defect::NumberOutOfRange { player });
        } else if !known.insert(player) {
            defects.push(Defect::NumberUsedTwice { player });
        }
    }
    for (index, record) in draft.rounds.iter().enumerate() {
        let round = Round::after(index);
        let mut seen = HashSet::new();
        let in_games = record.games.iter().flat_map(|g| [g.white, g.black]);
        for player in in_games.chain(record.byes.iter().map(|bye| bye.player)) {
            if !known.contains(&player) {
                let round = Some(round);
                defects.push(Defect::UnknownPlayer { player, round });
            } else if !seen.insert(player) {
                defects.push(Defect::TwiceInRound { player, round });
            }
        }
        for game in record.games.iter().filter(|g| g.result.exceeds_a_point()) {
            let (white, black) = (game.white, game.black);
            defects.push(Defect::MoreThanAPoint {
                white,
                black,
                round,
            });
        }
    }
    let announced = (draft.announced.iter()).map(|(round, bye)| (bye.player, Some(*round)));
    let prohibited = draft.prohibitions.iter().flat_map(|ban| &ban.players);
    let adjusted = draft.adjustments.iter().map(|change| &change.player);
    for (player, round) in announced.chain(prohibited.chain(adjusted).map(|&p| (p, None))) {
        if !known.contains(&player) {
            defects.push(Defect::UnknownPlayer { player, round });
        }
    }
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
    let recorded = draft.rounds.len();
    if recorded > usize::from(MAX_ROUNDS) || draft.total_rounds > Some(Round(MAX_ROUNDS)) {
        defects.push(Defect::TooManyRounds);
    }
    if let Some(total_rounds) = draft.total_rounds
        && recorded > usize::from(total_rounds.0)
    {
        defects.push(Defect::MoreRoundsThanAnnounced {
            recorded,
            total_rounds,
        });
    }
    defects
}
