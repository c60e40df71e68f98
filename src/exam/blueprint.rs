//! What an instructor asks of an exam, and the file that says it.

use std::collections::HashSet;

use crate::document::{Message, msg};
use crate::exercise::pass_mark;
use crate::formats::notation::{self, key_form};
use crate::formats::yaml::{Fields, Node};
use crate::formats::{Fault, ReadResult, Reader, fault};
use crate::subject::{Difficulty, Marks, Request, Rubric, Topic};
use crate::subjects::SubjectId;
use crate::tournament::{Edition, Round};

const MOST_STUDENTS: usize = 500;
const MOST_QUESTIONS: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct Blueprint {
    pub title: Option<String>,

    /// One entry a student, with the name if the blueprint gives names.
    pub students: Vec<Option<String>>,
    pub seed: Option<u64>,
    pub rubric: Rubric,
    pub questions: Vec<Item>,
}

/// One question of every paper.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub subject: SubjectId,
    /// Its seed is not yet set.
    pub request: Request,
    pub marks: Option<Marks>,
    /// Whether the paper shows only the results, from which the cards must be worked out.
    pub is_bare: bool,
}

/// What the whole blueprint or one question may say about the positions.
#[derive(Clone, Copy, Default)]
struct Terms {
    subject: SubjectId,
    players: Option<u16>,
    round: Option<Round>,
    difficulty: Option<Difficulty>,
    marks: Option<Marks>,
    is_bare: bool,
}

pub(crate) fn read_blueprint(bytes: &[u8]) -> ReadResult<Blueprint> {
    let mut reader = Reader::open(bytes)?;
    let read = reader.yaml().and_then(|root| blueprint(&mut reader, &root));
    reader.conclude(read)
}

fn blueprint(reader: &mut Reader, root: &Node) -> Option<Blueprint> {
    if !root.is_map() {
        return reader.refuse(&root.span, fault!("exam-not-a-blueprint"));
    }
    let mut fields = reader.fields(root)?;
    reader.format_number(&mut fields)?;
    let title = reader.optional(&mut fields, &["title"], Reader::line);
    let subject = subject(reader, &mut fields).unwrap_or_default();
    // C12 is one rule in 2017 and another in 2026, so the edition is never assumed.
    let stated = match subject.has_editions() {
        true => reader.required(&mut fields, &["rules", "edition"]),
        false => fields.take_any(&["rules", "edition"]),
    };
    let edition = stated.and_then(|node| {
        reader.parsed(node, notation::edition, |text| fault!("exam-edition", text))
    });
    let students = reader.required_as(&mut fields, &["students"], students);
    let (seed, mut rubric) = (reader.seed(&mut fields), Rubric::default());
    rubric.pass = pass_mark(reader, &mut fields).unwrap_or(rubric.pass);
    let usual = terms(
        reader,
        &mut fields,
        Terms {
            subject,
            ..Terms::default()
        },
    );
    let listed = reader.required(&mut fields, &["questions"]);
    reader.finish(fields);
    let listed =
        listed.filter(|_| edition.is_some() || stated.is_none() && !subject.has_editions())?;
    if !(1..=MOST_QUESTIONS).contains(&listed.items().len()) {
        let fault = fault!("exam-questions-count", most = MOST_QUESTIONS);
        return reader.refuse(&listed.span, fault);
    }
    let read = |node| item(reader, node, edition, usual);
    let questions: Vec<Option<Item>> = listed.items().iter().map(read).collect();
    Some(Blueprint {
        title,
        students: students?,
        seed,
        rubric,
        questions: questions.into_iter().collect::<Option<_>>()?,
    })
}

fn subject(reader: &mut Reader, fields: &mut Fields) -> Option<SubjectId> {
    reader.looked_up(fields.take("subject")?, SubjectId::named)
}

fn students(reader: &mut Reader, node: &Node) -> Option<Vec<Option<String>>> {
    let count = match node.as_text() {
        Some(text) => notation::whole_number(text).map_or(0, |count| count as usize),
        None => node.items().len(),
    };
    if !(1..=MOST_STUDENTS).contains(&count) {
        return reader.refuse(&node.span, fault!("exam-students", most = MOST_STUDENTS));
    }
    if node.as_text().is_some() {
        return Some(vec![None; count]);
    }
    let mut seen = HashSet::new();
    let mut name = |node: &Node| {
        let name = reader.line(node).filter(|name| !name.is_empty())?;
        if !seen.insert(notation::plain_text(&name)) {
            let text = reader.quote(&node.span);
            reader.fault(&node.span, fault!("exam-student-twice", text));
        }
        Some(name)
    };
    Some(node.items().iter().map(&mut name).collect())
}

