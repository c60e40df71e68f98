//! `swisstrace pair`.

use std::path::PathBuf;

use clap::ValueEnum;

use super::console::Format;
use super::input::RoundArgs;
use super::{Console, Failure, Status};
use crate::subjects::pairing::explain::pairing_document;
use crate::tournament::{Board, Pairing};

/// Pair a round
#[derive(clap::Args)]
#[command(after_help = "Examples:
  swisstrace pair club.yaml
  swisstrace pair open.trf --round 4 --format javafo")]
pub(super) struct Args {
    /// The tournament, in YAML, TRF, CSV, XLSX or PGN, or an exercise id from `swisstrace list`
    file: PathBuf,

    #[command(flatten)]
    round: RoundArgs,

    /// The form of the output
    #[arg(long, value_enum, default_value = "text")]
    format: PairFormat,
}

#[derive(Clone, Copy, ValueEnum)]
enum PairFormat {
    Text,
    Json,
    Javafo,
    #[value(alias = "md")]
    Markdown,
    Html,
    Docx,
}

#[derive(serde::Serialize)]
struct Paired<'a> {
    #[serde(flatten)]
    pairing: &'a Pairing,
    /// Those of the boards that were fixed by hand.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    fixed: &'a [Board],
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let (_, position) = args.round.load(&args.file, console)?;
    let pairing = crate::pair(&position)?;
    let document = || pairing_document(&position, &pairing);
    match args.format {
        PairFormat::Text => console.print(document()),
        PairFormat::Markdown => console.print_as(document(), Format::Markdown),
        PairFormat::Html => console.print_as(document(), Format::Html),
        PairFormat::Docx => console.print_as(document(), Format::Docx),
        PairFormat::Javafo => console.text(&javafo(&pairing)),
        PairFormat::Json => {
            let (pairing, fixed) = (&pairing, &position.fixed[..]);
            console.round_json(&position, Paired { pairing, fixed })
        }
    }?;
    Ok(Status::Done)
}

/// The count of pairs, then each pair; the bye is a pair with player 0.
pub(super) fn javafo(pairing: &Pairing) -> String {
    let boards = (pairing.boards.iter()).map(|board| format!("{} {}\n", board.white, board.black));
    let bye = pairing.bye.map(|player| format!("{player} 0\n"));
    let lines: Vec<String> = boards.chain(bye).collect();
    format!("{}\n{}", lines.len(), lines.concat())
}
