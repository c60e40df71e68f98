//! A blank answer for a student to fill in.

use super::write::quoted;
use crate::document::{Message, msg};
use crate::exercise::{Exercise, Posed};
use crate::formats::yaml::{Writer, flow_map};
use crate::render::Language;
use crate::subject::{Extent, Form, Rubric, Shape};

const COMMENT_WIDTH: usize = 78;

/// A blank answer to these questions, with comments in one language. It gives nothing away.
pub(crate) fn answer_template<'a>(
    exercise: &Exercise,
    posed: impl IntoIterator<Item = &'a Posed>,
    language: Language,
) -> String {
    let (mut lines, mut replies) = (Writer::new(), Writer::default());
    lines.entry(
        "student",
        exercise.student.as_deref().map(quoted).unwrap_or_default(),
    );
    lines.optional("paper", exercise.paper.as_deref().map(quoted));
    for question in posed {
        let reply = blank(&question.form, &exercise.rubric, language);
        if exercise.questions.is_empty() {
            lines.optional("round", question.situation.round());
            return lines.finish() + &reply;
        }
        replies.block(&question.number.to_string(), reply.lines());
    }
    lines.block("answers", replies.finish().lines());
    lines.finish()
}

fn blank(form: &Form, rubric: &Rubric, language: Language) -> String {
    let mut lines = Writer::default();
    let comment = |lines: &mut Writer, message: Message| {
        // Only at spaces, for a line that ends inside `33-44` hides the notation.
        let options = textwrap::Options::new(COMMENT_WIDTH)
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        for line in textwrap::wrap(&language.plain(&message.into()), options) {
            lines.comment(&line);
        }
    };
    comment(&mut lines, form.advice.clone());
    for input in &form.inputs {
        if let Extent::Seats(_) = input.extent {
            lines.comment("[11-22, 33-44, 55 bye]");
        }
        if let Extent::Rows(players, columns) = &input.extent {
            let row = flow_map(columns.iter().map(|column| (column.key(), String::new())));
            lines.block(
                input.field.key(),
                players.iter().map(|player| format!("{player}: {row}")),
            );
        } else {
            lines.entry(input.field.key(), "");
        }
    }
    if !form.working.is_empty() {
        let worth = match rubric.pays_for_working() {
            true => msg!("exercise-template-paid"),
            false => msg!("exercise-template-optional"),
        };
        comment(&mut lines, msg!("exercise-template-working", worth));
    }
    for field in form.working {
        if let Shape::Notes { fields, usual } = field.shape {
            let mut note = Writer::default();
            (fields.iter().take(usual)).for_each(|own| note.entry(own.key(), ""));
            lines.maps(field.key(), [note]);
        } else {
            lines.entry(field.key(), "");
        }
    }
    lines.finish()
}
