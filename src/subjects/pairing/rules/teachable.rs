//! What an exercise can teach.

use super::Rule;
use crate::document::{Message, Text, msg};
use crate::tournament::Edition;

/// A rule, or a part of the procedure that shares its article with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Teachable {
    Rule(Rule),
    Limbo,
    Remainder,
    /// 2017: the PPB.
    Penultimate,
    /// 2017: the CLB.
    Collapsed,
}

impl From<Rule> for Teachable {
    fn from(rule: Rule) -> Teachable {
        Teachable::Rule(rule)
    }
}

impl Teachable {
    const WORDS: [Teachable; 4] = [
        Teachable::Limbo,
        Teachable::Remainder,
        Teachable::Penultimate,
        Teachable::Collapsed,
    ];

    /// Every topic of one edition. A prohibited pair has no article of its own.
    pub fn of(edition: Edition) -> impl Iterator<Item = Teachable> {
        let rules = Rule::of(edition).filter(|&rule| rule != Rule::ProhibitedPair);
        (rules.map(Teachable::Rule).chain(Teachable::WORDS))
            .filter(move |topic| topic.spelling(edition).is_some())
    }

    /// The topic that an article, a word such as `Limbo` or a name such as `exchange` stands for.
    pub fn named(text: &str, edition: Edition) -> Option<Teachable> {
        let is_meant = |word: &str| word.eq_ignore_ascii_case(text.trim());
        Rule::cited(text, edition).map(Teachable::Rule).or_else(|| {
            Teachable::of(edition).find(|&topic| match topic {
                Teachable::Rule(rule) => is_meant(rule.slug()),
                _ => topic.spelling(edition).is_some_and(is_meant),
            })
        })
    }

    /// The edition that is meant when none is stated: `C.12` is 2017's spelling and `C12` 2026's.
    pub fn edition_of(text: &str) -> Edition {
        let (usual, other) = (Edition::default(), Edition::default().other());
        let spelling = |edition| Teachable::named(text, edition)?.spelling(edition);
        let is_exact =
            |edition| spelling(edition).is_some_and(|s| s.eq_ignore_ascii_case(text.trim()));
        let is_other = is_exact(other) || spelling(usual).is_none() && spelling(other).is_some();
        if is_other && !is_exact(usual) {
            other
        } else {
            usual
        }
    }

    /// As `named`, or else why the text names nothing in this edition.
    pub fn sought(text: &str, edition: Edition) -> Result<Teachable, Message> {
        if let Some(topic) = Teachable::named(text, edition) {
            return Ok(topic);
        }
        let (other, typed) = (
            edition.other(),
            Text::Plain(text.chars().take(40).collect()),
        );
        let Some(topic) = Teachable::named(text, other) else {
            return Err(msg!("generate-unknown-topic", text = typed, edition));
        };
        Err(match topic.spelling(edition) {
            Some(_) => {
                let here = topic.with_name(edition);
                msg!(
                    "generate-renumbered",
                    text = typed,
                    other,
                    edition,
                    topic = here
                )
            }
            None => msg!(
                "generate-only-in",
                topic = topic.with_name(other),
                other,
                edition
            ),
        })
    }

    /// The article or the word, or `None` if that edition has no such thing.
    pub fn spelling(self, edition: Edition) -> Option<&'static str> {
        let collapses = edition == Edition::Dutch2017;
        match self {
            Teachable::Rule(rule) => rule.article(edition),
            Teachable::Limbo => Some("Limbo"),
            Teachable::Remainder => Some("remainder"),
            Teachable::Penultimate => collapses.then_some("PPB"),
            Teachable::Collapsed => collapses.then_some("CLB"),
        }
    }

    /// Its name in addresses.
    pub fn slug(self) -> &'static str {
        match self {
            Teachable::Rule(rule) => rule.slug(),
            _ => self.spelling(Edition::Dutch2017).unwrap_or_default(),
        }
    }

    /// The rule under whose article it comes.
    pub fn rule(self) -> Rule {
        match self {
            Teachable::Rule(rule) => rule,
            Teachable::Limbo => Rule::Subgroups,
            Teachable::Remainder => Rule::Candidate,
            Teachable::Penultimate | Teachable::Collapsed => Rule::RoundPairing,
        }
    }

    /// "C.12 (repeating last round's downfloat)", "the Limbo".
    pub fn with_name(self, edition: Edition) -> Message {
        match self {
            Teachable::Rule(rule) => rule.with_name(edition),
            Teachable::Limbo => msg!("generate-topic-limbo"),
            Teachable::Remainder => msg!("generate-topic-remainder"),
            Teachable::Penultimate => msg!("generate-topic-penultimate"),
            Teachable::Collapsed => msg!("generate-topic-collapsed"),
        }
    }
}
