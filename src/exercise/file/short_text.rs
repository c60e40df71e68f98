//! An answer in a few lines with no indentation, which a message keeps as they are.

use super::read_answer;
use super::write::{in_line, quoted, written};
use crate::exercise::{Answer, Exercise};
use crate::formats::yaml::flow_map;
use crate::subject::{Record, Value};

/// In the short forms if they read back as this answer, and otherwise with every key.
pub(crate) fn short_text(answer: &Answer, exercise: &Exercise) -> String {
    let labels = [
        ("student", answer.student.as_deref().map(quoted)),
        ("paper", answer.paper.as_deref().map(quoted)),
        ("round", answer.round.map(|round| round.to_string())),
    ];
    let labels = labels
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?)));
    let unnumbered = answer
        .unnumbered
        .0
        .iter()
        .map(|(field, value)| (field.key(), written(value)));
    let head = String::from_iter(
        labels
            .chain(unnumbered)
            .map(|(key, value)| format!("{key}: {value}\n")),
    );
    let replies = answer.numbered.iter();
    let short = replies
        .clone()
        .map(|(number, own)| format!("{number}: {}\n", in_short(own)));
    let short = head.clone() + &String::from_iter(short);
    let read = read_answer(short.as_bytes(), std::slice::from_ref(exercise));
    match read.is_ok_and(|read| read.value == *answer && read.warnings.is_empty()) {
        true => short,
        false => format!(
            "{head}answers: {}\n",
            flow_map(replies.map(|(number, own)| (number, in_line(own))))
        ),
    }
}

fn in_short(reply: &Record) -> String {
    let short = |(_, value): &(_, Value)| match value {
        Value::Players(players) => {
            Vec::from_iter(players.iter().map(ToString::to_string)).join("-")
        }
        Value::ByPlayer(cards) => {
            Vec::from_iter(cards.iter().map(|(_, card)| in_short(card))).join("; ")
        }
        Value::Numbers(_) => written(value).replace(['[', ']', ',', '"'], "") + ";",
        _ => written(value).trim_matches(['[', ']']).to_owned(),
    };
    Vec::from_iter(reply.0.iter().map(short)).join(" ")
}
