//! The `299` record: bonuses, penalties, and results with a value of their own.

use super::player_line::RoundBlock;
use super::records::Irregular;
use super::rounds::Crosstable;
use crate::formats::{Reader, fault};
use crate::tournament::{
    Adjustment, ByeKind, Colour, Draft, Outcome, PlayerId, Round, Score, Scoring,
};

/// Records that name nobody each cost a pass over every game.
const MAX_GENERAL_RECORDS: usize = 12;

pub(super) fn apply(
    reader: &mut Reader,
    records: &[Irregular],
    table: &Crosstable<'_>,
    draft: &mut Draft,
) {
    let (general, personal): (Vec<_>, Vec<_>) =
        records.iter().partition(|record| record.players.is_empty());
    let everybody: Vec<PlayerId> = draft.players.iter().map(|player| player.id).collect();
    for (index, record) in general.into_iter().chain(personal).enumerate() {
        let applied = match record.round {
            _ if !record.players.is_empty() => adjust(record, &record.players, table, draft),
            _ if index >= MAX_GENERAL_RECORDS => None,
            None => revalue(record, &mut draft.scoring),
            Some(_) => (record.symbol).and_then(|_| adjust(record, &everybody, table, draft)),
        };
        if applied.is_none() {
            reader.fault(&record.span, fault!("input-trf-irregular"));
        }
    }
}

/// A value for everybody in every round is part of the scoring.
fn revalue(record: &Irregular, scoring: &mut Scoring) -> Option<()> {
    let Scoring { white, black, .. } = scoring;
    let slots = match record.symbol? {
        'W' | '1' => vec![&mut white.win, &mut black.win],
        'D' | '=' => vec![&mut white.draw, &mut black.draw],
        'L' | '0' => vec![&mut white.loss, &mut black.loss],
        '+' => vec![&mut scoring.forfeit_win],
        '-' => vec![&mut scoring.forfeit_loss],
        'U' | 'P' => vec![&mut scoring.pairing_bye],
        'F' => vec![&mut scoring.full_point_bye],
        'H' => vec![&mut scoring.half_point_bye],
        'Z' | 'A' => vec![&mut scoring.absence],
        _ => return None,
    };
    slots.into_iter().for_each(|slot| *slot = record.points);
    scoring.is_in_order().then_some(())
}

fn adjust(
    record: &Irregular,
    players: &[PlayerId],
    table: &Crosstable<'_>,
    draft: &mut Draft,
) -> Option<()> {
    let mut award = |player, round, points| {
        draft.adjustments.push(Adjustment {
            player,
            round,
            points,
        })
    };
    let Some(symbol) = record.symbol else {
        // With no round, a bonus could count once or every time, and from any round on.
        let round = record.round?;
        for &player in players {
            award(player, round, record.points);
        }
        return Some(());
    };
    "W1D=L0+-UPFHZA".contains(symbol).then_some(())?;
    let rounds = (0..draft.rounds.len()).map(Round::after);
    for round in rounds.filter(|&round| record.round.is_none_or(|only| only == round)) {
        for &player in players {
            let block = table.block(player, round).copied().unwrap_or_default();
            let (symbols, usual) = usual_value(&block, &draft.scoring);
            if !symbols.contains(symbol) || usual == record.points {
                continue;
            }
            // What an unplayed round scored decides floats and byes, which a bonus cannot change.
            let standing =
                |points: Score| (points > draft.scoring.loss(), points >= draft.scoring.win());
            let was_played = block.opponent.is_some() && block.outcome().is_some();
            (was_played || standing(usual) == standing(record.points)).then_some(())?;
            award(player, round, record.points - usual);
        }
    }
    Some(())
}

/// The symbols that name a block's result, and what it is worth.
fn usual_value(block: &RoundBlock, scoring: &Scoring) -> (&'static str, Score) {
    let game = match block.colour {
        Some(Colour::Black) => scoring.black,
        _ => scoring.white,
    };
    match (block.opponent, block.outcome(), block.result) {
        (None, ..) => {
            let symbols = match block.bye() {
                ByeKind::PairingAllocated => "UP",
                ByeKind::FullPoint => "F",
                ByeKind::HalfPoint => "H",
                ByeKind::ZeroPoint => "ZA",
            };
            (symbols, scoring.of_bye(block.bye()))
        }
        (_, Some(Outcome::Win), _) => ("W1", game.win),
        (_, Some(Outcome::Draw), _) => ("D=", game.draw),
        (_, Some(Outcome::Loss), _) => ("L0", game.loss),
        (_, _, Some(b'+')) => ("+", scoring.forfeit_win),
        (_, _, Some(b'-')) => ("-A", scoring.forfeit_loss),
        _ => ("", Score::ZERO),
    }
}
