//! `hint`.

use super::{Student, assert_says, id, listed, unwrapped};
use crate::common::{Scratch, example, run, snapshot};

/// All three hints.
fn hints(args: &[&str]) -> Vec<String> {
    let all = run(&[&["hint", "--level", "3"], args].concat())
        .exits(0)
        .stdout;
    let hints: Vec<String> = all.split("Hint ").skip(1).map(unwrapped).collect();
    assert_eq!(hints.len(), 3, "{all}");
    hints
}

#[test]
fn every_ladder_of_the_course_keeps_back_its_rule_and_then_shows_it_at_work() {
    for exercise in listed(&[]) {
        let (id, kind) = (id(&exercise), &exercise["kinds"][0]);
        let article = exercise["teaches"][0].as_str().unwrap();
        let names_it = |hint: &String| {
            let forms = [
                format!("({article})"),
                format!("{article} ("),
                format!(", {article})"),
            ];
            forms.iter().any(|form| hint.contains(form))
        };
        let named: Vec<bool> = hints(&[id]).iter().map(names_it).collect();
        match kind.as_str().unwrap() {
            "pair" => assert_eq!(named[..2], [false, true], "{id}"),
            "cards" => assert_eq!(named, [false, true, false], "{id}"),
            _ => assert_eq!(named, [false, false, true], "{id}"),
        }
    }
}

#[test]
fn hints_grow_from_the_place_through_the_rule_to_the_step() {
    let ladder = |language| run(&["hint", "floating-twice", "--level", "3", "--lang", language]);
    snapshot("course-hints", &ladder("en").exits(0).stdout);
    snapshot("course-hints-fa", &ladder("fa").exits(0).stdout);
    let first = run(&["hint", "floating-twice"]).exits(0).stdout;
    assert!(
        !first.contains("C.12") && first.contains("--level 2"),
        "{first}"
    );
}

#[test]
fn with_an_answer_they_aim_at_its_first_mistake() {
    let file = hints(&[
        &example("nine-players.yaml"),
        &example("nine-players.round-5.answer.yaml"),
    ]);
    assert_says(&file[0], "do meet");
    assert_says(&file[1], "E.3");
    assert_says(&file[2], "8 has White");
    assert!(
        !file[2].contains("9-4"),
        "the other boards are given away: {}",
        file[2]
    );

    let rematch = hints(&["met-before", "2-7 5-9 3-8 6-1 4 bye"]);
    assert_says(&rematch[0], "2 and 7 is not allowed");
    assert_says(&rematch[1], "C.1 (no rematch)");
    assert_says(
        &hints(&["first-round", "1-5 1-6 3-7 8-4"])[2],
        "1 appears twice",
    );
    let right = run(&["hint", "first-round", "1-5 6-2 3-7 8-4"])
        .exits(0)
        .stdout;
    assert_says(&right, "Your answer is right");
}

#[test]
fn the_two_exercises_on_one_article_each_point_at_their_own_bracket() {
    assert_says(&hints(&["penultimate-bracket-2017"])[2], "(PPB)");
    assert_says(
        &hints(&["collapsed-bracket-2017"])[0],
        "everyone who is left",
    );
}

#[test]
fn an_unfinished_answer_is_helped_with_the_next_bracket() {
    assert_says(
        &hints(&["colour-preferences", "4-1 2-3"])[0],
        "bracket 2, which has players 5, 6, 7 and 8",
    );
}

#[test]
fn each_question_of_a_paper_has_its_own_ladder() {
    let scratch = Scratch::new();
    let tournament = std::fs::read_to_string(example("nine-players.yaml")).unwrap();
    let questions = "questions:\n  - {kind: cards, players: [2, 9], columns: [difference]}\n  \
        - {kind: why_not, pair: 2-7}\n  - {kind: spot_error, published: [5-2, 7-8, 9-4, 3-6, 1 bye]}\n  \
        - {kind: spot_error, published: [5-2, 8-7, 9-4, 3-6, 1 bye]}\n  - {kind: why_not, pair: 2-5}\n";
    let file = scratch.write("paper.yaml", tournament + questions);
    let answered = |answers: &str| {
        hints(&[
            &file,
            &scratch.write("a.yaml", format!("answers:\n{answers}")),
        ])
    };

    let cards = answered("  1: {2: {difference: 0}, 9: {difference: 1}}\n");
    assert_says(&cards[0], "card of player 9");
    let right = "  1: {2: {difference: 0}, 9: {difference: -1}}\n";
    let why_not = answered(&format!("{right}  2: C.10\n"));
    assert_says(
        &why_not[0],
        "not what decides it. You need not pair the round",
    );
    let spot = answered(&format!(
        "{right}  2: C.1\n  3: {{wrong: 9-4, article: E.3}}\n"
    ));
    assert_says(&spot[0], "Your article is right");
    assert_says(&spot[2], "7-8");

    assert_says(&hints(&[&file, "--question", "4"])[1], "need not be wrong");
    assert_says(&hints(&[&file, "--question", "5"])[1], "may be mistaken");
    assert_says(
        &run(&["hint", &file, "--question", "6"]).exits(2).stderr,
        "5 questions",
    );
}

#[test]
fn with_no_file_it_is_about_the_next_exercise() {
    let student = Student::new();
    student.practise(&[], &["1-5 6-2 3-7 8-4"]);
    assert_says(
        &student.run(&["hint"]).exits(0).stdout,
        "the colours of player 1",
    );
    assert_says(
        &student.run(&["show"]).exits(0).stdout,
        "There are 6 players",
    );
}

#[test]
fn a_missing_answer_or_an_unpairable_round_is_refused() {
    assert_says(
        &run(&["hint", "first-round", "lost.yaml"]).exits(2).stderr,
        "no such file",
    );
    let scratch = Scratch::new();
    let stuck = scratch.write(
        "stuck.yaml",
        "players: 2\ntotal_rounds: 2\nrounds: [[1-2 1-0]]\n",
    );
    run(&["hint", &stuck]).exits(3);
}
