//! A tournament in YAML.

mod particulars;
mod player_line;
mod players;
mod ranking;
mod rounds;
mod terms;
mod write;

pub(crate) use write::write_yaml;

use super::load::Need;
use super::yaml::{Fields, Node};
use super::{Options, Reader, Roster, fault, notation};
use crate::tournament::{Draft, RankingTerms, Round, Tournament};

/// The keys of an exercise, which a reader of tournaments passes over.
const EXERCISE_KEYS: [&str; 10] = [
    "subject",
    "questions",
    "teaches",
    "rubric",
    "difficulty",
    "id",
    "paper",
    "student",
    "intro",
    "seed",
];
const TOTAL_ROUNDS: [&str; 4] = ["total_rounds", "number_of_rounds", "rounds_total", "total"];
const INITIAL_COLOUR: [&str; 4] = [
    "initial_colour",
    "initial_color",
    "first_colour",
    "first_color",
];

/// Those of a file's keys that only an exercise has.
pub(super) fn exercise_keys(fields: &Fields<'_>) -> Vec<&'static str> {
    let is_given = |key: &&'static str| fields.peek(key).is_some();
    EXERCISE_KEYS.into_iter().filter(is_given).collect()
}

/// The tournament, the round that the file asks about, and what `more` made of its other keys.
pub(super) fn read<T>(
    reader: &mut Reader,
    options: Options,
    need: Need,
    more: impl FnOnce(&mut Reader, &mut Fields<'_>, &Roster) -> T,
) -> Option<(Tournament, Option<Round>, T)> {
    let root = reader.yaml()?;
    if !root.is_map() {
        return reader.refuse(&root.span, fault!("input-not-a-tournament"));
    }
    let mut fields = reader.fields(&root)?;
    reader.format_number(&mut fields)?;
    if let (Some(pairings), None) = (fields.peek("pairings"), fields.peek("players")) {
        return reader.refuse(&pairings.span, fault!("input-answer-as-tournament"));
    }
    let is_other = |text: &str| !["", "pairing"].contains(&&*notation::key_form(text));
    let subject = fields.peek("subject");
    let other_subject = subject.filter(|node| node.as_text().is_none_or(is_other));
    if let Some(node) = other_subject.filter(|_| need != Need::Results) {
        return reader.refuse(&node.span, fault!("input-other-subject"));
    }
    let total = fields.take_any(&TOTAL_ROUNDS);
    let stated_total = total.and_then(|node| reader.round(node));
    let mut draft = heading(reader, &mut fields, options, need, other_subject.is_some());
    draft.total_rounds = options.total_rounds.or(stated_total);
    draft.players = players::read(reader, &mut fields);
    let roster = Roster::of(&draft.players);
    players::read_comings_and_goings(reader, &mut fields, &roster, &mut draft.players);
    rounds::read(reader, &mut fields, &roster, &mut draft);
    terms::read(reader, &mut fields, &roster, &mut draft);
    ranking::read(reader, &mut fields, need, &mut draft);
    let round = reader.optional(&mut fields, &["round"], Reader::round);
    let more = more(reader, &mut fields, &roster);
    for key in EXERCISE_KEYS {
        fields.take(key);
    }
    reader.finish(fields);
    let is_to_pair = need != Need::Results && draft.is_swiss();
    if is_to_pair && draft.initial_colour.is_none() && draft.rounds.is_empty() {
        reader.warn_near(None, fault!("input-colour-assumed"));
    }
    let total_at = total.filter(|_| options.total_rounds.is_none());
    let tournament = reader.validate(draft, total_at.map(|node| &node.span))?;
    Some((tournament, round, more))
}

fn heading(
    reader: &mut Reader,
    fields: &mut Fields<'_>,
    options: Options,
    need: Need,
    has_other_subject: bool,
) -> Draft {
    let mut stated = fields.take_any(&["rules", "edition"]);
    // In an exercise on another subject, or with a year that pairing lacks, the tie-breaks' are meant.
    let is_for_ranking = |node: &mut &Node| {
        let text = node.as_text().unwrap_or_default();
        let is_theirs =
            notation::tiebreak_rules(text).is_some() && notation::edition(text).is_none();
        need == Need::Results && (has_other_subject || is_theirs)
    };
    let rules = stated
        .take_if(is_for_ranking)
        .and_then(|node| ranking::edition(reader, node));
    let edition = stated.and_then(|node| {
        let refusal = |text| fault!("input-rules", text);
        reader.parsed(node, notation::edition, refusal)
    });
    let mut draft = Draft {
        title: reader.optional(fields, &["title", "name", "tournament"], Reader::line),
        initial_colour: reader.optional(fields, &INITIAL_COLOUR, Reader::colour),
        ranking: RankingTerms {
            rules,
            ..RankingTerms::default()
        },
        particulars: particulars::read(reader, fields),
        ..Draft::default()
    };
    draft.edition = options.rules.or(edition).unwrap_or(draft.dated_edition());
    draft
}
