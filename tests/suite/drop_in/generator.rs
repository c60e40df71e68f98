//! `-g`.

use swisstrace::{Edition, Round, Tournament};

use super::{call, has, with_event};
use crate::common::Scratch;
use crate::engine::literally;

const CALM: &str = "ForfeitRate=0\nRetiredRate=0\nHalfPointByeRate=0\n";

fn generated(config: &str, options: &str) -> String {
    let scratch = Scratch::new();
    scratch.write("config", config);
    call(&scratch, &format!("--dutch -g config -o out.trf {options}")).exits(0);
    scratch.read("out.trf")
}

fn player_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| line.starts_with("001"))
}

/// Each player's result letters.
fn results(text: &str) -> Vec<String> {
    player_lines(text)
        .map(|line| line.chars().skip(98).step_by(10).collect())
        .collect()
}

#[test]
fn the_seed_on_the_first_line_gives_the_same_file_again() {
    let scratch = Scratch::new();
    let said = call(&scratch, "--dutch -g -o fresh.trf --total-rounds 2").exits(0);
    assert_eq!(said.stdout + &said.stderr, "");
    let fresh = scratch.read("fresh.trf");
    let seed: u64 = fresh
        .lines()
        .next()
        .unwrap()
        .rsplit(' ')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    for (options, is_same) in [
        (format!("-s {seed}"), true),
        (seed.to_string(), true),
        (format!("{}", seed + 1), false),
    ] {
        call(
            &scratch,
            &format!("-g {options} -o again.trf --total-rounds 2"),
        )
        .exits(0);
        let again = scratch.read("again.trf");
        assert_eq!(player_lines(&again).eq(player_lines(&fresh)), is_same);
    }
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 2);
}

#[test]
fn with_no_settings_it_writes_a_whole_event_that_passes_the_check() {
    let scratch = Scratch::new();
    call(&scratch, "--dutch -g -o out.trf -s 1 -l").exits(0);
    let text = scratch.read("out.trf");
    let rounds = results(&text)[0].len();
    assert!(
        text.contains(&format!("\r\n142 {rounds}\r\n")) && text.contains("\r\n192 FIDE_DUTCH\r\n")
    );
    assert_eq!(call(&scratch, "check out.trf").exits(0).stderr, "");
    call(&scratch, "out.trf -c -l checked").exits(0);
    assert_eq!(scratch.read("out.list"), scratch.read("checked"));
}

#[test]
fn the_literal_engine_pairs_each_round_as_the_file_has_it() {
    let config = "PlayersNumber=10\nRoundsNumber=4\nForfeitRate=6\nRetiredRate=6\nLateEntryRate=6\n\
        HalfPointByeRate=4\nZeroPointByeRate=4\nFullPointByeRate=6\nProhibitedPairs=2\n";
    for seed in 0..12 {
        let (edition, baku) = (
            [Edition::Dutch2017, Edition::Dutch2026][seed % 2],
            ["", " -b"][seed / 6],
        );
        let text = generated(config, &format!("-s {seed} --rules {edition}{baku}"));
        assert_eq!(text.contains("\n250 "), !baku.is_empty());
        assert_eq!(text.matches("\n260 ").count(), 2);
        let tournament = Tournament::parse(&text).unwrap();
        assert_eq!(tournament.edition(), edition);
        let lines = Vec::from_iter(player_lines(&text));
        for round in 1..=4 {
            let right = literally(&tournament.position(Round(round)).unwrap())
                .unwrap()
                .sheet();
            for [white, black] in right.boards {
                let block = &lines[usize::from(white) - 1][81 + 10 * usize::from(round)..];
                assert!(
                    block.starts_with(&format!("{black:>4} w")),
                    "seed {seed}, round {round}"
                );
            }
        }
    }
}

