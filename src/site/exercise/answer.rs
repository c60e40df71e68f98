//! Reads an answer from the fields of the form.

use super::{Asked, Sitting};
use crate::course::Worksheet;
use crate::document::{Block, Message, Text, msg};
use crate::exercise::{Answer, CardEntry, CardNote, Citation, Column, Reply, Task};
use crate::formats::{Roster, notation, read_pairing};
use crate::site::Refusal;
use crate::site::visit::quoted;
use crate::subjects::pairing::rules::{Float, Strength};
use crate::tournament::{Colour, PlayerId};

/// The value that says that no article applies.
pub(super) const NO_ARTICLE: &str = "none";

impl Sitting<'_> {
    pub(super) fn answer(&self) -> Result<Answer, Refusal> {
        let student = self.visit.form.text("student").map(notation::one_line);
        let mut answer = Answer {
            student: student.or_else(|| self.exercise.student.clone()),
            paper: self.exercise.paper.clone(),
            ..Answer::default()
        };
        for asked in self.asked() {
            let reply = self.reply(asked)?;
            if self.exercise.questions.is_empty() {
                (answer.round, answer.unnumbered) = (Some(asked.position.round), reply);
            } else if !reply.is_blank() {
                answer.numbered.insert(asked.number, reply);
            }
        }
        Ok(answer)
    }

    fn reply(&self, asked: Asked) -> Result<Reply, Refusal> {
        let form = &self.visit.form;
        let mut reply = Reply::default();
        match &asked.question.task {
            Task::Pair => {
                let roster = Roster::of(&self.exercise.tournament.draft().players);
                let typed = form.text(&asked.field("pairing"));
                let read = typed.map(|text| read_pairing(text, &roster)).transpose();
                reply.pairing =
                    read.map_err(|faults| Refusal::bad_input(Worksheet::refusal(&faults)))?;
            }
            Task::Cards { columns, .. } => {
                for standing in &asked.position.players {
                    reply
                        .working
                        .cards
                        .extend(self.card(asked, standing.player, columns)?);
                }
            }
            Task::SpotError { .. } | Task::WhyNot(_) => {
                reply.article = form
                    .text(&asked.field("article"))
                    .map(|article| match article {
                        NO_ARTICLE => Citation::Nothing,
                        _ => Citation::Article(
                            notation::one_line(article).chars().take(40).collect(),
                        ),
                    });
                let named = form.text(&asked.field("players")).unwrap_or_default();
                reply.players = named
                    .split(' ')
                    .filter_map(notation::player_number)
                    .collect();
            }
        }
        Ok(reply)
    }

    fn card(
        &self,
        asked: Asked,
        player: PlayerId,
        columns: &[Column],
    ) -> Result<Option<CardNote>, Refusal> {
        let mut entries = Vec::new();
        for &column in columns {
            let Some(text) = self.visit.form.text(&card_field(asked, player, column)) else {
                continue;
            };
            entries.push(entry(column, text).ok_or_else(|| bad_entry(player, column, text))?);
        }
        Ok((!entries.is_empty()).then_some(CardNote { player, entries }))
    }
}

pub(super) fn card_field(asked: Asked, player: PlayerId, column: Column) -> String {
    asked.field(&format!("{player}-{}", column.key()))
}

/// What may stand in a column: its value in the form, its meaning and its name. A column of
/// numbers has no list.
pub(super) fn choices(column: Column) -> Vec<(&'static str, CardEntry, Text)> {
    let named = |word: &'static str, entry| (word, entry, choice_name(word).into());
    let colour = |word, colour: Colour| (word, CardEntry::Prefers(Some(colour)), colour.into());
    let floats = |entry: fn(Option<Float>) -> CardEntry| {
        let floats = [
            ("down", Some(Float::Down)),
            ("up", Some(Float::Up)),
            ("none", None),
        ];
        floats.map(|(word, float)| named(word, entry(float))).into()
    };
    match column {
        Column::Score | Column::Difference => Vec::new(),
        Column::Prefers => vec![
            colour("white", Colour::White),
            colour("black", Colour::Black),
            named("none", CardEntry::Prefers(None)),
        ],
        Column::Strength => vec![
            named("absolute", CardEntry::Strength(Some(Strength::Absolute))),
            named("strong", CardEntry::Strength(Some(Strength::Strong))),
            named("mild", CardEntry::Strength(Some(Strength::Mild))),
            named("none", CardEntry::Strength(None)),
        ],
        Column::Float => floats(CardEntry::Float),
        Column::EarlierFloat => floats(CardEntry::EarlierFloat),
    }
}

fn choice_name(word: &'static str) -> Message {
    msg!("web-card-choice", word = Text::Key(word))
}

fn entry(column: Column, text: &str) -> Option<CardEntry> {
    let text = notation::plain_text(text);
    match column {
        Column::Score => notation::score(&text).map(CardEntry::Score),
        Column::Difference => notation::signed_number(&text).map(CardEntry::Difference),
        _ => (choices(column).iter()).find_map(|choice| (choice.0 == text).then_some(choice.1)),
    }
}

fn bad_entry(player: PlayerId, column: Column, text: &str) -> Refusal {
    let sentences = [
        msg!("web-card-of", player = player),
        msg!("exercise-card-entry", text = quoted(text)),
        msg!("exercise-card-entry-fix", column = Text::Key(column.key())),
    ];
    Refusal::bad_input(vec![Block::Paragraph(Text::Run(
        sentences.map(Text::from).into(),
    ))])
}
