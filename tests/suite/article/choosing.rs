//! What an article chooses to say, and to leave out.

use super::{assert_has, between, in_full, on_example, section};
use crate::common::{example, run};

/// All but the tables and the pictures.
fn words(article: &str) -> usize {
    let mut prose = article.to_owned();
    for picture in between(article, "<svg", "</svg>") {
        prose = prose.replace(picture, "");
    }
    let lines = prose.lines().filter(|line| !line.starts_with('|'));
    lines.flat_map(str::split_whitespace).count()
}

#[test]
fn the_nine_players_are_told_in_2500_words_with_every_lesson() {
    let lessons: [&[&str]; 5] = [
        &["A.2", "B.2", "B.4", "A.5", "E.5"],
        &["A.6", "C.10", "D.1", "A.3", "MDP", "B.3"],
        &[
            "{2,5}", "{4,9}", "C.12", "{4,6}", "C.14", "D.2", "B.8", "E.4",
        ],
        &["C.1", "{1,4}", "C.2"],
        &["M1", "{2,4}", "C.6", "PSD", "A.8", "B.8", "E.3"],
    ];
    for language in ["en", "fa"] {
        let article = on_example("nine-players", &["--lang", language]);
        assert!(words(&article) <= 2500, "{}", words(&article));
        assert!(article.matches("\n> ### ").count() <= 4);
        let rounds = Vec::from_iter(article.split("<a id=\"round-").skip(1));
        assert_eq!(rounds.len(), lessons.len());
        for (round, lessons) in rounds.into_iter().zip(lessons) {
            assert_has(round, lessons);
        }
    }
}

#[test]
fn each_depth_says_more_than_the_last() {
    let brief = on_example("nine-players", &["--detail", "brief"]);
    let (normal, full) = (
        on_example("nine-players", &[]),
        in_full("nine-players", &[]),
    );
    assert!(words(&brief) < words(&normal) && 2 * words(&normal) < words(&full));
    assert_has(section(&brief, "Round 5"), &["Limbo", "| **5-2** |"]);
}

#[test]
fn a_series_teaches_no_rule_twice() {
    let files = ["eight", "seven", "nine"].map(|own| example(&format!("{own}-players.yaml")));
    let series = run(&["article", &files[0], &files[1], &files[2]]).exits(0);
    let parts = Vec::from_iter(series.stdout.split("\n## Tournament ").skip(1));
    for (lesson, place) in [
        ("split the players into two subgroups", 0),
        ("Whites minus Blacks", 0),
        ("This is a transposition", 0),
        ("sits out with the bye", 1),
        ("in the Limbo (B.2)", 2),
    ] {
        assert_eq!(series.stdout.matches(lesson).count(), 1, "{lesson}");
        assert_has(parts[place], &[lesson]);
    }
}

#[test]
fn a_complaint_gets_its_answer_first_and_only_the_players_brackets() {
    let reply = on_example("nine-players", &["--round", "5", "--player", "9"]);
    let (_, reasons) = reply.split_once("has White against 4.").unwrap();
    assert_has(reasons, &["Bracket 3", "Bracket 4", "9-4 (E.4)"]);
    assert!(!reply.contains("Bracket 2") && !reply.contains("Bracket 5"));
}

#[test]
fn exercises_come_last_with_their_answers_folded() {
    let article = on_example("eight-players", &["--exercises", "2"]);
    let (asked, answers) = section(&article, "Exercises")
        .split_once("<details>")
        .unwrap();
    assert_eq!(between(asked, "### Exercise ", "\n"), ["1", "2"]);
    assert_eq!(answers.matches("It turns on").count(), 2);
}

#[test]
fn a_reader_who_tries_first_sees_the_cards_and_no_pair() {
    let article = on_example("nine-players", &["--fold"]);
    let (shown, hidden) = section(&article, "Round 3")
        .split_once("<details>")
        .unwrap();
    assert_has(shown, &["| Opponents |", "C.12"]);
    assert!(!shown.contains("{2,7}") && hidden.contains("{2,7}"));
}

#[test]
fn the_files_own_introduction_is_kept() {
    let article = run(&["article", "tests/data/format-1/exercise.yaml"]).exits(0);
    assert_has(
        &article.stdout,
        &["Four rounds have been played, and one is left."],
    );
}
