//! Writes exercises and answers so that they read back as they were.

use super::words;
use crate::engine::Wish;
use crate::exercise::{
    Answer, BracketNote, Citation, Column, Exercise, Question, Reply, Rubric, Task,
};
use crate::tournament::{Attempt, GivenPair, PlayerId};
use crate::trace::FORMAT;

/// Lines of YAML.
#[derive(Default)]
pub(super) struct Lines(Vec<String>);

impl Lines {
    pub fn line(&mut self, line: impl Into<String>) {
        self.0.push(line.into());
    }

    /// A key with its value, if it has one.
    pub fn key(&mut self, key: &str, value: Option<impl ToString>) {
        (self.0).extend(value.map(|value| format!("{key}: {}", value.to_string())));
    }

    /// A key with lines under it, if there are any.
    pub fn block(&mut self, key: &str, inner: Lines) {
        if !inner.0.is_empty() {
            self.line(format!("{key}:"));
            (self.0).extend(inner.0.iter().map(|line| format!("  {line}")));
        }
    }

    /// One item of a list.
    pub fn item(&mut self, inner: Lines) {
        let signs = std::iter::once('-').chain(std::iter::repeat(' '));
        (self.0).extend(
            signs
                .zip(inner.0)
                .map(|(sign, line)| format!("{sign} {line}")),
        );
    }

    pub fn text(self) -> String {
        self.0.into_iter().map(|line| line + "\n").collect()
    }
}

/// Any text as a YAML value. Whatever YAML might take for its own is put in quotes.
pub(super) fn quoted(text: &str) -> String {
    let is_safe = |c: char| c.is_alphanumeric() || " .-_\u{200c}".contains(c);
    let is_bare = text.starts_with(char::is_alphanumeric)
        && text.chars().all(is_safe)
        && !text.ends_with(' ')
        && !text.eq_ignore_ascii_case("null");
    match is_bare {
        true => text.to_owned(),
        false => serde_json::Value::from(text).to_string(),
    }
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(", "))
}

pub(super) fn map(entries: impl IntoIterator<Item = (String, String)>) -> String {
    let entries: Vec<String> = (entries.into_iter().map(|(k, v)| format!("{k}: {v}"))).collect();
    format!("{{{}}}", entries.join(", "))
}

fn pair(pair: &GivenPair) -> String {
    match pair.has_colours {
        true => format!("{}-{}", pair.white, pair.black),
        false => format!("{{{}, {}}}", pair.white, pair.black),
    }
}

fn attempt(attempt: &Attempt) -> String {
    let byes = attempt.byes.iter().map(|&player| wish(Wish::Bye(player)));
    list(attempt.pairs.iter().map(pair).chain(byes))
}

fn wish(wish: Wish) -> String {
    match wish {
        Wish::Pair([a, b]) => format!("{a}-{b}"),
        Wish::Bye(player) => format!("{player} bye"),
    }
}

fn citation(citation: &Citation) -> String {
    quoted(words::cited(citation))
}

fn unless_empty<T>(items: &[T]) -> Option<&[T]> {
    Some(items).filter(|items| !items.is_empty())
}

/// The lines that follow a tournament in YAML to make it this exercise.
pub(crate) fn exercise_keys(exercise: &Exercise) -> String {
    let edition = exercise.tournament.edition();
    let taught = exercise.teaches.iter().filter_map(|r| r.article(edition));
    let mut lines = Lines::default();
    lines.key("round", exercise.round);
    lines.key("id", exercise.id.as_deref().map(quoted));
    lines.key("paper", exercise.paper.as_deref().map(quoted));
    lines.key("student", exercise.student.as_deref().map(quoted));
    lines.key("intro", exercise.intro.as_deref().map(quoted));
    lines.key("teaches", unless_empty(&Vec::from_iter(taught)).map(list));
    lines.key("difficulty", exercise.difficulty.map(|d| d.word()));
    lines.key("seed", exercise.seed);
    lines.block("rubric", rubric(&exercise.rubric));
    let mut questions = Lines::default();
    (exercise.questions.iter()).for_each(|asked| questions.item(question(asked)));
    lines.block("questions", questions);
    lines.text()
}

