//! Writes an exercise or an answer so that it reads back as it was.

use crate::exercise::{Answer, Exercise};
use crate::formats::yaml::{Writer, flow, flow_map};
use crate::subject::{Citation, NONE, Question, Record, Rubric, Scheme, Value};
use crate::tournament::{GivenPair, Placement};

impl Exercise {
    /// A browser files a half-made answer under a hash of this text, so its layout must not change.
    pub fn to_yaml(&self) -> String {
        let rounds = self
            .asked()
            .into_iter()
            .map(|question| question.round.or(self.round));
        let latest = rounds
            .collect::<Option<Vec<_>>>()
            .and_then(|all| all.into_iter().max());
        let taught = self
            .teaches
            .iter()
            .filter(|own| own.edition == self.setting.edition());
        let taught = Vec::from_iter(taught.map(|article| article.number));
        let mut lines = Writer::default();
        lines.optional("round", self.round);
        for (key, text) in [
            ("id", &self.id),
            ("paper", &self.paper),
            ("student", &self.student),
            ("intro", &self.intro),
        ] {
            lines.optional(key, text.as_deref().map(quoted));
        }
        lines.optional("teaches", (!taught.is_empty()).then(|| flow(taught)));
        lines.optional("difficulty", self.difficulty.map(|level| level.word()));
        lines.optional("seed", self.seed);
        lines.block("rubric", rubric(&self.rubric).finish().lines());
        lines.maps("questions", self.questions.iter().map(question));
        self.setting.write(self.title.as_deref(), latest) + &lines.finish()
    }
}

/// Only what differs from the usual rubric.
fn rubric(rubric: &Rubric) -> Writer {
    let terms = |rubric: &Rubric| {
        [
            ("board", rubric.board),
            ("colour", rubric.colour),
            ("bye", rubric.bye),
            ("illegal", rubric.illegal),
            ("working", rubric.working),
            ("working_marks", rubric.working_marks),
            ("board_order", rubric.board_order),
            ("pass", rubric.pass),
        ]
    };
    let mut lines = Writer::default();
    lines.optional(
        "scheme",
        (rubric.scheme != Scheme::default()).then(|| rubric.scheme.word()),
    );
    for ((key, own), (_, usual)) in terms(rubric)
        .into_iter()
        .zip(terms(&Rubric::usual(rubric.scheme)))
    {
        lines.optional(key, (own != usual).then_some(own));
    }
    lines.optional("total", rubric.total);
    lines
}

fn question(question: &Question) -> Writer {
    let mut lines = Writer::default();
    lines.entry("kind", question.kind.key());
    lines.optional("round", question.round);
    lines.optional("marks", question.marks);
    lines.optional("text", question.text.as_deref().map(quoted));
    with_record(lines, &question.parameters)
}

pub(crate) fn write_answer(answer: &Answer) -> String {
    let mut lines = Writer::new();
    lines.optional("student", answer.student.as_deref().map(quoted));
    lines.optional("paper", answer.paper.as_deref().map(quoted));
    lines.optional("round", answer.round);
    let (mut lines, mut replies) = (with_record(lines, &answer.unnumbered), Writer::default());
    for (number, reply) in &answer.numbered {
        replies.block(
            &number.to_string(),
            with_record(Writer::default(), reply).finish().lines(),
        );
    }
    lines.block("answers", replies.finish().lines());
    lines.finish()
}

fn with_record(mut lines: Writer, record: &Record) -> Writer {
    for (field, value) in &record.0 {
        match value {
            Value::ByPlayer(rows) => lines.block(
                field.key(),
                rows.iter()
                    .map(|(player, row)| format!("{player}: {}", in_line(row))),
            ),
            Value::Notes(notes) => lines.maps(
                field.key(),
                notes
                    .iter()
                    .map(|note| with_record(Writer::default(), note)),
            ),
            _ => lines.entry(field.key(), written(value)),
        }
    }
    lines
}

pub(super) fn in_line(record: &Record) -> String {
    flow_map(
        record
            .0
            .iter()
            .map(|(field, value)| (field.key(), written(value))),
    )
}

/// A value on one line, as it may be typed.
pub(crate) fn written(value: &Value) -> String {
    match value {
        Value::Boards(attempt) => {
            let pair = |&GivenPair {
                            white,
                            black,
                            has_colours,
                        }: &GivenPair| match has_colours {
                true => placed(Placement::Pair([white, black])),
                false => format!("{{{white}, {black}}}"),
            };
            let byes = attempt
                .byes
                .iter()
                .map(|&player| placed(Placement::Bye(player)));
            flow(attempt.pairs.iter().map(pair).chain(byes))
        }
        Value::Placement(placement) => placed(*placement),
        Value::Players(players) => flow(players),
        Value::Article(citation) => cited(citation),
        Value::Score(score) => score.to_string(),
        Value::Numbers(numbers) => {
            flow((numbers.iter()).map(|number| number.map_or(quoted("?"), |own| own.to_string())))
        }
        Value::Text(text) => quoted(text),
        Value::Texts(texts) => flow(texts.iter().map(|text| quoted(text))),
        Value::Signed(0) => "0".into(),
        Value::Signed(number) => format!("{number:+}"),
        Value::Word("white") => "W".into(),
        Value::Word("black") => "B".into(),
        Value::Word(word) => (*word).into(),
        Value::Columns(columns) => flow(columns.iter().map(|column| column.key())),
        Value::Reasons(all) => flow_map(all.iter().map(|(what, by)| (placed(*what), cited(by)))),
        Value::ByPlayer(rows) => flow_map(rows.iter().map(|(player, row)| (player, in_line(row)))),
        Value::Notes(notes) => flow(notes.iter().map(in_line)),
    }
}

fn placed(placement: Placement) -> String {
    match placement {
        Placement::Pair([a, b]) => format!("{a}-{b}"),
        Placement::Bye(player) => format!("{player} bye"),
    }
}

fn cited(citation: &Citation) -> String {
    quoted(match citation {
        Citation::Article(article) => article,
        Citation::Nothing => NONE,
    })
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
