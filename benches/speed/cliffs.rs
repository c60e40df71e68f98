//! The jobs that take longest, in processor seconds, each beside its limit.

use std::fs;

use crate::event::{Plan, System};
use crate::process::once;
use crate::scratch;

/// `check` and `grade` end with 1 where a round differs.
fn seconds(arguments: &[&str]) -> f64 {
    let run = once(arguments);
    let differs = ["check", "grade"].contains(&arguments[0]) && run.code == Some(1);
    assert!(run.code == Some(0) || differs, "{arguments:?} failed");
    run.processor_time.as_secs_f64()
}

fn median_of_three(mut measure: impl FnMut() -> f64) -> f64 {
    let mut all = [(); 3].map(|()| measure());
    all.sort_by(f64::total_cmp);
    all[1]
}

/// The round that takes `explain` longest, and how long.
fn slowest_to_explain(file: &str, rules: &str, rounds: usize) -> (usize, f64) {
    let explain =
        |n: usize| seconds(&["explain", file, "--rules", rules, "--round", &n.to_string()]);
    let all = (1..=rounds).map(|round| (round, explain(round)));
    let (round, _) = all.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
    (round, median_of_three(|| explain(round)))
}

fn verdict(figure: f64, limit: f64) -> &'static str {
    if figure <= limit { "yes" } else { "NO" }
}

fn report(job: &str, seconds: f64, limit: f64) {
    println!(
        "| {job} | {seconds:.2} | {limit} | {} |",
        verdict(seconds, limit)
    );
}

