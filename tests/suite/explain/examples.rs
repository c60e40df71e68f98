//! The explanations that readers meet first, and some hard ones.

use super::{on_example, unwrapped};
use crate::common::{run, snapshot};

/// The tournament, the round, and phrases for what that round teaches.
const LESSONS: [(&str, &str, &[&str]); 11] = [
    (
        "eight-players",
        "1",
        &[
            "by number (A.2)",
            "A homogeneous bracket",
            "S1 = [1, 2, 3, 4] and S2 = [5, 6, 7, 8] (B.2)",
            "(E.5)",
        ],
    ),
    (
        "eight-players",
        "2",
        &[
            "Whites minus Blacks",
            "the preference (A.6)",
            "+1 strong Black",
            "loses on C.10",
            "S2 is transposed (B.6, D.1)",
        ],
    ),
    ("eight-players", "3", &["0 mild White", "0 mild Black"]),
    ("seven-players", "1", &["7 gets the bye (A.5)"]),
    (
        "seven-players",
        "2",
        &["7 1 0 none", "In 7-1 only one player has a preference"],
    ),
    ("seven-players", "3", &["4 gets the bye (A.5)"]),
    ("nine-players", "1", &["9 gets the bye (A.5)"]),
    (
        "nine-players",
        "2",
        &[
            "A heterogeneous bracket",
            "The remainder has S1 = [3] and S2 = [4, 6]",
        ],
    ),
    (
        "nine-players",
        "3",
        &[
            "{2,5} with 7 left over (B.3). It loses on C.12",
            "Not {4,9}. Then player 6 floats down as in round 2 (C.12)",
            "{4,6} with 9 left over (B.3). It loses on C.10",
            "Here 4 and 6 both want Black. Besides, player 9 floats down as in round 1 (C.14)",
        ],
    ),
    (
        "nine-players",
        "4",
        &[
            "2 met 7 in round 3 and 8 in round 2 (C.1)",
            "1 met 4 in round 3 (C.1). It too would leave the bye to 6 (C.2)",
            "6 had the bye in round 2 and may not have another (C.2)",
        ],
    ),
    (
        "nine-players",
        "5",
        &[
            "2 stays in the Limbo",
            "Not {2,4}. Then 9 has no opponent left here, and is left over in place of 6, whose score is lower (C.6)",
            "The PSD would be [1.5, 1.5, 0] instead of [1.5, 1, 0.5]",
            "No candidate is perfect, so the earliest of the best is accepted (B.8): {2,5} {9,4}",
        ],
    ),
];

#[test]
fn each_example_round_teaches_its_lesson() {
    for (name, round, phrases) in LESSONS {
        let text = unwrapped(&on_example("explain", name, &["--round", round]));
        for phrase in phrases {
            assert!(
                text.contains(phrase),
                "{name}, round {round}: no {phrase:?} in {text}"
            );
        }
    }
}

#[test]
fn full_detail_compares_the_candidates_on_the_first_criterion() {
    let text = unwrapped(&on_example(
        "explain",
        "nine-players",
        &["--detail", "full"],
    ));
    for phrase in [
        "Not {2,4}. At best this gives {2,4} {5,6} with 9 left over, which loses on C.6",
        "Its PSD is [1.5, 1.5, 0], against [1.5, 1, 0.5]",
    ] {
        assert!(text.contains(phrase), "no {phrase:?} in {text}");
    }
}

#[test]
fn a_pair_is_not_tried_again_after_its_candidate() {
    let text = unwrapped(&on_example("explain", "nine-players", &[]));
    assert!(text.contains("{6,3} takes the place of {6,1}"), "{text}");
    assert_eq!(text.matches("6 met 1").count(), 1, "{text}");
}

#[test]
fn the_nine_players_are_explained() {
    let cases: [(&str, &str, &[&str]); 9] = [
        ("explain-round-3", "explain", &["--round", "3"]),
        ("explain-round-5", "explain", &[]),
        (
            "explain-round-5-fa",
            "explain",
            &["--lang", "fa", "--format", "markdown"],
        ),
        ("explain-brief", "explain", &["--detail", "brief"]),
        (
            "explain-full-bracket",
            "explain",
            &["--round", "3", "--detail", "full", "--bracket", "2"],
        ),
        ("why-not-pair", "why", &["--not", "2-4"]),
        ("why-not-across", "why", &["--not", "2-1"]),
        ("why-not-bye", "why", &["--not", "7 bye"]),
        ("why-player", "why", &["--player", "2"]),
    ];
    for (name, command, options) in cases {
        snapshot(name, &on_example(command, "nine-players", options));
    }
}

