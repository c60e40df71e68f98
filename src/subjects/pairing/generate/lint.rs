//! Checks an exercise that somebody wrote.

use super::decisive;
use super::published::{Error, errors_in, pairing_text};
use crate::document::{Block, Document, Message, Text, Tone, msg};
use crate::exercise::{Exercise, Marks, Task};
use crate::formats::round_fault;
use crate::subjects::pairing::engine::{self, Field, WhatIf};
use crate::subjects::pairing::explain::unpairable_document;
use crate::subjects::pairing::grade::Unmarkable;
use crate::subjects::pairing::grade::public::FindingKind;
use crate::subjects::pairing::rules::{Rule, RuleKind};
use crate::subjects::pairing::trace::Trace;
use crate::tournament::{Attempt, Edition, Position, Round, Tournament};

/// What is wrong with an exercise, and what is only worth knowing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lint {
    pub problems: Vec<Problem>,
    pub remarks: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    /// For scripts: `history`, `round`, `unpairable`, `teaches`, `question` or `marks`.
    pub kind: &'static str,
    pub round: Option<Round>,
    pub rule: Option<Rule>,
    pub message: Message,
    pub detail: Vec<Block>,
}

impl Problem {
    fn new(kind: &'static str, round: Option<Round>, message: Message) -> Problem {
        Problem {
            kind,
            round,
            rule: None,
            message,
            detail: Vec::new(),
        }
    }
}

pub(crate) fn lint(exercise: &Exercise) -> Lint {
    let mut lint = Lint::default();
    lint.history(exercise);
    let mut rounds: Vec<Round> = exercise
        .asked()
        .iter()
        .map(|q| exercise.round_of(q))
        .collect();
    rounds.sort_unstable();
    rounds.dedup();
    let traces: Vec<Trace> = rounds
        .iter()
        .filter_map(|&r| lint.trace(exercise, r))
        .collect();
    let recorded = rounds
        .iter()
        .filter(|&&round| round < exercise.tournament.next_round());
    (lint.remarks).extend(recorded.map(|&round| msg!("lint-answer-in-file", round = round)));
    let mut answers = Vec::new();
    let mut total = Marks::ZERO;
    for (question, number) in exercise.asked().iter().zip(1..) {
        let is_its = |trace: &&Trace| trace.position().round == exercise.round_of(question);
        if let Some(position) = traces.iter().find(is_its).map(Trace::position) {
            answers.extend(lint.question(&question.task, number, &exercise.tournament, position));
            let marks = question.out_of(&exercise.rubric, position);
            if marks == Marks::ZERO {
                lint.remarks.push(msg!("lint-no-marks", number = number));
            }
            total = total + marks;
        }
    }
    if traces.len() == rounds.len() {
        lint.teaching(exercise, &traces, &answers);
        lint.marks(exercise, total);
    }
    lint
}

impl Lint {
    fn history(&mut self, exercise: &Exercise) {
        let tournament = &exercise.tournament;
        for round in (0..tournament.next_round().index()).map(Round::after) {
            let recorded = tournament.recorded_pairing(round).unwrap_or_default();
            match errors_in(&recorded, tournament, round).as_deref() {
                Ok([first, ..]) => self
                    .problems
                    .push(mispaired(first, &recorded, tournament, round)),
                Err(Unmarkable::Unpairable(_)) => {
                    let message = msg!("lint-unpairable", round = round);
                    self.problems
                        .push(Problem::new("history", Some(round), message));
                }
                // A missing result is reported with the round that needs it.
                Ok([]) | Err(_) => {}
            }
        }
    }

    fn trace(&mut self, exercise: &Exercise, round: Round) -> Option<Trace> {
        let unready = |why| {
            let fault = round_fault(&why, round, None);
            let mut problem = Problem::new("round", Some(round), fault.cause);
            problem.detail.push(Block::Paragraph(fault.remedy.into()));
            problem
        };
        let traced =
            (exercise.tournament.position_before(round).map_err(unready)).and_then(|position| {
                engine::trace(&position).map_err(|stuck| {
                    let mut detail = unpairable_document(&position, &stuck.dead_end).blocks;
                    detail.retain(|block| !matches!(block, Block::Heading(..)));
                    let message = msg!("lint-unpairable", round = round);
                    Problem {
                        detail,
                        ..Problem::new("unpairable", Some(round), message)
                    }
                })
            });
        traced.map_err(|problem| self.problems.push(problem)).ok()
    }

