//! Marks the reply to one question.

use std::sync::Arc;

use super::finding::{self, Detail, Finding, FindingKind, Weight, players_of};
use super::pairing::{self, Source};
use super::sheet::{Sheet, entries_of};
use super::solved::{Key, Solved};
use super::{cards, marks, reasons, working};
use crate::exercise::{CardNote, Citation, Column, Marks, Question, Reply, Rubric, Task, times};
use crate::subjects::pairing::engine::{Field, Wish};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{Attempt, PlayerId};

#[derive(Clone, Debug)]
pub(crate) struct MarkedQuestion {
    pub task: Task,
    pub solved: Arc<Solved>,
    /// The student's pairing, for a question that asks for one.
    pub attempt: Attempt,
    /// Root cause first.
    pub findings: Vec<Finding>,
    /// What is wrong with the published pairing, for a question that has one.
    pub published_errors: Vec<Finding>,
    pub marks: Marks,
    pub out_of: Marks,
}

pub(super) fn mark(
    question: &Question,
    rubric: &Rubric,
    solved: &Arc<Solved>,
    reply: Reply,
) -> MarkedQuestion {
    let field = Field::new(&solved.position);
    let key = Key::new(solved, &field);
    let attempt = reply.pairing.clone().unwrap_or_default();
    let mut published_errors = Vec::new();
    let (mut findings, counted) = match &question.task {
        Task::Pair => (
            pair(&key, rubric, &attempt, &reply),
            rubric.for_pairing(field.cards().len()),
        ),
        Task::Cards { players, columns } => fill_in(&key, players, columns, &reply.working.cards),
        Task::SpotError { published } => {
            published_errors = pairing::judge(
                &key,
                published,
                &Sheet::new(&key, published),
                Source::Record,
            );
            (
                spot(&key, published, &published_errors, &reply),
                times(Marks::ONE, 2),
            )
        }
        Task::WhyNot(wish) => (why_not(&key, *wish, reply.article.as_ref()), Marks::ONE),
    };
    let out_of = question.out_of(rubric, &solved.position);
    MarkedQuestion {
        task: question.task.clone(),
        solved: Arc::clone(solved),
        attempt,
        marks: marks::settle(&mut findings, counted, out_of),
        findings,
        published_errors,
        out_of,
    }
}

fn pair(key: &Key, rubric: &Rubric, attempt: &Attempt, reply: &Reply) -> Vec<Finding> {
    let sheet = Sheet::new(key, attempt);
    let mut findings = pairing::judge(key, attempt, &sheet, Source::Student);
    findings.extend(working::judge(key, &reply.working, &sheet, &findings));
    marks::charge(rubric, key.solved, &sheet, &mut findings);
    cards::trace_back(key, &reply.working.cards, attempt, &mut findings);
    finding::sort(&mut findings);
    findings
}

/// Each place on a card counts one. Whatever was not asked for is passed over.
fn fill_in(
    key: &Key,
    players: &[PlayerId],
    columns: &[Column],
    notes: &[CardNote],
) -> (Vec<Finding>, Marks) {
    let everyone = key.field.cards().iter().map(|card| card.id);
    let mut asked: Vec<_> = everyone
        .filter(|id| players.is_empty() || players.contains(id))
        .collect();
    asked.sort();
    let (mut findings, mut unfinished, mut blanks) = (Vec::new(), Vec::new(), 0);
    let mut first_blank = None;
    for &player in &asked {
        let given = notes.iter().filter(|note| note.player == player);
        let given: Vec<_> = given.flat_map(|note| &note.entries).collect();
        let entry = |column: &Column| given.iter().find(|e| e.column() == *column).map(|e| **e);
        let entries: Vec<_> = columns.iter().filter_map(entry).collect();
        if let Some(blank) = columns.iter().find(|column| entry(column).is_none()) {
            first_blank.get_or_insert(*blank);
            unfinished.push(player);
            blanks += columns.len() - entries.len();
        }
        findings.extend(cards::judge(key, &CardNote { player, entries }));
    }
    findings.extend(first_blank.map(|column| {
        let (rule, detail) = (cards::rule_of(column), Detail::BlankCards(blanks));
        Finding::new(FindingKind::Malformed, rule, unfinished, detail)
    }));
    for found in &mut findings {
        let places = match &found.detail {
            Detail::Card(cells) => cells.len(),
            _ => blanks,
        };
        found.lost = times(Marks::ONE, places);
    }
    (findings, times(Marks::ONE, asked.len() * columns.len()))
}

