//! The reference as documents: one entry, a list, or a whole edition.

use super::examples::example;
use super::lookup::{Matches, look_up};
use super::{Definition, Headword};
use crate::document::{
    Block, Document, Message, Section, Table, Text, Tone, code, msg, paragraph, section,
};
use crate::subject::{Lookup, RuleEntry, caution};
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

/// The rules that a query names, or else the list of all, or every rule of one edition in full.
pub(crate) fn reference(
    query: Option<&str>,
    edition: Option<Edition>,
    in_full: bool,
) -> Result<Lookup, Document> {
    let Some(query) = query else {
        return Ok(whole(edition.or(in_full.then(Edition::default)), in_full));
    };
    let Matches {
        notes,
        entries,
        listed_for,
    } = look_up(query, edition)?;
    let mut blocks = Vec::from_iter(notes.iter().map(|note| paragraph([note.clone()])));
    let found = Vec::from_iter(entries.iter().map(|entry| entry.described()));
    match listed_for {
        Some(asked) => {
            let heading = msg!("reference-matches", asked);
            blocks.push(section(heading, vec![table(&entries)]));
        }
        None => blocks.extend(found.iter().map(RuleEntry::section)),
    }
    Ok(Lookup {
        document: blocks.into(),
        notes,
        entries: found,
    })
}

fn whole(only: Option<Edition>, in_full: bool) -> Lookup {
    let title = only.map_or(msg!("reference-title"), |only| {
        msg!("reference-title-edition", edition = only)
    });
    let lead = paragraph([msg!("reference-intro"), caution()]);
    let mut page = Section::new(title, vec![lead]);
    page.blocks
        .extend(in_full.then(|| paragraph([msg!("reference-examples-note")])));
    let all = Headword::all().map(|topic| topic.entry(only.unwrap_or_default()));
    let all = Vec::from_iter(all.filter(|entry| only.is_none_or(|only| entry.edition == only)));
    let set_out = |entry: &Definition| {
        Block::Section(Section::new(entry.with_name(), entry.blocks()).anchored(entry.topic.slug()))
    };
    for family in all.chunk_by(|a, b| a.topic.family() == b.topic.family()) {
        let blocks = match in_full {
            true => family.iter().map(set_out).collect(),
            false => vec![table(family)],
        };
        page.section(family[0].topic.family(), blocks);
    }
    if !in_full {
        let examples =
            ["C.12", "C14", "A.6.b", "limbo"].map(|query| code(format!("swisstrace rule {query}")));
        page.paragraph(msg!(
            "reference-how-to-ask",
            examples = Text::Or(examples.into())
        ));
    }
    let entries = all.into_iter().map(Definition::described).collect();
    Lookup {
        document: page.into(),
        notes: Vec::new(),
        entries,
    }
}

impl Definition {
    fn described(self) -> RuleEntry {
        let (topic, edition, rule) = (self.topic, self.edition, self.rule());
        let number = topic.article(edition).unwrap_or_default();
        RuleEntry {
            slug: topic.slug(),
            edition: Some(edition),
            number,
            numbers: Edition::ALL
                .map(|edition| (edition, topic.article(edition)))
                .into(),
            name: topic.name(),
            words: Some(topic.words()),
            family: topic.family(),
            summary: self.summary(),
            detail: rule.map(|rule| rule.detail(edition)),
            change: self.change(),
            example: rule.map(|rule| worded_example(rule, edition)),
            heading: msg!(
                "reference-heading",
                article = self.cited(),
                edition,
                name = topic.name()
            ),
            blocks: self.blocks(),
        }
    }

    /// Everything under the heading: the teaching text, the numbers, the change and related rules.
    fn blocks(self) -> Vec<Block> {
        let (summary, numbering) = (paragraph([self.summary()]), paragraph(self.numbering()));
        let changed = |change: Message| labelled(msg!("reference-label-change"), change.into());
        let Some(rule) = self.rule() else {
            let change = self.change().map(changed);
            return [summary, numbering].into_iter().chain(change).collect();
        };
        let mut blocks = vec![summary, paragraph([rule.detail(self.edition)])];
        let (example, table) = worded_example(rule, self.edition);
        blocks.push(labelled(msg!("reference-label-example"), example.into()));
        blocks.extend(table.map(Block::Table));
        blocks.push(numbering);
        blocks.push(changed(
            rule.change().unwrap_or(msg!("reference-unchanged")),
        ));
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

    fn numbering(self) -> Vec<Message> {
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
            return vec![both];
        }
        let (articles, edition) = (Text::And(aliases), self.edition);
        let also = msg!("reference-also-numbered", articles, edition);
        vec![both, also]
    }
}

fn worded_example(rule: Rule, edition: Edition) -> (Message, Option<Table>) {
    let example = example(rule);
    let text = msg!(
        format!("reference-example-{}", rule.slug()),
        edition,
        accepted = Text::and(example.accepted()),
        rejected = Text::and(example.rejected()),
        better = Text::Scores(example.better()),
        worse = Text::Scores(example.worse()),
        game = example.game().map_or(Text::EMPTY, Text::Board),
    );
    (text, example.table(edition))
}

fn table(entries: &[Definition]) -> Block {
    let row = |&Definition { topic, .. }: &Definition| {
        let [old, new] = Edition::ALL.map(|edition| topic.cite(edition).unwrap_or(Text::EMPTY));
        vec![old, new, topic.name().into()]
    };
    let [old, new] = Edition::ALL.map(Text::from);
    let header = [old, new, msg!("common-rule").into()];
    Block::Table(Table::new(header, entries.iter().map(row)))
}

fn labelled(label: Message, text: Text) -> Block {
    paragraph([label.toned(Tone::Strong), text])
}

impl Headword {
    pub fn family(self) -> Message {
        let Headword::Rule(rule) = self else {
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
}
