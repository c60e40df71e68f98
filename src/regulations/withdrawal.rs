//! What becomes of the results of a player who leaves a round robin.

use crate::tournament::{Encounter, PlayerId, Scorecard, System, Tournament};

pub(crate) const ARTICLE: &str = "C.05 6.6";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Withdrawal {
    pub player: PlayerId,
    pub played: usize,
    pub scheduled: usize,
    /// Whether the player was still there at halfway, and so may only have had several forfeits.
    pub is_doubtful: bool,
}

impl Withdrawal {
    /// Whether all the player's results leave the standings.
    pub fn strikes_out(self) -> bool {
        2 * self.played < self.scheduled
    }
}

/// Those whose last scheduled game is lost by forfeit, or is missing. Until a round robin is over,
/// nobody is known to have left it.
pub(crate) fn withdrawals(tournament: &Tournament) -> Vec<Withdrawal> {
    let (draft, (players, rounds)) = (tournament.draft(), tournament.size());
    let cycle = players.next_multiple_of(2) - 1;
    let is_over = rounds % cycle == 0
        && (draft.total_rounds).is_none_or(|total| usize::from(total.0) == rounds)
        && (draft.rounds.iter()).all(|round| round.unfinished_game().is_none());
    if draft.ranking.system != System::RoundRobin || !is_over {
        return Vec::new();
    }
    let scheduled = rounds / cycle * (players - 1);
    let withdrawal = |card: Scorecard| {
        let games = || card.rounds.iter().filter(|own| own.opponent.is_some());
        let has_stopped = games().count() < scheduled
            && (card.rounds.iter().rev().take(1 + players % 2)).all(|own| own.opponent.is_none());
        let last = games().next_back().map(|own| own.encounter);
        let forfeited = games()
            .rev()
            .take_while(|own| own.encounter == Encounter::ForfeitLoss);
        let played = games()
            .filter(|own| own.encounter.is_at_the_board())
            .count();
        let before_leaving = match has_stopped {
            true => played,
            false => games().count() - forfeited.count(),
        };
        (has_stopped || last == Some(Encounter::ForfeitLoss)).then(|| Withdrawal {
            player: card.player.id,
            played,
            scheduled,
            is_doubtful: 2 * before_leaving >= scheduled,
        })
    };
    let cards = tournament.scorecards().into_iter();
    cards.filter_map(withdrawal).collect()
}

/// The event as if these players had never been in it. `None` if nobody is left.
pub(crate) fn without(tournament: &Tournament, gone: &[PlayerId]) -> Option<Tournament> {
    let (mut draft, stays) = (tournament.draft().clone(), |own| !gone.contains(&own));
    draft.players.retain(|player| stays(player.id));
    for round in &mut draft.rounds {
        round
            .games
            .retain(|game| game.players().into_iter().all(stays));
        round.byes.retain(|bye| stays(bye.player));
    }
    draft.adjustments.retain(|change| stays(change.player));
    (draft.announced, draft.prohibitions) = Default::default();
    Tournament::new(draft).ok()
}
