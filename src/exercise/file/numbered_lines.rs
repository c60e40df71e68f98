//! Replies to numbered questions in their short forms, as plain text or under `answers:`.

use std::collections::BTreeMap;

use super::{ShortForm, read_typed};
use crate::exercise::{Answer, Exercise, Posed, questions_of};
use crate::formats::notation::{
    is_small_talk, key_form, means, plain_text, player_number, whole_number,
};
use crate::formats::yaml::{Node, Value};
use crate::formats::{ReadResult, Reader, Roster, Span, fault, open_message, quoted};
use crate::subject::{Extent, Input, PAIRINGS, Record, Shape};

type Line = (String, Span);

/// A question of a paper, with the players of its own exercise.
pub(super) struct Asked {
    posed: Posed,
    roster: Roster,
}

impl Asked {
    pub fn of(paper: &[Exercise], number: usize) -> Option<Asked> {
        let (part, question) = questions_of(paper).nth(number.checked_sub(1)?)?;
        Some(Asked {
            posed: part.pose_one(question, number, None).ok()?,
            roster: part.setting.roster(),
        })
    }

    /// What one line says on its own.
    pub fn alone(&self, line: &str) -> Option<Record> {
        let mut reply = Record::default();
        let form = ShortForm::new(&self.posed, &self.roster);
        form.enter(&mut reply, line).ok().map(|()| reply)
    }

    /// A board with no article, or an article with no board.
    pub fn half(&self, text: &str) -> Option<Record> {
        let [first, second] = &self.posed.form.inputs[..] else {
            return None;
        };
        if first.is_step || self.has_own_typing() && text.contains(['.', ' ']) {
            return None;
        }
        let (text, form) = (
            text.trim_matches(['?', '؟', ' ']),
            ShortForm::new(&self.posed, &self.roster),
        );
        let order = match text.contains(char::is_alphabetic) || text.contains('.') {
            true => [second, first],
            false => [first, second],
        };
        let is_one_word =
            |input: &&Input| input.field.shape != Shape::Article || !text.contains(' ');
        order
            .into_iter()
            .filter(is_one_word)
            .find_map(|input| form.read(input.field, text).ok())
    }

    /// Whether all of a reply is something that this question asks for.
    pub fn takes(&self, reply: &Record) -> bool {
        (reply.0.iter()).all(|(field, _)| self.posed.question.kind.reply.contains(field))
    }

    /// Whether any text at all is a reply.
    pub fn is_in_words(&self) -> bool {
        (self.posed.form.inputs.iter()).all(|input| input.field.shape == Shape::Text)
    }

    /// Whether it is typed in a way of its own, and so is neither a pairing nor an article.
    pub fn has_own_typing(&self) -> bool {
        self.posed.task.typing().is_some()
    }

    fn has_cards(&self) -> bool {
        matches!(self.posed.extent(), Some(Extent::Rows(..)))
    }

    /// Unlike at a prompt, no line replaces an earlier one.
    pub fn reply(&self, reader: &mut Reader, lines: &[Line]) -> Record {
        let mut reply = Record::default();
        let form = ShortForm::new(&self.posed, &self.roster);
        let inputs = &self.posed.form.inputs;
        if self.has_cards() {
            let count = |reply: &Record| reply.by_player(inputs[0].field).map_or(0, <[_]>::len);
            for (line, span) in lines {
                let before = count(&reply);
                let fault = match form.enter(&mut reply, line) {
                    Err(faults) => faults.into_iter().next(),
                    Ok(()) => (count(&reply) == before)
                        .then(|| fault!("input-key-repeated", key = quoted(line))),
                };
                fault
                    .into_iter()
                    .for_each(|fault| reader.fault(span, fault));
            }
            return reply;
        }
        let text = Vec::from_iter(lines.iter().map(|(line, _)| line.as_str())).join("\n");
        let read = match &inputs[..] {
            _ if lines.is_empty() => return reply,
            [only] => read_typed(only.field, &text, &self.roster),
            _ => form.enter(&mut reply, &text).map(|()| reply),
        };
        read.unwrap_or_else(|faults| {
            for fault in faults {
                let at = fault.place.as_ref().map_or(0, |place| place.line - 1);
                reader.fault(&lines[at.min(lines.len() - 1)].1, fault);
            }
            Record::default()
        })
    }
}

/// The cards of a YAML reply, if each is a text: `5: 2 +1 B none`.
pub(super) fn short_cards(node: &Node) -> Option<Vec<Line>> {
    let text = |node: &Node| Some((node.as_text()?.to_owned(), node.span.clone()));
    match &node.value {
        Value::Text(_) => Some(vec![text(node)?]),
        Value::List(items) => items.iter().map(text).collect(),
        Value::Map(entries) => match &entries[..] {
            [(key, cards)] if key.as_text().is_some_and(|key| key_form(key) == "cards") => {
                short_cards(cards)
            }
            _ => (entries.iter().filter(|(_, card)| !card.is_blank()))
                .map(|(key, card)| {
                    let player = player_number(key.as_text()?)?;
                    Some((format!("{player}: {}", card.as_text()?), card.span.clone()))
                })
                .collect(),
        },
    }
}

/// A line such as `4: 3-5 5.2.3`, `4) C8` or `Question 4`.
struct Numbered<'a> {
    number: usize,
    is_named: bool,
    rest: &'a str,
}

