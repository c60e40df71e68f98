//! Fresh exercises, exam papers and the check of an exercise.

mod catalogue;
pub mod exam;
mod exam_fairness;
mod lint;
mod needs;
mod requests;

use serde_json::Value;

use crate::common::{Output, Program, run};

/// Runs `generate` with options written as on a command line.
fn generate(options: &str) -> Output {
    let args: Vec<&str> = std::iter::once("generate")
        .chain(options.split(' '))
        .collect();
    run(&args)
}

/// Runs a command on an exercise that is given on standard input.
fn on(exercise: &str, args: &[&str]) -> Output {
    Program::new(&[args, &["-"]].concat()).stdin(exercise).run()
}

fn yaml(text: &str) -> Value {
    serde_yaml::from_str(text).unwrap()
}
