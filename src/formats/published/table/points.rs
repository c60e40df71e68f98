//! The column of points, which checks the results, and is the only trace of what they are worth.

use super::Table;
use crate::document::code;
use crate::formats::published::columns::Column;
use crate::formats::published::{Event, name};
use crate::formats::{Reader, fault, notation};
use crate::tournament::{Draft, Score, Scoring, Tournament};

/// What a win, a draw and a loss may be worth, in hundredths, the likeliest first.
const SYSTEMS: [[i32; 3]; 4] = [[100, 50, 0], [300, 100, 0], [200, 100, 0], [300, 200, 100]];

pub(super) fn reconcile(reader: &mut Reader, table: &Table, event: &mut Event) {
    let points = |row| notation::score(table.header.cell(row, Column::Points)?);
    let stated = Vec::from_iter(table.rows.iter().map(points));
    if stated.iter().flatten().all(|&own| own == Score::ZERO) {
        return;
    }
    if !table.has_rounds() {
        return reader.warn(&table.header.row.span, fault!("input-table-no-rounds"));
    }
    let players = Vec::from_iter(event.entrants.iter().map(|own| own.player.clone()));
    let misfits = |scoring| {
        let draft = Draft {
            players: players.clone(),
            scoring,
            ..event.draft.clone()
        };
        Tournament::new(draft).map_or(Vec::new(), |own| misfits(&own, &stated))
    };
    // A few rows may have a penalty or a slip in them, under any scoring.
    let (mut scoring, mut odd) = (Scoring::default(), misfits(Scoring::default()));
    for other in scorings().skip(1) {
        if odd.is_empty() {
            break;
        }
        let others = misfits(other);
        if others.len() * 4 < odd.len() {
            (scoring, odd) = (other, others);
        }
    }
    if scoring != Scoring::default() {
        let game = scoring.white;
        let points = code(format!("{}-{}-{}", game.win, game.draw, game.loss));
        let warning = fault!("input-table-scoring", points, bye = scoring.pairing_bye);
        reader.warn(&table.header.row.span, warning);
    }
    event.draft.scoring = scoring;
    for (place, stated, total) in odd {
        let warning = fault!(
            "input-table-points",
            name = name(&players[place]),
            stated,
            total
        );
        reader.warn(&table.rows[place].span, warning);
    }
}

/// chess-results writes the pairing-allocated bye as 1, whatever it is worth.
fn scorings() -> impl Iterator<Item = Scoring> {
    SYSTEMS.into_iter().flat_map(|values| {
        let [win, draw, loss] = values.map(Score::from_hundredths);
        [win, draw, Score::ZERO].map(|pairing_bye| Scoring {
            pairing_bye,
            ..Scoring::new(win, draw, loss)
        })
    })
}

/// The rows whose points are not those of their results: the place, the points and the total. The
/// points may be as they were before the last round, or may count a bye in the next.
fn misfits(tournament: &Tournament, stated: &[Option<Score>]) -> Vec<(usize, Score, Score)> {
    let draft = tournament.draft();
    let mut totals = tournament.points_after(usize::MAX);
    let mut before = tournament.points_after(draft.rounds.len().saturating_sub(1));
    // A postponed game is a draw for pairing, but nothing yet in the standings.
    for player in draft.adjourned().flat_map(|(_, board)| board.players()) {
        for points in [&mut totals, &mut before].map(|all| &mut all[tournament.place(player)]) {
            *points = *points - draft.scoring.white.draw;
        }
    }
    let mut ahead = totals.clone();
    for (_, bye) in &draft.announced {
        let place = tournament.place(bye.player);
        ahead[place] = ahead[place] + draft.scoring.of_bye(bye.kind);
    }
    let is_under_way = (draft.rounds.last()).is_some_and(|last| last.unfinished_game().is_some());
    let is_before = |place: usize| stated[place].is_none_or(|own| own == before[place]);
    if (0..totals.len()).all(is_before) {
        return Vec::new();
    }
    let misfit = |place: usize| {
        let own = stated[place].filter(|own| ![totals[place], ahead[place]].contains(own))?;
        (!(is_under_way && is_before(place))).then_some((place, own, totals[place]))
    };
    (0..totals.len()).filter_map(misfit).collect()
}
