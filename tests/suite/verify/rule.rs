//! `swisstrace rule`.

use serde_json::Value;

use crate::common::{assert_current, run, snapshot};

fn answer(query: &[&str]) -> Value {
    run(&[&["rule", "--format", "json"], query].concat())
        .exits(0)
        .json()
}

fn entries(answer: &Value) -> &[Value] {
    answer["entries"].as_array().unwrap()
}

/// The rule and edition of each entry.
fn found(query: &[&str]) -> String {
    let entry = |entry: &Value| format!("{} {}", entry["rule"].as_str().unwrap(), entry["rules"]);
    let found: Vec<String> = entries(&answer(query)).iter().map(entry).collect();
    found.join(", ")
}

#[test]
fn numbers_and_words_lead_to_their_rules() {
    for (query, expected) in [
        ("C.12", "repeated_downfloat 2017, denied_preference 2026"),
        ("c12", "denied_preference 2026, repeated_downfloat 2017"),
        ("[C14]", "repeated_downfloat 2026, earlier_downfloat 2017"),
        ("C۱۴", "repeated_downfloat 2026, earlier_downfloat 2017"),
        ("C.21", "earlier_upfloat_gap 2026"),
        ("C.1", "rematch 2017"),
        ("C4", "completion 2026"),
        ("e3", "alternate_colours 2017"),
        ("article 5.2.3", "alternate_colours 2026"),
        ("C.04.3 B.8", "best_candidate 2017"),
        ("3.8.1", "best_candidate 2026"),
        ("A.6.b", "colour_preference 2017"),
        ("1.7.2", "colour_preference 2026"),
        ("1.6", "colour_preference 2026"),
        ("2.1.3", "same_absolute_preference 2026"),
        ("2.3.1", "bye_score 2026"),
        ("2.4.1", "most_pairs 2026"),
        ("2.4.9", "repeated_downfloat 2026"),
        ("2.4.9 [C14]", "repeated_downfloat 2026"),
        ("[C5] 2.3.1", "bye_score 2026"),
        ("Article 2.1.3 (c3)", "same_absolute_preference 2026"),
        ("C.04.2 D.2", "absences 2017"),
        ("C.04.2 D.1-D.4", "absences 2017"),
        ("C.04.2 D.6", "forfeits 2017"),
        ("D.8", "corrections 2017"),
        ("C.04.2 D.10", "published_pairings 2017"),
        ("C.04.2 4.3", "corrections 2026"),
        ("4.3", "exchange 2026"),
        ("2.4.16", "earlier_upfloat_gap 2026"),
        ("D.2.c", "exchange 2017"),
        ("C.04.1 b", "rematch 2017"),
        ("C.04.1.4", "second_bye 2026"),
        ("C.04.1 g", "run_limit 2017"),
        ("C.04.2 3.2", "absences 2026"),
        ("C.04.2 3.6", "board_order 2026"),
        ("3.6", "homogeneous_alterations 2026"),
        ("D.9", "board_order 2017"),
        (
            "2.1",
            "rematch 2026, second_bye 2026, same_absolute_preference 2026, prohibited_pair 2026",
        ),
        ("Limbo", "subgroups 2026"),
        ("S1", "subgroups 2026"),
        ("psd", "score_difference 2017"),
        ("ppb", "round_pairing 2017"),
        ("byes", "bye 2026"),
        ("color difference", "colour_preference 2026"),
        ("repeated_downfloat", "repeated_downfloat 2026"),
        ("baku", "acceleration 2026"),
        ("برزخ", "subgroups 2026"),
        ("جابه جايي", "transposition 2026"),
    ] {
        assert_eq!(found(&[query]), expected, "{query}");
    }
    assert_eq!(found(&["C.04.1", "b"]), "rematch 2017");
    assert_eq!(found(&["limbo", "--rules", "2017"]), "subgroups 2017");
}

#[test]
fn a_stated_edition_settles_a_number_but_the_other_meaning_is_named() {
    let query = ["C12", "--rules", "2017"];
    assert_eq!(found(&query), "repeated_downfloat 2017");
    let note = answer(&query)["notes"][0].to_string();
    assert!(note.contains("In 2026 it is C12 (denied colour"), "{note}");
    let note = answer(&["psd", "--rules", "2026"])["notes"][0].to_string();
    assert!(note.contains("2026 edition has no such article"), "{note}");
}

#[test]
fn what_changed_in_more_than_its_number_says_how() {
    for (query, words) in [
        ("C.04.1 f", "2026 edition drops that condition"),
        ("C.04.1 7", "2026 edition drops that condition"),
        ("M1", "the most MDPs that can be paired"),
        ("scoregroup", "collapsed scoregroup"),
        ("board order", "only recommends"),
    ] {
        let change = entries(&answer(&[query]))[0]["change"].to_string();
        assert!(change.contains(words), "{query}: {change}");
    }
}

#[test]
fn an_unknown_word_gets_a_suggestion() {
    let said = run(&["rule", "limob"]).exits(2).stderr;
    assert!(said.contains("Did you mean \"Limbo\"?"), "{said}");
    for query in ["C.22", "9.9", "", "?", "zzzzzz", "A.10", "2.4.9 [C12]"] {
        let said = run(&["rule", query]).exits(2).stderr;
        assert!(said.contains("No rule has"), "{query}: {said}");
    }
}

#[test]
fn every_entry_has_all_its_words_in_both_languages() {
    for (edition, language) in [
        ("2017", "en"),
        ("2026", "en"),
        ("2017", "fa"),
        ("2026", "fa"),
    ] {
        let all = answer(&["--all", "--rules", edition, "--lang", language]);
        assert!(entries(&all).len() > 50);
        for entry in entries(&all) {
            let text = entry.to_string();
            assert!(
                !text.contains("reference-") && !text.contains('$'),
                "{text}"
            );
        }
    }
}

#[test]
fn a_number_with_two_meanings_shows_both() {
    snapshot("rule-two-meanings", &run(&["rule", "C.12"]).exits(0).stdout);
}

#[test]
fn the_book_has_the_current_reference() {
    let page = |args: &[&str]| run(&[&["rule", "--format", "markdown"], args].concat()).exits(0);
    assert_current("book/src/rules.md", &page(&[]).stdout);
    for edition in ["2017", "2026"] {
        for (language, suffix) in [("en", ""), ("fa", "-fa")] {
            let page = page(&["--all", "--rules", edition, "--lang", language]);
            assert_current(
                &format!("book/src/rules-{edition}{suffix}.md"),
                &page.stdout,
            );
        }
    }
}
