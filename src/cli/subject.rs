//! The commands that subjects bring, such as `swisstrace berger`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Args as _, FromArgMatches, ValueEnum};

use super::console::{DetailArg, unprintable};
use super::{Console, Failure, Status, input};
use crate::document::{code, msg, paragraph};
use crate::formats::{Options, Versioned, load_results};
use crate::render::{Format, spreadsheet};
use crate::subject::{Call, Command, Computed};
use crate::subjects::SubjectId;
use crate::tournament::Tournament;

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

    /// The form of the output [default: as the output's name ends, else text]
    #[arg(long)]
    format: Option<ResultFormat>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum ResultFormat {
    Text,
    Json,
    #[value(alias = "md")]
    Markdown,
    Html,
    Csv,
    Xlsx,
}

pub(super) fn commands() -> impl Iterator<Item = Command> {
    let all = SubjectId::ALL
        .into_iter()
        .filter_map(|subject| subject.command());
    all.map(|own| Command {
        definition: Shared::augment_args(own.definition),
        ..own
    })
}

/// `None` if the command is not a subject's.
pub(super) fn run(matches: &ArgMatches, console: &mut Console) -> Option<Result<Status, Failure>> {
    let (name, matches) = matches.subcommand()?;
    let command = commands().find(|own| own.definition.get_name() == name)?;
    let shared = Shared::from_arg_matches(matches).ok()?;
    Some(compute(&command, matches, &shared, console).map(|()| Status::Done))
}

fn compute(
    command: &Command,
    matches: &ArgMatches,
    shared: &Shared,
    console: &mut Console,
) -> Result<(), Failure> {
    let by_ending = || ResultFormat::from_str(console.output()?.extension()?.to_str()?, true).ok();
    let format = shared
        .format
        .or_else(by_ending)
        .unwrap_or(ResultFormat::Text);
    if format == ResultFormat::Xlsx && console.output().is_none() && std::io::stdout().is_terminal()
    {
        return Err(Failure::bad_input(msg!("grade-xlsx-needs-file")));
    }
    let file = matches.try_get_one::<PathBuf>("file").ok().flatten();
    let tournament = file.map(|file| results(file, console)).transpose()?;
    let call = Call {
        matches,
        tournament: tournament.as_ref(),
        detail: shared.detail.into(),
        is_page: matches!(format, ResultFormat::Markdown | ResultFormat::Html),
        wants_sheets: matches!(format, ResultFormat::Csv | ResultFormat::Xlsx),
    };
    let mut computed = (command.run)(call).map_err(Failure::bad_input)?;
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

fn results(file: &Path, console: &Console) -> Result<Tournament, Failure> {
    let read = input::tournament_bytes(file)
        .and_then(|bytes| load_results(&bytes, Options::default(), |_, _, _| ()));
    Ok(input::accept(file, read, console)?.tournament)
}

fn print(computed: Computed, format: ResultFormat, console: &mut Console) -> Result<(), Failure> {
    let (language, sheets) = (console.language(), &computed.sheets);
    let bytes = match format {
        ResultFormat::Text => return console.print(computed.document),
        ResultFormat::Markdown => return console.print_as(computed.document, Format::Markdown),
        ResultFormat::Html => return console.print_as(computed.document, Format::Html),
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
        Some(bytes) => console.bytes(&bytes.map_err(|error| unprintable(&error))?),
        None => console.json(&Versioned::new(computed.fields)),
    }
}
