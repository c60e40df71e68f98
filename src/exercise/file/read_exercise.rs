//! Reads an exercise: a tournament with keys of its own.

use super::read_answer::wish;
use super::words;
use crate::document::{Text, msg};
use crate::exercise::{Column, Difficulty, Exercise, Marks, Question, Rubric, Task, times};
use crate::formats::notation::{self, key_form};
use crate::formats::yaml::{Fields, Node};
use crate::formats::{Loaded, Options, ReadResult, Reader, Roster, fault, load_with};
use crate::subjects::pairing::engine::Wish;
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{Edition, PlayerId, Score};

/// The keys that only an exercise has.
#[derive(Default)]
struct Keys {
    id: Option<String>,
    intro: Option<String>,
    teaches: Vec<Rule>,
    difficulty: Option<Difficulty>,
    seed: Option<u64>,
    paper: Option<String>,
    student: Option<String>,
    rubric: Rubric,
    questions: Vec<Question>,
}

/// Reads an exercise. Any other tournament is read as the exercise of pairing its next round.
pub(crate) fn read_exercise(bytes: &[u8], options: Options) -> ReadResult<Exercise> {
    let read = load_with(bytes, options, keys)?;
    Ok(read.map(|(loaded, keys)| exercise(loaded, keys.unwrap_or_default())))
}

fn exercise(loaded: Loaded, keys: Keys) -> Exercise {
    Exercise {
        tournament: loaded.tournament,
        id: keys.id,
        intro: keys.intro,
        teaches: keys.teaches,
        difficulty: keys.difficulty,
        seed: keys.seed,
        round: loaded.round,
        paper: keys.paper,
        student: keys.student,
        rubric: keys.rubric,
        questions: keys.questions,
    }
}

fn keys(reader: &mut Reader, fields: &mut Fields<'_>, roster: &Roster) -> Keys {
    // Articles are those of the file's own edition, whichever it is paired under.
    let stated = fields.peek("rules").or(fields.peek("edition"));
    let edition = (stated.and_then(Node::as_text).and_then(notation::edition)).unwrap_or_default();
    let mut items = |key| fields.take(key).map_or(&[][..], Node::items);
    let (teaches, questions) = (items("teaches"), items("questions"));
    Keys {
        id: fields.take("id").and_then(|node| reader.line(node)),
        intro: fields.take("intro").and_then(|node| prose(reader, node)),
        teaches: (teaches
            .iter()
            .filter_map(|node| rule(reader, node, edition)))
        .collect(),
        difficulty: (fields.take("difficulty")).and_then(|node| difficulty(reader, node)),
        seed: fields.take("seed").and_then(|node| {
            let refusal = |text| fault!("exercise-seed", text = text);
            reader.parsed(node, |text| text.trim().parse().ok(), refusal)
        }),
        paper: fields.take("paper").and_then(|node| reader.line(node)),
        student: fields.take("student").and_then(|node| reader.line(node)),
        rubric: (fields.take("rubric").and_then(|node| rubric(reader, node))).unwrap_or_default(),
        questions: (questions.iter())
            .filter_map(|node| question(reader, node, roster))
            .collect(),
    }
}

fn prose(reader: &mut Reader, node: &Node) -> Option<String> {
    reader.text(node).map(|text| text.trim().to_owned())
}

fn rule(reader: &mut Reader, node: &Node, edition: Edition) -> Option<Rule> {
    let refusal = |text| fault!("exercise-article", text = text, edition = edition);
    reader.parsed(node, |text| words::citation(text).rule(edition), refusal)
}

fn difficulty(reader: &mut Reader, node: &Node) -> Option<Difficulty> {
    let find = |text: &str| (Difficulty::ALL.into_iter()).find(|d| d.word() == key_form(text));
    reader.parsed(node, find, |text| {
        fault!("exercise-difficulty", text = text)
    })
}

fn marks(reader: &mut Reader, node: &Node) -> Option<Marks> {
    let marks = |text: &str| notation::score(text).filter(|&marks| marks >= Marks::ZERO);
    reader.parsed(node, marks, |text| fault!("exercise-marks", text = text))
}

