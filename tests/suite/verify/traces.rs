//! `swisstrace verify`. The edits of single events are tested inside the crate, where it is quicker.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::{Value, json};
use swisstrace::{Position, Score};

use crate::common::{Output, Program, Scratch, example, run, shared, snapshot};
use crate::engine::random::{Dice, RandomTournament, seeds};
use crate::engine::{corpus, json, position};

fn verify(trace: &Value, options: &[&str]) -> Output {
    let program = Program::new(&[&["verify", "-"], options].concat());
    program.stdin(trace.to_string()).run()
}

/// Whether the position has a trace, which must then be accepted.
fn accepts(position: &Position, place: &str) -> bool {
    let Ok(trace) = swisstrace::trace(position) else {
        return false;
    };
    let said = verify(&json(&trace), &[]);
    let round = position.round();
    assert_eq!(
        said.code, 0,
        "{place}, round {round}: {}{}",
        said.stdout, said.stderr
    );
    true
}

fn accepted_rounds(files: &[PathBuf]) -> usize {
    let in_file = |file: &PathBuf| {
        let (rounds, place) = (corpus::rounds(file), file.display().to_string());
        rounds
            .iter()
            .filter(|(position, _)| accepts(position, &place))
            .count()
    };
    files.par_iter().map(in_file).sum()
}

#[test]
fn the_trace_of_every_kept_round_is_accepted() {
    assert_eq!(accepted_rounds(&corpus::files(&corpus::kept())), 405);
}

#[test]
#[ignore = "slow, and needs ../shared"]
fn shared_whole_corpus_traces() {
    assert_eq!(accepted_rounds(&corpus::files(&shared("corpus"))), 6904);
}

#[test]
fn the_traces_of_random_and_scrambled_rounds_are_accepted() {
    let in_tournament = |seed| {
        let (tournament, mut dice) = (RandomTournament::new(seed), Dice::new(seed));
        let (mut accepted, place) = (0, format!("seed {seed}"));
        for (number, round) in (1..).zip(&tournament.rounds) {
            let mut facts = round.scrambled(&mut dice);
            // Scrambling may have made a win worth less than the games brought.
            let pasts = facts.players.iter_mut().flat_map(|p| &mut p.history);
            pasts.for_each(|past| past.scored = Score::ZERO);
            facts.loss = Score::ZERO;
            let mut scrambled = json(&facts);
            (scrambled["accelerated"], scrambled["adjusted"]) = (json!(true), json!(true));
            let scrambled = serde_json::from_value(scrambled).unwrap();
            let played = position(tournament.trf_before(number), number);
            accepted += usize::from(accepts(&played, &place));
            accepted += usize::from(accepts(&scrambled, &format!("{place}, scrambled")));
        }
        accepted
    };
    let accepted: usize = seeds(30).into_par_iter().map(in_tournament).sum();
    assert!(accepted > 200, "{accepted}");
}

fn round_five() -> Value {
    let file = example("nine-players.yaml");
    run(&["explain", &file, "--format", "json"]).exits(0).json()
}

fn first(trace: &Value, kind: &str) -> usize {
    let events = trace["events"].as_array().unwrap();
    events.iter().position(|e| e["event"] == kind).unwrap()
}

#[test]
fn the_verdict_says_what_is_proved_or_which_event_is_false() {
    let edited = |edit: fn(&mut Value)| {
        let mut trace = round_five();
        edit(&mut trace);
        verify(&trace, &[]).exits(1).stdout
    };
    let verdicts = [
        verify(&round_five(), &[]).exits(0).stdout,
        edited(|trace| {
            let place = first(trace, "rejected");
            trace["events"][place]["article"] = json!("C.2");
        }),
        edited(|trace| {
            let place = first(trace, "accepted");
            trace["events"][place]["quality"][0]["value"]["count"] = json!(7);
        }),
        edited(|trace| {
            let place = first(trace, "rejected");
            trace["events"].as_array_mut().unwrap().remove(place);
        }),
        edited(|trace| drop(trace["events"].as_array_mut().unwrap().pop())),
        edited(|trace| trace["events"][3]["players"] = json!("five")),
        edited(|trace| trace["players"][0]["points"] = json!(3)),
        edited(|trace| trace["players"][0]["history"][0]["opponent"] = json!(40)),
    ];
    snapshot("verify-verdicts", &verdicts.join("\n----\n\n"));
}

