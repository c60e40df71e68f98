//! Tournaments that other programs paired, and tables of verdicts on wrong answers to them.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use swisstrace::{Position, Round, Tournament};

use super::literal::{MAX_PLAYERS, Sheet};
use super::{agreement, literally, position, sheet};
use crate::common::{root, shared};

/// The part of the corpus that the project keeps.
pub(crate) fn kept() -> PathBuf {
    root().join("tests/data/corpus")
}

/// The TRF files of a corpus.
pub(crate) fn files(corpus: &Path) -> Vec<PathBuf> {
    let entries = ["2017", "2026"].map(|edition| fs::read_dir(corpus.join(edition)).unwrap());
    let mut files: Vec<_> = entries
        .into_iter()
        .flatten()
        .map(|e| e.unwrap().path())
        .collect();
    files.retain(|file| file.extension().is_some_and(|ending| ending == "trf"));
    files.sort();
    files
}

/// Every round of one of those files, with its right pairing.
pub(crate) fn rounds(file: &Path) -> Vec<(Position, Sheet)> {
    let tournament = Tournament::parse(fs::read(file).unwrap()).unwrap();
    let pairs = fs::read_to_string(file.with_extension("pairs")).unwrap();
    let round = |(round, line)| {
        (
            tournament.position(Round(round)).unwrap(),
            Sheet::parse(line),
        )
    };
    (1..).zip(pairs.lines()).map(round).collect()
}

/// A row of `verdicts.tsv` or `why-not.tsv`.
#[derive(Debug, serde::Deserialize)]
pub(crate) struct Row {
    pub file: PathBuf,
    pub round: u8,
    /// The wrong answer, or the pair asked about.
    #[serde(alias = "pair")]
    pub answer: String,
    #[serde(default)]
    pub kind: String,
    pub article: String,
}

/// The rows of one of the two tables, each with the full path of its file.
pub(crate) fn table(corpus: &Path, name: &str) -> Vec<Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .from_path(corpus.join(name));
    let rows = reader.unwrap().into_deserialize().map(Result::unwrap);
    let rows: Vec<Row> = rows
        .map(|row: Row| Row {
            file: corpus.join(&row.file),
            ..row
        })
        .collect();
    assert!(!rows.is_empty());
    rows
}

impl Row {
    pub fn position(&self) -> Position {
        position(fs::read(&self.file).unwrap(), self.round)
    }
}

/// Runs `check` on every round, and counts those for which it says that it applied.
fn count_rounds(corpus: &Path, check: fn(&Position, &Sheet, &str) -> bool) -> usize {
    let in_file = |file: &PathBuf| {
        let applies = |(position, right): &&(Position, Sheet)| {
            check(
                position,
                right,
                &format!("{}, round {}", file.display(), position.round()),
            )
        };
        rounds(file).iter().filter(applies).count()
    };
    files(corpus).par_iter().map(in_file).sum()
}

/// The real engine gives the right pairing, with and without its reasons.
fn pairs_right(position: &Position, right: &Sheet, place: &str) -> bool {
    assert_eq!(
        &sheet(&swisstrace::pair(position).unwrap()),
        right,
        "{place}"
    );
    assert_eq!(
        &sheet(&swisstrace::trace(position).unwrap().pairing()),
        right,
        "{place}"
    );
    true
}

/// In a small round the literal engine gives the right pairing too, and bears out the trace.
fn traces_truly(position: &Position, right: &Sheet, place: &str) -> bool {
    let is_small = 2 * right.boards.len() + right.bye.iter().len() <= MAX_PLAYERS;
    if is_small {
        assert_eq!(&literally(position).unwrap().sheet(), right, "{place}");
        agreement::check_at(position, place);
    }
    is_small
}

fn literal_engine_gives_the_tables(corpus: &Path) {
    for row in table(corpus, "verdicts.tsv") {
        let (solution, answer) = (
            literally(&row.position()).unwrap(),
            Sheet::parse(&row.answer),
        );
        let article = |rule| solution.field.article(rule);
        if row.kind == "illegal" {
            let breaches = solution.breaches(&answer);
            assert!(
                breaches.iter().any(|&rule| article(rule) == row.article),
                "{row:?}"
            );
        } else {
            let verdict = solution.verdict(&answer).unwrap();
            assert_eq!(
                [verdict.kind, article(verdict.rule)],
                [&row.kind, &row.article],
                "{row:?}"
            );
        }
    }
    for row in table(corpus, "why-not.tsv") {
        let solution = literally(&row.position()).unwrap();
        let rule = solution
            .why_not(Sheet::parse(&row.answer).boards[0])
            .unwrap();
        assert_eq!(solution.field.article(rule), row.article, "{row:?}");
    }
}

#[test]
fn every_kept_round_is_paired_right() {
    assert_eq!(count_rounds(&kept(), pairs_right), 405);
}

#[test]
fn the_literal_engine_bears_out_the_small_kept_rounds() {
    assert_eq!(count_rounds(&kept(), traces_truly), 315);
}

#[test]
fn the_literal_engine_gives_the_kept_verdicts() {
    literal_engine_gives_the_tables(&kept());
}

#[test]
#[ignore = "slow, and needs ../shared"]
fn shared_whole_corpus() {
    let (corpus, opens) = (shared("corpus"), shared("opens"));
    assert_eq!(count_rounds(&corpus, pairs_right), 6904);
    assert_eq!(count_rounds(&opens, pairs_right), 36);
    assert_eq!(count_rounds(&corpus, traces_truly), 3550);
    literal_engine_gives_the_tables(&corpus);
}
