//! The rules in our own words: what each says, its numbers, what changed, and an example.

mod examples;
mod general;
mod lookup;
mod page;
mod sketch;

pub(crate) use page::reference;

use crate::document::{Message, Text, code, msg};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::Edition;
use general::General;

/// What the reference has an entry for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Headword {
    Rule(Rule),
    General(&'static General),
}

/// A topic as one edition has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Definition {
    pub topic: Headword,
    pub edition: Edition,
}

impl Rule {
    /// The rule in one sentence.
    pub(crate) fn summary(self, edition: Edition) -> Message {
        msg!(format!("reference-summary-{}", self.slug()), edition)
    }

    /// How the rule is applied, in a paragraph that follows the summary.
    pub(crate) fn detail(self, edition: Edition) -> Message {
        msg!(format!("reference-detail-{}", self.slug()), edition)
    }

    /// How the editions differ, unless only in the number.
    fn change(self) -> Option<Message> {
        use Rule::*;
        let has_changed = self.counted_float().is_some()
            || (Completion..=ByeUnplayedGames).contains(&self)
            || matches!(
                self,
                InitialRanking
                    | Brackets
                    | BracketParameters
                    | Floats
                    | Bye
                    | ScoreDifference
                    | RoundPairing
                    | BoardOrder
                    | SecondBye
                    | MovedDownChoice
            );
        has_changed.then(|| msg!(format!("reference-change-{}", self.slug())))
    }
}

impl Headword {
    /// The rules of the catalogue in its order, then the general ones.
    pub fn all() -> impl Iterator<Item = Headword> {
        let rules = Rule::ALL.iter().copied().map(Headword::Rule);
        rules.chain(general::ALL.iter().map(Headword::General))
    }

    pub fn article(self, edition: Edition) -> Option<&'static str> {
        match self {
            Headword::Rule(rule) => rule.article(edition),
            Headword::General(general) => Some(general.article(edition)),
        }
    }

    /// That article, to be shown.
    pub fn cite(self, edition: Edition) -> Option<Text> {
        self.article(edition).map(|_| self.entry(edition).cited())
    }

    /// In kebab case.
    pub fn slug(self) -> &'static str {
        match self {
            Headword::Rule(rule) => rule.slug(),
            Headword::General(general) => general.slug,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Headword::Rule(rule) => rule.name(),
            Headword::General(general) => msg!(format!("reference-general-name-{}", general.slug)),
        }
    }

    /// The words by which it is found, with commas between them.
    fn words(self) -> Message {
        match self {
            Headword::Rule(rule) => msg!(format!("reference-words-{}", rule.slug())),
            Headword::General(general) => msg!(format!("reference-general-words-{}", general.slug)),
        }
    }

    /// Its entry in this edition, or in the other if this one lacks it.
    pub fn entry(self, edition: Edition) -> Definition {
        let edition = match self.article(edition) {
            Some(_) => edition,
            None => edition.other(),
        };
        Definition {
            topic: self,
            edition,
        }
    }
}

impl Definition {
    pub fn summary(self) -> Message {
        match self.topic {
            Headword::Rule(rule) => rule.summary(self.edition),
            Headword::General(general) => msg!(
                format!("reference-general-text-{}", general.slug),
                edition = self.edition
            ),
        }
    }

    fn change(self) -> Option<Message> {
        match self.topic {
            Headword::Rule(rule) => rule.change(),
            Headword::General(general) => general.change(),
        }
    }

    fn rule(self) -> Option<Rule> {
        match self.topic {
            Headword::Rule(rule) => Some(rule),
            Headword::General(_) => None,
        }
    }

    /// The article, to be shown.
    fn cited(self) -> Text {
        match self.topic {
            Headword::Rule(rule) => rule.cite(self.edition),
            Headword::General(general) => code(general.article(self.edition)),
        }
    }

    /// "C.12 (repeating last round's downfloat)".
    fn with_name(self) -> Message {
        let (article, name) = (self.cited(), self.topic.name());
        msg!("common-named-rule", article, name)
    }
}
