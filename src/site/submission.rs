//! The fields and files of a posted form.

use axum::body::{Body, to_bytes};
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::Method;

use super::Refusal;
use super::limits::{KILOBYTE, MOST_FIELDS, MOST_FILES};
use crate::document::{Message, msg};

/// A longer name of a file is cut short.
const LONGEST_NAME: usize = 120;

#[derive(Clone, Default)]
pub(super) struct Submission(Vec<Field>);

#[derive(Clone)]
pub(super) struct Field {
    name: String,
    /// What the sender calls the file. It is only ever shown.
    pub file: String,
    pub bytes: axum::body::Bytes,
}

pub(super) fn too_many_bytes(most: usize) -> Message {
    msg!("web-refused-size", kilobytes = most / KILOBYTE)
}

impl Submission {
    pub async fn read(request: Request, most_bytes: usize) -> Result<Submission, Refusal> {
        if request.method() != Method::POST {
            return Ok(Submission::default());
        }
        let (head, body) = request.into_parts();
        let body = to_bytes(body, most_bytes).await;
        let body = body.map_err(|_| Refusal::too_large(too_many_bytes(most_bytes)))?;
        let form = Multipart::from_request(Request::from_parts(head, Body::from(body)), &()).await;
        let mut form = form.map_err(|_| Refusal::garbled())?;
        let (mut fields, mut files) = (Vec::new(), 0);
        while let Some(field) = form.next_field().await.map_err(|_| Refusal::garbled())? {
            let file = field.file_name().unwrap_or_default();
            files += usize::from(!file.is_empty());
            if files > MOST_FILES || fields.len() == MOST_FIELDS {
                let (files, fields) = (MOST_FILES, MOST_FIELDS);
                let reason = msg!("web-refused-files", files = files, fields = fields);
                return Err(Refusal::too_large(reason));
            }
            fields.push(Field {
                name: field.name().unwrap_or_default().to_owned(),
                file: file.chars().take(LONGEST_NAME).collect(),
                bytes: field.bytes().await.map_err(|_| Refusal::garbled())?,
            });
        }
        Ok(Submission(fields))
    }

    /// The fields of this name, but for those that were left empty.
    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a Field> {
        let is_given = |field: &&Field| !(field.file.is_empty() && field.bytes.is_empty());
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
