//! Pair the round.

use std::sync::Arc;

use super::PairingKind;
use super::example::example;
use super::hints::{at_crux, at_next_bracket};
use crate::document::{Article, Block, Message, SolutionStep, msg, paragraph};
use crate::subject::{
    Citation, Field, FindingKind, Form, GuidedStep, Hints, Judged, Kind, Marks, PAIRINGS, Record,
    Rubric, Task, Unsolvable, Value,
};
use crate::subjects::pairing::explain::{Audience, Role, passages};
use crate::subjects::pairing::grade::diagnosis::Diagnosis;
use crate::subjects::pairing::grade::{Feedback, diagnose, model_notes};
use crate::subjects::pairing::guide::{bracket_steps, colour_steps, order_step};
use crate::subjects::pairing::notes::{self, CARDS, COLOURS, WORKING};
use crate::subjects::pairing::pictures::{Mistakes, bracket_key, round_figure};
use crate::subjects::pairing::round::RoundToPair;
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::solution::Unpairable;
use crate::tournament::{Attempt, Placement, PlayerId};

pub(super) static KIND: PairingKind = PairingKind {
    kind: Kind {
        names: &["pair", "pairing"],
        about: "Pair the round.",
        reply: &[&PAIRINGS, &CARDS, &WORKING, &COLOURS],
        ..Kind::PLAIN
    },
    pose: |round, _, rubric| Some(Box::new(Pair { round, rubric })),
    set: |_, _| Some(Record::default()),
    unfit_for: None,
};

struct Pair {
    round: Arc<RoundToPair>,
    rubric: Rubric,
}

impl Pair {
    /// Boards that were fixed by hand may be copied into an answer, or left out.
    fn own_part(&self, reply: &Record) -> Record {
        let (mut reply, fixed) = (reply.clone(), &self.round.facts.position.fixed);
        for (field, value) in &mut reply.0 {
            if let (true, Value::Boards(attempt)) = (**field == PAIRINGS, value) {
                (attempt.pairs)
                    .retain(|pair| !fixed.iter().any(|own| own.players() == pair.players()));
            }
        }
        reply
    }

    fn diagnosed<'a>(
        &'a self,
        reply: &'a Record,
        tested: &[Article],
    ) -> Result<(Feedback<'a>, Vec<Diagnosis>), Unpairable> {
        let key = self.round.key()?;
        Ok((
            Feedback::on(key, reply),
            diagnose(key, &self.rubric, reply, tested)?,
        ))
    }

    fn ladder(
        &self,
        reply: &Record,
        teaches: &[Article],
        has_step: bool,
    ) -> Result<Hints, Unsolvable> {
        let reply = &self.own_part(reply);
        let (feedback, found) = self.diagnosed(reply, &[])?;
        let Feedback { key, attempt, .. } = feedback;
        let Some(mistake) = found.first().filter(|_| *attempt != Attempt::default()) else {
            return Ok(at_crux(key, teaches, has_step));
        };
        if mistake.is_shortfall() {
            let [lead, wanted] = [msg!("grade-steps-hint"), msg!("exercise-ask-working")];
            return Ok([
                vec![paragraph([lead])],
                vec![paragraph([wanted])],
                feedback.alone(mistake),
            ]);
        }
        let players = &mistake.players[..];
        let lead = match mistake.kind {
            FindingKind::Malformed => match at_next_bracket(key, attempt, has_step) {
                Some(hints) => return Ok(hints),
                None => vec![msg!("hint-mistake-form", players)],
            },
            FindingKind::Illegal => vec![msg!("hint-mistake-illegal", players)],
            FindingKind::Colour => vec![msg!("hint-mistake-colour", players)],
            FindingKind::BoardOrder => vec![msg!("hint-mistake-order")],
            FindingKind::Working => vec![msg!("hint-mistake-working", players)],
            _ => [
                vec![msg!("hint-mistake-bracket")],
                key.look_at(mistake.bracket().unwrap_or(1)),
            ]
            .concat(),
        };
        let rule = key.rule_hint(mistake.rule.unwrap_or(Rule::RoundPairing));
        Ok([vec![paragraph(lead)], rule, feedback.alone(mistake)])
    }
}

impl Task for Pair {
    fn name(&self) -> Message {
        msg!("grade-task-pair", round = self.round.number())
    }

    fn wording(&self) -> Message {
        let pairing = self.rubric.asking_for_boards(self.round.number());
        match self.rubric.pays_for_working() {
            true => msg!(
                "exercise-ask-with-working",
                pairing,
                working = msg!("exercise-ask-working")
            ),
            false => pairing,
        }
    }

