//! From a file's bytes and the user's options to the position that is to be paired.

use super::published::{pgn, table};
use super::yaml::Fields;
use super::{
    Fault, FileKind, Read, ReadResult, Reader, Roster, detect, fault, tournament_file, trf,
};
use crate::document::{Text, code, msg};
use crate::tournament::{Edition, Position, Round, RoundFault, Tournament};

/// What the user says about a tournament. It overrides what the file says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Options {
    pub rules: Option<Edition>,
    pub total_rounds: Option<Round>,
}

/// What a tournament is wanted for, which decides whether its length may be inferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Pairing this round, or else the next.
    Pair(Option<Round>),
    /// Going over the recorded rounds.
    Audit,
}

/// What must be possible with a tournament that is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Need {
    #[default]
    Pairing,
    /// Only its results are used, so it may be a round robin, or a Swiss of any system.
    Results,
    /// It is to be written again, so it may be a round robin, and all of it is used.
    Conversion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Loaded {
    pub tournament: Tournament,
    pub kind: FileKind,
    /// An exercise's `round:`, the round that it asks about.
    pub round: Option<Round>,
    /// What an exercise says of itself before all else.
    pub intro: Option<String>,
    /// The other keys of the file that belong to an exercise, not to its tournament.
    pub exercise_keys: Vec<&'static str>,
}

/// Reads a tournament of any kind, passing over the keys that only an exercise has.
pub(crate) fn load(bytes: &[u8], options: Options) -> ReadResult<Loaded> {
    let read = load_with(bytes, options, |_, _, _| ())?;
    Ok(read.map(|(loaded, _)| loaded))
}

/// As [`load`], letting `more` take keys of its own from a YAML file. For any other kind it is
/// not called.
pub(crate) fn load_with<T>(
    bytes: &[u8],
    options: Options,
    more: impl FnOnce(&mut Reader, &mut Fields<'_>, &Roster) -> T,
) -> ReadResult<(Loaded, Option<T>)> {
    load_for(Need::Pairing, bytes, options, more)
}

/// Reads any individual event for the sake of its results. It is not to be paired.
pub(crate) fn load_results(
    bytes: &[u8],
    options: Options,
    more: impl FnOnce(&mut Reader, &mut Fields<'_>, &Roster),
) -> ReadResult<Loaded> {
    Ok(load_for(Need::Results, bytes, options, more)?.map(|(loaded, _)| loaded))
}

/// Reads a Dutch Swiss or a round robin that is to be written again.
pub(crate) fn load_to_convert(bytes: &[u8], options: Options) -> ReadResult<Loaded> {
    Ok(load_for(Need::Conversion, bytes, options, |_, _, _| ())?.map(|(loaded, _)| loaded))
}

fn load_for<T>(
    need: Need,
    bytes: &[u8],
    options: Options,
    more: impl FnOnce(&mut Reader, &mut Fields<'_>, &Roster) -> T,
) -> ReadResult<(Loaded, Option<T>)> {
    let (mut reader, kind, found) = detect::open(bytes)?;
    let plain = |tournament| (tournament, None, None);
    let (mut exercise_keys, mut intro) = (Vec::new(), None);
    let more = |reader: &mut Reader, fields: &mut Fields<'_>, roster: &Roster| {
        exercise_keys = tournament_file::exercise_keys(fields);
        intro = fields
            .peek("intro")
            .and_then(|node| node.as_text().map(str::to_owned));
        more(reader, fields, roster)
    };
    let read = match kind {
        FileKind::Trf => trf::read(&mut reader, options, need).map(plain),
        FileKind::Table => {
            (found.and_then(|found| table::read(&mut reader, found, options, need))).map(plain)
        }
        FileKind::Pgn => pgn::read(&mut reader, options, need).map(plain),
        FileKind::Yaml => tournament_file::read(&mut reader, options, need, more)
            .map(|(tournament, round, more)| (tournament, round, Some(more))),
    };
    if let (Some((tournament, ..)), Need::Pairing) = (&read, need) {
        reader.warn_of_irregular(tournament);
    }
    reader.conclude(read.map(|(tournament, round, more)| {
        let loaded = Loaded {
            tournament,
            kind,
            round,
            intro,
            exercise_keys,
        };
        (loaded, more)
    }))
}

impl Read<Loaded> {
    /// Why its rounds are not to be audited, if they were made from the table that would judge them.
    pub fn assumed_rounds(&self) -> Option<Fault> {
        let grid = fault!("input-table-grid");
        self.warnings
            .iter()
            .find(|own| own.cause == grid.cause)
            .cloned()
    }

    /// Where only recorded rounds are wanted and nothing states the tournament's length, takes it
    /// from the file, with a warning.
    pub fn prepare_for(&mut self, purpose: Purpose) {
        let (tournament, asked) = (&mut self.value.tournament, self.value.round);
        let is_recorded = |round| round < tournament.next_round();
        let looks_back = match purpose {
            Purpose::Audit => true,
            Purpose::Pair(round) => round.or(asked).is_some_and(is_recorded),
        };
        if looks_back && let Some(total) = tournament.infer_total_rounds() {
            (self.warnings).push(fault!("input-total-inferred", total));
        }
    }
}

impl Loaded {
    /// The position before `round`, else before the exercise's round, else before the next.
    pub fn position(&self, round: Option<Round>) -> Result<Position, Fault> {
        let round = round.or(self.round).unwrap_or(self.tournament.next_round());
        (self.tournament.position_before(round))
            .map_err(|why| round_fault(&why, round, Some(self.kind)))
    }
}

/// Why `round` cannot be paired, in the terms of the file's own format.
pub(crate) fn round_fault(why: &RoundFault, round: Round, kind: Option<FileKind>) -> Fault {
    let kind = Text::Key(match kind {
        Some(FileKind::Yaml) => "yaml",
        Some(FileKind::Trf) => "trf",
        Some(FileKind::Table | FileKind::Pgn) => "csv",
        None => "other",
    });
    match *why {
        RoundFault::TotalRoundsUnknown => Fault {
            remedy: msg!(
                "input-total-missing-fix",
                kind = kind.clone(),
                option = code("--total-rounds")
            ),
            ..fault!("input-total-missing", kind)
        },
        RoundFault::Finished { total_rounds } => {
            fault!("input-finished", total = total_rounds, kind)
        }
        RoundFault::PastTheEnd { total_rounds } => {
            fault!("input-past-the-end", round, total = total_rounds)
        }
        RoundFault::NotReached { next } => fault!("input-not-reached", round, next),
        RoundFault::NoResult { round, board } => {
            fault!("input-no-result", round, board)
        }
    }
}
