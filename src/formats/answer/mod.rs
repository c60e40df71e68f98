//! A student's answer: YAML, or plain text with a board on each line.

mod message;
mod text;

use super::detect::has_key;
use super::encoding::{self, visible};
use super::notation::{self, Roster, Survey, Token, key_form, means, spellings};
use super::yaml::Fields;
use super::{ReadResult, Reader, fault};
use crate::tournament::{Attempt, Round};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BareAnswer {
    pub student: Option<String>,
    pub round: Option<Round>,
    /// It may name unknown players, or one twice: that is for marking to say.
    pub pairing: Option<Attempt>,
}

/// Only a text of a size that somebody might have sent is searched for a message's parts.
const MAX_MESSAGE_BYTES: usize = 1 << 17;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    File,
    /// A form shows no warnings, so what is typed in it is refused rather than passed over.
    Form,
}

/// Reads an answer that gives a pairing and nothing more.
#[cfg(test)]
pub(super) fn read_answer(bytes: &[u8], roster: &Roster) -> ReadResult<BareAnswer> {
    read_bare(bytes, roster, Origin::File)
}

fn read_bare(bytes: &[u8], roster: &Roster, origin: Origin) -> ReadResult<BareAnswer> {
    let read = read_from(bytes, roster, origin, &[], |_, _| ())?.map(|(answer, _)| answer);
    match read.value.pairing {
        Some(_) => Ok(read),
        None => Err(vec![fault!("input-no-pairings")]),
    }
}

