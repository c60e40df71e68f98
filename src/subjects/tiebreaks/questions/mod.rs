//! The kinds of question, and what their marking shares.

mod compute;
mod guide;
mod matching;
mod published;
mod rank;
mod rank_marks;
mod spot_error;
mod value_marks;

use std::sync::Arc;

pub(super) use compute::{KIND as COMPUTE, asking_for_value};
pub(super) use rank::{KIND as RANK, asking_for_order};
pub(super) use spot_error::{KIND as SPOT_ERROR, publishing};

use super::code::Code;
use super::crosstable::Place;
use super::mistake::Mistake;
use super::rules::Rule;
use super::solve::Solver;
use super::standings::Standings;
use crate::document::{
    Article, Block, Message, Section, Text, Tone, joined, msg, paragraph, section,
};
use crate::subject::{
    Field, Finding, FindingKind, Judged, Kind, Marks, Question, Shape, Task, Unsolvable, Weight,
    aid, difference_table,
};

/// The first is what an exercise asks unless it says otherwise.
pub(super) static KINDS: [&Kind; 3] = [&RANK, &COMPUTE, &SPOT_ERROR];

static VALUE: Field = Field::new(
    &["value", "result", "total"],
    "The value of a tie-break.",
    Shape::Number,
);

pub(super) fn pose(standings: Arc<Standings>, question: &Question) -> Option<Box<dyn Task>> {
    let asked = &question.parameters;
    Some(match question.kind {
        kind if *kind == RANK => Box::new(rank::RankGroup::new(standings, asked)),
        kind if *kind == COMPUTE => Box::new(compute::Compute::new(standings, asked)),
        kind if *kind == SPOT_ERROR => Box::new(published::SpotError::new(standings, asked)),
        _ => return None,
    })
}

impl Standings {
    /// The groups of players on one score, the highest first.
    pub fn scoregroups(&self) -> Vec<Vec<Place>> {
        self.solver
            .ranking(&[Code::plain(super::code::Base::Points)])
            .groups
    }

    /// The highest of them that has a tie to break.
    fn first_tie(&self) -> Option<Vec<Place>> {
        self.scoregroups().into_iter().find(|group| group.len() > 1)
    }
}

impl Solver {
    fn finding(
        &self,
        kind: FindingKind,
        rule: Rule,
        places: &[Place],
        lost: Marks,
        words: Section,
    ) -> Finding {
        let article = self.article(rule);
        Finding {
            kind,
            article: Some(article),
            players: self.table.players(places),
            weight: Weight::Mistake,
            lost,
            is_blank: false,
            problem: None,
            misconceptions: Vec::new(),
            right_part: None,
            words: Some(Section::new(
                msg!("grade-heading", what = words.heading, article),
                words.blocks,
            )),
        }
    }

    fn unanswered(&self, places: &[Place], counted: Marks) -> Judged {
        let found = self.finding(
            FindingKind::Malformed,
            Rule::Order,
            places,
            counted,
            Section::titled(Text::EMPTY),
        );
        let words = Some(Section::titled(msg!("tiebreak-blank")));
        let blank = Finding {
            article: None,
            is_blank: true,
            problem: Some("missing"),
            words,
            ..found
        };
        judged(vec![blank], counted)
    }

    /// Adds the mistakes that give what was answered. None of them need be what happened.
    fn with_mistakes(&self, mut found: Finding, mistakes: &[(Mistake, Rule)]) -> Finding {
        found.misconceptions = mistakes.iter().map(|own| own.0.key()).collect();
        if let Some(words) = found.words.as_mut() {
            words.blocks.extend(
                self.mistakes_told(msg!("tiebreak-fits", count = mistakes.len()), mistakes),
            );
        }
        found
    }

    fn mistakes_told(&self, lead: Message, mistakes: &[(Mistake, Rule)]) -> Vec<Block> {
        let each = mistakes.iter().map(|&(mistake, rule)| {
            let what = msg!(
                format!("tiebreak-mistake-{}", mistake.key()),
                edition = self.rules.year()
            );
            msg!("grade-heading", what, article = self.article(rule))
        });
        match mistakes.is_empty() {
            true => Vec::new(),
            false => vec![paragraph([lead]), crate::document::bullets(each)],
        }
    }

    /// The second hint: these rules in words, after any that the exercise teaches.
    fn rules_hint(&self, teaches: &[Article], rules: impl IntoIterator<Item = Rule>) -> Vec<Block> {
        let mut all = Vec::new();
        for rule in teaches
            .iter()
            .filter_map(|&own| Rule::of_article(own))
            .chain(rules)
        {
            all.extend((!all.contains(&rule)).then_some(rule));
        }
        let told = |rule: Rule| {
            section(
                self.article(rule).with_name(),
                vec![Block::Indented(vec![paragraph([rule.summary(self.rules)])])],
            )
        };
        all.into_iter().map(told).collect()
    }
}

fn judged(mut findings: Vec<Finding>, counted: Marks) -> Judged {
    let has_follow_on = findings
        .iter()
        .any(|found| found.weight == Weight::FollowOn);
    if let Some(first) = findings.first_mut().filter(|_| has_follow_on) {
        first.right_part = Some(msg!("tiebreak-partly-right"));
    }
    Judged {
        findings,
        counted,
        ..Judged::default()
    }
}

/// A task's question and its solution, for a lesson.
fn example(task: &dyn Task) -> Result<Vec<Block>, Unsolvable> {
    let question = paragraph([msg!("tiebreak-worked", task = task.name()).toned(Tone::Strong)]);
    Ok([
        vec![question],
        Vec::from_iter(task.choices()),
        joined(task.solution(false)?),
    ]
    .concat())
}

fn with_weight(weight: Weight, found: Finding) -> Finding {
    Finding {
        weight,
        lost: Marks::ZERO,
        ..found
    }
}

/// The table of rating differences, if one of these codes needs it.
fn aids(codes: &[Code]) -> Option<Block> {
    let is_needed = |code: &Code| {
        matches!(
            code.base.rule(),
            Rule::Performance | Rule::AveragePerformance
        )
    };
    codes.iter().any(is_needed).then(|| aid(difference_table()))
}
