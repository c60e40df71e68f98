//! The fields and files of a posted form.

use super::Refusal;
use super::limits::{KILOBYTE, check_files};
use crate::document::{Message, msg};

/// A longer name of a file, with its folders, loses its beginning.
const LONGEST_NAME: usize = 200;

pub(super) struct Submission(Vec<PostedField>);

#[derive(Clone)]
pub struct PostedField {
    pub name: String,
    /// What the sender calls the file, if it is one. It is only ever shown.
    pub file: String,
    pub bytes: Vec<u8>,
}

pub(super) fn too_many_bytes(most: usize) -> Message {
    msg!("web-refused-size", kilobytes = most / KILOBYTE)
}

impl Submission {
    pub fn new(mut fields: Vec<PostedField>) -> Submission {
        for field in &mut fields {
            let surplus = field.file.chars().count().saturating_sub(LONGEST_NAME);
            field.file = field.file.chars().skip(surplus).collect();
        }
        Submission(fields)
    }

    pub fn check_size(&self) -> Result<(), Refusal> {
        let files = self.0.iter().filter(|field| !field.file.is_empty());
        check_files(files.count(), self.0.len())
    }

    /// The fields of this name, but for those that were left empty.
    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a PostedField> {
        let is_given = |field: &&PostedField| !(field.file.is_empty() && field.bytes.is_empty());
        (self.0.iter().filter(is_given)).filter(move |field| field.name == name)
    }

    pub fn texts<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        let texts = (self.all(name)).filter_map(|field| str::from_utf8(&field.bytes).ok());
        texts.map(str::trim).filter(|text| !text.is_empty())
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.texts(name).next()
    }
}