/// Lets `more` take `keys` of its own from a YAML answer, which then need not have `pairings`.
/// For a plain-text answer it is not called.
pub(crate) fn read_answer_with<T>(
    bytes: &[u8],
    roster: &Roster,
    keys: &[&'static str],
    more: impl Fn(&mut Reader, &mut Fields<'_>) -> T,
) -> ReadResult<(BareAnswer, Option<T>)> {
    read_from(bytes, roster, Origin::File, keys, more)
}

fn read_from<T>(
    bytes: &[u8],
    roster: &Roster,
    origin: Origin,
    keys: &[&'static str],
    more: impl Fn(&mut Reader, &mut Fields<'_>) -> T,
) -> ReadResult<(BareAnswer, Option<T>)> {
    let open = |is_unwrapped: bool| {
        let mut reader = encoding::open(bytes)?;
        reader.source = visible(&reader.source);
        let is_message = is_unwrapped && origin == Origin::File;
        let round = is_message
            .then(|| message::unwrap(&mut reader, roster))
            .flatten();
        Ok::<_, Vec<super::Fault>>((reader, round))
    };
    let as_yaml = |mut reader: Reader| {
        // Boards under a heading, with no dashes, were never meant as YAML.
        let is_plain = is_only_headed(&reader.source, keys)
            && !(reader.source.lines()).any(|line| line.trim_start().starts_with('-'));
        let read = from_yaml(&mut reader, roster, &more);
        if is_plain {
            reader.withdraw("input-yaml-mended");
        }
        reader.conclude(read.map(|(answer, more)| (answer, Some(more))))
    };
    let as_text = |(mut reader, round): (Reader, Option<Round>)| {
        let mut answer = text::from_text(&mut reader, roster, origin);
        answer.round = answer.round.or(round);
        reader.conclude(Some((answer, None)))
    };
    // Sound YAML is no message, whatever its lines look like.
    let (reader, _) = open(false)?;
    let is_hashed =
        is_only_headed(&reader.source, keys) && has_hashed_boards(&reader.source, roster);
    if is_hashed {
        return as_text(open(true)?);
    }
    if is_yaml(&reader.source, keys) {
        let is_large = reader.source.len() > MAX_MESSAGE_BYTES;
        match as_yaml(reader) {
            Err(_) if !is_large && origin == Origin::File => {}
            read => return read,
        }
    }
    let (mut reader, round) = open(true)?;
    if !is_yaml(&reader.source, keys) {
        return as_text((reader, round));
    }
    let may_be_text = is_only_headed(&reader.source, keys);
    message::drop_remarks(&mut reader, roster);
    as_yaml(reader).or_else(|faults| match may_be_text {
        true => as_text(open(true)?).map_err(|_| faults),
        false => Err(faults),
    })
}

/// A reader of an answer without the chat or the e-mail around it, and the text that it holds.
pub(crate) fn open_message(bytes: &[u8], roster: &Roster) -> Option<(Reader, String)> {
    let mut reader = encoding::open(bytes).ok()?;
    reader.source = visible(&reader.source);
    (reader.source.len() <= MAX_MESSAGE_BYTES).then_some(())?;
    message::unwrap(&mut reader, roster);
    let source = reader.source.clone();
    Some((reader, source))
}

/// Reads a pairing that was typed in a form.
pub(crate) fn read_pairing(text: &str, roster: &Roster) -> Result<Attempt, Vec<super::Fault>> {
    let read = read_bare(text.as_bytes(), roster, Origin::Form)?;
    Ok(read.value.pairing.unwrap_or_default())
}

/// The tokens of each line, unless the text is too large for a message.
fn lines(source: &str) -> Option<Vec<Vec<Token>>> {
    let mut start = 0;
    let line = |whole: &str| {
        start += whole.len();
        notation::tokens(whole.trim_end(), start - whole.len()).collect()
    };
    (source.len() <= MAX_MESSAGE_BYTES).then(|| source.split_inclusive('\n').map(line).collect())
}

/// Whether `Pairings:` may be a heading in plain text: it has no list, and no key goes with it but
/// those that plain text has too.
fn is_only_headed(text: &str, keys: &[&'static str]) -> bool {
    let entries = text
        .lines()
        .filter_map(|line| notation::without_comment(line).split_once(':'));
    let mut headings = 0;
    for (key, value) in entries.filter(|(key, _)| key.trim().chars().all(char::is_alphabetic)) {
        let key = key_form(key);
        if means(&key, "key-pairings") && !value.contains(['[', '{', '|']) {
            headings += 1;
        } else if !["key-student", "key-round", "key-bye"]
            .iter()
            .any(|known| means(&key, known))
        {
            return false;
        }
    }
    headings == 1 && !has_key(text, keys)
}

/// YAML would drop `#1 5-2` as a comment.
fn has_hashed_boards(source: &str, roster: &Roster) -> bool {
    let is_hashed = |line: &Vec<Token>| {
        line.first().is_some_and(|first| first.is("#"))
            && notation::labelled_boards(line, Survey { source, roster }).is_some()
    };
    lines(source).is_some_and(|lines| lines.iter().any(is_hashed))
}

/// A misspelt `pairings` must still make the file YAML, to be told so.
fn is_yaml(text: &str, keys: &[&'static str]) -> bool {
    let mut keys = [keys, &["format", "players"]].concat();
    keys.extend(spellings("key-pairings"));
    let mut starts = text.lines().filter_map(|line| line.split_once(':'));
    let is_like_pairings = |key: &str| strsim::damerau_levenshtein(&key_form(key), "pairings") <= 2;
    has_key(text, &keys)
        || text.contains("\"pairings\"")
        || starts.any(|(key, _)| key.len() < 20 && is_like_pairings(key))
}

fn from_yaml<T>(
    reader: &mut Reader,
    roster: &Roster,
    more: impl FnOnce(&mut Reader, &mut Fields<'_>) -> T,
) -> Option<(BareAnswer, T)> {
    let root = reader.yaml()?;
    let mut fields = reader.fields(&root)?;
    reader.format_number(&mut fields)?;
    let tournament_keys = ["rounds", "total_rounds", "initial_colour", "questions"];
    let is_tournament = tournament_keys.iter().any(|key| fields.peek(key).is_some());
    if is_tournament && let Some(node) = fields.peek("players") {
        return reader.refuse(&node.span, fault!("input-tournament-as-answer"));
    }
    let mut answer = BareAnswer {
        student: (fields.take_worded(&["student"])).and_then(|node| reader.line(node)),
        round: (fields.take_worded(&["round"])).and_then(|node| reader.round(node)),
        pairing: (fields.take_worded(&["pairings"])).map(|node| reader.pairing(node, roster)),
    };
    if let Some(node) = fields.take_worded(&["bye"]) {
        let byes = reader.players(node, roster).unwrap_or_default();
        answer.pairing.get_or_insert_default().byes.extend(byes);
    }
    let labelled = || notation::labelled_round(fields.peek("pairings")?.as_text()?);
    answer.round = answer.round.or_else(labelled);
    let more = more(reader, &mut fields);
    reader.finish(fields);
    Some((answer, more))
}
