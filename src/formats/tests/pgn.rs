//! Events from their games. The samples are model-written.

use super::crosstables::{names, sample};
use super::{assert_complains, assert_says, complaints};
use crate::formats::{Options, load_results, read_tournament};
use crate::tournament::System;

/// Each game is `round White Black result`, then any tags and moves. A is rated highest, and a
/// player in lower case is unrated.
fn pgn(games: &[impl AsRef<str>]) -> String {
    let side = |side, name: &str| match name.as_bytes() {
        &[letter @ b'A'..=b'Z'] => {
            format!(
                "[{side} \"{name}\"]\n[{side}Elo \"{}\"]",
                2000 - u32::from(letter)
            )
        }
        _ => format!("[{side} \"{name}\"]"),
    };
    let game = |game: &str| {
        let parts = Vec::from_iter(game.splitn(5, ' ').chain(["1. e4 *"]));
        let (white, black) = (side("White", parts[1]), side("Black", parts[2]));
        let (round, result, rest) = (parts[0], parts[3], parts[4]);
        format!("[Round \"{round}\"]\n{white}\n{black}\n[Result \"{result}\"]\n{rest}\n\n")
    };
    games.iter().map(|own| game(own.as_ref())).collect()
}

#[track_caller]
fn assert_read(games: &[&str], part: &str, warnings: &str) {
    assert_says(&pgn(games), part);
    let said = complaints(&read_tournament(pgn(games).as_bytes()));
    let unusual = said.split(' ').filter(|id| id.starts_with("pgn"));
    assert_eq!(Vec::from_iter(unusual).join(" "), warnings, "{games:?}");
}

#[test]
fn an_event_is_read_from_its_tags() {
    let file = String::from_utf8(sample("event.pgn")).unwrap();
    assert_eq!(
        names(&file),
        "Arden, Pia; Brill, Omar; Corso, Uma; Dunne, Ivo"
    );
    assert_says(&file, "[1-3 1-0, 4-2 --]");
    assert_complains(
        &file,
        "warning: pgn-both-lost event-numbers event-undated event-colour",
    );
}

#[test]
fn a_forfeit_is_one_only_where_the_file_says_so() {
    let games = [
        ("+/-", "4-2 +-", ""),
        ("0-1 [Termination \"Unplayed\"] 0-1", "4-2 -+", ""),
        ("1-0 {Black forfeited} 1-0", "4-2 +-", ""),
        (
            "1-0 [Termination \"Time forfeit\"] 1. d4 1-0",
            "4-2 1-0",
            "",
        ),
        ("1-0 1-0", "4-2 1-0", "pgn-no-moves"),
        ("*", "4-2]", ""),
    ];
    for (ending, read, warnings) in games {
        assert_read(&["1 A C 1-0", &format!("1 D B {ending}")], read, warnings);
    }
}

#[test]
fn a_player_with_no_game_is_accounted_for() {
    let odd = ["1 A C 1-0", "1 D B 0-1", "2 B A 1-0", "2 E D 1-0"];
    assert_read(
        &odd,
        "5 bye]\n  - [2-1 1-0, 5-4 1-0, 3 bye]",
        "pgn-bye pgn-bye",
    );
    let stated = [&odd[..], &["1 E bye 1-0"]].concat();
    assert_read(&stated, "3 absent]", "pgn-absent");
    assert_read(
        &[&stated[..], &["2 BYE C 1/2-1/2"]].concat(),
        "3 half-bye]",
        "",
    );
    assert_read(&odd[..3], "3 absent, 4 absent]", "pgn-absent");
}

#[test]
fn round_one_tells_the_unrated_apart() {
    assert_eq!(names(pgn(&["1 A z 1-0", "1 y B 1-0"])), "A; B; z; y");
    assert_eq!(names(pgn(&["1.2 w x 1-0", "1.1 z y 1-0"])), "z; x; y; w");
    let numbered = "1 A B 1-0 [WhiteSNo \"2\"][BlackSNo \"1\"] *";
    assert_eq!(names(pgn(&[numbered])), "B; A");
}

#[test]
fn a_fide_id_joins_two_spellings() {
    let id = "[WhiteFideId \"7\"] *";
    let games = [
        format!("1 Dvorak B 1-0 {id}"),
        format!("2 Dworschak B 1-0 {id}"),
    ];
    assert_eq!(names(pgn(&games)), "B; Dvorak");
}

#[test]
fn each_fault_of_a_pgn_is_named() {
    let cases: [(&[&str], _); 6] = [
        (&["? A B 1-0"], "pgn-no-round"),
        (&["1 A B 1-0", "3 B A 1-0"], "pgn-round-missing"),
        (&["1 A B 1-0", "1 C A 1-0"], "pgn-twice"),
        (&["1 A ? 1-0"], "pgn-no-player"),
        (&["1 A B 1-1"], "pgn-result"),
        (&["1 A B 1-0 [Site \"Nor"], "pgn-tag"),
    ];
    for (games, fault) in cases {
        assert_complains(&pgn(games), fault);
    }
    assert_read(&["1 A B 1-0", "1 A B 1-0"], "[1-2 1-0]", "pgn-repeated");
    let sections = [
        "1 A B 1-0 [Event \"Open\"] 1. e4",
        "1 C D 1-0 [Event \"Minor\"] 1. e4",
    ];
    assert_read(&sections, "title: Open", "pgn-events");
}

/// This also holds the reader's own Berger table to the printed ones.
#[test]
fn a_round_robin_gets_its_numbers_from_the_berger_table() {
    let tables = include_str!("../../../tests/data/berger.tsv")
        .lines()
        .skip(1);
    let rows = Vec::from_iter(tables.map(|line| Vec::from_iter(line.split('\t'))));
    for table in rows
        .chunk_by(|a, b| a[..2] == b[..2])
        .filter(|table| table[0][0].parse::<u8>().unwrap() < 15)
    {
        let name = |number: &str| char::from(b'Z' - number.parse::<u8>().unwrap());
        let games = table.iter().flat_map(|row| {
            let pairs = row[3].split(' ').filter_map(|pair| pair.split_once('-'));
            pairs.map(|(white, black)| format!("{} {} {} 1-0", row[2], name(white), name(black)))
        });
        let file = pgn(&Vec::from_iter(games)).replacen('\n', "[EventType \"tourn\"]\n", 1);
        let read = load_results(file.as_bytes(), Options::default(), |_, _, _| ());
        let draft = read.unwrap().value.tournament.into_draft();
        assert_eq!(draft.ranking.system, System::RoundRobin);
        let first = &draft.rounds[0].games;
        let boards = first
            .iter()
            .map(|game| format!("{}-{}", game.white, game.black));
        assert!(
            table[0][3].starts_with(&Vec::from_iter(boards).join(" ")),
            "{table:?}"
        );
    }
}
