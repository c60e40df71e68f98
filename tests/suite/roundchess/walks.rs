//! `--steps`.

use super::{Evening, assert_refused, one_line, prose, roundchess};
use crate::common::{run, snapshot};

#[test]
fn the_known_walks_give_the_known_boards() {
    let five = Evening::of("5 --steps=+1,+2,-1,-2", 0);
    assert_eq!(five.teams(), "AC-ED, BD-AE, CE-BA, DA-CB, EB-DC");
    let seven = Evening::of("7 --steps=+1,+1,+1,+3,-2,+3", 0);
    let teams = "AFB-GED, BGC-AFE, CAD-BGF, DBE-CAG, ECF-DBA, FDG-ECB, GEA-FDC";
    assert_eq!(seven.teams(), teams);
    let eleven = Evening::of("11 --steps=+1,+1,+3,-2,+3,-2,+3,+1,+1,+2", 0);
    assert_eq!(eleven.meetings(), [(4, 5)].into());
    assert!(eleven.balanced && eleven.playable && eleven.returns_to_start == Some(true));
}

#[test]
fn steps_are_read_as_people_type_them() {
    for typed in ["-1,-2,1,2", "-1, -2, +1, +2", "−۱، −۲، +۱، +۲", "-1 -2 1 2"] {
        let output = run(&["roundchess", "5", "--steps", typed, "--format=json"]);
        assert_eq!(
            output.exits(0).json()["steps"],
            serde_json::json!([-1, -2, 1, 2])
        );
    }
}

#[test]
fn a_walk_that_misses_its_start_is_shown_with_its_faults() {
    let words = "7 --steps=+1,+1,+1,+3,-2,+2";
    let evening = Evening::of(words, 1);
    assert!(!evening.playable && !evening.balanced && evening.returns_to_start == Some(false));
    let output = roundchess(words).exits(1);
    assert!(output.stderr.contains("cannot be played"));
    snapshot("roundchess-stray-walk", &output.stdout);
}

#[test]
fn both_colours_on_a_board_are_found() {
    for (words, finding) in [
        (
            "5 --steps=+1,0,+1,-2",
            "A plays both colours on board 2: move 1 for Black and move 2 for White",
        ),
        ("5 --steps=+1,+1,-2", "It has an odd number of steps"),
        (
            "3 --steps=+1",
            "A plays both colours on board 1: move 1 for White and move 2 for Black",
        ),
        ("26 --steps=-32768,32767,1", "A plays both colours"),
    ] {
        let text = one_line(&roundchess(words).exits(1).stdout);
        assert!(text.contains(finding), "{text}");
    }
}

#[test]
fn an_unfair_walk_can_be_played_and_its_meetings_are_listed() {
    let words = "5 --steps=+1,+1,+1,+2";
    assert_eq!(Evening::of(words, 0).meetings(), [(0, 3), (2, 1)].into());
    assert!(prose(words).contains("0 3 AB, AE, BC, CD, DE 2 1 AC, AD, BD, BE, CE"));
    assert!(prose("5 --steps=+1,-1,+2,-2").contains("A stops at board 1 more than once"));
}

#[test]
fn a_short_list_is_repeated_until_it_closes() {
    assert_eq!(
        Evening::of("6 --steps=+1", 0).teams(),
        Evening::of("6", 0).teams()
    );
    assert!(prose("6 --steps=+1").contains("After 6 passes"));
}

#[test]
fn unreadable_steps_are_refused() {
    assert_refused("5 --steps=+1,two", "Step 2, two, is not a number");
    assert_refused("5 --steps=+1,1.5", "Step 2, 1.5, is not a number");
    assert_refused("5 --steps=99999999999", "Step 1");
    assert_refused("5 --steps=", "The walk has no steps");
    assert_refused(&format!("5 --steps={}", "1,".repeat(53)), "has 53 steps");
}
