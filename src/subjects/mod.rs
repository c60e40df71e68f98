//! The subjects of the exam. This enum is the only place that lists them.

mod norms;
mod own;
pub(crate) mod pairing;
mod prizes;
mod ratings;
mod round_robin;
#[cfg(test)]
mod tests;
mod tiebreaks;
mod time_controls;

use std::ops::Deref;
use std::sync::Arc;

use crate::document::{Block, Document, msg, paragraph};
use crate::formats::notation::{self, key_form};
use crate::formats::{Fault, Loaded, Read, quoted};
use crate::subject::{Audited, Command, Inquiry, Kind, Lookup, Placings, Setting, Subject, Topic};
use crate::tournament::{Edition, Round, Tournament};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SubjectId {
    #[default]
    Pairing,
    Tiebreaks,
    Ratings,
    Norms,
    RoundRobin,
    Prizes,
    TimeControls,
    /// Questions that an instructor wrote. Nothing is taught or generated in it.
    Own,
}

impl Deref for SubjectId {
    type Target = dyn Subject;

    fn deref(&self) -> &(dyn Subject + 'static) {
        self.itself()
    }
}

impl SubjectId {
    fn itself(self) -> &'static dyn Subject {
        match self {
            SubjectId::Pairing => &pairing::DutchPairing,
            SubjectId::Tiebreaks => &tiebreaks::Tiebreaks,
            SubjectId::RoundRobin => &round_robin::ROUND_ROBIN,
            SubjectId::Ratings => &ratings::RATINGS,
            SubjectId::Norms => &norms::NORMS,
            SubjectId::Prizes => &prizes::PRIZES,
            SubjectId::TimeControls => &time_controls::TIME_CONTROLS,
            SubjectId::Own => &own::OwnQuestions,
        }
    }

    /// Those that are taught.
    pub const ALL: [SubjectId; 7] = [
        SubjectId::Pairing,
        SubjectId::Tiebreaks,
        SubjectId::Ratings,
        SubjectId::Norms,
        SubjectId::RoundRobin,
        SubjectId::Prizes,
        SubjectId::TimeControls,
    ];

    pub const IN_FILES: [SubjectId; 8] = [
        SubjectId::Pairing,
        SubjectId::Tiebreaks,
        SubjectId::Ratings,
        SubjectId::Norms,
        SubjectId::RoundRobin,
        SubjectId::Prizes,
        SubjectId::TimeControls,
        SubjectId::Own,
    ];

    pub fn named(text: &str) -> Result<SubjectId, Fault> {
        SubjectId::among(&SubjectId::ALL, text)
    }

    pub fn in_file(text: &str) -> Result<SubjectId, Fault> {
        SubjectId::among(&SubjectId::IN_FILES, text)
    }

    fn among(all: &[SubjectId], text: &str) -> Result<SubjectId, Fault> {
        let keys = all.iter().map(|subject| subject.key());
        (all.iter()
            .copied()
            .find(|subject| key_form(subject.key()) == key_form(text)))
        .ok_or_else(|| Fault::with_choices(msg!("exercise-subject", text = quoted(text)), keys))
    }

    /// The edition that a year names in this subject.
    pub fn edition(self, text: &str) -> Option<Edition> {
        let year = notation::whole_number(text);
        let is_named = |&edition: &Edition| Some(self.year(edition).into()) == year;
        Edition::ALL
            .into_iter()
            .find(is_named)
            .or(notation::edition(text))
    }

    /// The edition that a year names in any subject. Each takes it for its own of that time.
    pub fn any_edition(text: &str) -> Option<Edition> {
        SubjectId::ALL
            .into_iter()
            .find_map(|subject| subject.edition(text))
    }

    /// The setting of the instructor's own questions, which has no facts.
    pub fn own_setting() -> Arc<dyn Setting> {
        Arc::new(own::NoFacts)
    }

    pub fn kind(self, text: &str) -> Result<&'static Kind, Fault> {
        let kinds = self.kinds();
        let keys = kinds.iter().map(|kind| kind.key());
        (kinds.iter().copied().find(|kind| kind.is_named(text)))
            .ok_or_else(|| Fault::with_choices(msg!("exercise-kind", text = quoted(text)), keys))
    }

    /// Asks the reference of one subject, or else of each in turn until one knows the query.
    pub fn look_up(
        only: Option<SubjectId>,
        query: Option<&str>,
        edition: Option<Edition>,
        in_full: bool,
    ) -> Result<(SubjectId, Lookup), Document> {
        let ask = |subject: &SubjectId| Ok((*subject, subject.reference(query, edition, in_full)?));
        let others = SubjectId::ALL.iter().skip(1).filter(|_| only.is_none());
        ask(&only.unwrap_or_default()).or_else(|unknown| others.flat_map(ask).next().ok_or(unknown))
    }

    /// What each subject works out from a tournament's results, or else why it cannot.
    pub fn outcomes(tournament: &Tournament, inquiry: Inquiry) -> Vec<Block> {
        let of = |subject: SubjectId| {
            let failure =
                |fault: Fault| vec![paragraph([msg!("input-no-outcome", cause = fault.line())])];
            subject.outcome(tournament, inquiry).unwrap_or_else(failure)
        };
        SubjectId::ALL.into_iter().flat_map(of).collect()
    }

    /// What an exercise with no questions asks.
    pub fn usual_kind(self) -> &'static Kind {
        self.kinds()[0]
    }

    /// The usual kind, unless that cannot test the topic.
    pub fn kind_for(self, topic: &Topic) -> &'static Kind {
        let usual = self.usual_kind();
        if topic.is_tested_by(usual) {
            usual
        } else {
            topic.kind
        }
    }

    /// Each subject's own command.
    pub fn commands() -> impl Iterator<Item = &'static Command> {
        SubjectId::ALL
            .into_iter()
            .filter_map(|subject| subject.itself().command())
    }

    /// A tournament's final order, by these tie-breaks or else its own.
    pub fn standings(tournament: &Tournament, tiebreaks: Option<&str>) -> Result<Placings, Fault> {
        tiebreaks::placings(tournament, tiebreaks)
    }

    /// `None` unless it is a round robin.
    pub fn audit_of_round_robin(
        read: &Read<Loaded>,
        only: Option<Round>,
    ) -> Option<Result<Audited, Fault>> {
        let tournament = Some(&read.value.tournament).filter(|own| !own.draft().is_swiss())?;
        Some(
            read.assumed_rounds()
                .map_or_else(|| round_robin::audit(tournament, only), Err),
        )
    }
}
