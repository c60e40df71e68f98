//! Standings, and tie-breaks as a subject.

mod cases;
mod exercises;
mod readings;
mod usage;

use serde_json::Value;

use crate::common::{Output, Program};

const CLUB: &str = "exercises/examples/club-open.yaml";

/// Runs `standings` on a tournament that is given as text.
fn standings(tournament: &str, options: &str) -> Output {
    let args = Vec::from_iter(
        ["standings", "-"]
            .into_iter()
            .chain(options.split_whitespace()),
    );
    Program::new(&args).stdin(tournament).run()
}

/// Each player's rank, or value of a code, in the order of their numbers. `-` is no value.
fn column(found: &Value, name: &str) -> String {
    let mut players = found["players"].as_array().unwrap().clone();
    players.sort_by_key(|player| player["player"].as_u64());
    let cell = |player: &Value| match player.get(name).or(player["tiebreaks"].get(name)).unwrap() {
        Value::Null => "-".to_owned(),
        value => value.to_string(),
    };
    Vec::from_iter(players.iter().map(cell)).join(" ")
}
