//! Reads an answer, with its working and its replies to numbered questions.

use std::collections::BTreeMap;

use super::numbered_lines::{Asked, read_numbered, short_cards};
use super::read_record::RecordReader;
use super::words;
use crate::exercise::{Answer, Exercise, questions_of};
use crate::formats::yaml::{self, Fields, Node};
use crate::formats::{ReadResult, fault, read_answer_with};
use crate::subject::{ARTICLE, Citation, Field, PAIRINGS, Record, Shape, Value};

/// Reads an answer, in YAML or plain text, to a paper of these exercises. It may have any field of
/// their subjects, and call the first one's players by name.
pub(crate) fn read_answer(bytes: &[u8], paper: &[Exercise]) -> ReadResult<Answer> {
    let roster = paper.first().map(|first| {
        let mut roster = first.setting.roster();
        roster.asked_round = first.round.or(first.setting.usual_round());
        roster
    });
    let roster = &roster.unwrap_or_default();
    let mut all: Vec<&Field> = Vec::new();
    for field in paper
        .iter()
        .flat_map(|part| part.subject.kinds())
        .flat_map(|kind| kind.reply)
    {
        all.extend((!all.contains(field)).then_some(field));
    }
    let keys = all.iter().flat_map(|field| field.keys).copied();
    let keys = Vec::from_iter(keys.chain(["paper", "answers"]));
    let read = read_answer_with(bytes, roster, &keys, |reader, fields| {
        let id = fields.take("paper").and_then(|node| reader.line(node));
        let at_top = fields
            .peek("answers")
            .is_none()
            .then(|| numbered_keys(fields, paper))
            .flatten();
        let reader = &mut RecordReader { reader, roster };
        let others = all.iter().copied().filter(|&field| *field != PAIRINGS);
        Answer {
            paper: id,
            unnumbered: reader.take(fields, others),
            numbered: (fields.take("answers").or(at_top.as_ref()))
                .and_then(|node| numbered(reader, node, &all, paper))
                .unwrap_or_default(),
            ..Answer::default()
        }
    });
    // Numbered lines are tried unless the file is sound YAML, or meant to be.
    let is_yaml = match &read {
        Ok(read) => read.value.1.is_some(),
        Err(_) => has_yaml_keys(bytes, &all),
    };
    if !is_yaml && let Some(numbered) = read_numbered(bytes, paper, roster) {
        return numbered;
    }
    Ok(read?.map(|(bare, more)| {
        let mut answer = Answer {
            student: bare.student,
            round: bare.round,
            ..more.unwrap_or_default()
        };
        answer
            .unnumbered
            .0
            .extend(bare.pairing.map(|given| (&PAIRINGS, Value::Boards(given))));
        answer
    }))
}

