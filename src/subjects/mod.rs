//! The subjects of the exam. This enum is the only place that lists them.

pub(crate) mod pairing;
mod round_robin;

use crate::formats::quoted;
use crate::tournament::Edition;
use std::ops::Deref;

use crate::document::{Document, Message, Text, code, msg};
use crate::formats::Fault;
use crate::formats::notation::key_form;
use crate::subject::{Kind, Lookup, Subject};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SubjectId {
    #[default]
    Pairing,
    RoundRobin,
}

impl Deref for SubjectId {
    type Target = dyn Subject;

    fn deref(&self) -> &(dyn Subject + 'static) {
        match self {
            SubjectId::Pairing => &pairing::DutchPairing,
            SubjectId::RoundRobin => &round_robin::RoundRobin,
        }
    }
}

impl SubjectId {
    pub const ALL: [SubjectId; 2] = [SubjectId::Pairing, SubjectId::RoundRobin];

    pub fn named(text: &str) -> Result<SubjectId, Fault> {
        let mut all = SubjectId::ALL.into_iter();
        let keys = SubjectId::ALL.map(|subject| subject.key());
        (all.find(|subject| key_form(subject.key()) == key_form(text)))
            .ok_or_else(|| with_choices(msg!("exercise-subject", text = quoted(text)), keys))
    }

    pub fn kind(self, text: &str) -> Result<&'static Kind, Fault> {
        let kinds = self.kinds();
        let keys = kinds.iter().map(|kind| kind.key());
        (kinds.iter().copied().find(|kind| kind.is_named(text)))
            .ok_or_else(|| with_choices(msg!("exercise-kind", text = quoted(text)), keys))
    }

    /// Asks the reference of one subject, or else of each in turn until one knows the query.
    pub fn look_up(
        only: Option<SubjectId>,
        query: Option<&str>,
        edition: Option<Edition>,
        in_full: bool,
    ) -> Result<Lookup, Document> {
        let ask = |subject: &SubjectId| subject.reference(query, edition, in_full);
        let others = SubjectId::ALL.iter().skip(1).filter(|_| only.is_none());
        ask(&only.unwrap_or_default()).or_else(|unknown| others.flat_map(ask).next().ok_or(unknown))
    }

    /// What an exercise with no questions asks.
    pub fn usual_kind(self) -> &'static Kind {
        self.kinds()[0]
    }
}

fn with_choices(cause: Message, keys: impl IntoIterator<Item = &'static str>) -> Fault {
    let known = Text::Or(keys.into_iter().map(code).collect());
    Fault::new(cause).with_remedy(msg!("exercise-choices", known = known))
}
