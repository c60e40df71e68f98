//! The paper that a student is given. It says nothing of the rules under test.

use super::answer_forms::{answer_forms, boards_across};
use super::papers::{Exam, ExamPaper, Part};
use crate::document::{
    Block, Section, Table, Text, Tone, code, msg, paragraph, paragraphs, section,
};
use crate::exercise::Posed;
use crate::subject::Shown;

/// Enough to fill any page.
const PAGE_OF_LINES: u8 = 30;

/// Longer instructions get a page of their own.
const INSTRUCTIONS_ABOVE_A_QUESTION: usize = 400;

/// Each generated question has a page. The instructor's own follow one another.
pub(super) fn pages(exam: &Exam, paper: &ExamPaper) -> Vec<Block> {
    let runs = paper
        .parts
        .chunk_by(|a, b| a.generated.is_none() && b.generated.is_none());
    let page = |run: &[Part]| Vec::from_iter(run.iter().map(|part| question(part, paper)));
    let mut pages = Vec::from_iter(runs.map(page));
    let length = exam
        .instructions
        .iter()
        .flat_map(|text| text.lines())
        .map(|line| line.chars().count().next_multiple_of(100));
    let mut opening = opening(exam, paper);
    if length.sum::<usize>() <= INSTRUCTIONS_ABOVE_A_QUESTION && !pages.is_empty() {
        opening.blocks.extend(pages.remove(0));
    }
    pages.insert(0, vec![Block::Section(opening)]);
    pages.into_iter().map(Block::Page).collect()
}

fn opening(exam: &Exam, paper: &ExamPaper) -> Section {
    let mut opening = Section::new(Text::Plain(exam.title.clone()), vec![identity(paper)]);
    let (count, marks, file) = (paper.parts.len(), exam.out_of(), code(paper.answer_file()));
    let generated = paper.parts.iter().filter(|part| part.generated.is_some());
    let time = exam.minutes.map(|minutes| msg!("exam-time", minutes));
    let sentences = [
        (paper.exercises.first()).map(|first| {
            msg!(
                "exam-instructions",
                count,
                marks,
                pass = first.rubric.pass,
                file
            )
        }),
        (generated.count() > 1).then(|| msg!("exam-apart")),
    ];
    let first = time.into_iter().chain(exam.editions());
    opening.push(paragraph(first.chain(sentences.into_iter().flatten())));
    opening
        .blocks
        .extend(exam.instructions.iter().flat_map(|text| paragraphs(text)));
    opening
}

pub(super) fn identity(paper: &ExamPaper) -> Block {
    let name = paper.student.clone().map_or(Text::EMPTY, Text::Plain);
    let header = [
        msg!("common-student"),
        msg!("common-paper"),
        msg!("exam-date"),
    ];
    Block::Form(Table::new(header, [vec![name, code(&paper.id)]]))
}

fn question(Part { posed, generated }: &Part, paper: &ExamPaper) -> Block {
    let heading = msg!(
        "exam-question",
        number = posed.number,
        marks = posed.out_of,
        paper = code(&paper.id)
    );
    let Some(generated) = generated else {
        let lines = (3 + posed.out_of.hundredths() / 50).min(20);
        let room = posed
            .task
            .is_marked_by_hand()
            .then(|| Block::WritingRoom(lines.try_into().unwrap_or(0)));
        let blocks = posed.asking().into_iter().chain(room);
        return Block::Together(vec![section(heading, blocks.collect())]);
    };
    let working = vec![
        paragraph([msg!("exam-working").toned(Tone::Quiet)]),
        Block::WritingRoom(PAGE_OF_LINES),
    ];
    section(
        heading,
        [
            stated(posed, generated.is_bare),
            answer_forms(&posed.form),
            working,
        ]
        .concat(),
    )
}

/// The facts and the question, with the published pairing if it has one.
pub(super) fn stated(posed: &Posed, is_bare: bool) -> Vec<Block> {
    let terms = Some(posed.situation.terms()).filter(|terms| *terms != Text::EMPTY);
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
        Vec::from_iter(terms.map(Block::Paragraph)),
        tables,
        posed.asking(),
        posed.task.aids(),
        published.collect(),
    ]
    .concat()
}
