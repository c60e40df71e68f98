//! Damaged files are read or refused, and either way there is something to show.

use super::round_trips::{Dice, random_tournament};
use super::{EVERYTHING, tournament};
use crate::formats::answer::read_answer;
use crate::formats::{
    Fault, ReadResult, Roster, faults_document, read_tournament, write_trf, write_yaml,
};
use crate::render::{Format, Language, render};

const SAMPLES: [&str; 5] = [
    "Open\nSNo;Name;Title;Rating\n1;\"Lee; Ann\";GM;2500\n2;علی;;۱۵۰۰\n",
    "student: Sara\nround: 3\npairings: [(5,2), {8,7}, Karimi - Novak, 1 bye]\n",
    "Round 3\n1. ۵-۲\n2) Rui Silva v Ana\nP3 = <(9,4),1>\n| 3 | 6 | 10 |\n",
    "Title\nplayers: &p 4\ntotal_rounds: *p\nrounds:\n\t– 1-3 0,5-0,5, 4-2 +/-\n\t- |\n\t  1-2 1F-0F\n\t  3-4\n",
    "042 31/01/2026\n162  W 3.0    X 1.0\n299 W         2.0    1    1\n240 H   2    1\nXXA    1  1.0\n001    1      É\n",
];
const PIECES: [&str; 30] = [
    "-",
    ",",
    ":",
    ": ",
    "\n",
    " ",
    "\t",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "'",
    "#",
    "|",
    "*",
    "&",
    "0",
    "1",
    "99",
    "65535",
    "99999999999",
    "½",
    "۵",
    "é",
    "\u{200f}",
    "\u{1b}",
    "bye",
];

pub(super) fn mutate(dice: &mut Dice, bytes: &mut Vec<u8>) {
    let at = dice.below(bytes.len() + 1);
    let end = bytes.len().min(at + dice.pick(&[0, 1, 1, 3, 40]));
    let replacement = match dice.below(8) {
        0 => return bytes.truncate(at),
        1 => vec![dice.below(256) as u8],
        2 => bytes[at..end].repeat(2),
        3 => Vec::new(),
        _ => dice.pick(&PIECES).into(),
    };
    bytes.splice(at..end, replacement);
}

pub(super) fn show<T>(read: &ReadResult<T>, language: Language) {
    let faults: &[Fault] = read
        .as_ref()
        .map_or_else(Vec::as_slice, |read| &read.warnings);
    assert!(
        read.is_ok() || !faults.is_empty(),
        "a refusal has no reason"
    );
    let shown = render(
        &faults_document("file", &faults[..faults.len().min(2)]),
        Format::Text,
        language,
    );
    assert!(
        !shown.contains(|c: char| c.is_control() && c != '\n'),
        "{shown:?}"
    );
}

#[test]
fn no_damaged_file_makes_a_reader_panic() {
    let mut dice = Dice::new(3);
    let everything = tournament(EVERYTHING);
    let roster = Roster::from(&everything);
    let mut samples: Vec<String> = SAMPLES.map(str::to_owned).into();
    samples.extend([EVERYTHING.to_owned(), write_trf(&everything)]);
    samples.extend([write_yaml, write_trf].map(|write| write(&random_tournament(&mut dice))));
    let languages: Vec<Language> = Language::all().collect();
    for _ in 0..1_500 {
        let mut bytes = dice.pick(&samples).into_bytes();
        (0..=dice.below(3)).for_each(|_| mutate(&mut dice, &mut bytes));
        let language = dice.pick(&languages);
        show(&read_answer(&bytes, &roster), language);
        let read = read_tournament(&bytes);
        show(&read, language);
        if let Ok(read) = read {
            // Whatever was accepted can be written in both formats, and read again.
            tournament(write_yaml(&read.value));
            tournament(write_trf(&read.value));
        }
    }
}

#[test]
fn a_file_cut_short_anywhere_is_read_or_refused() {
    for text in [EVERYTHING.to_owned(), write_trf(&tournament(EVERYTHING))] {
        for end in 0..text.len() {
            show(
                &read_tournament(&text.as_bytes()[..end]),
                Language::default(),
            );
        }
    }
}
