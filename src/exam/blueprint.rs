//! What an instructor asks of an exam, and the file that says it.

use std::collections::HashSet;

use crate::document::msg;
use crate::exercise::{Marks, Rubric, times};
use crate::formats::notation::{self, key_form};
use crate::formats::yaml::{Fields, Node};
use crate::formats::{Fault, ReadResult, Reader, fault};
use crate::subjects::pairing::generate::{Difficulty, Kind, Request, Topic};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{Edition, Round, Score};

const MOST_STUDENTS: usize = 500;
const MOST_QUESTIONS: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct Blueprint {
    pub title: Option<String>,
    pub edition: Edition,
    /// One entry a student, with the name if the blueprint gives names.
    pub students: Vec<Option<String>>,
    pub seed: Option<u64>,
    pub rubric: Rubric,
    pub questions: Vec<Item>,
}

/// One question of every paper.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    /// Its seed is not yet set.
    pub request: Request,
    pub marks: Option<Marks>,
    pub given: Given,
}

/// What a paper shows of the rounds so far. Either is enough to pair the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Given {
    #[default]
    Cards,
    Results,
}

/// What the whole blueprint or one question may say about the positions.
#[derive(Clone, Copy, Default)]
struct Terms {
    players: Option<u16>,
    round: Option<Round>,
    difficulty: Option<Difficulty>,
    marks: Option<Marks>,
    given: Given,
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
    let title = fields.take("title").and_then(|node| reader.line(node));
    // C12 is one rule in 2017 and another in 2026, so the edition is never assumed.
    let edition = reader
        .required(&mut fields, &["rules", "edition"])
        .and_then(|node| {
            reader.parsed(node, notation::edition, |text| {
                fault!("exam-edition", text = text)
            })
        });
    let students = (reader.required(&mut fields, &["students"])).and_then(|n| students(reader, n));
    let seed = fields.take("seed").and_then(|node| {
        let number = |text: &str| notation::plain_text(text).parse().ok();
        reader.parsed(node, number, |text| fault!("exercise-seed", text = text))
    });
    let mut rubric = Rubric::default();
    if let Some(node) = fields.take_any(&["pass", "pass_mark"]) {
        rubric.pass = pass_mark(reader, node).unwrap_or_default();
    }
    let usual = terms(reader, &mut fields, Terms::default());
    let listed = reader.required(&mut fields, &["questions"]);
    reader.finish(fields);
    let (listed, edition) = (listed?, edition?);
    if !(1..=MOST_QUESTIONS).contains(&listed.items().len()) {
        let fault = fault!("exam-questions-count", most = MOST_QUESTIONS);
        return reader.refuse(&listed.span, fault);
    }
    let read = |node| item(reader, node, edition, usual);
    let questions: Vec<Option<Item>> = listed.items().iter().map(read).collect();
    Some(Blueprint {
        title,
        edition,
        students: students?,
        seed,
        rubric,
        questions: questions.into_iter().collect::<Option<_>>()?,
    })
}

fn pass_mark(reader: &mut Reader, node: &Node) -> Option<Score> {
    let percent = |text: &str| {
        let number = notation::score(text.trim_matches(['%', '٪', ' ']));
        number.filter(|&n| n > Score::ONE && n <= times(Score::ONE, 100))
    };
    reader.parsed(node, percent, |text| fault!("exercise-pass", text = text))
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
            reader.fault(&node.span, fault!("exam-student-twice", text = text));
        }
        Some(name)
    };
    Some(node.items().iter().map(&mut name).collect())
}

fn terms(reader: &mut Reader, fields: &mut Fields, usual: Terms) -> Terms {
    let players = fields
        .take("players")
        .and_then(|node| reader.whole_number(node));
    let round = fields.take("round").and_then(|node| reader.round(node));
    let difficulty = fields.take("difficulty").and_then(|node| {
        reader.parsed(node, Difficulty::named, |text| {
            fault!("exercise-difficulty", text = text)
        })
    });
    let marks = fields.take("marks").and_then(|node| {
        let positive = |text: &str| notation::score(text).filter(|&marks| marks > Marks::ZERO);
        reader.parsed(node, positive, |text| fault!("exam-marks", text = text))
    });
    let given = fields.take("given").and_then(|node| {
        let find = |text: &str| match key_form(text).as_str() {
            "cards" => Some(Given::Cards),
            "results" => Some(Given::Results),
            _ => None,
        };
        reader.parsed(node, find, |text| fault!("exam-given", text = text))
    });
    Terms {
        given: given.unwrap_or(usual.given),
        players: (players.map(|n| u16::try_from(n).unwrap_or(u16::MAX))).or(usual.players),
        round: round.or(usual.round),
        difficulty: difficulty.or(usual.difficulty),
        marks: marks.or(usual.marks),
    }
}

/// A map, or only an article.
fn item(reader: &mut Reader, node: &Node, edition: Edition, usual: Terms) -> Option<Item> {
    let (mut taught, mut kind, mut terms_of_it) = (Some(node), Some(Kind::Pair), usual);
    if node.is_map() {
        let mut fields = reader.fields(node)?;
        taught = fields.take_any(&["teach", "teaches", "rule", "article"]);
        if let Some(node) = fields.take_any(&["kind", "type"]) {
            kind = reader.parsed(node, Kind::named, |text| {
                fault!("exercise-kind", text = text)
            });
        }
        terms_of_it = terms(reader, &mut fields, usual);
        reader.finish(fields);
    } else if node
        .as_text()
        .is_some_and(|text| key_form(text) == Kind::Cards.word())
    {
        (taught, kind) = (None, Some(Kind::Cards));
    }
    let topic = match taught {
        Some(node) => topic(reader, node, edition)?,
        None if kind? == Kind::Cards => Rule::Floats.into(),
        None => return reader.refuse(&node.span, fault!("exam-no-rule")),
    };
    let request = Request {
        kinds: vec![kind?],
        players: terms_of_it.players,
        // Cards are trivial until there is a history.
        round: terms_of_it.round.or(taught.is_none().then_some(Round(4))),
        difficulty: terms_of_it.difficulty,
        ..Request::new(topic, edition, 0)
    };
    if let Err(reason) = request.rounds() {
        let remedy = msg!("exam-impossible-remedy");
        return reader.refuse(&node.span, Fault::new(reason).with_remedy(remedy));
    }
    let given = if kind? == Kind::Cards {
        Given::Results
    } else {
        terms_of_it.given
    };
    Some(Item {
        request,
        marks: terms_of_it.marks,
        given,
    })
}

fn topic(reader: &mut Reader, node: &Node, edition: Edition) -> Option<Topic> {
    let only = match node.items() {
        [only] => only,
        _ => return reader.refuse(&node.span, fault!("exam-several-rules")),
    };
    let text = reader.text(only)?;
    let found = Topic::sought(text, edition);
    if let Ok(topic) = found
        && Topic::edition_of(text) != edition
        && text.contains('.')
        && Topic::named(text, edition.other()).is_some_and(|other| other != topic)
    {
        let (text, topic) = (reader.quote(&only.span), topic.with_name(edition));
        reader.warn(
            &only.span,
            fault!(
                "exam-spelling",
                text = text,
                topic = topic,
                edition = edition
            ),
        );
    }
    let remedy = msg!("exam-topic-remedy");
    let refuse = |reason| reader.fault(&only.span, Fault::new(reason).with_remedy(remedy));
    found.map_err(refuse).ok()
}
