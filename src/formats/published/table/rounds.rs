//! The games of a crosstable. Each row becomes a player line of TRF, and is matched as those are.

use std::collections::HashMap;

use super::Table;
use super::signs::{self, Entry};
use crate::formats::published::Event;
use crate::formats::published::columns::Column;
use crate::formats::ranking::Entrant;
use crate::formats::trf::{Crosstable, PlayerLine, RoundBlock};
use crate::formats::{Reader, SheetRow, Span, fault, quoted};
use crate::regulations::berger::{self, Meeting};
use crate::tournament::{ByeKind, Colour, Defect, MAX_ROUNDS, PlayerId, System};

/// A row's cells in the numbered columns, each with its place.
type Cells = Vec<(String, Span)>;
type Entries = Vec<(Entry, Span)>;

pub(super) fn read(reader: &mut Reader, table: &Table, event: &mut Event) -> Option<()> {
    let header = &table.header;
    let places = Vec::from_iter((1..=u8::MAX).map_while(|n| header.place(Column::Numbered(n))));
    let is_past =
        |own: &Column| matches!(own, Column::Numbered(n) if usize::from(*n) > places.len());
    if header.columns.iter().any(is_past) {
        let round = places.len() + 1;
        return reader.refuse(&header.row.span, fault!("input-round-skipped", round));
    }
    if places.len() > MAX_ROUNDS.into() {
        return reader.refuse(&header.row.span, Defect::TooManyRounds);
    }
    let cells = |row: &SheetRow| {
        let spans = row.spans(reader);
        let cell = |&at: &usize| {
            let parts = header.spread(at).filter_map(|at| Some((row.cell(at)?, at)));
            let (texts, filled): (Vec<_>, Vec<_>) = parts.unzip();
            let ends = filled.first().zip(filled.last());
            let span = ends.map(|(&first, &last)| spans[first].start..spans[last].end);
            (texts.join(" "), span.unwrap_or(row.span.clone()))
        };
        places.iter().map(cell).collect()
    };
    let rows: Vec<Cells> = table.rows.iter().map(cells).collect();
    let entries = match is_grid(&rows) {
        true => of_grid(reader, table, &rows, event)?,
        false => of_rounds(reader, table, &rows, event)?,
    };
    let blocks = blocks(reader, entries);
    let lines = (event.entrants.iter().zip(blocks)).map(|(entrant, blocks)| PlayerLine {
        player: entrant.player.clone(),
        number_at: entrant.span.clone(),
        points: None,
        unread: None,
        blocks,
    });
    let lines = Vec::from_iter(lines);
    event.draft.players = lines.iter().map(|line| line.player.clone()).collect();
    Crosstable::new(reader, &lines)?.fill(reader, &mut event.draft);
    let draft = &mut event.draft;
    let has_points = (draft.announced.iter()).any(|(_, bye)| bye.kind != ByeKind::ZeroPoint);
    let round = draft.next_round();
    if !has_points && draft.announced_for(round).count() == rows.len() {
        // A sheet may be filled with zeros before the round is played.
        draft.announced.clear();
        reader.warn_near(None, fault!("input-table-zeros", round));
    }
    (reader.fault_count() == 0).then_some(())
}

/// Each cell as `parse` reads it.
fn parsed<T>(
    reader: &mut Reader,
    rows: &[Cells],
    parse: fn(&str) -> Option<T>,
) -> Option<Vec<Vec<(T, Span)>>> {
    let mut cell = |(text, span): &(String, Span)| {
        let refusal = || fault!("input-table-cell", text = quoted(text));
        let value = parse(text).or_else(|| reader.refuse(span, refusal()))?;
        Some((value, span.clone()))
    };
    let all = (rows.iter()).map(|row| row.iter().filter_map(&mut cell).collect());
    Some(all.collect()).filter(|_| reader.fault_count() == 0)
}

/// Opponents are named by pairing number, by rank or, where ranks are shared, by row. The players get
/// the ids under which the most of them name each other.
fn of_rounds(
    reader: &mut Reader,
    table: &Table,
    rows: &[Cells],
    event: &mut Event,
) -> Option<Vec<Entries>> {
    let entries = parsed(reader, rows, signs::entry)?;
    let columns = [Column::Number, Column::Counter, Column::Rank];
    let by_row = event.entrants.iter().map(|own| own.player.id).collect();
    let choices = (columns.into_iter().filter_map(|own| table.keys(own))).chain([by_row]);
    let unanswered = |keys: &Vec<PlayerId>| {
        let rows: HashMap<_, _> = keys.iter().zip(&entries).collect();
        let named = |player: &PlayerId, round: usize| rows.get(player)?[round].0.opponent;
        let all = (rows.iter()).flat_map(|(&own, row)| (0..row.len()).map(move |at| (own, at)));
        all.filter(|&(own, at)| named(own, at).is_some_and(|other| named(&other, at) != Some(*own)))
            .count()
    };
    for (entrant, key) in (event.entrants.iter_mut()).zip(choices.min_by_key(unanswered)?) {
        entrant.player.id = key;
    }
    Some(entries)
}

