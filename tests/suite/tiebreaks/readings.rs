//! The steps that few tournaments show, each worked out from the rules.

use serde_json::Value;

use super::{column, standings};

fn solved(tournament: &str, list: &str) -> Value {
    standings(
        tournament,
        &format!("--tiebreaks {list} --format json --trace"),
    )
    .exits(0)
    .json()
}

fn events<'a>(found: &'a Value, name: &'a str) -> impl Iterator<Item = &'a Value> {
    found["events"]
        .as_array()
        .unwrap()
        .iter()
        .filter(move |event| event["event"] == name)
}

/// The rounds that are cut for player 1, in turn.
fn cut_rounds(tournament: &str, code: &str) -> Vec<u64> {
    let found = solved(tournament, code);
    let own = events(&found, "cut").filter(|event| event["player"] == 1);
    own.map(|event| event["round"].as_u64().unwrap()).collect()
}

/// Player 1 has 2. The loss to 2, who has 1, gives 0, and so does the forfeit against a dummy of 2.
/// Cutting the forfeit first leaves the loss for the second cut. The other way, the forfeit and the
/// win against 4 would be compared, and the win would go.
#[test]
fn of_two_equal_products_the_voluntary_one_is_cut() {
    let event = "tiebreak_rules: 2024\nplayers: 6\nrounds:
  - [1-2 0-1, 3-4 0-1, 5-6 1-0]
  - [1-3 -+, 2-5 0-1, 4-6 1/2]
  - [1-4 1-0, 2-6 0-1, 3-5 0-1]
  - [1-5 1-0, 2-4 0-1, 3-6 0-1]";
    assert_eq!(cut_rounds(event, "SB/C2"), [2, 1]);
    // 2.5 against player 4, and 3 against player 5.
    assert!(column(&solved(event, "SB/C2"), "SB/C2").starts_with("5.5 "));
}

/// Player 1 has 2. Both forfeits give 0; the dummies have 2 and, capped by player 3's score, 1.
#[test]
fn of_voluntary_rounds_with_equal_products_the_lower_dummy_is_cut() {
    let event = "players: 6\nrounds:
  - [1-2 -+, 3-4 0-1, 5-6 1-0]
  - [1-3 -+, 2-5 1-0, 4-6 1-0]
  - [1-4 1-0, 2-6 1-0, 3-5 0-1]
  - [1-5 1-0, 2-4 1-0, 3-6 0-1]";
    assert_eq!(cut_rounds(event, "SB/C2"), [2, 1]);
}

/// 1 has 3.5 and 2 has 2.5, with no game missing. 4 and 5 have not met: 4 can reach 2, and 5 can reach 1.5.
#[test]
fn later_places_are_tried_in_the_first_separate_standings() {
    let event = "players: 5\nrounds:
  - [1-2 1/2, 3-5 1/2, 4 absent]
  - [1-3 1-0, 2-4 1/2, 5 absent]
  - [1-4 1-0, 2-3 1/2, 5 absent]
  - [1-5 1-0, 3-4 1/2, 2 absent]
  - [2-5 1-0, 1 absent, 3 absent, 4 absent]";
    let found = solved(event, "DE");
    let first = events(&found, "encounter").next().unwrap();
    // Without its half against 1, player 2 would have 2, which 4 could reach.
    assert_eq!(first["groups"].to_string(), "[[1],[2],[3,4,5]]");
}

/// 1 beat 2 twice, which counts 1. 3 has a win and a draw against them: 1.5. Added up, 1 would lead.
#[test]
fn repeated_games_count_as_their_mean() {
    let event = "players: 3\nrounds: [[1-2 1-0, 3 absent], [2-1 0-1, 3 absent], [3-1 1-0, 2 absent], [2-3 1/2, 1 absent]]";
    assert_eq!(column(&solved(event, "DE"), "rank"), "2 3 1");
}

