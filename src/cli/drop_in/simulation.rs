//! Plays a plan: the engine pairs, and dice give results by FIDE's table of expected scores.

use super::plan::Plan;
use crate::regulations::rating_tables::expected_score;
use crate::subject::Dice;
use crate::tournament::{
    Board, Bye, ByeKind, Colour, Defect, Draft, Game, GameResult, Pairing, Position, RoundRecord,
    Tournament,
};

/// What an unrated player is taken to be worth: FIDE's lowest rating.
const UNRATED: u16 = 1_400;
/// The percentage of forfeits in which neither player comes.
const DOUBLE_FORFEITS: u32 = 10;

/// Plays until the last round, or one that cannot be paired, which is then the tournament's next.
/// `watch` sees each round before its games.
pub(super) fn play(
    plan: &Plan,
    dice: &mut Dice,
    mut watch: impl FnMut(&Position, Option<&Pairing>),
) -> Result<Tournament, Vec<Defect>> {
    let mut draft = Draft {
        total_rounds: Some(plan.rounds),
        ..plan.draft.clone()
    };
    for mut byes in absences(plan, dice) {
        let round = draft.next_round();
        draft.announced = byes.iter().map(|&bye| (round, bye)).collect();
        let tournament = Tournament::new(draft)?;
        let Ok(position) = tournament.position_before(round) else {
            return Ok(tournament);
        };
        let pairing = crate::pair(&position).ok();
        watch(&position, pairing.as_ref());
        let Some(pairing) = pairing else {
            return Ok(tournament);
        };
        let games = (pairing.boards.iter()).map(|&board| game(board, &tournament, plan, dice));
        let (games, kind) = (games.collect(), ByeKind::PairingAllocated);
        byes.extend(pairing.bye.map(|player| Bye { player, kind }));
        draft = tournament.into_draft();
        draft.announced.clear();
        draft.rounds.push(RoundRecord { games, byes });
    }
    Tournament::new(draft)
}

/// Who sits out each round. Two players always stay, so that every round has a game.
fn absences(plan: &Plan, dice: &mut Dice) -> Vec<Vec<Bye>> {
    let count = usize::from(plan.rounds.0);
    let mut rounds = vec![Vec::new(); count];
    for player in plan.draft.players.iter().map(|player| player.id) {
        let mut missed = vec![None; count];
        for (kind, odds) in plan.byes {
            if odds.strike(dice) {
                missed[dice.place(count)] = Some(kind);
            }
        }
        let mut entry = 0;
        if plan.late_entry.strike(dice) && count > 1 {
            entry = 1 + dice.place(count / 3);
            missed[..entry].fill(Some(ByeKind::ZeroPoint));
        }
        if plan.retirement.strike(dice) && count > entry + 1 {
            let exit = entry + 1 + dice.place(count - entry - 1);
            missed[exit..].fill(Some(ByeKind::ZeroPoint));
        }
        for (byes, kind) in rounds.iter_mut().zip(missed) {
            if byes.len() + 2 < plan.draft.players.len() {
                byes.extend(kind.map(|kind| Bye { player, kind }));
            }
        }
    }
    rounds
}

fn game(
    Board { white, black }: Board,
    tournament: &Tournament,
    plan: &Plan,
    dice: &mut Dice,
) -> Game {
    let rating = |player| {
        let stated = tournament.draft().players[tournament.place(player)].rating;
        i64::from(stated.unwrap_or(UNRATED))
    };
    let result = if plan.forfeit.strike(dice) {
        let winner = dice.pick(&[Colour::White, Colour::Black]);
        GameResult::Forfeit(winner.filter(|_| !dice.chance(DOUBLE_FORFEITS)))
    } else if plan.draw.strike(dice) {
        GameResult::DRAW
    } else if i64::from(dice.below(100)) < expected_score(rating(white) - rating(black)) {
        GameResult::WHITE_WINS
    } else {
        GameResult::BLACK_WINS
    };
    Game {
        white,
        black,
        result,
        has_colours: true,
        is_unrated: false,
    }
}
