//! Tables of cases, computed by a second reading of the rules.

use std::collections::HashMap;
use std::path::Path;

use serde_json::{Value, json};

use crate::common::{Program, root, shared};

type Row = HashMap<String, String>;

fn rows(folder: &Path, name: &str) -> Vec<Row> {
    let text = std::fs::read_to_string(folder.join(format!("{name}.tsv"))).unwrap();
    let mut lines = text
        .lines()
        .map(|line| Vec::from_iter(line.split('\t').map(str::to_owned)));
    let header = lines.next().unwrap();
    let all = Vec::from_iter(lines.map(|cells| header.iter().cloned().zip(cells).collect()));
    assert!(all.len() > 20, "{name}");
    all
}

fn computed(folder: &Path, args: &[&str], input: &str) -> Value {
    let program = Program::new(&[args, &["--format", "json"]].concat()).cwd(folder);
    program.stdin(input).run().exits(0).json()
}

/// As the tables have it, but with no zeros at the end of a number.
fn plain(value: &Value) -> String {
    match value {
        Value::Null => "-".into(),
        Value::Bool(is_so) => if *is_so { "yes" } else { "no" }.into(),
        Value::String(text) => text.clone(),
        Value::Array(all) if all.is_empty() => "-".into(),
        Value::Array(all) => Vec::from_iter(all.iter().map(plain)).join(" "),
        number => number.as_f64().unwrap().to_string(),
    }
}

#[track_caller]
fn assert_has(found: &Value, row: &Row, keys: &[&str]) {
    for &key in keys {
        let words = row[key].split(' ').map(|word| {
            word.parse::<f64>()
                .map_or(word.into(), |own| (own + 0.0).to_string())
        });
        assert_eq!(
            plain(&found[key]),
            Vec::from_iter(words).join(" "),
            "{key} of {row:?}"
        );
    }
}

/// Runs a command once on each file, and gives each row with the entries of its player.
fn by_player(folder: &Path, table: &str, command: &str, list: &str) -> Vec<(Row, Vec<Value>)> {
    let mut results = HashMap::new();
    let entries = |row: Row| {
        let file = row["file"].clone();
        let all = results
            .entry(file)
            .or_insert_with_key(|file| computed(folder, &[command, file], ""));
        let all = all[list].as_array().unwrap().iter();
        let own = all
            .filter(|own| plain(&own["player"]) == row["player"])
            .cloned()
            .collect();
        (row, own)
    };
    rows(folder, table).into_iter().map(entries).collect()
}

fn check(folder: &Path) {
    for (row, mut own) in by_player(folder, "ratings", "rating", "players") {
        if own[0]["initial"].is_null() {
            own[0]["initial"] = own[0]["no_initial"].clone();
        }
        assert_has(
            &own[0],
            &row,
            &["k", "change", "rounded", "games", "initial"],
        );
    }
    for (row, own) in by_player(folder, "norms", "norm", "norms") {
        let found = own.iter().find(|own| own["title"] == row["title"]).unwrap();
        assert_has(
            found,
            &row,
            &[
                "norm",
                "average",
                "performance",
                "fails",
                "games",
                "score",
                "basis",
                "ignored",
            ],
        );
    }
    for (row, own) in by_player(folder, "withdrawals", "standings", "players") {
        assert_has(
            own.first().unwrap_or(&json!({ "points": "out" })),
            &row,
            &["points"],
        );
    }
    for row in rows(folder, "k") {
        let [rating, peak, earlier, month] =
            ["rating", "peak", "earlier_games", "period_games"].map(|key| &row[key]);
        let born = 2026 - row["age"].parse::<u16>().unwrap();
        let player = format!(
            "rating: {rating}, peak: {peak}, born: {born}, earlier_games: {earlier}, month_games: {month}"
        );
        let card = format!("player: {{{player}}}\nfirst_day: 2026-05-01\ngames: []\n");
        assert_has(
            &computed(folder, &["rating", "-"], &card)["players"][0],
            &row,
            &["k"],
        );
    }
    for row in rows(folder, "prizes") {
        let given = ["system", "prizes", "scores", "limit", "minimum"]
            .into_iter()
            .filter(|&key| row[key] != "-");
        let options = Vec::from_iter(given.map(|key| format!("--{key}={}", row[key])));
        let args = Vec::from_iter(
            ["prizes"]
                .into_iter()
                .chain(options.iter().map(String::as_str)),
        );
        assert_has(&computed(folder, &args, ""), &row, &["amounts"]);
    }
    for row in rows(folder, "rates") {
        let args = [
            "timecontrol",
            &row["control"],
            "--seconds",
            "--rating",
            &row["rating"],
        ];
        assert_has(
            &computed(folder, &args, ""),
            &row,
            &["seconds", "kind", "rated"],
        );
    }
}

#[test]
fn the_cases_are_right() {
    check(&root().join("tests/data/subjects"));
}

#[test]
#[ignore = "needs ../shared"]
fn shared_cases_are_right() {
    check(&shared("subjects"));
}
