//! Reads an answer, with its working and its replies to numbered questions.

use std::collections::BTreeMap;

use super::words;
use crate::document::{Text, msg};
use crate::exercise::{Answer, BracketNote, CardNote, Citation, Column, Reply, Working};
use crate::formats::yaml::{Fields, Node};
use crate::formats::{ReadResult, Reader, Roster, fault, notation, read_answer_with};
use crate::subjects::pairing::engine::Wish;
use crate::tournament::PlayerId;

/// The keys that a reply has and a map of cards or boards does not.
const REPLY_KEYS: [&str; 8] = [
    "pairings", "cards", "working", "colours", "colors", "article", "players", "rule",
];

/// Reads an answer in YAML or plain text. The roster lets it call players by name.
pub(crate) fn read_answer(bytes: &[u8], roster: &Roster) -> ReadResult<Answer> {
    let read = read_answer_with(bytes, roster, |reader, fields| Answer {
        paper: fields.take("paper").and_then(|node| reader.line(node)),
        unnumbered: reply(reader, fields, roster),
        numbered: (fields.take("answers"))
            .and_then(|node| numbered(reader, node, roster))
            .unwrap_or_default(),
        ..Answer::default()
    })?;
    Ok(read.map(|(basic, more)| {
        let mut answer = more.unwrap_or_default();
        (answer.student, answer.round) = (basic.student, basic.round);
        answer.unnumbered.pairing = basic.pairing;
        answer
    }))
}

fn numbered(reader: &mut Reader, node: &Node, roster: &Roster) -> Option<BTreeMap<usize, Reply>> {
    let mut given = Vec::new();
    if node.is_map() {
        for (key, value) in reader.entries(node)? {
            given.extend(reader.whole_number(key).map(|n| (n as usize, value)));
        }
    } else {
        given.extend((1..).zip(node.items()));
    }
    let given = given.into_iter().filter(|(_, node)| !node.is_blank());
    let replies = given.filter_map(|(n, node)| Some((n, numbered_reply(reader, node, roster)?)));
    Some(replies.collect())
}

/// A reply with its keys, or in short: an article, a list of boards, or a map of cards.
fn numbered_reply(reader: &mut Reader, node: &Node, roster: &Roster) -> Option<Reply> {
    let mut short = Reply::default();
    if !node.is_map() {
        match node.as_text().filter(|text| is_citation(text)) {
            Some(text) => short.article = Some(words::citation(text)),
            None => short.pairing = Some(reader.pairing(node, roster)),
        }
        return Some(short);
    }
    let mut fields = reader.fields(node)?;
    let has_keys = REPLY_KEYS.iter().any(|key| fields.peek(key).is_some());
    if !has_keys && reader.entries(node)?.iter().all(|(_, card)| card.is_map()) {
        short.working.cards = cards(reader, node, roster)?;
        return Some(short);
    }
    let pairing = fields.take_any(&["pairings", "pairing"]);
    let reply = Reply {
        pairing: pairing.map(|node| reader.pairing(node, roster)),
        ..reply(reader, &mut fields, roster)
    };
    reader.finish(fields);
    Some(reply)
}

fn is_citation(text: &str) -> bool {
    let citation = words::citation(text);
    let is_dotted = matches!(&citation, Citation::Article(article) if article.contains('.'));
    citation == Citation::Nothing
        || citation.rule(Default::default()).is_some()
        || is_dotted && !text.contains('-')
}

/// All of a reply but its pairing.
fn reply(reader: &mut Reader, fields: &mut Fields<'_>, roster: &Roster) -> Reply {
    let cards = (fields.take("cards")).and_then(|node| cards(reader, node, roster));
    let brackets = fields.take_any(&["working", "brackets"]);
    let brackets = (brackets.map_or(&[][..], Node::items).iter())
        .filter(|node| !node.is_blank())
        .filter_map(|node| bracket(reader, node, roster))
        .filter(|note| *note != BracketNote::default())
        .collect();
    let colours = fields
        .take_any(&["colours", "colors"])
        .map(|node| citations(reader, node, |reader, key| reader.pair(key, roster)));
    let players = fields.take_any(&["wrong", "players"]);
    Reply {
        pairing: None,
        working: Working {
            cards: cards.unwrap_or_default(),
            brackets,
            colours: colours.unwrap_or_default(),
        },
        article: (fields.take_any(&["article", "rule"])).and_then(|node| citation(reader, node)),
        players: (players.and_then(|node| named(reader, node, roster))).unwrap_or_default(),
    }
}

