//! JSON Schemas of the files.
//!
//! A trace is read and written by serde, so its schema comes from its own types. Exercises and
//! answers have lenient readers; the types here describe their usual form, and tests hold their
//! keys against those that the readers take.

mod answer;
mod exercise;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, schema_for};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::formats::FORMAT;
use crate::subjects::pairing::trace::Trace;
use crate::tournament::Edition;

pub(crate) fn trace() -> Schema {
    pinned(schema_for!(Trace))
}

pub(crate) fn exercise() -> Schema {
    pinned(schema_for!(exercise::Exercise))
}

pub(crate) fn answer() -> Schema {
    pinned(schema_for!(answer::Answer))
}

/// Says which numbers are formats and editions, as the types cannot.
fn pinned(mut schema: Schema) -> Schema {
    for (field, values) in [("format", json!([FORMAT])), ("rules", json!(Edition::ALL))] {
        if let Some(property) = schema.pointer_mut(&format!("/properties/{field}")) {
            *property = json!({ "description": property["description"], "enum": values });
        }
    }
    schema
}

/// A value that YAML may take for a number, although it is read as text.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Word {
    Text(String),
    Number(f64),
}

/// One board, `5-2` with White first; one pair with no colours, `{2, 5}`; or a bye, `1 bye`.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Board {
    Written(Word),
    Uncoloured(BTreeMap<String, ()>),
}

/// Boards, as a list or as one text.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Boards {
    List(Vec<Board>),
    Text(String),
}

/// Players by number or by name, as a list or as one text.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Players {
    List(Vec<Word>),
    Text(Word),
}
