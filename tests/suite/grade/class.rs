//! Marking a folder of answers.

use super::{NINE_RIGHT, nine_players};
use crate::common::{Scratch, run, snapshot};

const E3: &str = "pairings: [5-2, 7-8, 9-4, 3-6, 1 bye]\n";

fn class() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("nine.yaml", std::fs::read(nine_players()).unwrap());
    for (file, student, rest) in [
        ("a.yaml", "مریم کریمی", NINE_RIGHT),
        ("b.yaml", "'=1+1'", E3),
        (
            "c.yaml",
            "<b>Bold</b>",
            "pairings: [2-7, 8-9, 5-4, 3-6, 1 bye]",
        ),
        ("d.yaml", "../../escape", E3),
        ("e.yaml", "Broken", "pairings: [5-2, eight]"),
        ("late/f.yaml", "مريم  كريمي", E3),
    ] {
        scratch.write(
            &format!("answers/{file}"),
            format!("student: {student}\n{rest}"),
        );
    }
    scratch.write("answers/plain.txt", "5-2\n8-7\n9-4\n3-6\n1 bye\n");
    scratch.write("answers/.hidden", [0xff, 0]);
    scratch
}

fn grade<'a>(options: &[&'a str]) -> Vec<&'a str> {
    [&["grade", "nine.yaml", "answers"], options].concat()
}

#[test]
fn the_table_has_a_row_for_every_file() {
    let scratch = class();
    for language in ["en", "fa"] {
        let output = scratch.run(&grade(&["--lang", language])).exits(1);
        snapshot(
            &format!("grade-class-{language}"),
            &output.stdout.replace('\\', "/"),
        );
    }
    let json = scratch.run(&grade(&["--format", "json"])).json();
    let answers = json["answers"].as_array().unwrap();
    assert_eq!(answers.len(), 7);
    assert_eq!(
        (&answers[4]["student"], &answers[4]["marks"]),
        (&"Broken".into(), &().into())
    );
    assert!(answers[4]["errors"][0].as_str().unwrap().contains("eight"));
    let is_flagged = |answer: &serde_json::Value| answer["flags"][0] == "duplicate";
    let flagged: Vec<bool> = answers.iter().map(is_flagged).collect();
    assert_eq!(flagged, [true, false, false, false, false, true, false]);
    assert_eq!(
        json["missed"][0],
        serde_json::json!({"article": "E.3", "answers": 3})
    );
}

#[test]
fn a_class_with_no_mistake_exits_with_0() {
    let scratch = class();
    scratch
        .run(&["grade", "nine.yaml", "answers/a.yaml", "answers/plain.txt"])
        .exits(0);
}

#[test]
fn the_csv_opens_in_excel_and_holds_no_formula() {
    let scratch = class();
    scratch.run(&grade(&["-o", "answers/marks.csv"])).exits(1);
    // The second run must not take the first one's output for an answer.
    scratch.run(&grade(&["-o", "answers/marks.csv"])).exits(1);
    let text = scratch.read("answers/marks.csv");
    let mut reader = csv::Reader::from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 7);
    let start = |row: usize| rows[row].iter().take(6).collect::<Vec<_>>();
    assert_eq!(start(0), ["مریم کریمی", "14", "14", "14", "100", "pass"]);
    assert_eq!(start(1), ["'=1+1", "13", "13", "14", "92.85", "pass"]);
    assert_eq!(start(4), ["Broken", "", "", "", "", "not marked"]);
}

#[test]
fn the_workbook_is_written() {
    let scratch = class();
    scratch
        .run(&grade(&["-o", "marks.xlsx", "--lang", "fa"]))
        .exits(1);
    let bytes = std::fs::read(scratch.path("marks.xlsx")).unwrap();
    let has = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    assert!(bytes.starts_with(b"PK") && has(b"xl/worksheets/sheet2.xml"));
}

