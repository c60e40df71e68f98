//! The site as a function, with no server.

use std::collections::BTreeSet;
use std::sync::Arc;

use swisstrace::site::{PostedField, Request, Response, respond};

use crate::common::{Program, Scratch, example, root, run};

pub(crate) const BASE: &str = "/club/swiss";

pub(crate) fn get(address: &str) -> Request {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    Request {
        method: "GET".into(),
        path: path.into(),
        query: query.into(),
        fields: Vec::new(),
        language: "en",
        seed: 7,
        is_time_up: Arc::new(|| false),
        on_progress: Arc::new(|_, _| ()),
        base: BASE.into(),
    }
}

pub(crate) fn post(route: &str, fields: &[(&str, &str)]) -> Request {
    let field = |&(name, text): &(&str, &str)| PostedField {
        name: name.into(),
        file: String::new(),
        bytes: text.into(),
    };
    Request {
        method: "POST".into(),
        fields: fields.iter().map(field).collect(),
        ..get(&format!("{BASE}{route}"))
    }
}

fn nine_players() -> String {
    std::fs::read_to_string(root().join(example("nine-players.yaml"))).unwrap()
}

pub(crate) fn text(response: &Response) -> &str {
    str::from_utf8(&response.body).unwrap()
}

fn header<'a>(response: &'a Response, name: &str) -> Option<&'a str> {
    let found = response.headers.iter().find(|header| header.0 == name);
    found.map(|header| header.1.as_str())
}

/// Every address in a response. Fails the test if one is outside the base.
fn addresses(response: &Response) -> Vec<String> {
    let leads = [" href=\"", " src=\"", " action=\"", " formaction=\""];
    let rests = (leads.iter()).flat_map(|lead| text(response).split(lead).skip(1));
    let quoted = rests.filter_map(|rest| rest.split(['"', '#']).next());
    let all = quoted.chain(header(response, "location"));
    all.filter(|address| !address.is_empty())
        .inspect(|address| assert!(address.starts_with(&format!("{BASE}/")), "{address}"))
        .map(|address| address.replace("&amp;", "&"))
        .collect()
}

#[test]
fn no_address_leaves_the_base() {
    let nine = nine_players();
    let starts = [
        (get(BASE), 200),
        (get("/rules"), 404),
        (get(&format!("{BASE}rules")), 404),
        (get(&format!("{BASE}/fresh")), 303),
        (get(&format!("{BASE}/fresh?teach=C1&lang=fa")), 303),
        (get(&format!("{BASE}/fresh?teach=C1&seed=1&lang=fa")), 200),
        (post("/course/first-round", &[("action", "solution")]), 200),
        (post("/exercise", &[("exercise", &nine)]), 200),
        (
            post("/class", &[("exercise", &nine), ("answers", "2-5")]),
            200,
        ),
        (post("/tournament", &[("tournament", &nine)]), 200),
    ];
    let (mut seen, mut waiting) = (BTreeSet::new(), Vec::new());
    for (request, status) in starts {
        let (path, response) = (request.path.clone(), respond(request));
        assert_eq!(response.status, status, "{path}");
        // A refusal links to its own address in the other language.
        waiting.extend(addresses(&response).into_iter().filter(|_| status == 200));
    }
    while let Some(address) = waiting.pop() {
        let request = get(&address);
        if !seen.insert(request.path.clone()) {
            continue;
        }
        let response = respond(request);
        assert!([200, 303].contains(&response.status), "{address}");
        waiting.extend(addresses(&response));
        if address.contains("/assets/") {
            for rooted in ["\"/", "'/", "`/", "url(/"] {
                let is_icon = address.ends_with(".svg");
                assert!(is_icon || !text(&response).contains(rooted), "{address}");
            }
            let imports = text(&response).split(" from \"./").skip(1);
            let names = imports.filter_map(|rest| rest.split('"').next());
            waiting.extend(names.map(|name| format!("{BASE}/assets/{name}")));
        }
    }
    for path in ["/rules/2026/repeated-downfloat", "/assets/common.js"] {
        assert!(seen.contains(&format!("{BASE}{path}")), "{path}");
    }
}

#[test]
fn the_request_s_seed_chooses_a_fresh_exercise() {
    let response = respond(get(&format!("{BASE}/fresh?teach=C1")));
    assert!(header(&response, "location").unwrap().ends_with("&seed=7"));
}

#[test]
fn long_work_stops_when_the_time_is_up() {
    let late = Request {
        is_time_up: Arc::new(|| true),
        ..post("/tournament", &[("tournament", &nine_players())])
    };
    assert_eq!(respond(late).status, 503);
}

