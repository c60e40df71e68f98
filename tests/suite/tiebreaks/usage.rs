//! What `standings` reads, prints and refuses.

use super::{CLUB, column, standings};
use crate::common::{Scratch, root, run, snapshot};

const THREE: &str = "players: 3\nrounds: [[2-3 1-0, 1 bye], [1-2 1-0, 3 bye], [3-1 0-1, 2 bye]]\n";

/// A round robin's player lines under these records.
fn trf(records: &str) -> String {
    let file =
        std::fs::read_to_string(root().join("tests/data/tiebreaks/single-p7-s100.trf")).unwrap();
    let players = file.lines().filter(|line| line.starts_with("001"));
    format!("{records}\n{}\n", Vec::from_iter(players).join("\n"))
}

#[test]
fn the_standings_and_their_working_read_well() {
    for language in ["en", "fa"] {
        let say = |options: &str| {
            let args = ["standings", CLUB, "--lang", language]
                .into_iter()
                .chain(options.split_whitespace());
            run(&Vec::from_iter(args)).exits(0).stdout
        };
        let said = [
            say("--crosstable"),
            say("--player 3 --tiebreaks PTS,DE,BH/M1,SB/C1,TPR,KS,WON,PS/C1,AOB"),
            say("--why 1,2 --tiebreaks DE,BH"),
            say("--compare-editions"),
        ];
        snapshot(&format!("standings-{language}"), &said.join("\n"));
    }
}

#[test]
fn the_kind_of_event_the_edition_and_the_list_come_from_the_file() {
    let read = |records: &str, options: &str| {
        let found = standings(&trf(records), &format!("--format json {options}"))
            .exits(0)
            .json();
        format!("{} {} {}", found["system"], found["rules"], found["list"]).replace('"', "")
    };
    for (records, options, expected) in [
        (
            "012 Seven players, seven rounds",
            "",
            "swiss 2026 [PTS,BH/C1,BH,SB,DE,WIN]",
        ),
        (
            "092 Individual: Round Robin",
            "",
            "round-robin 2026 [PTS,DE,WIN,SB,KS]",
        ),
        (
            "192 FIDE_DUBOV\n092 round robin\n202 ge, bh-c1",
            "",
            "swiss 2026 [PTS,REP,BH/C1]",
        ),
        (
            "092 Swiss\n192 BERGER_ROUNDROBIN\n212 SB,PTS\n202 DE",
            "",
            "round-robin 2026 [SB,PTS]",
        ),
        ("042 2026/02/28\n202 KS/L1", "", "swiss 2024 [PTS,KS/L+1]"),
        ("042 2026/03/01\n202 KS/L-2", "", "swiss 2026 [PTS,KS/L-2]"),
        (
            "042 1404/12/09\n202 BH/P/C1",
            "",
            "swiss 2024 [PTS,BH/C1/P]",
        ),
        (
            "042 2025/05/01\n202 OTHER_X",
            "--rules 2026 --tiebreaks TPN/R",
            "swiss 2026 [TPN/R]",
        ),
    ] {
        assert_eq!(read(records, options), expected, "{records}");
    }
    let doubt = standings(&trf("042 02.03.2026"), "").exits(0).stderr;
    assert!(doubt.contains("02.03.2026"), "{doubt}");
}

#[test]
fn a_round_robin_is_ranked_but_not_paired() {
    let scratch = Scratch::new();
    scratch.write("a.trf", trf("192 BERGER_ROUNDROBIN"));
    scratch.write("a.yaml", format!("system: round robin\n{THREE}"));
    for file in ["a.trf", "a.yaml"] {
        scratch.run(&["standings", file]).exits(0);
        assert!(
            scratch
                .run(&["pair", file])
                .exits(2)
                .stderr
                .contains("This is a round robin")
        );
    }
}

