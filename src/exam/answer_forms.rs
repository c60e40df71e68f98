//! The ruled tables in which answers are written: under each question, and all on one sheet.

use super::paper_pages::identity;
use super::papers::{Exam, ExamPaper};
use crate::document::{Block, Section, Table, Text, Tone, msg, paragraph};
use crate::exercise::Posed;
use crate::subject::{Extent, Field, Form, Shape};
use crate::tournament::{Attempt, Colour, PlayerId};

const BOARDS_ACROSS: usize = 8;
/// Of the questions that take a letter, or an examiner's mark.
const BOXES_ACROSS: usize = 10;

/// More cards than this stand in two columns.
const CARDS_DOWN: usize = 6;

/// A heading for each board and one for the bye. They go across the page, to leave its height for
/// the working.
fn board_headings(boards: usize, has_bye: bool) -> Vec<Text> {
    let titles = (1..=boards).map(|board| msg!("common-board-n", board));
    titles
        .chain(has_bye.then(|| msg!("common-bye")))
        .map(Text::from)
        .collect()
}

pub(super) fn boards_across(pairing: &Attempt) -> Vec<Table> {
    let boards = pairing.pairs.iter().map(|&pair| pair.into());
    let cells: Vec<Text> = boards
        .chain(pairing.byes.iter().map(|&player| player.into()))
        .collect();
    let headings = board_headings(pairing.pairs.len(), !pairing.byes.is_empty());
    let table = |(header, row): (&[Text], &[Text])| Table::new(header.to_vec(), [row.into()]);
    (headings
        .chunks(BOARDS_ACROSS)
        .zip(cells.chunks(BOARDS_ACROSS)))
    .map(table)
    .collect()
}

fn cards(players: &[PlayerId], columns: &[&Field]) -> Table {
    let across = if players.len() > CARDS_DOWN && columns.len() <= 4 {
        2
    } else {
        1
    };
    let down = players.len().div_ceil(across);
    let titles = || {
        [msg!("common-player")]
            .into_iter()
            .chain(columns.iter().map(|own| own.title()))
    };
    let card = |place: usize| {
        let player = players
            .get(place)
            .map_or(Text::EMPTY, |&player| player.into());
        [vec![player], vec![Text::EMPTY; columns.len()]].concat()
    };
    let row = |row| {
        (0..across)
            .flat_map(|side| card(side * down + row))
            .collect()
    };
    Table::new((0..across).flat_map(|_| titles()), (0..down).map(row))
}

/// The inputs that take one value each share the last table.
pub(super) fn answer_forms(form: &Form) -> Vec<Block> {
    let (mut tables, mut singles) = (Vec::new(), Vec::new());
    for input in &form.inputs {
        match &input.extent {
            Extent::Seats(players) => {
                let sides = || [Colour::White, Colour::Black].map(|side| vec![side.into()]);
                let table =
                    |headings: &[Text]| Table::new([&[Text::EMPTY], headings].concat(), sides());
                let headings = board_headings(players.len() / 2, players.len() % 2 == 1);
                tables.extend(headings.chunks(BOARDS_ACROSS).map(table));
            }
            Extent::Rows(players, columns) => tables.push(cards(players, columns)),
            _ if input.field.shape == Shape::Numbers => {
                tables.push(Table::new([input.label.clone()], [Vec::new()]))
            }
            Extent::Among(_) | Extent::Single(_) => singles.push(input.field.title()),
        }
    }
    tables.extend((!singles.is_empty()).then(|| Table::new(singles, [Vec::new()])));
    tables.into_iter().map(Block::Form).collect()
}

/// Every answer of a paper on one page, from which the examiner types a row.
pub(super) fn answer_sheet(exam: &Exam, paper: &ExamPaper) -> Block {
    let title = msg!("exam-answer-sheet", title = Text::Plain(exam.title.clone()));
    let mut sheet = Section::new(title, vec![identity(paper)]);
    let is_short = |posed: &Posed| matches!(&posed.form.inputs[..], [only] if matches!(only.extent, Extent::Single(_)) && posed.task.typing().is_none());
    let questions = Vec::from_iter(paper.questions());
    for run in questions.chunk_by(|a, b| is_short(a) && is_short(b)) {
        match run {
            [only] if !is_short(only) => {
                let label = msg!(
                    "exam-answer-to",
                    number = only.number,
                    task = only.task.name()
                );
                let blocks = [
                    vec![paragraph([label.toned(Tone::Strong)])],
                    answer_forms(&only.form),
                ];
                sheet.push(Block::Together(blocks.concat()));
            }
            _ => sheet.blocks.extend(run.chunks(BOXES_ACROSS).map(boxes)),
        }
    }
    if questions.iter().any(|posed| posed.task.is_marked_by_hand()) {
        sheet.paragraph(msg!("exam-by-hand-advice").toned(Tone::Quiet));
    }
    Block::Page(vec![Block::Section(sheet)])
}

fn boxes(questions: &[&Posed]) -> Block {
    let heading = |posed: &&Posed| match posed.task.is_marked_by_hand() {
        true => msg!("exam-box-by-hand", number = posed.number),
        false => msg!("exam-box", number = posed.number),
    };
    Block::Form(Table::new(questions.iter().map(heading), [Vec::new()]))
}
