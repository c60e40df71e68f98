//! Running text in which each rule is taught where it is first cited.

use crate::document::{Block, Message, Text, msg, paragraph, section};
use crate::subjects::pairing::article::citations::in_text;
use crate::subjects::pairing::article::idea::Idea;
use crate::subjects::pairing::rules::{Rule, RuleKind};
use crate::tournament::Edition;

/// What the reader has been told.
pub(super) struct Knowledge {
    pub edition: Edition,
    taught: Vec<Idea>,
    /// The ideas that have settled something, in the order in which they first did.
    pub applied: Vec<Idea>,
    /// Remarks that are made once, such as how to read a table.
    remarks: Vec<&'static str>,
}

impl Knowledge {
    pub fn new(edition: Edition) -> Knowledge {
        Knowledge {
            edition,
            taught: Vec::new(),
            applied: Vec::new(),
            remarks: Vec::new(),
        }
    }

    pub fn has(&self, idea: Idea) -> bool {
        self.taught.contains(&idea)
    }

    /// Whether it is news. From now on it is not.
    pub fn learn(&mut self, idea: Idea) -> bool {
        let is_new = !self.has(idea);
        self.taught.extend(is_new.then_some(idea));
        is_new
    }
}

pub(super) struct Page<'k> {
    pub knowledge: &'k mut Knowledge,
    has_boxes: bool,
    blocks: Vec<Block>,
    sentences: Vec<Text>,
    /// What follows the open paragraph.
    waiting: Vec<Block>,
}

impl<'k> Page<'k> {
    pub fn new(knowledge: &'k mut Knowledge, has_boxes: bool) -> Page<'k> {
        Page {
            knowledge,
            has_boxes,
            blocks: Vec::new(),
            sentences: Vec::new(),
            waiting: Vec::new(),
        }
    }

    /// Notes that an idea settles something, and tells whether the caller has yet to teach it.
    pub fn meets(&mut self, idea: Idea) -> bool {
        self.applies(idea);
        self.knowledge.learn(idea)
    }

    /// Whether this is the first time that it settles something.
    pub fn applies(&mut self, idea: Idea) -> bool {
        let is_first = !self.knowledge.applied.contains(&idea);
        self.knowledge.applied.extend(is_first.then_some(idea));
        is_first
    }

    pub fn is_first(&mut self, remark: &'static str) -> bool {
        let is_first = !self.knowledge.remarks.contains(&remark);
        self.knowledge.remarks.extend(is_first.then_some(remark));
        is_first
    }

    pub fn cite(&self, rule: Rule) -> Text {
        rule.cite(self.knowledge.edition)
    }

    /// A sentence that needs no lesson.
    pub fn say(&mut self, sentence: impl Into<Text>) {
        self.sentences.push(sentence.into());
    }

    /// Some sentences, and then the lesson of each criterion that they are the first to cite.
    pub fn argue(&mut self, sentences: Vec<Message>, reckoning: Option<Message>) {
        let sentences = Text::run(sentences);
        let mut rules = in_text(&sentences);
        rules.retain(|rule| {
            matches!(
                rule.kind(),
                RuleKind::Absolute | RuleKind::Completion | RuleKind::Quality
            )
        });
        self.say(sentences);
        for rule in rules {
            if self.meets(Idea::Rule(rule)) {
                self.teach(rule, reckoning.clone());
            }
        }
    }

    pub fn teach(&mut self, rule: Rule, reckoning: Option<Message>) {
        let edition = self.knowledge.edition;
        self.say(msg!(format!("article-teach-{}", rule.slug()), edition));
        if rule == Rule::PairingScoreDifference {
            let article = self.cite(Rule::ScoreDifference);
            let example = reckoning.map(|reckoning| msg!("article-box-psd-example", reckoning));
            let lesson = [msg!("article-box-psd", article)]
                .into_iter()
                .chain(example);
            self.set_apart(msg!("article-box-psd-title"), lesson.collect());
        }
    }

    /// One of the few lessons that matter most.
    pub fn set_apart(&mut self, title: Message, lesson: Vec<Message>) {
        self.waiting.push(match self.has_boxes {
            true => Block::Aside(vec![section(title, vec![paragraph(lesson)])]),
            false => paragraph(lesson),
        });
    }

    /// Ends the open paragraph, and puts these after it.
    pub fn add(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.sentences.retain(|own| *own != Text::EMPTY);
        if !self.sentences.is_empty() {
            self.blocks.push(paragraph(self.sentences.drain(..)));
        }
        self.blocks.append(&mut self.waiting);
        self.blocks.extend(blocks);
    }

    /// Makes the open paragraph an item of a list.
    pub fn end_item(&mut self) {
        let item = Text::run(self.sentences.drain(..));
        match self.blocks.last_mut() {
            Some(Block::Bullets(items)) => items.push(item),
            _ => self.blocks.push(Block::Bullets(vec![item])),
        }
    }

    pub fn end_paragraph(&mut self) {
        self.add([]);
    }

    pub fn take(&mut self) -> Vec<Block> {
        self.end_paragraph();
        std::mem::take(&mut self.blocks)
    }
}
