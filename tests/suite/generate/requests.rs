//! The options of `generate`, and the requests that it refuses.

use super::{generate, on, yaml};
use crate::common::snapshot;

/// A change here changes the exercise that a noted seed stands for.
#[test]
fn a_seed_gives_the_same_exercise_everywhere() {
    let requests = [
        "--teach C.12 --seed 7",
        "--teach 4.3 --seed 18446744073709551615",
        "--teach C.10 --seed 0 --kind cards,why_not,spot_error,pair",
    ];
    let exercises =
        requests.map(|options| format!("# {options}\n{}", generate(options).exits(0).stdout));
    snapshot("generate_seeds", &exercises.join("\n"));
}

#[test]
fn a_fresh_seed_is_recorded_and_gives_the_exercise_again() {
    let first = generate("--teach C1").exits(0).stdout;
    let seed = &yaml(&first)["seed"];
    assert_eq!(generate(&format!("--teach C1 --seed {seed}")).stdout, first);
    assert_ne!(generate("--teach C1").stdout, first);
}

#[test]
fn the_spelling_of_an_article_chooses_the_edition_unless_one_is_stated() {
    for (options, rules, article) in [
        ("--teach C.10", 2017, "C.10"),
        ("--teach C12", 2026, "C12"),
        ("--teach e1", 2017, "E.1"),
        ("--teach ppb", 2017, "A.9"),
        ("--teach exchange", 2026, "4.3"),
        ("--teach C.12 --rules 2026", 2026, "C12"),
    ] {
        let exercise = generate(&format!("{options} --seed 1")).exits(0).stdout;
        assert!(
            exercise.contains(&format!("rules: {rules}\n")),
            "{exercise}"
        );
        assert!(
            exercise.contains(&format!("teaches: [{article}]\n")),
            "{exercise}"
        );
    }
}

#[test]
fn the_players_the_round_and_the_difficulty_are_as_asked() {
    for (players, round, level) in [(6, 2, "easy"), (9, 4, "medium"), (16, 5, "hard")] {
        let options = format!(
            "--teach C.10 --seed 2 --players {players} --round {round} --difficulty {level} --total-rounds 5"
        );
        let text = generate(&options).exits(0).stdout;
        let exercise = yaml(&text);
        assert_eq!(exercise["players"], players);
        assert_eq!(exercise["rounds"].as_array().unwrap().len(), round - 1);
        assert_eq!(exercise["total_rounds"], 5);
        assert_eq!(exercise["difficulty"], level);
        on(&text, &["lint"]).exits(0);
    }
}

#[test]
fn the_initial_colour_decides_in_a_later_round_between_late_entrants() {
    let exercise = generate("--teach E.5 --round 3 --seed 1").exits(0).stdout;
    assert!(exercise.contains("late_entries"), "{exercise}");
    on(&exercise, &["lint"]).exits(0);
}

#[test]
fn an_impossible_request_is_refused_with_its_reason() {
    let requests = [
        "--teach C.12 --round 1",
        "--teach C.15 --total-rounds 3",
        "--teach E.3 --round 3",
        "--teach Limbo --round 1",
        "--teach C.8 --round 4 --total-rounds 5",
        "--teach C.2 --players 8",
        "--teach C.10 --players 2",
        "--teach C.10 --players 6 --round 6",
        "--teach C.19 --players 4",
        "--teach C.10 --round 6 --total-rounds 5",
        "--teach C.10 --players 5000",
        "--teach C.10 --round 40",
        "--teach CLB --rules 2026",
        "--teach E.3 --rules 2026",
        "--teach C.99",
        "--teach E.3 --kind why_not",
        "--teach C4 --kind spot_error",
        "--teach C.12 --round 1 --lang fa",
    ];
    let refusals = requests.map(|options| {
        let output = generate(options).exits(2);
        assert_eq!(output.stdout, "");
        format!("# {options}\n{}", output.stderr)
    });
    snapshot("generate_refusals", &refusals.join("\n"));
}
