//! Virtual points.

use std::collections::HashMap;

use super::{Acceleration, Draft, MAX_ROUNDS, Round, Score, Tournament, VirtualPoints};

impl Tournament {
    /// The acceleration as few grants that do not overlap. Baku's method gives none while the number
    /// of rounds is unknown.
    pub(crate) fn virtual_points(&self) -> Vec<VirtualPoints> {
        let draft = self.draft();
        let total = match (&draft.acceleration, draft.total_rounds) {
            (Acceleration::Granted(_), _) => Round(MAX_ROUNDS),
            (Acceleration::Baku, Some(total)) => total,
            _ => return Vec::new(),
        };
        let mut grants: Vec<VirtualPoints> = Vec::new();
        let mut latest = HashMap::new();
        for round in (1..=total.0).map(Round) {
            let numbers = draft.players.iter().map(|player| player.id);
            let mut lifts: Vec<_> = numbers.zip(virtual_points(draft, round, total)).collect();
            lifts.sort();
            let runs = lifts.chunk_by(|a, b| a.1 == b.1 && a.0.0 + 1 == b.0.0);
            for run in runs.filter(|run| run[0].1 != Score::ZERO) {
                let (players, points) = (run[0].0..=run[run.len() - 1].0, run[0].1);
                let earlier = latest
                    .get(&players)
                    .and_then(|&at: &usize| grants.get_mut(at));
                match earlier
                    .filter(|grant| grant.points == points && grant.rounds.end().0 + 1 == round.0)
                {
                    Some(grant) => grant.rounds = *grant.rounds.start()..=round,
                    None => {
                        latest.insert(players.clone(), grants.len());
                        grants.push(VirtualPoints {
                            points,
                            rounds: round..=round,
                            players,
                        });
                    }
                }
            }
        }
        grants
    }
}

pub(super) fn highest_number(draft: &Draft) -> usize {
    let numbers = draft.players.iter().map(|player| usize::from(player.id.0));
    numbers.max().unwrap_or(0)
}

/// Each player's virtual points in `round`, in the order of `draft.players`.
pub(super) fn virtual_points(draft: &Draft, round: Round, total_rounds: Round) -> Vec<Score> {
    let mut points = vec![Score::ZERO; draft.players.len()];
    match &draft.acceleration {
        Acceleration::None => {}
        Acceleration::Baku => {
            let lift = baku_points(draft.scoring.win(), round, total_rounds);
            points[..baku_group_size(draft)].fill(lift);
        }
        Acceleration::Granted(grants) => {
            let mut by_number = vec![Score::ZERO; highest_number(draft) + 1];
            for grant in grants.iter().filter(|grant| grant.rounds.contains(&round)) {
                let (first, last) = (grant.players.start().0, grant.players.end().0);
                let granted = by_number
                    .iter_mut()
                    .take(usize::from(last) + 1)
                    .skip(first.into());
                granted.for_each(|points| *points = grant.points);
            }
            for (player, points) in draft.players.iter().zip(&mut points) {
                *points = by_number[usize::from(player.id.0)];
            }
        }
    }
    points
}

fn baku_points(win: Score, round: Round, total_rounds: Round) -> Score {
    let accelerated = total_rounds.0.div_ceil(2);
    if round.0 <= accelerated.div_ceil(2) {
        win
    } else if round.0 <= accelerated {
        Score::from_hundredths(win.hundredths() / 2)
    } else {
        Score::ZERO
    }
}

/// The top group ends at the same person after late entries, so it is measured on the round 1 list.
fn baku_group_size(draft: &Draft) -> usize {
    let places = 0..draft.players.len();
    let first_list: Vec<usize> = places
        .filter(|&place| draft.players[place].joins.is_none_or(|r| r == Round::FIRST))
        .collect();
    let size = 2 * first_list.len().div_ceil(4);
    first_list
        .iter()
        .take(size)
        .next_back()
        .map_or(0, |last| last + 1)
}
