//! Answering an exercise.

use super::client::{Response, Server, text};
use super::{example, file, values, words};
use crate::common::{Scratch, run};

const ROUND_FIVE: &str = "/course/no-perfect-candidate";
const RIGHT: &str = "5-2, 8-7, 9-4, 3-6, 1 bye";
const WRONG_COLOURS: &str = "5-2, 7-8, 9-4, 3-6, 1 bye";

fn ask(server: &Server, address: &str, action: &str, fields: &[(&str, &str)]) -> Response {
    let fields = fields.iter().map(|(name, value)| text(name, value));
    server.post(
        address,
        &Vec::from_iter(fields.chain([text("action", action)])),
    )
}

#[track_caller]
fn verdict(server: &Server, address: &str, fields: &[(&str, &str)]) -> String {
    values(
        &ask(server, address, "check", fields).is(200).html(),
        "data-verdict=",
    )
    .concat()
}

/// The exercise that a page will send with each request.
fn carried(page: &Response) -> String {
    values(&page.html(), r#"name="exercise" value="#).remove(0)
}

#[test]
fn a_mistake_is_marked_on_its_board_and_in_a_picture_and_links_to_its_rule() {
    let server = Server::start(&[]);
    assert_eq!(
        verdict(&server, ROUND_FIVE, &[("q1-pairing", RIGHT)]),
        "right"
    );
    let wrong = ask(
        &server,
        ROUND_FIVE,
        "check",
        &[("q1-pairing", WRONG_COLOURS)],
    );
    let html = wrong
        .is(200)
        .says("Board 2: right opponents, wrong colours (E.3)")
        .html();
    let marks = html
        .split("<span data-question=\"1\" data-entry=\"")
        .skip(1);
    let marks = marks.map(|mark| {
        let (entry, rest) = mark.split_once('"').unwrap();
        format!("{entry} {}", words(rest.split("</div>").next().unwrap()))
    });
    assert_eq!(
        Vec::from_iter(marks),
        ["5-2 ✓", "7-8 ✗ colours", "9-4 ✓", "3-6 ✓", "1 ✓"]
    );
    assert!(html.contains("<figure><svg"));
    assert!(html.contains(r#"href="/rules/2017/alternate-colours""#));
}

#[test]
fn an_answer_that_cannot_be_read_is_told_so() {
    let server = Server::start(&[]);
    ask(&server, ROUND_FIVE, "check", &[])
        .is(422)
        .says("no answer to check");
    let typed = ask(&server, ROUND_FIVE, "check", &[("q1-pairing", "5-2, <b>")]).is(422);
    assert!(!typed.html().contains("<b>"));
    let card = ask(
        &server,
        "/course/pairing-cards-2026",
        "check",
        &[("q1-3-score", "many")],
    );
    card.is(422)
        .says("card of player 3")
        .says("Write the score as a number");
}

#[test]
fn hints_the_solution_and_why_not_speak_of_this_round() {
    let server = Server::start(&[]);
    let hints = ask(
        &server,
        ROUND_FIVE,
        "hint",
        &[("q1-pairing", WRONG_COLOURS)],
    );
    assert!(
        hints
            .is(200)
            .says("E.3")
            .says("3 of 3")
            .html()
            .contains("data-step")
    );
    ask(&server, ROUND_FIVE, "hint", &[("q1-pairing", RIGHT)])
        .is(200)
        .says("needs no hint");
    let solution = ask(&server, ROUND_FIVE, "solution", &[])
        .is(200)
        .says("Limbo")
        .html();
    assert!(solution.matches("<li tabindex").count() > 10 && solution.contains("<figure>"));
    let why_not = |player, other| {
        ask(
            &server,
            ROUND_FIVE,
            "why-not",
            &[("player", player), ("other", other)],
        )
    };
    why_not("2", "4").is(200).says("Because of C.6");
    why_not("6", "bye").is(200).says("Because of C.2");
    why_not("6", "6").is(422);
    why_not("6", "60").is(400);
}

#[test]
fn cards_that_are_asked_for_are_not_given_away() {
    let server = Server::start(&[]);
    let page = server.get("/course/pairing-cards-2026").is(200).words();
    assert!(
        !page.contains("absolute Black") && !page.contains("Score 2.5"),
        "{page}"
    );
    let page = server
        .get(ROUND_FIVE)
        .is(200)
        .says("strong Black")
        .says("Score 2.5");
    assert!(!page.html().contains("5-2"));
}

/// An exercise with a question of each kind, and its right answer in the fields of the form.
fn every_kind() -> (String, [(&'static str, &'static str); 8]) {
    let questions = "questions:
  - {kind: cards, players: [9], columns: [score, difference, prefers, float]}
  - {kind: spot_error, published: [5-2, 7-8, 9-4, 3-6, 1 bye]}
  - {kind: why_not, pair: 2-4}
  - {kind: pair}
";
    let answer = [
        ("q1-9-score", "۲٫۵"),
        ("q1-9-difference", "-1"),
        ("q1-9-prefers", "white"),
        ("q1-9-float", "up"),
        ("q2-players", "7 8"),
        ("q2-article", "E.3"),
        ("q3-article", "C.6"),
        ("q4-pairing", RIGHT),
    ];
    (example("nine-players.yaml") + questions, answer)
}

#[test]
fn every_kind_of_question_can_be_answered_and_each_field_counts() {
    let (server, (exercise, answer)) = (Server::start(&[]), every_kind());
    let page = server
        .post("/exercise", &[file("exercise", "own.yaml", &exercise)])
        .is(200);
    let (names, source) = (values(&page.html(), " name="), carried(&page));
    let whole = [&answer[..], &[("exercise", &source)]].concat();
    assert_eq!(verdict(&server, "/exercise", &whole), "right");
    for (name, _) in answer {
        assert!(names.contains(&name.to_owned()), "the page has no {name}");
        let lacking = Vec::from_iter(whole.iter().copied().filter(|field| field.0 != name));
        // One cell of a card costs too little to fail the whole.
        let unsolved = ["open", "wrong"].map(String::from);
        assert!(
            unsolved.contains(&verdict(&server, "/exercise", &lacking)),
            "{name}"
        );
    }
    let solution = ask(&server, "/exercise", "solution", &[("exercise", &source)]);
    solution.is(200).says("Question 4").says("E.3");
}

#[test]
fn a_downloaded_answer_gets_full_marks_from_the_command() {
    let (server, scratch, (exercise, answer)) = (Server::start(&[]), Scratch::new(), every_kind());
    let student = ("student", "../Sara: \"S\"");
    let several = [&answer[..], &[("exercise", &exercise), student]].concat();
    let single = [("q1-pairing", RIGHT), student];
    for (address, fields) in [("/exercise", &several[..]), (ROUND_FIVE, &single)] {
        let saved = ask(&server, address, "answer", fields).is(200);
        assert!(
            saved
                .header("content-disposition")
                .ends_with(".Sara-S.answer.yaml")
        );
        scratch.write("answer.yaml", saved.body);
        scratch.write(
            "exercise.yaml",
            ask(&server, address, "exercise", fields).is(200).body,
        );
        let marked = scratch
            .run(&["grade", "exercise.yaml", "answer.yaml"])
            .exits(0);
        assert!(marked.stdout.contains(student.1), "{marked:?}");
    }
}

#[test]
fn a_fresh_exercise_is_the_commands_for_the_same_rule_edition_and_seed() {
    let server = Server::start(&[]);
    let page = server.get("/fresh?teach=C.10&rules=2017&seed=7").is(200);
    let made = run(&[
        "generate", "--teach", "C.10", "--rules", "2017", "--seed", "7",
    ])
    .exits(0);
    assert_eq!(carried(&page), made.stdout);

    let unseeded = server.get("/fresh?teach=C1&kind=why_not&lang=fa").is(303);
    let address = unseeded.header("location");
    assert!(
        address.starts_with("/fresh?teach=rematch&rules=2026&kind=why_not&seed="),
        "{address}"
    );
    assert!(address.ends_with("&lang=fa"));
    let exercise = carried(&server.get(address).is(200));
    let answer = [("exercise", &exercise[..]), ("q1-article", "C1")];
    assert_eq!(verdict(&server, "/exercise", &answer), "right");

    server.get("/fresh?teach=C99&seed=1").is(422).says("C99");
    server
        .get("/fresh?teach=5.2.3&kind=why_not&seed=1")
        .is(422)
        .says("5.2.3");
}

#[test]
fn names_and_titles_stay_text() {
    let exercise = "title: <script>a</script>\ntotal_rounds: 3\ninitial_colour: white\n\
        players: ['\"><img src=x>', Anna, Ben, Cara]\n";
    let page = Server::start(&[]).post("/exercise", &[file("exercise", "a.yaml", exercise)]);
    let html = page
        .is(200)
        .says("<script>a</script>")
        .says("\"><img src=x>")
        .html();
    assert!(!html.contains("<script>") && !html.contains("<img src=x"));
}