/// Only what differs from the usual rubric.
fn rubric(rubric: &Rubric) -> Lines {
    let terms = |rubric: &Rubric| {
        [
            ("board", rubric.board),
            ("colour", rubric.colour),
            ("bye", rubric.bye),
            ("illegal", rubric.illegal),
            ("working", rubric.working),
            ("board_order", rubric.board_order),
            ("pass", rubric.pass),
        ]
    };
    let mut lines = Lines::default();
    for ((key, own), (_, usual)) in terms(rubric).into_iter().zip(terms(&Rubric::default())) {
        lines.key(key, (own != usual).then_some(own));
    }
    lines.key("total", rubric.total);
    lines
}

fn question(question: &Question) -> Lines {
    let mut lines = Lines::default();
    lines.key("kind", Some(question.task.key()));
    lines.key("round", question.round);
    lines.key("marks", question.marks);
    lines.key("text", question.text.as_deref().map(quoted));
    match &question.task {
        Task::Pair => {}
        Task::Cards { players, columns } => {
            lines.key("players", unless_empty(players).map(list));
            let keys = columns.iter().map(|column| column.key());
            lines.key("columns", (*columns != Column::USUAL).then(|| list(keys)));
        }
        Task::SpotError { published } => lines.key("published", Some(attempt(published))),
        Task::WhyNot(asked) => lines.key("pair", Some(wish(*asked))),
    }
    lines
}

pub(crate) fn write_answer(answer: &Answer) -> String {
    let mut lines = Lines::default();
    lines.key("format", Some(FORMAT));
    lines.key("student", answer.student.as_deref().map(quoted));
    lines.key("paper", answer.paper.as_deref().map(quoted));
    lines.key("round", answer.round);
    let mut replies = Lines::default();
    for (number, numbered) in &answer.numbered {
        replies.block(&number.to_string(), reply(numbered));
    }
    lines.0.extend(reply(&answer.unnumbered).0);
    lines.block("answers", replies);
    lines.text()
}

fn reply(reply: &Reply) -> Lines {
    let (mut lines, mut cards, mut brackets) = <(Lines, Lines, Lines)>::default();
    for card in &reply.working.cards {
        let entries = (card.entries.iter()).map(|&e| (e.column().key().into(), words::written(e)));
        cards.key(&card.player.to_string(), Some(map(entries)));
    }
    lines.block("cards", cards);
    (reply.working.brackets.iter()).for_each(|note| brackets.item(bracket(note)));
    lines.block("working", brackets);
    let colours = unless_empty(&reply.working.colours).map(|colours| {
        let board = |pair: &GivenPair| wish(Wish::Pair([pair.white, pair.black]));
        map(colours.iter().map(|(pair, by)| (board(pair), citation(by))))
    });
    lines.key("colours", colours);
    lines.key("pairings", reply.pairing.as_ref().map(attempt));
    lines.key("wrong", unless_empty(&reply.players).map(list));
    lines.key("article", reply.article.as_ref().map(citation));
    lines
}

fn bracket(note: &BracketNote) -> Lines {
    let players = |players: &Option<Vec<PlayerId>>| players.as_ref().map(list);
    let rejected = unless_empty(&note.rejected)
        .map(|all| map(all.iter().map(|(what, by)| (wish(*what), citation(by)))));
    let pairs = |pairs: &Vec<[PlayerId; 2]>| list(pairs.iter().map(|&p| wish(Wish::Pair(p))));
    let mut lines = Lines::default();
    lines.key("bracket", players(&note.members));
    lines.key("s1", players(&note.s1));
    lines.key("s2", players(&note.s2));
    lines.key("limbo", players(&note.limbo));
    lines.key("remainder", players(&note.remainder));
    lines.key("rejected", rejected);
    lines.key("pairs", note.pairs.as_ref().map(pairs));
    lines.key("downfloaters", players(&note.downfloaters));
    lines
}