/// A column for each player, and nothing but a mark where a player's own row crosses it.
fn is_grid(rows: &[Cells]) -> bool {
    let is_square =
        |row: &Cells| (rows.len()..=rows.len().next_multiple_of(2)).contains(&row.len());
    let is_mark = |text: &str| !text.contains(|c: char| c.is_numeric());
    let names_opponent = |text: &str| signs::entry(text).is_some_and(|own| own.opponent.is_some());
    let mut cells = rows.iter().flatten().map(|(text, _)| text);
    (rows.iter().enumerate()).all(|(at, row)| is_square(row) && is_mark(&row[at].0))
        && cells.clone().any(|text| !text.is_empty())
        && !cells.any(|text| names_opponent(text))
}

/// A grid has neither rounds nor colours. They are taken to be the Berger table's.
fn of_grid(
    reader: &mut Reader,
    table: &Table,
    rows: &[Cells],
    event: &mut Event,
) -> Option<Vec<Entries>> {
    let results = parsed(reader, rows, signs::in_grid)?;
    let (players, cycle) = (rows.len(), berger::cycle(rows.len()));
    let cycles = results
        .iter()
        .flatten()
        .map(|own| own.0.len())
        .max()?
        .max(1);
    let is_counted = |own: &Entrant| {
        own.number
            .is_some_and(|n| (1..=players).contains(&n.0.into()))
    };
    let is_numbered = event.entrants.iter().all(is_counted);
    for entrant in &mut event.entrants {
        let number = entrant.number.filter(|_| is_numbered);
        entrant.player.id = number.unwrap_or(entrant.player.id);
        entrant.number = Some(entrant.player.id);
    }
    let ids = Vec::from_iter(event.entrants.iter().map(|own| own.player.id));
    let mut all = Vec::new();
    for (&own, row) in ids.iter().zip(results) {
        let mut entries = vec![(Entry::default(), 0..0); cycle * cycles];
        for (&other, (results, span)) in ids.iter().zip(row).filter(|(other, _)| **other != own) {
            let meeting = Meeting::new(players, [own, other]);
            let round = usize::from(meeting.table_round) - 1;
            for turn in 0..cycles {
                let is_white = (meeting.white() == own) == (turn == 0);
                let entry = Entry {
                    opponent: Some(other),
                    side: Some(if is_white { 'w' } else { 'b' }),
                    result: results.get(turn).copied(),
                };
                entries[round + turn * cycle] = (entry, span.clone());
            }
        }
        all.push(entries);
    }
    event.details.system = Some(System::RoundRobin);
    reader.warn(&table.header.row.span, fault!("input-table-grid"));
    Some(all)
}

fn blocks(reader: &mut Reader, rows: Vec<Entries>) -> Vec<Vec<RoundBlock>> {
    let entries = || rows.iter().flatten().map(|(entry, _)| entry);
    // In French and Spanish, `b` is White and `n` Black.
    let white = match entries().any(|entry| entry.side == Some('n')) {
        true => 'b',
        false => 'w',
    };
    // Where a win is written as 2 or 3, 1 is a draw.
    let is_large = |entry: &Entry| matches!(entry.result, Some(b'2' | b'3'));
    let has_large_wins = entries().any(|entry| entry.opponent.is_some() && is_large(entry));
    let mut block = |(entry, span): &(Entry, Span)| {
        let result = match entry.result {
            Some(b'1') if has_large_wins => Some(b'='),
            _ if is_large(entry) => Some(b'1'),
            other => other,
        };
        let result = match (entry.opponent, result) {
            (None, Some(b'1' | b'+')) => {
                reader.warn_once(span, fault!("input-table-bye"));
                Some(b'U')
            }
            _ => result,
        };
        let colour = (entry.side.filter(|&side| side != '-')).map(|side| match side == white {
            true => Colour::White,
            false => Colour::Black,
        });
        RoundBlock::new(entry.opponent, colour, result, span)
    };
    (rows.iter().map(|row| row.iter().map(&mut block).collect())).collect()
}
