//! The simple reasons, read back line by line and held against the literal engine.

mod consequences;
mod dead_ends;
mod reader;

use std::collections::BTreeSet;
use std::path::Path;

use rayon::prelude::*;

use super::{Sample, bracket_sections, markdown_on, numbers};
use crate::common::shared;
use crate::engine::corpus::{files, kept, rounds};
use crate::engine::literal::{Bracket, Candidate, Id, MAX_PLAYERS, Solution};
use crate::engine::literally;
use crate::engine::random::seeds;
use reader::Reader;

/// The kinds of sentence that have been checked.
type Seen = BTreeSet<&'static str>;

/// A pattern that stops fitting checks nothing, so each test must meet so many kinds.
const FEWEST_KINDS: usize = 46;

/// What a line turns down: some pairs, and the best candidates that have them.
struct Rejected<'b> {
    bracket: &'b Bracket,
    fixed: Vec<[Id; 2]>,
    bests: Vec<Candidate>,
}

/// What stands for each `#` where a line first fits a pattern. A `#` takes numbers and the words
/// and marks that make a list of them.
fn fill<'l>(line: &'l str, pattern: &str) -> Option<Vec<&'l str>> {
    let list_at = |text: &'l str| {
        let mut rest = text;
        let joints = [
            ", ", ",", " and ", " or ", " {", "{", "}", "[", "]", "players ", "player ",
        ];
        let mut end = 0;
        loop {
            if rest.starts_with(|c: char| c.is_ascii_digit()) || rest.starts_with(['}', ']']) {
                rest = &rest[1..];
                end = text.len() - rest.len();
            } else if let Some(after) = joints.iter().find_map(|joint| rest.strip_prefix(joint)) {
                rest = after;
            } else {
                return (end > 0).then(|| text.split_at(end));
            }
        }
    };
    line.char_indices().find_map(|(start, _)| {
        let mut parts = pattern.split('#');
        let mut rest = line[start..].strip_prefix(parts.next()?)?;
        let holes = parts.map(|part| {
            let (hole, after) = list_at(rest)?;
            rest = after.strip_prefix(part)?;
            Some(hole)
        });
        holes.collect()
    })
}

/// The numbers for each `#`. The pattern counts as seen if the line fits it.
fn lists(line: &str, pattern: &'static str, seen: &mut Seen) -> Option<Vec<Vec<Id>>> {
    let holes = fill(line, pattern)?;
    seen.insert(pattern);
    Some(holes.into_iter().map(numbers).collect())
}

fn check_round(markdown: &str, solution: &Solution, place: &str) -> Seen {
    let mut brackets: Vec<&Bracket> = solution.brackets.iter().collect();
    if let Some(abandoned) = &solution.abandoned {
        brackets.insert(brackets.len() - 2, abandoned);
    }
    let (sections, mut seen) = (bracket_sections(markdown), Seen::new());
    assert_eq!(sections.len(), brackets.len(), "{place}");
    for (section, bracket) in sections.iter().zip(brackets) {
        let mut reader = Reader::new(bracket);
        for line in section.lines() {
            let read = std::panic::AssertUnwindSafe(|| reader.read(line, &mut seen));
            std::panic::catch_unwind(read).unwrap_or_else(|_| panic!("{place}: {line}"));
        }
    }
    seen
}

fn check_corpus(corpus: &Path, last_rounds: usize) -> Seen {
    let in_file = |file: &std::path::PathBuf| {
        let mut seen = Seen::new();
        for (position, right) in rounds(file).iter().rev().take(last_rounds) {
            if 2 * right.boards.len() + usize::from(right.bye.is_some()) <= MAX_PLAYERS {
                let told = markdown_on(file, position.round(), "en");
                let place = format!("{}, round {}", file.display(), position.round());
                seen.extend(check_round(&told, &literally(position).unwrap(), &place));
            }
        }
        seen
    };
    files(corpus).par_iter().flat_map(in_file).collect()
}

#[test]
fn a_simple_reason_is_a_true_one() {
    let samples = seeds(14).into_par_iter().flat_map(Sample::all);
    let in_round = |sample: Sample| {
        let told = sample.run("explain", &["--format", "markdown"]).stdout;
        check_round(&told, &sample.solution(), &sample.place)
    };
    let mut seen: Seen = samples.flat_map(in_round).collect();
    seen.extend(check_corpus(&kept(), 2));
    assert!(seen.len() >= FEWEST_KINDS, "{seen:#?}");
}

#[test]
#[ignore = "needs ../shared"]
fn shared_simple_reasons_are_true_ones() {
    let seen = check_corpus(&shared("corpus"), 2);
    assert!(seen.len() > FEWEST_KINDS, "{seen:#?}");
}
