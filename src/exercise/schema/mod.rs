//! JSON Schemas of exercises and answers, made from each subject's fields.
//!
//! The readers are lenient, so a schema gives only the usual form. Tests hold its keys against those
//! that the readers take.

#[cfg(test)]
mod tests;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use crate::formats::shapes::{Board, Boards, Players, Word, pinned};
use crate::subject::{Difficulty, Field, Kind, Scheme, Shape};
use crate::subjects::SubjectId;
use crate::tournament::{Edition, Round, Score};

/// A key, what it is for, and its values.
type Property = (&'static str, &'static str, Value);

pub(crate) fn exercise() -> Schema {
    let mut schemas = Schemas::default();
    let kinds = || {
        SubjectId::IN_FILES
            .into_iter()
            .flat_map(|subject| subject.kinds())
    };
    let bare = kinds()
        .filter(|kind| kind.required.is_empty())
        .map(Kind::key);
    let mut asked = vec![json!({ "enum": std::collections::BTreeSet::from_iter(bare) })];
    asked.extend(kinds().map(|kind| schemas.question(kind)));
    let (word, score) = (schemas.of::<Word>(), schemas.of::<Score>());
    let rubric = [
        ("board", "For the opponents on each board."),
        ("colour", "For the colours on each board."),
        ("bye", "For the bye."),
        ("illegal", "Taken off for an illegal pair or bye."),
        ("working", "Taken off for each mistake in the working."),
        ("working_marks", "For the working of a Swiss pairing."),
        ("board_order", "For the order of the boards."),
        ("total", "What the questions are meant to add up to."),
    ];
    let rubric = rubric
        .map(|(key, about)| (key, about, score.clone()))
        .into_iter();
    let pass = (
        "pass",
        "The pass mark in per cent: `80` or `80%`.",
        word.clone(),
    );
    let scheme = (
        "scheme",
        "How mistakes are turned into marks. It is `fair` unless stated.",
        json!({ "enum": Scheme::ALL.map(Scheme::word) }),
    );
    let own = map([
        (
            "subject",
            "It is `pairing` unless stated.",
            json!({ "enum": SubjectId::IN_FILES.map(|subject| subject.key()) }),
        ),
        ("id", "The exercise's name in a course.", word.clone()),
        ("intro", "What the student reads first.", word.clone()),
        (
            "teaches",
            "The articles that decide something here, in this file's edition.",
            list(word.clone()),
        ),
        (
            "difficulty",
            "How hard the exercise is.",
            json!({ "enum": Difficulty::ALL.map(Difficulty::word) }),
        ),
        (
            "seed",
            "The seed from which the exercise was generated.",
            schemas.of::<u64>(),
        ),
        ("paper", "The exam paper to which it belongs.", word.clone()),
        ("student", "Whose paper it is.", word),
        (
            "rubric",
            "The marks, where they differ from the usual ones.",
            map(rubric.chain([pass, scheme])),
        ),
        (
            "questions",
            "What is asked.",
            list(json!({ "anyOf": asked })),
        ),
    ]);
    // Where two subjects have one key, the first describes it.
    let settings = SubjectId::IN_FILES.map(|subject| subject.schema().to_value());
    let mut root = schemas.root(
        "Exercise",
        "A setting, such as a tournament, with or without questions about it.",
        own,
    );
    for (part, setting) in settings
        .iter()
        .flat_map(|own| [("properties", own), ("$defs", own)])
    {
        for (key, value) in setting[part].as_object().into_iter().flatten() {
            if root[part].get(key).is_none() {
                root[part][key] = value.clone();
            }
        }
    }
    let mut required = Vec::from(settings.map(|own| json!({ "required": own["required"] })));
    required.dedup();
    root["anyOf"] = required.into();
    let mut root = published(root).to_value();
    let years = SubjectId::ALL.map(|subject| Edition::ALL.map(|own| subject.year(own)));
    root["properties"]["rules"]["enum"] =
        json!(std::collections::BTreeSet::from_iter(years.concat()));
    root.try_into().unwrap_or_default()
}

