//! Fresh rounds for the reader, on the rules that an article has taught.

use super::headline::by_interest;
use super::idea::Idea;
use crate::document::{Block, Text, Tone, msg, paragraph, section};
use crate::subject::{Request, Rubric, Search, Shown, Subject};
use crate::subjects::pairing::rules::{Rule, RuleKind};
use crate::subjects::pairing::subject::DutchPairing;
use crate::tournament::Edition;

/// A rare rule is passed over rather than searched for at length.
const BUDGET: u64 = 200_000;

/// The questions, and then their answers. The same article always gets the same ones.
pub(super) fn exercises(taught: &[Idea], edition: Edition, count: u8) -> Vec<Block> {
    let is_tested =
        |rule: &Rule| !matches!(rule.kind(), RuleKind::Definition | RuleKind::Procedure);
    let rules = by_interest().filter(|idea| taught.contains(idea));
    let rules = rules.filter_map(|idea| match idea {
        Idea::Rule(rule) => Some(rule).filter(is_tested),
        _ => None,
    });
    let mut rules = Vec::from_iter(rules);
    rules.extend(rules.is_empty().then_some(Rule::InitialColour));
    let tries = rules
        .iter()
        .cycle()
        .zip(1..)
        .take(rules.len() + 4 * usize::from(count));
    let set = tries.filter_map(|(&rule, seed)| exercise(rule, edition, seed));
    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    for (number, (question, answer)) in (1_usize..).zip(set.take(count.into())) {
        questions.push(section(msg!("article-exercise", number), question));
        answers.push(answer);
    }
    if questions.is_empty() {
        return Vec::new();
    }
    questions.push(Block::Folded(
        msg!("article-answers").into(),
        vec![Block::Numbered(answers)],
    ));
    vec![section(msg!("article-exercises"), questions)]
}

fn exercise(rule: Rule, edition: Edition, seed: u64) -> Option<(Vec<Block>, Text)> {
    let topic = DutchPairing
        .topic(rule.article(edition)?, Some(edition))
        .ok()?;
    let (name, kind) = (topic.name.clone(), topic.kind);
    let request = Request {
        budget: BUDGET,
        ..Request::new(topic, kind, seed)
    };
    let found = DutchPairing
        .generate(&request, Search::new(&mut |_| ()))
        .ok()?;
    let situation = found.setting.situation(found.round).ok()?;
    let task = situation
        .clone()
        .pose(found.questions.first()?, Rubric::default())
        .ok()?;
    let shown = Shown {
        is_bare: false,
        is_on_paper: true,
    };
    let asking = paragraph([situation.terms(), task.wording().toned(Tone::Strong)]);
    let answer = msg!(
        "article-answer",
        pairing = task.key().ok()?.pairing(),
        rule = name
    );
    Some((
        [vec![asking], situation.tables(shown)].concat(),
        answer.into(),
    ))
}
