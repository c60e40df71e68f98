//! The notation that remedies quote. It is passed as arguments because among right-to-left words
//! it would be shown reversed: `5-2` as `2-5`.

use crate::document::{Message, code, msg};

/// The message named like the cause plus `-fix`.
pub(super) fn remedy(cause: &str) -> Message {
    let (board, bye) = (code("5-2"), code("7 bye"));
    match cause {
        "input-range" => msg!("input-range-fix", range = code("1-6")),
        "input-word-unknown" => msg!("input-word-unknown-fix", board, bye),
        "input-board" => msg!("input-board-fix", board, bye),
        "input-loose-players" => msg!("input-loose-players-fix", board, bye),
        "input-title-or-board" => msg!("input-title-or-board-fix", board, bye),
        "input-title-passed" => msg!("input-title-passed-fix", board, bye),

        "input-player-unclear" => msg!(
            "input-player-unclear-fix",
            player = code("{name: Sara, rating: 2105}")
        ),
        "input-list-renumbered" => {
            msg!("input-list-renumbered-fix", line = code("ranking: listed"))
        }
        "input-game" => msg!(
            "input-game-fix",
            game = code("5-2 1-0"),
            forfeit = code("5-2 +-"),
            bye
        ),
        "input-no-pairings" => msg!(
            "input-no-pairings-fix",
            line = code("pairings: [5-2, 8-7, 1 bye]"),
            board
        ),
        "input-coming-or-going" => msg!(
            "input-coming-or-going-fix",
            late = code("{player: 9, first_round: 3}"),
            gone = code("{player: 4, after_round: 2}")
        ),
        "input-both-lost" => msg!(
            "input-both-lost-fix",
            forfeit = code("--"),
            played = code("0-0 played")
        ),
        "input-announced" => msg!(
            "input-announced-fix",
            line = code("announced: {5: [3 half-bye, 4 absent]}")
        ),
        "input-scoring" => msg!("input-scoring-fix", points = code("3-1-0")),
        "input-acceleration" => msg!(
            "input-acceleration-fix",
            grant = code("{players: 1-6, rounds: 1-2, points: 1}")
        ),
        "input-prohibition" => msg!(
            "input-prohibition-fix",
            pairs = code("[1-4, 2-7]"),
            group = code("[[1, 2, 3]]")
        ),
        "input-total-inferred" => msg!("input-total-inferred-fix", option = code("--total-rounds")),
        "input-finished" => msg!(
            "input-finished-fix",
            total = code("--total-rounds"),
            round = code("--round")
        ),
        "input-no-result" => msg!("input-no-result-fix", option = code("--round")),
        "input-trf-date-doubt" => msg!("input-trf-date-doubt-fix", option = code("--rules")),
        "input-time-control" => msg!(
            "input-time-control-fix",
            example = code("90+30"),
            periods = code("40/90+30:30+30")
        ),
        "input-trf-time-unread" => msg!("input-trf-time-unread-fix", line = code("222 5400+30")),
        "input-date" => msg!("input-date-fix", example = code("2026/03/02")),
        "input-fixed" => msg!("input-fixed-fix", line = code("fixed: [5-2]")),
        "input-trf-block" => msg!(
            "input-trf-block-fix",
            game = code("12 w 1"),
            bye = code("0000 - U")
        ),
        _ => msg!(format!("{cause}-fix")),
    }
}
