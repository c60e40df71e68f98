//! Past each stated limit comes a refusal that names it.

use swisstrace::Tournament;

#[track_caller]
fn assert_refused(contents: impl AsRef<[u8]>, words: &str) {
    let said = Tournament::parse(contents).unwrap_err().to_string();
    assert!(said.contains(words), "{said}");
}

#[test]
fn the_largest_field_and_the_most_rounds_are_allowed() {
    let tournament = Tournament::parse("players: 9999\ntotal_rounds: 99").unwrap();
    assert!(tournament.position(tournament.next_round()).is_ok());
}

#[test]
fn too_many_players_are_refused_in_every_format() {
    let lines = |line: fn(usize) -> String| (1..=10_000).map(line).collect::<String>();
    assert_refused("players: 99999999999999999999", "more than 9999 players");
    assert_refused(
        format!("players:\n{}", lines(|n| format!("- P{n}\n"))),
        "more than 9999 players",
    );
    assert_refused(
        format!("Name\n{}", lines(|n| format!("P{n}\n"))),
        "more than 9999 players",
    );
    assert_refused(lines(|n| format!("001 {n:>4}\n")), "more than 9999 players");
}

#[test]
fn too_many_rounds_are_refused_in_every_format() {
    assert_refused(
        format!("players: 2\nrounds:\n{}", "- [1-2 1-0]\n".repeat(100)),
        "more than 99 rounds",
    );
    assert_refused(
        format!("001    1{:81}{}", "", "  0000 - Z".repeat(100)),
        "more than 99 rounds",
    );
    assert_refused("XXR 100\n001    1", "more than 99 rounds");
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    assert_refused(vec![b' '; (16 << 20) + 1], "larger than 16 MB");
    assert_refused("\n".repeat(1_100_001), "more than 1100000 lines");
}

#[test]
fn deep_nesting_is_refused() {
    for unit in ["[", "{a: ", "[\"]\", ", "- "] {
        assert_refused(
            format!("players:\n  {}", unit.repeat(50_000)),
            "nested more than 32 deep",
        );
    }
}

#[test]
fn aliases_cannot_blow_a_file_up() {
    let level = |n: usize| {
        format!(
            "k{}: &a{} [{}]\n",
            n + 1,
            n + 1,
            format!("*a{n}, ").repeat(9)
        )
    };
    let nested = format!("players: &a0 4\n{}", (0..9).map(level).collect::<String>());
    let wide = format!(
        "players: &a {}\nrounds: [{}]",
        "x".repeat(20_000),
        "*a, ".repeat(5_000)
    );
    assert_refused(nested, "aliases");
    assert_refused(wide.replace('x', "1"), "aliases");
    assert_refused(wide, "aliases");
}
