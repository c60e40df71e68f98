//! A mock exam, in the terminal and on the site.

use serde_json::Value;

use crate::common::{Program, Scratch, run};
use crate::site::{BASE, get, post, text};
use swisstrace::site::respond;

const NOW: u64 = 1_800_000_000;
const DAY: u64 = 24 * 60 * 60;

/// The page of a paper, and the exercises that it carries.
fn paper(query: &str) -> (String, Vec<String>) {
    let page = text(&respond(get(&format!("{BASE}/mock/paper?{query}")))).to_owned();
    let rests = page.split("name=\"exercise\" value=\"").skip(1);
    let exercises = rests.map(|rest| rest.split('"').next().unwrap().replace("&quot;", "\""));
    let exercises = exercises.collect();
    (page, exercises)
}

/// The model answer to an exercise's one question.
fn key(exercise: &str) -> Value {
    let key = Program::new(&["show", "-", "--key"])
        .stdin(exercise)
        .run()
        .exits(0);
    let key: Value = serde_yaml::from_str(&key.stdout).unwrap();
    key["answers"]
        .as_object()
        .unwrap()
        .values()
        .next()
        .unwrap()
        .clone()
}

fn words(value: &Value) -> String {
    match value {
        Value::Array(items) => Vec::from_iter(items.iter().map(words)).join(" "),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// That answer as it is typed at the prompt.
fn typed(exercise: &str) -> String {
    let key = key(exercise);
    let asked: Value = serde_yaml::from_str(exercise).unwrap();
    match asked["questions"][0]["kind"].as_str().unwrap() {
        "cards" => {
            let columns = [
                "score",
                "difference",
                "prefers",
                "strength",
                "float",
                "earlier_float",
            ];
            let card = |(player, card): (&String, &Value)| {
                let cells = columns
                    .iter()
                    .filter_map(|column| card.get(column))
                    .map(words);
                format!("{player}: {}", Vec::from_iter(cells).join(" "))
            };
            Vec::from_iter(key["cards"].as_object().unwrap().iter().map(card)).join("\n")
        }
        "spot_error" => format!("{} {}", words(&key["wrong"]), words(&key["article"])),
        "why_not" => words(&key["article"]),
        _ => words(&key["pairings"]),
    }
}

/// What the terminal prints, unwrapped, and the progress that it then has.
fn sit(options: &str, lines: &[&str]) -> (String, Value) {
    let data = Scratch::new();
    let args = Vec::from_iter(["practice", "--mock"].into_iter().chain(options.split(' ')));
    let program = Program::new(&args).env("SWISSTRACE_DATA", data.path("data"));
    let said = program.stdin(lines.join("\n")).run().exits(0).stdout;
    let saved = std::fs::read_to_string(data.path("data/progress.json"));
    let progress = saved.map_or(Value::Null, |json| serde_json::from_str(&json).unwrap());
    (Vec::from_iter(said.split_whitespace()).join(" "), progress)
}

#[test]
fn the_terminal_and_the_site_set_one_paper_and_its_key_gets_full_marks() {
    let (page, exercises) = paper("subject=pairing&rules=2017&seed=5");
    assert_eq!(exercises.len(), 6);
    for help in [
        "value=\"hint\"",
        "value=\"check\"",
        "value=\"solution\"",
        "/rules/2017/",
    ] {
        assert!(!page.contains(help), "{help}");
    }
    let mut lines = Vec::from_iter(exercises.iter().map(|own| typed(own)));
    lines.insert(0, "hint\nsolution\nwhy 1-2\nrule".into());
    let (said, progress) = sit(
        "--subject pairing --rules 2017 --seed 5",
        &[&lines.join("\n"), "finish"],
    );
    let (before, after) = said.split_once("> finish").unwrap();
    assert_eq!(before.matches("There is no help").count(), 4);
    assert!(
        before.contains("You have 60 minutes") && !before.contains("Right"),
        "{before}"
    );
    assert!(after.contains("Marks: 45 of 45, a pass"), "{said}");
    assert!(after.contains("You missed no rule"), "{after}");
    assert_eq!(progress["mastery"].as_object().unwrap().len(), 6);
    assert_eq!(progress["reviews"], Value::Null);
}

#[test]
fn an_answer_can_be_changed_until_the_paper_is_handed_in() {
    let options = "--subject round-robin --seed 2 --minutes 25";
    let (_, exercises) = paper("subject=round-robin&seed=2");
    let [first, second, third] = [0, 1, 2].map(|place| typed(&exercises[place]));
    let lines = ["1-2", "next", &second, &third, "go 9", "go 1", &first];
    let (said, _) = sit(options, &lines);
    for words in ["Question 1, 25 min left>", "from 1 to 6", "Marks: 30 of 45"] {
        assert!(said.contains(words), "{words}: {said}");
    }
    let (said, progress) = sit(options, &[&first, "finish"]);
    assert!(
        said.contains("Marks: 10 of 45, a fail") && said.contains("- C.05"),
        "{said}"
    );
    assert_eq!(progress["reviews"].as_object().unwrap().len(), 3);
    for (lines, words) in [
        ([&first, "quit"], "was not marked"),
        (["", "finish"], "answered no question"),
    ] {
        let (said, progress) = sit(options, &lines);
        assert!(
            said.contains(words)
                && progress["mastery"]
                    .as_object()
                    .is_none_or(|own| own.is_empty()),
            "{said}"
        );
    }
}

#[test]
fn a_time_limit_must_make_sense() {
    run(&["practice", "--mock", "--minutes", "0"]).exits(2);
    run(&["practice", "--minutes", "5"]).exits(2);
    let response = respond(get(&format!("{BASE}/mock/paper?minutes=0")));
    assert_eq!(response.status, 422);
}

fn stored(page: &str) -> String {
    let rest = page
        .split("class=\"progress\" hidden value=\"")
        .nth(1)
        .unwrap();
    rest.split('"').next().unwrap().replace("&quot;", "\"")
}

#[test]
fn the_site_marks_a_paper_once_and_brings_its_missed_rule_back_the_next_day() {
    let (_, exercises) = paper("subject=round-robin&seed=2");
    let first = typed(&exercises[0]);
    let hand_in = |action, second, progress: &str, now: u64| {
        let now = now.to_string();
        let mut fields = vec![("action", action), ("progress", progress), ("now", &now)];
        fields.extend([("q1-pairing", &*first), ("q2-pairing", second)]);
        fields.extend(exercises.iter().map(|own| ("exercise", &**own)));
        let response = respond(post("/mock/paper", &fields));
        (response.status, text(&response).to_owned())
    };
    let (status, page) = hand_in("hand-in", "what?", "", NOW);
    assert!(
        status == 422 && page.contains("question 2 cannot be read"),
        "{page}"
    );
    let (_, page) = hand_in("time-up", "what?", "", NOW);
    for words in [
        "The time is up",
        "counts as blank",
        "Marks: 10 of 45",
        "/fresh?teach=",
    ] {
        assert!(page.contains(words), "{words}: {page}");
    }
    let progress = stored(&page);
    assert_eq!(
        stored(&hand_in("time-up", "", &progress, NOW + 500).1),
        progress
    );
    let is_due = |now: u64| {
        let fields = [("progress", &*progress), ("now", &now.to_string())];
        text(&respond(post("/progress", &fields))).contains("class=\"panel due\"")
    };
    assert_eq!([NOW + DAY - 1, NOW + DAY].map(is_due), [false, true]);
    for garbled in [
        vec![
            ("action", "hand-in"),
            ("exercise", "players: 4\ntotal_rounds: 3"),
        ],
        vec![("exercise", &*exercises[0])],
    ] {
        assert_eq!(respond(post("/mock/paper", &garbled)).status, 400);
    }
}

#[test]
fn with_no_subject_the_paper_has_them_all() {
    let (_, exercises) = paper("seed=5");
    let subject = |own: &String| serde_yaml::from_str::<Value>(own).unwrap()["subject"].to_string();
    let subjects = std::collections::BTreeSet::from_iter(exercises.iter().map(subject));
    assert_eq!((exercises.len(), subjects.len()), (10, 7));
}
