//! What a cell of a crosstable says. Results are given in the letters of TRF.

use crate::formats::notation::{self, key_form, means, plain_text};
use crate::tournament::PlayerId;

/// One round of one player.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub opponent: Option<PlayerId>,
    /// The first letter of the colour, in the table's language.
    pub side: Option<char>,
    /// `2` and `3` stand for those points. With no opponent, a digit is the value of a bye.
    pub result: Option<u8>,
}

/// `12w1`, `7 b ½`, `5w+` and `4b` for a game; `-1`, `- - ½`, `0` and `bye` for none.
pub(super) fn entry(cell: &str) -> Option<Entry> {
    let text = plain_text(cell);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = &text[..text.len() - rest.len()];
    let rest = rest.replace(' ', "");
    let side = rest.chars().next().filter(|&side| "wbsn-".contains(side));
    let opponent = notation::player_number(number).filter(|id| id.0 > 0);
    let (opponent, side, result) = match (opponent, side) {
        (Some(_), Some(side)) => (opponent, Some(side), result(&rest[1..])?),
        (None, Some('-')) => (None, None, bye(rest.trim_start_matches(['-', ' ']))?),
        _ => (None, None, bye(&text)?),
    };
    Some(Entry {
        opponent,
        side,
        result,
    })
}

/// `Some(None)` for a game that has no result yet.
fn result(text: &str) -> Option<Option<u8>> {
    let points = text.trim_end_matches(char::is_alphabetic);
    let is_forfeit = means(&text[points.len()..], "forfeit");
    Some(Some(
        match (text, notation::score(points).map(|own| own.hundredths())) {
            ("" | "*", _) => return Some(None),
            ("+", _) => b'+',
            ("-", _) => b'-',
            ("=", _) => b'=',
            (_, Some(100)) if is_forfeit => b'+',
            (_, Some(0)) if is_forfeit => b'-',
            _ if points != text || text.contains(['+', '-']) => return None,
            (_, Some(0)) => b'0',
            (_, Some(50)) => b'=',
            (_, Some(100)) => b'1',
            (_, Some(200)) => b'2',
            (_, Some(300)) => b'3',
            _ => return None,
        },
    ))
}

fn bye(text: &str) -> Option<Option<u8>> {
    let letters = [
        ("bye", b'U'),
        ("full-bye", b'F'),
        ("half-bye", b'H'),
        ("absent", b'Z'),
        ("not-playing", b'Z'),
    ];
    result(text).or_else(|| {
        let word = key_form(text);
        let (_, letter) = letters.into_iter().find(|(own, _)| means(&word, own))?;
        Some(Some(letter))
    })
}

/// The results against one opponent in the grid of a round robin: none, one, or one for each cycle.
pub(super) fn in_grid(cell: &str) -> Option<Vec<u8>> {
    let text = plain_text(cell);
    if text.chars().all(|c| "*x×•. ".contains(c)) {
        return Some(Vec::new());
    }
    let two = |(first, second): (&str, &str)| Some(vec![result(first)??, result(second)??]);
    let first = text.chars().next()?.len_utf8();
    (text.split_once(' ').and_then(two))
        .or_else(|| two(text.split_at(first)).filter(|_| text.chars().count() == 2))
        .or_else(|| Some(vec![result(&text)??]))
}
