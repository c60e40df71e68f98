//! A table that has only spaces between its columns. A name has spaces too, and an empty cell leaves
//! no trace, so the words of a row are dealt out to the columns in the way that fits them best.

use std::ops::Range;

use super::header::Header;
use super::signs;
use crate::formats::published::columns::{Column, heads_names};
use crate::formats::published::details;
use crate::formats::ranking::title_word;
use crate::formats::{Reader, SheetRow, fault, notation};

/// The most words in a cell, and the most ways of reading a row that are followed at once.
const MOST_WORDS: usize = 8;
const MOST_READINGS: usize = 8;

// What counts against a reading. A word outside its heading's place counts 1.
const EMPTY_CELL: usize = 400;
/// `4w 1` may as well be a game with no result, and then the points.
const SPLIT_RESULT: usize = 200;
const SIGN_IN_NAME: usize = 300;
const NUMBER_IN_NAME: usize = 100;

/// Each line as a row of one cell.
pub(super) fn lines(text: &str) -> impl Iterator<Item = SheetRow> {
    let mut start = 0;
    let numbered = text.split_inclusive('\n').zip(1..);
    numbered.map(move |(line, number)| {
        start += line.len();
        SheetRow {
            cells: vec![line.trim_end().replace('\t', " ")],
            number,
            span: start - line.len()..start,
        }
    })
}

/// Each word, with the characters of the line that it takes.
fn words(line: &str) -> Vec<(&str, Range<usize>)> {
    let mut start = 0;
    let placed = line.split(' ').map(|word| {
        let place = start..start + word.chars().count();
        start = place.end + 1;
        (word, place)
    });
    placed.filter(|(word, _)| !word.is_empty()).collect()
}

fn joined(words: &[(&str, Range<usize>)]) -> String {
    Vec::from_iter(words.iter().map(|(word, _)| *word)).join(" ")
}

/// Each heading and where it begins. Titles may stand before the names, under no heading.
fn headings(line: &str) -> Vec<(String, usize)> {
    let (words, mut headings) = (words(line), Vec::new());
    let mut rest = &words[..];
    while let Some((first, place)) = rest.first() {
        let is_heading = |&count: &usize| match Column::headed(&joined(&rest[..count])) {
            Column::Numbered(_) => count == 2 && rest[..2].iter().any(|own| !is_number(own.0)),
            Column::Figure => !Column::headed(first).is_known() || count == 2 && rest[1].0 == "1",
            // `Rtg RtgI` are two.
            Column::Rating | Column::NationalRating => {
                !(rest[..count].iter()).all(|own| Column::headed(own.0).is_known())
            }
            column => column.is_known(),
        };
        let count = (2..=rest.len().min(4)).rev().find(is_heading).unwrap_or(1);
        let heading = joined(&rest[..count]);
        if Column::headed(&heading) == Column::Name {
            headings.push((String::new(), place.start));
        }
        headings.push((heading, place.start));
        rest = &rest[count..];
    }
    headings
}

fn is_number(word: &str) -> bool {
    notation::whole_number(word.trim_end_matches('.')).is_some()
}

/// `None` for a line that may as well be a sentence.
pub(super) fn header(line: &SheetRow) -> Option<Header> {
    line.cells[0].split(' ').find(|word| heads_names(word))?;
    let cells = headings(&line.cells[0]).into_iter().map(|own| own.0);
    let header = Header::of(&SheetRow {
        cells: cells.collect(),
        ..line.clone()
    })?;
    let unknown = header.columns.iter().filter(|&&c| c == Column::Unknown);
    let is_sentence = line.cells[0].contains(": ") || unknown.count() >= header.known_columns();
    (header.known_columns() > 1 && !is_sentence).then_some(header)
}

/// Parts each line into cells. One that is no player's stays whole.
pub(super) fn part(reader: &mut Reader, header: &Header, rows: &mut Vec<SheetRow>) {
    let top = reader
        .text_at(&header.row.span)
        .trim_end()
        .replace('\t', " ");
    let starts = Vec::from_iter(headings(&top).into_iter().map(|own| own.1));
    let starts = top.contains("   ").then_some(&starts[..]);
    let is_text = |column: &&Column| most_words(**column) == MOST_WORDS;
    let mut neighbours = header.columns.windows(2);
    if starts.is_none() && neighbours.any(|two| two.iter().filter(is_text).count() == 2) {
        reader.warn(&header.row.span, fault!("input-table-spaces"));
    }
    rows.retain(|row| row.cells[0] != top);
    for row in rows {
        let words = words(&row.cells[0]);
        let is_counted = header.columns[0].is_key();
        let has_number = words.first().is_some_and(|(word, _)| is_number(word));
        let is_player = |cells: &Vec<String>| {
            let figures = cells.iter().filter(|cell| cell.contains(char::is_numeric));
            !is_counted || has_number || figures.count() > 1
        };
        match cells(&header.columns, starts, &words).filter(is_player) {
            Some(cells) => row.cells = cells,
            None if has_number => reader.fault(&row.span, fault!("input-table-spaced-row")),
            None if is_counted => {}
            None => {
                let name = header.columns.iter().position(|own| own.is_name());
                (row.cells).splice(..0, vec![String::new(); name.unwrap_or(0)]);
            }
        }
        if reader.has_seen_enough() {
            break;
        }
    }
}

