//! `swisstrace exam`: made, answered and marked.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::Value;

use super::yaml;
use crate::common::{Program, Scratch, root, snapshot};
use crate::engine::literal::{Sheet, solve};

const SAMPLE: &str = "tests/data/format-1/blueprint.yaml";

/// Every file under a folder, by its path from there.
pub fn files(folder: &Path) -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inner = files(&entry.path()).into_iter();
            found.extend(inner.map(|(path, text)| (format!("{name}/{path}"), text)));
        } else {
            found.insert(
                name,
                String::from_utf8_lossy(&std::fs::read(entry.path()).unwrap()).into(),
            );
        }
    }
    found
}

/// Makes the exam in `exam`.
pub fn made(blueprint: &str) -> (Scratch, BTreeMap<String, String>) {
    let scratch = Scratch::new();
    scratch.write("blueprint.yaml", blueprint);
    scratch.run(&["exam", "blueprint.yaml"]).exits(0);
    let files = files(Path::new(&scratch.path("exam")));
    (scratch, files)
}

fn sample() -> String {
    std::fs::read_to_string(root().join(SAMPLE)).unwrap()
}

pub fn under<'a>(
    files: &'a BTreeMap<String, String>,
    folder: &'a str,
) -> impl Iterator<Item = (&'a String, &'a String)> {
    files
        .iter()
        .filter(move |(path, _)| path.starts_with(folder))
}

#[test]
fn the_stored_blueprint_gives_the_same_files_on_any_number_of_cores() {
    let (scratch, exam) = made(&sample());
    let args = ["exam", SAMPLE, "-o", &scratch.path("again")];
    Program::new(&args)
        .env("RAYON_NUM_THREADS", "1")
        .run()
        .exits(0);
    assert!(exam == files(Path::new(&scratch.path("again"))));
    let names: Vec<&str> = exam.keys().map(String::as_str).collect();
    let (_, paper) = under(&exam, "instructor/papers/01").nth(1).unwrap();
    snapshot("exam_files", &format!("{}\n\n{paper}", names.join("\n")));
    for (path, _) in under(&exam, "instructor/papers") {
        scratch.run(&["lint", &format!("exam/{path}")]).exits(0);
    }
}

#[test]
fn what_is_handed_out_names_no_rule() {
    let (_, exam) = made(&sample());
    let is_article = |three: &[u8]| {
        b"ABCDE".contains(&three[0]) && three[1] == b'.' && three[2].is_ascii_digit()
    };
    let names_a_rule = |text: &str| {
        let words = [
            "teaches",
            "seed",
            "difficulty",
            "rematch",
            "denied",
            "stronger",
        ];
        text.as_bytes().windows(3).any(is_article) || words.iter().any(|word| text.contains(word))
    };
    assert_eq!(under(&exam, "handout/").count(), 8);
    for (path, text) in under(&exam, "handout/") {
        assert!(!names_a_rule(path) && !names_a_rule(text), "{path}");
    }
    assert!(under(&exam, "instructor/key").all(|(_, text)| names_a_rule(text)));
}

#[test]
fn the_papers_differ_and_are_alike_in_size_and_difficulty() {
    let (_, exam) = made("rules: 2017\nseed: 1\nstudents: 30\nquestions: [C.10, E.5]");
    for question in ["-1.yaml", "-2.yaml"] {
        let papers = exam.iter().filter(|(path, _)| path.ends_with(question));
        let papers: Vec<Value> = papers.map(|(_, text)| yaml(text)).collect();
        let distinct =
            |key: fn(&Value) -> String| papers.iter().map(key).collect::<BTreeSet<_>>().len();
        let without_id = |paper: &Value| {
            let mut paper = paper.clone();
            paper["paper"].take();
            paper.to_string()
        };
        assert_eq!(distinct(without_id), 30);
        assert_eq!(
            distinct(|paper| {
                let rounds = paper["rounds"].as_array().map(Vec::len);
                format!(
                    "{} {rounds:?} {} {}",
                    paper["players"], paper["difficulty"], paper["questions"]
                )
            }),
            1
        );
    }
}

#[test]
fn each_answer_is_marked_against_its_own_paper() {
    let blueprint = "rules: 2017\nseed: 5\nstudents: [Ann, Bo, Cy]\nquestions:
  - {teach: C.10, marks: 10}
  - {teach: C.1, kind: why_not, marks: 2, vary: no}
  - {teach: E.4, marks: 8}";
    let (scratch, exam) = made(blueprint);
    let ids: Vec<String> = (under(&exam, "handout/").filter(|(path, _)| path.ends_with(".yaml")))
        .map(|(_, text)| yaml(text)["paper"].as_str().unwrap().to_owned())
        .collect();
    let right = |id: &str, number: usize| {
        let file = format!("exam/instructor/papers/{id}-{number}.yaml");
        let Sheet { boards, bye } =
            solve(&scratch.run(&["explain", &file, "--format", "json"]).json())
                .unwrap()
                .sheet();
        let boards = boards
            .iter()
            .map(|[white, black]| format!("{white}-{black}"));
        let entries: Vec<String> = boards.chain(bye.map(|bye| format!("{bye} bye"))).collect();
        entries.join(", ")
    };
    // Ann is right, Bo cites the wrong article, and Cy copies Ann's first pairing.
    for (own, copied, article) in [(0, 0, "C.1"), (1, 1, "C.2"), (2, 0, "C.1")] {
        let (first, third) = (right(&ids[copied], 1), right(&ids[own], 3));
        let id = &ids[own];
        let answer =
            format!("paper: {id}\nanswers:\n  1: [{first}]\n  2: {article}\n  3: [{third}]\n");
        scratch.write(&format!("returned/{own}.yaml"), answer);
    }
    let class = scratch
        .run(&[
            "grade",
            "exam/instructor/papers",
            "returned",
            "--format",
            "json",
        ])
        .exits(1)
        .json();
    let students = class["answers"].as_array().unwrap();
    let marks = |name: &str| {
        let row = students.iter().find(|row| row["student"] == name).unwrap();
        assert_eq!(row["out_of"], 20);
        row["marks"].as_f64().unwrap()
    };
    assert_eq!((students.len(), marks("Ann"), marks("Bo")), (3, 20.0, 18.0));
    assert!((10.0..20.0).contains(&marks("Cy")));
}

