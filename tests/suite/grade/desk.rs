//! Marking from a sheet, overruling, publishing, and marking again.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::{Value, json};

use super::{EXERCISE, NINE_RIGHT, nine_players};
use crate::common::{Scratch, root, snapshot};
use crate::generate::exam::{files, made};

/// The right answers to the four questions of the sample exercise.
const RIGHT: &str = "5-2 8-7 9-4 3-6 1,3.5 0 B down; 2.5 -1 W up,1-7 E.1,C.10";

fn desk() -> Scratch {
    let scratch = Scratch::new();
    scratch.write(
        "exercise.yaml",
        std::fs::read(root().join(EXERCISE)).unwrap(),
    );
    scratch.write("nine.yaml", std::fs::read(nine_players()).unwrap());
    scratch
}

fn graded(scratch: &Scratch, args: &[&str]) -> Value {
    let output = scratch.run(&[&["grade"], args, &["--format", "json"]].concat());
    assert!(output.code < 2, "{}", output.stderr);
    output.json()
}

fn column(class: &Value, key: &str) -> Value {
    class["answers"]
        .as_array()
        .unwrap()
        .iter()
        .map(|own| own[key].clone())
        .collect()
}

/// The share of each question's marks that an answer has.
fn shares(answer: &Value) -> Vec<f64> {
    let share = |own: &Value| own["marks"].as_f64().unwrap() / own["out_of"].as_f64().unwrap();
    answer["questions"]
        .as_array()
        .unwrap()
        .iter()
        .map(share)
        .collect()
}

#[test]
fn a_sheet_is_read_as_typed_or_as_a_web_form_exports_it() {
    let scratch = desk();
    let quoted = format!("\"{}\"", RIGHT.replace(',', "\";\""));
    for text in [
        format!("student,1,2,3,4\nAnn Lee,{RIGHT}\n"),
        format!("\u{feff}sep=;\r\nName;Q1;Q2;Q3;Q4\r\n;;;;\r\nAnn Lee;{quoted}\r\n"),
        format!("Timestamp,Your name,1. Pair round 5,2) Cards,Question 3: the error,4 - Why not?\n2026-03-05,Ann Lee,{RIGHT}"),
        format!("Exam of May\nFirst name,Last name,1,2,3,4\nAnn,Lee,{RIGHT}").replace(',', "\t"),
        format!("نام,پرسش ۱,پرسش ۲,پرسش ۳,پرسش ۴\nAnn Lee,{RIGHT}"),
        "student,4,3,2,1\nAnn Lee,article: C.10,\"{wrong: [1, 7], article: E.1}\",\"9: 2.5 -1 W up\n2: 3.5 0 B down\",\"[5-2, 8-7, 9-4, 3-6, 1 bye]\"".into(),
    ] {
        scratch.write("sheet.csv", &text);
        let class = graded(&scratch, &["exercise.yaml", "sheet.csv"]);
        assert_eq!(column(&class, "student"), json!(["Ann Lee"]), "{text}");
        assert_eq!(shares(&class["answers"][0]), [1.0; 4], "{text}\n{class}");
        let is_reported = !class["warnings"].as_array().unwrap().is_empty();
        assert_eq!(is_reported, text.starts_with(['T', 'E']), "{text}");
    }
}

#[test]
fn a_cell_that_cannot_be_read_costs_only_its_question_and_asks_for_a_look() {
    let scratch = desk();
    let rows = [
        RIGHT.replace("8-7", "eight"),
        RIGHT.replace("1-7 E.1", "2026-01-07"),
        RIGHT.replace("8-7", "8-77"),
        RIGHT.replace("1-7 E.1", "1-7"),
        RIGHT.replace("1-7 E.1", "? E.1").replace("B down", "? ?"),
        ",-,,".into(),
    ];
    let rows = String::from_iter(
        rows.iter()
            .zip(1..)
            .map(|(row, number)| format!("s{number},{row}\n")),
    );
    scratch.write("sheet.csv", format!("student,1,2,3,4\n{rows}"));
    let class = graded(&scratch, &["exercise.yaml", "sheet.csv"]);
    assert_eq!(
        column(&class, "needs_review"),
        json!([true, true, true, false, false, false])
    );
    let expected = [
        [0.0, 1.0, 1.0, 1.0],
        [1.0, 1.0, 0.0, 1.0],
        [1.0, 1.0, 0.5, 1.0],
        [1.0, 0.75, 0.5, 1.0],
        [0.0; 4],
    ];
    assert_eq!(
        [0, 1, 3, 4, 5].map(|row| shares(&class["answers"][row])),
        expected
    );
    snapshot(
        "grade-sheet",
        &scratch.run(&["grade", "exercise.yaml", "sheet.csv"]).stdout,
    );
}

