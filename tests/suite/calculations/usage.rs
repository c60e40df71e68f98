//! The commands, as they are read and misused.

use serde_json::{Value, json};

use crate::common::{Output, Scratch, root, run, snapshot};

fn command(line: &str) -> Output {
    let line = line.replace('@', "tests/data/subjects/");
    run(&Vec::from_iter(line.split(' ')))
}

fn as_json(line: &str) -> Value {
    command(&format!("{line} --format json --trace"))
        .exits(0)
        .json()
}

fn events(report: &Value, name: &str) -> Vec<Value> {
    let all = report["events"].as_array().unwrap().iter();
    all.filter(|own| own["event"] == name).cloned().collect()
}

fn total(events: &[Value], key: &str) -> f64 {
    events.iter().map(|own| own[key].as_f64().unwrap()).sum()
}

#[test]
fn the_working() {
    for language in ["en", "fa"] {
        let lines = [
            "rating wide-gaps",
            "rating a-strong-newcomer",
            "rating @ratings/initial-zero-score.trf",
            "norm ignore-a-win --title WIM",
            "norm the-last-round --title GM --detail brief",
            "prizes @withdrawals/6-players-4-of-10.trf --system hort --prizes 500,300,100",
            "timecontrol 25/60+30:15+30 --rating 2400",
            "berger 8 --cycles 2 --pair 2,5",
            "berger 11 --varma",
        ];
        let told = lines.map(|line| {
            format!(
                "$ {line}\n{}",
                command(&format!("{line} --lang {language}"))
                    .exits(0)
                    .stdout
            )
        });
        snapshot(&format!("calculations-{language}"), &told.join("\n"));
    }
}

#[test]
fn the_events_add_up_to_each_result() {
    let rating = as_json("rating @ratings/cap-at-2649.trf --player 1");
    let sum =
        total(&events(&rating, "game"), "score") - total(&events(&rating, "expected"), "expected");
    let change = sum * total(&events(&rating, "k"), "k");
    assert!((change - rating["players"][0]["change"].as_f64().unwrap()).abs() < 1e-6);
    assert_eq!(events(&rating, "wide_difference")[0]["used"], 400);

    let norm = as_json("norm ignore-a-win --title WIM");
    let games = events(&norm, "game");
    assert_eq!(
        norm["norms"][0]["score"].as_f64(),
        Some(total(&games, "score"))
    );
    assert_eq!(norm["norms"][0]["games"], games.len());
    assert_eq!(events(&norm, "ignored")[0]["round"], 1);
    assert!(
        events(&norm, "requirement")
            .iter()
            .all(|own| own["met"] == true)
    );

    let prizes = as_json("prizes --system hort --prizes 300,120 --scores 6,5,5,5,4 --minimum 25");
    assert_eq!(prizes["amounts"], json!([300, 90, 30, 0, 0]));
    assert_eq!(total(&events(&prizes, "paid"), "amount"), 420.0);
    assert_eq!(events(&prizes, "dropped")[0]["would_get"], 20);

    let clock = as_json("timecontrol 40/90+30:30+30");
    assert_eq!(
        (
            total(&events(&clock, "period"), "seconds"),
            &clock["seconds"]
        ),
        (9000.0, &json!(9000))
    );
}

#[test]
fn a_time_control_is_read_as_people_write_it() {
    for (text, seconds) in [
        ("90 min + 30 sec", 7200),
        ("90 minutes + 30 seconds per move", 7200),
        ("90'+30\"", 7200),
        ("۳+۲", 300),
        ("G/25 d5", 1800),
        ("0.5+1", 90),
        ("40/2h, SD/30", 9000),
        ("60/90:30", 5400),
        ("20/30", 5400),
    ] {
        let found = run(&["timecontrol", text, "--format", "json"])
            .exits(0)
            .json();
        assert_eq!(found["seconds"], seconds, "{text}");
    }
    assert_eq!(as_json("timecontrol W5-B4")["rated"], false);
}

#[test]
fn what_is_needed_in_the_last_round_and_an_exemption() {
    let needed = as_json("norm the-last-round --title GM");
    assert_eq!(needed["norms"][0]["needed"], "draw");
    let fails = |more: &str| {
        let all = as_json(&format!("norm count-the-federations{more}"))["norms"].clone();
        all.as_array()
            .unwrap()
            .iter()
            .any(|own| own["fails"] == "own-federation")
    };
    assert!(fails("") && !fails(" --exempt"));
}

