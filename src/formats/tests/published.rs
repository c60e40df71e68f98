//! The corpus as crosstables, workbooks and PGN, whole and damaged. The layouts are model-written,
//! after exports of chess-results.com.

use std::io::{Cursor, Write};
use std::path::Path;

use super::mutations::{mutate, show};
use super::round_trips::Dice;
use super::{complaints, tournament};
use crate::formats::archive::{pack, unpack};
use crate::formats::{Options, load, load_results, read_tournament};
use crate::render::Language;
use crate::tournament::*;

type Rows = Vec<Vec<String>>;

fn corpus(folder: &Path) -> Vec<Tournament> {
    let editions = ["2017", "2026"].map(|year| folder.join(year).read_dir().unwrap());
    let mut files = Vec::from_iter(editions.into_iter().flatten().map(|e| e.unwrap().path()));
    files.retain(|file| file.extension().is_some_and(|ending| ending == "trf"));
    files.sort();
    let all = files.iter().map(|file| {
        // Equal ratings go by name, and "Player 10" would come before "Player 9".
        let mut draft = tournament(std::fs::read(file).unwrap()).into_draft();
        for player in &mut draft.players {
            player.name = Some(format!("Player {:03}", player.id.0));
        }
        Tournament::new(draft).unwrap()
    });
    // No published table has these.
    let is_plain = |own: &Tournament| {
        own.draft().acceleration == Acceleration::None && own.draft().prohibitions.is_empty()
    };
    all.filter(is_plain).collect()
}

