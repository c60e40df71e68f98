//! Whether a saved position is one that a tournament could have.

use std::collections::{HashMap, HashSet};

use crate::document::{Message, msg};
use crate::tournament::{
    Board, MAX_PLAYERS, MAX_ROUNDS, Part, PastRound, PlayerId, Position, Round, Score, Standing,
};

type Entrants<'a> = HashMap<PlayerId, &'a Standing>;

pub(super) fn check(position: &Position) -> Result<(), Message> {
    let (round, total) = (position.round, position.total_rounds);
    if round < Round::FIRST || round > total || total > Round(MAX_ROUNDS) {
        return Err(msg!("verify-position-round", round, total));
    }
    if position.win <= position.loss {
        return Err(msg!("verify-position-scoring"));
    }
    let entrants = entrants(position)?;
    let mut prohibited = position.prohibited.iter().flatten();
    if let Some(&player) = prohibited.find(|player| !entrants.contains_key(player)) {
        return Err(msg!("verify-position-prohibited", player));
    }
    let mut seated = HashSet::new();
    for player in position.fixed.iter().flat_map(Board::players) {
        if entrants.get(&player).is_none_or(|own| own.present) || !seated.insert(player) {
            return Err(msg!("pair-fixed-misfit", player));
        }
    }
    for standing in &position.players {
        for (index, past) in standing.history.iter().enumerate() {
            check_round(position, &entrants, standing.player, index, past)?;
        }
        check_scores(position, standing)?;
    }
    Ok(())
}

fn entrants(position: &Position) -> Result<Entrants<'_>, Message> {
    if position.players.is_empty() {
        return Err(msg!("verify-position-empty"));
    }
    let mut entrants = Entrants::new();
    for standing in &position.players {
        let (player, rounds) = (standing.player, position.round.index());
        let is_in_range = (1..=MAX_PLAYERS).contains(&usize::from(player.0));
        if !is_in_range || entrants.insert(player, standing).is_some() {
            return Err(msg!("verify-position-number", player, most = MAX_PLAYERS));
        }
        if standing.history.len() != rounds {
            return Err(msg!("verify-position-history", player, rounds));
        }
    }
    Ok(entrants)
}

/// The opponent's history must tell the same story.
fn check_round(
    position: &Position,
    entrants: &Entrants,
    player: PlayerId,
    index: usize,
    past: &PastRound,
) -> Result<(), Message> {
    let round = Round::after(index);
    let (win, loss) = (
        Part::ForfeitWin { opponent: player },
        Part::ForfeitLoss { opponent: player },
    );
    let (opponent, fitting) = match past.part {
        Part::Game { opponent, colour } => {
            let game = Part::Game {
                opponent: player,
                colour: colour.opposite(),
            };
            (opponent, [game; 2])
        }
        Part::ForfeitWin { opponent } => (opponent, [loss; 2]),
        Part::ForfeitLoss { opponent } => (opponent, [win, loss]),
        _ => return Ok(()),
    };
    let theirs = (entrants.get(&opponent)).and_then(|standing| standing.history.get(index));
    if opponent == player || !theirs.is_some_and(|theirs| fitting.contains(&theirs.part)) {
        return Err(msg!("verify-position-one-sided", player, opponent, round));
    }
    let is_game = matches!(past.part, Part::Game { .. });
    if is_game && !(position.loss..=position.win).contains(&past.scored) {
        return Err(msg!("verify-position-result", player, round));
    }
    Ok(())
}

/// Virtual points and an arbiter's adjustments are not itemised, so a score that may hold them
/// cannot be added up.
fn check_scores(position: &Position, standing: &Standing) -> Result<(), Message> {
    let player = standing.player;
    let is_plain = !position.accelerated && !position.adjusted;
    let differs = |round: Round, stated: Score, sum: Score| {
        let wrong = || msg!("verify-position-score", player, round, stated, sum);
        if stated == sum { Ok(()) } else { Err(wrong()) }
    };
    let mut sum = Score::ZERO;
    for (index, past) in standing.history.iter().enumerate() {
        if is_plain {
            differs(Round::after(index), past.score_before, sum)?;
        }
        sum = sum + past.scored;
    }
    if !position.adjusted {
        differs(position.round, standing.points, sum)?;
    }
    if !position.accelerated {
        differs(position.round, standing.score, standing.points)?;
    }
    Ok(())
}