#[test]
fn a_workbook_is_read_with_its_numbers_and_dates() {
    let (scratch, mut workbook) = (desk(), Workbook::new());
    workbook
        .add_worksheet()
        .set_name("Notes")
        .unwrap()
        .write(0, 0, "Room 4")
        .unwrap();
    let sheet = workbook.add_worksheet();
    sheet
        .write(0, 0, "Student")
        .unwrap()
        .write_row(0, 1, [1, 2, 3, 4])
        .unwrap();
    for (row, name) in [(1, "0012345"), (3, "Bo")] {
        sheet
            .write(row, 0, name)
            .unwrap()
            .write_row(row, 1, RIGHT.split(','))
            .unwrap();
    }
    let date = ExcelDateTime::from_ymd(2026, 1, 7).unwrap();
    sheet
        .write_with_format(3, 3, &date, &Format::new().set_num_format("d-m"))
        .unwrap();
    let bytes = workbook.save_to_buffer().unwrap();
    scratch.write("sheet.xlsx", &bytes);
    let class = graded(&scratch, &["exercise.yaml", "sheet.xlsx"]);
    assert_eq!(
        column(&class, "file"),
        json!(["sheet.xlsx:2", "sheet.xlsx:4"])
    );
    assert_eq!(column(&class, "needs_review"), json!([false, true]));
    assert!(class["warnings"][0].as_str().unwrap().contains("Notes"));
    let csv = scratch
        .run(&["grade", "exercise.yaml", "sheet.xlsx", "--format", "csv"])
        .stdout;
    assert!(
        csv.contains("\"'0012345\"") && csv.contains("makes a date"),
        "{csv}"
    );

    for cut in [bytes.len() / 2, bytes.len() - 30] {
        scratch.write("cut.xlsx", &bytes[..cut]);
        scratch
            .run(&["grade", "exercise.yaml", "cut.xlsx"])
            .exits(2);
    }
    workbook
        .worksheet_from_index(1)
        .unwrap()
        .write(1_000_000, 16_000, "x")
        .unwrap();
    scratch.write("far.xlsx", workbook.save_to_buffer().unwrap());
    assert!(
        scratch
            .run(&["grade", "exercise.yaml", "far.xlsx"])
            .exits(2)
            .stderr
            .contains("too large")
    );
}

