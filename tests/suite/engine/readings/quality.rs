//! Readings on the criteria from the unplayed games of the bye onwards.

use super::Misreading::*;
use super::case;

#[test]
fn r15_unplayed_games_count_above_the_last_bracket() {
    let file = "
        rules: 2026
        total_rounds: 5
        initial_colour: white
        players: 7
        rounds:
          - [1-4 0-1, 3-6 1/2, 5-2 0-0 forfeit, 7 bye]
          - [4-3 1/2, 6-2 1/2, 1 bye, 5 absent, 7 absent]
          - [3-7 0-1 forfeit, 6-4 1/2, 1 absent, 2 full bye, 5 bye]
          - [2-3 0-1, 4-7 0-1, 5-6 1/2, 1 absent]
        announced: {5: [1 absent, 4 absent]}";
    case(file, "3-7 2-5 6").refutes(UnplayedInLastBracketOnly, "7-6 2-5 3");
}

#[test]
fn r15_only_a_downfloater_on_the_score_of_the_bye_counts() {
    let file = "
        rules: 2026
        total_rounds: 5
        initial_colour: white
        players: 5
        rounds:
          - [1-3 0-1, 4-2 1-0, 5 bye]
          - [1-4 0-1, 3-5 1/2, 2 bye]";
    case(file, "4-3 5-2 1").refutes(UnplayedOfAnySingleDownfloater, "5-4 2-3 1");
}

#[test]
fn r15_several_downfloaters_count_nothing() {
    let file = "
        rules: 2026
        total_rounds: 4
        initial_colour: black
        players: 7
        rounds:
          - [2-5 0-1, 4-1 1/2, 6-3 1-0, 7 bye]
          - [1-6 1-0, 3-4 0-1, 5-7 1/2, 2 bye]
          - [4-5 1-0, 6-2 1/2, 7-1 1-0, 3 bye]";
    case(file, "7-4 5-6 2-3 1").refutes(UnplayedOfSeveralDownfloaters, "7-4 1-2 5-3 6");
}

#[test]
fn r15_a_forfeit_is_an_unplayed_game() {
    let file = "
        rules: 2026
        total_rounds: 3
        initial_colour: black
        players: 5
        rounds:
          - [2-4 1-0 forfeit, 3-1 0-1, 5 half bye]";
    case(file, "1-2 4-5 3").refutes(UnplayedWithoutForfeits, "1-2 5-3 4");
}

#[test]
fn r15_an_absence_is_an_unplayed_game() {
    let file = "
        rules: 2026
        total_rounds: 3
        initial_colour: white
        players: 5
        rounds:
          - [1-3 1/2, 4-2 1-0, 5 absent]";
    case(file, "3-4 5-1 2").refutes(UnplayedWithoutAbsences, "3-4 2-1 5");
}

#[test]
fn r16_the_opponent_of_a_topscorer_counts_too() {
    let file = "
        rules: 2017
        total_rounds: 4
        initial_colour: black
        players: 6
        rounds:
          - [3-5 1/2, 4-1 0-0 forfeit, 2 half bye, 6 bye]
          - [1-4 1/2, 5-2 0-1, 6-3 1/2]
          - [3-1 1/2, 5-4 1/2, 6-2 0-1]
        announced: {4: [3 full bye]}";
    case(file, "2-1 4-6 5").refutes(TopscorersWithoutOpponents, "2-4 1-6 5");
}

#[test]
fn r17_a_denied_absolute_preference_is_not_a_strong_one() {
    let file = "
        rules: 2017
        total_rounds: 5
        initial_colour: white
        players: 8
        rounds:
          - [2-6 1-0, 3-7 0-1, 4-8 1-0, 5-1 1-0]
          - [4-7 1-0, 5-2 0-1, 6-1 1-0, 8-3 1-0]
          - [3-1 1-0, 4-2 1-0, 6-8 0-1, 7-5 0-1]
          - [2-8 0-1, 3-6 0-1, 5-4 0-1, 7-1 0-1]";
    case(file, "4-3 8-5 1-2 6-7").refutes(AbsoluteCountsAsStrong, "1-4 8-5 2-3 6-7");
}

