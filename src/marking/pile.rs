//! Sorts the files that were given as answers: students' files, sheets of answers, and rulings.

use crate::document::{Message, code, msg};
use std::collections::HashMap;

use super::columns::Columns;
use super::entry_sheet::{Row, rows};
use super::own_files::{is_exam_paper, is_ours};
use super::rulings::Rulings;
use crate::formats::notation::{key_form, means};
use crate::formats::{Fault, fault, find_sheet};

#[derive(Default)]
pub(crate) struct Pile {
    pub answers: Vec<Handed>,
    pub rulings: Vec<Rulings>,
    /// On the sheets, each with its file.
    pub warnings: Vec<(String, Fault)>,
    /// The files that swisstrace itself wrote.
    pub passed_over: Vec<String>,
}

/// One student's answer, not yet read.
pub(crate) struct Handed {
    pub(super) file: String,
    /// What it goes by if it names no student.
    pub(super) label: String,
    pub(super) contents: Contents,
}

pub(super) enum Contents {
    File(Vec<u8>),
    Row(Row),
    Unreadable(Vec<Fault>),
    /// It was handed in, but is something else.
    NoAnswer(Fault),
}

/// How a file came to be among the answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Provenance {
    Named,
    /// It lay in a folder, as anything may.
    Found,
    /// It is the exercise, as a student returned it.
    Returned,
}

impl Pile {
    /// Takes each file with its contents, or the reason why they could not be had.
    pub fn new(
        files: impl IntoIterator<Item = (String, Result<Vec<u8>, Vec<Fault>>, Provenance)>,
    ) -> Pile {
        let mut pile = Pile::default();
        for (file, bytes, provenance) in files {
            let contents = match (bytes, provenance) {
                (_, Provenance::Returned) => {
                    Some(Contents::NoAnswer(fault!("grade-returned-exercise")))
                }
                (Ok(bytes), Provenance::Found)
                    if is_ours(&file, &bytes) || is_exam_paper(&bytes) =>
                {
                    pile.passed_over.push(file.clone());
                    None
                }
                (bytes, _) => (bytes.and_then(|bytes| pile.unless_sheet(&file, bytes, provenance)))
                    .unwrap_or_else(|faults| Some(Contents::Unreadable(faults))),
            };
            let label = parts(&file).1.to_owned();
            pile.answers.extend(contents.map(|contents| Handed {
                file,
                label,
                contents,
            }));
        }
        pile.name_by_folders();
        pile
    }

    pub fn passed_over_note(&self) -> Option<Message> {
        let file = code(self.passed_over.first()?);
        Some(msg!(
            "grade-passed-over",
            count = self.passed_over.len(),
            file
        ))
    }

    /// Whether it is one file with one answer.
    pub fn is_single(&self) -> bool {
        matches!(&self.answers[..], [only] if !matches!(only.contents, Contents::Row(_)))
    }

    /// Takes in a sheet, and gives back any other file.
    fn unless_sheet(
        &mut self,
        file: &str,
        bytes: Vec<u8>,
        provenance: Provenance,
    ) -> Result<Option<Contents>, Vec<Fault>> {
        let ending = file.rsplit('.').next().unwrap_or_default().to_lowercase();
        let is_meant = ["csv", "tsv", "xlsx"].contains(&&*ending) || bytes.starts_with(b"PK");
        // A message can hold commas, a name and numbers too.
        let is_likely = |titles: &[String]| {
            is_meant
                || titles
                    .first()
                    .is_some_and(|first| means(&key_form(first), "column-student"))
        };
        match find_sheet(&bytes, |titles| {
            Columns::of(titles).filter(|_| is_likely(titles))
        })? {
            Some(sheet) if sheet.header.are_rulings() => {
                self.rulings.push(Rulings::new(file, sheet))
            }
            Some(sheet) => {
                let read = rows(sheet)?;
                let is_blank = read
                    .value
                    .iter()
                    .all(|row| row.replies.is_empty() && row.marks.is_empty());
                if is_blank
                    && provenance == Provenance::Found
                    && read.warnings.is_empty()
                    && read.value.iter().all(|row| row.paper.is_some())
                {
                    self.passed_over.push(file.to_owned());
                    return Ok(None);
                }
                self.warnings.extend(
                    read.warnings
                        .into_iter()
                        .map(|warning| (file.to_owned(), warning)),
                );
                self.answers.extend(read.value.into_iter().map(|row| {
                    let file = format!("{file}:{}", row.number);
                    let label = file
                        .rsplit(['/', '\\'])
                        .next()
                        .unwrap_or_default()
                        .to_owned();
                    Handed {
                        file,
                        label,
                        contents: Contents::Row(row),
                    }
                }));
            }
            None if ending == "xlsx" || is_meant && names_students(&bytes) => {
                return Err(vec![fault!("grade-not-a-sheet")]);
            }
            None => return Ok(Some(Contents::File(bytes))),
        }
        Ok(None)
    }

    /// Where each student has a folder, the files in them are often all called the same.
    fn name_by_folders(&mut self) {
        let is_file = |own: &&mut Handed| !matches!(own.contents, Contents::Row(_));
        let mut files = Vec::from_iter(self.answers.iter_mut().filter(is_file));
        let (mut in_folder, mut with_stem) = (
            HashMap::<String, usize>::new(),
            HashMap::<String, usize>::new(),
        );
        for own in &files {
            *in_folder.entry(parts(&own.file).0.to_owned()).or_default() += 1;
            *with_stem.entry(own.label.clone()).or_default() += 1;
        }
        let lone = in_folder.iter().filter(|(_, count)| **count == 1);
        let mut siblings = HashMap::<&str, usize>::new();
        lone.for_each(|(folder, _)| *siblings.entry(last_part(folder).0).or_default() += 1);
        for own in &mut files {
            let (folder, stem) = parts(&own.file);
            let (above, name) = last_part(folder);
            // Moodle adds a number and its own words to the student's name.
            let name = name
                .split_once("_assignsubmission")
                .map_or(name, |(name, _)| {
                    name.rsplit_once('_').map_or(name, |own| own.0)
                });
            let is_telling = with_stem[stem] == 1 && !means(&key_form(stem), "key-pairings");
            let is_own_folder = in_folder[folder] == 1 && siblings[above] > 1;
            own.label = match (is_telling, is_own_folder) {
                _ if name.is_empty() || !is_own_folder && (is_telling || in_folder.len() == 1) => {
                    continue;
                }
                (false, _) if in_folder[folder] == 1 => name.to_owned(),
                _ => format!("{name}/{stem}"),
            };
        }
    }
}

/// Whether some row has a heading for students, so that it was meant as a sheet.
fn names_students(bytes: &[u8]) -> bool {
    let has_it = |titles: &[String]| {
        (titles.len() > 1
            && titles
                .iter()
                .any(|title| means(&key_form(title), "column-student")))
        .then_some(())
    };
    find_sheet(bytes, has_it).is_ok_and(|sheet| sheet.is_some())
}

fn last_part(path: &str) -> (&str, &str) {
    path.rsplit_once(['/', '\\']).unwrap_or(("", path))
}

/// A file's folder, and its name without the ending.
fn parts(file: &str) -> (&str, &str) {
    let (folder, name) = last_part(file);
    (folder, name.rsplit_once('.').map_or(name, |(stem, _)| stem))
}
