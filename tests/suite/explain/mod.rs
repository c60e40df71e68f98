//! `explain` and `why`: what they say, and whether it is true.

mod claims;
mod examples;
mod large;
mod length;
mod reasons;
mod usage;
mod why_not;

use std::path::Path;

use swisstrace::Round;

use crate::common::{Program, example, run};
use crate::engine::literal::{Facts, Field, Id, Solution};
use crate::engine::random::RandomTournament;

/// What a command prints about one of the example tournaments.
fn on_example(command: &str, name: &str, options: &[&str]) -> String {
    let file = example(&format!("{name}.yaml"));
    run(&[&[command, &file], options].concat()).exits(0).stdout
}

/// Text with its wrapping and alignment undone.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A round of a random tournament that can be paired.
struct Sample {
    trf: String,
    facts: Facts,
    place: String,
}

impl Sample {
    fn all(seed: u64) -> Vec<Sample> {
        let tournament = RandomTournament::new(seed);
        let pairable = tournament
            .rounds
            .iter()
            .filter(|round| round.right.is_some());
        let samples = pairable.map(|round| Sample {
            trf: tournament.trf_before(round.facts.round),
            facts: round.facts.clone(),
            place: format!("seed {seed}, round {}", round.facts.round),
        });
        samples.collect()
    }

    fn solution(&self) -> Solution {
        Solution::of(Field::new(self.facts.clone(), None)).unwrap()
    }

    fn run(&self, command: &str, options: &[&str]) -> crate::common::Output {
        let round = self.facts.round.to_string();
        let args = [&[command, "-", "--round", &round], options].concat();
        Program::new(&args).stdin(self.trf.as_str()).run().exits(0)
    }
}

/// What `explain` prints, as Markdown, about one round of a file.
fn markdown_on(file: &Path, round: Round, language: &str) -> String {
    let (file, round) = (file.to_str().unwrap(), round.to_string());
    let options = [
        "--round", &round, "--lang", language, "--format", "markdown",
    ];
    run(&[&["explain", file], &options[..]].concat())
        .exits(0)
        .stdout
}

/// Each pairing of a bracket in a Markdown explanation, from its heading on and with no markup.
fn bracket_sections(markdown: &str) -> Vec<String> {
    let bare = (markdown.replace("<strong>", "").replace("</strong>", ""))
        .replace(['\\', '\u{2066}', '\u{2067}', '\u{2068}', '\u{2069}'], "");
    let is_bracket = |part: &&str| {
        let heading = part.lines().next().unwrap_or_default();
        heading.contains("Bracket") || heading.contains("قلاب")
    };
    let parts = bare.split("\n## ").skip(1).filter(is_bracket);
    parts.map(str::to_owned).collect()
}

fn numbers(text: &str) -> Vec<Id> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}
