//! The reference material, which only some machines have.

use std::fs;

use swisstrace::Tournament;

use crate::common::shared;

#[test]
#[ignore = "needs ../shared"]
fn shared_tournaments_are_all_read() {
    let folders = [
        "corpus/2017",
        "corpus/2026",
        "opens/2017",
        "opens/2026",
        "trf-samples",
        "examples",
    ];
    let mut refusals = Vec::new();
    for folder in folders.map(shared) {
        for path in fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let name = path.to_str().unwrap();
            if name.ends_with(".trf") || name.ends_with("players.yaml") {
                let refusal = Tournament::parse(fs::read(&path).unwrap()).err();
                refusals.extend(refusal.map(|error| format!("{name}: {error}")));
            }
        }
    }
    assert!(refusals.is_empty(), "{}", refusals.join("\n"));
}
