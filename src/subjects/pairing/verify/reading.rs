//! Reads a trace without trusting it.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::document::{Message, Text, code, msg};
use crate::formats::FORMAT;
use crate::subjects::pairing::trace::Event;
use crate::tournament::Position;

pub(crate) const MAX_TRACE_BYTES: usize = 256 << 20;

/// What a file says, of which nothing has been checked.
#[derive(Clone, Debug)]
pub(crate) struct Saved {
    pub position: Position,
    pub events: Vec<SavedEvent>,
}

/// An event, or why the entry in its place is none.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Value")]
pub(crate) struct SavedEvent(pub Result<Event, String>);

impl From<Value> for SavedEvent {
    fn from(value: Value) -> SavedEvent {
        SavedEvent(serde_json::from_value(value).map_err(|error| error.to_string()))
    }
}

#[derive(Deserialize)]
struct Head {
    format: Option<u64>,
    events: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Body {
    events: Vec<SavedEvent>,
}

/// Fails with the reason why these bytes are no trace.
pub(crate) fn read(bytes: &[u8]) -> Result<Saved, Message> {
    if bytes.len() > MAX_TRACE_BYTES {
        return Err(msg!("verify-too-large", megabytes = MAX_TRACE_BYTES >> 20));
    }
    // A Windows shell saves a command's output as UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if !text.trim_start().starts_with('{') {
        return Err(msg!("verify-not-json"));
    }
    let head: Head = serde_json::from_str(&text).map_err(malformed)?;
    if let Some(format) = head.format.filter(|&format| format != u64::from(FORMAT)) {
        let (format, known) = (code(format), Text::Number(FORMAT.into()));
        return Err(msg!("verify-other-format", format, known));
    }
    if head.events.is_none() {
        return Err(msg!("verify-no-events"));
    }
    let position = serde_json::from_str(&text).map_err(malformed)?;
    let Body { events } = serde_json::from_str(&text).map_err(malformed)?;
    Ok(Saved { position, events })
}

fn malformed(error: serde_json::Error) -> Message {
    msg!("verify-malformed", error = shortened(error.to_string()))
}

/// Text from the file, cut in the middle if it is long.
pub(super) fn shortened(text: String) -> Text {
    const KEPT: usize = 80;
    let letters: Vec<char> = text.chars().collect();
    if letters.len() <= 2 * KEPT {
        return Text::Code(text);
    }
    let ends = [&letters[..KEPT], &['…'], &letters[letters.len() - KEPT..]];
    Text::Code(ends.concat().into_iter().collect())
}
