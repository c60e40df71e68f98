//! The reference as documents: one entry, a list, or a whole edition.

use super::examples::example;
use super::{Answer, Entry, Topic};
use crate::document::{Block, Document, Message, Table, Text, Tone, msg};
use crate::subjects::pairing::rules::{Rule, RuleKind, numbers};
use crate::tournament::Edition;

/// The rules that are best read together.
const FAMILIES: [&[Rule]; 9] = {
    use Rule::*;
    [
        &[Bye, SecondBye, ByeScore, ByeUnplayedGames],
        &[Floats, RepeatedDownfloat, RepeatedUpfloat],
        &[ColourPreference, SameAbsolutePreference, DeniedPreference],
        &[Topscorers, TopscorerColourDifference, TopscorerColourRun],
        &[ScoreDifference, PairingScoreDifference],
        &[RoundPairing, Completion, LookAhead],
        &[BracketParameters, Subgroups, MovedDownChoice],
        &[PerfectCandidate, NextCandidate, BestCandidate],
        &[HomogeneousAlterations, Transposition, Exchange],
    ]
};

impl Answer {
    pub fn document(&self) -> Document {
        let notes = self.notes.iter().cloned().map(Text::from);
        let mut document: Document = notes.map(Block::Paragraph).collect::<Vec<_>>().into();
        if let Some(asked) = &self.listed_for {
            document.heading(1, msg!("reference-matches", asked = asked.clone()));
            document.push(table(self.entries.iter().map(|entry| entry.topic)));
            return document;
        }
        for entry in &self.entries {
            document.heading(1, entry.heading());
            document.blocks.extend(entry.blocks());
        }
        document
    }
}

impl Entry {
    pub fn heading(self) -> Message {
        msg!(
            "reference-heading",
            article = self.cited(),
            edition = self.edition,
            name = self.topic.name()
        )
    }

    /// Everything under the heading: the teaching text, the numbers, the change and related rules.
    pub fn blocks(self) -> Vec<Block> {
        let Some(rule) = self.rule() else {
            return vec![
                paragraph(self.summary()),
                Block::Paragraph(self.numbering()),
            ];
        };
        let mut blocks = rule.teaching(self.edition);
        blocks.push(Block::Paragraph(self.numbering()));
        let change = rule.change().unwrap_or(msg!("reference-unchanged"));
        blocks.push(labelled(msg!("reference-label-change"), change.into()));
        let family = FAMILIES.iter().find(|family| family.contains(&rule));
        let related: Vec<Text> = (family.into_iter().copied().flatten())
            .filter(|&&other| other != rule && other.article(self.edition).is_some())
            .map(|other| other.with_name(self.edition).into())
            .collect();
        if !related.is_empty() {
            let label = msg!("reference-label-related");
            blocks.push(labelled(label, Text::List(related)));
        }
        blocks
    }

    /// The example, with its table if it has one.
    pub fn example(self) -> Option<(Message, Option<Table>)> {
        Some(worded_example(self.rule()?, self.edition))
    }

    fn numbering(self) -> Text {
        let [old, new] = Edition::ALL.map(|edition| self.topic.entry(edition));
        let both = if old == new {
            msg!(
                "reference-number-only",
                article = self.cited(),
                edition = self.edition,
                other = self.edition.other()
            )
        } else {
            msg!("reference-numbers", old = old.cited(), new = new.cited())
        };
        let aliases = self.rule().map(|rule| numbers::aliases(rule, self.edition));
        let aliases: Vec<Text> = aliases.into_iter().flatten().map(Text::Code).collect();
        if aliases.is_empty() || self.rule() == Some(Rule::ProhibitedPair) {
            return both.into();
        }
        let (articles, edition) = (Text::And(aliases), self.edition);
        let also = msg!(
            "reference-also-numbered",
            articles = articles,
            edition = edition
        );
        Text::Run(vec![both.into(), also.into()])
    }
}

pub(super) fn teaching(rule: Rule, edition: Edition) -> Vec<Block> {
    let (text, table) = worded_example(rule, edition);
    let mut blocks = vec![
        paragraph(rule.summary(edition)),
        paragraph(rule.detail(edition)),
        labelled(msg!("reference-label-example"), text.into()),
    ];
    blocks.extend(table.map(Block::Table));
    blocks
}

