//! One question of an exercise, ready to be put, marked or solved.

use std::sync::Arc;

use crate::document::{Article, Block, Message, Text, Tone, msg, paragraphs};
use crate::formats::Fault;
use crate::subject::{ARTICLE, Citation, Extent, Form, Marks, Question, Record, Situation, Task};
use crate::subjects::SubjectId;
use crate::tournament::{Attempt, Edition};

pub(crate) struct Posed {
    /// Counted from 1.
    pub number: usize,
    pub subject: SubjectId,
    pub edition: Option<Edition>,
    pub question: Question,
    pub situation: Arc<dyn Situation>,
    pub task: Box<dyn Task>,
    pub form: Form,
    pub out_of: Marks,
}

impl Posed {
    /// Fails if the question makes no sense in its round.
    pub fn check(&self) -> Result<(), Fault> {
        self.task.flaw(self.number).map_or(Ok(()), Err)
    }

    /// The names of the rules that these are about, each once.
    pub fn all_rules<'a>(posed: impl Iterator<Item = &'a Posed>) -> Text {
        let mut all = Vec::new();
        for rules in posed.map(|own| own.subject.title(own.edition.unwrap_or_default()).into()) {
            all.extend((!all.contains(&rules)).then_some(rules));
        }
        Text::And(all)
    }

    /// The year that names its edition.
    pub fn year(&self) -> Option<u16> {
        self.edition.map(|edition| self.subject.year(edition))
    }

    pub fn heading(&self) -> Message {
        msg!("course-question", number = self.number, marks = self.out_of)
    }

    /// The instructor's own words, and then the question in bold.
    pub fn asking(&self) -> Vec<Block> {
        let own_words = self.question.text.iter().flat_map(|text| paragraphs(text));
        let wording = Block::Paragraph(self.task.wording().toned(Tone::Strong));
        own_words
            .chain([wording])
            .chain(self.task.choices())
            .collect()
    }

    /// What its reply chiefly is.
    pub fn extent(&self) -> Option<&Extent> {
        self.form.inputs.first().map(|input| &input.extent)
    }

    /// The pairing from which its reply picks a board.
    pub fn published(&self) -> Option<&Attempt> {
        match self.extent()? {
            Extent::Among(published) => Some(published),
            _ => None,
        }
    }

    /// Whether its facts would give away an answer to one of `all`. Those of a later round give
    /// away most of an earlier round's too.
    pub fn is_bare(&self, all: &[Posed]) -> bool {
        all.iter().any(|other| {
            other.question.kind.asks_for_facts && other.situation.round() <= self.situation.round()
        })
    }

    /// The article that a reply cites, if there is such a one.
    pub fn cited(&self, reply: &Record) -> Option<Article> {
        match reply.article(&ARTICLE)? {
            Citation::Article(number) => self
                .subject
                .article(number, self.edition.unwrap_or_default()),
            Citation::Nothing => None,
        }
    }
}
