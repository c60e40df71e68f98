use super::{assert_complains, assert_says, tournament};
use crate::tournament::Edition;

pub(super) fn line(number: u16, name: &str, points: &str, blocks: &str) -> String {
    format!(
        "001 {number:>4}      {name:33} 2000 {:27}{points:>4} {number:>4}  {blocks}\n",
        ""
    )
}

/// One round of three players, with these lines added. The points are left blank.
pub(super) fn with(records: &str) -> String {
    let players = [
        line(1, "A", "", "   2 w 1"),
        line(2, "B", "", "   1 b 0"),
        line(3, "C", "", "0000 - U"),
    ];
    format!("XXR 5\nXXC white1\n{records}\n{}", players.concat())
}

#[test]
fn each_record_is_applied() {
    let records = [
        (
            "162  W 3.0    D 1.0    A 0.5",
            "scoring: {win: 3, draw: 1, loss: 0, absent: 0.5, forfeit_loss: 0.5}",
        ),
        (
            "BBU  0.5\nBBW  2.0",
            "scoring: {win: 2, draw: 0.5, loss: 0, bye: 0.5}",
        ),
        (
            "XXS W=3 D=1 BD=1.5 HPB=.5",
            "scoring: {win: 3, draw: 1, loss: 0, bye: 1, half_bye: 0.5, black_draw: 1.5}",
        ),
        (
            "192 FIDE_DUTCH_2017_BAKU",
            "rules: 2017\ntotal_rounds: 5\ninitial_colour: white\nacceleration: baku",
        ),
        (
            "192 FIDE_DUTCH_BAKU\n250       0.5   1   2    1    2",
            "{players: 1-2, rounds: 1-2, points: 0.5}",
        ),
        ("XXA    2       1.0", "{players: 2, rounds: 2, points: 1}"),
        (
            "240 H   3    1    2\n240 F   2    3",
            "  2: [3 full-bye]\n  3: [1 half-bye, 2 half-bye]",
        ),
        ("XXZ 1\nXXZ 1 2", "  2: [1 absent, 2 absent]"),
        (
            "260   2   3    1    2    3",
            "{players: [1, 2, 3], rounds: 2-3}",
        ),
        (
            "299          -0.5    1    2",
            "{player: 2, round: 1, points: -0.5}",
        ),
        (
            "299 W         2.0    1    1    2",
            "adjustments:\n  - {player: 1, round: 1, points: 1}\nplayers",
        ),
        ("299 U         0.5", "bye: 0.5"),
    ];
    for (record, part) in records {
        assert_says(&with(record), part);
    }
}

#[test]
fn what_cannot_be_applied_is_refused_by_name() {
    let records = [
        (
            "013 Team A                              1    2",
            "trf-other-system",
        ),
        ("092 Individual: Round-Robin", "trf-other-system"),
        ("192 FIDE_DUBOV", "trf-other-system"),
        ("192 CUSTOM_SWISS", "trf-other-system"),
        ("299          -0.5         2", "trf-irregular"),
        ("299 U         0.0    1    3", "trf-irregular"),
        ("XXQ 1", "trf-extension"),
        (
            "XXS Q=1\nXXC green\n240 H",
            "trf-record trf-record trf-record",
        ),
        ("142 7\n152 B", "trf-conflict trf-conflict"),
        ("XXP 1 9", "unknown-player"),
        ("240 H   1    1", "trf-bye-conflict"),
        ("### swisstrace format: 2", "format-later"),
        (&format!(" {}", line(4, "D", "", "")), "trf-number"),
    ];
    for (record, expected) in records {
        assert_complains(&with(record), expected);
    }
}

#[test]
fn the_date_chooses_the_edition_unless_it_is_stated() {
    let before = [
        "042 2026/01/31",
        "042 31.01.2026",
        "042 Jan 31, 2026",
        "042 28. 07. 2005",
        "042 20251230",
        "052 2025-12-01",
        "042 01/31/2026",
        "192 FIDE_DUTCH_2017\n042 2026/05/01",
    ];
    let after = [
        "",
        "042 2026/02/01",
        "042 21/03/2026",
        "042 1 March 2026",
        "042 2126/01/01",
        "042 soon",
        "042 1404/11/12",
        "092 FIDE_DUTCH_2025\n042 2020/01/01",
    ];
    for (records, edition) in [(before, Edition::Dutch2017), (after, Edition::Dutch2026)] {
        for record in records {
            assert_eq!(tournament(with(record)).edition(), edition, "{record}");
        }
    }
    assert_complains(&with("042 01/03/2026"), "warning: trf-date-doubt");
}

#[test]
fn a_missing_player_line_is_noticed() {
    assert_complains(&with("062 4 (3)"), "warning: trf-players-short");
}

#[test]
fn a_name_may_be_padded_by_characters_bytes_or_screen_columns() {
    for (name, widths) in [
        ("Åberg, É", [8, 10]),
        ("علی رضایی", [9, 17]),
        ("陈伟", [4, 6]),
        ("Jose\u{301}", [4, 5]),
    ] {
        for (width, points, blocks) in widths
            .into_iter()
            .flat_map(|width| [(width, "0.0", ""), (width, "0.5", "0000 - H")])
        {
            let file =
                line(1, &"?".repeat(width), points, blocks).replace(&"?".repeat(width), name);
            let player = tournament(&file).into_draft().players.remove(0);
            assert_eq!(
                (player.name.as_deref(), player.rating),
                (Some(name), Some(2000)),
                "{file}"
            );
        }
    }
}

#[test]
fn old_and_careless_blocks_are_read() {
    let pairs = [
        (["   2 - +", "   1 - -"], "[\"{1,2} +-\"]"),
        (["   2 b W", "   1 w L"], "[2-1 0-1 unrated]"),
        (["   2 w Z", "   1 b Z"], "[1-2]"),
        (["   2 w ?", "   1 b ?"], "[1-2 1/2 unrated]"),
        (
            ["0000 - +     2 w 1", "0000 - =     1 b 0"],
            "[1 bye, 2 half-bye]",
        ),
    ];
    for ([first, second], part) in pairs {
        assert_says(&(line(1, "A", "", first) + &line(2, "B", "", second)), part);
    }
}

#[test]
fn a_bye_that_shows_only_in_the_points_is_inferred_with_a_warning() {
    let file = with("") + &line(4, "D", "0.5", "     -  ");
    assert_says(&file, "4 half-bye");
    assert_complains(&file, "warning: trf-bye-inferred");
    assert_complains(&(with("") + &line(4, "D", "0.5", "0000 - Z")), "trf-points");
}

#[test]
fn lines_rank_the_players_only_when_the_file_says_so() {
    let lines = line(2, "B", "", "") + &line(1, "A", "", "");
    assert_says(&lines, "players:\n  - {number: 1");
    assert_says(
        &format!("XXC rank\n{lines}"),
        "ranking: listed\nplayers:\n  - {number: 2",
    );
}
