//! A list of players, as a spreadsheet saves it.

use csv::StringRecord;

use super::sheet::{SEPARATORS, rows};

use super::encoding::visible;
use super::notation::{self, COMMAS, SEMICOLONS, key_form, means, spellings};
use super::ranking::Entrant;
use super::{Options, Reader, Span, fault};
use crate::document::{code, msg};
use crate::formats::fault::quoted;
use crate::tournament::{Draft, MAX_PLAYERS, Player, PlayerId, Tournament};

/// A header is looked for in this many bytes at the top.
const HEADER_REACH: usize = 16 << 10;
const MAX_CELLS: usize = 2_000_000;
const MAX_ROW_BYTES: usize = 64 << 10;

// Each column is known by the meaning of its headings in `words.txt`.
const NUMBER: &str = "column-number";
const NAME: &str = "column-name";
const SURNAME: &str = "column-surname";
const FORENAME: &str = "column-forename";
const RATING: &str = "column-rating";
const TITLE: &str = "column-title";
/// Numbers that may be pairing numbers, or may only count the rows.
const COUNTER: &str = "column-counter";

struct HeaderRow {
    separator: u8,
    cells: Vec<String>,
    span: Span,
}

impl HeaderRow {
    fn place(&self, column: &str) -> Option<usize> {
        let place = |heading| self.cells.iter().position(|cell| cell == heading);
        spellings(column).find_map(place).or_else(|| match column {
            RATING => self.cells.iter().position(|cell| names_rating(cell)),
            // Tournament servers put the titles just before the names, under no heading.
            TITLE => {
                (self.place(NAME)?.checked_sub(1)).filter(|&at| at > 0 && self.cells[at].is_empty())
            }
            _ => None,
        })
    }

    fn known_columns(&self) -> usize {
        let columns = [NUMBER, NAME, SURNAME, FORENAME, RATING, TITLE];
        columns.iter().filter_map(|c| self.place(c)).count()
    }
}

/// `FIDE Rtg`, `Elo (int.)`, `Std rating`; but no rapid, national or average rating.
fn names_rating(heading: &str) -> bool {
    let parts = spellings("rating").chain(spellings("rating-kind"));
    let rest = || parts.fold(heading.to_owned(), |rest, part| rest.replace(part, ""));
    spellings("rating").any(|word| heading.contains(word)) && !rest().contains(char::is_alphabetic)
}

/// The row that names the most columns, under any separator; it must name the players.
fn find_header(text: &str) -> Option<HeaderRow> {
    let end = text.floor_char_boundary(HEADER_REACH);
    let candidates = SEPARATORS.into_iter().flat_map(|separator| {
        rows(&text[..end], separator).map(move |(row, span)| HeaderRow {
            separator,
            cells: row.iter().map(key_form).collect(),
            span,
        })
    });
    candidates
        .filter(|header| header.place(NAME).or(header.place(SURNAME)).is_some())
        .min_by_key(|header| (std::cmp::Reverse(header.known_columns()), header.span.start))
}

/// Typed by hand on a Persian keyboard, the separators are Persian too.
fn with_plain_separators(text: &str) -> String {
    let text = visible(text);
    match find_header(&text) {
        Some(_) => text,
        None => text.replace(COMMAS, ",").replace(SEMICOLONS, ";"),
    }
}

pub(super) fn has_header(text: &str) -> bool {
    let top: String = text.chars().take(HEADER_REACH).collect();
    find_header(&with_plain_separators(&top)).is_some()
}

pub(super) fn read(reader: &mut Reader, options: Options) -> Option<Tournament> {
    reader.source = with_plain_separators(&reader.source);
    let text = reader.source.clone();
    let Some(header) = find_header(&text) else {
        reader.fault_near(None, fault!("input-not-a-tournament"));
        return None;
    };
    let cells = text.matches(char::from(header.separator)).count();
    if cells > MAX_CELLS || text.lines().any(|line| line.len() > MAX_ROW_BYTES) {
        let most = MAX_ROW_BYTES >> 10;
        let fault = fault!("input-csv-too-wide", cells = MAX_CELLS, most);
        reader.fault_near(None, fault);
        return None;
    }
    let entrants = entrants(reader, &text, &header);
    let draft = Draft {
        title: title(&text, &header),
        edition: options.rules.unwrap_or_default(),
        total_rounds: options.total_rounds,
        players: reader.rank(entrants, false),
        ..Draft::default()
    };
    reader.validate(draft, None)
}

