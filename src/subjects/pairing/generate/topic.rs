//! What an exercise can teach.

use crate::document::{Message, Text, msg};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::Edition;

/// A rule, or a part of the procedure that shares its article with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Topic {
    Rule(Rule),
    Limbo,
    Remainder,
    /// 2017: the PPB.
    Penultimate,
    /// 2017: the CLB.
    Collapsed,
}

impl From<Rule> for Topic {
    fn from(rule: Rule) -> Topic {
        Topic::Rule(rule)
    }
}

impl Topic {
    const WORDS: [Topic; 4] = [
        Topic::Limbo,
        Topic::Remainder,
        Topic::Penultimate,
        Topic::Collapsed,
    ];

    /// Every topic of one edition. A prohibited pair has no article of its own.
    pub fn of(edition: Edition) -> impl Iterator<Item = Topic> {
        let rules = Rule::of(edition).filter(|&rule| rule != Rule::ProhibitedPair);
        (rules.map(Topic::Rule).chain(Topic::WORDS))
            .filter(move |topic| topic.spelling(edition).is_some())
    }

    /// The topic that an article, a word such as `Limbo` or a name such as `exchange` stands for.
    pub fn named(text: &str, edition: Edition) -> Option<Topic> {
        let is_meant = |word: &str| word.eq_ignore_ascii_case(text.trim());
        Rule::cited(text, edition).map(Topic::Rule).or_else(|| {
            Topic::of(edition).find(|&topic| match topic {
                Topic::Rule(rule) => is_meant(rule.slug()),
                _ => topic.spelling(edition).is_some_and(is_meant),
            })
        })
    }

    /// The edition that is meant when none is stated: `C.12` is 2017's spelling and `C12` 2026's.
    pub fn edition_of(text: &str) -> Edition {
        let (usual, other) = (Edition::default(), Edition::default().other());
        let spelling = |edition| Topic::named(text, edition)?.spelling(edition);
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
    pub fn sought(text: &str, edition: Edition) -> Result<Topic, Message> {
        if let Some(topic) = Topic::named(text, edition) {
            return Ok(topic);
        }
        let (other, typed) = (
            edition.other(),
            Text::Plain(text.chars().take(40).collect()),
        );
        let Some(topic) = Topic::named(text, other) else {
            return Err(msg!(
                "generate-unknown-topic",
                text = typed,
                edition = edition
            ));
        };
        Err(match topic.spelling(edition) {
            Some(_) => {
                let here = topic.with_name(edition);
                msg!(
                    "generate-renumbered",
                    text = typed,
                    other = other,
                    edition = edition,
                    topic = here
                )
            }
            None => msg!(
                "generate-only-in",
                topic = topic.with_name(other),
                other = other,
                edition = edition
            ),
        })
    }

    /// The article or the word, or `None` if that edition has no such thing.
    pub fn spelling(self, edition: Edition) -> Option<&'static str> {
        let collapses = edition == Edition::Dutch2017;
        match self {
            Topic::Rule(rule) => rule.article(edition),
            Topic::Limbo => Some("Limbo"),
            Topic::Remainder => Some("remainder"),
            Topic::Penultimate => collapses.then_some("PPB"),
            Topic::Collapsed => collapses.then_some("CLB"),
        }
    }

    /// The rule under whose article it comes.
    pub fn rule(self) -> Rule {
        match self {
            Topic::Rule(rule) => rule,
            Topic::Limbo => Rule::Subgroups,
            Topic::Remainder => Rule::Candidate,
            Topic::Penultimate | Topic::Collapsed => Rule::RoundPairing,
        }
    }

    /// "C.12 (repeating last round's downfloat)", "the Limbo".
    pub fn with_name(self, edition: Edition) -> Message {
        match self {
            Topic::Rule(rule) => rule.with_name(edition),
            Topic::Limbo => msg!("generate-topic-limbo"),
            Topic::Remainder => msg!("generate-topic-remainder"),
            Topic::Penultimate => msg!("generate-topic-penultimate"),
            Topic::Collapsed => msg!("generate-topic-collapsed"),
        }
    }
}
