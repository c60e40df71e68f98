//! What an instructor asks of an exam, and the file that says it.

use std::collections::HashSet;

use crate::document::{Message, msg};
use crate::exercise::{Exercise, own_question, pass_mark, read_rubric};
use crate::formats::notation::{self, key_form};
use crate::formats::yaml::{Fields, Node, Value};
use crate::formats::{Fault, ReadResult, Reader, fault};
use crate::subject::{Difficulty, Marks, Question, Request, Rubric, Topic};
use crate::subjects::SubjectId;
use crate::tournament::{Edition, Round};

const MOST_STUDENTS: usize = 500;
const MOST_QUESTIONS: usize = 100;
const MOST_GENERATED: usize = 20;
const MOST_MINUTES: u16 = 24 * 60;

#[derive(Clone, Debug)]
pub(crate) struct Blueprint {
    pub title: Option<String>,

    /// One entry a student, with the name if the blueprint gives names.
    pub students: Vec<Option<String>>,
    pub seed: Option<u64>,
    pub minutes: Option<u16>,
    pub instructions: Option<String>,
    pub rubric: Rubric,
    pub questions: Vec<Item>,
}

impl Blueprint {
    pub(super) fn generated_count(&self) -> usize {
        self.questions
            .iter()
            .filter(|item| matches!(item, Item::Generated(_)))
            .count()
    }
}

/// One question of every paper.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    Generated(Box<Wanted>),
    Own(Question),
}

#[derive(Clone, Debug)]
pub(crate) struct Wanted {
    pub subject: SubjectId,
    /// One for each rule that is named. Their seeds are not yet set.
    pub first: Request,
    pub others: Vec<Request>,
    /// Whether like rules are dealt out with a lone one that would be everybody's answer.
    pub varies: bool,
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
    is_fixed: bool,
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
    let asked = fields.peek("questions").map_or(&[][..], Node::items);
    let is_all_own = !asked.is_empty() && asked.iter().all(is_own);
    // C12 is one rule in 2017 and another in 2026, so the edition is never assumed.
    let needs_edition = subject.has_editions() && !is_all_own;
    let stated = match needs_edition {
        true => reader.required(&mut fields, &["rules", "edition"]),
        false => fields.take_any(&["rules", "edition"]),
    };
    let edition = stated.and_then(|node| {
        reader.parsed(node, SubjectId::any_edition, |text| {
            fault!("exam-edition", text)
        })
    });
    let students = reader.required_as(&mut fields, &["students"], students);
    let seed = reader.seed(&mut fields);
    let minutes = reader.optional(&mut fields, &["minutes", "time", "time_limit"], minutes);
    let instructions = reader.optional(&mut fields, &["instructions"], |reader, node| {
        reader.text(node).map(str::to_owned)
    });
    let mut rubric = reader
        .optional(&mut fields, &["rubric"], |reader, node| {
            read_rubric(reader, node, None)
        })
        .unwrap_or_default();
    // It is that of the whole paper, and each exercise holds only a part.
    rubric.total = None;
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
    let listed = listed.filter(|_| edition.is_some() || stated.is_none() && !needs_edition)?;
    let (count, generated) = (
        listed.items().len(),
        listed.items().iter().filter(|node| !is_own(node)).count(),
    );
    if !(1..=MOST_QUESTIONS).contains(&count) || generated > MOST_GENERATED {
        let fault = fault!(
            "exam-questions-count",
            most = MOST_QUESTIONS,
            generated = MOST_GENERATED
        );
        return reader.refuse(&listed.span, fault);
    }
    let read = |(node, number)| match is_own(node) {
        true => own(reader, node, number, usual).map(Item::Own),
        false => wanted(reader, node, edition, usual).map(|own| Item::Generated(own.into())),
    };
    let questions: Vec<Option<Item>> = listed.items().iter().zip(1..).map(read).collect();
    Some(Blueprint {
        title,
        students: students?,
        seed,
        minutes,
        instructions,
        rubric,
        questions: questions.into_iter().collect::<Option<_>>()?,
    })
}

fn subject(reader: &mut Reader, fields: &mut Fields) -> Option<SubjectId> {
    reader.looked_up(fields.take("subject")?, SubjectId::named)
}

