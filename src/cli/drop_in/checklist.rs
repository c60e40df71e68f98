//! `-l`: each player's card as bbpPairings lays it out, with a tab after every cell.

use std::collections::HashMap;

use super::VERSION;
use crate::formats::trf_points;
use crate::subjects::pairing::rules::{Card, Float, Preference, Strength, cards};
use crate::tournament::{Board, Colour, Edition, Pairing, PlayerId, Position};

/// The whole file.
pub(super) fn signed(tables: &str) -> String {
    format!("{tables}\n{VERSION}")
}

/// One of several rounds.
pub(super) fn titled(position: &Position, pairing: Option<&Pairing>) -> String {
    format!("Round #{}\n{}", position.round, table(position, pairing))
}

/// In rank order, with an empty line before each scoregroup.
pub(super) fn table(position: &Position, pairing: Option<&Pairing>) -> String {
    let (cards, played) = (cards(position), position.round.index());
    let seats = pairing.map(seats).unwrap_or_default();
    let header = header(position.edition, played);
    let rows = Vec::from_iter(
        cards
            .iter()
            .map(|card| row(card, seats.get(&card.id), played)),
    );
    let width = |column: usize| {
        rows.iter()
            .chain([&header])
            .map(|row| row[column].len())
            .max()
    };
    let widths = Vec::from_iter((0..header.len()).filter_map(width));
    let line = |cells: &[String]| {
        let padded = (cells.iter().zip(&widths)).map(|(cell, &width)| format!("{cell:>width$}\t"));
        padded.collect::<String>() + "\n"
    };

    let (mut text, mut score) = (format!("\n{}", line(&header)), None);
    for (card, row) in cards.iter().zip(&rows) {
        if score.replace(card.score) != Some(card.score) {
            text.push('\n');
        }
        text += &line(row);
    }
    text + "\n"
}

/// The floats are headed by the criteria on repeated downfloats. Callers count the dashes.
fn header(edition: Edition, played: usize) -> Vec<String> {
    let [last, before] = match edition {
        Edition::Dutch2017 => ["C12", "C14"],
        Edition::Dutch2026 => ["C14", "C16"],
    };
    let dashes = "-".repeat(played + 1);
    let fixed = ["ID", "Pts", &dashes, "Pref", "C2", last, before, "Cur", ""].map(str::to_owned);
    let rounds = (1..=played).map(|round| format!("R{round}"));
    fixed.into_iter().chain(rounds).collect()
}

fn row(card: &Card, seat: Option<&String>, played: usize) -> Vec<String> {
    let [last, before] = card.floats.map(|float| match float {
        Some(Float::Down) => "D",
        Some(Float::Up) => "U",
        None => "",
    });
    let mut opponents = vec![String::new(); played];
    for game in &card.games {
        opponents[game.round.index()] = game.opponent.to_string();
    }
    let fixed = [
        card.id.to_string(),
        trf_points(card.score),
        card.colours().map(letter).collect(),
        preference(card.preference),
        (if card.may_have_bye() { "Y" } else { "N" }).to_owned(),
        last.to_owned(),
        before.to_owned(),
        seat.cloned().unwrap_or_default(),
        String::new(),
    ];
    fixed.into_iter().chain(opponents).collect()
}

/// Each player's opponent and own colour.
fn seats(pairing: &Pairing) -> HashMap<PlayerId, String> {
    let both = |&Board { white, black }| {
        [
            (white, format!("({black}W)")),
            (black, format!("({white}B)")),
        ]
    };
    let bye = pairing.bye.map(|player| (player, "(bye)".to_owned()));
    pairing.boards.iter().flat_map(both).chain(bye).collect()
}

fn letter(colour: Colour) -> char {
    match colour {
        Colour::White => 'W',
        Colour::Black => 'B',
    }
}

fn preference(preference: Option<Preference>) -> String {
    match preference.map(|own| (own.strength, letter(own.colour))) {
        Some((Strength::Absolute, colour)) => format!("{colour} "),
        Some((Strength::Strong, colour)) => format!("({colour})"),
        Some((Strength::Mild, colour)) => format!("{} ", colour.to_ascii_lowercase()),
        None => "A ".to_owned(),
    }
}
