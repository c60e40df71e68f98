use super::{assert_complains, assert_says, tournament};
use crate::formats::read_tournament;

fn with_round(round: &str) -> String {
    format!("players: 7\nrounds:\n  - {round}\n")
}

#[test]
fn every_spelling_of_a_result_is_read() {
    let results: [(&str, &[&str]); 7] = [
        ("1-0", &["1–0", "1 : 0", "۱-۰", "(1-0)", "1.0-0.0", "1-O"]),
        ("0-1", &["0 - 1", "٠−١", "0:1"]),
        (
            "1/2",
            &[
                "½-½",
                "½",
                "1/2-1/2",
                "0.5",
                "0,5",
                "0,5-0,5",
                "0.5:0.5",
                ".5-.5",
                "=",
                "=-=",
                "Draw",
                "۰٫۵",
                "۰/۵",
                "۱/۲",
                "تساوی",
            ],
        ),
        (
            "+-",
            &[
                "+/-",
                "+:-",
                "+ - -",
                "+–",
                "1F-0F",
                "1-0 forfeit",
                "1-0 FF",
                "1-0 (forfeit)",
            ],
        ),
        ("-+", &["-/+", "- - +", "0F-1F"]),
        ("--", &["-/-", "-:-", "0F-0F"]),
        ("1/2-0", &["½-0", "0,5-0"]),
    ];
    for (result, spellings) in results {
        for typed in spellings.iter().chain([&result]) {
            let expected = format!("[1-4 {result}, 5-2 {result}, 3-6 {result}, 7 bye]");
            let mut entries =
                Vec::from(["1-4", "5-2", "3-6"].map(|pair| format!("{pair} {typed}")));
            entries.push("7 bye".to_owned());
            let mut rounds = vec![
                format!("- {}", entries.join("\n    - ")),
                format!("|\n    {}", entries.join("\n    ")),
            ];
            for line in [", ", ",", "، "].map(|separator| entries.join(separator)) {
                rounds.extend([format!("[{line}]"), line]);
            }
            for round in rounds {
                assert_says(&with_round(&round), &expected);
            }
        }
    }
}

#[test]
fn every_spelling_of_a_bye_is_read() {
    let byes: [(&str, &[&str]); 4] = [
        ("7 bye", &["7", "Bye 7", "7 U", "۷ استراحت", "7: bye"]),
        (
            "7 half-bye",
            &[
                "7 half-point bye",
                "7 ½ bye",
                "7 H",
                "half bye 7",
                "۷ استراحت نیم‌امتیازی",
            ],
        ),
        ("7 full-bye", &["7 F", "7 Full Point Bye"]),
        ("7 absent", &["7 Z", "7 zero-point bye", "۷ غایب"]),
    ];
    for (bye, spellings) in byes {
        for typed in spellings.iter().chain([&bye]) {
            assert_says(
                &with_round(&format!("[1-4 1-0, 5-2 0-1, 3-6 1-0, {typed}]")),
                &format!("{bye}]"),
            );
        }
    }
}

#[test]
fn slips_of_typing_change_nothing() {
    let clean = "title: \"Open: day 1\"\ntotal_rounds: 3\ninitial_colour: black\nplayers: 4\nrounds:\n  - [3-1 1-0, 2-4 1/2]\n";
    let typed = [
        "Title: Open: day 1\nTotal Rounds: ۳\nINITIAL-COLOR: Black\nPlayers: ۴\nRounds:\n\t- [3-1 1-0, 2-4 1/2]",
        "title: “Open: day 1”\ntotal_rounds:3\ninitial_colour :سیاه\nplayers:\u{a0}4\nrounds:\n– (3,1) 1-0, (2,4) =",
        "My tournament\n\ntitle: 'Open: day 1'\ntotal_rounds: 3\ninitial_colour: B\nplayers: 4\nrounds:\n  round 1: [3-1: 1-0, 2-4: ½]",
        "\u{feff}\u{200f}title: \"Open: day 1\"\r\n\u{200f}total_rounds: 3\rinitial_colour: black\nplayers: [1, 2, 3, 4]\nrounds:\n- [{white: 3, black: 1, result: 1-0}, 2 v 4 draw]\n\u{1a}",
    ];
    for typed in typed {
        assert_eq!(tournament(typed), tournament(clean), "{typed}");
    }
}

#[test]
fn the_ranking_goes_by_rating_then_title_then_name() {
    let file = "players:
  - {name: Zed}
  - {name: Berg, rating: 2200}
  - {name: Young, rating: 2200, title: wgm}
  - FM Xu 2200
  - {name: Ávila, rating: 2200}
  - {name: کریمی, rating: 1500}
  - {name: پناهی, rating: 1500}
  - {name: تقوی, rating: 1500}
  - {name: Last, rating: 2201}
";
    let players = tournament(file).into_draft().players;
    let names: Vec<String> = players
        .into_iter()
        .filter_map(|player| player.name)
        .collect();
    assert_eq!(
        names,
        [
            "Last",
            "Young",
            "Xu",
            "Ávila",
            "Berg",
            "پناهی",
            "تقوی",
            "کریمی",
            "Zed"
        ]
    );
}

