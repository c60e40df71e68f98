//! The command line.
//!
//! A command is a file with `Args`, whose doc comment is its help, and
//! `fn run(Args, &mut Console) -> Result<Status, Failure>`. It is listed in `commands!` below.
//! A subject may bring one of its own, which `subject` runs.

mod article;
mod check;
mod completions;
mod console;
mod convert;
mod drop_in;
mod endings;
mod exam;
mod explain;
mod feedback_sheets;
mod files;
mod folders;
mod generate;
mod grade;
mod hint;
mod input;
mod lesson;
mod lint;
mod list;
mod outcome;
mod pair;
mod practice;
mod progress;
mod roundchess;
mod rule;
mod schema;
#[cfg(feature = "web")]
mod serve;
mod show;
mod store;
mod subject;
mod verify;
mod waiting;
mod why;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::render::Language;
use console::Console;
use outcome::{Failure, Status};

macro_rules! commands {
    ($($heading:literal { $($(#[$condition:meta])* $name:ident => $module:ident,)+ })+) => {
        const GROUPS: &[(&str, &[&str])] = &[$(($heading, &[$(stringify!($module)),+])),+];

        #[derive(Subcommand)]
        enum Command {
            $($($(#[$condition])* $name($module::Args),)+)+
        }

        impl Command {
            fn run(self, console: &mut Console) -> Result<Status, Failure> {
                match self {
                    $($($(#[$condition])* Command::$name(args) => $module::run(args, console),)+)+
                }
            }
        }
    };
}

// As `--help` lists them. A module has the name of its command.
commands! {
    "For candidates" {
        Practice => practice,
        Lesson => lesson,
        Progress => progress,
        List => list,
        Show => show,
        Hint => hint,
        Rule => rule,
    }
    "For arbiters" {
        Pair => pair,
        Explain => explain,
        Why => why,
        Check => check,
        Convert => convert,
        Roundchess => roundchess,
    }
    "For instructors" {
        Generate => generate,
        Exam => exam,
        Grade => grade,
        Lint => lint,
        #[cfg(feature = "web")]
        Serve => serve,
    }
    "For authors and programs" {
        Article => article,
        Verify => verify,
        Schema => schema,
        Completions => completions,
    }
}

/// Teaches and verifies FIDE Dutch Swiss pairing: every pairing comes with its reasons.
#[derive(Parser)]
#[command(
    name = "swisstrace",
    bin_name = "swisstrace",
    version,
    max_term_width = 100
)]
#[command(after_help = "Exit codes:
  0  done, and all was right
  1  a mistake was found
  2  bad usage or input
  3  no legal pairing exists")]
#[command(subcommand_required = true, arg_required_else_help = true)]
struct Cli {
    /// The language of the output
    #[arg(long, global = true, help_heading = COMMON, default_value = "en")]
    #[arg(ignore_case = true, value_parser = language_parser())]
    lang: Language,

    /// When to use colour; `auto` is on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, help_heading = COMMON, alias = "colour")]
    #[arg(value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,

    /// Write the result to this file
    #[arg(short, long, global = true, help_heading = COMMON, value_name = "FILE")]
    output: Option<PathBuf>,
}

const COMMON: &str = "Common options";

fn language_parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::code))
        .map(|code| Language::find(&code).unwrap_or_default())
}

fn definition() -> clap::Command {
    let own = Command::augment_subcommands(Cli::command());
    own.subcommands(subject::definitions())
}

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    let mut definition = definition();
    let parsed = (definition.try_get_matches_from_mut(std::env::args_os()))
        .and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches)));
    let (cli, matches) = match parsed {
        Ok(parsed) => parsed,
        // Laying out the help takes time, so it waits until it may be needed.
        Err(usage) => {
            let refuse = || outcome::of_usage(&grouped().try_get_matches().err().unwrap_or(usage));
            return drop_in::run().unwrap_or_else(refuse);
        }
    };
    let mut console = Console::new(cli.lang, cli.color, cli.output);
    for operand in operands(&definition, &matches) {
        console.protect(&operand);
    }
    let matches = match endings::implied(&definition, &matches, &console) {
        Ok(None) => matches,
        Ok(Some(option)) => {
            let mut words = Vec::from_iter(std::env::args_os());
            let end = words.iter().position(|word| word == "--");
            words.insert(end.unwrap_or(words.len()), option.into());
            match definition.try_get_matches_from_mut(words) {
                Ok(matches) => matches,
                Err(usage) => return outcome::of_usage(&usage),
            }
        }
        Err(failure) => return console.finish(Err(failure)),
    };
    let outcome = match subject::run(&matches, &mut console) {
        Some(outcome) => outcome,
        None => match Command::from_arg_matches(&matches) {
            Ok(command) => command.run(&mut console),
            Err(usage) => return outcome::of_usage(&usage),
        },
    };
    console.finish(outcome)
}

/// clap has one heading for all commands, so each group is laid out with the others hidden.
fn grouped() -> clap::Command {
    let part = |names: &[&str], template: &'static str| {
        let cli = definition().disable_help_subcommand(true);
        let cli = cli.mut_subcommands(|command| {
            let is_listed = names.contains(&command.get_name());
            command.hide(!is_listed)
        });
        cli.help_template(template).render_help().ansi().to_string()
    };
    let cli = definition();
    let style = cli.get_styles().get_header();
    let mut help = String::from("{about-with-newline}\n{usage-heading} {usage}\n\n");
    let brought = Vec::from_iter(subject::definitions());
    for &(heading, names) in GROUPS {
        let brought = brought
            .iter()
            .filter(|_| heading == "For arbiters")
            .map(clap::Command::get_name);
        let names = &Vec::from_iter(names.iter().copied().chain(brought));
        help += &format!(
            "{style}{heading}:{style:#}\n{}\n",
            part(names, "{subcommands}")
        );
    }
    cli.help_template(help + &part(&[], "{all-args}{after-help}"))
}

/// The command's positional arguments. Any file that they name is an input.
fn operands(definition: &clap::Command, matches: &ArgMatches) -> Vec<PathBuf> {
    let Some((name, matches)) = matches.subcommand() else {
        return Vec::new();
    };
    (definition.find_subcommand(name).into_iter())
        .flat_map(clap::Command::get_positionals)
        .filter_map(|argument| matches.get_raw(argument.get_id().as_str()))
        .flatten()
        .map(PathBuf::from)
        .collect()
}
