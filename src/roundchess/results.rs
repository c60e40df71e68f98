//! The boards' results, as people type them.

use super::items;
use super::side::Side;
use crate::document::{Message, Text, code, msg};
use crate::formats::notation::means;

/// Stands for a game that has not ended.
pub(super) const UNFINISHED: &str = "?";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Win(Side),
    Draw,
}

impl Outcome {
    pub fn half_points(self, side: Side) -> usize {
        match self {
            Outcome::Win(winner) if winner == side => 2,
            Outcome::Win(_) => 0,
            Outcome::Draw => 1,
        }
    }

    pub fn notation(self) -> &'static str {
        match self {
            Outcome::Win(Side::White) => "1-0",
            Outcome::Win(Side::Black) => "0-1",
            Outcome::Draw => "1/2-1/2",
        }
    }
}

/// `typed` is in lower case, with ASCII digits and hyphens.
pub(super) fn read(typed: &str) -> Result<Vec<Option<Outcome>>, Message> {
    let halves: Vec<&str> = typed.split(['-', ':']).map(str::trim).collect();
    let closed_up = halves.join("-");
    let result = |(item, place): (&str, usize)| match item {
        UNFINISHED | "؟" | "*" => Ok(None),
        _ => outcome(item)
            .map(Some)
            .ok_or_else(|| unreadable(item, place)),
    };
    items(&closed_up).zip(1..).map(result).collect()
}

fn outcome(item: &str) -> Option<Outcome> {
    // Persian writes a decimal point as a slash too.
    let is_half = |points| matches!(points, "½" | "1/2" | "0.5" | ".5" | "0/5");
    match item.split_once('-') {
        Some(("1", "0")) => Some(Outcome::Win(Side::White)),
        Some(("0", "1")) => Some(Outcome::Win(Side::Black)),
        Some((white, black)) => (is_half(white) && is_half(black)).then_some(Outcome::Draw),
        None => {
            let is_draw = is_half(item) || item == "=" || means(item, "evening-draw");
            is_draw.then_some(Outcome::Draw)
        }
    }
}

fn unreadable(item: &str, place: usize) -> Message {
    msg!(
        "roundchess-bad-result",
        place,
        typed = code(item),
        results = Text::Or(["1-0", "0-1", "1/2"].map(code).into()),
        unfinished = code(UNFINISHED)
    )
}
