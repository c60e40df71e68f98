//! A round robin as the setting of an exercise.

use std::sync::Arc;

use super::pair::PairRound;
use super::table::{BergerTable, EventRound};
use crate::document::{Message, Section, Text, msg};
use crate::formats::yaml::{Writer, scalar};
use crate::formats::{Fault, fault};
use crate::subject::{Face, Question, Rubric, Setting, Situation, Task, Unsolvable};
use crate::tournament::{Placement, PlayerId, Round};

impl Setting for BergerTable {
    fn size(&self) -> (usize, usize) {
        (self.players.into(), 0)
    }

    fn write(&self, title: Option<&str>, _: Option<Round>) -> String {
        let mut file = Writer::new();
        file.entry("subject", "round-robin");
        file.optional("title", title.map(scalar));
        file.entry("players", self.players);
        file.optional("cycles", self.is_double.then_some(2));
        file.finish()
    }

    fn situation(&self, round: Option<Round>) -> Result<Arc<dyn Situation>, Fault> {
        let round = round.ok_or_else(|| fault!("berger-no-round"))?;
        self.round(round.0.into()).map_err(Fault::new)?;
        Ok(Arc::new(BergerRound {
            table: *self,
            round,
        }))
    }
}

struct BergerRound {
    table: BergerTable,
    round: Round,
}

impl Situation for BergerRound {
    fn round(&self) -> Option<Round> {
        Some(self.round)
    }

    fn title(&self) -> Message {
        msg!(
            "berger-round-title",
            round = self.round,
            players = self.table.players
        )
    }

    fn terms(&self) -> Text {
        let terms = msg!(
            "berger-terms",
            players = self.table.players,
            rounds = self.table.length()
        );
        let cycles = self
            .table
            .has_exchange()
            .then(|| msg!("berger-terms-double"));
        let odd = self.table.is_odd().then(|| msg!("berger-terms-odd"));
        Text::run([terms].into_iter().chain(cycles).chain(odd))
    }

    fn faces(&self, _: bool) -> Vec<Face> {
        let face = |number| Face {
            player: PlayerId(number),
            name: Text::EMPTY,
            group: msg!("web-players"),
            history: Vec::new(),
            facts: Vec::new(),
        };
        (1..=self.table.players).map(face).collect()
    }

    fn why_not(&self, placement: Placement) -> Result<Result<Section, Message>, Unsolvable> {
        let (table, round) = (self.table, EventRound(self.round.0.into()));
        if let Some(&player) = placement
            .players()
            .iter()
            .find(|p| !(1..=table.players).contains(&p.0))
        {
            return Ok(Err(msg!("exercise-player", player)));
        }
        let pair = match placement {
            Placement::Pair([player, other]) if player == other => {
                return Ok(Err(msg!("why-same-player", player)));
            }
            Placement::Bye(_) if !table.is_odd() => {
                return Ok(Err(msg!("why-no-bye", round = self.round)));
            }
            Placement::Pair(pair) => pair,
            Placement::Bye(player) => [player, table.last()],
        };
        let mut boards = table.pairing(round).boards.into_iter();
        let colours = boards.find(|board| placement.is_like(Placement::Pair(board.players())));
        let blocks = [table.when(pair)]
            .into_iter()
            .chain(colours.map(|board| table.why_colours(board, round)));
        Ok(Ok(Section::new(self.title(), blocks.collect())))
    }

    fn pose(self: Arc<Self>, _: &Question, rubric: Rubric) -> Option<Box<dyn Task>> {
        let BergerRound { table, round } = *self;
        Some(Box::new(PairRound {
            table,
            round,
            rubric,
        }))
    }
}