    fn form(&self) -> Form {
        static OPTIONAL: [&Field; 2] = [&WORKING, &COLOURS];
        Form {
            working: &OPTIONAL,
            ..Form::of_boards(self.round.number(), self.round.players())
        }
    }

    fn usual_marks(&self) -> Marks {
        self.rubric.for_worked_pairing(self.round.facts.cards.len())
    }

    fn judge(&self, reply: &Record, tested: &[Article]) -> Result<Judged, Unsolvable> {
        let reply = &self.own_part(reply);
        let (feedback, found) = self.diagnosed(reply, tested)?;
        let mut judged = feedback.judged(&found, self.usual_marks());
        judged.comparison = Some(feedback.comparison(&found, &[]));
        if self.rubric.pays_for_working() && !found.iter().any(Diagnosis::is_shortfall) {
            judged.closing.push(paragraph([msg!("grade-steps-all")]));
        }
        Ok(judged)
    }

    fn key(&self) -> Result<Record, Unsolvable> {
        let key = self.round.key()?;
        let cards = key.cards.iter().map(|card| card.entries(&notes::COLUMNS));
        let brackets = key
            .brackets
            .iter()
            .flat_map(|bracket| model_notes(key, bracket));
        let colours = key.allocations().map(|(board, ground)| {
            (
                Placement::Pair(board.players()),
                Citation::of(Some(ground.rule()), key.edition()),
            )
        });
        Ok(Record(vec![
            (&CARDS, Value::ByPlayer(cards.collect())),
            (&WORKING, Value::Notes(brackets.collect())),
            (&COLOURS, Value::Reasons(colours.collect())),
            (&PAIRINGS, Value::Boards(Attempt::from(&key.pairing))),
        ]))
    }

    /// A bracket's picture comes with its last step.
    fn solution(&self, has_pictures: bool) -> Result<Vec<SolutionStep>, Unsolvable> {
        let key = self.round.key()?;
        let mut told = passages(key, Audience::default());
        for bracket in told
            .chunk_by_mut(|a, b| a.bracket == b.bracket)
            .filter(|_| has_pictures)
        {
            if let Some(last) = bracket.last_mut().filter(|last| last.role != Role::Colours) {
                let picture = last
                    .bracket
                    .and_then(|n| key.picture(n, &Mistakes::default()));
                last.blocks.extend(
                    picture
                        .filter(|p| !p.is_trivial)
                        .map(|p| Block::Figure(p.figure)),
                );
            }
        }
        Ok(told.into_iter().map(Into::into).collect())
    }

    fn example(&self, topics: &[&str]) -> Result<Vec<Block>, Unsolvable> {
        Ok(example(self.round.key()?, topics))
    }

    fn guide(&self) -> Result<Vec<GuidedStep<'_>>, Unsolvable> {
        let key = self.round.key()?;
        let marking = (self.rubric.board_order > Marks::ZERO).then_some(self as &dyn Task);
        let mut steps = bracket_steps(key, None);
        steps.extend(colour_steps(key));
        steps.push(order_step(key, marking));
        Ok(steps)
    }

    fn hints(&self, reply: &Record, teaches: &[Article]) -> Result<Hints, Unsolvable> {
        self.ladder(reply, teaches, true)
    }

    fn first_hints(&self, reply: &Record, teaches: &[Article]) -> Result<Hints, Unsolvable> {
        self.ladder(reply, teaches, false)
    }

    /// The bracket of the first mistake, or else the round.
    fn pictures(&self, reply: &Record) -> Result<Vec<Block>, Unsolvable> {
        let reply = &self.own_part(reply);
        let (Feedback { key, attempt, .. }, mut found) = self.diagnosed(reply, &[])?;
        found.retain(|found| found.is_mistake() && !found.is_shortfall());
        let Some(first) = found.first().filter(|f| f.kind != FindingKind::Malformed) else {
            return Ok(Vec::new());
        };
        let players: Vec<PlayerId> = found.iter().flat_map(|f| f.players.clone()).collect();
        let is_wrong = |pair: &[PlayerId; 2]| {
            pair.iter().any(|p| players.contains(p)) && !key.has(Placement::Pair(*pair))
        };
        let pairs = attempt
            .pairs
            .iter()
            .map(|pair| pair.players())
            .filter(is_wrong)
            .collect();
        let mistakes = Mistakes { players, pairs };
        let bracket = first.bracket().filter(|_| first.is_about_opponents());
        Ok(
            match bracket.and_then(|number| key.picture(number, &mistakes)) {
                Some(picture) => vec![
                    Block::Figure(picture.figure),
                    Block::Folded(
                        msg!("web-picture-key").into(),
                        vec![paragraph([bracket_key()])],
                    ),
                ],
                None => vec![Block::Figure(round_figure(key, &mistakes))],
            },
        )
    }
}
