//! What to say about standings. Every sentence is read off the solver's trace.

mod editions;
mod order;
mod tables;
mod terms;
mod working;

pub(super) use editions::{comparison, differing};
pub(super) use order::{order_text, why};

use super::code::Code;
use super::crosstable::Place;
use super::exact::{Exact, shown};
use super::solve::Solver;
use super::standings::Standings;
use crate::document::{Block, Message, Section, Text, Tone, msg, paragraph};

/// A mean over nothing has none.
pub(super) fn value_text(value: Option<Exact>) -> Text {
    value.map_or(msg!("tiebreak-no-value").into(), |value| {
        shown(value).into()
    })
}

impl Solver {
    /// "FIDE tie-break rules 2026".
    pub fn title(&self) -> Message {
        msg!("tiebreak-rules", edition = self.rules.year())
    }

    /// "BH/C1 (Buchholz, less one term)".
    pub fn named(&self, code: Code) -> Message {
        let base = match code.is_points() {
            true => msg!("tiebreak-score"),
            false => self.article(code.base.rule()).name(),
        };
        let modifiers = [
            code.modifier().map(|rule| self.article(rule).name()),
            code.forfeits_are_games
                .then(|| msg!("tiebreak-with-forfeits")),
            code.is_fore.then(|| msg!("tiebreak-with-fore")),
            code.is_reversed.then(|| msg!("tiebreak-with-reverse")),
        ];
        let name = Text::list([base].into_iter().chain(modifiers.into_iter().flatten()));
        msg!("tiebreak-named", code, name)
    }
}

impl Standings {
    pub fn heading(&self) -> Message {
        match self.is_final {
            true => msg!("tiebreak-final"),
            false => msg!("tiebreak-after", round = self.solver.table.rounds),
        }
    }

    /// The kind of event, the rules and the list.
    pub fn terms(&self) -> Text {
        let (solver, table) = (&self.solver, &self.solver.table);
        let system = Text::Key(if table.is_swiss() { "swiss" } else { "robin" });
        let list = Text::list(self.ranking.list.iter().map(|&code| solver.named(code)));
        let sentences = [
            Some(msg!(
                "tiebreak-event",
                system,
                players = table.lines.len(),
                rules = solver.title()
            )),
            Some(msg!("tiebreak-listed", list)),
            self.has_usual_list.then(|| msg!("tiebreak-usual-list")),
        ];
        Text::run(sentences.into_iter().flatten())
    }

    /// What stands above any table of theirs.
    pub fn preamble(&self) -> Vec<Block> {
        let cautions = self
            .cautions
            .iter()
            .map(|own| paragraph([own.clone().toned(Tone::Strong)]));
        [Block::Paragraph(self.terms())]
            .into_iter()
            .chain(cautions)
            .collect()
    }

    /// One player's line, and the working of each of its entries.
    pub fn of_player(&self, place: Place) -> Section {
        let mut blocks = vec![Block::Table(self.table(|own| own == place, false))];
        for (column, &code) in self
            .ranking
            .list
            .iter()
            .enumerate()
            .filter(|own| !own.1.is_points())
        {
            let told = match code.has_value() {
                true => self.solver.told(&self.solver.working(place, code)),
                false => self.encounters_of(place, column),
            };
            blocks.push(crate::document::section(self.solver.named(code), told));
        }
        Section::new(self.solver.who(place), blocks)
    }
}
