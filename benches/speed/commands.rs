//! The commands that build on the engine.

use std::fs;

use crate::event::Plan;
use crate::process::{Run, once, timed};
use crate::{scratch, shared};

fn print_header() {
    println!("| job | ms | MB |\n|---|---|---|");
}

fn report(job: &str, run: &Run) {
    println!(
        "| {job} | {:.1} | {:.0} |",
        run.milliseconds(),
        run.megabytes
    );
}

fn report_slowest(job: &str, runs: impl Iterator<Item = (String, Run)>) {
    let (case, run) = runs.max_by_key(|(_, run)| run.time).unwrap();
    report(&format!("{job}; the slowest is {case}"), &run);
}

pub fn everyday() {
    print_header();
    let example = |name| format!("{}/exercises/examples/{name}", env!("CARGO_MANIFEST_DIR"));
    let (nine, answer) = (
        example("nine-players.yaml"),
        example("nine-players.round-5.answer.yaml"),
    );
    report("`pair`, 9 players", &timed(&["pair", &nine], 0));
    report("`explain`, 9 players", &timed(&["explain", &nine], 0));
    report("`grade`, 9 players", &timed(&["grade", &nine, &answer], 1));
    let open =
        shared("opens/2026/open-p1000-s9004.trf").unwrap_or_else(|| Plan::open(1000, 2).play().0);
    let in_each_round = |command: &'static [&'static str]| {
        let open = open.to_str().unwrap();
        (1..=9).map(move |round| {
            let run = timed(
                &[command, &[open, "--round", &round.to_string()]].concat(),
                0,
            );
            (format!("round {round}"), run)
        })
    };
    report_slowest("`explain`, 1,000 players", in_each_round(&["explain"]));
    report_slowest(
        "`explain --format json`, 1,000 players",
        in_each_round(&["explain", "--format", "json"]),
    );
    report_slowest(
        "`why --not 1-999`, 1,000 players",
        in_each_round(&["why", "--not", "1-999"]),
    );
    report_slowest(
        "`why --player 400`, 1,000 players",
        in_each_round(&["why", "--player", "400"]),
    );
    if let Some(corpus) = shared("corpus") {
        let mut total = std::time::Duration::ZERO;
        for rules in ["2017", "2026"] {
            total += timed(
                &[
                    "check",
                    corpus.join(rules).to_str().unwrap(),
                    "--rules",
                    rules,
                ],
                0,
            )
            .time;
        }
        println!(
            "| `check`, the whole corpus | {:.1} | |",
            total.as_secs_f64() * 1e3
        );
    }
}

/// Each answer swaps two players of the right pairing, so nearly all are wrong in their own way.
pub fn marking() {
    let (file, _) = Plan {
        rounds: 6,
        requested_byes: 0,
        ..Plan::open(16, 31)
    }
    .play();
    let file = file.to_str().unwrap();
    let right = once(&["pair", file, "--round", "5", "--format", "javafo"]).boards();
    let folder = scratch("answers");
    fs::create_dir_all(&folder).unwrap();
    for student in 0..1000 {
        let mut seats: Vec<usize> = right
            .iter()
            .flat_map(|&(white, black)| [white, black])
            .collect();
        seats.swap(student % 16, student / 16 % 16);
        seats.swap(student / 256, student / 256 * 5);
        let boards: Vec<String> = seats
            .chunks(2)
            .map(|pair| format!("{}-{}", pair[0], pair[1]))
            .collect();
        let answer = format!(
            "student: Student {student}\nround: 5\npairings: [{}]\n",
            boards.join(", ")
        );
        fs::write(folder.join(format!("{student}.yaml")), answer).unwrap();
    }
    print_header();
    report(
        "`grade`, 1,000 answers, 16 players",
        &timed(
            &["grade", file, folder.to_str().unwrap(), "--round", "5"],
            1,
        ),
    );
}

pub fn generator() {
    let in_2017 = (1..=19)
        .map(|n| format!("C.{n}"))
        .chain((1..=5).map(|n| format!("E.{n}")));
    let in_2026 = (1..=21)
        .map(|n| format!("C{n}"))
        .chain((1..=5).map(|n| format!("5.2.{n}")));
    print_header();
    for (rules, article) in in_2017
        .map(|a| ("2017", a))
        .chain(in_2026.map(|a| ("2026", a)))
    {
        let runs = (1..=5).map(|seed| {
            let run = once(&[
                "generate",
                "--teach",
                &article,
                "--rules",
                rules,
                "--seed",
                &seed.to_string(),
            ]);
            assert_eq!(run.code, Some(0), "{article} of {rules}, seed {seed}");
            (format!("seed {seed}"), run)
        });
        report_slowest(&format!("`generate --teach {article}`, {rules}"), runs);
    }
}

pub fn round_chess() {
    print_header();
    let runs = (3..=26).map(|players| {
        (
            format!("{players} players"),
            timed(&["roundchess", &players.to_string()], 0),
        )
    });
    report_slowest("`roundchess`, 3 to 26 players", runs);
}
