//! The paper that a student is given. It says nothing of the rules under test.

use super::blueprint::Given;
use super::{Exam, Paper, Part};
use crate::document::{Block, Document, Message, Table, Text, Tone, msg};
use crate::exercise::{Column, Rubric, Task};
use crate::subjects::pairing::explain::{Facts, cards_table};
use crate::tournament::{
    Attempt, Board, Bye, ByeKind, Colour, GameResult, Outcome, PlayerId, Position, Round,
    RoundRecord, Tournament,
};

/// Printed heights in millimetres. They are those of Persian, which is the taller, and the page is
/// US Letter, which is shorter than A4.
const PAGE: usize = 245;
const PAPER_HEADING: usize = 62;
const WORDS_OF_A_QUESTION: usize = 72;
const ROW: usize = 9;
const WRITING_LINE: usize = 8;

/// With less room than this many lines, the working gets a page of its own.
const LEAST_ROOM: usize = 5;
const BOARDS_ACROSS: usize = 8;

pub(super) fn sheet(exam: &Exam, paper: &Paper) -> Document {
    let mut document = Document::default();
    document.heading(1, Text::Plain(exam.title.clone()));
    document.push(Block::Form(identity(paper)));
    if let Some(first) = paper.parts.first() {
        document.paragraph(msg!(
            "exam-instructions",
            edition = exam.edition,
            count = paper.parts.len(),
            marks = paper.out_of(),
            pass = first.exercise.rubric.pass,
            file = Text::Code(paper.answer_file()),
        ));
    }
    for (part, number) in paper.parts.iter().zip(1_usize..) {
        if number > 1 {
            document.push(Block::PageBreak);
        }
        let (marks, id) = (part.marks(), Text::Code(paper.id.clone()));
        document.heading(
            2,
            msg!("exam-question", number = number, marks = marks, paper = id),
        );
        let mut blocks = question(part);
        let heading = if number == 1 { PAPER_HEADING } else { 0 };
        blocks.extend(working_room(
            heading + WORDS_OF_A_QUESTION + height(&blocks),
            paper,
        ));
        document.blocks.extend(blocks);
    }
    document
}

fn identity(paper: &Paper) -> Table {
    let name = paper.student.clone().map_or(Text::EMPTY, Text::Plain);
    Table {
        header: [msg!("exam-student"), msg!("exam-paper"), msg!("exam-date")]
            .map(Text::from)
            .into(),
        rows: vec![vec![name, Text::Code(paper.id.clone())]],
    }
}

/// The facts, the question, and a place for the answer.
fn question(part: &Part) -> Vec<Block> {
    let (position, task) = (part.trace.position(), part.spelt_out().task);
    let forms = answer_forms(&task, position).into_iter().map(Block::Form);
    let facts = facts(&part.exercise.tournament, position, part.given);
    let asking = asking(&task, position.round, &part.exercise.rubric);
    [facts, asking, forms.collect()].concat()
}

fn height(blocks: &[Block]) -> usize {
    let of_table = |block: &Block| match block {
        Block::Table(table) | Block::Form(table) => (table.rows.len() + 1) * ROW + ROW / 2,
        _ => 0,
    };
    blocks.iter().map(of_table).sum()
}

/// The rest of the page, or the next one.
fn working_room(used: usize, paper: &Paper) -> Vec<Block> {
    let quiet = |label: Message| Block::Paragraph(Text::from(label).toned(Tone::Quiet));
    let room = |lines| Block::WritingRoom(u8::try_from(lines).unwrap_or(u8::MAX));
    let lines = PAGE.saturating_sub(used) / WRITING_LINE;
    if lines >= LEAST_ROOM {
        return vec![quiet(msg!("exam-working")), room(lines)];
    }
    let label = msg!("exam-working-page", paper = Text::Code(paper.id.clone()));
    vec![
        Block::PageBreak,
        quiet(label),
        room(PAGE / WRITING_LINE - 2),
    ]
}

/// The terms of the tournament, and what has happened so far.
pub(super) fn facts(tournament: &Tournament, position: &Position, given: Given) -> Vec<Block> {
    let mut sentences = vec![Text::from(msg!(
        "exam-tournament",
        players = position.players.len(),
        total = position.total_rounds,
        colour = position.initial_colour,
    ))];
    let absent = position.players.iter().filter(|standing| !standing.present);
    let absent: Vec<PlayerId> = absent.map(|standing| standing.player).collect();
    if !absent.is_empty() {
        sentences.push(msg!("exam-absent", players = absent, round = position.round).into());
    }
    let rounds = &tournament.draft().rounds;
    if rounds.is_empty() {
        return vec![Block::Paragraph(Text::Run(sentences))];
    }
    if given == Given::Cards {
        sentences.push(msg!("exam-cards", round = position.round).into());
        let cards = cards_table(&Facts::new(position));
        return vec![Block::Paragraph(Text::Run(sentences)), Block::Table(cards)];
    }
    sentences.push(msg!("exam-results").into());
    let mut games = rounds.iter().flat_map(|record| &record.games);
    if games.any(|game| matches!(game.result, GameResult::Forfeit(_))) {
        let [white, black] =
            [Colour::White, Colour::Black].map(|side| result_text(GameResult::Forfeit(Some(side))));
        sentences.push(msg!("exam-forfeits", white = white, black = black).into());
    }
    vec![
        Block::Paragraph(Text::Run(sentences)),
        Block::Table(results(rounds)),
    ]
}

