//! Suspects that would hold for the whole event.

use super::Condition;
use super::trial::Case;
use crate::tournament::{Acceleration, PlayerId, Round, Score, Tournament};

/// The usual accelerations: so many rounds with the points of a win, and then so many with half.
const SCHEDULES: [(usize, usize); 7] = [(2, 0), (1, 0), (3, 0), (1, 1), (2, 1), (2, 2), (3, 2)];

pub(super) fn suspects(case: &Case) -> Vec<Condition> {
    let position = &case.right.position;
    let mut suspects = accelerations(case);
    // The editions pair a first round alike.
    if position.round > Round::FIRST {
        let rules = position.edition.other();
        suspects.insert(0, Condition::OtherEdition { rules });
    }
    // The initial colour only settles a pair of two who have not played.
    let unplayed = case.right.cards.iter().filter(|card| card.games.is_empty());
    if unplayed.count() >= 2 {
        let colour = position.initial_colour.opposite();
        suspects.push(Condition::InitialColour { colour });
    }
    suspects
}

fn accelerations(case: &Case) -> Vec<Condition> {
    let groups = upper_groups(case.tournament).unwrap_or_default();
    let mut suspects = Vec::new();
    if !groups.is_empty() && case.tournament.draft().acceleration != Acceleration::Baku {
        suspects.push(Condition::Baku);
    }
    let (win, round) = (case.right.position.win, usize::from(case.round().0));
    let half = Score::from_hundredths(win.hundredths() / 2);
    for last_player in groups {
        // Floats are remembered for two rounds.
        for (whole, halved) in SCHEDULES.into_iter().filter(|(a, b)| round <= a + b + 2) {
            let mut points = [vec![win; whole], vec![half; halved]].concat();
            points.truncate(round);
            let suspect = Condition::VirtualPoints {
                last_player,
                points,
            };
            if !suspects.contains(&suspect) {
                suspects.push(suspect);
            }
        }
    }
    suspects
}

/// Where an upper group may end, if round 1 looks accelerated: its top boards then have opponents
/// half that group apart, and not half the field.
fn upper_groups(tournament: &Tournament) -> Option<Vec<PlayerId>> {
    let first = tournament.recorded_pairing(Round::FIRST)?;
    let mut paired = first.players();
    paired.sort_by_key(|&player| tournament.place(player));
    let place =
        |player| paired.partition_point(|&p| tournament.place(p) < tournament.place(player));
    let boards = (first.pairs.iter()).map(|pair| pair.players().map(place));
    let top = boards.filter(|&[a, b]| 8 * a.min(b) < paired.len());
    let mut gaps = Vec::from_iter(top.map(|[a, b]| a.abs_diff(b)));
    gaps.sort_unstable();
    let size = 2 * gaps.get(gaps.len() / 2)?;
    let is_a_part = (paired.len() / 8..=3 * paired.len() / 4).contains(&size);
    is_a_part.then(|| paired.iter().copied().skip(size - 1).take(2).collect())
}
