//! Each map of the schemas has exactly the keys that the readers take in that place.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::document::Text;
use crate::exercise::{read_answer, read_exercise};
use crate::formats::{Fault, Options};

const OTHER_SUBJECTS: [&str; 5] = [
    "subject: round-robin\nplayers: 4",
    "subject: ratings\nplayer: {rating: 2000}\ngames: []",
    "subject: norms\nplayer: {rating: 2000}\ngames: []",
    "subject: prizes\nsystem: hort\nprizes: 1\nscores: 1",
    "subject: time-controls\ntime_control: 5",
];

/// The keys that a reader lists when it meets an unknown one.
fn keys_taken(faults: Vec<Fault>) -> BTreeSet<String> {
    let [fault] = &faults[..] else {
        panic!("{faults:?}");
    };
    let [("known", Text::List(keys))] = &fault.remedy.args[..] else {
        panic!("{fault:?}");
    };
    let spelt = |key: &Text| match key {
        Text::Code(key) => key.clone(),
        other => panic!("{other:?}"),
    };
    keys.iter().map(spelt).collect()
}

/// `places` has each map of the schema, and where the file has one like it.
fn check(schema: &Value, file: &Value, places: &[(&str, &str)], read: fn(&[u8]) -> Vec<Fault>) {
    assert_eq!(read(file.to_string().as_bytes()), []);

    for (in_schema, in_file) in places {
        let mut file = file.clone();
        file.pointer_mut(in_file).unwrap()["qqqq"] = json!(1);
        let map = schema.pointer(in_schema).unwrap();
        let keys = map["properties"].as_object().unwrap().keys().cloned();
        let mut taken = keys_taken(read(format!("{file:#}").as_bytes()));
        if in_file.is_empty() && file.get("players").is_some() {
            for other in OTHER_SUBJECTS {
                taken.extend(keys_taken(read(format!("{other}\nqqqq: 1").as_bytes())));
            }
        }
        assert_eq!(keys.collect::<BTreeSet<_>>(), taken, "{in_schema}");
        assert_eq!(map["additionalProperties"], false, "{in_schema}");
    }
}

#[test]
fn the_exercise_schema_has_the_keys_of_the_reader() {
    let file = json!({
        "total_rounds": 3,
        "players": [{ "number": 1 }, { "number": 2 }, { "number": 3 }, { "number": 4 }],
        "late_entries": [{ "player": 4, "first_round": 2 }],
        "withdrawals": [{ "player": 3, "after_round": 2 }],
        "scoring": { "win": 3 },
        "acceleration": [{ "players": "1-2", "rounds": 1, "points": 1 }],
        "prohibited": [{ "players": [1, 4], "rounds": "1-2" }],
        "rounds": [["1-2 1-0", "3 bye"]],
        "adjustments": [{ "player": 1, "round": 1, "points": -1 }],
        "rubric": { "board": 3 },
        "questions": [
            { "kind": "pair" },
            { "kind": "cards" },
            { "kind": "spot_error", "published": ["1-3", "2-4"] },
            { "kind": "why_not", "pair": "1-2" },
        ],
    });
    let places = [
        ("", ""),
        ("/$defs/Player", "/players/0"),
        ("/$defs/LateEntry", "/late_entries/0"),
        ("/$defs/Withdrawal", "/withdrawals/0"),
        ("/$defs/Points", "/scoring"),
        ("/$defs/Grant", "/acceleration/0"),
        ("/$defs/Ban", "/prohibited/0"),
        ("/$defs/Adjustment", "/adjustments/0"),
        ("/properties/rubric/anyOf/0", "/rubric"),
        (
            "/properties/questions/anyOf/0/items/anyOf/1",
            "/questions/0",
        ),
        (
            "/properties/questions/anyOf/0/items/anyOf/2",
            "/questions/1",
        ),
        (
            "/properties/questions/anyOf/0/items/anyOf/3",
            "/questions/2",
        ),
        (
            "/properties/questions/anyOf/0/items/anyOf/4",
            "/questions/3",
        ),
    ];
    let read = |bytes: &[u8]| {
        read_exercise(bytes, Options::default())
            .err()
            .unwrap_or_default()
    };
    check(super::exercise().as_value(), &file, &places, read);
}

#[test]
fn the_answer_schema_has_the_keys_of_the_reader() {
    let file = json!({
        "pairings": ["1-2"],
        "cards": { "1": { "score": 1 } },
        "working": [{ "bracket": [1, 2] }],
        "answers": { "1": { "article": "C.1" } },
    });
    let places = [
        ("", ""),
        (
            "/properties/cards/anyOf/0/additionalProperties/anyOf/0",
            "/cards/1",
        ),
        ("/properties/working/anyOf/0/items", "/working/0"),
        ("/$defs/Reply", "/answers/1"),
    ];
    let read = |bytes: &[u8]| {
        let paper = [
            "players: 4",
            "subject: own\nquestions: [written]",
            "subject: tiebreaks\nplayers: 2\nrounds: [[1-2 1-0]]",
        ];
        let paper = Vec::from_iter(paper.into_iter().chain(OTHER_SUBJECTS).map(|text| {
            read_exercise(text.as_bytes(), Options::default())
                .unwrap()
                .value
        }));
        read_answer(bytes, &paper).err().unwrap_or_default()
    };
    check(super::answer().as_value(), &file, &places, read);
}