/// A column for each round.
fn results(rounds: &[RoundRecord]) -> Table {
    let column = |record: &RoundRecord| -> Vec<Text> {
        let games = record.games.iter().map(|game| {
            let (white, black) = (game.white, game.black);
            let result = result_text(game.result);
            msg!("exam-game", board = Board { white, black }, result = result).into()
        });
        games.chain(record.byes.iter().map(bye_text)).collect()
    };
    let columns: Vec<Vec<Text>> = rounds.iter().map(column).collect();
    let cell = |column: &Vec<Text>, row: usize| column.get(row).cloned().unwrap_or(Text::EMPTY);
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    Table {
        header: (1..=rounds.len())
            .map(|round| msg!("exam-round", round = round).into())
            .collect(),
        rows: (0..height)
            .map(|row| columns.iter().map(|c| cell(c, row)).collect())
            .collect(),
    }
}

fn result_text(result: GameResult) -> Text {
    let points = |outcome| match outcome {
        Outcome::Win => "1",
        Outcome::Draw => "½",
        Outcome::Loss => "0",
    };
    match result {
        GameResult::Played(white, black) => {
            Text::Code(format!("{}:{}", points(white), points(black)))
        }
        GameResult::Forfeit(Some(Colour::White)) => Text::Code("+:-".into()),
        GameResult::Forfeit(Some(Colour::Black)) => Text::Code("-:+".into()),
        GameResult::Forfeit(None) => Text::Code("-:-".into()),
        GameResult::Pending => Text::EMPTY,
    }
}

fn bye_text(bye: &Bye) -> Text {
    let kind = Text::Key(match bye.kind {
        ByeKind::PairingAllocated => "allocated",
        ByeKind::FullPoint => "full",
        ByeKind::HalfPoint => "half",
        ByeKind::ZeroPoint => "zero",
    });
    msg!("exam-bye", player = bye.player, kind = kind).into()
}

/// The question, with the published pairing if it has one.
pub(super) fn asking(task: &Task, round: Round, rubric: &Rubric) -> Vec<Block> {
    let words = Text::from(task.wording(round, rubric)).toned(Tone::Strong);
    let mut blocks = vec![Block::Paragraph(words)];
    if let Task::SpotError { published } = task {
        blocks.extend(boards_across(published).into_iter().map(Block::Table));
    }
    blocks
}

/// A heading for each board and one for the bye. They go across the page, to leave its height for
/// the working.
fn board_headings(boards: usize, has_bye: bool) -> Vec<Text> {
    let titles = (1..=boards).map(|board| msg!("exam-board", board = board));
    titles
        .chain(has_bye.then(|| msg!("exam-the-bye")))
        .map(Text::from)
        .collect()
}

fn boards_across(pairing: &Attempt) -> Vec<Table> {
    let boards = pairing.pairs.iter().map(|&pair| pair.into());
    let cells: Vec<Text> = boards
        .chain(pairing.byes.iter().map(|&player| player.into()))
        .collect();
    let headings = board_headings(pairing.pairs.len(), !pairing.byes.is_empty());
    let table = |(header, row): (&[Text], &[Text])| Table {
        header: header.into(),
        rows: vec![row.into()],
    };
    (headings
        .chunks(BOARDS_ACROSS)
        .zip(cells.chunks(BOARDS_ACROSS)))
    .map(table)
    .collect()
}

fn answer_forms(task: &Task, position: &Position) -> Vec<Table> {
    let form = |titles: Vec<Message>, rows| {
        vec![Table {
            header: titles.into_iter().map(Text::from).collect(),
            rows,
        }]
    };
    match task {
        Task::Pair => {
            let present = position.players.iter().filter(|p| p.present).count();
            let table = |headings: &[Text]| Table {
                header: [&[Text::EMPTY], headings].concat(),
                rows: [Colour::White, Colour::Black]
                    .map(|side| vec![side.into()])
                    .into(),
            };
            let headings = board_headings(present / 2, present % 2 == 1);
            headings.chunks(BOARDS_ACROSS).map(table).collect()
        }
        Task::Cards { players, columns } => {
            let title = |column: &Column| msg!("exam-column", column = Text::Key(column.key()));
            let titles = std::iter::once(msg!("pair-player")).chain(columns.iter().map(title));
            let rows = players.iter().map(|&player| vec![player.into()]).collect();
            form(titles.collect(), rows)
        }
        Task::SpotError { .. } => form(
            vec![msg!("exam-wrong"), msg!("exam-article")],
            vec![Vec::new()],
        ),
        Task::WhyNot(_) => form(vec![msg!("exam-article")], vec![Vec::new()]),
    }
}
