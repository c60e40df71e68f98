//! Reads an exercise: its subject's setting, with the keys that every exercise has.

use super::read_record::RecordReader;
use super::words;
use crate::document::{Article, msg};
use crate::exercise::Exercise;
use crate::formats::yaml::{self, Fields, Node};
use crate::formats::{Fault, Options, ReadResult, Reader, Roster, fault, notation};
use crate::subject::{Citation, Difficulty, Marks, Question, Record, Rubric, Scheme, times};
use crate::subjects::SubjectId;
use crate::tournament::{Edition, Score};

/// With no `subject:` it is one on pairing, which any tournament is.
pub(crate) fn read_exercise(bytes: &[u8], options: Options) -> ReadResult<Exercise> {
    read_exercise_under(bytes, options, None)
}

/// `scheme` stands in for the file's own.
pub(crate) fn read_exercise_under(
    bytes: &[u8],
    options: Options,
    scheme: Option<Scheme>,
) -> ReadResult<Exercise> {
    let subject = yaml::label(bytes, "subject").map(|name| SubjectId::in_file(&name));
    let subject = subject
        .transpose()
        .map_err(|fault| vec![fault])?
        .unwrap_or_default();
    let mut completion = None;
    let read = subject.read(bytes, options, &mut |reader, fields, roster| {
        completion = Some(keys(subject, scheme, reader, fields, roster));
    })?;
    Ok(read.map(|opened| {
        let bare = Exercise {
            title: opened.title,
            round: opened.round,
            ..Exercise::new(subject, opened.setting)
        };
        completion
            .into_iter()
            .fold(bare, |bare, complete| complete(bare))
    }))
}

/// Reads the keys now, and adds them to the exercise once its setting is known to be sound.
fn keys(
    subject: SubjectId,
    scheme: Option<Scheme>,
    reader: &mut Reader,
    fields: &mut Fields<'_>,
    roster: &Roster,
) -> impl FnOnce(Exercise) -> Exercise + use<> {
    // Articles are those of the file's own edition, whichever it is solved under.
    let stated = fields.peek("rules").or(fields.peek("edition"));
    let edition = (stated.and_then(|node| subject.edition(node.as_text()?))).unwrap_or_default();
    fields.take("subject");
    let mut items = |key| fields.take(key).map_or(&[][..], Node::items);
    let (teaches, questions) = (items("teaches"), items("questions"));
    let [id, paper, student] = ["id", "paper", "student"].map(|key| reader.line(fields.take(key)?));
    let intro = reader.optional(fields, &["intro"], prose);
    let teaches = Vec::from_iter(
        teaches
            .iter()
            .filter_map(|node| article(subject, reader, node, edition)),
    );
    let (difficulty, seed) = (Difficulty::take(reader, fields), reader.seed(fields));
    let rubric = reader.optional(fields, &["rubric"], |reader, node| {
        rubric(reader, node, scheme)
    });
    let rubric = rubric.unwrap_or(Rubric::usual(scheme.unwrap_or_default()));
    let records = &mut RecordReader { reader, roster };
    let questions = Vec::from_iter(
        questions
            .iter()
            .filter_map(|node| question(subject, records, node)),
    );
    move |bare| {
        let renumbered = |own: Article| {
            subject
                .topic(own.slug, Some(bare.edition()))
                .map_or(own, |topic| topic.article)
        };
        let teaches = teaches.into_iter().map(renumbered).collect();
        Exercise {
            id,
            intro,
            teaches,
            difficulty,
            seed,
            paper,
            student,
            rubric,
            questions,
            ..bare
        }
    }
}

fn prose(reader: &mut Reader, node: &Node) -> Option<String> {
    reader.text(node).map(|text| text.trim().to_owned())
}

fn article(
    subject: SubjectId,
    reader: &mut Reader,
    node: &Node,
    edition: Edition,
) -> Option<Article> {
    let find = |text: &str| match words::citation(text) {
        Citation::Article(number) => subject.article(&number, edition),
        Citation::Nothing => None,
    };
    let refusal = |text| match subject == SubjectId::Pairing {
        true => fault!("exercise-article", text, edition),
        false => fault!(
            "exercise-unknown-article",
            text,
            rules = subject.title(edition)
        ),
    };
    reader.parsed(node, find, refusal)
}

