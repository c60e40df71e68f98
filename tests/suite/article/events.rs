//! Tournaments as they really go: with mistakes, dead ends, unplayed games and awkward names.

use super::{assert_has, between, on_text, section};

#[test]
fn a_departure_is_stated_and_the_article_goes_on_from_it() {
    let event =
        "{players: 4, total_rounds: 2, initial_colour: white, rounds: [[1-2 1-0, 3-4 1-0]]}";
    assert_has(
        section(&on_text(event, &[]), "Round 1"),
        &["| **1-3** | **4-2** |", "1-2", "played as recorded"],
    );
    let article = on_text(event, &["--detail", "full"]);
    assert_has(&article, &["departs from those rules in round 1."]);
    let first = section(&article, "Round 1");
    assert_has(
        first,
        &[
            "| 1 | 1-3 |",
            "paired this round differently",
            "New: the order of exchanges",
            "| 1-2 | `1-0` |",
        ],
    );
    let second = section(&article, "Round 2");
    assert_has(second, &["\\[1, 3\\] on 1", "not been played yet"]);
    assert!(!second.contains("differently"));
}

#[test]
fn an_unpairable_round_is_explained() {
    let rounds = "[1-2 1-0, 3 bye], [3-1 0-1, 2 bye], [2-3 1-0, 1 bye]";
    let article = on_text(
        &format!("{{players: 3, total_rounds: 4, rounds: [{rounds}]}}"),
        &[],
    );
    let last = section(&article, "Round 4: no legal pairing exists");
    assert_has(last, &["1, 2 and 3 cannot all be paired"]);

    let played = format!("{{players: 3, total_rounds: 4, rounds: [{rounds}, [2-1 1-0, 3 bye]]}}");
    assert_has(
        section(&on_text(&played, &[]), "Round 4"),
        &["on record", "| 2-1 | `1-0` |"],
    );
}

#[test]
fn a_finished_event_ends_with_its_standings() {
    let event = "{players: 4, total_rounds: 2, rounds: [[1-3 0-1, 4-2 1/2], [3-2 +-, 1-4 1-0]]}";
    let article = on_text(event, &[]);
    assert_has(
        section(&article, "Final standings"),
        // Both have 0.5. Player 4 keeps the 1 of player 1, and 2 loses the dummy of the forfeit.
        &[
            "| 1 | 3 | `1b1` | `2+` | 2 |",
            "| 3 | 4 | `2w½` | `1b0` | 0.5 | 1 |",
            "| 4 | 2 | `4b½` | `3-` | 0.5 | 0.5 |",
        ],
    );
}

#[test]
fn a_round_in_progress_ends_the_article() {
    let article = on_text(
        "{players: 4, total_rounds: 3, rounds: [[1-3 1-0, 4-2]]}",
        &[],
    );
    assert_has(
        &article,
        &[
            "| `1-0` | no result yet |",
            "The next round cannot be paired",
        ],
    );
    assert!(!article.contains("## Round 2"));
}

#[test]
fn markup_in_names_and_titles_stays_text() {
    let event = r#"
title: "<script>alert(1)</script> [x](y) {{#include z}}"
total_rounds: 2
players: [{name: "<b>A</b> | *B*"}, {name: "</svg><img src=x>"}, {name: "`C` & _D_"}]
rounds: [[1-2 1-0, 3 bye]]"#;
    for format in ["html", "markdown", "blog"] {
        for language in ["en", "fa"] {
            let article = on_text(event, &["--format", format, "--lang", language]);
            assert_has(&article, &["&lt;script&gt;", "&lt;b&gt;A", "&lt;/svg&gt;"]);
            assert!(
                ["<script", "<b>", "<img"]
                    .iter()
                    .all(|tag| !article.contains(tag))
            );
        }
    }
    let escaped = [
        "\\[x\\](y) \\{\\{\\#include",
        "\\| \\*B\\*",
        "\\`C\\` &amp; \\_D\\_",
    ];
    assert_has(&on_text(event, &[]), &escaped);
}

#[test]
fn a_bracket_of_sixty_keeps_to_the_width_of_a_phone() {
    let article = on_text("{players: 121, total_rounds: 5}", &["--detail", "full"]);
    let picture = between(&article, "<figure>", "</figure>")[0];
    assert_has(
        picture,
        &[
            "viewBox=\"0 0 360 ",
            "and 28 more",
            ">121<",
            "121 gets the bye",
        ],
    );
}

#[test]
fn a_name_does_not_become_an_address() {
    let article = on_text(
        "{total_rounds: 1, players: [{name: ali@club.org}, {name: B}]}",
        &[],
    );
    assert_has(&article, &["ali<span>@</span>club.org"]);
}
