//! What was played: each round's results, and the standings.

use crate::document::{Block, Message, Table, Text, msg, paragraph, section};
use crate::subject::Inquiry;
use crate::subjects::SubjectId;
use crate::subjects::pairing::explain::notation;
use crate::tournament::{Board, ByeKind, Colour, Game, GameResult, Position, Round, Tournament};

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

pub(super) fn result_text(result: GameResult) -> Text {
    match result {
        GameResult::Played(..) => notation(result),
        GameResult::Forfeit(_) => msg!("article-forfeit", result = notation(result)).into(),
        GameResult::Pending | GameResult::Adjourned => msg!("article-pending").into(),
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

/// The standings after round `last`, and whatever else other subjects work out from the results.
pub(super) fn crosstable(tournament: &Tournament, last: Round) -> Vec<Block> {
    let rounds = tournament.draft().rounds.iter().take(last.0.into());
    let complete = rounds
        .take_while(|record| record.unfinished_game().is_none())
        .count();
    let Some(earlier) = complete.checked_sub(1) else {
        return Vec::new();
    };
    let inquiry = Inquiry {
        after: Some(Round::after(earlier)),
        ..Inquiry::default()
    };
    SubjectId::outcomes(tournament, inquiry)
}