fn kept() -> Vec<Tournament> {
    let mut all = corpus(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/corpus"));
    all.retain(|own| own.size().0 < 12);
    all
}

fn day(event: &Tournament) -> String {
    format!("{}.05.01", event.edition())
}

/// In the order of the pairing numbers, or of the points and then with no pairing numbers.
fn crosstable(event: &Tournament, is_ranked: bool) -> Rows {
    let (draft, points) = (event.draft(), event.points_after(usize::MAX));
    let mut order = Vec::from_iter(0..draft.players.len());
    if is_ranked {
        order.sort_by_key(|&place| std::cmp::Reverse((points[place], place)));
    }
    let number = |id| {
        order
            .iter()
            .position(|&own| own == event.place(id))
            .unwrap()
            + 1
    };
    let sign = |outcome| match outcome {
        Outcome::Win => "1",
        Outcome::Draw => "½",
        Outcome::Loss => "0",
    };
    let cell = |id: PlayerId, record: &RoundRecord| {
        let Some(game) = record.games.iter().find(|g| g.players().contains(&id)) else {
            let bye = record.byes.iter().find(|bye| bye.player == id);
            return String::from(match bye.map(|bye| bye.kind) {
                Some(ByeKind::PairingAllocated) => "-1",
                Some(ByeKind::FullPoint) => "F",
                Some(ByeKind::HalfPoint) => "-½",
                _ => "-0",
            });
        };
        let (other, colour, letter) = match game.white == id {
            true => (game.black, Colour::White, 'w'),
            false => (game.white, Colour::Black, 'b'),
        };
        let result = match game.result {
            GameResult::Played(white, black) => sign(if letter == 'w' { white } else { black }),
            GameResult::Forfeit(winner) if winner == Some(colour) => "+",
            _ => "-",
        };
        format!("{}{letter}{result}", number(other))
    };
    let first = if is_ranked { "Rk." } else { "No." };
    let mut header = Vec::from([first, "", "Name", "Rtg", "FED"].map(String::from));
    header.extend((1..=draft.rounds.len()).map(|round| format!("{round}.Rd")));
    header.extend(["Pts.", "TB1"].map(String::from));
    let mut rows = vec![
        vec!["Lakeside Open".to_owned()],
        vec![format!(
            "Number of rounds : {}",
            draft.total_rounds.unwrap()
        )],
        vec![format!("Date : {}", day(event))],
        header,
    ];
    for (&place, key) in order.iter().zip(1..) {
        let player = &draft.players[place];
        let mut row = vec![
            format!("{key}"),
            String::new(),
            player.name.clone().unwrap(),
        ];
        row.extend([player.rating.unwrap_or(0).to_string(), "SWE".to_owned()]);
        row.extend(draft.rounds.iter().map(|record| cell(player.id, record)));
        row.extend([points[place].to_string(), "12.5".to_owned()]);
        rows.push(row);
    }
    rows.push(vec![
        "Chess-Tournament-Results-Server: Chess-Results".to_owned(),
    ]);
    rows
}

fn text(rows: &Rows, separator: &str) -> Vec<u8> {
    String::from_iter(rows.iter().map(|row| row.join(separator) + "\n")).into()
}

fn workbook(rows: &Rows) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    for (cells, row) in rows.iter().zip(0..) {
        for (cell, column) in cells.iter().zip(0..) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    book.save_to_buffer().unwrap()
}

/// `None` where PGN cannot tell the event: it has no scoring, and no sign for a full-point bye.
fn pgn(event: &Tournament) -> Option<Vec<u8>> {
    let (draft, mut text) = (event.draft(), String::new());
    let side = |side, id| {
        let player = &draft.players[event.place(id)];
        let (name, rating) = (player.name.as_ref().unwrap(), player.rating.unwrap_or(0));
        format!("[{side} \"{name}\"]\n[{side}Elo \"{rating}\"]\n")
    };
    for (record, round) in draft.rounds.iter().zip(1..) {
        let mut add = |players: String, result: &str| {
            let (day, total) = (day(event), draft.total_rounds.unwrap());
            text += &format!("[Date \"{day}\"]\n[EventRounds \"{total}\"]\n[Round \"{round}\"]\n");
            text += &format!("{players}[Result \"{result}\"]\n\n1. e4 {{[%clk 1:30:00]}} *\n\n");
        };
        for game in &record.games {
            let result = match game.result {
                GameResult::WHITE_WINS => "1-0",
                GameResult::BLACK_WINS => "0-1",
                GameResult::Forfeit(Some(Colour::White)) => "+/-",
                GameResult::Forfeit(Some(Colour::Black)) => "-/+",
                GameResult::Forfeit(None) => "-/-",
                _ => "1/2-1/2",
            };
            add(
                side("White", game.white) + &side("Black", game.black),
                result,
            );
        }
        for bye in &record.byes {
            let result = match bye.kind {
                ByeKind::PairingAllocated => "1-0",
                ByeKind::HalfPoint => "1/2-1/2",
                ByeKind::ZeroPoint => "0-1",
                ByeKind::FullPoint => return None,
            };
            add(side("White", bye.player) + "[Black \"BYE\"]\n", result);
        }
    }
    (draft.scoring == Scoring::default()).then(|| text.into())
}

/// A position is all that the engine is given.
fn assert_alike(events: &[Tournament]) {
    for (place, event) in events.iter().enumerate() {
        let (listed, ranked) = (crosstable(event, false), crosstable(event, true));
        let spaced = text([&listed, &ranked][place % 2], " ");
        let tables = [
            text(&listed, ","),
            text(&ranked, "\t"),
            spaced,
            workbook(&listed),
        ];
        for file in tables.into_iter().chain(pgn(event)) {
            let (read, shown) = (tournament(&file), String::from_utf8_lossy(&file));
            for round in (0..event.size().1).map(Round::after) {
                let [ours, theirs] = [&read, event].map(|own| own.position_before(round).unwrap());
                assert!(ours == theirs, "round {round} of\n{shown}");
            }
            assert_eq!(read.points_after(99), event.points_after(99), "{shown}");
        }
    }
}

#[test]
fn a_published_event_pairs_as_its_trf_does() {
    let events = kept();
    assert!(events.len() > 15);
    assert_alike(&events);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_events_pair_as_their_trf_does_when_published() {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    let shared = std::env::var_os("SWISSTRACE_SHARED").map_or(beside, Into::into);
    assert_alike(&corpus(&shared.join("corpus")));
}

fn small() -> Tournament {
    let is_small = |own: &Tournament| own.size().0 == 7 && pgn(own).is_some();
    kept().into_iter().find(is_small).unwrap()
}

#[test]
fn no_damaged_table_or_pgn_makes_a_reader_panic() {
    let (mut dice, event) = (Dice::new(5), small());
    let (listed, ranked) = (crosstable(&event, false), crosstable(&event, true));
    let (book, games) = (workbook(&listed), pgn(&event).unwrap());
    let grid = super::crosstables::GRID.into();
    let samples = [
        text(&listed, ";"),
        text(&ranked, " "),
        grid,
        games,
        book.clone(),
    ];
    let parts = unpack(&book, 1 << 20, |path| !path.contains("theme")).unwrap();
    let seeds = std::env::var("SWISSTRACE_SEEDS").map_or(3, |own| own.parse().unwrap());
    for turn in 0..seeds * 100 {
        let mut bytes = dice.pick(&samples);
        (0..=dice.below(3)).for_each(|_| mutate(&mut dice, &mut bytes));
        if turn % 20 == 0 {
            // A changed archive fails its checksum, and would never reach the reader of its parts.
            let (mut parts, at) = (parts.clone(), dice.below(parts.len()));
            (0..3).for_each(|_| mutate(&mut dice, &mut parts[at].1));
            bytes = pack(&parts).unwrap();
        }
        let language = dice.pick(&Vec::from_iter(Language::all()));
        match turn % 2 {
            0 => show(&load(&bytes, Options::default()), language),
            _ => show(
                &load_results(&bytes, Options::default(), |_, _, _| ()),
                language,
            ),
        }
    }
    for sample in samples {
        for end in (0..sample.len()).step_by(sample.len() / 20) {
            show(&read_tournament(&sample[..end]), Language::default());
        }
    }
}

#[test]
fn the_limits_hold() {
    let refusal = |bytes: &[u8]| complaints(&read_tournament(bytes));
    let rounds = String::from_iter((1..=100).map(|round| format!(",{round}.Rd")));
    assert_eq!(
        refusal(format!("Name{rounds}\nAnn").as_bytes()),
        "too-many-rounds"
    );
    let game = |round| format!("[Round \"{round}\"][White \"A\"][Black \"B\"]*");
    assert_eq!(refusal(game(100).as_bytes()), "pgn-no-round");

    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet().write(1_000_000, 0, "Name").unwrap();
    assert_eq!(refusal(&book.save_to_buffer().unwrap()), "sheet-too-large");
}

/// A few kilobytes of deflated zeros are repeated, so that nothing large has to be compressed.
#[test]
fn a_workbook_that_unpacks_to_gigabytes_is_refused() {
    let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::new(2));
    encoder.write_all(&vec![0; 1 << 20]).unwrap();
    encoder.flush().unwrap();
    let stream = encoder.get_ref().repeat(2_500);
    let stored = zip::write::SimpleFileOptions::default();
    let stored = stored.compression_method(zip::CompressionMethod::Stored);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("xl/workbook.xml", stored).unwrap();
    archive.write_all(&stream).unwrap();
    let mut bytes = archive.finish().unwrap().into_inner();
    // The method, in the part's own header and in the directory, becomes "deflated".
    let directory = bytes.windows(4).rposition(|own| own == b"PK\x01\x02");
    let directory = directory.unwrap();
    (bytes[8], bytes[directory + 10]) = (8, 8);
    // It says that it is small.
    assert_eq!(complaints(&read_tournament(&bytes)), "archive-damaged");
    bytes[directory + 24..][..4].copy_from_slice(&(2_500_u32 << 20).to_le_bytes());
    assert_eq!(complaints(&read_tournament(&bytes)), "archive-too-large");
}
