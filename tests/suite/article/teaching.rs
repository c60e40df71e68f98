//! What the articles that give every step teach, and where.

use std::collections::BTreeSet;

use super::{assert_has, between, in_full, section};
use crate::common::{example, run, shared};

/// For each round of each example, what it has to show in any language.
const LESSONS: [(&str, &[&[&str]]); 3] = [
    (
        "eight-players",
        &[
            &[
                "A.1", "A.2", "A.3", "A.9", "B.1", "B.2", "B.3", "E.5", "{2,6}", "6-2", "8-4",
            ],
            &["A.6", "× C.10", "D.1", "4-1", "2-3", "5-8", "7-6"],
            &["A.6", "1-2", "3-5", "6-4", "8-7"],
        ],
    ),
    (
        "seven-players",
        &[
            &["A.5", "B.4", "1-4", "5-2", "3-6"],
            &["A.4", "A.6", "7-1", "2-3", "4-5"],
            &["1-2", "3-7", "6-5"],
        ],
    ),
    (
        "nine-players",
        &[
            &["1-5", "6-2", "3-7", "8-4"],
            &["M0", "M1", "MDP", "2-8", "5-9", "7-1", "4-3"],
            &[
                "× C.12", "× C.10", "C.14", "D.2", "E.4", "7-2", "8-5", "9-6", "1-4",
            ],
            &["× C.1<", "C.2", "2-9", "5-7", "3-8", "6-1"],
            &[
                "A.8", "× C.6", "PSD", "B.8", "E.3", "E.4", "5-2", "8-7", "9-4", "3-6",
            ],
        ],
    ),
];

#[test]
fn the_examples_teach_their_lessons_in_both_languages() {
    for (name, rounds) in LESSONS {
        for language in ["en", "fa"] {
            let article =
                in_full(name, &["--lang", language]).replace(['\u{2066}', '\u{2069}'], "");
            let sections: Vec<&str> = article.split("<a id=\"round-").skip(1).collect();
            assert_eq!(sections.len(), rounds.len());
            for (section, lessons) in sections.iter().zip(rounds) {
                // The last section runs on into the crosstable and the index.
                assert_has(section.split("\n## ").nth(1).unwrap(), lessons);
            }
        }
    }
}

#[test]
fn a_round_is_headed_by_what_is_new_in_it() {
    let article = in_full("nine-players", &[]);
    assert_eq!(
        between(&article, "\n## Round ", "\n"),
        [
            "1: the initial ranking, the two subgroups and the bye",
            "2: a heterogeneous bracket, the remainder and colour preferences",
            "3: a repeated downfloat, an exchange and mild preferences",
            "4: players who have met, no second bye and absolute preferences",
            "5: Limbo, a second downfloat and the PSD",
        ]
    );
}

#[test]
fn an_idea_is_explained_once_and_then_only_named() {
    let article = in_full("nine-players", &[]);
    let lessons = between(&article, "#### New: ", "\n");
    assert_eq!(lessons.len(), BTreeSet::from_iter(&lessons).len());
    assert_has(section(&article, "Round 4"), &["New: no rematch (C.1)"]);
    assert_has(section(&article, "Round 5"), &["need [C.1 (no rematch)](#"]);
    assert_eq!(article.matches("takes the first opponent in S2").count(), 1);
}

#[test]
fn a_part_of_an_event_teaches_all_that_it_needs() {
    let article = in_full("nine-players", &["--rounds", "4-5"]);
    assert_has(
        &article,
        &["rounds 4 to 5", "New: subgroups", "New: floats"],
    );
    assert!(!article.contains("## Round 3"));
}

#[test]
fn a_folded_article_shows_cards_and_lessons_and_hides_the_answer() {
    let article = in_full("nine-players", &["--fold"]);
    let (shown, hidden) = section(&article, "Round 3")
        .split_once("<details>")
        .unwrap();
    assert_has(shown, &["### Pairing cards", "New: the order of exchanges"]);
    assert_has(hidden, &["7-2", "### Results", "</details>"]);
    assert!(!shown.contains("7-2") && !shown.contains("{2,7}") && !hidden.contains("New:"));
}

/// Every link arrives, and every criterion cited has a lesson and a line in the index.
fn assert_is_whole(article: &str) {
    let anchors = between(article, "<a id=\"", "\"");
    for target in between(article, "](#", ")") {
        assert!(anchors.contains(&target), "nothing is called {target}");
    }
    let is_criterion = |word: &&str| {
        let number = word
            .strip_prefix('C')
            .map(|rest| rest.trim_start_matches('.'));
        number.is_some_and(|number| number.parse::<u8>().is_ok())
    };
    let words = article
        .split([' ', '(', ')', ',', '<'])
        .filter(is_criterion);
    let lessons = between(article, "#### New: ", "\n").concat();
    for cited in BTreeSet::from_iter(words) {
        assert_has(&lessons, &[&format!("({cited})")]);
        assert_has(section(article, "Index"), &[&format!("| {cited} |")]);
    }
}

#[test]
fn nothing_is_cited_that_is_not_taught() {
    for rules in ["2017", "2026"] {
        let file = example("nine-players.yaml");
        assert_is_whole(
            &run(&["article", &file, "--rules", rules, "--detail=full"])
                .exits(0)
                .stdout,
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_long_events_are_whole_too() {
    for name in [
        "2017/unplayed-p15-s86",
        "2026/unplayed-p15-s1251",
        "2026/plain-p120-s1200",
    ] {
        let file = shared(&format!("corpus/{name}.trf"));
        let article = run(&["article", file.to_str().unwrap(), "--detail=full"])
            .exits(0)
            .stdout;
        assert_is_whole(&article);
        assert!(!article.contains("departs from"));
    }
}
