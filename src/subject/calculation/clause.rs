//! A subject's rules in our own words, and the usual ways to get them wrong.

use crate::document::{Article, Block, Message, Table, msg, paragraph};
use crate::formats::notation::{key_form, means, plain_text, spellings};
use crate::subject::{Kind, Rubric, RuleEntry, Topic};

/// Its messages are `rule-name-SLUG` and `clause-summary-SLUG`. `words.txt` may list names for its slug.
pub(crate) struct Clause {
    pub article: Article,
    /// The questions that test it, the best first. With none, it is only in the reference.
    pub kinds: &'static [&'static Kind],
    pub detail: Option<fn() -> Message>,
    /// A table, after the sentence that leads up to it.
    pub table: Option<fn() -> (Message, Table)>,
}

/// Another computation, which differs from the right one in one place. Its message is `mistake-KEY`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub key: &'static str,
    pub rule: Article,
}

/// The rules as they are, or with one mistake.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reading(pub Option<Mistake>);

impl Reading {
    pub const RIGHT: Reading = Reading(None);

    pub fn makes(self, mistake: Mistake) -> bool {
        self.0.is_some_and(|own| own.key == mistake.key)
    }
}

impl Mistake {
    pub const fn new(key: &'static str, rule: Article) -> Mistake {
        Mistake { key, rule }
    }

    /// Says that each of these gives a value. None of them need be what happened.
    pub fn told(all: &[Mistake]) -> Vec<Block> {
        let each = |own: &Mistake| {
            let what = msg!(format!("mistake-{}", own.key));
            msg!("grade-heading", what, article = own.rule)
        };
        match all.len() {
            0 => Vec::new(),
            count => vec![
                paragraph([msg!("tiebreak-fits", count)]),
                crate::document::bullets(all.iter().map(each)),
            ],
        }
    }
}

impl Article {
    /// Of a subject that has no editions.
    pub const fn lasting(order: u16, slug: &'static str, number: &'static str) -> Article {
        Article {
            order,
            slug,
            edition: None,
            number,
        }
    }

    /// Of an article that is a [`Clause`].
    pub fn summary(self) -> Message {
        msg!(format!("clause-summary-{}", self.slug))
    }
}

impl Clause {
    pub const fn new(article: Article, kinds: &'static [&'static Kind]) -> Clause {
        Clause {
            article,
            kinds,
            detail: None,
            table: None,
        }
    }

    pub const fn with_table(self, table: fn() -> (Message, Table)) -> Clause {
        Clause {
            table: Some(table),
            ..self
        }
    }

    /// By its number, with or without the name of its document; or by a word.
    pub(super) fn is_named(&self, text: &str) -> bool {
        let (Article { slug, number, .. }, text) = (self.article, plain_text(text));
        let rest = spellings("rule").filter_map(|word| text.strip_prefix(word));
        let form = key_form(rest.min_by_key(|own| own.len()).unwrap_or(&text));
        let within = number.split_once(' ').map_or(number, |own| own.1);
        [slug, number, within].map(key_form).contains(&form) || means(&form, slug)
    }

    pub(super) fn topic(&self, family: Message) -> Option<Topic> {
        Some(Topic {
            slug: self.article.slug,
            article: self.article,
            name: self.article.with_name(),
            family,
            summary: self.article.summary(),
            is_basic: false,
            kind: self.kinds.first()?,
            only: self.kinds,
            rubric: Rubric::default(),
        })
    }

    pub(super) fn entry(&self, family: Message) -> RuleEntry {
        let article = self.article;
        let (detail, table) = (self.detail.map(|own| own()), self.table.map(|own| own()));
        let lead = table.as_ref().map(|own| own.0.clone());
        let words = [article.summary()]
            .into_iter()
            .chain(detail.clone())
            .chain(lead);
        let rows = table.clone().map(|own| Block::Table(own.1));
        RuleEntry {
            slug: article.slug,
            edition: None,
            number: article.number,
            numbers: Vec::new(),
            name: article.name(),
            words: None,
            family,
            summary: article.summary(),
            detail,
            change: None,
            example: table.map(|(lead, table)| (lead, Some(table))),
            heading: article.with_name(),
            blocks: words.map(|own| paragraph([own])).chain(rows).collect(),
        }
    }
}
