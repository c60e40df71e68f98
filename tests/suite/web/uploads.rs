//! A class's answers, and a played tournament.

use super::client::{Field, Server, text};
use super::{example, file};
use crate::common::{self, Scratch, run};

const ANSWERS: [(&str, &str); 3] = [
    (
        "a.yaml",
        "student: <b>Sara</b>\npairings: [5-2, 8-7, 9-4, 3-6, 1 bye]\n",
    ),
    (
        "b.yaml",
        "student: Tom\npairings: [5-2, 7-8, 9-4, 3-6, 1 bye]\n",
    ),
    ("c.yaml", "student: Una\npairings: [5-2, 8-\n"),
];

#[test]
fn a_class_with_a_broken_file_is_marked_as_the_command_marks_it() {
    let (server, scratch) = (Server::start(&[]), Scratch::new());
    let exercise = example("nine-players.yaml");
    let send = |request: Field| {
        let mut fields = vec![request, file("exercise", "nine.yaml", &exercise)];
        fields.push(file("answers", "nine.yaml", &exercise));
        fields.extend(ANSWERS.map(|(name, answer)| file("answers", name, answer)));
        server.post("/class", &fields)
    };
    let table = send(text("action", "table"))
        .is(200)
        .says("<b>Sara</b>")
        .says("c.yaml");
    assert!(!table.says("wrong colours (E.3)").html().contains("<b>"));

    scratch.write("nine.yaml", &exercise);
    for (name, answer) in ANSWERS {
        scratch.write(name, answer);
    }
    let files = ["nine.yaml", "a.yaml", "b.yaml", "c.yaml"];
    let options = ["--format", "csv", "--feedback", "sheets"];
    let command = scratch
        .run(&[&["grade"], &files[..], &options].concat())
        .exits(1);
    assert_eq!(send(text("action", "csv")).is(200).html(), command.stdout);
    assert_eq!(
        send(text("sheet", "2")).is(200).html(),
        scratch.read("sheets/02-Tom.html")
    );
    send(text("sheet", "4")).is(400);
    let sheets = send(text("action", "sheets")).is(200).html();
    assert_eq!(sheets.matches("<h1").count(), ANSWERS.len());
    let workbook = send(text("action", "xlsx")).is(200);
    assert!(
        workbook
            .header("content-disposition")
            .ends_with("marks.xlsx")
    );
    assert!(workbook.body.starts_with(b"PK"));
}

#[test]
fn a_workbook_and_a_pgn_are_audited() {
    let server = Server::start(&[]);
    let mut book = rust_xlsxwriter::Workbook::new();
    let rows = [
        ["No.", "Name", "1.Rd"],
        ["1", "Ann", "2w1"],
        ["2", "Bo", "1b0"],
    ];
    book.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
    let games = include_bytes!("../../data/formats/published/event.pgn");
    for bytes in [book.save_to_buffer().unwrap(), games.to_vec()] {
        let page = server.post("/tournament", &[file("tournament", "open", &bytes)]);
        page.is(200).says("initial colour was taken to be White");
    }
}

#[test]
fn a_faulty_exercise_is_blamed_and_not_the_class() {
    let server = Server::start(&[]);
    let send = |exercise: &str, total| {
        let answer = file("answers", "a.txt", "1-3 4-2");
        server.post(
            "/class",
            &[
                file("exercise", "set.yaml", exercise),
                answer,
                text("total-rounds", total),
            ],
        )
    };
    send("players: [", "").is(422).says("set.yaml");
    let open_ended = "players: 4\ninitial_colour: white\n";
    send(open_ended, "")
        .is(422)
        .says("Fill in “Number of rounds”");
    send(open_ended, "3").is(200).says("1 of 1 passed");
}

#[test]
fn a_tournament_is_audited_explained_and_written_up() {
    let (server, scratch) = (Server::start(&[]), Scratch::new());
    scratch.write(
        "club.yaml",
        example("nine-players.yaml").replace("5-7 0-1", "7-5 1-0"),
    );
    let trf = scratch
        .run(&["convert", "club.yaml", "--to", "trf"])
        .exits(0)
        .stdout;
    let send = |fields: &[Field]| {
        server.post(
            "/tournament",
            &[fields, &[file("tournament", "club.trf", &trf)]].concat(),
        )
    };
    send(&[])
        .is(200)
        .says("club.trf")
        .says("7-5: right opponents, wrong colours");
    let explain = |round, rules| {
        send(&[
            text("action", "explain"),
            text("round", round),
            text("rules", rules),
        ])
    };
    explain("3", "")
        .is(200)
        .says("Round 3, FIDE Dutch 2017")
        .says("C.12");
    explain("3", "2026")
        .is(200)
        .says("Round 3, FIDE Dutch 2026")
        .says("C14");
    explain("9", "").is(422).says("club.trf");
    explain("4", "").is(200).says("Round 4 was not played as");
    let ask = |action, player| {
        send(&[
            text("action", action),
            text("round", "4"),
            text("player", player),
        ])
    };
    ask("explain", "7")
        .is(200)
        .says("Player 7 really played 7-5");
    ask("explain", "Nobody").is(422).says("Nobody");
    ask("audit-round", "").is(200).says("round 4 differs");
    assert!(
        send(&[text("action", "article")])
            .is(200)
            .html()
            .contains("<figure>")
    );
}

#[test]
fn a_downloaded_article_is_the_commands() {
    let (server, name) = (Server::start(&[]), "eight-players.yaml");
    for format in ["html", "markdown"] {
        let (tournament, path) = (example(name), common::example(name));
        let fields = [
            file("tournament", name, &tournament),
            text("action", format),
            text("fold", "on"),
        ];
        let command = run(&[
            "article", &path, "--format", format, "--fold", "--lang", "fa",
        ]);
        assert_eq!(
            server.post("/tournament?lang=fa", &fields).is(200).html(),
            command.exits(0).stdout
        );
    }
}

#[test]
fn the_parts_of_an_exam_paper_may_come_in_any_order() {
    let part = |question| example("nine-players.yaml") + "paper: A\nquestions:\n  - " + question;
    let (first, second) = (part("{kind: pair}"), part("{kind: why_not, pair: 2-4}"));
    let answer = "paper: A\nanswers:\n  1: [5-2, 8-7, 9-4, 3-6, 1 bye]\n  2: C.6\n";
    let fields = [
        file("exercise", "A-2.yaml", &second),
        file("exercise", "A-1.yaml", &first),
        file("answers", "ann.yaml", answer),
    ];
    Server::start(&[])
        .post("/class", &fields)
        .is(200)
        .says("16 of 16");
}

#[test]
fn a_tournaments_page_has_its_standings_and_a_round_robins_its_audit_too() {
    let (server, club) = (Server::start(&[]), example("club-open.yaml"));
    let send = |contents: &str, action: &str, list: &str, whose: &str| {
        let asked = [("action", action), ("tiebreaks", list), ("whose", whose)];
        let mut fields = Vec::from(asked.map(|(name, value)| text(name, value)));
        fields.push(file("tournament", "event.yaml", contents));
        server.post("/tournament", &fields).is(200)
    };
    send(&club, "audit", "", "").says("Final standings");
    send(&club, "standings", "", "3 8").says("Player 8 ranks above player 3");
    send(&club, "standings", "PTS,BHC1", "").says("Did you mean");
    let robin = "system: round-robin\nplayers: 2\nrounds: [[1-2 1-0]]";
    send(robin, "audit", "", "")
        .says("follows the Berger table")
        .says("1b0");
}
