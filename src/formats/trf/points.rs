//! The points column, which must agree with the results, and is sometimes the only trace of a bye.

use super::player_line::PlayerLine;
use super::rounds::set_bye;
use crate::document::code;
use crate::formats::{Reader, Span, fault};
use crate::tournament::{
    Bye, ByeKind, Colour, Draft, GameResult, Round, RoundRecord, Score, Tournament,
};

/// The column has one decimal, so a quarter point is rounded.
const ROUNDING: u32 = 5;

/// `lines` are in ranking order.
pub(super) fn reconcile(
    reader: &mut Reader,
    tournament: Tournament,
    lines: &[PlayerLine],
) -> Option<Tournament> {
    let totals = tournament.points_after(usize::MAX);
    let mut odd: Vec<(usize, Score, &Span)> = (lines.iter().zip(&totals).enumerate())
        .filter_map(|(place, (line, &total))| {
            let (stated, span) = line.points.as_ref()?;
            (!agree(*stated, total)).then_some((place, *stated, span))
        })
        .collect();
    if odd.is_empty() {
        return Some(tournament);
    }
    // Most programs count nothing for a game until it is finished.
    let draw = |colour| tournament.draft().scoring.of_game(GameResult::DRAW, colour);
    let mut uncounted = vec![Score::ZERO; totals.len()];
    for (_, board) in tournament.draft().adjourned() {
        for (player, colour) in board
            .players()
            .into_iter()
            .zip([Colour::White, Colour::Black])
        {
            let own = &mut uncounted[tournament.place(player)];
            *own = *own + draw(colour);
        }
    }
    let others = other_totals(&tournament, &totals);
    odd.retain(|&(place, stated, _)| {
        let fits = |own: &Vec<Score>| {
            agree(stated, own[place]) || agree(stated + uncounted[place], own[place])
        };
        !others.iter().chain([&totals]).any(fits)
    });
    let mut draft = tournament.into_draft();
    for (place, stated, span) in odd {
        let (line, total) = (&lines[place], totals[place] - uncounted[place]);
        let player = line.player.id;
        let Some(byes) = hidden_byes(&draft, line, stated - total) else {
            let [stated, total] = [stated, total].map(|points| code(decimal(points)));
            let fault = fault!("input-trf-points", player, stated, total);
            reader.fault(span, fault);
            continue;
        };
        for (round, kind) in byes {
            let points = draft.scoring.of_bye(kind);
            let warning = fault!("input-trf-bye-inferred", player, round, points);
            reader.warn(span, warning);
            let block = line.blocks.get(round.index());
            set_bye(&mut draft, round, Bye { player, kind }, block);
        }
    }
    reader.validate(draft, None)
}

/// A score as the file writes it.
pub(crate) fn decimal(points: Score) -> String {
    match points.hundredths() % 100 {
        0 => format!("{points}.0"),
        _ => points.to_string(),
    }
}

fn agree(stated: Score, total: Score) -> bool {
    (stated - total).hundredths().unsigned_abs() <= ROUNDING
}

/// The other totals that programs write: with the next round's byes, with all announced byes, and
/// without the byes, or any of the results, of a round in progress.
fn other_totals(tournament: &Tournament, totals: &[Score]) -> Vec<Vec<Score>> {
    let draft = tournament.draft();
    let (mut with_next, mut with_all) = (totals.to_vec(), totals.to_vec());
    // We write those on a fixed board as absent.
    let kind = ByeKind::ZeroPoint;
    let seated = (draft.fixed_players()).map(|player| (draft.next_round(), Bye { player, kind }));
    for (round, bye) in draft.announced.iter().copied().chain(seated) {
        let (place, points) = (tournament.place(bye.player), draft.scoring.of_bye(bye.kind));
        with_all[place] = with_all[place] + points;
        if round == tournament.next_round() {
            with_next[place] = with_next[place] + points;
        }
    }
    let mut others = vec![with_next, with_all];
    let is_open = |last: &RoundRecord| last.games.is_empty() || last.unfinished_game().is_some();
    if draft.rounds.last().is_some_and(is_open) {
        others.push(tournament.points_after(draft.rounds.len() - 1));
    }
    others
}

/// Byes, in rounds for which the line has no result, that make up `missing` points. A block with a
/// dash in it is likelier than an empty one, and an early round than a late one.
fn hidden_byes(
    draft: &Draft,
    line: &PlayerLine,
    mut missing: Score,
) -> Option<Vec<(Round, ByeKind)>> {
    let block = |index: usize| line.blocks.get(index).filter(|block| !block.is_blank);
    let mut open: Vec<usize> = (0..draft.rounds.len())
        .filter(|&index| {
            block(index).is_none_or(|block| block.opponent.is_none() && block.result.is_none())
        })
        .collect();
    open.sort_by_key(|&index| block(index).is_none());
    let gain = |kind| draft.scoring.of_bye(kind) - draft.scoring.absence;
    let mut byes = Vec::new();
    for (order, &index) in open.iter().enumerate() {
        let whole = match draft.rounds[index].allocated_byes().next() {
            Some(_) => ByeKind::FullPoint,
            None => ByeKind::PairingAllocated,
        };
        let is_marked = |index: &&usize| block(**index).is_some() == block(open[order]).is_some();
        let alike = open[order..].iter().filter(is_marked);
        let halves: Score = alike.map(|_| gain(ByeKind::HalfPoint)).sum();
        let kind = if missing > halves {
            whole
        } else {
            ByeKind::HalfPoint
        };
        if missing > Score::ZERO {
            missing = missing - gain(kind);
            byes.push((Round::after(index), kind));
        }
    }
    (missing == Score::ZERO).then_some(byes)
}
