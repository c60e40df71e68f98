use super::trf::{line, with};
use super::{assert_complains, assert_says, complaints, tournament};
use crate::exercise::read_exercise;
use crate::formats::{Options, load_results, load_to_convert, write_trf, write_yaml};
use crate::tournament::Tournament;

fn converted(text: &str) -> Tournament {
    let read = load_to_convert(text.as_bytes(), Options::default());
    read.unwrap().value.tournament
}

#[test]
fn the_records_are_kept() {
    for (records, part) in [
        ("032 esp", "federation: ESP"),
        (
            "042 28. 07. 2005\n052 Aug 3, 2005",
            "first_day: 2005-07-28\nlast_day: 2005-08-03",
        ),
        (
            "042 1404/11/12\n052 1403/12/30",
            "first_day: 2026-02-01\nlast_day: 2025-03-20",
        ),
        (
            "042 1399/01/01\n052 1405/07/01",
            "first_day: 2020-03-20\nlast_day: 2026-09-23",
        ),
        ("122 15 min + 10 sec", "time_control: 15+10"),
        (
            "222 40/5400+30:1800+30\n122 15+10",
            "time_control: 40/90+30:30+30",
        ),
        ("### swisstrace K: 2 40", "name: B, rating: 2000, k: 40}"),
    ] {
        assert_says(&with(records), part);
    }
    for (born, kept) in [
        ("2009/01/24", "2009-01-24"),
        ("1975.  .", "1975"),
        ("03.04.1988", "1988"),
    ] {
        let mut file = line(1, "A", "", "");
        file.replace_range(9..10, "w");
        file.replace_range(53..79, &format!("IRI{:13}{born:10}", ""));
        assert_says(
            &file,
            &format!("federation: IRI, sex: female, born: {kept}}}"),
        );
    }
}

#[test]
fn what_cannot_be_read_is_named_except_to_one_who_pairs() {
    for (records, warning) in [
        ("042 soon", "trf-date-unread"),
        ("042 08/04/2018", "trf-date-order"),
        ("222 slow", "trf-time-unread"),
        ("### swisstrace K: 9 20", "trf-note-unread"),
    ] {
        let file = with(records);
        assert_complains(&file, "warning: ");
        let read = load_results(file.as_bytes(), Options::default(), |_, _, _| ());
        assert_eq!(complaints(&read), format!("warning: {warning}"));
    }
}

#[test]
fn the_keys_may_be_typed_in_several_ways() {
    for (lines, part) in [
        ("start date: 2 March 2026", "first_day: 2026-03-02"),
        ("date: ۱۴۰۴/۱۲/۱۱", "first_day: 2026-03-02"),
        (
            "first_day: 2025-12-01",
            "rules: 2017\ninitial_colour: white\ntiebreak_rules: 2024",
        ),
        ("first_day: 2025-12-01\nrules: 2026", "rules: 2026"),
        ("rate of play: 90 min + 30 sec", "time_control: 90+30"),
        ("rounds: [1-2 1-0 (not rated)]", "[1-2 1-0 unrated]"),
        ("rounds: [1-2 1-0 بدون ریتینگ]", "[1-2 1-0 unrated]"),
    ] {
        assert_says(&format!("players: 2\n{lines}"), part);
    }
    assert_says("players: [Sara 2105 IRI]", "rating: 2105, federation: IRI}");
    assert_says(
        "players: [{country: New Zealand, gender: F, birth year: 2008, K: 40}]",
        "federation: New Zealand, sex: female, born: 2008, k: 40}",
    );
    for (lines, fault) in [
        ("first_day: 02/03/2026", "date"),
        ("first_day: 2026-45-01", "date"),
        ("time_control: slow", "time-control"),
        ("cycles: 2", "round-robin"),
        ("cycles: 2\nsystem: swiss", "cycles-in-swiss"),
    ] {
        assert_complains(&format!("players: 2\n{lines}"), fault);
    }
}

#[test]
fn a_round_robin_is_converted_with_its_table() {
    for (key, record) in [
        ("system: round-robin", "092 Individual: Round-Robin"),
        ("cycles: 1", "192 FIDE_ROUNDROBIN"),
        ("cycles: 2", "192 FIDE_DOUBLEROUNDROBIN"),
        ("cycles: 2 without exchange", "192 BERGER_DOUBLEROUNDROBIN"),
    ] {
        let first = converted(&format!("{key}\nplayers: 3\nrounds: [[2-3 1-0, 1 bye]]"));
        let trf = write_trf(&first);
        assert!(trf.contains(record), "{trf}");
        assert_eq!(write_yaml(&converted(&trf)), write_yaml(&first));
    }
}

#[test]
fn free_text_is_read_by_whole_words_and_yields_to_the_code() {
    for records in [
        "092 Private amateur Swiss",
        "092 Buchholz, then Sonneborn-Berger",
        "092 Robinson memorial",
        "092 Individual Swiss with team prizes",
        "092 Team round robin\n192 FIDE_DUTCH",
        "192 FIDE_DUTCH\n092 Dubov",
        "092 Individual\n013 North",
        "013 North\n192 FIDE_DUTCH",
    ] {
        assert!(tournament(with(records)).draft().is_swiss(), "{records}");
    }
    assert_complains(&with("092 Swiss\n192 FIDE_TEAM"), "trf-other-system");
    assert_complains(&with("092 Team Swiss"), "trf-other-system");
}

#[test]
fn listed_teams_make_a_team_event_only_if_they_play_matches() {
    let blocks = ["   3 w 1", "   4 b 1", "   1 b 0", "   2 w 0"];
    let players = String::from_iter(
        (1..)
            .zip(blocks)
            .map(|(id, block)| line(id, "A", "", block)),
    );
    let file = |teams: &[&str]| {
        let teams = teams
            .iter()
            .map(|members| format!("013 {:32}{members}\n", "School"));
        format!("XXC white1\n{players}{}", String::from_iter(teams))
    };
    assert_complains(&file(&["   1    2", "   3    4"]), "trf-other-system");
    assert_complains(&file(&["   1    2", "   3", "   4"]), "warning: ");
}

#[test]
fn particulars_do_not_change_the_text_by_which_an_exercise_is_known() {
    let text = |file: &str| {
        read_exercise(file.as_bytes(), Options::default())
            .unwrap()
            .value
            .to_yaml()
    };
    let plain = with("");
    assert_eq!(
        text(&with("032 IRI\n042 2026/05/01").replace("w 1", "w W")),
        text(&plain)
    );
}