fn worded_example(rule: Rule, edition: Edition) -> (Message, Option<Table>) {
    let example = example(rule);
    let text = msg!(
        format!("reference-example-{}", rule.slug()),
        edition = edition,
        accepted = pairs(example.accepted()),
        rejected = pairs(example.rejected()),
        better = Text::Scores(example.better()),
        worse = Text::Scores(example.worse()),
        game = example.game().map_or(Text::EMPTY, Text::Board),
    );
    (text, example.table(edition))
}

fn pairs(pairs: Vec<[crate::PlayerId; 2]>) -> Text {
    Text::And(pairs.into_iter().map(Text::Pair).collect())
}

/// The numbers and names of the rules of one edition, or of both.
pub(crate) fn list(edition: Option<Edition>) -> Document {
    let mut document = opening(edition);
    for (heading, topics) in sections(edition) {
        document.heading(2, heading);
        document.push(table(topics.into_iter()));
    }
    let examples = ["C.12", "C14", "A.6.b", "limbo"];
    let examples = examples.map(|query| Text::Code(format!("swisstrace rule {query}")));
    let examples = Text::Or(examples.into());
    document.paragraph(msg!("reference-how-to-ask", examples = examples));
    document
}

/// Every entry of one edition in full.
pub(crate) fn handbook(edition: Edition) -> Document {
    let mut document = opening(Some(edition));
    document.paragraph(msg!("reference-examples-note"));
    for (heading, topics) in sections(Some(edition)) {
        document.heading(2, heading);
        for entry in topics.into_iter().map(|topic| topic.entry(edition)) {
            document.push(Block::AnchoredHeading {
                level: 3,
                anchor: entry.topic.slug().into(),
                text: entry.with_name().into(),
            });
            document.blocks.extend(entry.blocks());
        }
    }
    document
}

fn opening(edition: Option<Edition>) -> Document {
    let mut document = Document::default();
    match edition {
        Some(edition) => document.heading(1, msg!("reference-title-edition", edition = edition)),
        None => document.heading(1, msg!("reference-title")),
    }
    let sentences = [msg!("reference-intro"), msg!("reference-caution")];
    document.paragraph(Text::Run(sentences.map(Text::from).into()));
    document
}

fn sections(edition: Option<Edition>) -> Vec<(Message, Vec<Topic>)> {
    let topics: Vec<Topic> = Topic::all()
        .filter(|topic| edition.is_none_or(|edition| topic.article(edition).is_some()))
        .collect();
    let sections = topics.chunk_by(|a, b| section_heading(*a) == section_heading(*b));
    (sections.map(|topics| (section_heading(topics[0]), topics.to_vec()))).collect()
}

fn section_heading(topic: Topic) -> Message {
    let Topic::Rule(rule) = topic else {
        return msg!("reference-kind-general");
    };
    match rule.kind() {
        RuleKind::Definition => msg!("reference-kind-definition"),
        RuleKind::Procedure => msg!("reference-kind-procedure"),
        RuleKind::Absolute => msg!("reference-kind-absolute"),
        RuleKind::Completion => msg!("reference-kind-completion"),
        RuleKind::Quality => msg!("reference-kind-quality"),
        RuleKind::Generation => msg!("reference-kind-generation"),
        RuleKind::Colour => msg!("reference-kind-colour"),
    }
}

fn table(topics: impl Iterator<Item = Topic>) -> Block {
    let row = |topic: Topic| {
        let number = |edition| match topic.article(edition) {
            Some(_) => topic.entry(edition).cited(),
            None => Text::EMPTY,
        };
        let numbers = Edition::ALL.map(number).into_iter();
        numbers.chain([topic.name().into()]).collect()
    };
    let years = Edition::ALL.map(Text::from).into_iter();
    Block::Table(Table {
        header: years
            .chain([msg!("reference-column-rule").into()])
            .collect(),
        rows: topics.map(row).collect(),
    })
}

fn paragraph(message: Message) -> Block {
    Block::Paragraph(message.into())
}

fn labelled(label: Message, text: Text) -> Block {
    Block::Paragraph(Text::Run(vec![Text::from(label).toned(Tone::Strong), text]))
}
