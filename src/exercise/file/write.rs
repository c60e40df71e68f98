//! Writes lines of YAML, and an exercise so that it reads back as it was.

use crate::exercise::{Column, Exercise, Question, Rubric, Task};
use crate::subjects::pairing::engine::Wish;
use crate::tournament::{Attempt, GivenPair};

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

pub(super) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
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

pub(super) fn attempt(attempt: &Attempt) -> String {
    let byes = attempt.byes.iter().map(|&player| wish(Wish::Bye(player)));
    list(attempt.pairs.iter().map(pair).chain(byes))
}

pub(super) fn wish(wish: Wish) -> String {
    match wish {
        Wish::Pair([a, b]) => format!("{a}-{b}"),
        Wish::Bye(player) => format!("{player} bye"),
    }
}

pub(super) fn unless_empty<T>(items: &[T]) -> Option<&[T]> {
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