fn rubric(reader: &mut Reader, node: &Node) -> Option<Rubric> {
    let mut fields = reader.fields(node)?;
    let mut stated = |keys: &[&'static str]| marks(reader, fields.take_any(keys)?);
    let usual = Rubric::default();
    let mut rubric = Rubric {
        board: stated(&["board"]).unwrap_or(usual.board),
        colour: stated(&["colour", "color"]).unwrap_or(usual.colour),
        bye: stated(&["bye"]).unwrap_or(usual.bye),
        illegal: stated(&["illegal"]).unwrap_or(usual.illegal),
        working: stated(&["working"]).unwrap_or(usual.working),
        board_order: stated(&["board_order"]).unwrap_or(usual.board_order),
        total: stated(&["total"]),
        pass: usual.pass,
    };
    if let Some(node) = fields.take_any(&["pass", "pass_mark"]) {
        let refusal = |text| fault!("exercise-pass", text = text);
        rubric.pass = reader.parsed(node, percentage, refusal).unwrap_or_default();
    }
    if rubric.board == Marks::ZERO {
        reader.fault(&node.span, fault!("exercise-no-board-marks"));
    }
    reader.finish(fields);
    Some(rubric)
}

/// `0.8` is refused: it is far more likely to mean 80% than to be a pass mark of under 1%.
fn percentage(text: &str) -> Option<Score> {
    let number = notation::score(text.trim().trim_matches(['%', '٪']))?;
    let is_likely = number == Score::ZERO || number > Score::ONE;
    (is_likely && number <= times(Score::ONE, 100)).then_some(number)
}

fn question(reader: &mut Reader, node: &Node, roster: &Roster) -> Option<Question> {
    if !node.is_map() {
        return match kind(reader, node)? {
            task @ (Task::Pair | Task::Cards { .. }) => Some(Question::new(task)),
            _ => reader.refuse(&node.span, fault!("exercise-question-bare")),
        };
    }
    let mut fields = reader.fields(node)?;
    let named = reader.required(&mut fields, &["kind", "type"]);
    let round = fields.take("round").and_then(|node| reader.round(node));
    let marks = fields.take("marks").and_then(|node| marks(reader, node));
    let text = fields.take("text").and_then(|node| prose(reader, node));
    let kind = kind(reader, named?)?;
    let task = task(reader, kind, &mut fields, roster);
    reader.finish(fields);
    Some(Question {
        task: task?,
        round,
        marks,
        text,
    })
}

/// A task of the kind named, with nothing filled in yet.
fn kind(reader: &mut Reader, node: &Node) -> Option<Task> {
    let published = Default::default();
    let find = |text: &str| match key_form(text).as_str() {
        "pair" | "pairing" => Some(Task::Pair),
        "cards" => Some(Task::all_cards()),
        "spoterror" | "spot" | "spottheerror" => Some(Task::SpotError { published }),
        "whynot" => Some(Task::WhyNot(Wish::Bye(PlayerId(0)))),
        _ => None,
    };
    reader.parsed(node, find, |text| fault!("exercise-kind", text = text))
}

fn task(reader: &mut Reader, kind: Task, fields: &mut Fields<'_>, roster: &Roster) -> Option<Task> {
    match kind {
        Task::Pair => Some(Task::Pair),
        Task::Cards { players, columns } => {
            let (named, asked) = (fields.take("players"), fields.take("columns"));
            let columns = asked.map_or(Some(columns), |node| asked_columns(reader, node));
            let players = named.map_or(Some(players), |node| entrants(reader, node, roster))?;
            columns.map(|columns| Task::Cards { players, columns })
        }
        Task::SpotError { .. } => {
            let node = reader.required(fields, &["published", "pairings"])?;
            let published = reader.attempt(node, roster);
            Some(Task::SpotError { published })
        }
        Task::WhyNot(_) => {
            let node = reader.required(fields, &["pair", "not"])?;
            wish(reader, node, roster).map(Task::WhyNot)
        }
    }
}

fn entrants(reader: &mut Reader, node: &Node, roster: &Roster) -> Option<Vec<PlayerId>> {
    let players = crate::subjects::pairing::trace::each_once(reader.players(node, roster)?);
    match players.iter().find(|&&player| !roster.contains(player)) {
        Some(&player) => reader.refuse(&node.span, fault!("exercise-player", player = player)),
        None => Some(players),
    }
}

fn asked_columns(reader: &mut Reader, node: &Node) -> Option<Vec<Column>> {
    let find = |text: &str| {
        let is_meant = |key: &&str| key_form(key) == key_form(text);
        (Column::ALL.into_iter()).find(|&column| words::spellings(column).iter().any(is_meant))
    };
    let refusal = |text| {
        let known = Text::List(Column::ALL.map(|c| Text::Code(c.key().into())).to_vec());
        fault!("exercise-column", text = text)
            .with_remedy(msg!("exercise-column-fix", known = known))
    };
    let read = node.items().iter().map(|n| reader.parsed(n, find, refusal));
    let mut columns = read.collect::<Option<Vec<Column>>>()?;
    columns.sort();
    columns.dedup();
    match columns.is_empty() {
        true => Some(Column::USUAL.to_vec()),
        false => Some(columns),
    }
}