#[test]
fn converting_keeps_the_list_and_the_edition() {
    let scratch = Scratch::new();
    scratch.write(
        "a.yaml",
        format!("total_rounds: 3\ntiebreaks: [KS/L+1, DE]\ntiebreak_rules: 2024\n{THREE}"),
    );
    scratch.run(&["convert", "a.yaml", "-o", "b.trf"]).exits(0);
    scratch.run(&["convert", "b.trf", "-o", "c.yaml"]).exits(0);
    let [first, last] =
        ["a.yaml", "c.yaml"].map(|file| scratch.run(&["standings", file]).exits(0).stdout);
    assert!(
        first.contains("rules 2024") && first.contains("KS/L+1"),
        "{first}"
    );
    assert_eq!(first, last);
}

#[test]
fn unrated_players_take_the_ratings_out_of_the_list() {
    let event = "players: [A 2000, B 1900, C, D]\nrounds: [[1-3 1-0, 4-2 0-1]]";
    let dropped = standings(event, "--tiebreaks PTS,ARO,BPG --format json").exits(0);
    assert!(
        dropped.stderr.contains("player 3 and one more are unrated"),
        "{}",
        dropped.stderr
    );
    assert_eq!(
        [
            column(&dropped.json(), "ARO"),
            column(&dropped.json(), "rank")
        ],
        ["- - - -", "2 1 3 4"]
    );
    let announced = standings(event, "--tiebreaks PTS,ARO --unrated 1400 --format json").exits(0);
    assert_eq!(column(&announced.json(), "ARO"), "1400 1400 2000 1900");
}

#[test]
fn bad_input_is_refused_with_its_reason() {
    let robin = format!("system: round-robin\n{THREE}");
    for (event, options, reason) in [
        (THREE, "--tiebreaks PTS,BHC1", "Did you mean BH/C1?"),
        (THREE, "--tiebreaks PTS,Bucholz", "Did you mean BH?"),
        (THREE, "--tiebreaks PTS,SB/M1", "SB/C1, SB/C2, SB/P or SB"),
        (THREE, "--tiebreaks PTS,BH/C1/C2", "two that clash"),
        (THREE, "--tiebreaks PTS,OTHER_AGE", "the event's own"),
        (THREE, "--tiebreaks ,", "from 1 to 100 codes"),
        (
            THREE,
            "--tiebreaks PTS,ARO",
            "needs a rating for every player",
        ),
        (
            THREE,
            "--tiebreaks PTS,TPN --rules 2024",
            "not in the tie-break rules of 2024",
        ),
        (
            THREE,
            "--tiebreaks PTS,STD --compare-editions",
            "both of them have",
        ),
        (THREE, "--rules 2017", "2024 and 2026"),
        (THREE, "--player 4", "no player 4"),
        (THREE, "--why 2,2", "two players"),
        (THREE, "--round 4", "only up to round 3"),
        (
            &robin,
            "--tiebreaks PTS,BH",
            "cannot be used in a round robin",
        ),
        ("players: 4", "", "No round has all its results"),
        (&trf("192 FIDE_TEAM_ROUNDROBIN"), "", "only for individual"),
    ] {
        let refused = standings(event, options).exits(2).stderr.replace('\n', " ");
        assert!(refused.contains(reason), "{options}: {refused}");
    }
}

#[test]
fn a_files_ending_chooses_the_format() {
    let scratch = Scratch::new();
    scratch.write(
        "a.yaml",
        "players: [=Ali 2000, Sara 1900]\ntiebreaks: SB\nrounds: [[1-2 1/2]]",
    );
    for name in ["a.csv", "a.xlsx", "a.html"] {
        scratch.run(&["standings", "a.yaml", "-o", name]).exits(0);
    }
    let expected = "\u{feff}\"Rank\",\"Player\",\"Name\",\"Rating\",\"Points\",\"SB\"\r\n\
                    1,1,\"'=Ali\",2000,0.5,0.25\r\n1,2,\"Sara\",1900,0.5,0.25\r\n";
    assert_eq!(scratch.read("a.csv"), expected);
    assert!(scratch.read("a.html").contains("2w½"));
    assert!(
        std::fs::read(scratch.path("a.xlsx"))
            .unwrap()
            .starts_with(b"PK")
    );
}
