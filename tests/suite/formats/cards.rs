//! Slips of typing in an answer's working.

use crate::common::Scratch;

#[test]
fn a_missing_space_or_a_decimal_comma_changes_no_mark() {
    let scratch = Scratch::new();
    let exercise = include_str!("../../../exercises/examples/nine-players.yaml");
    scratch.write("nine.yaml", exercise);
    let marked = |cards: &str| {
        let answer = format!("pairings: [5-2, 8-7, 9-4, 3-6, 1]\ncards:{cards}");
        scratch.write("answer.yaml", answer);
        scratch.run(&["grade", "nine.yaml", "answer.yaml"]).stdout
    };
    let clean = marked("\n  9: {score: 2.5, difference: +1}");
    assert_ne!(clean, marked("\n  9: {score: 2, difference: +1}"));
    for cards in [
        "\n  9: {score:2.5, difference:+1}",
        "\n  9: {score: 2,5, difference: +1}",
        "\n  9:{score:2.5, difference:+1}",
        "\n  9:\n    score:2,5\n    difference:+1",
        " {9:{score:2,5,difference:+1}}",
    ] {
        assert_eq!(marked(cards), clean, "{cards}");
    }
}
