//! Readings on the brackets, the look-ahead and completion.

use super::Misreading::*;
use super::case;

#[test]
fn r07_pairing_the_highest_mdp_outranks_pairing_more_mdps() {
    let file = "
        rules: 2017
        total_rounds: 8
        initial_colour: black
        players: 8
        rounds:
          - [2-6 1/2, 4-8 0-1, 5-1 1-0, 7-3 1/2]
          - [1-4 0-1, 3-2 1/2, 6-7 1-0, 8-5 1-0 forfeit]
          - [2-5 1-0, 4-3 0-1, 7-1 1-0, 8-6 0-1]
          - [1-2 1-0, 5-4 0-1, 6-3 0-1, 8-7 0-1]";
    case(file, "3-8 1-6 7-5 2-4").refutes(MostMovedDownFirst, "3-5 4-6 7-2 1-8");
}

#[test]
fn r08_the_earlier_set_of_mdps_wins_before_opponents_are_compared() {
    let file = "
        rules: 2017
        total_rounds: 4
        initial_colour: black
        players: 6
        rounds:
          - [2-5 0-1, 4-1 1-0, 6-3 1/2]
          - [1-6 1-0, 3-2 0-1, 5-4 1/2]";
    case(file, "4-2 6-5 3-1").refutes(OpponentsBeforeSet, "1-5 4-3 2-6");
}

#[test]
fn r10_the_look_ahead_compares_the_psd_too() {
    let file = "
        rules: 2017
        total_rounds: 4
        initial_colour: black
        players: 5
        prohibited: [1-5, 3-4]
        rounds:
          - [2-4 1-0, 3-1 1-0, 5 bye]";
    case(file, "5-3 1-2 4").refutes(LookAheadCountsPairsOnly, "5-2 1-4 3");
}

#[test]
fn r10_the_look_ahead_into_the_last_bracket_needs_a_legal_bye() {
    let file = "
        rules: 2017
        total_rounds: 4
        initial_colour: white
        players: 5
        scoring: {win: 1, draw: 0.5, loss: 0, bye: 0}
        prohibited: [2-4]
        rounds:
          - [1-3 0-1, 5-2 1/2, 4 bye]";
    case(file, "3-2 4-5 1").refutes(LookAheadIgnoresByeBar, "3-5 4-1 2");
}

#[test]
fn r11_only_the_winner_is_tested_for_completion() {
    let file = "
        rules: 2017
        total_rounds: 4
        initial_colour: white
        players: 5
        acceleration:
          - {players: 1-4, rounds: 1-2, points: 1}
          - {players: 1-4, rounds: 3, points: 0.5}
        rounds:
          - [1-3 1/2, 4-2 0-1, 5 bye]
          - [2-1 0-1, 3-5 1-0, 4 bye]";
    case(file, "1-4 5-2 3").refutes(CompletionInEveryBracket, "5-1 3-4 2");
}

#[test]
fn r11_the_ppb_has_no_look_ahead() {
    let file = "
        rules: 2017
        total_rounds: 4
        initial_colour: white
        players: 5
        acceleration:
          - {players: 1-4, rounds: 1-2, points: 1}
          - {players: 1-4, rounds: 3, points: 0.5}
        rounds:
          - [1-3 1/2, 4-2 0-1, 5 bye]
          - [2-1 0-1, 3-5 1-0, 4 bye]";
    case(file, "1-4 5-2 3").refutes(LookAheadInPpb, "5-1 3-4 2");
}

#[test]
fn r11_an_equally_good_candidate_does_not_avert_the_ppb() {
    let file = "
        rules: 2017
        total_rounds: 5
        initial_colour: white
        players: 8
        rounds:
          - [1-7 0-1, 3-4 0-1, 6-5 0-1, 8-2 0-1]
          - [1-4 0-1, 3-2 0-1, 7-5 0-1, 6 half bye, 8 full bye]";
    case(file, "2-7 4-8 5-1 6-3").refutes(EqualCandidateBeforePpb, "4-7 5-8 2-1 6-3");
}

#[test]
fn r12_the_clb_is_heterogeneous() {
    let file = "
        rules: 2017
        total_rounds: 5
        initial_colour: white
        players: 7
        rounds:
          - [1-4 0-1, 3-6 1-0, 5-2 1-0 forfeit, 7 bye]
          - [2-1 0-1, 4-7 1-0, 5-3 1-0, 6 bye]
          - [4-5 1-0, 6-1 0-1, 7-3 0-1, 2 bye]";
    case(file, "3-4 5-2 7-6 1").refutes(HomogeneousClb, "3-4 5-6 7-2 1");
}

#[test]
fn r12_the_bye_in_the_clb_has_a_margin_of_one_point() {
    let file = "
        rules: 2017
        total_rounds: 5
        initial_colour: white
        players: 7
        prohibited: [6-7]
        rounds:
          - [1-4 1-0, 3-6 1-0, 5-2 1/2, 7 bye]
          - [2-3 1/2, 4-5 0-0 forfeit, 7-1 0-1, 6 bye]
          - [1-3 1-0, 5-7 1-0, 6-2 0-1, 4 bye]
          - [2-1 1-0, 3-5 0-1, 4-6 1/2, 7 absent]";
    case(file, "6-1 7-2 4-5 3").refutes(TinyMargin, "6-1 4-2 7-3 5");
}

#[test]
fn r13_the_score_of_the_bye_binds_every_bracket() {
    let file = "
        rules: 2026
        total_rounds: 5
        initial_colour: white
        players: 5
        rounds:
          - [1-3 1-0, 4-2 1/2, 5 bye]";
    case(file, "2-1 5-4 3").refutes(ByeScoreInLastBracketOnly, "5-1 3-4 2");
}

#[test]
fn r14_the_look_ahead_compares_downfloater_scores_too() {
    let file = "
        rules: 2026
        total_rounds: 6
        initial_colour: white
        players: 6
        rounds:
          - [1-4 1-0, 3-6 1/2, 5-2 1/2]
          - [2-1 0-1, 4-3 0-1, 6-5 0-1]";
    case(file, "1-5 3-2 4-6").refutes(LookAheadCountsPairsOnly, "1-3 5-4 6-2");
}

#[test]
fn r14_the_look_ahead_respects_completion() {
    let file = "
        rules: 2026
        total_rounds: 4
        initial_colour: white
        players: 6
        rounds:
          - [1-4 0-1, 3-6 1-0, 5-2 1/2]
          - [2-1 0-1, 4-3 1-0, 6-5 1-0]
          - [1-5 1-0, 3-2 1/2, 6-4 1/2]";
    case(file, "4-2 1-6 5-3").refutes(LookAheadIgnoresCompletion, "5-4 3-1 2-6");
}

#[test]
fn r14_the_look_ahead_respects_the_score_of_the_bye() {
    let file = "
        rules: 2026
        total_rounds: 5
        initial_colour: black
        players: 9
        rounds:
          - [2-6 1-0, 4-8 0-1, 5-1 1-0, 7-3 1/2, 9 bye]
          - [1-7 0-1 forfeit, 3-4 0-1, 8-2 1/2, 9-5 1/2, 6 bye]";
    case(file, "2-7 5-8 4-9 6-3 1").refutes(LookAheadIgnoresByeScore, "2-9 5-7 3-8 6-4 1");
}