#[test]
fn a_sheet_with_unclear_headings_is_refused() {
    let scratch = desk();
    for (text, cause) in [
        ("student,first,second\nAnn,5-2,8-7", "no headings"),
        ("student,1,Q1\nAnn,5-2,8-7", "the same"),
    ] {
        scratch.write("sheet.csv", text);
        let refusal = scratch
            .run(&["grade", "exercise.yaml", "sheet.csv"])
            .exits(2)
            .stderr;
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_ruling_changes_the_result_and_shows_on_the_sheet() {
    let scratch = desk();
    scratch.write("back/ann.txt", "2-7 8-5 9-4 3-6 1");
    scratch.write("back/bo.txt", "5-2 8-77 9-4 3-66 1");
    scratch.write("back/cy.png", b"\x89PNG");
    let rulings = "student,question,marks,reason\nann,1,12.5,Misprint, on her paper\nbo,,,He did write 77\ncy,1,14,A photograph\n";
    scratch.write("rulings.csv", rulings);
    let before = graded(&scratch, &["nine.yaml", "back"]);
    assert_eq!(column(&before, "needs_review"), json!([false, true, true]));
    let after = graded(
        &scratch,
        &[
            "nine.yaml",
            "back",
            "--adjust",
            "rulings.csv",
            "--feedback",
            "sheets",
        ],
    );
    assert_eq!(
        column(&after, "marks"),
        json!([12.5, before["answers"][1]["marks"], 14])
    );
    assert_eq!(column(&after, "passed"), json!([true, false, true]));
    assert_eq!(column(&after, "needs_review"), json!([false, false, false]));
    let adjusted =
        json!({ "computed": before["answers"][0]["marks"], "reason": "Misprint, on her paper" });
    assert_eq!(after["answers"][0]["questions"][0]["adjusted"], adjusted);
    let sheet = scratch.read("sheets/01-ann.html");
    assert!(sheet.contains("changed the mark") && sheet.contains("Misprint, on her paper"));

    // It is known among the answers too, and one student can be marked with the rulings of all.
    scratch.write("back/rulings.csv", rulings);
    assert_eq!(
        graded(&scratch, &["nine.yaml", "back"])["answers"],
        after["answers"]
    );
    assert_eq!(
        graded(
            &scratch,
            &["nine.yaml", "back/ann.txt", "--adjust", "rulings.csv"]
        )["marks"],
        12.5
    );
}

#[test]
fn a_ruling_that_does_not_fit_is_refused_at_its_row() {
    let scratch = desk();
    scratch.write(
        "sheet.csv",
        format!("student,1,2,3,4\nAnn,{RIGHT}\nBo,{RIGHT}\nBo,,,,C.1"),
    );
    let rows = "Anne,1,3,x\nAnn,5,3,x\nAnn,1,99,x\nAnn,2,-1,x\nAnn,3,1,\nAnn,4,1,x\nAnn,4,2,x\nAnn,one,1,x\nBo,1,3,x";
    scratch.write(
        "rulings.csv",
        format!("student,question,marks,reason\n{rows}"),
    );
    let refusal = scratch
        .run(&[
            "grade",
            "exercise.yaml",
            "sheet.csv",
            "--adjust",
            "rulings.csv",
        ])
        .exits(2);
    snapshot("grade-rulings-refused", &refusal.stderr);
    scratch
        .run(&[
            "grade",
            "exercise.yaml",
            "sheet.csv",
            "--adjust",
            "sheet.csv",
        ])
        .exits(2);
}

#[test]
fn a_student_with_two_answers_counts_once() {
    let scratch = desk();
    scratch.write(
        "sheet.csv",
        format!("student,1,2,3,4\nAnn,{RIGHT}\nann,{RIGHT}\nBo,{RIGHT}\nBo,,,,C.1"),
    );
    let class = graded(&scratch, &["exercise.yaml", "sheet.csv"]);
    assert_eq!(
        column(&class, "needs_review"),
        json!([false, false, false, true])
    );
    assert_eq!(class["questions"][0]["students"], 2);
    let list = scratch
        .run(&[
            "grade",
            "exercise.yaml",
            "sheet.csv",
            "--publish",
            "name",
            "--format",
            "csv",
        ])
        .stdout;
    let rows = Vec::from_iter(list.lines().skip(1));
    assert!(
        rows.len() == 2 && rows[0].contains("pass") && rows[1].contains("to be reviewed"),
        "{list}"
    );
}

const OWN: &str = "title: Laws
seed: 2
students: [Zoe, Ann, Bo, Cy]
minutes: 45
instructions: No books.
pass: 60
questions:
  - {kind: choice, text: 'How long, at most?', choices: [5 minutes, 10 minutes, an hour], answer: B, order: fixed, marks: 2}
  - {kind: choice, text: Which are pieces?, choices: [rook, clock, knight], answer: [A, C], order: fixed}
  - {kind: written, text: Explain castling., answer: King first., marks: 4}
";

#[test]
fn an_exam_is_typed_into_its_blank_sheet_marked_and_published() {
    let (scratch, exam) = made(OWN);
    let paper = &exam["handout/all-papers.html"];
    assert!(
        paper.contains("45 minutes")
            && paper.contains("No books.")
            && !paper.contains("King first")
    );
    let blank = Vec::from_iter(exam["instructor/answers.csv"].lines());
    assert_eq!(blank[0], "\u{feff}\"student\",\"paper\",1,2,\"3 marks\"");
    let filled = ["b,\"C, A\",3.5", "10 minutes,A,", "ten,A C,1"]
        .iter()
        .zip(&blank[1..]);
    let filled =
        String::from_iter(filled.map(|(cells, row)| row.replace("\"\",\"\",\"\"", cells) + "\n"));
    scratch.write("exam/filled.csv", format!("{}\n{filled}", blank[0]));

    // The whole folder can be given as the answers, with its blanks, pages and keys.
    let class = graded(&scratch, &["exam", "exam"]);
    assert_eq!(column(&class, "marks"), json!([6.5, 2, 2]));
    assert_eq!(column(&class, "needs_review"), json!([false, true, true]));
    assert_eq!(class["unanswered"], json!(["Cy"]));
    let tally = json!({"question": 3, "students": 2, "average": 2.25, "out_of": 4, "full_marks": 0, "no_marks": 0});
    assert_eq!(class["questions"][2], tally);

    scratch.write("rulings.csv", "student,question,marks,reason\nAnn,3,1,\n");
    let list = |by| {
        scratch.run(&[
            "grade",
            "exam",
            "exam/filled.csv",
            "--adjust",
            "rulings.csv",
            "--publish",
            by,
        ])
    };
    let [by_name, by_paper] = ["name", "paper"].map(list);
    assert!(!by_paper.stdout.contains("Ann") && by_paper.stderr.contains("holds back"));
    snapshot("grade-results", &(by_name.stdout + &by_paper.stdout));

    let untouched = graded(&scratch, &["exam", "exam/instructor/answers.xlsx"]);
    assert_eq!(column(&untouched, "marks"), json!([0, 0, 0, 0]));
}

#[test]
fn own_questions_are_answered_in_a_file_or_a_message() {
    let (scratch, _) = made(OWN);
    for text in [
        "student: Ann\nanswers:\n  1: B\n  2: [A, C]\n  3: The king moves first.",
        "student: Ann\nanswers:\n  1: {choice: 10 minutes}\n  2: {choice: a and c}\n  3: {words: The king moves first.}",
        "Hello\nstudent: Ann\n1) B) 10 minutes\n2) A C\n3) With one hand.\nThe king moves first.",
    ] {
        scratch.write("answer.txt", text);
        let marked = graded(&scratch, &["exam", "answer.txt"]);
        assert_eq!(
            (shares(&marked), &marked["needs_review"]),
            (vec![1.0, 1.0, 0.0], &json!(true)),
            "{text}"
        );
        let feedback = scratch
            .run(&["grade", "exam", "answer.txt"])
            .exits(1)
            .stdout;
        assert!(
            feedback.contains("The king moves first.") && feedback.contains("King first."),
            "{feedback}"
        );
    }
}

#[test]
fn marking_again_leaves_no_stale_sheet_and_marks_no_output() {
    let scratch = desk();
    for name in ["ann", "bo", "cy"] {
        scratch.write(&format!("back/{name}.txt"), NINE_RIGHT);
    }
    for (language, ending) in [
        ("en", "txt"),
        ("fa", "md"),
        ("en", "html"),
        ("fa", "csv"),
        ("en", "xlsx"),
        ("en", "json"),
    ] {
        let output = format!("back/marks.{ending}");
        scratch
            .run(&[
                "grade",
                "nine.yaml",
                "back",
                "-o",
                &output,
                "--lang",
                language,
            ])
            .exits(0);
    }
    scratch
        .run(&[
            "grade",
            "nine.yaml",
            "back",
            "--publish",
            "name",
            "-o",
            "back/list.md",
        ])
        .exits(0);
    let with_sheets = |folder, format| {
        graded(
            &scratch,
            &[
                "nine.yaml",
                "back",
                "--feedback",
                folder,
                "--feedback-format",
                format,
            ],
        )
    };
    with_sheets("back/old", "markdown");
    with_sheets("back", "text");
    with_sheets("sheets", "html");
    scratch.write("sheets/01-my-notes.html", "mine");
    std::fs::remove_file(scratch.path("back/ann.txt")).unwrap();
    assert_eq!(
        column(&with_sheets("sheets", "text"), "name"),
        json!(["bo", "cy"])
    );
    let left = Vec::from_iter(files(scratch.path("sheets").as_ref()).into_keys());
    assert_eq!(left, ["01-bo.txt", "01-my-notes.html", "02-cy.txt"]);
}

#[test]
fn a_folder_for_each_student_gives_the_name_and_a_returned_exercise_a_row() {
    let scratch = desk();
    scratch.write("back/Ann Lee/answer.txt", NINE_RIGHT);
    scratch.write(
        "back/Bo Berg_1234_assignsubmission_file_/answer.txt",
        NINE_RIGHT,
    );
    scratch.write("back/Cy/nine.yaml", scratch.read("nine.yaml"));
    let class = graded(&scratch, &["nine.yaml", "back"]);
    assert_eq!(
        column(&class, "name"),
        json!(["Ann Lee", "Bo Berg", "Cy/nine"])
    );
    assert_eq!(column(&class, "marks"), json!([14, 14, 0]));
    assert_eq!(column(&class, "needs_review"), json!([false, false, true]));
}

#[test]
fn one_option_gives_the_marks_by_root_cause() {
    let scratch = desk();
    scratch.write("answer.txt", "2-7 8-9 5-4 3-6 1");
    let marks = |rubric: &str, options: &[&str]| {
        scratch.write("own.yaml", scratch.read("nine.yaml") + rubric);
        graded(&scratch, &[&["own.yaml", "answer.txt"], options].concat())["marks"].clone()
    };
    let option = ["--scheme", "root_cause"];
    assert_eq!(
        marks("", &option),
        marks("rubric: {scheme: root_cause}", &[])
    );
    assert_ne!(marks("", &option), marks("", &[]));
    assert_eq!(
        marks("rubric: {illegal: 3}", &option),
        marks("rubric: {illegal: 3, scheme: root_cause}", &[])
    );
}

#[test]
#[cfg(unix)]
fn an_exam_that_cannot_be_written_whole_leaves_nothing() {
    let scratch = Scratch::new();
    scratch.write("blueprint.yaml", OWN);
    // A link to nowhere passes for a free name, and then blocks the last step.
    std::fs::create_dir(scratch.path("exam")).unwrap();
    std::os::unix::fs::symlink("nowhere", scratch.path("exam/handout")).unwrap();
    scratch.run(&["exam", "blueprint.yaml"]).exits(2);
    assert_eq!(std::fs::read_dir(scratch.path("exam")).unwrap().count(), 1);
}
