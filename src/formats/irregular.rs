//! What a reader has to assume or point out where an event did not go to plan.

use std::collections::HashSet;

use super::{Reader, Span, fault};
use crate::document::Text;
use crate::tournament::{
    BakuDoubt, Draft, Game, GameResult, PlayerId, Round, RoundRecord, Tournament,
};

/// With more adjourned games than this, the rest are only counted.
const MOST_NAMED: usize = 10;

/// Whether the round is only begun: no game has a result, and a third of the players or more are
/// still to be placed. Fewer are likelier to be absent from a round that is being played.
pub(super) fn is_begun(draft: &Draft, round: Round, record: &RoundRecord) -> bool {
    let is_open = |game: &Game| game.result == GameResult::Pending && game.has_colours;
    draft.is_swiss()
        && !record.games.is_empty()
        && record.games.iter().all(is_open)
        && draft.left_out(round, record.players()) >= record.games.len().max(2)
}

impl Reader {
    /// Takes a round that [`is_begun`] as the next one, with its boards fixed.
    pub(super) fn fix_boards(&mut self, draft: &mut Draft, record: RoundRecord, at: Option<&Span>) {
        let round = draft.next_round();
        self.warn_near(at, fault!("input-round-begun", round));
        draft.fixed.extend(record.games.iter().map(Game::board));
        draft
            .announced
            .extend(record.byes.into_iter().map(|bye| (round, bye)));
    }

    /// Tells one who is going to pair or audit what the pairings will rest on.
    pub(super) fn warn_of_irregular(&mut self, tournament: &Tournament) {
        let (draft, edition) = (tournament.draft(), tournament.edition());
        let mut warn = |warning| self.warn_near(None, warning);
        for (round, board) in draft.adjourned().take(MOST_NAMED) {
            warn(fault!("input-adjourned", round, board));
        }
        if let count @ 1.. = draft.adjourned().skip(MOST_NAMED).count() {
            warn(fault!("input-adjourned-more", count));
        }
        if draft
            .rounds
            .last()
            .is_some_and(|last| last.games.is_empty())
        {
            warn(fault!("input-round-void", round = draft.rounds.len()));
        }
        match tournament.baku_doubt() {
            Some(BakuDoubt::Scoring) => warn(fault!("input-baku-scoring", edition)),
            Some(BakuDoubt::Schedule(rounds)) => {
                let (count, rounds) = (rounds.len(), Text::and(rounds));
                warn(fault!("input-baku-schedule", count, rounds));
            }
            None => {}
        }
        let sorted = |[a, b]: [PlayerId; 2]| [a.min(b), a.max(b)];
        let mut fixed: HashSet<_> = draft
            .fixed
            .iter()
            .map(|own| sorted(own.players()))
            .collect();
        for (index, record) in draft.rounds.iter().enumerate() {
            let played = record.games.iter().filter(|game| !game.result.is_forfeit());
            for game in
                played.filter(|game| !fixed.is_empty() && fixed.remove(&sorted(game.players())))
            {
                let players = Text::Players(game.players().into());
                warn(fault!(
                    "input-fixed-rematch",
                    players,
                    round = Round::after(index)
                ));
            }
        }
    }
}