#[test]
fn a_wrong_method_is_told_the_right_ones() {
    for (route, allowed) in [("/rules", "GET,HEAD"), ("/class", "GET,HEAD,POST")] {
        let method = "PUT".into();
        let response = respond(Request {
            method,
            ..post(route, &[])
        });
        assert_eq!(response.status, 405);
        assert_eq!(header(&response, "allow"), Some(allowed));
    }
}

#[test]
fn a_missing_number_of_rounds_gets_advice_for_the_form() {
    let advice = |tournament| {
        let fields = [("tournament", tournament), ("action", "explain")];
        let response = respond(post("/tournament", &fields));
        assert_eq!(response.status, 422);
        assert!(!text(&response).contains("--total-rounds"));
        text(&response).contains("Fill in “Number of rounds”")
    };
    assert!(advice("players: 4\nrounds:\n  - [1-3 1-0, 4-2 0-1]\n"));
    assert!(!advice("players: many\n"));
}

#[test]
fn a_file_a_prompt_and_a_page_take_the_same_spellings() {
    let scratch = Scratch::new();
    // Before round 5, player 9 has 2.5 points, a strong preference for White and an upfloat.
    let asking = |question: &str| format!("{}questions: [{question}]", nine_players());
    let card = asking("{kind: cards, players: [9], columns: [score, prefers, float]}");
    let spot = asking("{kind: spot_error, published: [5-2, 7-8, 9-4, 3-6, 1 bye]}");
    let (pair, robin) = (
        asking("pair"),
        "subject: round-robin\nplayers: 5\nround: 2".to_owned(),
    );
    let columns = ["9-score", "9-prefers", "9-float"];
    let cards = "cards: {9: {score: ?, prefers: ?, float: ?}}";
    for (exercise, file, names, values) in [
        (&card, cards, &columns[..], &["2.5", "W", "up"][..]),
        (&card, cards, &columns, &["۲٫۵", "سفید", "صعود"]),
        (&card, cards, &columns, &["2½", "white", "↑"]),
        (
            &spot,
            "wrong: ?\narticle: ?",
            &["players", "article"],
            &["7-8", "e3"],
        ),
        (
            &pair,
            "pairings: ?",
            &["pairing"],
            &["5 v 2, 8-7, 9-4, 3-6, 1 استراحت"],
        ),
        (&robin, "pairings: ?", &["pairing"], &["5-3 1-2 4 free"]),
    ] {
        let path = scratch.write("exercise.yaml", exercise);
        let answer = values
            .iter()
            .fold(file.to_owned(), |file, value| file.replacen('?', value, 1));
        Program::new(&["grade", &path, "-"])
            .stdin(answer)
            .run()
            .exits(0);

        let typed = run(&["hint", &path, &values.join(" ")]).exits(0).stdout;
        assert!(!typed.contains("Hint 1"), "{values:?}: {typed}");

        let names = Vec::from_iter(names.iter().map(|name| format!("q1-{name}")));
        let mut fields = vec![("exercise", exercise.as_str()), ("action", "check")];
        fields.extend(names.iter().map(String::as_str).zip(values.iter().copied()));
        let page = respond(post("/exercise", &fields));
        assert!(text(&page).contains("data-verdict=\"right\""), "{values:?}");
    }
}

/// What the site gives the browser to store after this action on a generated exercise.
fn progress_after(action: &str, generate: &[&str], progress: &str) -> serde_json::Value {
    let exercise = run(&[&["generate"], generate].concat()).exits(0).stdout;
    let fields = [
        ("exercise", &*exercise),
        ("action", action),
        ("progress", progress),
    ];
    let response = respond(post("/exercise", &fields));
    let record = text(&response)
        .split("class=\"progress\" hidden value=\"")
        .nth(1)
        .unwrap();
    serde_json::from_str(&record.split('"').next().unwrap().replace("&quot;", "\"")).unwrap()
}

#[test]
fn a_fresh_exercise_counts_once_in_any_language_and_only_for_a_rule_that_it_tests() {
    let request = ["--teach", "C1", "--seed", "1"];
    let once = progress_after("hint", &request, "");
    assert_eq!(once["mastery"]["rematch"]["missed"], 1);
    let in_persian = [&request[..], &["--lang", "fa"]].concat();
    assert_eq!(
        progress_after("solution", &in_persian, &once.to_string()),
        once
    );

    let on_cards = |rule| {
        progress_after(
            "hint",
            &["--teach", rule, "--kind", "cards", "--seed", "1"],
            "",
        )
    };
    assert_eq!(on_cards("C1")["mastery"], serde_json::json!({}));
    assert_eq!(on_cards("floats")["mastery"]["floats"]["missed"], 1);
}
