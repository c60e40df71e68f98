//! `swisstrace verify`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::console::ReportFormat;
use super::{Console, Failure, Status, files, input};
use crate::document::{Message, code, msg};
use crate::formats::{FORMAT, MAX_FILE_BYTES};
use crate::render::Language;
use crate::subjects::pairing::verify::{self, Flaw, MAX_TRACE_BYTES, Proof, Saved};

/// Check every claim of a saved trace, and name the first false one
#[derive(clap::Args)]
#[command(after_help = "Example:
  swisstrace explain nine-players.yaml --format json -o trace.json
  swisstrace verify trace.json")]
pub(super) struct Args {
    /// A trace from `explain --format json`, or - for standard input
    #[arg(value_name = "TRACE.json")]
    file: PathBuf,

    /// The form of the output
    #[arg(long, default_value = "text")]
    format: ReportFormat,
}

pub(super) fn run(args: Args, console: &mut Console) -> Result<Status, Failure> {
    let bytes = trace_bytes(&args.file)?;
    let checked = console.waiting(|| verify::read(&bytes).map(|own| (verify::verify(&own), own)));
    let (verdict, saved) = checked.map_err(|cause| refusal(&args.file, cause))?;
    match args.format.of_document() {
        Some(format) => console.print_as(verify::document(&saved, &verdict), format)?,
        None => console.json(&as_json(&saved, &verdict, console.language()))?,
    }
    Ok(Status::of(verdict.is_ok()))
}

/// The trace of a large open is longer than any tournament file, so reading goes on past that limit.
fn trace_bytes(file: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = input::file_bytes(file).map_err(|faults| input::refusal(file, &faults))?;
    let most = MAX_TRACE_BYTES as u64 + 1;
    let rest = match file.to_str() {
        _ if bytes.len() <= MAX_FILE_BYTES => return Ok(bytes),
        Some("-") => io::stdin().take(most).read_to_end(&mut bytes),
        _ => {
            bytes.clear();
            File::open(file).and_then(|source| source.take(most).read_to_end(&mut bytes))
        }
    };
    rest.map(|_| bytes)
        .map_err(|error| input::refusal(file, &[input::unreadable(file, &error)]))
}

fn refusal(file: &Path, cause: Message) -> Failure {
    Failure::bad_input(msg!(
        "verify-refused",
        file = files::name(file),
        cause,
        command = code("swisstrace explain FILE --format json")
    ))
}

fn as_json(saved: &Saved, verdict: &Result<Proof, Flaw>, language: Language) -> Value {
    let words = |messages: Vec<Message>| -> Vec<String> {
        (messages.into_iter().map(|m| language.plain(&m.into()))).collect()
    };
    let flaw = |flaw: &Flaw| {
        json!({
            "event": flaw.event.map(|index| index + 1),
            "field": flaw.field,
            "message": language.plain(&flaw.text(saved)),
        })
    };
    let proof = verdict.as_ref().ok();
    json!({
        "format": FORMAT,
        "rules": saved.position.edition,
        "round": saved.position.round,
        "valid": verdict.is_ok(),
        "events": saved.events.len(),
        "flaw": verdict.as_ref().err().map(flaw),
        "proved": proof.map(|proof| words(proof.proved())),
        "trusted": proof.map(|proof| words(proof.trusted(saved))),
        "engine_brackets": proof.map(|proof| &proof.vouched_for),
    })
}
