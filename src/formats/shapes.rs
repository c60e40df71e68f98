//! How a schema describes the values that the readers take. The doc comments are published.

#![expect(dead_code, reason = "these types only describe files")]

use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema};
use serde_json::json;

use crate::tournament::Edition;

/// A value that YAML may take for a number, although it is read as text.
#[derive(JsonSchema)]
#[serde(untagged)]
pub(crate) enum Word {
    Text(String),
    Number(f64),
}

/// One board, `5-2` with White first; one pair with no colours, `{2, 5}`; or a bye, `1 bye`.
#[derive(JsonSchema)]
#[serde(untagged)]
pub(crate) enum Board {
    Written(Word),
    Uncoloured(BTreeMap<String, ()>),
}

/// Boards, as a list or as one text.
#[derive(JsonSchema)]
#[serde(untagged)]
pub(crate) enum Boards {
    List(Vec<Board>),
    Text(String),
}

/// Players by number or by name, as a list or as one text.
#[derive(JsonSchema)]
#[serde(untagged)]
pub(crate) enum Players {
    List(Vec<Word>),
    Text(Word),
}

/// Says which numbers are formats and editions, as the types cannot.
pub(crate) fn pinned(mut schema: Schema) -> Schema {
    for (field, values) in [
        ("format", json!([super::FORMAT])),
        ("rules", json!(Edition::ALL)),
    ] {
        if let Some(property) = schema.pointer_mut(&format!("/properties/{field}")) {
            *property = json!({ "description": property["description"], "enum": values });
        }
    }
    schema
}