pub(crate) fn answer() -> Schema {
    let mut schemas = Schemas::default();
    let kinds = SubjectId::IN_FILES
        .into_iter()
        .flat_map(|subject| subject.kinds());
    let reply = schemas.properties(kinds.flat_map(|kind| kind.reply));
    let word = schemas.of::<Word>();
    schemas
        .0
        .definitions_mut()
        .insert("Reply".into(), map(reply.clone()));
    let numbered = json!({ "anyOf": [{ "$ref": "#/$defs/Reply" }, schemas.of::<Boards>(), word] });
    let own = [
        ("format", "The version of this file's format.", Value::Null),
        ("student", "The student's name.", word.clone()),
        ("paper", "The exam paper that is answered.", word),
        ("round", "The round that is paired.", schemas.of::<Round>()),
        (
            "bye",
            "Who has the bye, if `pairings` does not say.",
            schemas.of::<Players>(),
        ),
        (
            "answers",
            "The replies to numbered questions.",
            json!({ "anyOf": [keyed(numbered.clone()), list(or_null(numbered))] }),
        ),
    ];
    let about = "A student's answer to an exercise. A key with no value counts as absent.";
    published(schemas.root("Answer", about, map(own.into_iter().chain(reply))))
}

#[derive(Default)]
struct Schemas(SchemaGenerator);

impl Schemas {
    fn of<T: JsonSchema>(&mut self) -> Value {
        self.0.subschema_for::<T>().to_value()
    }

    fn root(mut self, title: &str, about: &str, mut root: Value) -> Value {
        root["$schema"] = json!(self.0.settings().meta_schema);
        (root["title"], root["description"]) = (json!(title), json!(about));
        root["$defs"] = json!(self.0.take_definitions(true));
        root
    }

    fn question(&mut self, kind: &Kind) -> Value {
        let frame = [
            (
                "round",
                "The round that this question is about.",
                self.of::<Round>(),
            ),
            ("marks", "What it is worth.", self.of::<Score>()),
            ("text", "The instructor's own wording.", self.of::<Word>()),
        ];
        let own = self.properties(kind.required.iter().chain(kind.optional));
        let mut question = map(frame.into_iter().chain(own));
        question["properties"]["kind"] = json!({ "description": kind.about, "const": kind.key() });
        question["required"] = kind
            .required
            .iter()
            .map(|field| field.key())
            .chain(["kind"])
            .collect();
        question
    }

    fn properties<'a>(
        &mut self,
        fields: impl IntoIterator<Item = &'a &'static Field>,
    ) -> Vec<Property> {
        let property = |field: &&Field| (field.key(), field.about, self.shape(field.shape));
        fields.into_iter().map(property).collect()
    }

    fn shape(&mut self, shape: Shape) -> Value {
        match shape {
            Shape::Pairing | Shape::Boards => self.of::<Boards>(),
            Shape::Placement => self.of::<Board>(),
            Shape::Players | Shape::Entrants => self.of::<Players>(),
            Shape::Article | Shape::Score | Shape::Signed | Shape::Text | Shape::Word(..) => {
                self.of::<Word>()
            }
            Shape::Number | Shape::Choice(_) => self.of::<Word>(),
            Shape::Numbers => json!({ "anyOf": [list(self.of::<Word>()), self.of::<Word>()] }),
            Shape::Texts => list(self.of::<Word>()),
            Shape::Columns { all, .. } => {
                list(json!({ "enum": Vec::from_iter(all.iter().map(|own| own.key())) }))
            }
            Shape::Reasons { .. } => keyed(self.of::<Word>()),
            Shape::ByPlayer(fields) => keyed(map(self.properties(fields))),
            Shape::Notes { fields, .. } => list(map(self.properties(fields))),
        }
    }
}

fn published(root: Value) -> Schema {
    pinned(root.try_into().unwrap_or_default())
}

/// A map with these keys and no others.
fn map(properties: impl IntoIterator<Item = Property>) -> Value {
    let described = |(key, about, values): Property| {
        let mut property = or_null(values);
        property["description"] = json!(about);
        (key.to_owned(), property)
    };
    let properties = Map::from_iter(properties.into_iter().map(described));
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

/// A map whose keys are the user's own.
fn keyed(values: Value) -> Value {
    json!({ "type": "object", "additionalProperties": or_null(values) })
}

fn list(items: Value) -> Value {
    json!({ "type": "array", "items": items })
}

fn or_null(values: Value) -> Value {
    json!({ "anyOf": [values, { "type": "null" }] })
}