/// The last round's forfeit becomes a played draw, so 4's absence before it no longer counts as a draw.
#[test]
fn fore_buchholz_redoes_the_kinds_of_round_and_leaves_buchholz_alone() {
    let event = "players: 4\ntotal_rounds: 3\nrounds:
  - [1-4 1-0, 2-3 1-0]
  - [1-2 1-0, 3 bye, 4 absent]
  - [1-3 1-0, 2-4 +-]";
    let found = solved(event, "FB,BH");
    // For 1: 4 has 0.5, 2 has 1.5 and 3 has 1.5; in fact they have 0.5, 2 and 1.
    // For 3: 2 has 1.5, the dummy 1.5 and 1 has 2.5; in fact they have 2, 1 and 3.
    assert_eq!(column(&found, "BH"), "3.5 4.5 6 3");
    assert_eq!(column(&found, "FB"), "3.5 4.5 5.5 4.5");
    let unfinished = solved(
        &event.replace("total_rounds: 3", "total_rounds: 4"),
        "FB,BH",
    );
    assert_eq!(column(&unfinished, "FB"), column(&unfinished, "BH"));
}

const RATED: &str = "players: [A 2000, B 1901, C 1800, D 1700]\n";

#[test]
fn whoever_has_no_value_ranks_last_and_is_left_out_of_means() {
    let found = solved(
        &format!("{RATED}rounds: [[1-2 1-0, 3-4 +-], [3-1 1/2, 2-4 +-]]"),
        "ARO,TPR,PTP,ARO/C1",
    );
    // 1850.5 goes up.
    assert_eq!(column(&found, "ARO"), "1851 2000 2000 -");
    assert_eq!(column(&found, "rank"), "3 2 1 4");
    assert_eq!(column(&found, "TPR"), "2044 1200 2000 -");
    assert_eq!(column(&found, "ARO/C1"), "1901 - - -");
    // For no points, 800 below; half a point is expected from 3 below the opponent.
    assert!(column(&found, "PTP").ends_with(" 1200 1997 -"));
}

#[test]
fn a_perfect_score_needs_736_more_than_the_best_opponent() {
    let found = solved(
        &format!("{RATED}scoring: 3-1-0\nrounds: [[1-2 1-0, 3-4 1/2], [3-1 0-1, 2-4 1/2]]"),
        "PTP,TPR",
    );
    assert!(column(&found, "PTP").starts_with("2637 "));
    // A draw is half a game under any scoring, so 4 has 50 per cent.
    assert!(column(&found, "TPR").ends_with(" 1851"));
}

#[test]
fn standard_points_compare_the_two_sides() {
    let event = "players: 5\nrounds: [[1-2 --, 3-4 1/2-0, 5 half-bye]]";
    let output = standings(event, "--tiebreaks STD --format json").exits(0);
    assert_eq!(column(&output.json(), "STD"), "0.5 0.5 1 0 0.5");
    assert!(output.stderr.contains("two ways"), "{}", output.stderr);
}

/// Each has two games, so the line is 1, and the free round is neither a point nor a term.
#[test]
fn a_round_robins_free_round_counts_for_nothing() {
    let event = "system: round-robin\nplayers: 3\nrounds: [[2-3 1-0, 1 bye], [1-2 1-0, 3 bye], [3-1 0-1, 2 bye]]";
    let found = solved(event, "PTS,KS,KS/L+1,REP,PS");
    let columns = ["PTS", "KS", "KS/L+1", "REP", "PS"].map(|code| column(&found, code));
    assert_eq!(columns, ["2 1 0", "1 0 0", "0 0 0", "2 2 2", "3 3 0"]);
}

#[test]
fn a_round_in_play_is_left_out_with_a_warning() {
    let output = standings(
        "players: 4\nrounds: [[1-3 1-0, 4-2 0-1], [2-1 1-0, 3-4]]",
        "--format json",
    )
    .exits(0);
    assert_eq!(column(&output.json(), "points"), "1 1 0 0");
    assert!(output.stderr.contains("Round 2 has a game with no result"));
}
