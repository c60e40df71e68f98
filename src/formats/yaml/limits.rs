//! Bounds that are tested before the parser sees a text, because it would pay dearly to find them.

use super::Failure;
use crate::formats::{Span, fault};

pub(super) const MAX_DEPTH: usize = 32;
/// Enough for every game of the largest tournament.
pub(super) const MAX_VALUES: usize = 600_000;

/// The parser compares each `%` directive with all before it, so each counts as many values.
const DIRECTIVE_COST: usize = 10_000;
/// An alias of a number is parsed anew each time, and its length is not reported.
const MAX_ALIASED_DIGITS: usize = 64;

pub(super) fn check(text: &str) -> Result<(), Failure> {
    let mut numbers = text.split(|c: char| !c.is_ascii_hexdigit());
    if text.contains('&') && text.contains('*') && numbers.any(|run| run.len() > MAX_ALIASED_DIGITS)
    {
        return Err(too_many_values());
    }
    let mut scan = Scan::default();
    let bytes = text.as_bytes();
    for (at, &byte) in bytes.iter().enumerate() {
        let is_before_space = bytes.get(at + 1).is_none_or(u8::is_ascii_whitespace);
        scan.step(byte, is_before_space);
        if scan.open.len() > MAX_DEPTH {
            return Err(too_deep(Some(at..at + 1)));
        }
        if scan.values > MAX_VALUES {
            return Err(too_many_values());
        }
    }
    Ok(())
}

pub(super) fn too_deep(span: Option<Span>) -> Failure {
    Failure::past_a_limit(span, fault!("input-too-deep", most = MAX_DEPTH))
}

pub(super) fn too_many_values() -> Failure {
    Failure::past_a_limit(None, fault!("input-too-many-values", most = MAX_VALUES))
}

/// Counts values and open brackets. In doubt it counts too many.
#[derive(Default)]
struct Scan {
    open: Vec<u8>,
    values: usize,
    /// The byte that ends the quotation or comment in which a closing bracket closes nothing.
    hidden_until: Option<u8>,
    depth_when_hidden: usize,
    previous: u8,
    last_sign: u8,
    is_escaped: bool,
}

impl Scan {
    fn step(&mut self, byte: u8, is_before_space: bool) {
        match byte {
            b'[' | b'{' => {
                self.open.push(byte);
                self.values += 2;
            }
            b']' | b'}'
                if self.hidden_until.is_none() || self.open.len() > self.depth_when_hidden =>
            {
                self.open.pop();
            }
            b',' if self.open.last() == Some(&b'{') => self.values += 2,
            b',' if !self.open.is_empty() => self.values += 1,
            b'%' if matches!(self.previous, b'\n' | 0) => self.values += DIRECTIVE_COST,
            // The bracket or the comma before it has counted the key and the value.
            b':' if self.open.last() == Some(&b'{') => {}
            b':' | b'?' if is_before_space || !self.open.is_empty() => self.values += 2,
            b'-' if is_before_space && self.open.is_empty() => self.values += 1,
            _ => {}
        }
        self.follow_quotes(byte);
        self.previous = byte;
        if !byte.is_ascii_whitespace() {
            self.last_sign = byte;
        }
    }

    fn follow_quotes(&mut self, byte: u8) {
        if let Some(end) = self.hidden_until {
            if byte == end && !self.is_escaped {
                self.hidden_until = None;
            }
            self.is_escaped = end == b'"' && byte == b'\\' && !self.is_escaped;
        } else if !self.open.is_empty() {
            let begins_value = b"[{,:?".contains(&self.last_sign);
            self.depth_when_hidden = self.open.len();
            self.hidden_until = match byte {
                b'"' if begins_value => Some(byte),
                b'\'' if begins_value || self.previous == b'\'' => Some(byte),
                b'#' if self.previous.is_ascii_whitespace() => Some(b'\n'),
                _ => None,
            };
        }
    }
}