#[test]
fn bad_input_is_refused_with_its_reason() {
    for (line, reason) in [
        ("prizes --prizes 100 --scores 1", "needed too: System"),
        (
            "prizes --system fair --prizes 100 --scores 1",
            "place, equal and hort",
        ),
        (
            "prizes --system hort --prizes 1,000,500 --scores 3,2,1",
            "none inside a sum",
        ),
        (
            "prizes --system hort --prizes 100,50 --scores 3,4",
            "Place 2 has more points",
        ),
        ("prizes --system hort --prizes 100", "either from a file"),
        ("prizes wide-gaps --system hort --prizes 100", "whole event"),
        ("timecontrol 5400+30", "cannot be read"),
        ("timecontrol 0", "cannot be read"),
        ("rating @ratings/k-edges.trf --player 99", "no player 99"),
        ("rating @ratings/k-edges.trf --k 0", "up to 100"),
        (
            "rating @ratings/k-edges.trf --peak 2400",
            "needed too: Player",
        ),
        ("norm a-first-norm --title FM", "GM, IM, WGM and WIM"),
        ("berger 8 --varma", "9 to 24"),
        ("berger 8 --pair 3,9", "from 1 to 8"),
        ("berger 10 --pair 3,9 --round 2", "do not go together"),
        (
            "generate --subject ratings --teach 8.2.2 --kind change",
            "Choose initial",
        ),
    ] {
        let told = command(line).exits(2).stderr.replace('\n', " ");
        assert!(told.contains(reason), "{line}: {told}");
    }
}

#[test]
fn a_round_robin_is_audited_against_its_table() {
    let folder = Scratch::new();
    let audit = |rounds: &str| {
        let file = folder.write(
            "event.yaml",
            format!("system: round-robin\nplayers: 4\nrounds: [{rounds}]\n"),
        );
        (
            run(&["check", &file]),
            run(&["check", &file, "--format", "json"]).json(),
        )
    };
    let (right, report) = audit("[1-4 1-0, 2-3 1-0], [4-3 1-0, 1-2 1-0], [2-4 1-0, 3-1 1-0]");
    assert!(right.exits(0).stdout.contains("all 3 rounds follow") && report["correct"] == true);

    let (wrong, report) = audit("[1-4 1-0, 2-3 1-0], [4-3 1-0, 2-1 1-0], [2-4 1-0, 3-1 1-0]");
    assert!(
        wrong
            .exits(1)
            .stdout
            .contains("gives 2-1 the other colours")
            && report["correct"] == false
    );
    assert_eq!(
        report["files"][0]["rounds"][1]["findings"][0]["players"],
        json!([2, 1])
    );

    // The same table, where 1, 2, 3 and 4 drew the numbers 4, 3, 2 and 1.
    let (drawn, _) = audit("[4-1 1-0, 3-2 1-0], [1-2 1-0, 4-3 1-0], [3-1 1-0, 2-4 1-0]");
    assert!(drawn.exits(0).stdout.contains("with other numbers"));
    let grid = folder.write(
        "grid.csv",
        "No.,Name,1,2,3\n1,Abel,*,1,0\n2,Berg,0,*,1\n3,Corso,1,0,*\n",
    );
    assert!(
        run(&["check", &grid])
            .exits(2)
            .stderr
            .contains("neither rounds nor colours")
    );
    command("check @norms/double-floor.trf @withdrawals/9-players-3-of-8.trf").exits(0);
}

#[test]
fn no_two_of_a_varma_group_meet_in_the_last_three_rounds() {
    for players in 9..=24 {
        let (groups, table) = (
            as_json(&format!("berger {players} --varma")),
            as_json(&format!("berger {players}")),
        );
        let groups = Vec::from_iter(
            groups["groups"]
                .as_object()
                .unwrap()
                .values()
                .map(|own| own.as_array().unwrap()),
        );
        assert_eq!(groups.iter().map(|own| own.len()).sum::<usize>(), players);
        let last = table["rounds"].as_array().unwrap().iter().rev().take(3);
        for board in last.flat_map(|round| round["boards"].as_array().unwrap()) {
            let group = |side: &str| {
                groups
                    .iter()
                    .position(|own| own.contains(&board[side]))
                    .unwrap()
            };
            assert_ne!(group("white"), group("black"), "{players}: {board}");
        }
    }
}

#[test]
fn one_blueprint_sets_a_whole_exam_whose_keys_earn_every_mark() {
    let folder = Scratch::new();
    let blueprint =
        std::fs::read_to_string(root().join("exercises/examples/whole-exam.yaml")).unwrap();
    let blueprint = folder.write(
        "blueprint.yaml",
        blueprint.replace("students: 6", "students: 2"),
    );
    run(&[
        "exam",
        &blueprint,
        "--seed",
        "1",
        "-o",
        &folder.path("exam"),
    ])
    .exits(0);
    let papers = std::fs::read_dir(folder.path("exam/instructor/papers")).unwrap();
    let mut files = Vec::from_iter(papers.map(|own| own.unwrap().path()));
    files.retain(|own| own.extension().is_some_and(|ending| ending == "yaml"));
    assert_eq!(files.len(), 20);
    for file in files.iter().map(|own| own.to_str().unwrap()) {
        let key = folder.write("key.yaml", run(&["show", file, "--key"]).exits(0).stdout);
        assert_eq!(
            run(&["grade", file, &key, "--format", "json"])
                .exits(0)
                .json()["correct"],
            true,
            "{file}"
        );
    }
}