/// Whether some line has a key that only YAML has, so that the faults of its YAML are the ones to tell.
fn has_yaml_keys(bytes: &[u8], all: &[&'static Field]) -> bool {
    let is_field = |(key, value): (&str, &str)| {
        let is_other_format = key == "format" && value.trim() != "1";
        key == "answers" || is_other_format || all.iter().any(|field| field.is_named(key.trim()))
    };
    let text = String::from_utf8_lossy(bytes);
    text.lines()
        .filter_map(|line| line.split_once(':'))
        .any(is_field)
}

/// The replies that stand under their numbers with no `answers:` above them.
fn numbered_keys(fields: &mut Fields, paper: &[Exercise]) -> Option<Node> {
    let count = questions_of(paper).count();
    let entries = Vec::from_iter((1..=count).filter_map(|number: usize| {
        let reply = fields.take_number(number)?;
        Some((reply.0.clone(), reply.1.clone()))
    }));
    let span = entries.first()?.0.span.clone();
    Some(Node {
        value: yaml::Value::Map(entries),
        span,
    })
}

/// A reply in the words that `practice` asks for, where they are more than one field's value.
fn short_form(
    records: &mut RecordReader,
    node: &Node,
    paper: &[Exercise],
    number: usize,
) -> Option<Record> {
    let (_, question) = questions_of(paper).nth(number.checked_sub(1)?)?;
    match question.kind.reply {
        [only] if matches!(only.shape, Shape::ByPlayer(_)) => {
            let cards = short_cards(node)?;
            Some(Asked::of(paper, number)?.reply(records.reader, &cards))
        }
        [_, second] if **second == ARTICLE => {
            let text = node
                .as_text()
                .filter(|text| text.contains([' ', ',', ':']))?;
            Asked::of(paper, number)?.alone(text)
        }
        _ if node.is_map() => None,
        _ => {
            let asked = Asked::of(paper, number).filter(Asked::has_own_typing)?;
            let items = node.items().iter().map(|item| records.reader.text(item));
            let line = items.collect::<Option<Vec<_>>>()?.join(" ");
            Some(asked.reply(records.reader, &[(line, node.span.clone())]))
        }
    }
}

fn numbered(
    records: &mut RecordReader,
    node: &Node,
    all: &[&'static Field],
    paper: &[Exercise],
) -> Option<BTreeMap<usize, Record>> {
    let mut given = Vec::new();
    if node.is_map() {
        for (key, value) in records.reader.entries(node)? {
            given.extend(
                records
                    .reader
                    .whole_number(key)
                    .map(|n| (n as usize, value)),
            );
        }
    } else {
        given.extend((1..).zip(node.items()));
    }
    let mut replies = BTreeMap::new();
    for (number, node) in given.into_iter().filter(|(_, node)| !node.is_blank()) {
        let short = short_form(records, node, paper, number);
        let reply = match in_short(node, all, paper, number) {
            _ if short.is_some() => short,
            Some(field) => Some(records.read(field, node)),
            None => records.map(node, all),
        };
        let asked = questions_of(paper).nth(number.wrapping_sub(1));
        let is_unasked = |(field, _): &(&Field, Value)| {
            (asked.as_ref()).is_some_and(|(_, question)| !question.kind.reply.contains(field))
        };
        if reply.iter().flat_map(|own| &own.0).any(is_unasked) {
            (records.reader).warn(&node.span, fault!("input-not-asked", number));
        }
        replies.extend(
            reply
                .filter(|reply| !reply.is_blank())
                .map(|reply| (number, reply)),
        );
    }
    Some(replies)
}

/// The field that a reply fills in without naming it.
fn in_short(
    node: &Node,
    all: &[&'static Field],
    paper: &[Exercise],
    number: usize,
) -> Option<&'static Field> {
    if let yaml::Value::Map(entries) = &node.value {
        let is_row = |(key, row): &(Node, Node)| {
            row.is_map()
                && !all
                    .iter()
                    .any(|field| key.as_text().is_some_and(|key| field.is_named(key)))
        };
        let rows = all
            .iter()
            .find(|field| matches!(field.shape, Shape::ByPlayer(_)));
        return rows.copied().filter(|_| entries.iter().all(is_row));
    }
    let Some((part, question)) = questions_of(paper).nth(number.wrapping_sub(1)) else {
        // Whatever it holds, it is refused when it is marked.
        return Some(if node.as_text().is_some() {
            &ARTICLE
        } else {
            &PAIRINGS
        });
    };
    let (asked, own) = (question.kind.reply, question.kind.reply.first().copied());
    // The first number of a pairing may be that of an article too.
    let looks_like_one = |text: &str| match words::citation(text) {
        Citation::Nothing => true,
        Citation::Article(article) => {
            let is_known = part.subject.article(&article, part.edition()).is_some();
            let is_bare = article.chars().all(|c| c.is_ascii_digit());
            match text.contains('-') {
                true => is_known && !is_bare,
                false => is_known || article.contains('.'),
            }
        }
    };
    let is_article = asked.contains(&&ARTICLE) && node.as_text().is_some_and(looks_like_one);
    let is_one_word = |field: &&Field| {
        matches!(
            field.shape,
            Shape::Score | Shape::Signed | Shape::Text | Shape::Word(..)
        )
    };
    Some(
        own.filter(is_one_word)
            .unwrap_or(if is_article { &ARTICLE } else { &PAIRINGS }),
    )
}