fn terms(reader: &mut Reader, fields: &mut Fields, usual: Terms) -> Terms {
    let players = reader.optional(fields, &["players"], Reader::whole_number);
    let round = reader.optional(fields, &["round"], Reader::round);

    let difficulty = Difficulty::take(reader, fields);
    let marks = fields.take("marks").and_then(|node| {
        let positive = |text: &str| notation::score(text).filter(|&marks| marks > Marks::ZERO);
        reader.parsed(node, positive, |text| fault!("exam-marks", text))
    });
    let is_bare = fields.take("given").and_then(|node| {
        let find = |text: &str| match key_form(text).as_str() {
            "cards" => Some(false),
            "results" => Some(true),
            _ => None,
        };
        reader.parsed(node, find, |text| fault!("exam-given", text))
    });
    Terms {
        subject: usual.subject,
        is_bare: is_bare.unwrap_or(usual.is_bare),
        players: (players.map(|n| u16::try_from(n).unwrap_or(u16::MAX))).or(usual.players),
        round: round.or(usual.round),
        difficulty: difficulty.or(usual.difficulty),
        marks: marks.or(usual.marks),
    }
}

/// A map; or only an article, or a kind that needs none.
fn item(reader: &mut Reader, node: &Node, edition: Option<Edition>, usual: Terms) -> Option<Item> {
    let (mut taught, mut kind, mut terms_of_it) = (Some(node), None, usual);
    if node.is_map() {
        let mut fields = reader.fields(node)?;
        taught = fields.take_any(&["teach", "teaches", "rule", "article"]);
        let named = fields.take_any(&["kind", "type"]);
        let subject = subject(reader, &mut fields).unwrap_or(usual.subject);
        terms_of_it = terms(reader, &mut fields, Terms { subject, ..usual });
        kind = named.map(|node| reader.looked_up(node, |name| terms_of_it.subject.kind(name)));
        reader.finish(fields);
    } else if let Some(named) = node
        .as_text()
        .and_then(|name| usual.subject.kind(name).ok())
    {
        (taught, kind) = (None, Some(Some(named)));
    }
    let Terms {
        subject,
        players,
        round,
        difficulty,
        marks,
        is_bare,
    } = terms_of_it;
    let edition = match edition {
        None if subject.has_editions() => {
            return reader.refuse(&node.span, fault!("exam-no-edition"));
        }
        edition => edition.unwrap_or_default(),
    };
    let topic = taught.map(|node| topic(reader, node, subject, edition));
    let kind = kind.unwrap_or(Some(subject.usual_kind()))?;
    let (topic, round) = match (topic, kind.usual, &subject.topics(edition)[..]) {
        (Some(topic), ..) => (topic?, round),
        (None, Some((slug, usual)), all) => (
            all.iter().find(|own| own.slug == slug)?.clone(),
            round.or(Some(usual)),
        ),
        (None, None, [only]) => (only.clone(), round),
        _ => return reader.refuse(&node.span, fault!("exam-no-rule")),
    };
    let request = Request {
        players,
        round,
        difficulty,
        ..Request::new(topic, kind, 0)
    };
    if let Err(reason) = subject.check(&request) {
        return reader.refuse(&node.span, refusal(reason, msg!("exam-impossible-remedy")));
    }
    let is_bare = is_bare || kind.asks_for_facts;
    Some(Item {
        subject,
        request,
        marks,
        is_bare,
    })
}

fn topic(reader: &mut Reader, node: &Node, subject: SubjectId, edition: Edition) -> Option<Topic> {
    let [only] = node.items() else {
        return reader.refuse(&node.span, fault!("exam-several-rules"));
    };
    let find = |text: &str| {
        subject
            .topic(text, Some(edition))
            .map_err(|reason| refusal(reason, msg!("exam-topic-remedy")))
    };
    let topic = reader.looked_up(only, find)?;
    let as_spelt = only
        .as_text()
        .filter(|text| text.contains('.'))
        .and_then(|text| subject.topic(text, None).ok());
    if as_spelt.is_some_and(|other| other.slug != topic.slug) {
        let (text, name) = (reader.quote(&only.span), topic.name.clone());
        reader.warn(
            &only.span,
            fault!("exam-spelling", text, topic = name, edition),
        );
    }
    Some(topic)
}

fn refusal(reason: Message, remedy: Message) -> Fault {
    Fault::new(reason).with_remedy(remedy)
}
