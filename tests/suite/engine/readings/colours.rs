//! Readings on colours and on the order of the boards.

use super::Misreading::*;
use super::case;

#[test]
fn r22_colour_histories_are_aligned_at_the_latest_game() {
    let file = "
        rules: 2017
        total_rounds: 5
        initial_colour: white
        players: 6
        rounds:
          - [2-4 0-1, 5-3 1-0, 1 absent, 6 bye]
          - [1-5 1-0, 3-2 1-0, 4-6 0-1]
          - [6-1 1-0, 2 bye, 3 full bye, 4 half bye, 5 absent]
        announced: {4: [4 absent]}";
    case(file, "3-6 2-5 1").refutes(ColoursRoundByRound, "6-3 2-5 1");
}

#[test]
fn r23_one_who_has_never_taken_part_has_no_number() {
    let file = "
        rules: 2017
        total_rounds: 3
        initial_colour: white
        players: 5
        announced: {1: [1 absent, 4 absent, 5 absent]}";
    case(file, "2-3").refutes(NumberInTheFile, "3-2");
}

#[test]
fn r23_one_who_took_part_earlier_keeps_a_number() {
    let file = "
        rules: 2017
        total_rounds: 5
        initial_colour: black
        players: 5
        rounds:
          - [4-3 1-0 forfeit, 1 absent, 2 absent, 5 bye]
        announced: {2: [2 absent, 4 absent]}";
    case(file, "5-1 3").refutes(PlaceAmongThosePresent, "1-5 3");
}

#[test]
fn r24_in_2017_standings_order_the_boards() {
    let file = "
        rules: 2017
        total_rounds: 3
        initial_colour: black
        players: 5
        acceleration:
          - {players: 1-4, rounds: 1-2, points: 1}
        rounds:
          - [2-4 1/2, 3-1 1/2, 5 bye]";
    case(file, "5-3 1-2 4").refutes(BoardOrderOfTheOtherEdition, "1-2 5-3 4");
}

#[test]
fn r24_in_2026_pairing_scores_order_the_boards() {
    let file = "
        rules: 2026
        total_rounds: 5
        initial_colour: black
        players: 5
        acceleration:
          - {players: 1-4, rounds: 1-2, points: 1}
        rounds:
          - [2-4 1/2, 3-1 1/2, 5 bye]";
    case(file, "1-2 5-3 4").refutes(BoardOrderOfTheOtherEdition, "5-3 1-2 4");
}

#[test]
fn the_colour_difference_outranks_the_last_two_games() {
    let file = "
        rules: 2017
        total_rounds: 7
        initial_colour: white
        players: 8
        acceleration:
          - {players: 1-4, rounds: 1-4, points: 1}
          - {players: 1-4, rounds: 5-7, points: 0.5}
        rounds:
          - [1-3 0-1, 4-2 1-0, 7-5 1-0, 8-6 0-1]
          - [3-4 0-1, 5-8 1-0, 6-1 0-1, 7-2 1-0]
          - [1-4 1-0, 2-8 0-1, 6-5 1-0, 7-3 0-1]
          - [2-5 1-0, 3-6 1-0, 7-4 1-0, 8-1 0-1]
          - [1-7 1-0, 4-8 0-1, 5-3 1-0, 6-2 1-0]
          - [2-1 1-0, 4-5 1-0, 6-7 0-1, 8-3 0-1]";
    case(file, "5-1 3-2 8-7 4-6").refutes(LastTwoGamesBeforeDifference, "5-1 3-2 7-8 4-6");
}
