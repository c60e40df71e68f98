//! The lines that the student types, or that a pipe supplies.

use std::io::{self, BufRead, IsTerminal, Read};

use crate::cli::{Console, Failure};
use crate::formats::notation::one_line;

/// The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 4096;

pub(super) struct Keyboard {
    pub is_terminal: bool,
    /// A line to be read again.
    pub unread: Option<String>,
}

impl Keyboard {
    pub fn new() -> Keyboard {
        Keyboard {
            is_terminal: io::stdin().is_terminal(),
            unread: None,
        }
    }

    /// `None` at the end of the input. A piped line is shown, as a terminal shows a typed one.
    pub fn ask(&mut self, prompt: &str, console: &mut Console) -> Result<Option<String>, Failure> {
        let prompt = format!("\n{prompt}> ");
        if self.is_terminal {
            console.text(&prompt)?;
        }
        let line = self.unread.take().or_else(read_line);
        if self.is_terminal && line.is_none() {
            console.text("\n")?;
        }
        Ok(line)
    }

    pub fn echo(&self, prompt: &str, line: &str, console: &mut Console) -> Result<(), Failure> {
        match self.is_terminal {
            true => Ok(()),
            false => console.text(&format!("\n{prompt}> {line}\n")),
        }
    }
}

pub(super) fn read_line() -> Option<String> {
    let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
    stdin
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)
        .ok()
        .filter(|&n| n > 0)?;
    if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        stdin.skip_until(b'\n').ok()?;
    }
    Some(one_line(&String::from_utf8_lossy(&bytes)))
}
