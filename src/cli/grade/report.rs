//! A result that goes to the terminal or to the file of `-o`, whatever the exit code will be.

use std::path::Path;

use serde::Serialize;

use crate::cli::{Console, Failure, files};
use crate::document::{Document, msg};
use crate::render::{Format, render};

pub(in crate::cli) enum Report {
    Document(Document, Format),
    Bytes(std::io::Result<Vec<u8>>),
}

impl Report {
    pub fn json(value: &impl Serialize) -> Report {
        let json = serde_json::to_string_pretty(value).map_err(Into::into);
        Report::Bytes(json.map(|json| (json + "\n").into_bytes()))
    }

    pub fn deliver(self, output: Option<&Path>, console: &mut Console) -> Result<(), Failure> {
        let bytes = match self {
            Report::Document(document, format) if output.is_none() => {
                return console.print_as(document, format);
            }
            Report::Document(document, format) => {
                render(&document, format, console.language()).into_bytes()
            }
            Report::Bytes(bytes) => bytes.map_err(|error| {
                Failure::bad_input(msg!("common-print-failed", cause = files::cause(&error)))
            })?,
        };
        match output {
            Some(file) => console.write_file(file, bytes),
            None => console.bytes(&bytes),
        }
    }
}