#[test]
fn a_name_stays_text_and_names_no_file() {
    let students = r#"["../../up", "<b>x</b>", "a: b # c", "=1+1", "نیلوفر"]"#;
    let (scratch, exam) = made(&format!(
        "rules: 2026\nseed: 1\nstudents: {students}\nquestions: [C12]"
    ));
    assert_eq!(files(Path::new(&scratch.path(""))).len(), exam.len() + 1);
    assert!(
        exam.keys()
            .all(|path| path.is_ascii() && !path.contains(['<', '=', '#', ' ']))
    );
    assert!(
        exam.iter()
            .all(|(path, text)| !path.ends_with(".html") || !text.contains("<b>"))
    );
    let templates = under(&exam, "handout/").filter(|(path, _)| path.ends_with(".yaml"));
    let names: Vec<Value> = templates
        .map(|(_, text)| yaml(text)["student"].clone())
        .collect();
    assert_eq!(Value::Array(names), yaml(students));
}

#[test]
fn a_paper_gives_the_cards_unless_it_asks_for_them_or_is_told_not_to() {
    let has_cards = |question: &str| {
        let (_, exam) = made(&format!(
            "rules: 2026\nseed: 1\nstudents: 1\nquestions: [{question}]"
        ));
        let paper = &exam["handout/all-papers.html"];
        assert_ne!(
            paper.contains("Opponents"),
            paper.contains("Round 1"),
            "{paper}"
        );
        paper.contains("Opponents")
    };
    let questions = ["C12", "{teach: C12, given: results}", "cards"];
    assert_eq!(questions.map(has_cards), [true, false, false]);
}

#[test]
fn an_article_spelt_as_in_the_other_edition_gets_a_warning() {
    let warning = |article: &str| {
        let scratch = Scratch::new();
        scratch.write(
            "b.yaml",
            format!("rules: 2026\nstudents: 1\nquestions: [{article}]"),
        );
        scratch.run(&["exam", "b.yaml"]).exits(0).stderr
    };
    assert!(warning("C.12").contains("spelt as in the other edition"));
    assert_eq!(warning("C12") + &warning("C.1"), "");
}

#[test]
fn an_exam_is_never_written_over() {
    let (scratch, exam) = made("rules: 2026\nseed: 1\nstudents: 2\nquestions: [C12]");
    let again = scratch
        .run(&["exam", "blueprint.yaml", "--seed", "2"])
        .exits(2);
    assert!(again.stderr.contains("already holds an exam"), "{again:?}");
    assert!(exam == files(Path::new(&scratch.path("exam"))));
}

#[test]
fn a_faulty_blueprint_is_refused_with_every_fault_and_nothing_is_written() {
    let blueprints = [
        "rules: 2017\nstudents: [Ann, ann]\ncolour: red\nminutes: 2 hours\nquestions:
  - {teach: C.12, round: 1}
  - {teach: C.77}
  - {teach: 5.2.3}
  - {teach: E.3, kind: why_not}
  - {teach: [C.1, C.2], kind: essay, marks: 0}
  - {kind: choice, text: Which?, choices: [one, two], answer: C}
  - {kind: choice, text: Which?, choices: [one, One], answer: A}
  - {kind: written}
  - {kind: pair}\n",
        "rules: 2026\nstudents: 100000\nquestions: []\n",
        "students: 3\nquestions: [C.12]\n",
        "format: 2\nstudents: 3\n",
        "- C.12\n",
    ];
    let refusals = blueprints.map(|blueprint| {
        let scratch = Scratch::new();
        scratch.write("blueprint.yaml", blueprint);
        let refusal = scratch.run(&["exam", "blueprint.yaml"]).exits(2).stderr;
        assert!(!Path::new(&scratch.path("exam")).exists());
        refusal
    });
    snapshot("exam_refusals", &refusals.join("\n----\n"));
}

/// Its answer is right, but leaves half of the cards blank.
#[test]
fn an_exam_folder_of_format_1_is_still_marked() {
    let [papers, answer] =
        ["papers", "answer.yaml"].map(|own| format!("tests/data/format-1/exam/{own}"));
    let marked = crate::common::run(&["grade", &papers, &answer, "--format", "json"])
        .exits(1)
        .json();
    assert_eq!([&marked["marks"], &marked["out_of"]], [18, 20]);
}
