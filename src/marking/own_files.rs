//! Tells the files that swisstrace wrote from those of students.

use crate::document::{Block, Message, Tone, code, msg, paragraph};
use crate::formats::find_sheet;
use crate::render::Language;

/// It ends every feedback sheet, in any language and format.
const STAMP: &str = "swisstrace grade";
const STAMP_REACH: usize = 200;

pub(super) fn stamp() -> Block {
    paragraph([msg!("grade-stamp", command = code(STAMP)).toned(Tone::Quiet)])
}

fn has_key(text: &str, key: &str) -> bool {
    text.lines().any(|line| {
        line.strip_prefix(key)
            .is_some_and(|rest| rest.starts_with(':'))
    })
}

/// One of the exercises that an exam's folder holds.
pub(crate) fn is_exam_paper(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    has_key(&text, "paper") && (has_key(&text, "players") || has_key(&text, "subject"))
}

/// A hidden file or folder, or the lock file of an office program.
pub(crate) fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '~']) || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

pub(super) fn is_in_handout(file: &str) -> bool {
    file.rsplit(['/', '\\']).nth(1) == Some("handout")
}

/// Named as `grade` names them, and with nothing added at its end.
pub(crate) fn is_feedback_sheet(file: &str, bytes: &[u8]) -> bool {
    let number = file
        .rsplit(['/', '\\'])
        .next()
        .and_then(|name| name.split(['-', '.']).next());
    let is_numbered = number.is_some_and(|own| own.len() > 1 && own.parse::<u32>().is_ok());
    let end = String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(STAMP_REACH)..]);
    let is_last = |(_, after): (&str, &str)| {
        after
            .lines()
            .skip(1)
            .all(|line| line.is_empty() || line.starts_with('<'))
    };
    is_numbered && end.rsplit_once(STAMP).is_some_and(is_last)
}

/// A page, a report, a grade book or a blueprint: nothing that a student would hand in.
pub(super) fn is_ours(file: &str, bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let is_page = text.starts_with("<!DOCTYPE html><html lang=") && text.contains(".writing-room");
    let is_json =
        text.starts_with('{') && text.contains("\"correct\":") && text.contains("\"format\":");
    let is_blueprint = has_key(&text, "students") && has_key(&text, "questions");
    let headings = Vec::from_iter(Language::all().map(|language| {
        let word = |heading: Message| language.plain(&heading.into());
        [
            msg!("common-result"),
            msg!("grade-class-total"),
            msg!("grade-class-out-of"),
        ]
        .map(word)
    }));
    let is_header = |line: &str| {
        headings
            .iter()
            .any(|all| all.iter().all(|own| line.contains(own)))
    };
    let is_workbook = || {
        let sheet = || find_sheet(bytes, |titles| is_header(&titles.join(" ")).then_some(()));
        bytes.starts_with(b"PK") && sheet().is_ok_and(|sheet| sheet.is_some())
    };
    is_page
        || is_json
        || is_blueprint
        || is_feedback_sheet(file, bytes)
        || text.lines().take(10).any(is_header)
        || is_workbook()
}
