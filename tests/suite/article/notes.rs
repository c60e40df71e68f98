//! The author's own text.

use super::assert_has;
use crate::common::{Output, Scratch, example, run};

const NOTES: &str = "---
title: Nine friends: a story
author: Sara
---
It began in *spring*.

## 3
A hard round.

### Why it is hard
- one
- two

## 3.2
Mind [the exchange](https://example.org/d2).

## end
That is all.
";

fn with_notes(notes: &str, options: &[&str]) -> Output {
    let (scratch, file) = (Scratch::new(), example("nine-players.yaml"));
    let notes = scratch.write("notes.md", notes);
    run(&[&["article", &file, "--notes", &notes], options].concat())
}

#[track_caller]
fn assert_in_order(mut text: &str, parts: &[&str]) {
    for part in parts {
        text = text.split_once(part).expect(part).1;
    }
}

#[test]
fn each_note_stands_at_its_place_at_every_depth() {
    for detail in ["brief", "normal", "full"] {
        let output = with_notes(NOTES, &["--detail", detail]).exits(0);
        assert_eq!(output.stderr, "");
        assert_in_order(
            &output.stdout,
            &[
                "# Nine friends\\: a story",
                "By Sara",
                "It began in",
                "## Round 3",
                "A hard round.",
                "### Why it is hard",
                "- two",
                "Bracket 2",
                "https://example.org/d2",
                "## Round 4",
                "## Conclusion",
                "That is all.",
            ],
        );
    }
}

#[test]
fn a_note_with_no_place_is_an_error_at_its_line() {
    for (heading, reason) in [
        ("## 9", "There is no round 9"),
        ("## 3.4", "Round 3 has no bracket 4"),
        ("## 3.0", "Round 3 has no bracket 0"),
        ("## Thanks", "does not say where its note goes"),
        ("# 2", "There is no tournament 2"),
    ] {
        let output = with_notes(&format!("Hello.\n\n{heading}\nText.\n"), &[]).exits(2);
        assert_has(&output.stderr, &[reason, "notes.md:3"]);
        assert_eq!(output.stdout, "");
    }
}

#[test]
fn what_is_not_shown_as_written_is_reported() {
    for (notes, options, warning) in [
        ("## 3\nText.", &["--round", "5"][..], "round 3 is not shown"),
        ("---\ndate: today\n---\nText.", &[], "is not used"),
        ("![me](me.png)", &[], "picture of your own"),
        ("[x](javascript:alert(1))", &[], "no address on the web"),
        ("<script>x</script>", &[], "HTML is shown as it is typed"),
    ] {
        let output = with_notes(notes, &[options, &["--format", "html"]].concat()).exits(0);
        assert_has(&output.stderr, &[warning]);
        assert!(!output.stdout.contains("<script") && !output.stdout.contains("=\"javascript"));
    }
}

#[test]
fn persian_notes_have_their_own_words_and_keep_pairs_in_order() {
    let notes = "---\nعنوان: نه دوست\n---\n## دور ۳\nقرعه‌ی 7-2 را ببینید.\n## پایان\nتمام.\n";
    let output = with_notes(notes, &["--lang", "fa", "--format", "html"]).exits(0);
    assert_eq!(output.stderr, "");
    assert_in_order(
        &output.stdout,
        &[
            "نه دوست",
            "id=\"round-3\"",
            "dir=\"ltr\">7-2<",
            "را ببینید",
            "round-5",
            "تمام.",
        ],
    );
}

#[test]
fn in_a_series_a_note_goes_with_its_tournament() {
    let second = example("seven-players.yaml");
    let output = with_notes("# 2\nNow seven.\n## 1\nA bye.\n", &[&second]).exits(0);
    assert_in_order(
        &output.stdout,
        &[
            "## Tournament 2",
            "Now seven.",
            "Round 1",
            "A bye.",
            "Round 2",
        ],
    );
}
