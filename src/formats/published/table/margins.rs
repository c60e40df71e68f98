//! The rows that are no player's: titles, details of the event, headings of sections, and footers.

use super::Table;
use super::header::Header;
use crate::formats::notation::{self, TimeUnit, key_form, means, spellings};
use crate::formats::published::columns::Column;
use crate::formats::published::details::Details;
use crate::formats::published::some_of;
use crate::formats::{Reader, SheetRow, fault, quoted};

/// No name has more words, and no label.
const MOST_WORDS: usize = 6;

/// What the margins say of the table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    Unknown,
    /// A pairing program or a results site made it.
    Program,
    /// One of those made it, and counted the rows in the order of the names.
    Alphabetical,
}

/// Reads the margins, and leaves only the players in the table.
pub(super) fn take(reader: &mut Reader, table: &mut Table, details: &mut Details) -> Origin {
    let mut origin = Origin::Unknown;
    let mut is_known = |row: &SheetRow, details: &mut Details| {
        let found = caption(row, details);
        origin = origin.max(found.unwrap_or(origin));
        // A title such as "Federation Cup" is no detail.
        let is_labelled = row.filled().nth(1).is_some() || text(row).contains(':');
        (is_labelled || details.title.is_some()) && detail(row, details) || found.is_some()
    };
    for row in &table.above {
        if is_known(row, details) || text(row).starts_with("sep=") {
            continue;
        }
        match details.title {
            None => {
                details.title = Some(notation::one_line(&Vec::from_iter(row.filled()).join(", ")))
            }
            Some(_) => reader.warn(&row.span, fault!("input-above-header")),
        }
    }
    let (header, footer) = (&table.header, footer(reader, &table.rows));
    let mut players = Vec::new();
    for (place, row) in std::mem::take(&mut table.rows).into_iter().enumerate() {
        let first = row.filled().next().unwrap_or_default();
        if means(key_form(first).trim_end_matches(':'), "summary-row") {
            reader.warn(&row.span, fault!("input-csv-summary"));
        } else if !is_note(header, &row) && place < footer {
            players.push(row);
        } else if !is_known(&row, details) {
            reader.warn(&row.span, fault!("input-table-row"));
        }
    }
    let bare = Vec::from_iter(players.iter().filter(|row| is_bare(row)).map(text));
    if (1..players.len()).contains(&bare.len()) {
        let names = some_of(bare.iter().map(|name| quoted(name)));
        reader.warn_near(None, fault!("input-table-bare-names", names));
    }
    table.rows = players;
    origin
}

fn text(row: &SheetRow) -> String {
    Vec::from_iter(row.filled()).join(" ")
}

fn is_bare(row: &SheetRow) -> bool {
    row.filled().nth(1).is_none()
}

fn is_credit(form: &str) -> bool {
    spellings("table-credit").any(|words| form.contains(words))
}

/// A line that a program puts above or below every table.
fn caption(row: &SheetRow, details: &mut Details) -> Option<Origin> {
    let (text, form) = (text(row), key_form(&text(row)));
    let begins = |meaning| spellings(meaning).any(|words| form.starts_with(words));
    if begins("caption-final") && details.total_rounds.is_none() {
        let total = text.split(' ').find_map(notation::whole_number);
        details.total_rounds =
            (total.and_then(notation::round_numbered)).zip(Some(row.span.clone()));
    }
    if begins("caption-alphabetical") {
        return Some(Origin::Alphabetical);
    }
    (begins("caption") || begins("caption-final") || is_credit(&form)).then_some(Origin::Program)
}

/// `Number of rounds : 7`, or `Time control (Rapid)` and then the value.
fn detail(row: &SheetRow, details: &mut Details) -> bool {
    let text = text(row);
    let ends = text.match_indices([' ', ':', '(']).take(MOST_WORDS);
    ends.map(|(end, _)| text.split_at(end))
        .any(|(label, rest)| {
            let aside = rest.trim_start().strip_prefix('(');
            let rest = aside
                .and_then(|own| own.split_once(')'))
                .map_or(rest, |own| own.1);
            let value = rest.trim_start_matches([' ', ':']);
            details.take(label, value, &row.span, TimeUnit::Minutes)
        })
}

/// Where the lone cells begin that an empty line sets apart from the end of the table.
fn footer(reader: &Reader, rows: &[SheetRow]) -> usize {
    let has_gap = |two: &[SheetRow]| {
        let between = reader.text_at(&(two[0].span.start..two[1].span.start));
        between.matches('\n').nth(1).is_some()
    };
    let Some(last) = rows.iter().rposition(|row| !is_bare(row)) else {
        return rows.len();
    };
    let gap = rows[last..].windows(2).position(has_gap);
    (gap.filter(|_| !rows[..=last].windows(2).any(has_gap))).map_or(rows.len(), |at| last + at + 1)
}

fn is_note(header: &Header, row: &SheetRow) -> bool {
    let has_letters = |cell: &str| cell.contains(char::is_alphabetic);
    let first = row.filled().next().unwrap_or_default();
    let name = (header.cell(row, Column::Name)).or(header.cell(row, Column::Surname));
    let is_for_key = header.columns[0].is_key() && row.cell(0).is_some_and(has_letters);
    if name.is_none() {
        return is_for_key || is_bare(row) && has_letters(first) || is_credit(&key_form(first));
    }
    let words = Vec::from_iter(first.split(' ').map(key_form));
    let is_sentence = first.contains([':', '©', '/']) || words.len() > MOST_WORDS;
    let is_heading = words.iter().any(|word| {
        means(word.trim_end_matches(char::is_numeric), "table-section")
            && word.chars().nth(1).is_some()
    });
    let is_open_quote = first.contains('\n');
    is_credit(&words.concat())
        || is_for_key && is_sentence
        || is_bare(row) && !is_open_quote && (is_sentence || is_heading)
}
