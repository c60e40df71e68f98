//! A student's answer: YAML, or plain text with a board on each line.

use super::detect::has_key;
use super::encoding::{self, visible};
use super::fault::quoted;
use super::notation::{self, Extent, Header, Roster, key_form, means, spellings};
use super::yaml::Fields;
use super::{ReadResult, Reader, fault};
use crate::document::{code, msg};
use crate::tournament::{Attempt, Round};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BareAnswer {
    pub student: Option<String>,
    pub round: Option<Round>,
    /// It may name unknown players, or one twice: that is for marking to say.
    pub pairing: Option<Attempt>,
}

/// Reads an answer that gives a pairing and nothing more.
pub(super) fn read_answer(bytes: &[u8], roster: &Roster) -> ReadResult<BareAnswer> {
    let read = read_answer_with(bytes, roster, &[], |_, _| ())?.map(|(answer, _)| answer);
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
    more: impl FnOnce(&mut Reader, &mut Fields<'_>) -> T,
) -> ReadResult<(BareAnswer, Option<T>)> {
    let mut reader = encoding::open(bytes)?;
    reader.source = visible(&reader.source);
    let read = if is_yaml(&reader.source, keys) {
        from_yaml(&mut reader, roster, more).map(|(answer, more)| (answer, Some(more)))
    } else {
        Some((from_text(&mut reader, roster), None))
    };
    reader.conclude(read)
}

/// Reads a pairing that was typed in a form.
pub(crate) fn read_pairing(text: &str, roster: &Roster) -> Result<Attempt, Vec<super::Fault>> {
    let read = read_answer(text.as_bytes(), roster)?;
    Ok(read.value.pairing.unwrap_or_default())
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

fn from_text(reader: &mut Reader, roster: &Roster) -> BareAnswer {
    let source = reader.source.clone();
    let mut answer = BareAnswer::default();
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut header = Header::default();
    let mut titles = Vec::new();
    let mut unread_round = None;
    let mut seen = 0;
    for whole in source.split_inclusive('\n') {
        let line = notation::without_comment(whole);
        let span = start..start + line.len();
        start += whole.len();
        let (key, value) = line.split_once(':').unwrap_or_default();
        if means(&key_form(key), "key-student") {
            answer.student = Some(value.trim().to_owned()).filter(|name| !name.is_empty());
            continue;
        }
        if let Some(meant) = misspelt_key(key) {
            let remedy = msg!("input-key-misspelt-fix", meant = code(meant));
            let fault = fault!("input-key-misspelt", key = quoted(key)).with_remedy(remedy);
            reader.fault(&(span.start..span.start + key.len()), fault);
            continue;
        }
        let Some(mut words) = reader.tokenise(line, span.start, seen) else {
            break;
        };
        seen += words.len();
        if tokens.is_empty() {
            if let Some(round) = notation::take_round_label(&mut words) {
                let earlier = answer.round.replace(round);
                if earlier.is_some_and(|earlier| earlier != round) {
                    reader.fault(&span, fault!("input-two-rounds"));
                }
            } else if notation::speaks_of_round(&words) {
                unread_round = Some(span.clone());
            }
            if let Some(found) = Header::of(&words) {
                header = found;
                continue;
            }
            if words.is_empty() || notation::is_heading(&words, roster) {
                header.is_numbered |= notation::counts_boards(&words);
                titles.extend(Some(words).filter(|words| !words.is_empty()));
                continue;
            }
        }
        if !words.is_empty() {
            tokens.append(&mut words);
            tokens.push(notation::Token::line_end(span.end));
        }
    }
    if let Some(span) = unread_round.filter(|_| answer.round.is_none()) {
        let text = reader.quote(&span);
        reader.fault(&span, fault!("input-round-unread", text));
    }
    if tokens.is_empty() && reader.fault_count() == 0 {
        reader.fault_near(None, fault!("input-no-pairings"));
    }
    let pairing = reader.attempt_from(tokens, roster, Extent::Table(header));
    if reader.fault_count() == 0 {
        reader.doubt_titles(&titles, &pairing, roster);
    }
    answer.pairing = Some(pairing);
    answer
}

/// A slip in one of the keys of plain text would otherwise pass for a title.
fn misspelt_key(key: &str) -> Option<&'static str> {
    let form = key_form(Some(key).filter(|key| key.len() < 20)?);
    let is_word = form.chars().all(char::is_alphabetic);
    let is_near = |known: &&str| is_word && strsim::damerau_levenshtein(&form, known) == 1;
    ["student", "round"].into_iter().find(is_near)
}
