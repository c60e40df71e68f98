//! The three ways in which a file states its points: `162`, `XXS` and the `BB` lines.

use super::line::Line;
use crate::formats::{Reader, Span, fault, notation};
use crate::tournament::{Score, Scoring};

#[derive(Default)]
pub(super) struct ScoringLines {
    scoring: Scoring,
    /// Unless it is stated, the bye follows a win under `162` and `BBW`, but not under `XXS`.
    is_bye_stated: bool,
    unknown_result: Option<Score>,
    last_line: Span,
}

impl ScoringLines {
    pub fn read(&mut self, code: &str, value: Line<'_>) -> Option<()> {
        self.last_line = value.span();
        let text = value.text.to_ascii_uppercase();
        match code {
            "XXS" => text.split_whitespace().try_for_each(|setting| {
                let (key, points) = setting.split_once('=')?;
                self.set(key, notation::score(points)?)
            }),
            "162" => {
                let symbols = text.matches(char::is_alphabetic);
                let mut values = text.split(char::is_alphabetic);
                values.next().filter(|before| before.is_empty())?;
                (symbols.zip(values)).try_for_each(|(symbol, points)| {
                    self.set_symbol(symbol, notation::score(points)?)
                })
            }
            "BBZ" => self.set("ZPB", notation::score(&text)?),
            "BBF" => self.set("FL", notation::score(&text)?),
            _ => self.set_symbol(code.strip_prefix("BB")?, notation::score(&text)?),
        }
    }

    fn set_symbol(&mut self, symbol: &str, points: Score) -> Option<()> {
        match symbol {
            "W" if !self.is_bye_stated => self.scoring.pairing_bye = points,
            "X" => self.unknown_result = Some(points),
            _ => {}
        }
        let keys: &[&str] = match symbol {
            "W" | "D" | "L" => &[symbol],
            "A" | "Z" => &["ZPB", "FL"],
            "P" | "U" => &["PAB"],
            "F" => &["FPB"],
            "H" => &["HPB"],
            "X" => &[],
            _ => return None,
        };
        keys.iter().try_for_each(|key| self.set(key, points))
    }

    /// Sets a value by its `XXS` name.
    fn set(&mut self, key: &str, points: Score) -> Option<()> {
        let group: &[&str] = match key {
            "W" => &["WW", "BW", "FW", "FPB"],
            "D" => &["WD", "BD", "HPB"],
            "L" => &["WL", "BL"],
            _ => &[key],
        };
        self.is_bye_stated |= key == "PAB";
        for key in group {
            let (_, slot) = SLOTS.iter().find(|(name, _)| name == key)?;
            *slot(&mut self.scoring) = points;
        }
        Some(())
    }

    pub fn finish(&self, reader: &mut Reader, has_unknown_results: bool) -> Scoring {
        if !self.scoring.is_in_order() {
            reader.fault(&self.last_line, fault!("input-scoring"));
        }
        let is_no_draw = |points| points != self.scoring.white.draw;
        if has_unknown_results && self.unknown_result.is_some_and(is_no_draw) {
            reader.fault(&self.last_line, fault!("input-trf-unknown-value"));
        }
        self.scoring
    }
}

type Slot = fn(&mut Scoring) -> &mut Score;

/// Each value by its `XXS` name.
pub(super) const SLOTS: [(&str, Slot); 12] = [
    ("WW", |s| &mut s.white.win),
    ("BW", |s| &mut s.black.win),
    ("WD", |s| &mut s.white.draw),
    ("BD", |s| &mut s.black.draw),
    ("WL", |s| &mut s.white.loss),
    ("BL", |s| &mut s.black.loss),
    ("FW", |s| &mut s.forfeit_win),
    ("FL", |s| &mut s.forfeit_loss),
    ("ZPB", |s| &mut s.absence),
    ("HPB", |s| &mut s.half_point_bye),
    ("FPB", |s| &mut s.full_point_bye),
    ("PAB", |s| &mut s.pairing_bye),
];
