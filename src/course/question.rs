//! An exercise as it is put to a student: the facts and the questions, and nothing of the answers.

use super::Entry;
use super::results::{results, terms};
use crate::document::{Block, Document, Table, Text, Tone, msg};
use crate::exercise::{Exercise, Question, Rubric, Task};
use crate::formats::{Fault, round_fault};
use crate::subjects::pairing::explain::{Facts, narrow_cards_table};
use crate::subjects::pairing::rules;
use crate::tournament::{Attempt, PlayerId, Position, Round};

/// Fails if a question is about a round that the tournament is not ready for.
pub(crate) fn question(exercise: &Exercise) -> Result<Document, Fault> {
    let entry = exercise.id.as_deref().and_then(Entry::find);
    let entry = entry.filter(|_| exercise.title().is_none());
    let mut document = opening(exercise, entry.as_ref());
    // It stands beside the question, for on a small screen the tables push the top out of sight.
    let mut briefing = entry.and_then(|entry| entry.briefing());
    let asked = exercise.asked();
    let mut shown = None;
    for (question, number) in asked.iter().zip(1_usize..) {
        let round = exercise.round_of(question);
        let position = (exercise.tournament.position_before(round))
            .map_err(|why| round_fault(&why, round, None))?;
        if shown.replace(round) != Some(round) {
            document.blocks.extend(facts(exercise, &position));
        }
        document
            .blocks
            .extend(briefing.take().map(|words| Block::Paragraph(words.into())));
        if asked.len() > 1 {
            let marks = question.out_of(&exercise.rubric, &position);
            document.heading(2, msg!("course-question", number = number, marks = marks));
        }
        document
            .blocks
            .extend(asking(question, round, &exercise.rubric));
    }
    Ok(document)
}

fn opening(exercise: &Exercise, entry: Option<&Entry>) -> Document {
    let plain = |text: &str| Text::Plain(text.to_owned());
    let built_in = entry.map_or(msg!("course-untitled"), Entry::title);
    let mut document = Document::default();
    document.heading(1, exercise.title().map_or(built_in.into(), plain));
    let introduction = exercise.intro.as_deref().map(plain);
    document.blocks.extend(introduction.map(Block::Paragraph));
    document
}

fn facts(exercise: &Exercise, position: &Position) -> Vec<Block> {
    let mut blocks = vec![Block::Paragraph(terms(&exercise.tournament, position))];
    blocks.extend(results(position));
    // The cards of a later round would give away most of an earlier round's too.
    let asks_for_cards = |question: &Question| {
        matches!(question.task, Task::Cards { .. }) && exercise.round_of(question) <= position.round
    };
    if position.round > Round::FIRST && !exercise.asked().iter().any(asks_for_cards) {
        blocks.extend(cards(position));
    }
    blocks
}

fn cards(position: &Position) -> [Block; 2] {
    let cards = rules::cards(position);
    let has_floats = cards.iter().any(|card| card.floats != [None; 2]);
    let topscorers = cards.iter().filter(|card| card.is_topscorer);
    let topscorers: Vec<PlayerId> = topscorers.map(|card| card.id).collect();
    let key = [
        Some(msg!("course-cards")),
        has_floats.then(|| msg!("course-cards-floats")),
        (!topscorers.is_empty()).then(|| msg!("course-cards-topscorers", players = topscorers)),
    ];
    let table = narrow_cards_table(&Facts::new(position));
    let key = Text::Run(key.into_iter().flatten().map(Text::from).collect());
    [Block::Paragraph(key), Block::Table(table)]
}

fn asking(question: &Question, round: Round, rubric: &Rubric) -> Vec<Block> {
    let own_words = question.text.clone().map(Text::Plain);
    let words = Text::from(question.task.wording(round, rubric)).toned(Tone::Strong);
    let mut blocks: Vec<Block> = own_words
        .into_iter()
        .chain([words])
        .map(Block::Paragraph)
        .collect();
    if let Task::SpotError { published } = &question.task {
        blocks.push(Block::Table(boards(published)));
    }
    blocks
}

fn boards(published: &Attempt) -> Table {
    let pairs = published.pairs.iter().zip(1_usize..);
    let pairs = pairs.map(|(pair, number)| vec![number.into(), Text::from(*pair)]);
    let byes = (published.byes.iter()).map(|&player| vec![msg!("pair-bye").into(), player.into()]);
    Table {
        header: vec![msg!("pair-board").into(), msg!("pair-pair").into()],
        rows: pairs.chain(byes).collect(),
    }
}
