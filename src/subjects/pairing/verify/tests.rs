//! Every way of altering a true trace by one edit is refused.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use super::reading::SavedEvent;
use super::{Saved, read, verify};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{Edition, Round, Tournament};

/// Small traces that between them have every kind of event, ground and value.
fn samples() -> Vec<(String, Value)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/verify");
    let files = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let sample = |file: std::path::PathBuf| {
        let position = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        let trace = serde_json::to_value(crate::trace(&position).unwrap()).unwrap();
        (file.display().to_string(), trace)
    };
    files.map(sample).collect()
}

fn saved(trace: &Value) -> Saved {
    read(trace.to_string().as_bytes()).unwrap()
}

/// Words that a value of a trace could be mistaken for.
fn other_words(word: &str) -> Vec<Value> {
    let families: [&[&str]; 5] = [
        &["white", "black"],
        &["up", "down"],
        &["mild", "strong", "absolute"],
        &["ordinary", "last", "penultimate", "collapsed"],
        &["homogeneous", "moved_down", "remainder"],
    ];
    let mut words = vec![
        json!("C.1"),
        json!("C14"),
        json!("later"),
        json!("downfloat"),
    ];
    let family = families.iter().filter(|family| family.contains(&word));
    words.extend(family.copied().flatten().map(|word| json!(word)));
    if let Some(place) = Rule::ALL.iter().position(|rule| json!(rule) == word) {
        let near = [place + 1, place + Rule::ALL.len() - 1];
        words.extend(near.map(|place| json!(Rule::ALL[place % Rule::ALL.len()])));
    }
    words
}

/// The value with one thing changed, taken out of a list, or repeated in one.
fn edits(value: &Value) -> Vec<Value> {
    let mut edited = match value {
        Value::Null => vec![json!("down")],
        Value::Bool(truth) => vec![json!(!truth)],
        Value::String(word) => other_words(word),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => vec![json!(whole + 1), json!(whole - 1), json!(whole + 2)],
            None => vec![json!(number.as_f64().unwrap() + 0.5)],
        },
        Value::Array(items) => list_edits(items),
        Value::Object(fields) => (fields.iter())
            .flat_map(|(key, field)| edits(field).into_iter().map(move |edit| (key, edit)))
            .map(|(key, edit)| {
                let mut fields = fields.clone();
                fields.insert(key.clone(), edit);
                Value::Object(fields)
            })
            .collect(),
    };
    edited.retain(|edit| edit != value);
    edited
}

fn list_edits(items: &[Value]) -> Vec<Value> {
    let mut edited = vec![json!([items, &[json!(1)]].concat())];
    for (place, item) in items.iter().enumerate() {
        let (before, after) = (&items[..place], &items[place + 1..]);
        let single = edits(item).into_iter().map(|edit| vec![edit]);
        for middle in single.chain([vec![], vec![item.clone(); 2]]) {
            edited.push(json!([before, &middle, after].concat()));
        }
    }
    edited
}

#[test]
fn any_edit_of_an_event_makes_it_the_first_false_one() {
    let (mut shapes, mut seen) = (BTreeSet::new(), String::new());
    for (name, trace) in samples() {
        let mut altered = saved(&trace);
        assert!(verify(&altered).is_ok(), "{name}");
        for (index, event) in trace["events"].as_array().unwrap().iter().enumerate() {
            if !shapes.insert(shape(event)) {
                continue;
            }
            seen += &event.to_string();
            for edit in edits(event) {
                altered.events[index] = SavedEvent::from(edit.clone());
                let flaw = verify(&altered).err();
                let place = flaw.and_then(|flaw| flaw.event);
                assert_eq!(place, Some(index), "{name}: {event} became {edit}");
            }
            altered.events[index] = SavedEvent::from(event.clone());
        }
    }
    let schema = json!(schemars::schema_for!(
        crate::subjects::pairing::trace::Event
    ));
    let kinds = constants(&schema);
    assert!(kinds.contains(&"exchanges_passed") && kinds.contains(&"following_fails"));
    let is_rule = |kind: &str| Rule::ALL.iter().any(|rule| json!(rule) == kind);
    let unseen = |kind: &&&str| !is_rule(kind) && !seen.contains(&format!("\"{kind}\""));
    let unseen: Vec<_> = kinds.iter().filter(unseen).collect();
    assert!(unseen.is_empty(), "no sample has {unseen:?}");
}

