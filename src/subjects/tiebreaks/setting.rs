//! A played event as the setting of an exercise.

use std::sync::Arc;

use super::questions;
use super::rules::edition_of;
use super::standings::{Choices, Standings};
use crate::document::{Block, Message, Text, msg};
use crate::formats::yaml::{Writer, scalar};
use crate::formats::{Fault, Roster, fault};
use crate::subject::{Question, Rubric, Setting, Shown, Situation, Task};
use crate::tournament::{Edition, Round, TiebreakRules, Tournament};

pub(crate) struct PlayedEvent {
    tournament: Tournament,
    pub standings: Arc<Standings>,
}

impl PlayedEvent {
    pub fn new(tournament: Tournament, rules: Option<TiebreakRules>) -> Result<PlayedEvent, Fault> {
        let standings = Standings::new(
            &tournament,
            Choices {
                rules,
                ..Choices::default()
            },
        )?;
        Ok(PlayedEvent {
            tournament,
            standings: Arc::new(standings),
        })
    }
}

impl Setting for PlayedEvent {
    fn edition(&self) -> Option<Edition> {
        Some(edition_of(self.standings.solver.rules))
    }

    fn roster(&self) -> Roster {
        Roster::from(&self.tournament)
    }

    fn size(&self) -> (usize, usize) {
        self.tournament.size()
    }

    fn write(&self, title: Option<&str>, _: Option<Round>) -> String {
        let mut file = Writer::new();
        file.entry("subject", "tiebreaks");
        file.optional("title", title.map(scalar));
        file.entry("rules", self.standings.solver.rules.year());
        file.optional("total_rounds", self.tournament.draft().total_rounds);
        file.results(&self.tournament.clone().without_particulars());
        file.finish()
    }

    fn situation(&self, round: Option<Round>) -> Result<Arc<dyn Situation>, Fault> {
        match round {
            Some(_) => Err(fault!("tiebreak-no-single-round")),
            None => Ok(Arc::clone(&self.standings) as _),
        }
    }
}

impl Situation for Standings {
    fn round(&self) -> Option<Round> {
        None
    }

    fn title(&self) -> Message {
        self.solver.title()
    }

    fn terms(&self) -> Text {
        let table = &self.solver.table;
        let played = match table.has_more_rounds {
            true => msg!("tiebreak-rounds-so-far", rounds = table.rounds),
            false => msg!("tiebreak-rounds-all", rounds = table.rounds),
        };
        Text::run(
            [Standings::terms(self), played.into()]
                .into_iter()
                .chain(self.cautions.iter().cloned().map(Text::from)),
        )
    }

    fn tables(&self, _: Shown) -> Vec<Block> {
        self.solver.results()
    }

    fn pose(self: Arc<Self>, question: &Question, _: Rubric) -> Result<Box<dyn Task>, Fault> {
        questions::pose(self, question).ok_or_else(|| fault!("exercise-question-bare"))
    }
}