#[test]
fn hard_rounds_are_explained() {
    let cases: [(&str, &str, &[&str]); 5] = [
        ("explain-ppb", "2017/plain-p12-s13218", &["--round", "7"]),
        (
            "explain-bye-score",
            "2026/unplayed-p9-s1191",
            &["--round", "6"],
        ),
        (
            "explain-unplayed-games",
            "2026/unplayed-p10-s1055",
            &["--round", "2"],
        ),
        (
            "explain-large-bracket",
            "2026/unplayed-p87-s1043",
            &["--round", "3", "--bracket", "3"],
        ),
        (
            "explain-editions",
            "2026/unplayed-p9-s1191",
            &["--round", "6", "--compare-editions"],
        ),
    ];
    for (name, file, options) in cases {
        let file = format!("tests/data/corpus/{file}.trf");
        snapshot(
            name,
            &run(&[&["explain", &file], options].concat())
                .exits(0)
                .stdout,
        );
    }
}

/// In round 1 every candidate is as good as any other.
#[test]
fn a_later_candidate_is_told_why_it_is_later() {
    let why = |pair| {
        unwrapped(&on_example(
            "why",
            "eight-players",
            &["--round", "1", "--not", pair],
        ))
    };
    let transposed = why("1-6");
    assert!(transposed.contains("comes later under D.1"), "{transposed}");
    assert!(transposed.contains("opponent of 1: it has 6, where the accepted candidate has 5"));
    let exchanged = why("1-2");
    assert!(exchanged.contains("comes later under D.2"), "{exchanged}");
    assert!(
        exchanged.contains("it needs the exchange of 2 for 5"),
        "{exchanged}"
    );
}

fn on_hard_case(command: &str, file: &str, options: &[&str]) -> String {
    let file = format!("tests/data/explain/{file}.trf");
    unwrapped(&run(&[&[command, &file], options].concat()).exits(0).stdout)
}

/// {6,2} grants both colours, so a reader would take it for the better candidate.
#[test]
fn a_candidate_that_looks_better_is_told_why_it_is_not() {
    let text = on_hard_case("explain", "football-p7-s393", &["--round", "4"]);
    assert!(
        text.contains("{6,2} with 1 left over, does better on C.10"),
        "{text}"
    );
    assert!(text.contains("It loses on C.7"), "{text}");
}

#[test]
fn a_later_set_of_moved_down_players_is_named_as_one() {
    let text = on_hard_case("explain", "plain-p7-s497", &["--round", "5"]);
    assert!(text.contains("By rank alone S1 would be [2]"), "{text}");
}

/// 4 is the only opponent left to 6 and 7, but is not open to 8.
#[test]
fn a_dead_end_does_not_offer_a_past_opponent() {
    let text = on_hard_case("why", "plain-p8-s1262", &["--round", "5", "--not", "5-2"]);
    assert!(
        text.contains("8 met 4 in round 1") && !text.contains("may meet"),
        "{text}"
    );
}

#[test]
fn the_lowest_waits_when_the_residents_are_too_few() {
    let bracket = |detail| {
        let options = ["--round", "7", "--bracket", "3", "--detail", detail];
        on_hard_case("explain", "plain-p22-s415", &options)
    };
    let text = bracket("normal");
    let reason =
        "3 players moved down and there are only 2 residents, so the lowest ranked, 3, waits";
    assert!(text.contains(reason) && !text.contains("Not {3,"), "{text}");
    assert!(bracket("full").contains("which loses on C.6"));
}

#[test]
fn a_dead_end_is_proved_once_and_by_its_simplest_cause() {
    let bracket = |number| {
        let options = ["--round", "10", "--bracket", number];
        on_hard_case("explain", "unplayed-p19-s1102", &options)
    };
    assert!(bracket("5").contains("only 9 may have the bye"));
    let text = bracket("6");
    assert_eq!(text.matches("Who can still meet whom").count(), 1, "{text}");
    let proof =
        "For 14, 16 and one of the odd group [17, 15, 19], only 9 and 18 would be left: 3 players";
    assert_eq!(text.matches(proof).count(), 1, "{text}");
}
