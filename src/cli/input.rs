//! Loads the FILE of a command.

use std::fs::File;
use std::io::{self, ErrorKind, Read as _};
use std::path::Path;

use super::{Console, Failure};
use crate::course::BuiltIn;
use crate::document::{Text, msg};
use crate::exercise::{Exercise, read_exercise};
use crate::formats::{
    self, Fault, Loaded, MAX_FILE_BYTES, Options, Purpose, Read, ReadResult, fault, notation,
};
use crate::subject::Unmarkable;
use crate::subjects::SubjectId;
use crate::tournament::{Edition, MAX_ROUNDS, Position, Round};

// What the user may say about a tournament, over what its file says.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub(super) struct TournamentArgs {
    /// The edition of the rules [default: as the file says, else 2026]
    #[arg(long, value_name = "2017|2026", value_parser = pairing_edition)]
    pub rules: Option<Edition>,

    /// The number of rounds of the whole tournament [default: as the file says]
    #[arg(long, value_name = "N", value_parser = round)]
    pub total_rounds: Option<Round>,
}

// The same, for a command that is about one round.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub(super) struct RoundArgs {
    /// The round; a recorded one is paired from the rounds before it [default: the next]
    #[arg(long, value_name = "N", value_parser = round)]
    pub round: Option<Round>,

    #[command(flatten)]
    pub tournament: TournamentArgs,
}

/// For a command that takes any subject.
pub(super) fn edition(text: &str) -> Result<Edition, String> {
    let refusal = "the editions are 2017 and 2026, and for tie-breaks 2024 and 2026";
    SubjectId::any_edition(text).ok_or_else(|| refusal.to_owned())
}

fn pairing_edition(text: &str) -> Result<Edition, String> {
    notation::edition(text).ok_or_else(|| "the editions are 2017 and 2026".to_owned())
}

pub(super) fn round(text: &str) -> Result<Round, String> {
    notation::round(text).ok_or_else(|| format!("give a number from 1 to {MAX_ROUNDS}"))
}

impl TournamentArgs {
    pub fn options(self) -> Options {
        Options {
            rules: self.rules,
            total_rounds: self.total_rounds,
        }
    }

    /// Prints nothing, so any thread may call it.
    pub fn read(self, file: &Path, purpose: Purpose) -> ReadResult<Loaded> {
        let mut read = formats::load(&tournament_bytes(file)?, self.options())?;
        read.prepare_for(purpose);
        Ok(read)
    }

    /// Reads the tournament and prints its warnings.
    pub fn load(self, file: &Path, purpose: Purpose, console: &Console) -> Result<Loaded, Failure> {
        accept(file, self.read(file, purpose), console)
    }
}

impl RoundArgs {
    /// The tournament, and its position before the round that is asked for.
    pub fn load(self, file: &Path, console: &Console) -> Result<(Loaded, Position), Failure> {
        let loaded = (self.tournament).load(file, Purpose::Pair(self.round), console)?;
        let position = position(file, &loaded, self.round)?;
        Ok((loaded, position))
    }
}

/// The position before `round`, or else before the next one.
pub(super) fn position(
    file: &Path,
    loaded: &Loaded,
    round: Option<Round>,
) -> Result<Position, Failure> {
    (loaded.position(round)).map_err(|fault| refusal(file, &[fault]))
}

/// What was read from `file`, once its warnings are printed; or exit 2 with all its faults.
pub(super) fn accept<T>(file: &Path, read: ReadResult<T>, console: &Console) -> Result<T, Failure> {
    let Read { value, warnings } = read.map_err(|faults| refusal(file, &faults))?;
    warn(file, warnings, console);
    Ok(value)
}

pub(super) fn warn(file: &Path, warnings: impl IntoIterator<Item = Fault>, console: &Console) {
    for warning in warnings {
        console.warn(warning.document(&name(file)));
    }
}

