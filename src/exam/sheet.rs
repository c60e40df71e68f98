//! The paper that a student is given. It says nothing of the rules under test.

use super::papers::{Exam, ExamPaper};
use crate::document::{Block, Message, Section, Table, Text, Tone, code, msg, paragraph};
use crate::exercise::Posed;
use crate::subject::{Extent, Form, Shown};
use crate::tournament::{Attempt, Colour};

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

pub(super) fn sheet(exam: &Exam, paper: &ExamPaper) -> Section {
    let mut sheet = Section::new(
        Text::Plain(exam.title.clone()),
        vec![Block::Form(identity(paper))],
    );
    if let Some(first) = paper.parts.first() {
        let rules = exam
            .edition()
            .map(|edition| msg!("exam-use-rules", edition));
        let (count, pass, file) = (
            paper.parts.len(),
            first.exercise.rubric.pass,
            code(paper.answer_file()),
        );
        let rest = msg!(
            "exam-instructions",
            count,
            marks = exam.out_of(),
            pass,
            file
        );
        sheet.push(paragraph(rules.into_iter().chain([rest])));
    }
    for part in &paper.parts {
        let Posed {
            number,
            out_of,
            form,
            ..
        } = &part.posed;
        sheet
            .blocks
            .extend((*number > 1).then_some(Block::PageBreak));
        let mut blocks = stated(&part.posed, part.is_bare);
        blocks.extend(answer_forms(form).into_iter().map(Block::Form));
        let heading = if *number == 1 { PAPER_HEADING } else { 0 };
        blocks.extend(working_room(
            heading + WORDS_OF_A_QUESTION + height(&blocks),
            paper,
        ));
        sheet.section(
            msg!(
                "exam-question",
                number = *number,
                marks = *out_of,
                paper = code(&paper.id)
            ),
            blocks,
        );
    }
    sheet
}

fn identity(paper: &ExamPaper) -> Table {
    let name = paper.student.clone().map_or(Text::EMPTY, Text::Plain);
    let header = [
        msg!("common-student"),
        msg!("common-paper"),
        msg!("exam-date"),
    ];
    Table::new(header, [vec![name, code(&paper.id)]])
}

/// The facts and the question, with the published pairing if it has one.
pub(super) fn stated(posed: &Posed, is_bare: bool) -> Vec<Block> {
    let tables = posed.situation.tables(Shown {
        is_bare,
        is_on_paper: true,
    });
    let published = posed
        .published()
        .into_iter()
        .flat_map(boards_across)
        .map(Block::Table);
    [
        vec![Block::Paragraph(posed.situation.terms())],
        tables,
        posed.asking(),
        published.collect(),
    ]
    .concat()
}

fn height(blocks: &[Block]) -> usize {
    let of_table = |block: &Block| match block {
        Block::Table(table) | Block::Form(table) => (table.rows.len() + 1) * ROW + ROW / 2,
        _ => 0,
    };
    blocks.iter().map(of_table).sum()
}

/// The rest of the page, or the next one.
fn working_room(used: usize, paper: &ExamPaper) -> Vec<Block> {
    let quiet = |label: Message| Block::Paragraph(label.toned(Tone::Quiet));
    let room = |lines| Block::WritingRoom(u8::try_from(lines).unwrap_or(u8::MAX));
    let lines = PAGE.saturating_sub(used) / WRITING_LINE;
    if lines >= LEAST_ROOM {
        return vec![quiet(msg!("exam-working")), room(lines)];
    }
    let label = msg!("exam-working-page", paper = code(&paper.id));
    vec![
        Block::PageBreak,
        quiet(label),
        room(PAGE / WRITING_LINE - 2),
    ]
}

/// A heading for each board and one for the bye. They go across the page, to leave its height for
/// the working.
fn board_headings(boards: usize, has_bye: bool) -> Vec<Text> {
    let titles = (1..=boards).map(|board| msg!("common-board-n", board));
    titles
        .chain(has_bye.then(|| msg!("common-bye")))
        .map(Text::from)
        .collect()
}

fn boards_across(pairing: &Attempt) -> Vec<Table> {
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

/// The inputs that take one value each share the last table.
fn answer_forms(form: &Form) -> Vec<Table> {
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
            Extent::Rows(players, columns) => {
                let titles = [msg!("common-player")]
                    .into_iter()
                    .chain(columns.iter().map(|own| own.title()));
                tables.push(Table::new(
                    titles,
                    players.iter().map(|&player| vec![player.into()]),
                ));
            }
            Extent::Among(_) | Extent::Single(_) => singles.push(input.field.title()),
        }
    }
    tables.extend((!singles.is_empty()).then(|| Table::new(singles, [Vec::new()])));
    tables
}