fn title(text: &str, header: &HeaderRow) -> Option<String> {
    let above = rows(text.get(..header.span.start)?, header.separator);
    let mut lines = above.map(|(row, _)| {
        let cells: Vec<&str> = row.iter().filter(|cell| !cell.is_empty()).collect();
        notation::one_line(&cells.join(", "))
    });
    lines.find(|line| !line.is_empty() && !line.starts_with("sep="))
}

fn entrants(reader: &mut Reader, text: &str, header: &HeaderRow) -> Vec<Entrant> {
    if header.place(RATING).is_none() && header.place(NUMBER).is_none() {
        reader.warn(&header.span, fault!("input-csv-no-ratings"));
    }
    let start = header.span.end;
    let filled = rows(text.get(start..).unwrap_or_default(), header.separator)
        .filter(|(row, _)| row.as_slice().contains(char::is_alphanumeric))
        .filter(|(row, _)| !row.iter().map(key_form).eq(header.cells.iter().cloned()));
    let mut entrants = Vec::new();
    let mut counted = Vec::new();
    for (row, span) in filled.take(MAX_PLAYERS + 1) {
        let span = start + span.start..start + span.end;
        if reader.has_seen_enough() {
            break;
        }
        let first = row.iter().find(|cell| !cell.is_empty()).unwrap_or_default();
        if means(key_form(first).trim_end_matches(':'), "summary-row") {
            reader.warn(&span, fault!("input-csv-summary"));
        } else if let Some(entrant) = entrant(reader, header, &row, span) {
            let counter = header.place(COUNTER).and_then(|at| row.get(at));
            counted.extend(counter.and_then(notation::whole_number));
            entrants.push(entrant);
        }
    }
    warn_of_counter(reader, header, &entrants, &counted);
    entrants
}

/// A column of plain numbers does not rank the players; say so where the ratings disagree with it.
fn warn_of_counter(reader: &mut Reader, header: &HeaderRow, entrants: &[Entrant], counted: &[u32]) {
    let mut ratings: Vec<_> = (counted.iter().zip(entrants))
        .map(|(number, entrant)| (number, std::cmp::Reverse(entrant.player.rating)))
        .collect();
    ratings.sort();
    if header.place(NUMBER).is_none() && !ratings.is_sorted_by_key(|&(_, rating)| rating) {
        reader.warn(&header.span, fault!("input-csv-renumbered"));
    }
}

fn entrant(
    reader: &mut Reader,
    header: &HeaderRow,
    row: &StringRecord,
    span: Span,
) -> Option<Entrant> {
    let mut extra = row.iter().skip(header.cells.len());
    if extra.any(|cell| !cell.is_empty()) {
        let separator = match header.separator {
            b'\t' => code("Tab"),
            sign => code(char::from(sign)),
        };
        let remedy = msg!("input-csv-extra-cells-fix", separator);
        return reader.refuse(&span, fault!("input-csv-extra-cells").with_remedy(remedy));
    }
    let cell = |column| {
        row.get(header.place(column)?)
            .filter(|cell| !cell.is_empty())
    };
    let parts = [cell(SURNAME), cell(NAME), cell(FORENAME)];
    let name: Vec<&str> = parts.into_iter().flatten().take(2).collect();
    let line = reader.text_at(&span).to_owned();
    let holds_rows = |part: &&str| part.contains('\n') && part.contains(char::is_numeric);
    if name.iter().any(holds_rows)
        || line.trim_end().contains('\n') && line.matches('"').count() % 2 == 1
    {
        return reader.refuse(&span, fault!("input-csv-open-quote"));
    }
    if name.is_empty() {
        return reader.refuse(&span, fault!("input-csv-no-name"));
    }
    let span_of = |cell: &str| match line.find(cell) {
        Some(at) => span.start + at..span.start + at + cell.len(),
        None => span.clone(),
    };
    let mut player = Player::numbered(PlayerId(0));
    player.name = Some(notation::one_line(&name.join(", ")));
    if let Some(text) = cell(RATING) {
        let refusal = || fault!("input-rating", text = quoted(text));
        player.rating =
            notation::rating(text).or_else(|| reader.refuse(&span_of(text), refusal()))?;
    }
    player.title = cell(TITLE).and_then(|text| reader.chess_title(text, &span_of(text), true));
    let number = cell(NUMBER).and_then(notation::player_number);
    Some(Entrant {
        number,
        player,
        span,
    })
}
