//! The report on audited tournaments.

use super::Feedback;
use crate::document::{Block, Document, Table, Text, Tone, code, msg, paragraph, section};
use crate::subject::Source;
use crate::subjects::pairing::causes::Cause;
use crate::subjects::pairing::grade::audit::{Audit, Audited, Difference, Verdict};
use crate::subjects::pairing::grade::key::Key;
use crate::subjects::pairing::played::{folded_if_long, with_names};

/// A round of a large open can differ on hundreds of boards. Past these, its findings are counted.
const MOST_TOLD: usize = 8;
/// Fewer, where a cause may account for them all.
const MOST_TOLD_AFTER_A_CAUSE: usize = 3;

/// One report for each file. Among several, a right file has just a line, and a total follows.
pub(crate) fn audits_document(files: &[Audited]) -> Document {
    let mut document = Document::default();
    let mut right = Vec::new();
    for Audited { file, outcome } in files {
        let name = code(file);
        let Ok(audit) = outcome else { continue };
        let (edition, rounds) = (audit.edition, audit.rounds.len());
        let verdict = match (
            audit.rounds_that(|verdict| matches!(verdict, Verdict::Differs(..))),
            &audit.rounds[..],
        ) {
            (_, [(round, Verdict::Right)]) => msg!("check-round-right", round = *round),
            _ if audit.is_correct() => msg!("check-all-right", count = rounds),
            (differing, _) if differing.is_empty() => msg!("check-not-all-checked"),
            (differing, _) => msg!("check-differ", rounds = Text::And(differing)),
        };
        let title = msg!("check-title", file = name, edition, verdict);
        if audit.is_correct() && files.len() > 1 {
            right.push(title.into());
        } else {
            document.blocks.push(section(title, audit.blocks()));
        }
    }
    if !right.is_empty() {
        document.blocks.insert(0, Block::Bullets(right));
    }
    if files.len() > 1 {
        document.blocks.push(paragraph([total(files)]));
    }
    document
}

fn total(files: &[Audited]) -> Text {
    let audits = || files.iter().filter_map(|file| file.outcome.as_ref().ok());
    let verdicts = || {
        audits()
            .flat_map(|audit| &audit.rounds)
            .map(|round| &round.1)
    };
    let right = verdicts().filter(|verdict| matches!(verdict, Verdict::Right));
    let total = msg!(
        "check-total",
        files = audits().count(),
        rounds = verdicts().count(),
        right = right.count()
    );
    let unread = files.len() - audits().count();
    let unread = (unread > 0).then(|| msg!("check-unread", count = unread));
    Text::run([total].into_iter().chain(unread)).toned(Tone::Strong)
}

impl Audit {
    fn rounds_that(&self, fits: impl Fn(&Verdict) -> bool) -> Vec<Text> {
        let fitting = self.rounds.iter().filter(|(_, verdict)| fits(verdict));
        fitting.map(|&(round, _)| round.into()).collect()
    }

    fn blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        if self.is_older && !self.is_correct() {
            blocks.push(Block::Aside(vec![paragraph([msg!("check-older")])]));
        }
        let right = self.rounds_that(|verdict| matches!(verdict, Verdict::Right));
        if !right.is_empty() && !self.is_correct() {
            blocks.push(paragraph([msg!("check-right", rounds = Text::And(right))]));
        }
        for (round, verdict) in &self.rounds {
            blocks.push(match verdict {
                Verdict::Right => continue,
                Verdict::Differs(key, difference, causes) => {
                    self.differing(key, difference, causes)
                }
                Verdict::Unpairable(stuck) => Block::Section(stuck.explanation()),
                Verdict::Unchecked(fault) => section(
                    msg!("check-unchecked", round = *round),
                    vec![paragraph([fault.line()])],
                ),
            });
        }
        blocks
    }

    /// What may account for a round, the boards that differ, and what is wrong if nothing does.
    fn differing(&self, key: &Key, difference: &Difference, causes: &[Cause]) -> Block {
        let (round, count) = (key.position.round, difference.mistakes().count());
        let most = match causes {
            _ if self.is_in_full => usize::MAX,
            [] => MOST_TOLD,
            _ => MOST_TOLD_AFTER_A_CAUSE,
        };
        let (mut findings, is_whole) = (difference.told(key, most), difference.untraced.is_empty());
        let own = difference.findings.iter().filter(|own| !own.only_follows());
        if own.count() > most || !is_whole {
            findings.push(paragraph([msg!(
                "check-see-all",
                option = code(format!("--round {round}"))
            )]));
        }
        let table = folded_if_long(difference.table(key));
        let Some(first) = causes.first() else {
            findings.insert(0, table);
            let heading = match is_whole {
                true => msg!("check-round", round, count),
                false => msg!("check-round-at-least", round, count),
            };
            return section(heading, findings);
        };
        let told = |(place, cause): (usize, &Cause)| cause.words(&key.position, place > 0);
        let mut blocks = Vec::from_iter(causes.iter().enumerate().flat_map(told));
        let otherwise = match is_whole {
            true => msg!("check-as-it-stands", count),
            false => msg!("check-as-it-stands-at-least", count),
        };
        blocks.extend([table, Block::Folded(otherwise.into(), findings)]);
        let count = first.conditions.len();
        let heading = match first.is_whole() {
            true => msg!("check-round-caused", round, count),
            false => msg!("check-round-mostly-caused", round, count),
        };
        section(heading, blocks)
    }
}

impl Difference {
    pub fn feedback<'a>(&'a self, key: &'a Key) -> Feedback<'a> {
        Feedback {
            key,
            attempt: &self.recorded,
            source: Source::Record,
        }
    }

    pub fn blocks(&self, key: &Key) -> Vec<Block> {
        let table = Block::Table(self.table(key));
        [vec![table], self.told(key, MOST_TOLD)].concat()
    }

    fn told(&self, key: &Key, most: usize) -> Vec<Block> {
        let mut blocks = self.feedback(key).of_record(&self.findings, most);
        let count = self.untraced.len();
        blocks.extend((count > 0).then(|| paragraph([msg!("check-untraced", count)])));
        blocks
    }

    fn table(&self, key: &Key) -> Table {
        let comparison = self
            .feedback(key)
            .comparison(&self.findings, &self.untraced);
        with_names(comparison.table, &key.position)
    }
}