/// Players as a list, or as a board or a bye.
fn named(reader: &mut Reader, node: &Node, roster: &Roster) -> Option<Vec<PlayerId>> {
    let says_bye = |node: &Node| {
        let text = notation::plain_text(node.as_text().unwrap_or_default());
        text.ends_with(" bye") || text.ends_with("استراحت")
    };
    if !node.items().iter().any(says_bye) {
        return reader.players(node, roster);
    }
    let attempt = reader.attempt(node, roster);
    let paired = attempt.pairs.iter().flat_map(|p| [p.white, p.black]);
    Some(paired.chain(attempt.byes).collect())
}

fn cards(reader: &mut Reader, node: &Node, roster: &Roster) -> Option<Vec<CardNote>> {
    let entries = reader.entries(node)?.into_iter();
    let notes = (entries.filter(|(_, card)| !card.is_blank()))
        .filter_map(|(player, node)| card(reader, player, node, roster));
    Some(notes.filter(|note| !note.entries.is_empty()).collect())
}

fn card(reader: &mut Reader, player: &Node, node: &Node, roster: &Roster) -> Option<CardNote> {
    let player = reader.player(player, roster);
    let mut fields = reader.fields(node)?;
    let mut entries = Vec::new();
    for column in Column::ALL {
        let Some(node) = fields.take_any(words::spellings(column)) else {
            continue;
        };
        let remedy = msg!("exercise-card-entry-fix", column = Text::Key(column.key()));
        let refusal = |text| fault!("exercise-card-entry", text = text).with_remedy(remedy);
        let read = reader.parsed(node, |text| words::entries(column, text), refusal);
        entries.extend(read.unwrap_or_default());
    }
    reader.finish(fields);
    entries.dedup();
    player.map(|player| CardNote { player, entries })
}

fn bracket(reader: &mut Reader, node: &Node, roster: &Roster) -> Option<BracketNote> {
    let mut fields = reader.fields(node)?;
    let mut players = |keys: &[&'static str]| {
        let node = fields.take_any(keys)?;
        match node.as_text().map(words::citation) {
            Some(Citation::Nothing) => Some(Vec::new()),
            _ => reader.players(node, roster),
        }
    };
    let mut note = BracketNote {
        members: players(&["bracket", "players"]),
        s1: players(&["s1"]),
        s2: players(&["s2"]),
        limbo: players(&["limbo"]),
        remainder: players(&["remainder"]),
        downfloaters: players(&["downfloaters", "downfloater", "floaters", "bye"]),
        ..BracketNote::default()
    };
    if let Some(node) = fields.take("rejected") {
        note.rejected = citations(reader, node, |reader, key| wish(reader, key, roster));
    }
    if let Some(node) = fields.take_any(&["pairs", "pairings"]) {
        let attempt = reader.attempt(node, roster);
        note.pairs = Some(attempt.pairs.iter().map(|p| [p.white, p.black]).collect());
        if !attempt.byes.is_empty() {
            note.downfloaters.get_or_insert(attempt.byes);
        }
    }
    reader.finish(fields);
    Some(note)
}

/// One pair, or one bye.
pub(super) fn wish(reader: &mut Reader, node: &Node, roster: &Roster) -> Option<Wish> {
    let faults = reader.fault_count();
    let attempt = reader.attempt(node, roster);
    match (&attempt.pairs[..], &attempt.byes[..]) {
        _ if reader.fault_count() > faults => None,
        ([pair], []) => Some(Wish::Pair([pair.white, pair.black])),
        ([], [player]) => Some(Wish::Bye(*player)),
        _ => {
            let text = reader.quote(&node.span);
            reader.refuse(&node.span, fault!("exercise-not-one-pair", text = text))
        }
    }
}

/// A map from something to an article, or a list of such maps. A blank article claims nothing.
fn citations<T>(
    reader: &mut Reader,
    node: &Node,
    subject: impl Fn(&mut Reader, &Node) -> Option<T>,
) -> Vec<(T, Citation)> {
    let mut cited = Vec::new();
    for map in node.items() {
        for (key, value) in reader.entries(map).unwrap_or_default() {
            let subject = subject(reader, key);
            cited.extend(subject.zip(citation(reader, value)));
        }
    }
    cited
}

/// YAML takes `[C1]`, as the Handbook prints it, for a list.
fn citation(reader: &mut Reader, node: &Node) -> Option<Citation> {
    let node = match node.items() {
        [] => return None,
        [only] => only,
        _ => node,
    };
    reader.text(node).map(words::citation)
}
