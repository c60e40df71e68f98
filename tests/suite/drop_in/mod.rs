//! The command line of bbpPairings and JaVaFo.

mod callers;
mod checking;
mod generator;
mod pairing;
mod peers;

use crate::common::{Output, Scratch, root};

fn data(name: &str) -> String {
    std::fs::read_to_string(root().join("tests/data").join(name)).unwrap()
}

/// A folder with `event.trf`: nine players before the last of five rounds.
fn with_event() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("event.trf", data("drop-in/event.trf"));
    scratch
}

fn call(scratch: &Scratch, line: &str) -> Output {
    scratch.run(&Vec::from_iter(line.split(' ')))
}

fn has(scratch: &Scratch, name: &str) -> bool {
    std::path::Path::new(&scratch.path(name)).exists()
}

/// A TRF file with these lines, then a player for each entry of rounds such as `4 w 1|0000 - U`.
fn trf(heading: &str, players: &[&str]) -> String {
    let line = |(number, rounds): (u16, &&str)| {
        let blocks: String = rounds.split('|').map(|own| format!("{own:>10}")).collect();
        format!("001 {number:>4}      {:75}{blocks}\n", "Player")
    };
    format!("{heading}\n") + &(1..).zip(players).map(line).collect::<String>()
}

/// Two who have met, with a round to go.
fn stuck() -> String {
    trf("XXR 3\nXXC white1", &["2 w 1", "1 b 0"])
}
