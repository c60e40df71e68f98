//! The rules in our own words: what each says, its numbers, what changed, and an example.

mod examples;
mod general;
mod lookup;
mod page;
mod sketch;

pub(crate) use lookup::{Answer, look_up};
pub(crate) use page::{handbook, list};

use crate::document::{Block, Message, Text, msg};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::Edition;
use general::General;

/// What the reference has an entry for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Rule(Rule),
    General(&'static General),
}

/// A topic as one edition has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub topic: Topic,
    pub edition: Edition,
}

impl Rule {
    /// The rule in one sentence.
    pub(crate) fn summary(self, edition: Edition) -> Message {
        msg!(
            format!("reference-summary-{}", self.slug()),
            edition = edition
        )
    }

    /// How the rule is applied, in a paragraph that follows the summary.
    pub(crate) fn detail(self, edition: Edition) -> Message {
        msg!(
            format!("reference-detail-{}", self.slug()),
            edition = edition
        )
    }

    /// The summary, the detail and the example, with no heading.
    pub(crate) fn teaching(self, edition: Edition) -> Vec<Block> {
        page::teaching(self, edition)
    }

    /// How the editions differ, unless only in the number.
    fn change(self) -> Option<Message> {
        use Rule::*;
        let has_changed = (RepeatedDownfloat..=EarlierUpfloatGap).contains(&self)
            || (Completion..=ByeUnplayedGames).contains(&self)
            || matches!(
                self,
                InitialRanking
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

impl Topic {
    /// The rules of the catalogue in its order, then the general ones.
    pub fn all() -> impl Iterator<Item = Topic> {
        let rules = Rule::ALL.iter().copied().map(Topic::Rule);
        rules.chain(general::ALL.iter().map(Topic::General))
    }

    pub fn article(self, edition: Edition) -> Option<&'static str> {
        match self {
            Topic::Rule(rule) => rule.article(edition),
            Topic::General(general) => Some(general.article(edition)),
        }
    }

    /// In kebab case.
    pub fn slug(self) -> &'static str {
        match self {
            Topic::Rule(rule) => rule.slug(),
            Topic::General(general) => general.slug,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Topic::Rule(rule) => rule.name(),
            Topic::General(general) => msg!(format!("reference-general-name-{}", general.slug)),
        }
    }

    /// The words by which it is found, with commas between them.
    fn words(self) -> Message {
        match self {
            Topic::Rule(rule) => msg!(format!("reference-words-{}", rule.slug())),
            Topic::General(general) => msg!(format!("reference-general-words-{}", general.slug)),
        }
    }

    /// Its entry in this edition, or in the other if this one lacks it.
    pub fn entry(self, edition: Edition) -> Entry {
        let edition = match self.article(edition) {
            Some(_) => edition,
            None => edition.other(),
        };
        Entry {
            topic: self,
            edition,
        }
    }
}

impl Entry {
    pub fn summary(self) -> Message {
        match self.topic {
            Topic::Rule(rule) => rule.summary(self.edition),
            Topic::General(general) => msg!(format!("reference-general-text-{}", general.slug)),
        }
    }

    pub fn detail(self) -> Option<Message> {
        Some(self.rule()?.detail(self.edition))
    }

    pub fn change(self) -> Option<Message> {
        self.rule()?.change()
    }

    fn rule(self) -> Option<Rule> {
        match self.topic {
            Topic::Rule(rule) => Some(rule),
            Topic::General(_) => None,
        }
    }

    /// The article, to be shown.
    fn cited(self) -> Text {
        match self.topic {
            Topic::Rule(rule) => rule.cite(self.edition),
            Topic::General(general) => Text::Code(general.article(self.edition).to_owned()),
        }
    }

    /// "C.12 (repeating last round's downfloat)".
    fn with_name(self) -> Message {
        let (article, name) = (self.cited(), self.topic.name());
        msg!("common-named-rule", article = article, name = name)
    }
}
