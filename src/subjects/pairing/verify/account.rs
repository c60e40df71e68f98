//! The events of a trace, held one by one against those that must come.

use serde_json::Value;

use super::Flaw;
use super::reading::{SavedEvent, shortened};
use crate::document::{Message, code, msg};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{Event, Step};
use crate::tournament::{Edition, PlayerId};

/// A difference in one of these explains the others, so they are compared first, in this order.
const CAUSES: [&str; 5] = ["kind", "choice", "candidate", "objection", "ground"];
/// These follow from the rest.
const EFFECTS: [&str; 4] = ["rule", "article", "also", "players"];

pub(super) struct Account<'a> {
    events: &'a [SavedEvent],
    next: usize,
    edition: Edition,
    /// An older trace has none of the kinds of event that were added later. Any other needs them all.
    is_older: bool,
    /// The bracket to which the coming events belong.
    pub bracket: Option<u16>,
}

impl<'a> Account<'a> {
    pub fn new(events: &'a [SavedEvent], edition: Edition) -> Account<'a> {
        let mut readable = events.iter().flat_map(|saved| &saved.0);
        Account {
            is_older: !readable.any(|event| event.step.is_later_addition()),
            events,
            next: 0,
            edition,
            bracket: None,
        }
    }

    /// The next step, for the evidence that only it can supply.
    pub fn peek(&self) -> Option<&'a Step> {
        Some(&self.events.get(self.next)?.0.as_ref().ok()?.step)
    }

    /// Passes over the next event if it is exactly this one.
    pub fn expect(&mut self, step: Step, rule: Rule, players: Vec<PlayerId>) -> Result<(), Flaw> {
        if self.is_older && step.is_later_addition() {
            return Ok(());
        }
        let mut due = Event::new(step, rule, self.edition, players);
        due.bracket = self.bracket;
        match self.events.get(self.next).map(|saved| &saved.0) {
            Some(Ok(found)) if *found == due => self.next += 1,
            Some(Ok(found)) => return Err(self.mismatch(found, &due)),
            Some(Err(error)) => {
                let error = shortened(error.clone());
                return Err(self.flaw(msg!("verify-unreadable", error)));
            }
            None => return Err(self.flaw(msg!("verify-ends-early", due = describe(&due)))),
        }
        Ok(())
    }

    pub fn expect_end(&self) -> Result<(), Flaw> {
        match self.events.get(self.next) {
            Some(_) => Err(self.flaw(msg!("verify-extra"))),
            None => Ok(()),
        }
    }

    /// A flaw of the next event.
    pub fn flaw(&self, cause: Message) -> Flaw {
        Flaw {
            event: Some(self.next),
            field: None,
            cause: Box::new(cause),
        }
    }

    fn mismatch(&self, found: &Event, due: &Event) -> Flaw {
        let (said, right) = (as_json(found), as_json(due));
        let is_other_step = said["event"] != right["event"]
            || found.players != due.players && said["choice"] != right["choice"];
        if is_other_step {
            return self.flaw(msg!("verify-out-of-place", due = describe(due)));
        }
        let (path, said, right) = difference(String::new(), &said, &right);
        let shown = |value: &Value| shortened(value.to_string());
        let field = code(&path);
        let cause = match (said, right) {
            (Value::Null, _) => msg!("verify-lacks", field, right = shown(right)),
            (_, Value::Null) => msg!("verify-unfounded", field, said = shown(said)),
            _ => msg!(
                "verify-differs",
                field,
                said = shown(said),
                right = shown(right)
            ),
        };
        Flaw {
            field: Some(path),
            ..self.flaw(cause)
        }
    }
}

fn as_json(event: &Event) -> Value {
    serde_json::to_value(event).unwrap_or_default()
}

/// An event's kind, as the file spells it, and its players.
pub(super) fn describe(event: &Event) -> Message {
    const NAMED: usize = 12;
    let kind = code(as_json(event)["event"].as_str().unwrap_or_default());
    match event.players.len() {
        1..=NAMED => msg!("verify-event-about", kind, players = &event.players[..]),
        _ => msg!("verify-event", kind),
    }
}

/// The first place at which two unequal values differ. A list of numbers is shown whole.
fn difference<'v>(
    path: String,
    said: &'v Value,
    right: &'v Value,
) -> (String, &'v Value, &'v Value) {
    match (said, right) {
        (Value::Object(own), Value::Object(other)) => {
            let place = |keys: &[&str], key: &str| keys.iter().position(|known| *known == key);
            let differing = (own.keys().chain(other.keys())).filter(|&key| said[key] != right[key]);
            let first = differing.min_by_key(|key| {
                (
                    place(&CAUSES, key).unwrap_or(CAUSES.len()),
                    place(&EFFECTS, key),
                )
            });
            match first {
                Some(key) if path.is_empty() => difference(key.clone(), &said[key], &right[key]),
                Some(key) => difference(format!("{path}.{key}"), &said[key], &right[key]),
                None => (path, said, right),
            }
        }
        (Value::Array(own), Value::Array(other))
            if own.iter().chain(other).all(Value::is_object) =>
        {
            let same = own.iter().zip(other).take_while(|(a, b)| a == b).count();
            difference(format!("{path}[{same}]"), &said[same], &right[same])
        }
        _ => (path, said, right),
    }
}
