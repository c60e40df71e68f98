//! Pairing one round: beside gacrux, in hard cases, and as the field grows.

use std::path::Path;
use std::time::Duration;

use crate::event::Plan;
use crate::process::{Run, gacrux, timed};
use crate::shared;

fn pair(file: &Path, round: usize, rules: &str, code: i32) -> Run {
    let (file, round) = (file.to_str().unwrap(), round.to_string());
    timed(
        &[
            "pair", file, "--round", &round, "--rules", rules, "--format", "javafo",
        ],
        code,
    )
}

fn print_comparison_header() {
    println!(
        "| event | round | ours, ms | MB | gacrux, ms | MB | ratio |\n|---|---|---|---|---|---|---|"
    );
}

/// A shared machine changes speed from one second to the next. So the two take turns while that is
/// quick, and the turn with the middle ratio counts.
fn in_turn(file: &Path, round: usize) -> (Run, Run) {
    let turn = || (pair(file, round, "2026", 0), gacrux(file, round));
    let mut turns = vec![turn()];
    if turns[0].1.time < Duration::from_secs(4) {
        turns.extend([turn(), turn()]);
    }
    let ratio = |(ours, theirs): &(Run, Run)| theirs.time.div_duration_f64(ours.time);
    turns.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    turns.swap_remove(turns.len() / 2)
}

/// gacrux knows the 2026 rules only, and orders boards in its own way.
fn compare(name: &str, file: &Path, rounds: impl IntoIterator<Item = usize>) {
    let mut least = f64::INFINITY;
    for round in rounds {
        let (ours, theirs) = in_turn(file, round);
        let sorted = |run: &Run| {
            let mut boards = run.boards();
            boards.sort_unstable();
            boards
        };
        let is_finished = theirs.code.is_some();
        assert!(
            !is_finished || sorted(&ours) == sorted(&theirs),
            "{name}, round {round}: the pairings differ"
        );
        let (ratio, over) = (
            theirs.milliseconds() / ours.milliseconds(),
            if is_finished { "" } else { "over " },
        );
        least = least.min(ratio);
        println!(
            "| {name} | {round} | {:.1} | {:.0} | {over}{:.0} | {:.0} | {over}{ratio:.0} |",
            ours.milliseconds(),
            ours.megabytes,
            theirs.milliseconds(),
            theirs.megabytes,
        );
    }
    println!("| {name} | least ratio | | | | | {least:.0} |");
}

pub fn opens() {
    let Some(folder) = shared("opens") else {
        return;
    };
    print_comparison_header();
    for name in [
        "2026/open-p200-s9002",
        "2026/open-p500-s9003",
        "2017/open-p500-s9001",
        "2026/open-p1000-s9004",
    ] {
        compare(name, &folder.join(name).with_extension("trf"), 1..=9);
    }
}

pub fn fresh_opens() {
    print_comparison_header();
    for (players, seed) in [(501, 1), (1000, 2)] {
        let (file, rounds) = Plan::open(players, seed).play();
        compare(&format!("simulated, {players} players"), &file, 1..=rounds);
    }
}

/// The slowest of an event's rounds under either edition, with its number.
fn slowest(file: &Path, rounds: usize) -> (usize, Run) {
    let runs = (1..=rounds)
        .flat_map(|round| ["2017", "2026"].map(|rules| (round, pair(file, round, rules, 0))));
    runs.max_by_key(|(_, run)| run.time).unwrap()
}

pub fn hard_cases() {
    let open = Plan::open(1000, 0);
    let cases = [
        (
            "White wins 9 games in 10, so most of a bracket want one colour",
            Plan {
                seed: 11,
                draws: 0,
                white_wins: Some(90),
                ..open
            },
        ),
        (
            "White wins every game",
            Plan {
                seed: 12,
                draws: 0,
                white_wins: Some(100),
                ..open
            },
        ),
        (
            "9 games in 10 are drawn, so one bracket is huge",
            Plan {
                seed: 13,
                draws: 90,
                ..open
            },
        ),
        (
            "a last round with hundreds of topscorers",
            Plan {
                seed: 14,
                rounds: 4,
                draws: 0,
                white_wins: Some(70),
                ..open
            },
        ),
        (
            "999 players, and 3 games in 10 forfeited",
            Plan {
                seed: 15,
                players: 999,
                forfeits: 30,
                requested_byes: 0,
                ..open
            },
        ),
        (
            "41 players, 34 rounds",
            Plan {
                seed: 16,
                players: 41,
                rounds: 34,
                ..open
            },
        ),
        (
            "120 players, 99 rounds",
            Plan {
                seed: 17,
                players: 120,
                rounds: 99,
                ..open
            },
        ),
    ];
    println!("| case | slowest round | ms | MB |\n|---|---|---|---|");
    for (name, plan) in cases {
        let (file, rounds) = plan.play();
        let (round, run) = slowest(&file, rounds);
        println!(
            "| {name} | {round} of {rounds} | {:.1} | {:.0} |",
            run.milliseconds(),
            run.megabytes
        );
    }
    let (file, _) = Plan {
        seed: 18,
        rounds: 3,
        requested_byes: 0,
        ..open
    }
    .play();
    let most: Vec<String> = (1..=501).map(|player| player.to_string()).collect();
    let text = std::fs::read_to_string(&file).unwrap();
    std::fs::write(&file, format!("{text}XXP {}\n", most.join(" "))).unwrap();
    let run = pair(&file, 3, "2026", 3);
    println!(
        "| impossible: 501 of 1,000 may not meet | 3 | {:.1} | {:.0} |",
        run.milliseconds(),
        run.megabytes
    );
}

pub fn growth() {
    println!(
        "| players | slowest round | ms | MB | time over that of 1,000 | the square allows |\n|---|---|---|---|---|---|"
    );
    let mut base = None;
    for players in [1000, 2000, 5000, 9999] {
        let (file, rounds) = Plan::open(players, 21).play();
        let (round, run) = slowest(&file, rounds);
        let growth = run.milliseconds() / *base.get_or_insert(run.milliseconds());
        let square = (players as f64 / 1000.0).powi(2);
        println!(
            "| {players} | {round} | {:.1} | {:.0} | {growth:.1} | {square:.0} |",
            run.milliseconds(),
            run.megabytes
        );
    }
}