#[test]
fn the_json_verdict_names_the_event_and_its_field() {
    let mut trace = round_five();
    let verdict = verify(&trace, &["--format", "json"]).exits(0).json();
    assert_eq!(
        (&verdict["valid"], &verdict["engine_brackets"]),
        (&json!(true), &json!([]))
    );
    let place = first(&trace, "parameters");
    trace["events"][place]["max_pairs"] = json!(4);
    let verdict = verify(&trace, &["--format", "json"]).exits(1).json();
    assert_eq!(verdict["valid"], false);
    assert_eq!(verdict["flaw"]["event"], place + 1);
    assert_eq!(verdict["flaw"]["field"], "max_pairs");
}

#[test]
fn a_large_bracket_is_named_as_taken_on_trust_and_is_still_checked() {
    let opening = position("total_rounds: 5\nplayers: 30\n", 1);
    let mut trace = json(&swisstrace::trace(&opening).unwrap());
    let verdict = verify(&trace, &["--format", "json"]).exits(0).json();
    assert_eq!(verdict["engine_brackets"], json!([1]));
    let place = first(&trace, "chosen");
    trace["events"][place]["choice"]["opponent"] = json!(17);
    trace["events"][place]["players"] = json!([1, 17]);
    verify(&trace, &[]).exits(1);
}

#[test]
fn fields_of_a_later_version_are_ignored() {
    let mut trace = round_five();
    trace["comment"] = json!("new");
    trace["players"][0]["federation"] = json!("IRI");
    for event in trace["events"].as_array_mut().unwrap() {
        event["hint"] = json!({ "level": 1 });
    }
    verify(&trace, &[]).exits(0);
}

#[test]
fn a_trace_saved_by_a_windows_shell_is_read() {
    let text = format!("\u{feff}{:#}", round_five());
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), wide] {
        Program::new(&["verify", "-"]).stdin(bytes).run().exits(0);
    }
}

#[test]
fn what_is_no_trace_is_refused_with_the_reason() {
    let (scratch, whole) = (Scratch::new(), round_five().to_string());
    let deep = format!("{{\"events\": {}", "[".repeat(100_000));
    for (contents, reason) in [
        ("", "JSON object"),
        ("players: 9", "JSON object"),
        ("[1]", "JSON object"),
        (r#"{"format": 1, "boards": []}"#, "no list of events"),
        (r#"{"format": 2, "steps": []}"#, "format 2"),
        (r#"{"format": 1, "events": []}"#, "missing field"),
        (&whole[..whole.len() / 2], "EOF"),
        (&deep, "The reader says"),
    ] {
        scratch.write("trace.json", contents);
        let said = scratch.run(&["verify", "trace.json"]).exits(2).stderr;
        let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            said.contains("trace.json") && said.contains(reason),
            "{said}"
        );
    }
    scratch.run(&["verify", "missing.json"]).exits(2);
}

#[test]
fn the_stored_traces_of_format_1_are_still_accepted() {
    for edition in ["2017", "2026"] {
        let file = Path::new("tests/data/format-1").join(format!("trace-{edition}.json"));
        run(&["verify", file.to_str().unwrap()]).exits(0);
    }
}

#[test]
fn prohibited_pairs_are_named_as_taken_on_trust() {
    for (terms, words) in [
        ("", "has no prohibited pairs"),
        ("prohibited: [1-3]", "prohibited pairs that the trace lists"),
    ] {
        let opening = position(format!("total_rounds: 3\nplayers: 4\n{terms}"), 1);
        let trace = json(&swisstrace::trace(&opening).unwrap());
        let trusted = verify(&trace, &["--format", "json"]).exits(0).json()["trusted"].to_string();
        assert!(trusted.contains(words), "{trusted}");
    }
}
