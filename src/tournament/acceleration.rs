//! Virtual points.

use super::{Acceleration, Draft, Round, Score};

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
            for grant in grants.iter().filter(|grant| grant.rounds.contains(&round)) {
                for (player, points) in draft.players.iter().zip(&mut points) {
                    if grant.players.contains(&player.id) {
                        *points = grant.points;
                    }
                }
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