pub(super) fn refusal(file: &Path, faults: &[Fault]) -> Failure {
    Failure::bad_input(formats::faults_document(&name(file), faults))
}

fn name(file: &Path) -> String {
    file.display().to_string()
}

/// The contents that a command's FILE stands for: a file or, failing that, an exercise of the course.
pub(super) fn tournament_bytes(file: &Path) -> Result<Vec<u8>, Vec<Fault>> {
    let Some(name) = file.to_str().filter(|_| !file.exists() || file.is_dir()) else {
        return file_bytes(file);
    };
    if let Some(entry) = BuiltIn::find(name) {
        return Ok(entry.source.to_vec());
    }
    file_bytes(file).map_err(|faults| {
        let may_be_an_id = !file.exists() && !name.contains(['.', '/', '\\']);
        match may_be_an_id && neighbour(file).is_none() {
            true => vec![fault!("course-no-exercise").with_remedy(BuiltIn::suggestion(name))],
            false => faults,
        }
    })
}

/// The contents of a file, or of standard input for `-`. Of a file past the size limit, only enough
/// is read for the readers to refuse it.
pub(super) fn file_bytes(file: &Path) -> Result<Vec<u8>, Vec<Fault>> {
    let read = || {
        let source: Box<dyn io::Read> = match file.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ => Box::new(File::open(file)?),
        };
        let size = file.metadata().map_or(0, |found| found.len());
        let most = MAX_FILE_BYTES as u64 + 1;
        let mut bytes = Vec::with_capacity(size.min(most) as usize + 1);
        source.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|error| vec![unreadable(file, &error)])
}

pub(super) fn unreadable(file: &Path, error: &io::Error) -> Fault {
    match error.kind() {
        _ if file.is_dir() => fault!("input-is-folder"),
        ErrorKind::NotFound | ErrorKind::NotADirectory => match neighbour(file) {
            Some(meant) => fault!("input-file-misnamed")
                .with_remedy(msg!("input-file-misnamed-fix", meant = Text::Code(meant))),
            None => fault!("input-no-file"),
        },
        ErrorKind::PermissionDenied => fault!("input-denied"),
        _ => fault!("input-unreadable", error = Text::Plain(error.to_string())),
    }
}

/// A file beside the missing one with nearly its name, such as Notepad's `answer.yaml.txt`.
fn neighbour(file: &Path) -> Option<String> {
    let wanted = file.file_name()?.to_string_lossy().to_lowercase();
    let folder = file
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    let entries = folder.unwrap_or(Path::new(".")).read_dir().ok()?;
    let names = entries
        .take(2_000)
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let distance = |name: &str| match name.strip_prefix(&wanted) {
        Some(ending) if ending.starts_with('.') => 1,
        _ => strsim::damerau_levenshtein(name, &wanted),
    };
    let (distance, nearest) = names
        .map(|name| (distance(&name.to_lowercase()), name))
        .min()?;
    (distance <= 2 && wanted.len() > 4).then(|| name(&file.with_file_name(nearest)))
}

pub(super) fn subject(text: &str) -> Result<SubjectId, String> {
    let keys = SubjectId::ALL.map(|subject| subject.key());
    SubjectId::named(text).map_err(|_| format!("the subjects are {}", keys.join(", ")))
}

pub(super) fn unmarkable(why: impl Into<Unmarkable>, exercise: &Path, answer: &Path) -> Failure {
    match why.into() {
        Unmarkable::Answer(faults) => refusal(answer, &faults),
        Unmarkable::Exercise(fault) => refusal(exercise, &[fault]),
        Unmarkable::Unsolvable(reason) => reason.into(),
    }
}

/// The exercise in a file, once its warnings are printed.
pub(super) fn exercise(
    file: &Path,
    args: TournamentArgs,
    console: &Console,
) -> Result<Exercise, Failure> {
    let read = tournament_bytes(file).and_then(|bytes| read_exercise(&bytes, args.options()));
    accept(file, read, console)
}
