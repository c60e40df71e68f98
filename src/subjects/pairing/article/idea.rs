//! The things that an article can teach.

use crate::document::{Message, Text, msg};
use crate::subjects::pairing::reference::Headword;
use crate::subjects::pairing::rules::{Rule, Strength};
use crate::tournament::Edition;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Idea {
    Rule(Rule),
    /// A part of a rule that matters later than the rest of it.
    Heterogeneous,
    Remainder,
    Limbo,
    SecondDownfloat,
    Collapse,
    /// One strength of colour preference, or the lack of any.
    Preference(Option<Strength>),
    /// A general rule for Swiss tournaments, by its slug in the reference.
    General(&'static str),
}

pub(super) const COLOUR_HISTORY: Idea = Idea::General("colour-history");
pub(super) const FORFEITS: Idea = Idea::General("forfeits");
pub(super) const ABSENCES: Idea = Idea::General("absences");
pub(super) const ACCELERATION: Idea = Idea::General("acceleration");

impl Idea {
    /// The entry of the reference under which it comes.
    pub fn topic(self) -> Option<Headword> {
        Some(Headword::Rule(match self {
            Idea::Rule(rule) => rule,
            Idea::Heterogeneous => Rule::Brackets,
            Idea::Remainder => Rule::Candidate,
            Idea::Limbo => Rule::Subgroups,
            Idea::SecondDownfloat => Rule::Floats,
            Idea::Collapse => Rule::RoundPairing,
            Idea::Preference(_) => Rule::ColourPreference,
            Idea::General(slug) => return Headword::all().find(|topic| topic.slug() == slug),
        }))
    }

    /// Its article, if this edition has one.
    pub fn article(self, edition: Edition) -> Option<Text> {
        self.topic()?.cite(edition)
    }

    /// A noun phrase that can stand in a list.
    pub fn name(self) -> Option<Message> {
        Some(match self {
            Idea::Rule(_) | Idea::General(_) => self.topic()?.name(),
            Idea::Heterogeneous => msg!("article-name-heterogeneous"),
            Idea::Remainder => msg!("article-name-remainder"),
            Idea::Limbo => msg!("article-name-limbo"),
            Idea::SecondDownfloat => msg!("article-name-second-downfloat"),
            Idea::Collapse => msg!("article-name-collapse"),
            Idea::Preference(None) => msg!("article-name-no-preference"),
            Idea::Preference(Some(Strength::Mild)) => msg!("article-name-mild"),
            Idea::Preference(Some(Strength::Strong)) => msg!("article-name-strong"),
            Idea::Preference(Some(Strength::Absolute)) => msg!("article-name-absolute"),
        })
    }

    /// What has to be taught just before it, unless the reader knows that already.
    pub fn groundwork(self) -> Option<Idea> {
        use Rule::*;
        let rule = match self {
            Idea::Rule(PairingScoreDifference) => ScoreDifference,
            Idea::Rule(rule) if rule >= RepeatedDownfloatGap && rule <= EarlierUpfloatGap => {
                ScoreDifference
            }
            Idea::Rule(Brackets) => RoundPairing,
            Idea::Rule(PerfectCandidate | BestCandidate) => Candidate,
            Idea::Rule(SecondBye | ByeScore) => Bye,
            Idea::Preference(_) => ColourPreference,
            Idea::SecondDownfloat => Floats,
            _ => return None,
        };
        Some(Idea::Rule(rule))
    }
}
