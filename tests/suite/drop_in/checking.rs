//! `-c`.

use super::{call, data, trf, with_event};
use crate::common::Scratch;

#[test]
fn a_difference_is_shown_as_bbp_pairings_shows_it() {
    let scratch = Scratch::new();
    scratch.write("in/differs.trf", data("causes/renumbered-after-round1.trf"));
    let said = call(&scratch, "--dutch in/differs.trf -c").exits(0);
    assert_eq!(said.stdout, data("drop-in/differs.check"));
}

#[test]
fn right_rounds_are_only_named() {
    let scratch = with_event();
    let all: String = (1..=4)
        .map(|round| format!("event: Round #{round}\n"))
        .collect();
    assert_eq!(call(&scratch, "event.trf -c -l").exits(0).stdout, all);
    assert_eq!(scratch.read("event.list").matches("\nID\t").count(), 4);
    assert_eq!(
        call(&scratch, "event.trf -c 3").exits(0).stdout,
        "event: Round #3\n"
    );
    call(&scratch, "event.trf -c 5").exits(3);
}

#[test]
fn colours_byes_and_dead_ends_are_differences() {
    let check = |players: &[&str]| {
        let scratch = Scratch::new();
        scratch.write("e.trf", trf("XXR 3\nXXC white1", players));
        let said = call(&scratch, "e.trf -c").exits(0).stdout;
        let rows = said
            .lines()
            .filter(|line| line.starts_with(' ') && !line.contains("Checker"));
        Vec::from_iter(rows.map(|row| Vec::from_iter(row.split_whitespace()).join(" ")))
    };
    assert_eq!(check(&["2 b 1", "1 w 0", "0000 - U"]), ["1 - 2 2 - 1"]);
    assert_eq!(
        check(&["3 w 1", "0000 - U", "1 b 0"]),
        ["1 - 2 1 - 3", "PAB: 3 PAB: 2"]
    );
    assert_eq!(
        check(&["2 w 1", "1 b 0", "0000 - U", "0000 - U"]),
        ["1 - 3 1 - 2", "4 - 2 PAB: 3", "PAB: 4"]
    );
    assert!(check(&["2 - -", "1 - +"]).is_empty());
    assert!(check(&["2 w 1|2 b 1", "1 b 0|1 w 0"])[0].starts_with("No valid pairing exists"));
}