fn numbered(line: &str) -> Option<Numbered<'_>> {
    let (word, digits) = line.split_at(line.find(char::is_numeric)?);
    let (digits, rest) = digits.split_at(
        digits
            .find(|c: char| !c.is_numeric())
            .unwrap_or(digits.len()),
    );
    let is_named = means(&key_form(word), "question");
    let after = rest.trim_start().strip_prefix([':', '.', ')']);
    // `5:2` is a board and `5.2.3` an article.
    let after = after.filter(|after| is_named || !after.starts_with(char::is_numeric));
    let rest = after.or(is_named.then(|| rest.trim_start_matches([' ', '-'])))?;
    let number = whole_number(digits).filter(|_| is_named || word.is_empty())? as usize;
    Some(Numbered {
        number,
        is_named,
        rest: rest.trim(),
    })
}

pub(super) fn written_lines(source: &str) -> Vec<Line> {
    let mut start = 0;
    let line = |whole: &str| {
        let at = start + whole.len() - whole.trim_start().len();
        start += whole.len();
        (whole.trim().to_owned(), at..at + whole.trim().len())
    };
    let lines = source.split_inclusive('\n').map(line);
    lines
        .filter(|(line, _)| !line.is_empty() && !line.starts_with("# "))
        .collect()
}

/// Whether a text is one board or one bye, which a number before it may only count.
fn is_one_board(text: &str, roster: &Roster) -> bool {
    let read = read_typed(&PAIRINGS, text, roster);
    read.is_ok_and(|read| read.pairing().pairs.len() + read.pairing().byes.len() == 1)
}

/// Whether a line that begins with a number is the next card or board of the open question.
fn continues(asked: &Asked, so_far: &[Line], line: &str, found: &Numbered) -> bool {
    let counts = |(line, _): &Line| numbered(line).is_some_and(|it| it.number + 1 == found.number);
    match asked.posed.extent() {
        _ if found.is_named => false,
        Some(Extent::Rows(..)) => asked.alone(line).is_some(),
        Some(Extent::Seats(_)) => {
            is_one_board(found.rest, &asked.roster)
                && so_far.last().map_or(found.number == 1, counts)
        }
        _ => false,
    }
}

/// Reads plain text as numbered replies, unless its numbers only count the boards of a pairing.
pub(super) fn read_numbered(
    bytes: &[u8],
    paper: &[Exercise],
    roster: &Roster,
) -> Option<ReadResult<Answer>> {
    let (mut reader, source) = open_message(bytes, roster)?;
    let lines = written_lines(&source);
    let count = questions_of(paper).count();
    let is_reply = |found: Numbered| {
        let is_pairing = || count == 1 && paper[0].asked()[0].kind.reply.contains(&&PAIRINGS);
        let is_own = || Asked::of(paper, found.number).is_some_and(|own| own.has_own_typing());
        !is_pairing() && (found.is_named || !is_one_board(found.rest, roster) || is_own())
    };
    let lone = (count == 1).then(|| Asked::of(paper, 1)).flatten();
    let mut found = lines.iter().filter_map(|(line, _)| numbered(line));
    (found.any(is_reply) || lone.as_ref().is_some_and(Asked::has_own_typing)).then_some(())?;
    let mut answer = Answer::default();
    let mut parts: BTreeMap<usize, (Asked, Vec<Line>)> = BTreeMap::new();
    // The cards or the numbers of a lone question need no number above them.
    let lone = lone.filter(|own| own.has_cards() || own.has_own_typing());
    let mut open = lone.is_some().then_some(1);
    parts.extend(lone.map(|asked| (1, (asked, Vec::new()))));
    for (line, span) in lines {
        let part = open.and_then(|number| parts.get_mut(&number));
        let is_next = |found: &Numbered| {
            !part
                .as_ref()
                .is_some_and(|(asked, so_far)| continues(asked, so_far, &line, found))
        };
        let (key, value) = line.split_once(':').unwrap_or_default();
        let value =
            || Some(value.trim().trim_matches('"').to_owned()).filter(|text| !text.is_empty());
        if let Some(found) = numbered(&line).filter(is_next) {
            let number = found.number;
            let is_open = open == Some(number) && parts[&number].1.is_empty();
            match Asked::of(paper, number) {
                _ if parts.contains_key(&number) && !is_open => {
                    reader.fault(
                        &span,
                        fault!("input-key-repeated", key = quoted(&number.to_string())),
                    );
                }
                None => reader.fault(&span, fault!("input-no-question", number)),
                Some(asked) => {
                    let rest =
                        Some((found.rest.to_owned(), span)).filter(|rest| !rest.0.is_empty());
                    parts.insert(number, (asked, Vec::from_iter(rest)));
                    open = Some(number);
                }
            }
        } else if means(&key_form(key), "key-student") {
            answer.student = value();
        } else if key_form(key) == "paper" {
            answer.paper = value();
        } else if let Some((_, so_far)) = part.filter(|(asked, so_far)| {
            let has_digit = plain_text(&line).contains(|c: char| c.is_ascii_digit());
            match asked.is_in_words() {
                true => so_far.is_empty() || asked.posed.task.is_marked_by_hand(),
                false => {
                    has_digit
                        || so_far.is_empty() && !asked.has_cards()
                        || asked.alone(&line).is_some()
                }
            }
        }) {
            so_far.push((line, span));
        } else if !["format:1", "answers:"].contains(&key_form(&line).as_str()) {
            let warning = fault!("input-no-reply", text = quoted(&line));
            reader.warn(&span, warning.harmless_if(is_small_talk(&line, roster)));
        }
        if reader.has_seen_enough() {
            break;
        }
    }
    for (number, (asked, lines)) in parts {
        let reply = asked.reply(&mut reader, &lines);
        answer
            .numbered
            .extend((!reply.is_blank()).then_some((number, reply)));
    }
    Some(reader.conclude(Some(answer)))
}
