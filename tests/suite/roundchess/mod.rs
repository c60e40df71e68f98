//! `swisstrace roundchess`. Balances are counted here afresh, from the boards in the JSON.

mod rings;
mod schedules;
mod sheets;
mod standings;
mod walks;

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::common::{Output, run};

#[derive(Deserialize)]
struct Evening {
    players: Vec<String>,
    boards: Vec<Board>,
    steps: Option<Vec<i32>>,
    routes: Option<Vec<Vec<usize>>>,
    rings: Option<Vec<Vec<String>>>,
    returns_to_start: Option<bool>,
    playable: bool,
    balanced: bool,
}

#[derive(Deserialize)]
struct Board {
    white: Vec<String>,
    black: Vec<String>,
}

/// Runs the command with these words, which are split at spaces.
fn roundchess(words: &str) -> Output {
    run(&Vec::from_iter(
        ["roundchess"].into_iter().chain(words.split(' ')),
    ))
}

/// The text of a run that succeeds, on one line.
fn prose(words: &str) -> String {
    one_line(&roundchess(words).exits(0).stdout)
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[track_caller]
fn assert_refused(words: &str, reason: &str) {
    let output = roundchess(words).exits(2);
    assert!(one_line(&output.stderr).contains(reason), "{output:#?}");
    assert_eq!(output.stdout, "");
}

impl Evening {
    #[track_caller]
    fn of(words: &str, code: i32) -> Evening {
        let output = roundchess(&format!("{words} --format json")).exits(code);
        serde_json::from_str(&output.stdout).unwrap()
    }

    fn teams(&self) -> String {
        let teams = |board: &Board| format!("{}-{}", board.white.concat(), board.black.concat());
        Vec::from_iter(self.boards.iter().map(teams)).join(", ")
    }

    /// Each count of boards as (teammates, opponents) that some pair has.
    fn meetings(&self) -> BTreeSet<(usize, usize)> {
        let side =
            |board: &Board, name| match (board.white.contains(name), board.black.contains(name)) {
                (true, true) => panic!("{name} plays both colours"),
                (white, black) => i32::from(white) - i32::from(black),
            };
        let count = |a, b, product| {
            let fits = |board: &&Board| side(board, a) * side(board, b) == product;
            self.boards.iter().filter(fits).count()
        };
        let mut meetings = BTreeSet::new();
        for (place, a) in self.players.iter().enumerate() {
            for b in &self.players[..place] {
                meetings.insert((count(a, b, 1), count(a, b, -1)));
            }
        }
        meetings
    }
}
