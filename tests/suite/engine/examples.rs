//! The eleven rounds of the example tournaments, on which four other engines agree.

use std::fs;

use swisstrace::{Edition, Round, Tournament};

use super::{agreement, sheet};
use crate::common::{example, root};

fn check(name: &str, rounds: &[&str]) {
    let tournament = Tournament::parse(fs::read(root().join(example(name))).unwrap()).unwrap();
    for edition in [Edition::Dutch2017, Edition::Dutch2026] {
        let tournament = tournament.clone().with_edition(edition);
        for (round, right) in (1..).zip(rounds) {
            let place = format!("round {round} by the rules of {edition}");
            let position = tournament.position(Round(round)).unwrap();
            let pairing = sheet(&swisstrace::pair(&position).unwrap());
            assert_eq!(pairing.to_string(), *right, "{place}");
            agreement::check_at(&position, &place);
        }
    }
}

#[test]
fn eight_players() {
    check(
        "eight-players.yaml",
        &["1-5 6-2 3-7 8-4", "4-1 2-3 5-8 7-6", "1-2 3-5 6-4 8-7"],
    );
}

#[test]
fn seven_players() {
    check(
        "seven-players.yaml",
        &["1-4 5-2 3-6 7", "7-1 2-3 4-5 6", "1-2 3-7 6-5 4"],
    );
}

#[test]
fn nine_players() {
    let rounds = [
        "1-5 6-2 3-7 8-4 9",
        "2-8 5-9 7-1 4-3 6",
        "7-2 8-5 9-6 1-4 3",
        "2-9 5-7 3-8 6-1 4",
        "5-2 8-7 9-4 3-6 1",
    ];
    check("nine-players.yaml", &rounds);
}
