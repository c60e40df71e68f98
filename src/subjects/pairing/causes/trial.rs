//! A round paired as some conditions would have it, and held against its record.

use super::{Cause, Condition};
use crate::subjects::pairing::played::{part_of, unlike};
use crate::subjects::pairing::solution::Solution;
use crate::tournament::{
    Acceleration, Attempt, Board, Colour, Draft, GameResult, Placement, PlayerId, Position, Round,
    Tournament, VirtualPoints,
};

/// An opponent who stands further than this from the right one is simply another.
const NEAR: usize = 8;

/// A recorded round, and its pairing as the file stands.
pub(super) struct Case<'a> {
    pub tournament: &'a Tournament,
    pub right: &'a Solution,
    pub recorded: &'a Attempt,
}

impl Case<'_> {
    pub fn round(&self) -> Round {
        self.right.position.round
    }

    /// `None` if the round then has no legal pairing.
    pub fn pair(&self, conditions: &[Condition]) -> Option<Solution> {
        let mut draft = self.tournament.draft().clone();
        draft.initial_colour = Some(self.right.position.initial_colour);
        draft.rounds.truncate(self.round().index() + 1);
        for condition in conditions {
            condition.rewrite(&mut draft)?;
        }
        let tournament = Tournament::new(draft).ok()?;
        let mut position = tournament.position_before(self.round()).ok()?;
        for condition in conditions {
            condition.call_roll(&mut position);
        }
        Solution::new(position).ok()
    }

    /// What of the record is not in `paired`, which is the pairing under these conditions.
    pub fn compare(&self, conditions: Vec<Condition>, paired: &Solution) -> Cause {
        let free = Vec::from_iter(conditions.iter().flat_map(|own| own.frees(paired)));
        let is_by_hand = |placement: Placement| {
            placement.players().iter().all(|own| free.contains(own))
                && self.right.breach(placement).is_none()
        };
        let differing = unlike(paired, self.recorded);
        Cause {
            conditions,
            by_hand: part_of(&differing, is_by_hand),
            left: part_of(&differing, |placement| !is_by_hand(placement)),
        }
    }
}

impl Condition {
    fn rewrite(&self, draft: &mut Draft) -> Option<()> {
        let place = |draft: &Draft, player| draft.players.iter().position(|own| own.id == player);
        match *self {
            Condition::OtherEdition { rules } => draft.edition = rules,
            Condition::InitialColour { colour } => draft.initial_colour = Some(colour),
            Condition::Baku => draft.acceleration = Acceleration::Baku,
            Condition::VirtualPoints {
                last_player,
                ref points,
            } => {
                let grant = |(index, &points)| VirtualPoints {
                    points,
                    rounds: Round::after(index)..=Round::after(index),
                    players: PlayerId(1)..=last_player,
                };
                let grants = points.iter().enumerate().map(grant);
                draft.acceleration = Acceleration::Granted(grants.collect());
            }
            Condition::Adjourned { round, game } => {
                *result_of(draft, round, game)? = GameResult::DRAW;
            }
            Condition::CorrectedResult {
                round,
                game,
                winner,
            } => *result_of(draft, round, game)? = win_for(winner),
            Condition::SwappedNumbers { players: [a, b] } => {
                let (a, b) = (place(draft, a)?, place(draft, b)?);
                draft.players.swap(a, b);
            }
            Condition::MovedInRanking { player, after } => {
                let moved = draft.players.remove(place(draft, player)?);
                let to = after.map_or(Some(0), |other| Some(place(draft, other)? + 1))?;
                draft.players.insert(to, moved);
            }
            _ => {}
        }
        Some(())
    }

    fn call_roll(&self, position: &mut Position) {
        let (players, present) = match self {
            Condition::LateEntry { players } => (&players[..], false),
            Condition::SetByHand { players, counted } => {
                let [white, black] = *players;
                position
                    .fixed
                    .extend(counted.then_some(Board { white, black }));
                (&players[..], false)
            }
            Condition::LateAbsence { players } => (&players[..], true),
            _ => return,
        };
        let named = (position.players.iter_mut()).filter(|own| players.contains(&own.player));
        named.for_each(|standing| standing.present = present);
    }

    /// Those whom it leaves the arbiter to seat.
    fn frees(&self, paired: &Solution) -> Vec<PlayerId> {
        let bye = paired.pairing.bye;
        match self {
            Condition::LateEntry { players } => players.iter().copied().chain(bye).collect(),
            Condition::LateAbsence { players } => {
                let opponents = players.iter().filter_map(|&own| paired.opponent(own));
                opponents.chain(bye).collect()
            }
            Condition::SetByHand { players, .. } => players.to_vec(),
            Condition::ChangedByHand { players } => players.clone(),
            _ => Vec::new(),
        }
    }
}

fn result_of(draft: &mut Draft, round: Round, board: Board) -> Option<&mut GameResult> {
    let mut games = draft.rounds.get_mut(round.index())?.games.iter_mut();
    Some(&mut games.find(|game| game.white == board.white)?.result)
}

pub(super) fn win_for(winner: Colour) -> GameResult {
    match winner {
        Colour::White => GameResult::WHITE_WINS,
        Colour::Black => GameResult::BLACK_WINS,
    }
}

/// By how many ranks the players of a placement miss the opponents that `paired` gives them.
pub(super) fn displacement(paired: &Solution, placement: Placement) -> usize {
    // The bye ranks below everyone.
    let rank = |player: Option<PlayerId>| {
        (player.and_then(|player| paired.rank(player))).unwrap_or(paired.cards.len())
    };
    let missed = |player, opponent| rank(paired.opponent(player)).abs_diff(rank(opponent));
    match placement {
        Placement::Pair([a, b]) => missed(a, Some(b)).min(missed(b, Some(a))),
        Placement::Bye(player) => missed(player, None),
    }
}

/// How far a pairing is from what it leaves. It falls as opponents draw nearer, which shows the way
/// where one condition of two puts no board right by itself.
pub(super) fn distance(paired: &Solution, left: &Attempt) -> usize {
    let own = |placement| match displacement(paired, placement) {
        0 => 2,
        ranks => 4 + ranks.min(NEAR),
    };
    left.placements().map(own).sum()
}

/// One player more or less shifts the opponents by a few ranks. Another system scatters them.
pub(super) fn is_near(paired: &Solution, left: &Attempt) -> bool {
    let far = (left.placements()).filter(|&own| displacement(paired, own) > NEAR);
    2 * far.count() <= paired.pairing.boards.len()
}
