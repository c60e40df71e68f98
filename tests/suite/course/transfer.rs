//! `swisstrace progress`: exporting, importing and the formats that came before.

use serde_json::{Value, json};

use super::{Student, assert_says};
use crate::common::{Output, root};

const FIRST_ROUND: &str = "1-5 6-2 3-7 8-4";

fn sample(name: &str) -> String {
    std::fs::read_to_string(root().join("tests/data/format-1").join(name)).unwrap()
}

impl Student {
    fn export(&self) -> String {
        self.run(&["progress", "--export"]).exits(0).stdout
    }

    fn import(&self, file: &str) -> Output {
        self.0.write("other.json", file);
        self.run(&["progress", "--import", &self.0.path("other.json")])
    }
}

fn tally(right: u32, missed: u32, run: u32) -> Value {
    json!({"right": right, "missed": missed, "run": run})
}

#[test]
fn two_devices_end_alike_with_all_that_either_did() {
    let (phone, laptop) = (Student::new(), Student::new());
    phone.practise(&["first-round"], &["hint"]);
    phone.practise(&["first-bye"], &["1-4 5-2 3-6 7"]);
    laptop.practise(&["first-round"], &[FIRST_ROUND, "skip", "skip"]);
    let (from_phone, from_laptop) = (phone.export(), laptop.export());

    assert_says(
        &phone.import(&from_laptop).exits(0).stderr,
        "has been added",
    );
    laptop.import(&from_phone).exits(0);
    let merged = phone.export();
    assert_eq!(merged, laptop.export());
    let exercises = &phone.progress()["exercises"];
    let unaided = json!({"done": true, "skipped": false, "helped": false});
    assert_eq!(
        [&exercises["first-round"], &exercises["first-bye"]],
        [&unaided; 2]
    );
    assert_eq!(exercises["initial-colour-2026"]["skipped"], true);
    // Both exercises teach the first. The hint counted against the second, which only `first-round` teaches.
    let mastery = &phone.progress()["mastery"];
    assert_eq!(mastery["initial-colour"], tally(2, 0, 2));
    assert_eq!(mastery["candidate"], tally(1, 1, 0));

    for again in [&from_laptop, &from_phone, &merged] {
        assert_says(&phone.import(again).exits(0).stderr, "already");
        assert_eq!(phone.export(), merged);
    }
}

#[test]
fn exercises_on_one_rule_add_up_across_devices_and_none_counts_twice() {
    let file = |names: Value| {
        json!({"format": 1, "exercises": {}, "history": {"rematch": {"right": names}}}).to_string()
    };
    let student = Student::new();
    student.import(&file(json!({"a": 1, "b": 2}))).exits(0);
    student.import(&file(json!({"b": 1, "c": 2}))).exits(0);
    assert_eq!(student.progress()["mastery"]["rematch"], tally(3, 0, 3));
}

#[test]
fn counts_from_before_the_history_are_kept_and_gone_on_from() {
    let (student, old) = (Student::new(), sample("progress.json"));
    student.import(&old).exits(0);
    assert_eq!(student.export(), old);
    let later = json!({"format": 1, "exercises": {}, "history": {"denied-preference": {"right": {"a": 1, "b": 2}}}});
    student.import(&later.to_string()).exits(0);
    let shown = student.import(&old).exits(0).stdout;
    assert_says(&shown, "C.10 denied colour preferences 2 1 mastered");
}

#[test]
fn what_a_browser_stored_in_format_1_opens_whole() {
    let student = Student::new();
    let shown = student
        .import(&sample("browser-storage.json"))
        .exits(0)
        .stdout;
    assert_says(&shown, "E.5 the initial colour 1 0 mastered");
    assert_says(&shown, "0 1 to practise");
    let state = |done, helped| json!({"done": done, "skipped": false, "helped": helped});
    let expected = json!({
        "first-round": state(true, false),
        "colour-preferences": state(true, true),
        "mild-preferences": state(false, true),
    });
    let progress = student.progress();
    assert_eq!(progress["exercises"], expected);
    assert_eq!(
        [&progress["rules"], &progress["student"]],
        [&json!(2017), &json!("Sara")]
    );
}

#[test]
fn the_sample_with_a_history_is_written_back_as_it_was() {
    let (student, file) = (Student::new(), sample("progress-history.json"));
    let shown = student.import(&file).exits(0).stdout;
    assert_says(&shown, "C.10 denied colour preferences 1 1 to practise");
    assert_eq!(student.export(), file);
}

#[test]
fn a_bad_file_is_refused_and_changes_nothing() {
    let student = Student::new();
    student.practise(&["first-round"], &[FIRST_ROUND]);
    let (before, cut) = (student.export(), sample("progress.json"));
    let others = [sample("trace-2026.json"), sample("exercise.yaml")];
    for bad in [
        "",
        "[]",
        "{\"format\": 1}",
        &cut[..200],
        &others[0],
        &others[1],
    ] {
        let refusal = student.import(bad).exits(2).stderr;
        assert_says(&refusal, "other.json");
        assert_says(&refusal, "not a file of progress");
    }
    assert_says(
        &student.import("{\"format\": 2}").exits(2).stderr,
        "has format 2",
    );
    assert_eq!(student.export(), before);
}

#[test]
fn nothing_is_said_to_be_done_where_progress_cannot_be_kept() {
    let student = Student::new();
    student.0.write("data", "a file where the folder should be");
    assert_says(
        &student.import(&sample("progress.json")).exits(2).stderr,
        "Nothing was imported",
    );
    assert_says(
        &student.run(&["progress", "--export"]).exits(2).stderr,
        "Nothing was exported",
    );
}
