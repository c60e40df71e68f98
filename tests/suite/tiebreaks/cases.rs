//! Tables of expected values and ranks. FIDE's checker gives the same, but for the disputed ones.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value;

use super::column;
use crate::common::{root, run, shared};

type Row = BTreeMap<String, String>;

fn rows(table: &Path) -> Vec<Row> {
    let text = std::fs::read_to_string(table).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header = lines.next().unwrap();
    let rows = Vec::from_iter(lines.map(|cells| Row::from_iter(header.clone().zip(cells))));
    assert!(rows.len() > 20, "{}", table.display());
    rows
}

fn solved(folder: &Path, row: &Row, list: &str) -> Value {
    let file = folder.join(&row["file"]);
    let options = [
        "--rules",
        &row["edition"],
        "--tiebreaks",
        list,
        "--format",
        "json",
    ];
    run(&[&["standings", file.to_str().unwrap()], &options[..]].concat())
        .exits(0)
        .json()
}

fn check_values(folder: &Path, tables: &Path) {
    let disputed = rows(&tables.join("disputed.tsv"));
    let is_alike = |a: &Row, b: &Row| ["file", "edition"].iter().all(|&key| a[key] == b[key]);
    for event in rows(&tables.join("values.tsv")).chunk_by(is_alike) {
        let is_code =
            |name: &&String| name.starts_with(char::is_uppercase) && event[0][*name] != "x";
        let codes = Vec::from_iter(event[0].keys().filter(is_code).map(String::as_str));
        let found = solved(folder, &event[0], &codes.join(","));
        for code in codes {
            let expected = event.iter().map(|row| match &*row[code] {
                "?" => {
                    let is_its = |own: &&Row| {
                        is_alike(own, row) && own["player"] == row["player"] && own["code"] == code
                    };
                    &*disputed.iter().find(is_its).unwrap()["page"]
                }
                value => value,
            });
            let at = (&event[0]["file"], &event[0]["edition"], code);
            assert_eq!(
                column(&found, code),
                Vec::from_iter(expected).join(" "),
                "{at:?}"
            );
        }
    }
}

fn check_ranks(folder: &Path, tables: &Path) {
    for row in rows(&tables.join("ranks.tsv")) {
        assert_eq!(
            column(&solved(folder, &row, &row["list"]), "rank"),
            row["ranks"],
            "{row:?}"
        );
    }
    for row in rows(&tables.join("disputed.tsv"))
        .iter()
        .filter(|row| row["player"] == "ranks")
    {
        assert_eq!(
            column(&solved(folder, row, &row["code"]), "rank"),
            row["page"],
            "{row:?}"
        );
    }
}

#[test]
fn the_values_are_right() {
    let folder = root().join("tests/data/tiebreaks");
    check_values(&folder, &folder);
}

#[test]
fn the_ranks_are_right() {
    let folder = root().join("tests/data/tiebreaks");
    check_ranks(&folder, &folder);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_values_are_right() {
    check_values(&shared(""), &shared("tiebreaks"));
}

#[test]
#[ignore = "needs ../shared"]
fn shared_ranks_are_right() {
    check_ranks(&shared(""), &shared("tiebreaks"));
}

/// The answers of IA Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024).
#[test]
#[ignore = "needs ../shared"]
fn shared_published_answers_are_right() {
    for row in rows(&shared("tiebreaks/published.tsv")) {
        let name = if row["kind"] == "ranks" {
            "rank"
        } else {
            &row["list"]
        };
        assert_eq!(
            column(&solved(&shared(""), &row, &row["list"]), name),
            row["answer"],
            "{row:?}"
        );
    }
}
