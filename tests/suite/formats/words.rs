//! The languages' `words.txt` agree with each other and with the code.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::common::root;

/// It holds the tables of letters.
const EXEMPT: [&str; 1] = ["src/formats/notation/letters.rs"];

/// The functions whose literal arguments are meanings.
const LOOKUPS: [&str; 6] = [
    "words",
    "spellings",
    "means",
    "means_any",
    "has_meaning",
    "place_in",
];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path())
}

/// Each Rust file at or under `path`, without its unit tests and its lines of comment.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        Vec::new()
    } else if path.is_dir() {
        entries(path).flat_map(|path| sources(&path)).collect()
    } else if path.extension().is_some_and(|end| end == "rs") {
        let text = fs::read_to_string(path).unwrap().replace('\r', "");
        let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code = product.lines().filter(|l| !l.trim().starts_with("//"));
        vec![(path.to_owned(), Vec::from_iter(code).join("\n"))]
    } else {
        Vec::new()
    }
}

/// Sorted, with any repeats.
fn meanings(language: &Path) -> Vec<String> {
    let text = fs::read_to_string(language.join("words.txt")).unwrap();
    let lines = (text.lines()).filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let meaning = |line: &str| match line.split_once('=') {
        Some((meaning, _)) => meaning.trim().to_owned(),
        None => panic!("{language:?} has a line without `=`: {line}"),
    };
    let mut meanings: Vec<String> = lines.map(meaning).collect();
    meanings.sort();
    meanings
}

fn english() -> BTreeSet<String> {
    BTreeSet::from_iter(meanings(&root().join("src/locales/en")))
}

/// The literals among a call's own arguments. `rest` follows its opening bracket.
fn literal_arguments(rest: &str) -> Vec<&str> {
    let (mut literals, mut depth) = (Vec::new(), 0);
    let mut pieces = rest.split('"');
    while let Some(code) = pieces.next() {
        for sign in code.chars() {
            depth += i32::from(sign == '(') - i32::from(sign == ')');
            if depth < 0 {
                return literals;
            }
        }
        literals.extend(pieces.next().filter(|_| depth == 0));
    }
    literals
}

fn looked_up(code: &str) -> Vec<&str> {
    let is_lookup = |&(at, _): &(usize, &str)| {
        let mut names = code[..at].rsplit(|c: char| !c.is_alphanumeric() && c != '_');
        names.next().is_some_and(|name| LOOKUPS.contains(&name))
    };
    let calls = code.match_indices('(').filter(is_lookup);
    calls
        .flat_map(|(at, _)| literal_arguments(&code[at + 1..]))
        .collect()
}

/// The letter-stretcher serves as a dash.
fn is_arabic_letter(c: char) -> bool {
    ('\u{600}'..='\u{6ff}').contains(&c) && c.is_alphabetic() && c != '\u{640}'
}

#[test]
fn every_language_has_each_english_meaning_once() {
    let english = Vec::from_iter(english());
    for language in entries(&root().join("src/locales")).filter(|path| path.is_dir()) {
        assert_eq!(meanings(&language), english, "{language:?}");
    }
}

#[test]
fn every_meaning_that_is_looked_up_exists() {
    let english = english();
    for (path, code) in sources(&root().join("src")) {
        for meaning in looked_up(&code) {
            assert!(english.contains(meaning), "{path:?} asks for {meaning}");
        }
    }
}

/// This also finds a misspelt meaning that reaches its lookup through a constant.
#[test]
fn every_meaning_is_named_in_the_code() {
    let sources = sources(&root().join("src"));
    let is_named = |meaning: &str| {
        let literal = format!("\"{meaning}\"");
        sources.iter().any(|(_, code)| code.contains(&literal))
    };
    let mut unused = english();
    unused.retain(|meaning| !is_named(meaning) && !meaning.starts_with("key-"));
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn lookups_are_found_in_each_form() {
    let code = r#"words("a"); means(f(x, "no"), "b"); t.means_any(&["c", "d"]); add_words("no")"#;
    assert_eq!(looked_up(code), ["a", "b", "c", "d"]);
}

#[test]
fn no_arabic_script_word_stands_in_the_code() {
    for (path, code) in sources(&root().join("src")) {
        let is_exempt = EXEMPT.iter().any(|exempt| path.ends_with(exempt));
        let line = code.lines().find(|line| line.contains(is_arabic_letter));
        assert!(is_exempt || line.is_none(), "{path:?}: {line:?}");
    }
}
