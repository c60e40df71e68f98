//! `--results`.

use super::{assert_refused, prose, roundchess};
use crate::common::{run, snapshot};

/// AC-ED, BD-AE, CE-BA, DA-CB, EB-DC.
const FIVE: &str = "5 --steps=+1,+2,-1,-2";

fn table(words: &str) -> String {
    let json = roundchess(&format!("{words} --format json"))
        .exits(0)
        .json();
    let line = |row: &serde_json::Value| {
        let tie = if row["tied"] == true { "=" } else { "" };
        format!(
            "{}{tie} {} {}",
            row["place"],
            row["player"].as_str().unwrap(),
            row["points"]
        )
    };
    Vec::from_iter(json["standings"].as_array().unwrap().iter().map(line)).join(", ")
}

#[test]
fn players_score_for_their_teams_and_ties_stay_ties() {
    let words = format!("{FIVE} --results 1-0,1/2,0-1,1-0,1-0");
    assert_eq!(
        table(&words),
        "1 A 3.5, 2 B 2.5, 3= D 1.5, 3= E 1.5, 5 C 1.0"
    );
    snapshot("roundchess-standings", &roundchess(&words).stdout);
    assert!(prose("3 --results 1-0 1-0 1-0").contains("A, B and C tie for first place."));
}

#[test]
fn results_are_read_as_people_type_them() {
    let expected = roundchess("3 --results 1-0,1/2,0-1").exits(0).stdout;
    for typed in [
        "1-0 ½-½ 0-1",
        "۱-۰، ۱/۲، ۰-۱",
        "1 – 0; 1/2 - 1/2; 0 – 1",
        "1:0,0.5-0.5,0:1",
        "1-0,=,0-1",
        "1-0 ۰٫۵ 0-1",
    ] {
        assert_eq!(
            run(&["roundchess", "3", "--results", typed]).stdout,
            expected,
            "{typed}"
        );
    }
}

#[test]
fn an_unfinished_game_scores_nothing_and_nobody_has_won() {
    let words = format!("{FIVE} --results 1-0,?,?,?,0-1");
    assert_eq!(
        table(&words),
        "1 C 2.0, 2= A 1.0, 2= D 1.0, 4= B 0.0, 4= E 0.0"
    );
    let text = prose(&words);
    assert!(text.contains("Games ended: 2 of 5") && !text.contains("wins"));
}

#[test]
fn a_match_has_a_team_score() {
    let text = prose("4 --results 1-0,0-1,1/2,1-0");
    assert!(text.contains("A and C scores 2.5, and the team of B and D scores 1.5"));
}

#[test]
fn ring_rounds_have_standings_after_each_round() {
    // A-B, B-C, C-D, D-E, E-A; then A-C, C-E, E-B, B-D, D-A.
    let first = "5 --rings --results 1-0,1-0,1/2,0-1,0-1";
    assert_eq!(
        table(first),
        "1 A 2.0, 2= B 1.0, 2= E 1.0, 4= C 0.5, 4= D 0.5"
    );
    let both = format!("{first} --results 0-1,1-0,1/2,1-0,1-0");
    assert_eq!(
        table(&both),
        "1= B 2.5, 1= C 2.5, 3 A 2.0, 4= D 1.5, 4= E 1.5"
    );
}

#[test]
fn bad_results_are_refused() {
    for result in ["1-1", "2-0", "0-0", "1", "1/2-1", "win"] {
        assert_refused(
            &format!("3 --results 1-0,{result},0-1"),
            &format!("Result 2, {result}, cannot be read"),
        );
    }
    assert_refused("3 --results 1-0,0-1", "3 boards, but 2 results");
    assert_refused("3 --results=", "3 boards, but 0 results");
    assert_refused("3 --results 1-0,0-1,=,=,=,=", "3 boards, but 6 results");
    assert_refused("5 --rings --results 1-0,0-1", "Give whole rounds");
}
