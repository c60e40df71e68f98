//! How the class did on each question, and on each rule.

use std::collections::{BTreeMap, BTreeSet};

use super::class::Class;
use super::paper::MarkedQuestion;
use crate::document::{Article, Table, Text, msg};
use crate::subject::{Finding, FindingKind, Kind, Marks, percentage};

/// Of the students who answered anything, and whose marks for this question are known.
pub(super) struct QuestionTally {
    pub number: usize,
    pub kind: &'static Kind,
    pub out_of: Marks,
    pub students: usize,
    /// Rounded down.
    pub average: Marks,
    pub full: usize,
    pub nothing: usize,
    /// The rule that most of them miss, and how many do.
    pub missed: Option<(Article, usize)>,
}

impl Class {
    /// Each rule with the number of answers that get it wrong, the most missed first.
    pub(super) fn missed_rules(&self) -> Vec<(Article, usize)> {
        missed(self.marked().map(|marked| marked.findings()))
    }

    pub(super) fn question_tallies(&self) -> Vec<QuestionTally> {
        let tally = |place: usize| {
            let sat = self.counted().filter(|marked| !marked.is_blank());
            let all = sat.filter_map(|marked| marked.questions.get(place));
            let all: Vec<&MarkedQuestion> = all.filter(|question| question.has_marks()).collect();
            let first = &all.first()?.posed;
            let sum: i64 = all.iter().map(|q| i64::from(q.marks.hundredths())).sum();
            let wrong = all
                .iter()
                .filter(|q| !q.is_correct())
                .map(|q| q.judged.findings.iter());
            Some(QuestionTally {
                number: first.number,
                kind: first.question.kind,
                out_of: first.out_of,
                students: all.len(),
                average: Marks::from_hundredths((sum / all.len() as i64).try_into().ok()?),
                full: all.iter().filter(|q| q.marks == q.posed.out_of).count(),
                nothing: all.iter().filter(|q| q.marks == Marks::ZERO).count(),
                missed: missed(wrong).first().copied(),
            })
        };
        (0..self.question_count()).filter_map(tally).collect()
    }

    pub(super) fn questions_table(&self) -> Table {
        let header = [
            msg!("exam-key-question"),
            msg!("exam-key-kind"),
            msg!("grade-class-average"),
            msg!("grade-class-out-of"),
            msg!("grade-class-percent"),
            msg!("grade-class-full"),
            msg!("grade-class-nothing"),
            msg!("grade-class-answers"),
            msg!("grade-class-most-missed"),
        ];
        let row = |own: QuestionTally| {
            vec![
                own.number.into(),
                own.kind.title().into(),
                own.average.into(),
                own.out_of.into(),
                Text::Number((percentage(own.average, own.out_of).hundredths() / 100).into()),
                own.full.into(),
                own.nothing.into(),
                own.students.into(),
                own.missed
                    .map_or(Text::EMPTY, |(article, _)| article.into()),
            ]
        };
        Table::new(header, self.question_tallies().into_iter().map(row))
    }

    pub(super) fn missed_table(&self, most: usize) -> Table {
        let header = [
            msg!("common-article"),
            msg!("common-rule"),
            msg!("grade-class-answers"),
        ];
        let rows = self.missed_rules().into_iter().take(most);
        Table::new(
            header,
            rows.map(|(article, count)| vec![article.into(), article.name().into(), count.into()]),
        )
    }
}

/// What only follows from another mistake, or is left blank, is not counted.
fn missed<'a>(
    answers: impl Iterator<Item = impl Iterator<Item = &'a Finding>>,
) -> Vec<(Article, usize)> {
    let mut counts: BTreeMap<Article, usize> = BTreeMap::new();
    for findings in answers {
        let tried =
            findings.filter(|f| f.is_mistake() && !f.is_blank && f.kind != FindingKind::Malformed);
        for rule in BTreeSet::from_iter(tried.filter_map(|found| found.article)) {
            *counts.entry(rule).or_default() += 1;
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}