#[test]
fn a_list_of_names_is_renumbered_only_with_a_warning() {
    assert_complains(
        "initial_colour: w\nplayers: [Zed, Ann]",
        "warning: ranked-by-name",
    );
    assert_says(
        "ranking: listed\nplayers: [Zed, Ann]",
        "{number: 1, name: Zed}",
    );
    assert_says(
        "players: {2: Ann, 1: Zed}",
        "{number: 1, name: Zed}\n  - {number: 2",
    );
}

#[test]
fn games_may_name_their_players() {
    let file = "players: [Ann Lee, Bo Lee, Cy, Di]\nrounds:\n  - [Ann Lee - cy 1-0, Di-Bo +-]";
    assert_says(file, "[1-3 1-0, 4-2 +-]");
}

#[test]
fn an_announced_bye_need_not_be_repeated_in_its_round() {
    let file = "players: 3\nannounced: {1: [3 half-bye], 2: [1 absent]}\nrounds:\n  - [1-2 1-0]";
    assert_says(
        file,
        "  - [1-2 1-0, 3 half-bye]\nannounced:\n  2: [1 absent]\n",
    );
}

#[test]
fn each_fault_is_named() {
    let rounds = [
        ("[1-4 1-0, 5-2 0-1, 3-6 1-0]", "left-out"),
        ("[1-4 1-0, 5-2 0-1, 3-6 1-0, 8 bye]", "unknown-player"),
        ("[1-4 1-0, 5-2 0-1, 3-1 1-0, 7 bye]", "twice-in-round"),
        ("[1-4 1-1, 5-2 0-1, 3-6 1-0, 7 bye]", "more-than-a-point"),
        ("[1-4 1, 5-2 0-1, 3-6 1-0, 7 bye]", "game"),
        ("[1-4 1-, 5-2 0-1, 3-6 1-0, 7 bye]", "game"),
        ("[1-4 1-0, 5-2 0-1, 3-6 1-0, 7-0]", "game"),
        ("[1-4 2-0, 5-2 ++, 3-6 1-0, 7 bye]", "game game"),
        ("[1-4 1-0, 5-2 0-1, 3-6 1-0, 7 by]", "word-unknown"),
        (
            "[\"{1,4} 1-0\", 5-2 0-1, 3-6 1-0, 7 bye]",
            "game-without-colours",
        ),
        ("[1-4 0-0, 5-2 0-1, 3-6 1-0, 7 bye]", "warning: both-lost"),
    ];
    for (round, expected) in rounds {
        assert_complains(&with_round(round), expected);
    }
    let files = [
        ("playres: 8", "key-misspelt"),
        ("title: Open", "key-missing"),
        ("players: 8\nPlayers: 9", "key-repeated"),
        (
            "players: 8\ninitial_colour: w\ninitial_color: b",
            "key-repeated",
        ),
        ("players: 8\nvenue: Hall", "key-unknown"),
        ("players: [{name: Lee, Ann}]", "key-stray"),
        ("players: [{name:'Ann'}]", "key-unspaced"),
        ("players: 8\nrounds: 5", "rounds"),
        ("players: 2\nrounds: {2: [1-2 1-0]}", "round-skipped"),
        (
            "players: 2\ntotal_rounds: 1\nrounds: [[1-2 1-0], [2-1 1-0]]",
            "more-rounds",
        ),
        ("players: 2\nwithdrawals: {1: 2}", "coming-or-going"),
        (
            "players: 2\nlate_entries: [{player: 2, first_round: 2}]\nrounds: [[1-2 1-0]]",
            "not-entered",
        ),
        ("players: 4\nprohibited: 1-2, 3-4", "prohibition"),
        ("players: 4\nscoring: {win: 0}", "scoring"),
        (
            "players: 10000\ntotal_rounds: 100\nrules: 2020",
            "too-many-players round rules",
        ),
        ("pairings: [1-2]", "answer-as-tournament"),
        ("Dear all, see you on Sunday.", "not-a-tournament"),
        ("players: 4\n---\nplayers: 5", "yaml"),
    ];
    for (file, expected) in files {
        assert_complains(file, expected);
    }
}

#[test]
fn a_fault_is_placed_wherever_it_stands() {
    let files = [
        ("players: 4\nrules: 2020", (2, 8)),
        (
            "title: دور\nplayers: 4\nrounds:\n  - [۱-۳ 1-0, 4-9 1-0]",
            (4, 15),
        ),
        (
            "players: 4\nrounds:\n  - |\n    1-3 1-0\n    4-9 1-0",
            (5, 5),
        ),
        ("players: 4\nrounds:\n  - 1-3 1-0,\n    4-9 1-0", (4, 5)),
        (
            "players: 4\r\nrounds:\r\n  - [1-3 1-0, 4-2 1-0\r\n  - [1-2 1-0]",
            (3, 5),
        ),
        (
            "title: دور\nplayers: 4\nrounds:\n  - [1-3 1-0]\n - [1-2 1-0]",
            (5, 2),
        ),
    ];
    for (file, expected) in files {
        let place = read_tournament(file.as_bytes())
            .unwrap_err()
            .remove(0)
            .place
            .unwrap();
        assert_eq!((place.line, place.column), expected, "{file}");
    }
}

#[test]
fn a_control_code_does_not_survive_in_a_name() {
    for file in [
        "players: [\"a\\e[2Jb\"]",
        "players: [\"a\u{1b}[2Jb\"]",
        "Name\na\u{1b}[2Jb",
    ] {
        assert_says(file, "a\u{fffd}[2Jb");
    }
}
