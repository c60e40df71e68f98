//! `swisstrace convert`.

use std::path::{Path, PathBuf};

use super::input::{self, TournamentArgs};
use super::{Console, Failure, Status};
use crate::document::{Text, code};
use crate::formats::{self, FileKind, Loaded, Purpose, fault};
use crate::subjects::pairing::board_order::in_board_order;
use crate::tournament::Round;

/// Convert a tournament between YAML and TRF, or start one from a list of players, a crosstable or PGN
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace convert open.trf --to yaml -o open.yaml
  swisstrace convert open.trf --to yaml --round 5 -o exercise.yaml
  swisstrace convert players.csv --to yaml --total-rounds 7")]
pub(super) struct Args {
    /// A tournament in YAML, TRF or PGN, a table in CSV or XLSX, or an exercise id from `swisstrace list`
    file: PathBuf,

    /// The format to write [default: as the output's name ends, else TRF for YAML and YAML for the rest]
    #[arg(long, ignore_case = true, value_name = "FORMAT")]
    to: Option<Target>,

    /// Leave out this round and all after it, so that it is the next to pair
    #[arg(long, value_name = "N", value_parser = input::round)]
    round: Option<Round>,

    #[command(flatten)]
    tournament: TournamentArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    #[value(alias = "yml")]
    Yaml,
    Trf,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let read = input::tournament_bytes(&args.file).and_then(|bytes| {
        let mut read = formats::load_to_convert(&bytes, args.tournament.options())?;
        read.prepare_for(Purpose::Pair(args.round));
        Ok(read)
    });
    let loaded = input::accept(&args.file, read, console)?;
    if args.round.is_some() {
        input::position(&args.file, &loaded, args.round)?;
    }
    warn_of_exercise(&args.file, &loaded, console);
    let other = match loaded.kind {
        FileKind::Yaml => Target::Trf,
        _ => Target::Yaml,
    };
    let mut tournament = loaded.tournament;
    if let Some(round) = args.round {
        tournament = tournament.cut_before(round);
    }
    let text = match args.to.unwrap_or(other) {
        Target::Trf => formats::write_trf(&tournament),
        Target::Yaml if loaded.kind != FileKind::Yaml => {
            formats::write_yaml(&in_board_order(tournament))
        }
        Target::Yaml => formats::write_yaml(&tournament),
    };
    console.text(&text)?;
    Ok(Status::Done)
}

fn warn_of_exercise(file: &Path, loaded: &Loaded, console: &Console) {
    let keys = (loaded.exercise_keys.iter().copied()).chain(loaded.round.map(|_| "round"));
    let keys: Vec<Text> = keys.map(code).collect();
    if !keys.is_empty() {
        let warning = fault!("input-exercise-dropped", keys = Text::And(keys));
        input::warn(file, [warning], console);
    }
}