#[test]
fn r18_in_2017_the_unpaired_float_down() {
    let file = "
        rules: 2017
        total_rounds: 5
        initial_colour: black
        players: 5
        rounds:
          - [2-4 0-1, 3-1 1-0, 5 bye]";
    case(file, "5-3 4-1 2").refutes(OnlyThePairedFloatDown, "4-3 1-5 2");
}

#[test]
fn r18_in_2017_those_who_meet_a_lower_score_float_down() {
    let file = "
        rules: 2017
        total_rounds: 6
        initial_colour: white
        players: 6
        rounds:
          - [1-4 1-0, 3-6 0-1, 5-2 0-1]
          - [2-1 1/2, 4-3 1-0, 6-5 1/2]
          - [1-6 1-0, 4-2 0-1, 5-3 1-0]";
    case(file, "5-1 3-2 6-4").refutes(OnlyTheUnpairedFloatDown, "2-6 3-1 5-4");
}

#[test]
fn r18_in_2026_the_limbo_is_not_counted() {
    let file = "
        rules: 2026
        total_rounds: 5
        initial_colour: black
        players: 8
        rounds:
          - [4-8 0-1, 5-1 1/2, 6-2 1/2, 7-3 1/2]
          - [4-3 1/2, 5-8 1/2, 6-1 0-1, 7-2 1/2]";
    case(file, "1-7 8-6 3-5 2-4").refutes(LimboRepeatsADownfloat, "8-7 1-4 2-5 3-6");
}

#[test]
fn r19_two_rounds_back_counts_whatever_happened_since() {
    let file = "
        rules: 2026
        total_rounds: 6
        initial_colour: black
        players: 7
        rounds:
          - [2-5 1/2, 4-1 1/2, 6-3 1-0, 7 bye]
          - [1-2 1-0, 3-4 0-1, 5 absent, 6 half bye, 7 half bye]
        announced: {3: [1 absent]}";
    case(file, "4-7 2-6 5-3").refutes(LaterFloatCancelsEarlier, "4-6 2-7 5-3");
}

#[test]
fn r20_the_limbo_has_score_differences_too() {
    let file = "
        rules: 2017
        total_rounds: 5
        initial_colour: white
        players: 5
        acceleration:
          - {players: 1-4, rounds: 1-2, points: 1}
        rounds:
          - [1-3 1/2, 2 half bye, 4 absent, 5 bye]
        announced: {2: [1 half bye, 4 absent]}";
    case(file, "5-2 3").refutes(GapsWithoutLimbo, "3-5 2");
}

#[test]
fn r20_in_2026_the_limbo_has_a_margin() {
    let file = "
        rules: 2026
        total_rounds: 3
        initial_colour: black
        players: 6
        rounds:
          - [2-5 1-0, 4-1 0-1, 6-3 0-1]
          - [1-2 1-0, 3-4 1-0, 5 bye, 6 half bye]";
    case(file, "3-1 5-6 2-4").refutes(NoMargin, "3-1 2-6 5-4");
}

/// The prohibitions leave two candidates. In them 5 and 6 repeat an upfloat by 2½ and 2, or by 3 and ½.
#[test]
fn r21_score_differences_compare_largest_first() {
    let file = "
        rules: 2017
        total_rounds: 5
        initial_colour: white
        players: 8
        prohibited: [[1, 3, 7], [2, 4, 8], 1-4, 1-6, 2-3, 2-6, 3-5, 4-5]
        acceleration:
          - {players: 7-8, rounds: 1, points: 1}
          - {players: 1, rounds: 2, points: 3}
          - {players: 2, rounds: 2, points: 2.5}
          - {players: 3, rounds: 2, points: 2}
          - {players: 4, rounds: 2, points: 0.5}
        rounds:
          - [1-2 1/2, 3-4 1/2, 5-7 1/2, 6-8 1/2]";
    case(file, "8-1 2-5 6-3 4-7").refutes(SumsOfGaps, "5-1 2-7 8-3 4-6");
}
