//! Fill in some columns of the pairing cards.

use std::sync::Arc;

use super::PairingKind;
use crate::document::{Article, Block, Message, SolutionStep, msg, paragraph};
use crate::formats::{Fault, fault};
use crate::subject::{
    Extent, Field, FindingKind, Form, GuidedStep, Hints, Input, Judged, Kind, Marks, Record, Shape,
    Task, Unsolvable, Value, times,
};
use crate::subjects::pairing::explain::{Audience, Role, cards_table, passages};
use crate::subjects::pairing::grade::diagnosis::{Cause, Diagnosis};
use crate::subjects::pairing::grade::{Feedback, Key, cards};
use crate::subjects::pairing::guide::card_step;
use crate::subjects::pairing::notes::{CARDS, COLUMNS, USUAL_COLUMNS, column_names, rule_of};
use crate::subjects::pairing::round::RoundToPair;
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{Part, PlayerId, Round};

static WHOSE: Field = Field::new(
    &["players"],
    "Whose cards; everyone's unless stated.",
    Shape::Entrants,
);
static WHICH: Field = Field::new(
    &["columns"],
    "The columns to fill in.",
    Shape::Columns {
        all: &COLUMNS,
        usual: &USUAL_COLUMNS,
    },
);

pub(super) static KIND: PairingKind = PairingKind {
    kind: Kind {
        names: &["cards"],
        about: "Fill in the pairing cards.",
        optional: &[&WHOSE, &WHICH],
        reply: &[&CARDS],
        asks_for_facts: true,
        // Cards are trivial until there is a history.
        usual: Some(("floats", Round(4))),
        ..Kind::PLAIN
    },
    pose: |round, given, _| {
        let named = given.players(&WHOSE).map(<[_]>::to_vec);
        Some(Box::new(Cards {
            is_everyone: named.is_none(),
            players: named.unwrap_or_else(|| round.players()),
            columns: given.columns(&WHICH).unwrap_or(&USUAL_COLUMNS).to_vec(),
            round,
        }))
    },
    set: |_, _| Some(Record::default()),
    unfit_for: None,
};

struct Cards {
    round: Arc<RoundToPair>,
    players: Vec<PlayerId>,
    is_everyone: bool,
    columns: Vec<&'static Field>,
}

impl Cards {
    /// Each place on a card counts one. Whatever was not asked for is passed over.
    fn diagnose(&self, key: &Key, reply: &Record) -> Vec<Diagnosis> {
        let mut asked = self.players.clone();
        asked.sort();
        let (mut findings, mut unfinished, mut blanks) = (Vec::new(), Vec::new(), Vec::new());
        for player in asked {
            let notes = reply.by_player(&CARDS).unwrap_or_default().iter();
            let own = notes.filter(|note| note.0 == player);
            let mut entries = Record::default();
            for &column in &self.columns {
                match own.clone().find_map(|note| note.1.get(column)) {
                    Some(value) => entries.0.push((column, value.clone())),
                    None => blanks.push(column),
                }
            }
            unfinished.extend((entries.0.len() < self.columns.len()).then_some(player));
            findings.extend(cards::judge(key, &(player, entries)));
        }
        findings.extend(blanks.first().map(|column| {
            Diagnosis::new(
                FindingKind::Malformed,
                rule_of(column),
                unfinished,
                Cause::BlankCards(blanks.len()),
            )
        }));
        for found in &mut findings {
            found.lost = match &found.cause {
                Cause::Card(cells) => times(Marks::ONE, cells.len()),
                _ => times(Marks::ONE, blanks.len()),
            };
        }
        findings
    }
}

impl Task for Cards {
    fn name(&self) -> Message {
        msg!("grade-task-cards", round = self.round.number())
    }

    fn wording(&self) -> Message {
        let (round, columns) = (self.round.number(), column_names(&self.columns));
        match self.is_everyone {
            true => msg!("exercise-ask-all-cards", round, columns),
            false => msg!(
                "exercise-ask-cards",
                round,
                players = &self.players[..],
                columns
            ),
        }
    }

    fn form(&self) -> Form {
        let rows = Extent::Rows(self.players.clone(), self.columns.clone());
        let advice = msg!("exercise-template-cards", round = self.round.number());
        Form::new(
            advice,
            vec![Input::new(&CARDS, column_names(&self.columns), rows)],
        )
    }

    fn usual_marks(&self) -> Marks {
        times(Marks::ONE, self.players.len())
    }

    fn flaw(&self, number: usize) -> Option<Fault> {
        let absent = self
            .players
            .iter()
            .find(|&&p| self.round.facts.rank(p).is_none())?;
        Some(fault!("grade-question-absent", number, player = *absent))
    }

    fn judge(&self, reply: &Record, _: &[Article]) -> Result<Judged, Unsolvable> {
        let (key, counted) = (
            self.round.key()?,
            times(self.usual_marks(), self.columns.len()),
        );
        Ok(Feedback::on(key, reply).judged(&self.diagnose(key, reply), counted))
    }

    fn key(&self) -> Result<Record, Unsolvable> {
        let key = self.round.key()?;
        let cards = self.players.iter().filter_map(|&player| key.card(player));
        let cards = cards.map(|card| card.entries(&self.columns)).collect();
        Ok(Record(vec![(&CARDS, Value::ByPlayer(cards))]))
    }

    fn solution(&self, _: bool) -> Result<Vec<SolutionStep>, Unsolvable> {
        let told = passages(self.round.key()?, Audience::default()).into_iter();
        Ok(told
            .filter(|p| p.role == Role::Cards)
            .map(Into::into)
            .collect())
    }

    fn guide(&self) -> Result<Vec<GuidedStep<'_>>, Unsolvable> {
        let key = self.round.key()?;
        let cards = self.players.iter().filter_map(|&player| key.card(player));
        Ok(cards
            .map(|card| card_step(key, card, &self.columns))
            .collect())
    }

    fn hints(&self, reply: &Record, _: &[Article]) -> Result<Hints, Unsolvable> {
        let key = self.round.key()?;
        let found = self.diagnose(key, reply);
        let Some(mistake) = found.first() else {
            return Ok(Hints::default());
        };
        let has_unplayed = |player: &&PlayerId| {
            let history = key.position.standing(**player).map(|s| &s.history);
            reply.is_blank()
                && (history.into_iter().flatten())
                    .any(|past| !matches!(past.part, Part::Game { .. }))
        };
        let Some(&player) = mistake
            .players
            .iter()
            .find(has_unplayed)
            .or(mistake.players.first())
        else {
            return Ok(Hints::default());
        };
        if mistake.kind != FindingKind::Malformed {
            let lead = paragraph([msg!("hint-mistake-card", player)]);
            let rule = key.rule_hint(mistake.rule.unwrap_or(Rule::Rank));
            return Ok([vec![lead], rule, Feedback::on(key, reply).alone(mistake)]);
        }
        // A score needs no definition, unless nothing else is asked.
        let mut rules: Vec<Rule> = self.columns.iter().map(|column| rule_of(column)).collect();
        rules.dedup();
        let is_score_only = rules == [Rule::Rank];
        rules.retain(|&rule| is_score_only || rule != Rule::Rank);
        let mut table = cards_table(key);
        table.rows = Vec::from_iter(key.rank(player).map(|rank| table.rows.swap_remove(rank)));
        Ok([
            vec![paragraph([msg!("hint-look-card", player)])],
            rules
                .into_iter()
                .flat_map(|rule| key.rule_hint(rule))
                .collect(),
            vec![paragraph([msg!("hint-card", player)]), Block::Table(table)],
        ])
    }
}
