//! `-p`, `-l`, `-b` and `-r`, and what is refused.

use super::{call, data, has, stuck, trf, with_event};
use crate::common::Scratch;

const VERSION: &str = concat!("swisstrace ", env!("CARGO_PKG_VERSION"));

#[test]
fn the_pairs_and_the_checklist_are_those_of_bbp_pairings() {
    let (scratch, pairs) = (with_event(), data("drop-in/event.pairs"));
    for line in ["--dutch event.trf -p", "event.trf -p"] {
        let said = call(&scratch, line).exits(0);
        assert_eq!([said.stdout, said.stderr], [&pairs, ""]);
    }
    let said = call(&scratch, "--dutch event.trf -p out -l").exits(0);
    assert_eq!(said.stdout + &said.stderr, "");
    assert_eq!(scratch.read("out"), pairs);
    let theirs = data("drop-in/event.list");
    let (table, _signature) = theirs.rsplit_once('\n').unwrap();
    assert_eq!(scratch.read("event.list"), format!("{table}\n{VERSION}"));
}

#[test]
fn only_a_bare_name_lands_beside_the_input() {
    let scratch = Scratch::new();
    scratch.write("in/event.trf", data("drop-in/event.trf"));
    call(&scratch, "in/event.trf -p bare -l cards").exits(0);
    call(&scratch, "in/event.trf -p ./here").exits(0);
    let found = ["in/bare", "in/cards", "here", "bare", "in/here"].map(|name| has(&scratch, name));
    assert_eq!(found, [true, true, true, false, false]);
}

#[test]
fn an_output_that_the_caller_holds_open_is_filled() {
    let scratch = with_event();
    let held = std::fs::File::open(scratch.write("out", "")).unwrap();
    call(&scratch, "event.trf -p out").exits(0);
    assert_eq!(
        std::io::read_to_string(held).unwrap(),
        data("drop-in/event.pairs")
    );
}

#[test]
fn the_version_comes_first() {
    let scratch = with_event();
    assert_eq!(call(&scratch, "-r").exits(0).stdout, format!("{VERSION}\n"));
    let both = call(&scratch, "-r --dutch event.trf -p").exits(0).stdout;
    assert_eq!(both, format!("{VERSION}\n{}", data("drop-in/event.pairs")));
}

#[test]
fn no_pairing_is_exit_1_and_leaves_an_empty_file() {
    let scratch = Scratch::new();
    scratch.write("stuck.trf", stuck());
    scratch.write("out", "an earlier round");
    for language in ["en", "fa"] {
        let said = call(
            &scratch,
            &format!("--dutch stuck.trf -p out -l --lang {language}"),
        )
        .exits(1);
        assert!(
            said.stderr
                .starts_with("Error while pairing stuck.trf: No valid pairing exists")
        );
    }
    assert_eq!(scratch.read("out"), "");
    assert!(
        scratch
            .read("stuck.list")
            .contains("\n 1\t1.0\t W\t (B)\t Y\t")
    );
    assert_eq!(call(&scratch, "stuck.trf -p").exits(1).stdout, "");
    call(&scratch, "pair stuck.trf").exits(3);
}

