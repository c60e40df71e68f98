//! The report on audited tournaments.

use super::Feedback;
use crate::document::{Block, Document, Text, Tone, code, msg, paragraph, section};
use crate::subject::Source;
use crate::subjects::pairing::grade::audit::{Audit, Audited, Difference, Verdict};
use crate::subjects::pairing::grade::key::Key;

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
        let right = self.rounds_that(|verdict| matches!(verdict, Verdict::Right));
        if !right.is_empty() && !self.is_correct() {
            blocks.push(paragraph([msg!("check-right", rounds = Text::And(right))]));
        }
        for (round, verdict) in &self.rounds {
            blocks.push(match verdict {
                Verdict::Right => continue,
                Verdict::Differs(key, difference) => {
                    let count = difference.mistakes().count();
                    section(
                        msg!("check-round", round = *round, count),
                        difference.blocks(key),
                    )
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
        self.feedback(key).of_record(&self.findings)
    }
}