#[test]
fn no_name_steers_a_sheet_or_becomes_markup() {
    let scratch = class();
    scratch.run(&grade(&["--feedback", "out/sheets"])).exits(1);
    let entries = std::fs::read_dir(scratch.path("out/sheets")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    let expected = [
        "01-مریم-کریمی.html",
        "02-1-1.html",
        "03-b-Bold-b.html",
        "04-escape.html",
        "05-Broken.html",
        "06-مريم-كريمي.html",
        "07-plain.html",
    ];
    assert_eq!(names, expected);
    let sheet = scratch.read("out/sheets/03-b-Bold-b.html");
    assert!(sheet.contains("&lt;b&gt;Bold") && !sheet.contains("<b>Bold"));
    assert!(
        scratch
            .read("out/sheets/05-Broken.html")
            .contains("could not be marked")
    );

    scratch
        .run(&grade(&[
            "--feedback",
            "md",
            "--feedback-format",
            "markdown",
        ]))
        .exits(1);
    assert!(!scratch.read("md/03-b-Bold-b.md").contains("<b>Bold"));
}

#[test]
fn an_answer_is_never_written_over() {
    let scratch = class();
    scratch.run(&grade(&["-o", "answers/a.yaml"])).exits(2);
    assert!(scratch.read("answers/a.yaml").contains("pairings"));
}

#[test]
fn each_answer_to_an_exam_is_marked_against_its_own_paper() {
    let scratch = Scratch::new();
    let nine = std::fs::read_to_string(nine_players()).unwrap();
    for (paper, student, rounds) in [
        ("A", "Ann", [5, 1]),
        ("B", "Bo", [4, 2]),
        ("C", "Cy", [3, 2]),
    ] {
        for (part, round) in (1..).zip(rounds) {
            let keys =
                format!("paper: {paper}\nstudent: {student}\nround: {round}\nquestions: [pair]\n");
            scratch.write(
                &format!("papers/{paper}-{part}.yaml"),
                format!("{nine}{keys}"),
            );
        }
    }
    let to_a = "answers: {1: 5-2 8-7 9-4 3-6 1, 2: 1-5 6-2 3-7 8-4 9}";
    scratch.write("back/1.yaml", format!("paper: a\n{to_a}"));
    scratch.write(
        "back/2.yaml",
        "student: Bo\nanswers: {1: 2-9 5-7 3-8 6-1 4, 2: 2-8 5-9 7-1 4-3 6}",
    );
    scratch.write("back/3.yaml", format!("student: Di\npaper: A\n{to_a}"));
    scratch.write("back/4.yaml", format!("paper: Z\n{to_a}"));
    scratch.write("back/5.yaml", to_a);
    let json = scratch
        .run(&["grade", "papers", "back", "--format", "json"])
        .exits(1)
        .json();
    let column = |key: &str| {
        let answers = json["answers"].as_array().unwrap().iter();
        answers
            .map(|answer| answer[key].to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(column("marks"), "28 28 28 null null");
    assert_eq!(column("student"), r#""Ann" "Bo" "Di" null null"#);
    assert_eq!(column("flags"), r#"null null ["others_paper"] null null"#);
    assert_eq!(json["unanswered"], serde_json::json!(["Cy"]));
}

#[test]
fn two_students_on_one_numbered_paper_are_flagged() {
    let scratch = Scratch::new();
    let nine = std::fs::read_to_string(nine_players()).unwrap();
    for paper in ["A", "B"] {
        scratch.write(
            &format!("papers/{paper}.yaml"),
            format!("{nine}paper: {paper}\n"),
        );
    }
    for (student, paper) in [("Ann", "A"), ("Bo", "B"), ("Cy", "A")] {
        let answer = format!("student: {student}\npaper: {paper}\npairings: 5-2 8-7 9-4 3-6 1");
        scratch.write(&format!("back/{student}.yaml"), answer);
    }
    let json = scratch
        .run(&["grade", "papers", "back", "--format", "json"])
        .json();
    let flags = [0, 1, 2].map(|place| json["answers"][place]["flags"].to_string());
    assert_eq!(flags, [r#"["same_paper"]"#, "null", r#"["same_paper"]"#]);
}

#[test]
fn files_are_in_natural_order_and_a_blank_question_cites_no_article() {
    let scratch = Scratch::new();
    let tournament = std::fs::read_to_string(nine_players()).unwrap();
    scratch.write("nine.yaml", tournament + "questions: [cards, pair]\n");
    for name in ["S11", "s4", "S3", "S۲۰"] {
        scratch.write(&format!("answers/{name}.yaml"), NINE_RIGHT);
    }
    let table = scratch.run(&grade(&[])).exits(1).stdout;
    let rows = table.lines().filter(|row| row.ends_with("left blank"));
    let names: Vec<_> = rows
        .filter_map(|row| row.split_whitespace().next())
        .collect();
    assert_eq!(names.len(), 4, "{table}");
    assert_eq!(names[..3], ["S3", "s4", "S11"], "{table}");
}

#[test]
fn an_answer_that_may_be_mistyped_is_shown_first_and_not_failed() {
    let scratch = Scratch::new();
    let wrong = scratch.write("wrong.txt", "2-7 8-5 9-4 3-6 1 bye");
    let mistyped = scratch.write("mistyped.txt", "5-2 8-77 9-4 3-66 1 bye");
    let args = ["grade", &nine_players(), &wrong, &mistyped];
    let json = run(&[&args[..], &["--format", "json"]].concat()).json();
    let answers = json["answers"].as_array().unwrap().iter();
    let flags = Vec::from_iter(answers.map(|own| own["needs_review"].as_bool()));
    assert_eq!(flags, [Some(false), Some(true)]);

    let table = run(&args).exits(1).stdout;
    let row = table
        .lines()
        .skip_while(|line| !line.contains("Result"))
        .nth(1);
    assert!(
        row.is_some_and(|row| row.contains("mistyped") && row.contains("to be reviewed")),
        "{table}"
    );
    assert!(table.contains("player 77"), "{table}");
}
