//! Berger tables, and round robins as a subject.

use std::path::Path;

use serde_json::{Value, json};

use crate::common::{Program, Scratch, root, run, shared, snapshot};

fn berger(args: &str) -> Value {
    let args = Vec::from_iter(
        ["berger", "--format", "json"]
            .into_iter()
            .chain(args.split(' ')),
    );
    run(&args).exits(0).json()
}

/// Each line has the players, the cycles, the round, and its boards and then its free player.
fn check_cases(file: &Path) {
    let text = std::fs::read_to_string(file).unwrap();
    let cases = Vec::from_iter(
        text.lines()
            .skip(1)
            .map(|line| Vec::from_iter(line.split('\t'))),
    );
    assert!(cases.len() > 50);
    for table in cases.chunk_by(|a, b| a[..2] == b[..2]) {
        let found = berger(&format!("{} --cycles {}", table[0][0], table[0][1]));
        for case in table {
            let round = &found["rounds"][case[2].parse::<usize>().unwrap() - 1];
            let boards = round["boards"].as_array().unwrap().iter();
            let boards = boards.map(|board| format!("{}-{}", board["white"], board["black"]));
            let free = round["free"].as_u64().map(|player| player.to_string());
            assert_eq!(round["round"].to_string(), case[2]);
            assert_eq!(
                Vec::from_iter(boards.chain(free)).join(" "),
                case[3],
                "{case:?}"
            );
        }
    }
}

#[test]
fn the_tables_are_right() {
    check_cases(&root().join("tests/data/berger.tsv"));
}

#[test]
#[ignore = "needs ../shared"]
fn shared_tables_are_right() {
    check_cases(&shared("subjects/berger.tsv"));
}

#[test]
fn the_trace_has_an_event_for_each_board() {
    assert_eq!(berger("5 --round 2").get("events"), None);
    let event = |rest: Value| {
        let mut event = json!({ "article": "C.05 Annex 1", "round": 4 });
        event
            .as_object_mut()
            .unwrap()
            .extend(rest.as_object().unwrap().clone());
        event
    };
    let expected = [
        json!({ "event": "table_round", "table_round": 5, "exchanged": true, "reversed": false }),
        json!({ "event": "free", "player": 3 }),
        json!({ "event": "board", "distance": 1, "white": 4, "black": 2 }),
        json!({ "event": "board", "distance": 2, "white": 5, "black": 1 }),
    ];
    assert_eq!(
        berger("5 --cycles 2 --round 4 --trace")["events"],
        json!(expected.map(event))
    );
}

#[test]
fn the_working_and_the_marks_read_well() {
    for language in ["en", "fa"] {
        let say = |line: &str, typed: &str| {
            let args = Vec::from_iter(line.split(' ').chain(["--lang", language]));
            Program::new(&args).stdin(typed).run().stdout
        };
        let said = [
            say("berger 6 --cycles 2 --round 9 --detail full", ""),
            say("show berger-odd", ""),
            say("hint berger-odd --level 3", ""),
            say("grade berger-odd -", "2-3 7-6 5-1 4 bye"),
            say("grade berger-two-cycles -", "6-3 2-1 5-4"),
        ];
        snapshot(&format!("berger-{language}"), &said.join("\n"));
    }
}

#[test]
fn what_is_no_table_is_refused() {
    for (args, reason) in [
        ("1", "2 to 1000 players"),
        ("70000", "2 to 1000 players"),
        ("six", "whole number"),
        ("6 --cycles 3", "one cycle or two"),
        ("6 --round 0", "no round 0"),
        ("6 --round 6", "has 5 rounds"),
    ] {
        let refused = run(&Vec::from_iter(
            ["berger"].into_iter().chain(args.split(' ')),
        ))
        .exits(2);
        assert!(
            refused.stderr.contains(reason),
            "{args}: {}",
            refused.stderr
        );
    }
    let scratch = Scratch::new();
    for (keys, command, reason) in [
        ("players: 6", "show", "which round"),
        ("players: 6\nround: 6", "show", "has 5 rounds"),
        ("players: 0\nround: 1", "show", "2 to 1000 players"),
        ("players: 6\nround: 1\nrules: 2017", "show", "rules"),
        (
            "players: 6\nround: 1\nquestions: [cards]",
            "show",
            "Write pair, meeting, withdrawal or varma.",
        ),
        (
            "players: 6\nround: 1\nteaches: [C.1]",
            "show",
            "not an article",
        ),
        ("players: 6\nround: 1", "pair", "another subject"),
    ] {
        let file = scratch.write("x.yaml", format!("subject: round-robin\n{keys}"));
        let refused = run(&[command, &file]).exits(2);
        assert!(
            refused.stderr.contains(reason),
            "{keys}: {}",
            refused.stderr
        );
    }
    let file = scratch.write("x.yaml", "subject: robin\nplayers: 6");
    assert!(
        run(&["show", &file])
            .exits(2)
            .stderr
            .replace('\n', " ")
            .contains("round-robin, prizes, time-controls or own")
    );
}

