//! What was played: each round's results, and the crosstable.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::document::{Block, Message, Table, Text, code, msg, paragraph, section};
use crate::subjects::pairing::explain::{notation, sign};
use crate::tournament::{
    Board, ByeKind, Colour, Game, GameResult, PlayerId, Position, Round, RoundRecord, Tournament,
};

/// The games and byes of the round that follows `position`, if it is recorded.
pub(super) fn results(tournament: &Tournament, position: &Position) -> Block {
    let Some(record) = tournament.draft().rounds.get(position.round.index()) else {
        return paragraph([msg!("article-unplayed")]);
    };
    let mut header = vec![msg!("pair-pair").into(), msg!("common-result").into()];
    let has_names = position.has_names();
    if has_names {
        header.extend([Colour::White, Colour::Black].map(Text::from));
    }
    let games = record.games.iter().map(|game| {
        let Game { white, black, .. } = *game;
        let pair = match game.has_colours {
            true => Board { white, black }.into(),
            false => [white, black].into(),
        };
        let names = [white, black].into_iter().filter(|_| has_names);
        let names = names.map(|player| position.name_of(player));
        [pair, result_text(game.result)]
            .into_iter()
            .chain(names)
            .collect()
    });
    let byes = record.byes.iter().map(|bye| {
        let points = tournament.draft().scoring.of_bye(bye.kind);
        let result = msg!("article-bye-points", bye = bye_name(bye.kind), points);
        vec![bye.player.into(), result.into()]
    });
    let rows = games.chain(byes).collect();
    section(
        msg!("article-results"),
        vec![Block::Table(Table { header, rows })],
    )
}

fn result_text(result: GameResult) -> Text {
    match result {
        GameResult::Played(..) => notation(result),
        GameResult::Forfeit(_) => msg!("article-forfeit", result = notation(result)).into(),
        GameResult::Pending => msg!("article-pending").into(),
    }
}

fn bye_name(kind: ByeKind) -> Message {
    match kind {
        ByeKind::PairingAllocated => msg!("pair-bye"),
        ByeKind::FullPoint => msg!("article-full-bye"),
        ByeKind::HalfPoint => msg!("article-half-bye"),
        ByeKind::ZeroPoint => msg!("article-absent"),
    }
}

/// Every recorded round up to `last`, with the players in the order of their points.
pub(super) fn crosstable(tournament: &Tournament, last: Round) -> Option<Block> {
    let draft = tournament.draft();
    let records = &draft.rounds[..draft.rounds.len().min(last.0.into())];
    let latest = records.last()?;
    let has_names = draft.players.iter().any(|player| player.name.is_some());
    let mut header = vec![msg!("common-player").into()];
    header.extend(has_names.then(|| msg!("pair-name").into()));
    header.extend((1..=records.len()).map(Text::from));
    header.push(msg!("article-column-points").into());

    let columns: Vec<_> = records.iter().map(cells).collect();
    let mut standings: Vec<_> = (draft.players.iter())
        .zip(tournament.points_after(records.len()))
        .collect();
    standings.sort_by_key(|&(_, points)| Reverse(points));
    let rows = standings.into_iter().map(|(player, points)| {
        let mut row = vec![player.id.into()];
        row.extend(has_names.then(|| player.name.clone().map_or(Text::EMPTY, Text::Plain)));
        row.extend(
            (columns.iter()).map(|cells| cells.get(&player.id).cloned().unwrap_or(Text::EMPTY)),
        );
        row.push(points.into());
        row
    });
    let rows = rows.collect();

    let is_pending = latest.unfinished_game().is_some();
    let round = Round::after(records.len() - 1);
    let title = match draft.total_rounds == Some(round) && !is_pending {
        true => msg!("article-final-crosstable"),
        false => msg!("article-crosstable", round),
    };

    let mut key = vec![msg!(
        "article-crosstable-key",
        win = code("5w1"),
        draw = code("3b½")
    )];
    let mut games = records.iter().flat_map(|record| &record.games);
    if games.any(|game| game.result.is_forfeit()) {
        key.push(msg!(
            "article-crosstable-forfeits",
            win = code("4+"),
            loss = code("4-")
        ));
    }
    key.extend(is_pending.then(|| msg!("article-crosstable-pending", sign = code("?"))));
    Some(section(
        title,
        vec![paragraph(key), Block::Table(Table { header, rows })],
    ))
}

/// Each player's entry for one round.
fn cells(record: &RoundRecord) -> HashMap<PlayerId, Text> {
    let sides = record.games.iter().flat_map(|game| {
        let cell = |opponent: PlayerId, side, letter| {
            let is_forfeit = game.result.is_forfeit();
            let letter = if is_forfeit { "" } else { letter };
            code(format!("{opponent}{letter}{}", sign(game.result, side)))
        };
        [
            (game.white, cell(game.black, Colour::White, "w")),
            (game.black, cell(game.white, Colour::Black, "b")),
        ]
    });
    let byes = (record.byes.iter()).map(|bye| (bye.player, bye_name(bye.kind).into()));
    sides.chain(byes).collect()
}
