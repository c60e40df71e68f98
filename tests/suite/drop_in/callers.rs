//! Files laid out as Lichess and Sharly Chess write them, and their calls.

use super::call;
use crate::common::Scratch;

/// Each text ends in its column.
fn line(cells: &[(usize, String)]) -> String {
    cells.iter().fold(String::new(), |line, (end, text)| {
        format!("{line}{text:>width$}", width = end - line.len())
    })
}

fn lichess_player(number: u16, points: &str, rounds: &[[&str; 3]]) -> String {
    let name = format!("user_{number}");
    let head = [
        (3, "001"),
        (8, &number.to_string()),
        (15 + name.len(), &name),
        (52, "1500"),
        (84, points),
    ];
    let blocks = (rounds.iter().enumerate()).flat_map(|(index, &block)| {
        [95, 97, 99]
            .map(|end| end + 10 * index)
            .into_iter()
            .zip(block)
    });
    line(&Vec::from_iter(
        head.into_iter()
            .chain(blocks)
            .map(|(end, text)| (end, text.to_owned())),
    ))
}

/// What `pair` makes of the same event in our own format.
fn expected(scratch: &Scratch, yaml: &str) -> String {
    scratch.write("same.yaml", yaml);
    call(scratch, "pair same.yaml --format javafo")
        .exits(0)
        .stdout
}

#[test]
fn lichess_reads_the_pairs_from_standard_output() {
    let heading = "012 Hourly Blitz\n022 a link\n032 Lichess\n042 Mar 7, 2026\n052 \n062 9\n\
        092 Individual: Swiss-System\n102 a link\nXXR 7\nXXC black1\nXXP 1 2\n";
    let players = [
        lichess_player(9, "0.5", &[["", "", "H"]]),
        lichess_player(1, "1.0", &[["4", "b", "1"]]),
        lichess_player(2, "1.0", &[["5", "w", "+"]]),
        lichess_player(3, "0.5", &[["6", "b", "="]]),
        lichess_player(5, "0.0", &[["2", "b", "-"], ["0000", "", "-"]]),
        lichess_player(4, "0.0", &[["1", "w", "0"]]),
        lichess_player(6, "0.5", &[["3", "w", "="]]),
        lichess_player(7, "1.0", &[["", "", "U"]]),
        lichess_player(8, "0.0", &[["", "", "-"]]),
    ];
    let scratch = Scratch::new();
    let file = scratch.write("lila-swiss-1-bbp", heading.to_owned() + &players.join("\n"));
    let said = scratch.run(&["--dutch", &file, "-p"]).exits(0);
    let same = "total_rounds: 7\ninitial_colour: black\nplayers: 9\nprohibited: [1-2]\n\
        rounds:\n  - [4-1 0-1, 2-5 +-, 6-3 1/2-1/2, 7 bye, 9 half-bye, 8 absent]\nannounced: {2: [5 absent]}\n";
    assert_eq!([said.stdout, said.stderr], [&expected(&scratch, same), ""]);
}

fn sharly_file(records: &str, players: &[(&str, &str)]) -> String {
    let player = |(number, (points, blocks)): (u16, &(&str, &str))| {
        let name = format!("JOUEUR, Éric {number}");
        format!(
            "001 {number:>4} m    {name:33} 1800 FRA {:>11} 1990/00/00 {points:>4} {number:>4}{blocks}\n",
            ""
        )
    };
    "012 Open d'été\n032 FRA\n042 2026/07/04\n052 2026/07/05\n142 5\n152 W\n172 FRA FIDON\n182 Sharly Chess\n\
        212 PTS,BH/C1\n222 5400+30\n\n### SSSS sTTT NNNN\n"
        .to_owned()
        + &(1..).zip(players).map(player).collect::<String>()
        + records
}

#[test]
fn sharly_chess_reads_both_files() {
    // It names Baku's method, and spells out any other acceleration.
    both_files("192 FIDE_DUTCH_2026_BAKU");
    both_files("192 FIDE_DUTCH_2026\n250       1.0   1   2    1    4");
}

fn both_files(system: &str) {
    let records = format!(
        "\n### SSSS sCCC\nFRA    1 m    {:33} 1750\n{system}\n162  W 1.0    D 0.5    L 0.0    A 0.0    P 1.0\n\
        \n### T RRR\n240 H   2    6\n260   2        1    2\n299 {:>13}    1    3\n",
        "JOUEUR", "-0.5"
    );
    let players = [
        ("1.0", "     3 w 1"),
        ("1.0", "     4 b 1"),
        ("-0.5", "     1 b 0"),
        ("0.0", "     2 w 0"),
        ("0.5", "     6 w ="),
        ("0.5", "     5 b ="),
    ];
    let scratch = Scratch::new();
    let file = scratch.write("pairings-input.trfx", sharly_file(&records, &players));
    let (pairs, list) = (
        scratch.path("pairings-output.txt"),
        scratch.path("checklist.txt"),
    );
    let said = scratch
        .run(&["--dutch", &file, "-p", &pairs, "-l", &list])
        .exits(0);
    assert_eq!(said.stdout + &said.stderr, "");
    assert_eq!(scratch.read("pairings-output.txt"), "3\n4 1\n2 5\n3 0\n");

    let list = scratch.read("checklist.txt");
    let rows = list
        .lines()
        .map(|row| Vec::from_iter(row.split('\t').map(str::trim)));
    let rows = Vec::from_iter(
        rows.filter(|cells| cells.len() > 8)
            .map(|cells| cells.join("|")),
    );
    let cards = [
        "ID|Pts|--|Pref|C2|C14|C16|Cur||R1|",
        "1|2.0|W|(B)|Y|||(4B)||3|",
        "2|2.0|B|(W)|Y|||(5W)||4|",
        "4|1.0|W|(B)|Y|||(1W)||2|",
        "3|0.5|B|(W)|Y|||(bye)||1|",
        "5|0.5|W|(B)|Y|||(2B)||6|",
    ];
    assert_eq!(rows, cards);
}

#[test]
fn sharly_chess_pairs_latecomers_with_the_rest_marked_absent() {
    let seated = ("0.0", "  0000 - Z");
    let players = [seated, ("0.0", ""), seated, ("0.0", ""), ("0.0", "")];
    let scratch = Scratch::new();
    scratch.write("in.trfx", sharly_file("192 FIDE_DUTCH_2026\n", &players));
    call(&scratch, "--dutch in.trfx -p out -l").exits(0);
    assert_eq!(scratch.read("out"), "2\n2 4\n5 0\n");
    assert!(scratch.read("in.list").contains("\n 2\t0.0\t \t  A \t Y\t"));
}
