//! Virtual points.

use std::collections::HashMap;

use super::{
    Acceleration, ByeKind, Draft, Edition, Game, MAX_ROUNDS, PlayerId, Round, Score, Tournament,
    VirtualPoints,
};

/// Why Baku's method may not be what an event should use.
pub(crate) enum BakuDoubt {
    /// Its edition does not allow the event's scoring.
    Scoring,
    /// In these rounds the text of 2017, which is written for nine rounds, can be read in two ways.
    Schedule(Vec<Round>),
}

impl Tournament {
    /// As far as it bears on the recorded rounds and the next.
    pub(crate) fn baku_doubt(&self) -> Option<BakuDoubt> {
        let draft = Some(self.draft()).filter(|draft| draft.acceleration == Acceleration::Baku)?;
        let (win, is_old) = (draft.scoring.win(), draft.edition == Edition::Dutch2017);
        let fits = [draft.scoring.white, draft.scoring.black]
            .map(|own| own.win == win && own.draw + own.draw == win && own.loss == Score::ZERO);
        if fits.contains(&false) || is_old && win != Score::ONE {
            return Some(BakuDoubt::Scoring);
        }
        let total = draft.total_rounds.filter(|_| is_old)?;
        let differs =
            |&round: &Round| baku_points(win, round, total) != baku_points(win, round, Round(9));
        let rounds = Vec::from_iter(
            (1..=total.min(self.next_round()).0)
                .map(Round)
                .filter(differs),
        );
        (!rounds.is_empty()).then_some(BakuDoubt::Schedule(rounds))
    }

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

/// The top group is counted among those who are first paired, and holds everyone down to the last
/// of them, late entrants too.
fn baku_group_size(draft: &Draft) -> usize {
    let mut is_paired = vec![false; highest_number(draft) + 1];
    let mut mark = |player: PlayerId, is_so| is_paired[usize::from(player.0)] = is_so;
    if let Some(first) = draft.rounds.iter().find(|record| !record.games.is_empty()) {
        let in_games = first.games.iter().flat_map(Game::players);
        in_games
            .chain(first.allocated_byes())
            .for_each(|player| mark(player, true));
    } else {
        let next = draft.next_round();
        (draft.players.iter()).for_each(|player| mark(player.id, player.is_entered_in(next)));
        (draft.announced_for(next))
            .for_each(|bye| mark(bye.player, bye.kind == ByeKind::PairingAllocated));
    }
    let places = (1..).zip(&draft.players);
    let paired = Vec::from_iter(places.filter(|(_, player)| is_paired[usize::from(player.id.0)]));
    let mut group = paired.iter().take(2 * paired.len().div_ceil(4));
    group.next_back().map_or(0, |&(place, _)| place)
}
