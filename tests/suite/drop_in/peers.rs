//! Rounds that gacrux or py4swiss pairs otherwise, as `tests/peers/compare` saves them.

use std::fs;
use std::path::PathBuf;

use swisstrace::Tournament;

use crate::common::root;
use crate::engine::literal::Sheet;
use crate::engine::{literally, sheet};

/// The literal engine holds a set of players in one word.
const MOST_PLAYERS: usize = 64;

/// `SWISSTRACE_DIFFERENCES` names another folder than the one that is kept.
#[test]
fn the_literal_engine_sides_with_ours() {
    let stated = std::env::var_os("SWISSTRACE_DIFFERENCES").map(PathBuf::from);
    let folder = stated.unwrap_or_else(|| root().join("tests/data/peers"));
    let files = fs::read_dir(folder).unwrap().map(|own| own.unwrap().path());
    let mut files = Vec::from_iter(files.filter(|file| file.extension().unwrap() == "trf"));
    files.sort();
    assert!(!files.is_empty());
    for file in files {
        let name = file.file_stem().unwrap().display();
        let tournament = Tournament::parse(fs::read(&file).unwrap()).unwrap();
        let position = tournament.position(tournament.next_round()).unwrap();
        let ours = swisstrace::pair(&position).ok().map(|own| sheet(&own));
        if ours
            .as_ref()
            .is_some_and(|own| 2 * own.boards.len() >= MOST_PLAYERS)
        {
            println!("{name}: too large to judge");
            continue;
        }
        let right = literally(&position);
        assert_eq!(ours, right.as_ref().map(|own| own.sheet()), "{name}");

        let theirs = fs::read_to_string(file.with_extension("peer")).unwrap();
        let fault = match right {
            _ if !theirs.starts_with(|c: char| c.is_ascii_digit()) => "gives no pairing".to_owned(),
            None => "pairs a round that has no legal pairing".to_owned(),
            Some(right) => {
                let verdict = right.verdict(&Sheet::parse(&theirs));
                let verdict = verdict.filter(|own| own.kind != "board_order");
                let rule = verdict.unwrap_or_else(|| panic!("{name} is the same")).rule;
                format!("loses on {}", right.field.article(rule))
            }
        };
        println!("{name}: the peer {fault}");
    }
}
