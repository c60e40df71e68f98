//! The arguments of an engine.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgGroup, Parser};

use crate::cli::input::{self, RoundArgs};
use crate::cli::{definition, language_parser};
use crate::render::Language;
use crate::tournament::Round;

/// Pairs, checks and generates tournaments with the command line of bbpPairings and JaVaFo.
#[derive(Parser)]
#[command(name = "swisstrace", bin_name = "swisstrace", max_term_width = 100)]
#[command(override_usage = "swisstrace -r
       swisstrace [-r] [--dutch] IN [-b] -p [OUT] [-l [LIST]]
       swisstrace [-r] [--dutch] IN -c [ROUND] [-l [LIST]]
       swisstrace [-r] [--dutch] (MODEL -g | -g [CONFIG|SEED]) [-b] -o FILE [-s SEED] [-l [LIST]]")]
#[command(after_help = "Exit codes:
  0  done, even if -c found differences
  1  no valid pairing exists
  2  an unexpected error
  3  a bad request or file
  4  too large
  5  a file cannot be read or written")]
#[command(group(ArgGroup::new("job").args(["pair", "check", "generate"])))]
#[command(group(ArgGroup::new("anything").required(true).multiple(true)
    .args(["pair", "check", "generate", "release"])))]
pub(super) struct Request {
    /// The tournament, or for -g the model
    #[arg(value_name = "IN", requires = "job")]
    pub input: Option<PathBuf>,

    /// Pair the next round; a bare name lands beside IN [default: standard output]
    #[arg(short, value_name = "OUT", requires = "input")]
    pub pair: Option<Option<PathBuf>>,

    /// Check the recorded rounds, or only this one
    #[arg(short, value_name = "ROUND", value_parser = input::round)]
    #[arg(requires = "input", conflicts_with = "baku")]
    pub check: Option<Option<Round>>,

    /// Generate a random tournament, from a configuration file or a seed
    #[arg(short, value_name = "CONFIG|SEED")]
    #[arg(requires = "generated", conflicts_with = "round")]
    pub generate: Option<Option<PathBuf>>,

    /// Where -g writes the tournament
    #[arg(short = 'o', value_name = "FILE")]
    #[arg(requires = "generate", conflicts_with_all = ["pair", "check"])]
    pub generated: Option<PathBuf>,

    /// The seed of -g [default: a new one]
    #[arg(short, requires = "generate", conflicts_with_all = ["pair", "check"])]
    pub seed: Option<u64>,

    /// Write a checklist; a bare name lands beside IN [default: IN with the ending .list]
    #[arg(short, value_name = "LIST", requires = "job")]
    pub list: Option<Option<PathBuf>>,

    /// Baku acceleration: with -p in this round only, with -g throughout
    #[arg(short, requires = "job")]
    pub baku: bool,

    /// Print the version first
    #[arg(short)]
    pub release: bool,

    /// The Dutch system, which is the only one; as for bbpPairings, round 1 then needs its colour
    #[arg(long)]
    pub dutch: bool,

    // Known so that a caller is told why it is refused.
    #[arg(long = "burstein", hide = true, aliases = ["dubov", "fast", "team"])]
    pub other_system: bool,

    #[command(flatten)]
    pub terms: RoundArgs,

    /// The language of warnings, and of errors after their first sentence
    #[arg(long, default_value = "en", ignore_case = true, value_parser = language_parser())]
    pub lang: Language,
}

const SIGNS: [&str; 9] = [
    "-p",
    "-c",
    "-g",
    "-r",
    "--dutch",
    "--burstein",
    "--dubov",
    "--fast",
    "--team",
];

/// The options that may stand before one of our own commands. Each takes a value.
const COMMON_OPTIONS: [&str; 5] = ["--lang", "--color", "--colour", "-o", "--output"];

/// Whether an engine's option is among the arguments, and they do not begin with a command.
pub(super) fn is_for_an_engine(arguments: &[OsString]) -> bool {
    let is_in = |words: &[&str], argument: &OsString| words.iter().any(|word| argument == word);
    let mut rest = arguments.iter();
    while let Some(argument) = rest.next() {
        if is_in(&SIGNS, argument) {
            return true;
        } else if is_in(&["help", "-h", "--help", "-V", "--version"], argument) {
            return false;
        } else if is_in(&COMMON_OPTIONS, argument) {
            rest.next();
        } else if !argument.as_encoded_bytes().starts_with(b"-") {
            return rest.any(|argument| is_in(&SIGNS, argument))
                && definition().find_subcommand(argument).is_none();
        }
    }
    false
}
