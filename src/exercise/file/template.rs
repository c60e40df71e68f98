//! A blank answer for a student to fill in.

use super::write::{Lines, map, quoted};
use crate::document::{Message, msg};
use crate::exercise::{Column, Exercise, Question, Task};
use crate::formats::FORMAT;
use crate::render::Language;
use crate::tournament::PlayerId;

const COMMENT_WIDTH: usize = 78;

/// A blank answer, with comments in one language. It gives nothing away.
pub(crate) fn answer_template(exercise: &Exercise, language: Language) -> String {
    let template = Template { exercise, language };
    let mut lines = Lines::default();
    lines.key("format", Some(FORMAT));
    let student = exercise.student.as_deref().map(quoted);
    lines.key("student", Some(student.unwrap_or_default()));
    lines.key("paper", exercise.paper.as_deref().map(quoted));
    if exercise.questions.is_empty() {
        let question = &exercise.asked()[0];
        lines.key("round", Some(exercise.round_of(question)));
        return lines.text() + &template.reply(question).text();
    }
    let mut replies = Lines::default();
    for (question, number) in exercise.questions.iter().zip(1_usize..) {
        replies.block(&number.to_string(), template.reply(question));
    }
    lines.block("answers", replies);
    lines.text()
}

struct Template<'a> {
    exercise: &'a Exercise,
    language: Language,
}

impl Template<'_> {
    fn reply(&self, question: &Question) -> Lines {
        let round = self.exercise.round_of(question);
        let mut lines = Lines::default();
        match &question.task {
            Task::Pair => {
                self.comment(&mut lines, msg!("exercise-template-pair", round = round));
                lines.line("# [11-22, 33-44, 55 bye]");
                lines.key("pairings", Some(""));
                self.comment(&mut lines, msg!("exercise-template-working"));
                self.working(&mut lines);
            }
            Task::Cards { players, columns } => {
                self.comment(&mut lines, msg!("exercise-template-cards", round = round));
                lines.block("cards", cards(&self.players(question, players), columns));
            }
            Task::SpotError { .. } => {
                self.comment(&mut lines, msg!("exercise-template-spot", round = round));
                lines.key("wrong", Some(""));
                lines.key("article", Some(""));
            }
            Task::WhyNot(_) => {
                self.comment(&mut lines, msg!("exercise-template-why-not"));
                lines.key("article", Some(""));
            }
        }
        lines
    }

    fn working(&self, lines: &mut Lines) {
        let (mut note, mut notes) = (Lines::default(), Lines::default());
        for key in [
            "bracket",
            "s1",
            "s2",
            "limbo",
            "rejected",
            "pairs",
            "downfloaters",
        ] {
            note.key(key, Some(""));
        }
        notes.item(note);
        lines.block("working", notes);
        lines.key("colours", Some(""));
    }

    fn players(&self, question: &Question, named: &[PlayerId]) -> Vec<PlayerId> {
        if !named.is_empty() {
            return named.to_vec();
        }
        let position = (self.exercise.tournament).position_before(self.exercise.round_of(question));
        let present = position
            .iter()
            .flat_map(|p| &p.players)
            .filter(|p| p.present);
        present.map(|standing| standing.player).collect()
    }

    fn comment(&self, lines: &mut Lines, message: Message) {
        // Only at spaces, for a line that ends inside `33-44` hides the notation.
        let options = textwrap::Options::new(COMMENT_WIDTH)
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        for line in textwrap::wrap(&self.language.plain(&message.into()), options) {
            lines.line(format!("# {line}"));
        }
    }
}

fn cards(players: &[PlayerId], columns: &[Column]) -> Lines {
    let blank = map(columns.iter().map(|c| (c.key().to_owned(), String::new())));
    let mut lines = Lines::default();
    for player in players {
        lines.key(&player.to_string(), Some(&blank));
    }
    lines
}
