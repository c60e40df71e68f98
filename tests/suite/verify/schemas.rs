//! `swisstrace schema`: the files that we keep and write fit their schemas.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::validator::validate;
use crate::common::{assert_current, root, run};
use crate::engine::corpus;

struct Schema(Value);

impl Schema {
    fn of(kind: &str) -> Schema {
        Schema(run(&["schema", kind]).exits(0).json())
    }

    /// JSON is YAML too.
    fn judge(&self, text: &str) -> Result<(), String> {
        validate(&self.0, &self.0, &serde_yaml::from_str(text).unwrap())
    }

    #[track_caller]
    fn fits(&self, text: &str) {
        assert_eq!(self.judge(text), Ok(()), "{text}");
    }
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|e| e.unwrap().path());
    let within = |path: PathBuf| {
        if path.is_dir() {
            files_under(&path)
        } else {
            vec![path]
        }
    };
    entries.flat_map(within).collect()
}

#[test]
fn the_book_has_the_current_schemas() {
    for kind in ["trace", "exercise", "answer"] {
        let schema = run(&["schema", kind]).exits(0).stdout;
        assert_current(&format!("book/src/schemas/{kind}.json"), &schema);
    }
}

#[test]
fn every_exercise_answer_and_stored_sample_fits() {
    let [trace, exercise, answer] = ["trace", "exercise", "answer"].map(Schema::of);
    let mut counts = [0; 3];
    let folders = ["exercises", "tests/data/format-1"];
    for file in folders
        .iter()
        .flat_map(|folder| files_under(&root().join(folder)))
    {
        let name = file.file_name().unwrap().to_str().unwrap();
        let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
        let (schema, count) = match name.rsplit('.').next().unwrap() {
            "json" if name.starts_with("trace") => (&trace, &mut counts[0]),
            "yaml" if name.contains("answer") => (&answer, &mut counts[1]),
            "yaml" if text.contains("\nplayers:") && !name.contains("blueprint") => {
                (&exercise, &mut counts[2])
            }
            _ => continue,
        };
        assert_eq!(schema.judge(&text), Ok(()), "{name}");
        *count += 1;
    }
    assert!(counts.iter().all(|&count| count >= 2), "{counts:?}");
}

#[test]
fn traces_with_every_kind_of_event_fit() {
    let schema = Schema::of("trace");
    for file in files_under(&root().join("tests/data/verify")) {
        let position = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
        schema.fits(&json!(swisstrace::trace(&position).unwrap()).to_string());
    }
}

#[test]
fn converted_tournaments_fit() {
    let schema = Schema::of("exercise");
    for file in corpus::files(&corpus::kept()) {
        let converted = run(&["convert", file.to_str().unwrap(), "--to", "yaml"]);
        schema.fits(&converted.exits(0).stdout);
    }
}

#[test]
fn wrong_files_do_not_fit() {
    let [trace, exercise, answer] = ["trace", "exercise", "answer"].map(Schema::of);
    let stored = fs::read_to_string(root().join("tests/data/format-1/trace-2017.json")).unwrap();
    for (schema, text) in [
        (&trace, stored.replace("\"rules\":2017", "\"rules\":2018")),
        (&trace, stored.replace("\"format\":1", "\"format\":2")),
        (&trace, stored.replace("\"max_pairs\"", "\"most\"")),
        (&exercise, "total_rounds: 5".into()),
        (&exercise, "players: 9\ntotal_runds: 5".into()),
        (&exercise, "players: 9\nquestions: [{kind: why_not}]".into()),
        (&answer, "pairngs: [1-2]".into()),
        (&answer, "cards: {1: {scor: 1}}".into()),
    ] {
        assert!(schema.judge(&text).is_err(), "{text}");
    }
}

#[test]
fn a_generated_exercise_with_every_kind_of_question_fits() {
    let kinds = "pair,cards,spot_error,why_not";
    let generated = run(&[
        "generate", "--teach", "C.10", "--seed", "7", "--kind", kinds,
    ]);
    Schema::of("exercise").fits(&generated.exits(0).stdout);
}
