//! The commands that subjects bring, such as `swisstrace berger`.

use clap::{ArgMatches, Args as _, FromArgMatches};

use super::console::{DetailArg, ReportFormat};
use super::{Console, Failure, Status};
use crate::document::{code, msg};
use crate::formats::Versioned;
use crate::subject::{Command, Computed};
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

    /// The form of the output
    #[arg(long, default_value = "text")]
    format: ReportFormat,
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
    let computed = (command.run)(matches, shared.detail.into()).map_err(Failure::bad_input);
    Some(
        computed
            .and_then(|computed| print(computed, &shared, console))
            .map(|()| Status::Done),
    )
}

fn print(mut computed: Computed, shared: &Shared, console: &mut Console) -> Result<(), Failure> {
    let Some(format) = shared.format.of_document() else {
        if shared.trace {
            computed.fields["events"] = computed.events.collect();
        }
        return console.json(&Versioned::new(computed.fields));
    };
    if shared.trace {
        console.warn(msg!(
            "common-trace-needs-json",
            option = code("--trace"),
            json = code("--format json")
        ));
    }
    console.print_as(computed.document, format)
}