fn marks(reader: &mut Reader, node: &Node) -> Option<Marks> {
    let marks = |text: &str| notation::score(text).filter(|&marks| marks >= Marks::ZERO);
    reader.parsed(node, marks, |text| fault!("exercise-marks", text))
}

pub(crate) fn rubric(reader: &mut Reader, node: &Node, imposed: Option<Scheme>) -> Option<Rubric> {
    let mut fields = reader.fields(node)?;
    let scheme = reader.optional(&mut fields, &["scheme"], |reader, node| {
        reader.parsed(node, Scheme::named, |text| {
            Fault::with_choices(msg!("exercise-scheme", text), Scheme::ALL.map(Scheme::word))
        })
    });
    let mut stated = |keys: &[&'static str]| marks(reader, fields.take_any(keys)?);
    let usual = Rubric::usual(imposed.or(scheme).unwrap_or_default());
    let rubric = Rubric {
        scheme: usual.scheme,
        board: stated(&["board"]).unwrap_or(usual.board),
        colour: stated(&["colour", "color"]).unwrap_or(usual.colour),
        bye: stated(&["bye"]).unwrap_or(usual.bye),
        illegal: stated(&["illegal"]).unwrap_or(usual.illegal),
        working: stated(&["working"]).unwrap_or(usual.working),
        working_marks: stated(&["working_marks"]).unwrap_or(usual.working_marks),
        board_order: stated(&["board_order"]).unwrap_or(usual.board_order),
        total: stated(&["total"]),
        pass: pass_mark(reader, &mut fields).unwrap_or(usual.pass),
    };

    if rubric.board == Marks::ZERO {
        reader.fault(&node.span, fault!("exercise-no-board-marks"));
    }
    reader.finish(fields);
    Some(rubric)
}

/// `0.8` is refused: it is far more likely to mean 80% than to be a pass mark of under 1%.
pub(crate) fn pass_mark(reader: &mut Reader, fields: &mut Fields) -> Option<Score> {
    let percentage = |text: &str| {
        let number = notation::score(text.trim_matches(['%', '٪', ' ']))?;
        let is_likely = number == Score::ZERO || number > Score::ONE;
        (is_likely && number <= times(Score::ONE, 100)).then_some(number)
    };
    let node = fields.take_any(&["pass", "pass_mark"])?;
    reader.parsed(node, percentage, |text| fault!("exercise-pass", text))
}

/// One of the instructor's own questions, outside any exercise.
pub(crate) fn own_question(reader: &mut Reader, node: &Node) -> Option<Question> {
    let roster = &Roster::default();
    question(SubjectId::Own, &mut RecordReader { reader, roster }, node)
}

fn question(subject: SubjectId, records: &mut RecordReader, node: &Node) -> Option<Question> {
    let reader = &mut *records.reader;
    if !node.is_map() {
        let kind = reader.looked_up(node, |name| subject.kind(name))?;
        return match kind.required {
            [] => Some(Question::new(kind, Record::default())),
            _ => reader.refuse(&node.span, fault!("exercise-question-bare")),
        };
    }
    let mut fields = reader.fields(node)?;
    let named = reader.required(&mut fields, &["kind", "type"]);
    let round = reader.optional(&mut fields, &["round"], Reader::round);
    let marks = reader.optional(&mut fields, &["marks"], marks);
    let text = reader.optional(&mut fields, &["text"], prose);
    let kind = reader.looked_up(named?, |name| subject.kind(name))?;
    let mut parameters = records.take(&mut fields, kind.optional.iter().copied());
    for &field in kind.required {
        if let Some(node) = records.reader.required(&mut fields, field.keys) {
            parameters.0.extend(records.read(field, node).0);
        }
    }
    records.reader.finish(fields);
    Some(Question {
        kind,
        parameters,
        round,
        marks,
        text,
    })
}
