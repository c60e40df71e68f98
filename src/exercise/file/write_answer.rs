//! Writes an answer so that it reads back as it was.

use super::words::{FLOATS, NONE, STRENGTHS};
use super::write::{Lines, attempt, list, map, quoted, unless_empty, wish};
use crate::exercise::{Answer, BracketNote, CardEntry, Citation, Reply};
use crate::formats::FORMAT;
use crate::subjects::pairing::engine::Wish;
use crate::tournament::{Colour, GivenPair, PlayerId};

pub(crate) fn write_answer(answer: &Answer) -> String {
    let mut lines = Lines::default();
    lines.key("format", Some(FORMAT));
    lines.key("student", answer.student.as_deref().map(quoted));
    lines.key("paper", answer.paper.as_deref().map(quoted));
    lines.key("round", answer.round);
    let mut replies = Lines::default();
    for (number, numbered) in &answer.numbered {
        replies.block(&number.to_string(), reply(numbered));
    }
    let mut rest = reply(&answer.unnumbered);
    rest.block("answers", replies);
    lines.text() + &rest.text()
}

fn reply(reply: &Reply) -> Lines {
    let (mut lines, mut cards, mut brackets) = <(Lines, Lines, Lines)>::default();
    for card in &reply.working.cards {
        let entries = (card.entries.iter()).map(|&e| (e.column().key().into(), written(e)));
        cards.key(&card.player.to_string(), Some(map(entries)));
    }
    lines.block("cards", cards);
    (reply.working.brackets.iter()).for_each(|note| brackets.item(bracket(note)));
    lines.block("working", brackets);
    let colours = unless_empty(&reply.working.colours).map(|colours| {
        let board = |pair: &GivenPair| wish(Wish::Pair([pair.white, pair.black]));
        map(colours.iter().map(|(pair, by)| (board(pair), citation(by))))
    });
    lines.key("colours", colours);
    lines.key("pairings", reply.pairing.as_ref().map(attempt));
    lines.key("wrong", unless_empty(&reply.players).map(list));
    lines.key("article", reply.article.as_ref().map(citation));
    lines
}

fn bracket(note: &BracketNote) -> Lines {
    let players = |players: &Option<Vec<PlayerId>>| players.as_ref().map(list);
    let rejected = unless_empty(&note.rejected)
        .map(|all| map(all.iter().map(|(what, by)| (wish(*what), citation(by)))));
    let pairs = |pairs: &Vec<[PlayerId; 2]>| list(pairs.iter().map(|&p| wish(Wish::Pair(p))));
    let mut lines = Lines::default();
    lines.key("bracket", players(&note.members));
    lines.key("s1", players(&note.s1));
    lines.key("s2", players(&note.s2));
    lines.key("limbo", players(&note.limbo));
    lines.key("remainder", players(&note.remainder));
    lines.key("rejected", rejected);
    lines.key("pairs", note.pairs.as_ref().map(pairs));
    lines.key("downfloaters", players(&note.downfloaters));
    lines
}

fn citation(citation: &Citation) -> String {
    quoted(match citation {
        Citation::Article(article) => article,
        Citation::Nothing => NONE[0],
    })
}

fn written(entry: CardEntry) -> String {
    match entry {
        CardEntry::Score(score) => score.to_string(),
        CardEntry::Difference(0) => "0".into(),
        CardEntry::Difference(difference) => format!("{difference:+}"),
        CardEntry::Prefers(Some(Colour::White)) => "W".into(),
        CardEntry::Prefers(Some(Colour::Black)) => "B".into(),
        CardEntry::Prefers(None) => NONE[0].into(),
        CardEntry::Strength(strength) => word(&STRENGTHS, strength).into(),
        CardEntry::Float(float) | CardEntry::EarlierFloat(float) => word(&FLOATS, float).into(),
    }
}

fn word<T: PartialEq>(words: &[(T, &[&'static str])], meaning: Option<T>) -> &'static str {
    let found = words.iter().find(|word| Some(&word.0) == meaning.as_ref());
    found.map_or(NONE[0], |(_, words)| words[0])
}
