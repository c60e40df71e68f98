//! A round robin as the setting of an exercise.

use std::sync::Arc;

use super::ROUND_ROBIN;
use super::meeting::{self, TwoPlayers};
use super::pair::{self, PairRound};
use super::table::{BergerTable, EventRound};
use super::varma::{self, DrawnNumber};
use super::withdrawal::PlayedEvent;
use crate::document::{Message, Section, Text, msg};
use crate::formats::yaml::{self, Writer};
use crate::formats::{Fault, Options, ReadResult, Reader, fault, load_results};
use crate::subject::{
    Calculated, Calculation, Envelope, Face, Facts, Opened, Question, Rubric, Situation, Stated,
    Task, Unsolvable, read_facts,
};
use crate::tournament::{Placement, PlayerId, Round};

/// A file that names its `system` is a played event. Any other gives only the size of a table.
pub(super) fn read(bytes: &[u8], envelope: Envelope) -> ReadResult<Opened> {
    if yaml::label(bytes, "system").is_some() {
        let read = load_results(bytes, Options::default(), envelope)?;
        return Ok(read.map(|own| {
            let title = own.tournament.draft().title.clone();
            Stated::new(PlayedEvent(own.tournament)).opened(title)
        }));
    }
    let mut round = None;
    let read = read_facts(bytes, envelope, |reader, fields| {
        let (players, cycles) = (reader.required(fields, &["players"]), fields.take("cycles"));
        round = reader.optional(fields, &["round"], Reader::round);
        let mut table = |node, make: &dyn Fn(u32) -> Result<BergerTable, Message>| {
            let made = make(reader.whole_number(node)?);
            made.map_err(|cause| reader.fault(&node.span, Fault::new(cause)))
                .ok()
        };
        let single = table(players?, &|count| BergerTable::new(count, 1))?;
        let with = |node| {
            table(node, &|count| {
                BergerTable::new(single.players.into(), count)
            })
        };
        cycles.map_or(Some(single), with).map(Stated::new)
    })?;
    Ok(read.map(|opened| Opened { round, ..opened }))
}

impl Facts for BergerTable {
    fn subject(&self) -> &'static Calculated {
        &ROUND_ROBIN
    }

    fn size(&self) -> (usize, usize) {
        (self.players.into(), 0)
    }

    fn write(&self, file: &mut Writer) {
        file.entry("players", self.players);
        file.optional("cycles", self.is_double.then_some(2));
    }

    fn terms(&self) -> Text {
        let terms = msg!(
            "berger-terms",
            players = self.players,
            rounds = self.length()
        );
        Text::run(
            [terms]
                .into_iter()
                .chain(self.has_exchange().then(|| msg!("berger-terms-double"))),
        )
    }

    fn calculation(&self, question: &Question) -> Result<Box<dyn Calculation>, Fault> {
        Ok(match question.kind {
            kind if *kind == meeting::KIND => {
                Box::new(TwoPlayers::asked(*self, &question.parameters)?)
            }
            kind if *kind == varma::KIND => {
                Box::new(DrawnNumber::asked(*self, &question.parameters)?)
            }
            kind if *kind == pair::KIND => return Err(fault!("berger-no-round")),
            _ => return Err(fault!("berger-one-withdrawal")),
        })
    }

    fn before(&self, round: Round) -> Result<Arc<dyn Situation>, Fault> {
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
        let odd = self.table.is_odd().then(|| msg!("berger-terms-odd").into());
        Text::run([self.table.terms()].into_iter().chain(odd))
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

    fn pose(self: Arc<Self>, question: &Question, rubric: Rubric) -> Result<Box<dyn Task>, Fault> {
        let BergerRound { table, round } = *self;
        if *question.kind != pair::KIND {
            return Stated::new(table).task(question);
        }
        Ok(Box::new(PairRound {
            table,
            round,
            rubric,
        }))
    }
}
