//! Reads an answer from the fields of the page.

use maud::html;

use super::ExercisePage;
use super::working::{MOST_NOTES, note_name};
use crate::course::Worksheet;
use crate::document::{Message, msg, paragraph};
use crate::exercise::{Answer, Posed, read_typed};
use crate::formats::{Fault, notation};
use crate::site::{PageResult, Refusal, layout};
use crate::subject::{Extent, Field, PAIRINGS, Record, Shape, Value};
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

    fn reply(&self, posed: &Posed) -> Result<Record, Refusal> {
        let roster = self.exercise.setting.roster();
        let read = |field, player: Option<PlayerId>| match self
            .visit
            .form
            .text(&field_name(posed, field, player))
        {
            Some(text) => read_typed(field, text, &roster)
                .map(|read| read.0)
                .map_err(|faults| {
                    refusal(player.map(|player| msg!("web-card-of", player)), &faults)
                }),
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
        for &field in posed.form.working {
            let Shape::Notes { fields, .. } = field.shape else {
                reply
                    .0
                    .extend(self.noted(&field_name(posed, field, None), field)?);
                continue;
            };
            let (name, mut notes) = (field_name(posed, field, None), Vec::new());
            for number in 1..=MOST_NOTES {
                let lines = fields
                    .iter()
                    .map(|&own| self.noted(&note_name(&name, number, own), own));
                let note = Record(lines.collect::<Result<Vec<_>, _>>()?.concat());
                notes.extend((!note.is_blank()).then_some(note));
            }
            reply
                .0
                .extend((!notes.is_empty()).then_some((field, Value::Notes(notes))));
        }
        Ok(reply)
    }

    /// One line of the working.
    fn noted(
        &self,
        name: &str,
        field: &'static Field,
    ) -> Result<Vec<(&'static Field, Value)>, Refusal> {
        let Some(text) = self.visit.form.text(name) else {
            return Ok(Vec::new());
        };
        let place = || msg!("web-in-working", line = field.title());
        let read = read_typed(field, text, &self.exercise.setting.roster());
        Ok(read.map_err(|faults| refusal(Some(place()), &faults))?.0)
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

fn refusal(place: Option<Message>, faults: &[Fault]) -> Refusal {
    let whose = place.map(|own| paragraph([own]));
    Refusal::bad_input(Vec::from_iter(
        whose.into_iter().chain(Worksheet::refusal(faults).blocks),
    ))
}