/// Round 5 for seven players is 4-2, 5-1, 6-7, with 3 free.
#[test]
fn each_slip_costs_what_the_rubric_says() {
    for (answer, marks, kinds) in [
        ("4-2 5-1 6-7 3 bye", 11, &[][..]),
        ("3-8 4-2 5-1 6-7", 11, &[]),
        ("5-1 4-2 6-7 3 free", 11, &["board_order"]),
        ("2-4 5-1 6-7 3 bye", 10, &["colour"]),
        ("4-1 5-2 6-7 3 bye", 5, &["wrong", "wrong"]),
        ("4-2 5-1 3-7 6 bye", 6, &["wrong", "wrong"]),
        ("4-2 5-1", 6, &["malformed"]),
        ("4-2 5-1 6-9 3 bye", 8, &["malformed", "malformed"]),
    ] {
        let marking = Program::new(&["grade", "berger-odd", "-", "--format", "json"]);
        let marked = marking.stdin(answer).run().json();
        let found = marked["findings"].as_array().unwrap().iter();
        assert_eq!(
            Vec::from_iter(found.map(|own| own["kind"].as_str().unwrap())),
            kinds,
            "{answer}"
        );
        assert_eq!(marked["marks"], marks, "{answer}");
    }
}

#[test]
fn it_is_practised_and_counted_as_pairing_is() {
    let scratch = Scratch::new();
    let typed =
        "4-1 5-3 6-2 7-8\nwhy 1 4\n8-6 7-5 1-4 2-3\n\n4-2 5-1 6-7 3 bye\n\nskip\nprogress\nquit\n";
    let program = Program::new(&["practice", "--subject", "round-robin"]);
    let said = program
        .env("SWISSTRACE_DATA", scratch.path(""))
        .stdin(typed)
        .run()
        .exits(0)
        .stdout;
    for part in [
        "1 + 4 - 1 = 4",
        "2 of the course's 10",
        "Lesson 2: When two players meet",
        "--subject round-robin",
    ] {
        assert!(said.contains(part), "{part}: {said}");
    }
    let progress: Value = serde_json::from_str(&scratch.read("progress.json")).unwrap();
    assert_eq!(
        progress["mastery"]["berger-table"],
        json!({ "right": 1, "missed": 1, "run": 1 })
    );
}

#[test]
fn a_generated_exercise_meets_its_request() {
    let made = |options: &str| {
        let all = ["generate", "--subject", "round-robin", "--seed", "3"]
            .into_iter()
            .chain(options.split(' '));
        run(&Vec::from_iter(all))
    };
    let exercise = made("--players 9 --difficulty hard --round 12")
        .exits(0)
        .stdout;
    assert!(
        exercise.contains("players: 9\ncycles: 2\nround: 12\n"),
        "{exercise}"
    );
    Program::new(&["lint", "-"]).stdin(exercise).run().exits(0);
    made("--players 12 --difficulty easy").exits(2);
    made("--kind cards").exits(2);
}

#[test]
fn an_exam_mixes_subjects() {
    let scratch = Scratch::new();
    scratch.write(
        "plan.yaml",
        "rules: 2026\nstudents: 3\nseed: 1\nquestions:
  - {subject: round-robin, players: 8, difficulty: easy, marks: 3}
  - {teach: C1, kind: why_not, vary: no}",
    );
    let made = scratch.run(&["exam", "plan.yaml"]).exits(0);
    assert!(
        made.stdout.contains("Berger tables and FIDE Dutch 2026"),
        "{}",
        made.stdout
    );
    let papers = std::fs::read_dir(scratch.path("exam/instructor/papers")).unwrap();
    let mut names =
        Vec::from_iter(papers.map(|own| own.unwrap().file_name().into_string().unwrap()));
    names.sort();
    let mut answers = std::collections::BTreeSet::new();
    for id in names.iter().filter_map(|name| name.strip_suffix("-1.yaml")) {
        let key = scratch
            .run(&[
                "show",
                "--key",
                &format!("exam/instructor/papers/{id}-1.yaml"),
            ])
            .stdout;
        scratch.write("answer.yaml", format!("{key}  2: C1\n"));
        let marked = scratch
            .run(&[
                "grade",
                "exam/instructor/papers",
                "answer.yaml",
                "--format",
                "json",
            ])
            .exits(0)
            .json();
        assert_eq!(
            (&marked["marks"], &marked["questions"][0]["subject"]),
            (&json!(5), &json!("round-robin"))
        );
        answers.insert(key.lines().last().unwrap().to_owned());
    }
    assert_eq!(answers.len(), 3);
}

#[test]
fn scattered_forfeits_strike_nobody_out_but_absences_do() {
    let standings = |fourth: &str, fifth: &str| {
        let scratch = Scratch::new();
        let event = format!(
            "system: round-robin\nplayers: 6\ntotal_rounds: 5\nrounds:\n\
            - [1-6 0-1, 2-5 0-1, 3-4 1-0]\n- [6-4 1/2, 5-3 0-1, 1-2 0-1]\n- [2-6 0-1, 3-1 1-0, 4-5 -+]\n\
            - [{fourth}, 1-4 1-0, 2-3 1-0]\n- [3-6 1-0, 4-2 1-0, {fifth}]\n"
        );
        let said = run(&["standings", &scratch.write("event.yaml", event)]).exits(0);
        said.stdout.replace('\n', " ")
    };
    assert!(standings("6-5 +-", "5-1 -+").contains("All the results are counted"));
    let absent = standings("5 absent, 6 absent", "5 absent, 1 absent");
    assert!(
        absent.contains("Player 5 withdrew after 2 of 5 games"),
        "{absent}"
    );
}
