//! Readings on what the earlier rounds mean, and on acceleration.

use super::Misreading::*;
use super::case;

#[test]
fn r01_a_forfeit_is_not_a_meeting() {
    let file = "
        rules: 2026
        total_rounds: 4
        initial_colour: white
        players: 5
        rounds:
          - [1-3 0-1, 4-2 0-0 forfeit, 5 bye]";
    case(file, "3-5 4-2 1").refutes(ForfeitIsAMeeting, "3-5 2-1 4");
}

#[test]
fn r01_a_forfeit_gives_no_colour() {
    let file = "
        rules: 2017
        total_rounds: 3
        initial_colour: black
        players: 5
        rounds:
          - [2-4 0-0 forfeit, 3-1 1/2, 5 bye]";
    case(file, "1-5 2-3 4").refutes(ForfeitGivesAColour, "1-5 4-3 2");
}

#[test]
fn r02_the_scores_of_a_forfeited_pair_are_irrelevant() {
    let file = "
        rules: 2017
        total_rounds: 4
        initial_colour: black
        players: 5
        rounds:
          - [2-4 0-1 forfeit, 3-1 0-1, 5 bye]";
    case(file, "4-5 1-2 3").refutes(ForfeitFloatsByScore, "1-5 4-2 3");
}

#[test]
fn r02_in_2017_every_unplayed_round_is_a_downfloat() {
    let file = "
        rules: 2017
        total_rounds: 3
        initial_colour: black
        players: 5
        rounds:
          - [2-5 0-1, 3-1 1/2, 4 absent]";
    case(file, "5-3 1-4 2").refutes(FloatsOfTheOtherEdition, "5-3 1-2 4");
}

#[test]
fn r02_in_2026_an_unplayed_round_without_points_is_no_float() {
    let file = "
        rules: 2026
        total_rounds: 3
        initial_colour: black
        players: 5
        rounds:
          - [3-5 0-1, 4-1 0-1 forfeit, 2 full bye]
          - [2-1 0-1 forfeit, 5-4 1-0, 3 bye]
        announced: {3: [5 full bye]}";
    case(file, "1-3 4-2").refutes(FloatsOfTheOtherEdition, "2-1 4-3");
}

#[test]
fn r03_in_2017_a_full_point_bye_leaves_the_bye_open() {
    let file = "
        rules: 2017
        total_rounds: 3
        initial_colour: black
        players: 5
        rounds:
          - [2-4 1-0, 3-1 1-0, 5 full bye]
          - [4-3 1/2, 5-2 0-1, 1 bye]
        announced: {3: [1 half bye, 4 half bye]}";
    case(file, "2-3 5").refutes(ByeBarOfTheOtherEdition, "3-5 2");
}

#[test]
fn r03_in_2026_a_full_point_bye_bars_the_bye() {
    let file = "
        rules: 2026
        total_rounds: 4
        initial_colour: white
        players: 5
        rounds:
          - [1-3 1-0, 4-2 1/2, 5 full bye]
          - [3-4 1-0, 5-1 0-1, 2 absent]
        announced: {3: [2 absent, 3 full bye]}";
    case(file, "4-5 1").refutes(ByeBarOfTheOtherEdition, "1-4 5");
}

#[test]
fn r04_exactly_half_makes_no_topscorer() {
    let file = "
        rules: 2026
        total_rounds: 3
        initial_colour: white
        players: 7
        rounds:
          - [1-4 1/2, 5-2 0-1, 6-3 1-0 forfeit, 7 bye]
          - [1-3 0-1, 5-4 1-0, 7-2 1/2, 6 absent]";
    case(file, "2-6 7-5 4-3 1").refutes(TopscorerAtExactlyHalf, "2-6 3-7 1-5 4");
}

#[test]
fn r04_the_maximum_is_that_of_the_rounds_played() {
    let file = "
        rules: 2017
        total_rounds: 4
        initial_colour: black
        players: 5
        rounds:
          - [2-5 0-1, 3-1 0-1, 4 absent]
          - [1-5 0-1, 4-3 0-1, 2 absent]
          - [1-2 1-0, 4-5 1-0, 3 full bye]";
    case(file, "5-3 1-4 2").refutes(TopscorerByAllRounds, "5-3 2-4 1");
}

#[test]
fn r05_one_topscorer_lifts_the_colour_ban() {
    let file = "
        rules: 2017
        total_rounds: 4
        initial_colour: black
        players: 5
        rounds:
          - [2-5 0-1, 3-1 0-1, 4 absent]
          - [1-5 0-1, 4-3 0-1, 2 absent]
          - [1-2 1-0, 4-5 1-0, 3 full bye]";
    case(file, "5-3 1-4 2").refutes(BanNeedsTwoTopscorers, "5-3 2-4 1");
}

#[test]
fn r06_floats_follow_pairing_scores() {
    let file = "
        rules: 2017
        total_rounds: 3
        initial_colour: white
        players: 6
        acceleration:
          - {players: 1-4, rounds: 1-2, points: 1}
        rounds:
          - [1-2 0-1, 4-5 1-0, 3 full bye, 6 bye]";
    case(file, "2-6 3-4 5-1").refutes(FloatsByStandings, "2-3 6-4 5-1");
}

#[test]
fn r06_the_score_of_the_bye_is_a_pairing_score() {
    let file = "
        rules: 2026
        total_rounds: 5
        initial_colour: black
        players: 5
        prohibited: [1-4]
        acceleration:
          - {players: 1-4, rounds: 1-2, points: 1}
        rounds:
          - [3-1 1-0 forfeit, 5-4 1/2, 2 full bye]";
    case(file, "4-2 1-3 5").refutes(ByeScoreByStandings, "4-2 3-5 1");
}

#[test]
fn r06_topscorers_follow_pairing_scores() {
    let file = "
        rules: 2017
        total_rounds: 3
        initial_colour: black
        players: 8
        acceleration:
          - {players: 1-4, rounds: 1-2, points: 1}
          - {players: 1-4, rounds: 3, points: 0.5}
        rounds:
          - [1-3 1-0, 4-2 1-0, 7-5 1-0, 8-6 0-1]
          - [4-1 1/2, 7-2 0-1, 8-3 0-1, 5 bye, 6 absent]
        announced: {3: [1 full bye, 6 absent]}";
    case(file, "7-4 2-3 5-8").refutes(TopscorersByStandings, "5-4 3-7 2-8");
}
