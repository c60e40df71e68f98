//! The standings and the crosstable as tables.

use super::value_text;
use crate::document::{Block, Message, Table, Text, code, msg, paragraph};
use crate::subjects::tiebreaks::crosstable::{Cell, Line, Place};
use crate::subjects::tiebreaks::solve::Solver;
use crate::subjects::tiebreaks::standings::Standings;
use crate::tournament::{Colour, Outcome, Part, Score};

impl Solver {
    /// "Player 4", with any name.
    pub fn who(&self, place: Place) -> Message {
        let Line { player, name, .. } = self.line(place);
        match name.clone() {
            Some(name) => msg!(
                "tiebreak-player-named",
                player = *player,
                name = Text::Plain(name)
            ),
            None => msg!("common-player-n", player = *player),
        }
    }

    /// `5w1`, `4+`, or the kind of bye.
    pub fn cell_text(&self, cell: &Cell) -> Text {
        let kind = match cell.part {
            Part::Game { opponent, colour } => {
                let letter = if colour == Colour::White { 'w' } else { 'b' };
                let sign = match cell.outcome {
                    Some(Outcome::Win) => '1',
                    Some(Outcome::Draw) => '½',
                    _ => '0',
                };
                return code(format!("{opponent}{letter}{sign}"));
            }
            Part::ForfeitWin { opponent } => return code(format!("{opponent}+")),
            Part::ForfeitLoss { opponent } => return code(format!("{opponent}-")),
            Part::PairingBye => "allocated",
            Part::FullPointBye => "full",
            Part::HalfPointBye => "half",
            Part::Absent if self.table.is_swiss() => "absent",
            Part::Absent => "free",
        };
        msg!("tiebreak-cell", kind = Text::Key(kind)).into()
    }

    /// How to read the cells of the rounds.
    pub fn key(&self) -> Block {
        let cells = || self.table.lines.iter().flat_map(|line| &line.cells);
        let (win, draw) = (self.table.win, self.table.draw);
        let bye = cells().find(|cell| cell.part == Part::PairingBye);
        let sentences = [
            Some(msg!("tiebreak-key", win = code("5w1"), draw = code("3b½"))),
            (cells().any(|cell| cell.part.is_forfeit()))
                .then(|| msg!("tiebreak-key-forfeits", win = code("4+"), loss = code("4-"))),
            ((win, draw) != (Score::ONE, Score::HALF))
                .then(|| msg!("tiebreak-key-scoring", win, draw)),
            bye.map(|bye| msg!("tiebreak-key-bye", points = bye.points)),
        ];
        paragraph(sentences.into_iter().flatten())
    }

    /// The number, any name and rating, and perhaps the rounds, of these players.
    fn entrants(&self, places: &[Place], has_rounds: bool) -> Table {
        let lines = Vec::from_iter(places.iter().map(|&place| self.line(place)));
        let mut table = Table::of_columns(
            &lines,
            &[
                (msg!("common-player"), &|line: &Line| {
                    Some(line.player.0.into())
                }),
                (msg!("pair-name"), &|line| {
                    line.name.clone().map(Text::Plain)
                }),
                (msg!("tiebreak-column-rating"), &|line| {
                    line.rating.map(Text::from)
                }),
            ],
        );
        if has_rounds {
            table.header.extend((1..=self.table.rounds).map(Text::from));
            for (row, line) in table.rows.iter_mut().zip(lines) {
                row.extend(line.cells.iter().map(|cell| self.cell_text(cell)));
            }
        }
        table
    }

    /// The results and scores alone, in the order of the initial ranking.
    pub fn results(&self) -> Vec<Block> {
        let mut table = self.entrants(&Vec::from_iter(0..self.table.lines.len()), true);
        table.header.push(msg!("tiebreak-column-points").into());
        for (row, line) in table.rows.iter_mut().zip(&self.table.lines) {
            row.push(line.points.into());
        }
        vec![self.key(), Block::Table(table)]
    }
}

impl Standings {
    /// The lines of those who are wanted, from the top.
    pub fn table(&self, is_wanted: impl Fn(Place) -> bool, has_rounds: bool) -> Table {
        let (places, ranks): (Vec<_>, Vec<_>) = self
            .ranking
            .ranked()
            .into_iter()
            .filter(|own| is_wanted(own.0))
            .unzip();
        let mut table = self.solver.entrants(&places, has_rounds);
        table.header.insert(0, msg!("tiebreak-column-rank").into());
        (table.rows.iter_mut().zip(ranks)).for_each(|(row, rank)| row.insert(0, rank.into()));
        let mut add = |title: Text, cell: &dyn Fn(Place) -> Text| {
            table.header.push(title);
            (table.rows.iter_mut().zip(&places)).for_each(|(row, &place)| row.push(cell(place)));
        };
        if !self.ranking.list.iter().any(|code| code.is_points()) {
            add(msg!("tiebreak-column-points").into(), &|place| {
                self.solver.line(place).points.into()
            });
        }
        for (column, &code) in self.ranking.list.iter().enumerate() {
            if code.has_value() {
                add(self.column_title(column), &|place| {
                    value_text(self.ranking.columns[column][place])
                });
            } else {
                let found = self.places_by_encounter(column);
                add(code.into(), &|place| {
                    found[place].map_or(Text::EMPTY, Text::from)
                });
            }
        }
        table
    }

    pub fn column_title(&self, column: usize) -> Text {
        match self.ranking.list[column] {
            code if code.is_points() => msg!("tiebreak-column-points").into(),
            code => code.into(),
        }
    }

    /// Each player's place inside a tied group that direct encounter has split.
    fn places_by_encounter(&self, column: usize) -> Vec<Option<usize>> {
        let mut found = vec![None; self.solver.table.lines.len()];
        for step in self
            .ranking
            .steps
            .iter()
            .filter(|step| step.column == column && step.parts.len() > 1)
        {
            let mut rank = 1;
            for part in &step.parts {
                part.iter().for_each(|&place| found[place] = Some(rank));
                rank += part.len();
            }
        }
        found
    }

    /// The whole table, with what is needed to read it.
    pub fn everyone(&self, has_rounds: bool) -> Vec<Block> {
        let ranking = &self.ranking;
        let has_split = ranking
            .steps
            .iter()
            .any(|step| !step.passes.is_empty() && step.parts.len() > 1);
        let notes = [
            has_split.then(|| msg!("tiebreak-key-encounter", code = code("DE"))),
            (ranking.groups.iter().any(|group| group.len() > 1))
                .then(|| msg!("tiebreak-key-shared")),
        ];
        let notes = Vec::from_iter(notes.into_iter().flatten());
        let mut blocks = vec![Block::Table(self.table(|_| true, has_rounds))];
        blocks.extend(has_rounds.then(|| self.solver.key()));
        blocks.extend((!notes.is_empty()).then(|| paragraph(notes)));
        blocks
    }
}