fn input(name: &str) -> String {
    format!("{}/benches/speed/slow/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn output(name: &str) -> String {
    scratch(name).to_str().unwrap().to_owned()
}

/// A command, its file in `slow/`, and its options.
const JOBS: [&str; 12] = [
    "explain white90-300.yaml",
    "hint white90-300.yaml --level 3",
    "lint white90-300.yaml",
    "article white90-300.yaml",
    "explain white75-500.yaml",
    "explain white75-500.yaml --bracket 1",
    "explain white75-500.yaml --detail brief",
    "hint white75-500.yaml",
    "explain white90-1000.yaml",
    "check monrad300.yaml",
    "check monrad1000.yaml",
    "check baku-unrecorded-1000.yaml",
];

pub fn hard_jobs() {
    println!("| job | processor seconds | limit | within it |\n|---|---|---|---|");
    for job in JOBS {
        let mut arguments = Vec::from_iter(job.split(' '));
        let file = input(arguments[1]);
        arguments[1] = &file;
        let limit = if arguments[0] == "article" { 2.0 } else { 1.0 };
        report(
            &format!("`{job}`"),
            median_of_three(|| seconds(&arguments)),
            limit,
        );
    }

    let (event, trace) = (input("verify-300.yaml"), output("trace.json"));
    let _ = fs::remove_file(&trace);
    seconds(&["explain", &event, "--format", "json", "-o", &trace]);
    let verify = median_of_three(|| seconds(&["verify", &trace]));
    report("`verify`, the trace of `verify-300.yaml`", verify, 1.0);

    for (students, limit) in [(30, 2.0), (300, 15.0)] {
        report(&format!("`exam`, {students} papers"), exam(students), limit);
    }

    let (file, rounds) = long_event().play();
    for rules in ["2017", "2026"] {
        let (round, seconds) = slowest_to_explain(file.to_str().unwrap(), rules, rounds);
        let job =
            format!("`explain`, 120 players, {rules}; the slowest is round {round} of {rounds}");
        report(&job, seconds, 5.0);
    }
}

fn long_event() -> Plan {
    Plan {
        rounds: 99,
        ..Plan::open(120, 17)
    }
}

/// The jobs that cost a search for each of very many claims, boards or rounds. Each is run once.
pub fn extremes() {
    println!("| job | processor seconds |\n|---|---|");
    let report = |job: &str, arguments: &[&str]| println!("| {job} | {:.1} |", seconds(arguments));
    let lopsided = Plan {
        white_wins: Some(90),
        draws: 0,
        ..Plan::open(1000, 11)
    };
    let (file, rounds) = lopsided.play();
    let (file, trace) = (file.to_str().unwrap(), output("trace.json"));
    let round = &slowest_to_explain(file, "2026", rounds).0.to_string();
    let explain = ["explain", file, "--round", round];
    let job = format!("`explain`, round {round} of 1,000 players where White wins 9 in 10");
    report(&job, &explain);
    let _ = fs::remove_file(&trace);
    let as_json = [&explain[..], &["--format", "json", "-o", &trace]].concat();
    report("The same as JSON", &as_json);
    let megabytes = fs::metadata(&trace).unwrap().len() / 1_000_000;
    report(
        &format!("`verify`, those {megabytes} MB"),
        &["verify", &trace],
    );

    let boards = once(&["pair", file, "--round", round, "--format", "javafo"]).boards();
    let mut players = Vec::from_iter(boards.into_iter().flat_map(<[usize; 2]>::from));
    players.retain(|&player| player != 0);
    players.sort_unstable();
    let in_order = players
        .as_chunks()
        .0
        .iter()
        .map(|[a, b]| format!("{a}-{b}\n"));
    let answer = output("answer.txt");
    fs::write(&answer, String::from_iter(in_order)).unwrap();
    let job = "`grade`, an answer to it that pairs 1 with 2, 3 with 4 and so on";
    report(job, &["grade", file, &answer, "--round", round]);

    let (file, _) = long_event().play();
    for (rules, whose) in [("2026", "its own"), ("2017", "the other")] {
        let job = format!("`check`, 120 players over 99 rounds, under {whose} edition");
        report(&job, &["check", file.to_str().unwrap(), "--rules", rules]);
    }
}

fn exam(students: usize) -> f64 {
    let (blueprint, folder) = (output("blueprint.yaml"), output("exam"));
    let text = fs::read_to_string(input("exam30.yaml")).unwrap();
    let text = text.replace("students: 30", &format!("students: {students}"));
    fs::write(&blueprint, text).unwrap();
    median_of_three(|| {
        let _ = fs::remove_dir_all(&folder);
        seconds(&["exam", &blueprint, "-o", &folder])
    })
}

const FIELDS: [usize; 4] = [100, 200, 500, 1000];

/// How `explain`, in its slowest round, and `check` grow with the field.
pub fn scaling() {
    let open = Plan {
        requested_byes: 0,
        forfeits: 0,
        ..Plan::open(0, 41)
    };
    let lopsided = |white_wins, code| Plan {
        white_wins: Some(white_wins),
        draws: 10,
        system: System::Dutch(code),
        ..open
    };
    let paired_by = |system| Plan { system, ..open };
    let kinds = [
        (
            "White wins 9 in 10",
            "2017",
            lopsided(90, "FIDE_DUTCH_2017"),
        ),
        ("White wins 9 in 10", "2026", lopsided(90, "FIDE_DUTCH")),
        ("White wins 3 in 4", "2017", lopsided(75, "FIDE_DUTCH_2017")),
        (
            "paired by Monrad's system",
            "2026",
            paired_by(System::Monrad),
        ),
        (
            "Baku, not recorded",
            "2026",
            paired_by(System::Dutch("FIDE_DUTCH_BAKU")),
        ),
    ];
    let fields = FIELDS.map(|players| players.to_string()).join(" | ");
    println!(
        "| processor seconds, by players | {fields} | growth | the square allows | within it |"
    );
    println!("{}|", "|---".repeat(FIELDS.len() + 4));
    let square = (FIELDS[3] as f64 / FIELDS[0] as f64).powi(2);
    for (kind, rules, plan) in kinds {
        let times = FIELDS.map(|players| {
            let (file, rounds) = Plan { players, ..plan }.play();
            let file = file.to_str().unwrap();
            let check = median_of_three(|| seconds(&["check", file, "--rules", rules]));
            [slowest_to_explain(file, rules, rounds).1, check]
        });
        for (place, command) in ["explain", "check"].into_iter().enumerate() {
            let cells = times.map(|own| format!("{:.3}", own[place])).join(" | ");
            let growth = times[3][place] / times[0][place];
            let verdict = verdict(growth, square);
            println!(
                "| `{command}`, {kind}, {rules} | {cells} | {growth:.0} | {square} | {verdict} |"
            );
        }
    }
}
