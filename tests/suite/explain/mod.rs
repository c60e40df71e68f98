//! `explain` and `why`: what they say, and whether it is true.

mod claims;
mod examples;
mod usage;
mod why_not;

use crate::common::{Program, example, run};
use crate::engine::literal::{Facts, Field, Solution};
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