#[test]
fn each_other_failure_has_its_code_and_writes_nothing() {
    let (scratch, event) = (with_event(), data("drop-in/event.trf"));
    scratch.write("endless.trf", event.replace("142 5\n", ""));
    scratch.write("over.trf", event.replace("142 5", "142 4"));
    scratch.write("long.trf", event.replace("142 5", "142 100"));
    scratch.write("points.trf", event.replace("3.5    1", "4.0    1"));
    scratch.write("empty.trf", "");
    for (line, code, words) in [
        (
            "endless.trf -p out",
            3,
            "endless.trf: The total number of rounds in the tournament must be",
        ),
        ("over.trf -p out", 3, "Error parsing file over.trf:"),
        ("points.trf -p out", 3, "Error parsing file points.trf:"),
        ("empty.trf -p out", 3, "Error parsing file empty.trf:"),
        ("--burstein event.trf -p out", 3, "Only the Dutch system"),
        ("--fast event.trf -p out", 3, "Only the Dutch system"),
        ("--dutch event.trf", 3, "Usage:"),
        ("--dutch -p out", 3, "Usage:"),
        ("-r event.trf", 3, "Usage:"),
        ("event.trf -p out -c", 3, "Usage:"),
        ("event.trf -p -o out", 3, "Usage:"),
        ("event.trf -p -s 1", 3, "Usage:"),
        ("event.trf -c -b", 3, "Usage:"),
        ("event.trf -p event.trf", 3, "not overwritten"),
        ("event.trf -p out -l ./event.trf", 3, "not overwritten"),
        ("event.trf -p out -l out", 3, "not overwritten"),
        ("long.trf -p out", 4, "99"),
        ("none.trf -p out", 5, "Error reading file none.trf:"),
        ("event.trf -p no/out", 5, "does not exist"),
    ] {
        let said = call(&scratch, line).exits(code);
        assert!(
            said.stderr.replace('\n', " ").contains(words),
            "{line}: {said:?}"
        );
        assert!(said.stdout.is_empty() && !has(&scratch, "out"), "{line}");
    }
    assert_eq!(scratch.read("event.trf"), event);
}

#[test]
fn a_checklist_that_cannot_be_written_is_only_a_warning() {
    let said = call(&with_event(), "event.trf -p -l no/list").exits(0);
    assert_eq!(said.stdout, data("drop-in/event.pairs"));
    assert!(said.stderr.contains("no/list"));
}

#[test]
fn round_1_needs_its_colour_only_as_bbp_pairings_is_called() {
    let scratch = Scratch::new();
    scratch.write("new.trf", trf("XXR 3", &[""; 4]));
    assert!(
        call(&scratch, "--dutch new.trf -p")
            .exits(3)
            .stderr
            .contains("XXC")
    );
    let assumed = call(&scratch, "new.trf -p").exits(0);
    assert_eq!(assumed.stdout, "2\n1 3\n4 2\n");
    assert!(assumed.stderr.contains("taken to be White"));
}

#[test]
fn baku_lifts_the_top_half_in_this_round_only() {
    let scratch = Scratch::new();
    scratch.write("first.trf", trf("XXR 5\nXXC white1", &[""; 8]));
    let first = call(&scratch, "first.trf -b -p").exits(0);
    assert_eq!(
        [first.stdout, first.stderr],
        ["4\n1 3\n4 2\n5 7\n8 6\n", ""]
    );

    let games = [
        "5 w 1", "6 b 1", "7 w 1", "8 b 1", "1 b 0", "2 w 0", "3 b 0", "4 w 0",
    ];
    scratch.write("second.trf", trf("XXR 5\nXXC white1", &games));
    let second = call(&scratch, "second.trf -b -p -l").exits(0);
    assert!(second.stderr.contains("no virtual points before round 2"));
    // With a virtual point in round 1 too, the winner would have floated down.
    assert!(
        scratch
            .read("second.list")
            .contains("\n 1\t2.0\t W\t (B)\t Y\t   \t   \t")
    );
}

#[test]
fn our_own_commands_never_take_an_engines_options() {
    let scratch = with_event();
    for line in [
        "pair event.trf -p",
        "--lang fa check event.trf -c",
        "-o x pair --dutch",
        "piar event.trf",
    ] {
        assert!(
            !call(&scratch, line).exits(2).stderr.contains("[--dutch]"),
            "{line}"
        );
    }
    assert!(
        call(&scratch, "--help -p")
            .exits(0)
            .stdout
            .contains("For arbiters")
    );
    assert!(
        call(&scratch, "--dutch --help")
            .exits(0)
            .stdout
            .contains("IN -c [ROUND]")
    );
    scratch.write("pair", data("drop-in/event.trf"));
    call(&scratch, "--dutch pair -p").exits(0);
}