/// `90`, or `90 minutes`.
fn minutes(reader: &mut Reader, node: &Node) -> Option<u16> {
    let read = |text: &str| {
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let minutes = u16::try_from(notation::whole_number(number)?).ok()?;
        let is_minutes = unit.is_empty() || notation::means(&key_form(unit), "minutes");
        (is_minutes && (1..=MOST_MINUTES).contains(&minutes)).then_some(minutes)
    };
    reader.parsed(node, read, |text| fault!("exam-minutes", text))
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
    let is_fixed = fields.take("vary").and_then(|node| {
        let find = |text: &str| match key_form(text).as_str() {
            "yes" | "true" => Some(false),
            "no" | "false" => Some(true),
            _ => None,
        };
        reader.parsed(node, find, |text| fault!("exam-vary", text))
    });
    Terms {
        subject: usual.subject,
        is_fixed: is_fixed.unwrap_or(usual.is_fixed),
        is_bare: is_bare.unwrap_or(usual.is_bare),
        players: (players.map(|n| u16::try_from(n).unwrap_or(u16::MAX))).or(usual.players),
        round: round.or(usual.round),
        difficulty: difficulty.or(usual.difficulty),
        marks: marks.or(usual.marks),
    }
}

/// Whether it has a kind that only the instructor's own questions have.
fn is_own(node: &Node) -> bool {
    let Value::Map(entries) = &node.value else {
        return false;
    };
    entries.iter().any(|(key, value)| {
        key.as_text()
            .is_some_and(|key| ["kind", "type"].contains(&&*key_form(key)))
            && value
                .as_text()
                .is_some_and(|name| SubjectId::Own.kind(name).is_ok())
    })
}

fn own(reader: &mut Reader, node: &Node, number: usize, usual: Terms) -> Option<Question> {
    let faults = reader.fault_count();
    let mut question = own_question(reader, node).filter(|_| reader.fault_count() == faults)?;
    question.marks = question.marks.or(usual.marks);
    let exercise = Exercise::new(SubjectId::Own, SubjectId::own_setting());
    match exercise
        .pose_one(question.clone(), number, None)
        .and_then(|posed| posed.check())
    {
        Ok(()) => Some(question),
        Err(fault) => reader.refuse(&node.span, fault),
    }
}

/// A map; or only an article, or a kind that needs none.
fn wanted(
    reader: &mut Reader,
    node: &Node,
    edition: Option<Edition>,
    usual: Terms,
) -> Option<Wanted> {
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
        is_fixed,
    } = terms_of_it;
    let edition = match edition {
        None if subject.has_editions() => {
            return reader.refuse(&node.span, fault!("exam-no-edition"));
        }
        edition => edition.unwrap_or_default(),
    };
    let named = taught.map_or(&[][..], Node::items).iter();
    let named = Vec::from_iter(named.map(|node| topic(reader, node, subject, edition)));
    let for_topic = named
        .iter()
        .flatten()
        .next()
        .map(|own| subject.kind_for(own));
    let kind = kind.unwrap_or(for_topic.or(Some(subject.usual_kind())))?;
    let (topics, round) = match (&named[..], kind.usual, &subject.topics(edition)[..]) {
        ([_, ..], ..) => (named.into_iter().collect::<Option<_>>()?, round),
        ([], Some((slug, usual)), all) => (
            vec![all.iter().find(|own| own.slug == slug)?.clone()],
            round.or(Some(usual)),
        ),
        ([], None, all) if subject != SubjectId::Pairing => {
            let can_be_set = |own: &&Topic| {
                subject
                    .check(&Request::new((*own).clone(), kind, 0))
                    .is_ok()
            };
            let taught = subject
                .syllabus()
                .lessons
                .iter()
                .flat_map(|plan| plan.teaches);
            let first = taught
                .filter_map(|slug| all.iter().find(|own| own.slug == *slug))
                .find(can_be_set);
            (vec![first?.clone()], round)
        }
        _ => return reader.refuse(&node.span, fault!("exam-no-rule")),
    };
    let request = |topic| Request {
        players,
        round,
        difficulty,
        ..Request::new(topic, kind, 0)
    };
    let mut others = Vec::from_iter(topics.into_iter().map(request));
    if let Err(reason) = others.iter().try_for_each(|request| subject.check(request)) {
        return reader.refuse(&node.span, refusal(reason, msg!("exam-impossible-remedy")));
    }
    Some(Wanted {
        subject,
        first: others.remove(0),
        others,
        varies: !is_fixed,
        marks,
        is_bare: is_bare || kind.asks_for_facts,
    })
}

fn topic(reader: &mut Reader, only: &Node, subject: SubjectId, edition: Edition) -> Option<Topic> {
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