fn why_not(key: &Key, wish: Wish, citation: Option<&Citation>) -> Vec<Finding> {
    let found = reasons::weigh(key, None, wish, citation);
    Vec::from_iter(found.map(|found| costing_one(found, citation.is_none())))
}

fn costing_one(mut found: Finding, is_blank: bool) -> Finding {
    if is_blank {
        found.kind = FindingKind::Malformed;
    }
    if found.is_mistake() {
        found.lost = Marks::ONE;
    }
    found
}

/// The article counts one, and so do the players.
fn spot(key: &Key, published: &Attempt, errors: &[Finding], reply: &Reply) -> Vec<Finding> {
    let root = errors.first();
    let finding = |detail, weight, is_blank| {
        let players = root.map(|root| root.players.clone()).unwrap_or_default();
        let mut found = Finding::new(FindingKind::Working, Rule::RoundPairing, players, detail);
        found.rule = root.and_then(|root| root.rule);
        costing_one(found.weighing(weight), is_blank)
    };
    let article = || Detail::SpottedRule(reply.article.clone());
    let Some(root) = root else {
        let mut found = finding(article(), Weight::Mistake, reply.article.is_none());
        found.lost = times(Marks::ONE, 2);
        return Vec::from_iter((reply.article != Some(Citation::Nothing)).then_some(found));
    };

    let cited = (reply.article.as_ref()).and_then(|cited| cited.rule(key.field.edition()));
    let is_cited = |error: &&Finding| cited.is_some_and(|cited| is_broken(key, error, cited));
    let mut findings = Vec::new();
    if !(root.rule.zip(cited)).is_some_and(|(rule, cited)| reasons::is_alike(rule, cited)) {
        let weight = (errors.iter().find(is_cited)).map_or(Weight::Mistake, |_| Weight::Remark);
        findings.push(finding(article(), weight, reply.article.is_none()));
    }
    let mut meant = std::iter::once(root).chain(errors.iter().filter(is_cited));
    if !meant.any(|error| points_at(published, errors, error, &reply.players)) {
        let detail = Detail::SpottedPlayers(reply.players.clone());
        findings.push(finding(detail, Weight::Mistake, reply.players.is_empty()));
    }
    finding::sort(&mut findings);
    findings
}

fn is_broken(key: &Key, error: &Finding, cited: Rule) -> bool {
    match &error.detail {
        Detail::Slip(slip) => reasons::supports(key, &slip.objection, cited),
        Detail::Illegal(objection) => reasons::supports(key, objection, cited),
        Detail::Consequence => false,
        _ => error.rule == Some(cited),
    }
}

/// Whether some of the named players have a part in this error, and all are wrongly treated.
fn points_at(published: &Attempt, errors: &[Finding], error: &Finding, named: &[PlayerId]) -> bool {
    let is_at_fault = |entry| errors.iter().any(|error| error.entry == Some(entry));
    let on_wrong_boards = entries_of(published).filter(|&(entry, _)| is_at_fault(entry));
    let mut wronged: Vec<PlayerId> = on_wrong_boards.flat_map(|(_, w)| players_of(w)).collect();
    wronged.extend(errors.iter().flat_map(|error| &error.players));
    let has_part = |player: &PlayerId| match &error.detail {
        Detail::Slip(slip) => [
            &slip.bracket.moved_down,
            &slip.bracket.residents,
            &error.players,
        ]
        .iter()
        .any(|all| all.contains(player)),
        _ => error.players.contains(player),
    };
    named.iter().any(has_part) && named.iter().all(|player| wronged.contains(player))
}