/// A way of reading the columns so far.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Reading {
    cost: usize,
    /// Of two that fit alike, the one whose earlier columns have more of the words is taken.
    in_last_cell: usize,
    words_left: usize,
}

fn cells(
    columns: &[Column],
    starts: Option<&[usize]>,
    words: &[(&str, Range<usize>)],
) -> Option<Vec<String>> {
    let mut steps = vec![vec![Reading {
        words_left: words.len(),
        ..Reading::default()
    }]];
    // Many readings try the same words as a round.
    let mut as_round = vec![[None; MOST_WORDS + 1]; words.len() + 1];
    for (at, &column) in columns.iter().enumerate() {
        let is_astray = |(_, place): &&(&str, Range<usize>)| {
            starts.is_some_and(|starts| {
                place.end <= starts[at] || starts.get(at + 1).is_some_and(|&s| s <= place.start)
            })
        };
        let mut next: Vec<Reading> = Vec::new();
        for before in &steps[at] {
            let rest = &words[words.len() - before.words_left..];
            next.extend(
                (0..=most_words(column).min(rest.len())).filter_map(|count| {
                    let astray = rest[..count].iter().filter(is_astray).count();
                    let own = || cost(column, &rest[..count]);
                    let own = match column {
                        Column::Numbered(_) => *as_round[rest.len()][count].get_or_insert_with(own),
                        _ => own(),
                    };
                    Some(Reading {
                        cost: before.cost + own? + astray,
                        in_last_cell: count,
                        words_left: rest.len() - count,
                    })
                }),
            );
        }
        next.sort_by_key(|&reading| (reading.words_left, reading));
        next.dedup_by_key(|reading| reading.words_left);
        next.sort();
        next.truncate(MOST_READINGS);
        steps.push(next);
    }
    let (mut cells, mut left) = (Vec::new(), 0);
    for readings in steps[1..].iter().rev() {
        let count = (readings.iter().find(|own| own.words_left == left))?.in_last_cell;
        left += count;
        cells.push(joined(&words[words.len() - left..][..count]));
    }
    cells.reverse();
    Some(cells)
}

fn most_words(column: Column) -> usize {
    match column {
        Column::Name | Column::Surname | Column::Forename | Column::Remark | Column::Unknown => {
            MOST_WORDS
        }
        Column::Numbered(_) => 3,
        _ => 1,
    }
}

/// `None` if these words cannot be a cell of this column.
fn cost(column: Column, words: &[(&str, Range<usize>)]) -> Option<usize> {
    let Some(&(word, _)) = words.first() else {
        return (!column.is_name()).then_some(EMPTY_CELL);
    };
    let fits = match column {
        Column::Name | Column::Surname | Column::Forename => {
            let mut numbers = words
                .iter()
                .filter(|own| own.0.starts_with(char::is_numeric));
            let signs = words
                .iter()
                .filter(|own| !own.0.contains(char::is_alphanumeric));
            let signs = signs.count() * SIGN_IN_NAME;
            return match (numbers.next(), numbers.next()) {
                (None, _) => Some(signs),
                (Some(own), None) if is_number(own.0) && own.0 != word => {
                    Some(signs + NUMBER_IN_NAME)
                }
                _ => None,
            };
        }
        Column::Numbered(_) => {
            let text = joined(words);
            let fits = signs::entry(&text).is_some() || signs::in_grid(&text).is_some();
            return fits.then_some(SPLIT_RESULT * usize::from(words.len() == 2));
        }
        Column::Number | Column::Counter | Column::Rank | Column::K | Column::Id => is_number(word),
        // Some federations have categories, in Roman numerals.
        Column::Title | Column::Unheaded => {
            title_word(word).is_some() || ["I", "II", "III", "IV"].contains(&word)
        }
        Column::Rating | Column::NationalRating => {
            notation::rating(word).is_some_and(|own| own.is_none_or(|rating| rating >= 100))
        }
        Column::Federation => word.len() == 3 && word.bytes().all(|b| b.is_ascii_uppercase()),
        Column::Sex => notation::sex(word).is_some(),
        Column::Born => details::date(word).is_some(),
        Column::Points => notation::score(word).is_some(),
        Column::Figure => !word.contains(char::is_alphabetic),
        Column::Remark | Column::Unknown => true,
    };
    fits.then_some(0)
}