    /// Returns the rule that answers the question, if it asks for one.
    fn question(
        &mut self,
        task: &Task,
        number: usize,
        tournament: &Tournament,
        position: &Position,
    ) -> Option<Rule> {
        let (field, round) = (Field::new(position), position.round);
        let mut refuse = |message| {
            self.problems
                .push(Problem::new("question", Some(round), message))
        };
        match task {
            Task::Pair => {}
            Task::Cards { players, .. } => {
                let mut absent = players.clone();
                absent.retain(|&player| field.card(player).is_none());
                if !absent.is_empty() {
                    refuse(msg!(
                        "lint-no-card",
                        number = number,
                        players = absent,
                        round = round
                    ));
                }
            }
            Task::WhyNot(wish) => match field.what_if(&field.decide().ok()?, *wish) {
                WhatIf::Refused(refusal) => return Some(refusal.objection.rule),
                WhatIf::Granted => self
                    .remarks
                    .push(msg!("lint-wish-granted", number = number)),
                WhatIf::Meaningless => {
                    refuse(msg!(
                        "lint-wish-meaningless",
                        number = number,
                        round = round
                    ));
                }
            },
            Task::SpotError { published } => {
                let errors = errors_in(published, tournament, round).ok()?;
                self.remarks.extend(match errors.len() {
                    0 => Some(msg!("lint-no-error", number = number)),
                    1 => None,
                    count => Some(msg!("lint-several-errors", number = number, count = count)),
                });
                return errors.first()?.rule;
            }
        }
        None
    }

    /// A rule that is the answer to a question is taught by it, wherever else it decides.
    fn teaching(&mut self, exercise: &Exercise, traces: &[Trace], answers: &[Rule]) {
        let edition = exercise.tournament.edition();
        let places = traces.iter().flat_map(decisive);
        let mut deciding: Vec<Rule> = places.map(|place| place.topic.rule()).collect();
        deciding.extend(answers);
        deciding.sort_unstable();
        deciding.dedup();
        let is_same = |a: Rule, b: Rule| a.article(edition) == b.article(edition);
        for &rule in &exercise.teaches {
            if !deciding.iter().any(|&other| is_same(rule, other)) {
                self.problems.push(idle(rule, &deciding, edition));
            }
        }
    }

    fn marks(&mut self, exercise: &Exercise, sum: Marks) {
        let message = match exercise.rubric.total {
            Some(total) if total != sum => msg!("lint-marks", sum = sum, total = total),
            _ if sum == Marks::ZERO => msg!("lint-worthless"),
            _ => return,
        };
        self.problems.push(Problem::new("marks", None, message));
    }

    /// The report on the exercise in `file`.
    pub fn document(&self, file: Text, edition: Edition) -> Document {
        let count = self.problems.len();
        let title = msg!("lint-title", file = file, edition = edition, count = count);
        let mut document = Document::default();
        document.heading(1, title);
        if self.problems.is_empty() {
            document.paragraph(msg!("lint-clean"));
        }
        for problem in &self.problems {
            document.paragraph(Text::from(problem.message.clone()).toned(Tone::Strong));
            if !problem.detail.is_empty() {
                document.push(Block::Indented(problem.detail.clone()));
            }
        }
        for remark in &self.remarks {
            document.paragraph(msg!("lint-remark", remark = remark.clone()));
        }
        document
    }
}

fn mispaired(error: &Error, recorded: &Attempt, tournament: &Tournament, round: Round) -> Problem {
    let rule = (error.rule.unwrap_or(Rule::RoundPairing)).with_name(tournament.edition());
    let message = match error.kind {
        FindingKind::Illegal => msg!("lint-illegal", round = round, rule = rule),
        _ => msg!("lint-mispaired", round = round, rule = rule),
    };
    let position = tournament.position_before(round).ok();
    let right = position.and_then(|position| engine::pair(&position).ok());
    let lines = [
        Some(msg!("lint-recorded", pairing = pairing_text(recorded))),
        right.map(|right| msg!("lint-right", pairing = pairing_text(&Attempt::from(&right)))),
        Some(msg!(
            "lint-history-advice",
            command = Text::Code("swisstrace check".into())
        )),
    ];
    Problem {
        rule: error.rule,
        detail: vec![Block::Bullets(
            lines.into_iter().flatten().map(Text::from).collect(),
        )],
        ..Problem::new("history", Some(round), message)
    }
}

/// A rule that the exercise claims to teach, and that decides nothing in it.
fn idle(rule: Rule, deciding: &[Rule], edition: Edition) -> Problem {
    let Some(_) = rule.article(edition) else {
        let named = rule.with_name(edition.other());
        let message = msg!("lint-other-edition", rule = named, edition = edition);
        return Problem::new("teaches", None, message);
    };
    let why = Text::Key(match rule.kind() {
        RuleKind::Colour => "colour",
        RuleKind::Absolute | RuleKind::Completion | RuleKind::Quality => "criterion",
        _ => "step",
    });
    let message = msg!("lint-idle", rule = rule.with_name(edition), why = why);
    let is_notable =
        |rule: &&Rule| !matches!(rule.kind(), RuleKind::Definition | RuleKind::Procedure);
    let notable = deciding.iter().filter(is_notable);
    let articles = Text::And(notable.map(|&rule| rule.cite(edition)).collect());
    let article = rule.article(edition).unwrap_or_default();
    let command = Text::Code(format!(
        "swisstrace generate --teach {article} --rules {edition}"
    ));
    let advice = msg!("lint-idle-advice", articles = articles, command = command);
    Problem {
        rule: Some(rule),
        detail: vec![Block::Paragraph(advice.into())],
        ..Problem::new("teaches", None, message)
    }
}
