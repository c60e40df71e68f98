//! The commands that subjects bring, such as `swisstrace berger`.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Args as _, FromArgMatches, ValueEnum};

use super::console::Format;
use super::console::{DetailArg, unprintable};
use super::{Console, Failure, Status, input};
use crate::document::{code, msg, paragraph};
use crate::formats::{Options, Results, Versioned, load_event_or_card};
use crate::render::spreadsheet;
use crate::subject::{Call, Command, Computed, Parameter, Takes};
use crate::subjects::SubjectId;

// What each of them takes.
#[derive(clap::Args)]
struct Shared {
    /// How much to say; full adds the working
    #[arg(
        long,
        value_enum,
        default_value = "normal",
        hide_possible_values = true,
        value_name = "brief|normal|full"
    )]
    detail: DetailArg,

    /// In JSON, add an event for each application of a rule
    #[arg(long)]
    trace: bool,

    /// The form of the output, unless the output's name gives it
    #[arg(long, value_enum, default_value = "text")]
    format: ResultFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum ResultFormat {
    Text,
    Json,
    #[value(alias = "md")]
    Markdown,
    Html,
    Docx,
    Csv,
    Xlsx,
}

const FILE: &str = "file";

pub(super) fn definitions() -> impl Iterator<Item = clap::Command> {
    SubjectId::commands().map(|command| {
        let file = command.file.as_ref().map(|own| {
            let file = Arg::new(FILE)
                .value_name("FILE")
                .value_parser(clap::value_parser!(PathBuf));
            file.required(own.is_required).help(own.help)
        });
        let own = clap::Command::new(command.name)
            .args(file)
            .args(command.parameters.iter().map(argument));
        Shared::augment_args(own)
            .about(command.about)
            .after_help(command.examples)
    })
}

fn argument(parameter: &Parameter) -> Arg {
    let argument = Arg::new(parameter.name).help(parameter.help);
    match parameter.takes {
        Takes::Operand(value) => argument.value_name(value).required(true),
        Takes::Value(value) | Takes::OneOf(value) => {
            argument.long(parameter.name).value_name(value)
        }
        Takes::Nothing => argument.long(parameter.name).action(ArgAction::SetTrue),
    }
}

/// `None` if the command is not a subject's.
pub(super) fn run(matches: &ArgMatches, console: &mut Console) -> Option<Result<Status, Failure>> {
    let (name, matches) = matches.subcommand()?;
    let command = SubjectId::commands().find(|own| own.name == name)?;
    let shared = Shared::from_arg_matches(matches).ok()?;
    Some(compute(command, matches, &shared, console).map(|()| Status::Done))
}

fn compute(
    command: &Command,
    matches: &ArgMatches,
    shared: &Shared,
    console: &mut Console,
) -> Result<(), Failure> {
    let format = shared.format;
    let file = matches.try_get_one::<PathBuf>(FILE).ok().flatten();
    let results = file.map(|file| results(file, console)).transpose()?;
    let call = Call {
        given: &|name| match matches.try_get_one::<bool>(name) {
            Ok(switch) => (switch == Some(&true)).then(String::new),
            Err(_) => matches.try_get_one::<String>(name).ok()?.cloned(),
        },
        results: results.as_ref(),
        standings: SubjectId::standings,
        wants_events: shared.trace,
        detail: shared.detail.into(),
        is_page: matches!(
            format,
            ResultFormat::Markdown | ResultFormat::Html | ResultFormat::Docx
        ),
        wants_sheets: matches!(format, ResultFormat::Csv | ResultFormat::Xlsx),
    };
    let mut computed =
        (command.run)(call).map_err(|fault| Failure::bad_input(vec![paragraph([fault.line()])]))?;
    match (shared.trace, format) {
        (true, ResultFormat::Json) => {
            computed.fields["events"] = computed.events.by_ref().collect()
        }
        (true, _) => console.warn(msg!(
            "common-trace-needs-json",
            option = code("--trace"),
            json = code("--format json")
        )),
        (false, _) => {}
    }
    print(computed, format, console)
}

fn results(file: &Path, console: &Console) -> Result<Results, Failure> {
    let read = input::tournament_bytes(file)
        .and_then(|bytes| load_event_or_card(&bytes, Options::default(), |_, _, _| ()));
    input::accept(file, read, console)
}

fn print(computed: Computed, format: ResultFormat, console: &mut Console) -> Result<(), Failure> {
    let (language, sheets) = (console.language(), &computed.sheets);
    let bytes = match format {
        ResultFormat::Text => return console.print(computed.document),
        ResultFormat::Markdown => return console.print_as(computed.document, Format::Markdown),
        ResultFormat::Html => return console.print_as(computed.document, Format::Html),
        ResultFormat::Docx => return console.print_as(computed.document, Format::Docx),
        ResultFormat::Json => None,
        ResultFormat::Csv => sheets
            .first()
            .map(|first| spreadsheet::csv(&first.1, language)),
        ResultFormat::Xlsx => Some(spreadsheet::xlsx(sheets, language)),
    };
    for caution in computed.cautions {
        console.warn(vec![paragraph([caution])]);
    }
    match bytes {
        Some(Ok(bytes)) if format == ResultFormat::Xlsx => console.archive(&bytes),
        Some(bytes) => console.bytes(&bytes.map_err(|error| unprintable(&error))?),
        None => console.json(&Versioned::new(computed.fields)),
    }
}
