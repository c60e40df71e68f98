//! The eleven rounds of the example tournaments, on which four other engines agree.

use std::fs;

use swisstrace::{Edition, Round, Tournament};

use super::{agreement, json, position, sheet};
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

#[test]
fn the_trace_has_each_rejection_that_the_nine_players_teach() {
    let file = fs::read_to_string(root().join(example("nine-players.yaml"))).unwrap();
    let rejections: [(u8, [u16; 2], &[&str]); 7] = [
        (3, [2, 5], &["C.12", "C.16"]),
        (3, [4, 9], &["C.12", "C.16"]),
        (3, [4, 6], &["C.10", "C.14", "C.18"]),
        (4, [2, 7], &["C.1"]),
        (4, [2, 8], &["C.1"]),
        (4, [1, 4], &["C.1", "C.2"]),
        (5, [2, 4], &["C.6"]),
    ];
    for (round, [player, opponent], articles) in rejections {
        let trace = json(&swisstrace::trace(&position(&file, round)).unwrap());
        let choice = serde_json::json!({ "kind": "pair", "player": player, "opponent": opponent });
        let mut events = trace["events"].as_array().unwrap().iter();
        let event = events.find(|event| event["choice"] == choice).unwrap();
        let also = event["also"].as_array().into_iter().flatten();
        let cited: Vec<_> = std::iter::once(&event["article"]).chain(also).collect();
        assert_eq!(cited[0], articles[0], "{event}");
        assert!(
            articles
                .iter()
                .all(|article| cited.iter().any(|c| c == article)),
            "{event}"
        );
    }
}
