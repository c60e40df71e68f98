//! A round's brackets can be read in one sitting, and none says the same thing twice.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use rayon::prelude::*;

use super::{Sample, bracket_sections, markdown_on};
use crate::common::shared;
use crate::engine::corpus::{files, kept, rounds};
use crate::engine::json;
use crate::engine::literal::Facts;
use crate::engine::random::seeds;

const MOST_PLAYERS: usize = 20;
const MOST_WORDS: usize = 1500;
/// No run of so many words comes twice in a bracket. Both pairings of a PPB count as one bracket.
const LONG_RUN: usize = 25;

fn faults(markdown: &str) -> Vec<String> {
    let sections = bracket_sections(markdown);
    assert!(!sections.is_empty(), "{markdown}");
    let mut brackets: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for section in &sections {
        let number = section.chars().skip_while(|c| !c.is_numeric());
        let words = (section.split_whitespace()).filter(|word| !word.starts_with(['|', '-']));
        let number = number.take_while(|c| c.is_numeric()).collect();
        brackets.entry(number).or_default().extend(words);
    }
    let repeated = |words: &Vec<&str>| {
        let mut seen = HashSet::new();
        let run = words.windows(LONG_RUN).find(|&run| !seen.insert(run))?;
        Some(format!("twice: {}", run.join(" ")))
    };
    let words: usize = brackets.values().map(Vec::len).sum();
    let too_long = (words > MOST_WORDS).then(|| format!("{words} words"));
    (brackets.values().filter_map(repeated).chain(too_long)).collect()
}

fn check_last_rounds(corpus: &Path) {
    let in_file = |file: &std::path::PathBuf| {
        let (position, _) = rounds(file).pop().unwrap();
        let is_small = Facts::of(&json(&position)).players.len() <= MOST_PLAYERS;
        let languages = ["en", "fa"].into_iter().filter(|_| is_small);
        let found = languages.flat_map(|code| faults(&markdown_on(file, position.round(), code)));
        Vec::from_iter(found.map(|fault| format!("{}: {fault}", file.display())))
    };
    let found: Vec<String> = files(corpus).par_iter().flat_map(in_file).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_last_rounds_of_the_kept_events_are_told_briefly() {
    check_last_rounds(&kept());
}

#[test]
#[ignore = "needs ../shared"]
fn shared_last_rounds_are_told_briefly() {
    check_last_rounds(&shared("corpus"));
}

#[test]
fn every_round_of_a_random_tournament_is_told_briefly() {
    let samples = seeds(8).into_par_iter().flat_map(Sample::all);
    let in_round = |sample: Sample| {
        let told = |code| sample.run("explain", &["--format", "markdown", "--lang", code]);
        let found = ["en", "fa"].map(|code| faults(&told(code).stdout)).concat();
        Vec::from_iter((found.iter()).map(|fault| format!("{}: {fault}", sample.place)))
    };
    let found: Vec<String> = samples.flat_map(in_round).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn both_faults_are_found() {
    let words = |count: usize| (0..count).map(|n| format!("w{n} ")).collect::<String>();
    let twice = |run: String| format!("\n## Bracket 1\n{run}\n## Bracket 1 again\n{run}");
    assert_eq!(faults(&twice(words(LONG_RUN - 1))).len(), 0);
    assert_eq!(faults(&twice(words(LONG_RUN))).len(), 1);
    let long = format!("\n## Bracket 1\n{}", words(MOST_WORDS));
    assert_eq!(faults(&long), ["1502 words"]);
}