/// An event without its numbers. One of each shape is enough to edit.
fn shape(event: &Value) -> String {
    let mut shape = event.clone();
    if let Some(quality) = shape.get_mut("quality") {
        let values = quality.as_array().unwrap().iter();
        *quality = values.map(|measure| measure["value"].clone()).collect();
    }
    let is_kept = |c: &char| !c.is_ascii_digit() && !",.-".contains(*c);
    let shape: String = shape.to_string().chars().filter(is_kept).collect();
    shape
        .replace("[]", "")
        .replace("\"white\"", "")
        .replace("\"black\"", "")
}

fn constants(schema: &Value) -> Vec<&str> {
    let own = schema.get("const").and_then(Value::as_str);
    let inner: Vec<&Value> = match schema {
        Value::Array(items) => items.iter().collect(),
        Value::Object(fields) => fields.values().collect(),
        _ => Vec::new(),
    };
    own.into_iter()
        .chain(inner.into_iter().flat_map(constants))
        .collect()
}

#[test]
fn a_missing_repeated_or_swapped_step_is_refused_where_it_is() {
    for (name, trace) in samples() {
        let true_one = saved(&trace);
        for index in 0..true_one.events.len() {
            let flaw = |edit: fn(&mut Vec<SavedEvent>, usize)| {
                let mut altered = true_one.clone();
                edit(&mut altered.events, index);
                verify(&altered).err().and_then(|flaw| flaw.event)
            };
            assert_eq!(flaw(|all, at| drop(all.remove(at))), Some(index), "{name}");
            let repeated = flaw(|all, at| all.insert(at, all[at].clone()));
            assert_eq!(repeated, Some(index + 1), "{name}");
            if index > 0 {
                assert_eq!(
                    flaw(|all, at| all.swap(at - 1, at)),
                    Some(index - 1),
                    "{name}"
                );
            }
        }
    }
}

fn nine_players(edition: Edition) -> Value {
    let text = include_str!("../../../../exercises/examples/nine-players.yaml");
    let tournament = Tournament::parse(text).unwrap().with_edition(edition);
    let position = tournament.position(Round(5)).unwrap();
    json!(crate::trace(&position).unwrap())
}

#[test]
fn any_edit_of_the_players_or_the_round_is_refused() {
    for edition in Edition::ALL {
        let trace = nine_players(edition);
        let mut bare = trace.clone();
        bare["events"] = json!([]);
        let events = saved(&trace).events;
        for key in ["players", "round", "total_rounds", "win"] {
            for edit in edits(&trace[key]) {
                let mut altered = bare.clone();
                altered[key] = edit;
                if let Ok(Saved { position, .. }) = read(altered.to_string().as_bytes()) {
                    let events = events.clone();
                    assert!(verify(&Saved { position, events }).is_err(), "{altered}");
                }
            }
        }
    }
}

#[test]
fn extreme_numbers_in_a_position_do_no_harm() {
    let mut trace = nine_players(Edition::Dutch2017);
    (trace["accelerated"], trace["adjusted"]) = (json!(true), json!(true));
    for (player, score) in [9_999_999, -9_999_999, 0, 9_999_998]
        .iter()
        .cycle()
        .take(9)
        .enumerate()
    {
        trace["players"][player]["score"] = json!(score);
    }
    let extreme = saved(&trace);
    assert!(verify(&extreme).is_err());
    assert!(verify(&saved(&json!(crate::trace(&extreme.position).unwrap()))).is_ok());
}

#[test]
fn edits_are_refused_in_a_bracket_that_is_too_large_to_show_rivals() {
    let file = include_str!("../../../../tests/data/corpus/2026/unplayed-p87-s1043.trf");
    let position = Tournament::parse(file).unwrap().position(Round(2));
    let trace = json!(crate::trace(&position.unwrap()).unwrap());
    let events = trace["events"].as_array().unwrap();
    let is_brief = |event: &Value| {
        event["objection"]["ground"] == "worse" && event["objection"]["rival"].is_null()
    };
    let index = events.iter().position(is_brief).unwrap();
    let mut altered = saved(&trace);
    for edit in edits(&events[index]) {
        altered.events[index] = SavedEvent::from(edit.clone());
        assert_eq!(verify(&altered).unwrap_err().event, Some(index), "{edit}");
    }
}