#[test]
fn each_setting_has_its_effect() {
    let with = |settings: &str| {
        generated(
            &format!(
                "# A test\r\nPlayersNumber = 100\nRoundsNumber=4\n{CALM}DrawPercentage=0\n{settings}"
            ),
            "-s 3",
        )
    };
    let calm = results(&with(""));
    assert!(
        calm.len() == 100
            && calm
                .iter()
                .all(|own| own.len() == 4 && own.trim_matches(['1', '0']).is_empty())
    );
    let wins = |players: &[String]| players.concat().matches('1').count();
    assert!(wins(&calm[..25]) > wins(&calm[75..]) + 15);
    for (setting, letter, usual) in [
        ("DrawPercentage=50", '=', 160..=240),
        ("ForfeitRate=4", '+', 30..=60),
        ("HalfPointByeRate=1", 'H', 90..=100),
        ("FullPointByeRate=2", 'F', 35..=65),
        ("ZeroPointByeRate=4", 'Z', 12..=38),
    ] {
        let count = results(&with(setting)).concat().matches(letter).count();
        assert!(usual.contains(&count), "{setting}: {count}");
    }
    let (gone, late) = (
        results(&with("RetiredRate=2")),
        results(&with("LateEntryRate=2")),
    );
    assert!((35..=65).contains(&gone.iter().filter(|own| own.ends_with('Z')).count()));
    assert!((35..=65).contains(&late.iter().filter(|own| own.starts_with('Z')).count()));
    assert!(
        !gone
            .iter()
            .any(|own| own.trim_end_matches('Z').contains('Z'))
    );

    let rated = with("HighestRating=1210\nLowestRating=1200");
    let ratings = Vec::from_iter(player_lines(&rated).map(|line| &line[48..52]));
    assert!(ratings.is_sorted_by(|a, b| a >= b) && (ratings[0], ratings[99]) == ("1210", "1200"));
    let scored = with(
        "PointsForWin=3\nPointsForDraw=2\nPointsForLoss=1\nPointsForZPB=0.5\nPointsForForfeitLoss=0.2\nPointsForPAB=2.5",
    );
    for value in ["WW=3.0", "BD=2.0", "WL=1.0", "ZPB=0.5", "FL=0.2", "PAB=2.5"] {
        assert!(scored.contains(value), "{value}");
    }
}

#[test]
fn a_model_gives_its_players_its_length_and_its_odds() {
    let scratch = with_event();
    call(&scratch, "--dutch event.trf -g -o out.trf -s 1").exits(0);
    let (model, made) = (scratch.read("event.trf"), scratch.read("out.trf"));
    assert!(
        player_lines(&made)
            .map(|own| &own[..52])
            .eq(player_lines(&model).map(|own| &own[..52]))
    );
    assert!(
        results(&made)
            .iter()
            .all(|own| own.len() == 5 && !own.contains(['+', '-', 'H', 'Z']))
    );
    call(&scratch, "check out.trf").exits(0);
}

#[test]
fn a_round_that_cannot_be_paired_is_exit_1_and_is_left_to_pair() {
    let scratch = Scratch::new();
    scratch.write("config", format!("PlayersNumber=4\nRoundsNumber=5\n{CALM}"));
    let said = call(&scratch, "-g config -o out.trf -s 7").exits(1).stderr;
    assert!(
        said.contains("No valid pairing exists") && said.contains("round 4"),
        "{said}"
    );
    call(&scratch, "out.trf -p").exits(1);
}

#[test]
fn a_bad_request_writes_nothing() {
    let scratch = with_event();
    for (config, words) in [
        ("Players=9", "PlayersNumber"),
        ("PlayersNumber=1", "from 2 to"),
        ("RoundsNumber", "from 1 to 99"),
        ("DrawPercentage=101", "from 0 to 100"),
        ("PointsForDraw=0.25", "one decimal"),
        ("PointsForDraw=2", "in that order"),
        (
            "HighestRating=1000\nLowestRating=2000",
            "above HighestRating",
        ),
    ] {
        scratch.write("config", config);
        let said = call(&scratch, "-g config -o out").exits(3).stderr;
        assert!(said.replace('\n', " ").contains(words), "{said}");
    }
    for line in [
        "-g",
        "-g 1 -s 2 -o out",
        "event.trf -g config -o out",
        "event.trf -g -o event.trf",
        "-g -s x -o out",
    ] {
        call(&scratch, line).exits(3);
    }
    call(&scratch, "-g none -o out").exits(5);
    assert!(!has(&scratch, "out"));
}
