//! Reads an answer from the fields of the page.

use maud::html;

use super::ExercisePage;
use crate::course::Worksheet;
use crate::document::{msg, paragraph};
use crate::exercise::{Answer, Posed, read_typed};
use crate::formats::{Fault, notation};
use crate::site::{PageResult, Refusal, layout};
use crate::subject::{Extent, Field, PAIRINGS, Record, Value};
use crate::tournament::PlayerId;

impl ExercisePage<'_> {
    pub(super) fn answer(&self) -> Result<Answer, Refusal> {
        let mut answer = Answer::to(self.exercise, &self.posed, |posed| self.reply(posed))?;
        answer.student = self
            .visit
            .form
            .text("student")
            .map(notation::one_line)
            .or(answer.student);
        Ok(answer)
    }

    /// The boards and byes in a typed pairing, as the marking would read them, for the script to draw.
    pub(super) fn reading(&self) -> PageResult {
        let typed = self.visit.form.text("typed").unwrap_or_default();
        let read = read_typed(&PAIRINGS, typed, &self.exercise.setting.roster())
            .map_err(|faults| refusal(None, &faults))?;
        let pairing = read.pairing();
        let body = html! {
            @for board in &pairing.pairs { data value={ (board.white) "-" (board.black) } {} }
            @for player in &pairing.byes { data value=(player) {} }
        };
        Ok(layout::result(self.visit, msg!("web-your-boards"), body))
    }

    pub(super) fn reply(&self, posed: &Posed) -> Result<Record, Refusal> {
        let roster = self.exercise.setting.roster();
        let read = |field, player| match self.visit.form.text(&field_name(posed, field, player)) {
            Some(text) => read_typed(field, text, &roster)
                .map(|read| read.0)
                .map_err(|faults| refusal(player, &faults)),
            None => Ok(Vec::new()),
        };
        let mut reply = Record::default();
        for input in &posed.form.inputs {
            let Extent::Rows(players, columns) = &input.extent else {
                reply.0.extend(read(input.field, None)?);
                continue;
            };
            let mut rows = Vec::new();
            for &player in players {
                let cells = columns.iter().map(|&column| read(column, Some(player)));
                let row = Record(cells.collect::<Result<Vec<_>, _>>()?.concat());
                rows.extend((!row.is_blank()).then_some((player, row)));
            }
            reply
                .0
                .extend((!rows.is_empty()).then_some((input.field, Value::ByPlayer(rows))));
        }
        Ok(reply)
    }
}

/// Browsers keep half-made answers under these names, so none may change.
pub(super) fn field_name(posed: &Posed, field: &Field, player: Option<PlayerId>) -> String {
    let name = match field.key() {
        "pairings" => "pairing",
        "wrong" => "players",
        key => key,
    };
    let row = player
        .map(|player| format!("{player}-"))
        .unwrap_or_default();
    format!("q{}-{row}{name}", posed.number)
}

fn refusal(card: Option<PlayerId>, faults: &[Fault]) -> Refusal {
    let whose = card.map(|player| paragraph([msg!("web-card-of", player)]));
    Refusal::bad_input(Vec::from_iter(
        whose.into_iter().chain(Worksheet::refusal(faults).blocks),
    ))
}
