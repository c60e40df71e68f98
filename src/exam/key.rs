//! What the instructor keeps: the answers at a glance, and the worked key to each paper.

use super::ENTRY_WORKBOOK;
use std::sync::Arc;

use super::paper_pages::stated;
use super::papers::{Exam, ExamPaper, Part};
use crate::document::{Block, Section, Table, Text, Tone, code, joined, msg, paragraph};
use crate::exercise::{Posed, written};
use crate::subject::{Extent, Question, Record, Rubric, Unsolvable, Value, word};
use crate::tournament::Attempt;

pub(super) fn overview(exam: &Exam) -> Result<Section, Unsolvable> {
    let title = msg!("exam-key-title", title = Text::Plain(exam.title.clone()));
    let mut key = Section::new(title, vec![paragraph([private(), exam.outline().into()])]);
    let variations = exam.variations().map(|note| paragraph([note]));
    key.section(
        msg!("exam-key-questions"),
        [Block::Table(questions(exam))]
            .into_iter()
            .chain(variations)
            .collect(),
    );
    key.section(msg!("exam-key-typing"), typing(exam));
    let has_names = exam.papers.iter().any(|paper| paper.student.is_some());
    let mut header = vec![msg!("common-paper")];
    header.extend(has_names.then(|| msg!("common-student")));
    header.extend([msg!("exam-key-question"), msg!("exam-key-answers")]);
    let mut rows = Vec::new();
    for paper in &exam.papers {
        let mut labels = vec![code(&paper.id)];
        labels.extend(has_names.then(|| Text::Plain(paper.student.clone().unwrap_or_default())));
        for Part { posed, .. } in &paper.parts {
            let answer = in_short(posed)?.unwrap_or(msg!("exam-key-see-worked").into());
            let others = posed
                .task
                .also_accepted()?
                .map(|others| others.toned(Tone::Quiet));
            let answer = Text::run([answer].into_iter().chain(others));
            rows.push([&labels[..], &[posed.number.into(), answer]].concat());
            labels.fill(Text::EMPTY);
        }
    }
    key.section(
        msg!("exam-key-answers"),
        vec![Block::Table(Table::new(header, rows))],
    );
    Ok(key)
}

fn questions(exam: &Exam) -> Table {
    let header = [
        msg!("exam-key-question"),
        msg!("exam-key-kind"),
        msg!("exam-key-tests"),
        msg!("exam-key-difficulty"),
        msg!("exam-key-marks"),
    ];
    let row = |Part { posed, generated }: &Part| {
        let topics = match &exam.topics(posed.number)[..] {
            [only] => vec![only.name.clone().into()],
            all => all.iter().map(|topic| Text::from(topic.article)).collect(),
        };
        vec![
            posed.number.into(),
            posed.question.kind.title().into(),
            Text::or(topics),
            generated
                .as_ref()
                .map_or(Text::EMPTY, |own| own.profile.difficulty.name().into()),
            posed.out_of.into(),
        ]
    };
    Table::new(header, exam.parts().iter().map(row))
}

/// How each kind of answer is typed into the sheet.
fn typing(exam: &Exam) -> Vec<Block> {
    let mut rows: Vec<(Vec<Text>, Text)> = Vec::new();
    for Part { posed, .. } in exam.parts() {
        let advice = posed.typing_advice().into();
        match rows.iter_mut().find(|row| row.1 == advice) {
            Some(row) => row.0.push(posed.number.into()),
            None => rows.push((vec![posed.number.into()], advice)),
        }
    }
    let rows = rows
        .into_iter()
        .map(|(numbers, advice)| vec![Text::List(numbers), advice]);
    let table = Table::new([msg!("exam-key-question"), msg!("exam-key-type")], rows);
    vec![
        paragraph([msg!("exam-key-typing-lead", file = code(ENTRY_WORKBOOK))]),
        Block::Table(table),
    ]
}

pub(super) fn worked(exam: &Exam, paper: &ExamPaper) -> Result<Section, Unsolvable> {
    let mut key = Section::titled(msg!("exam-key-paper", paper = code(&paper.id)));
    let labels = std::iter::once(&exam.title).chain(&paper.student);
    key.paragraph(Text::list(labels.cloned().map(Text::Plain)));
    key.paragraph(private());
    for Part { posed, generated } in &paper.parts {
        let about = generated.iter().map(|own| {
            paragraph([msg!(
                "exam-key-about",
                topic = own.topic.name.clone(),
                difficulty = own.profile.difficulty.name()
            )])
        });
        let mut blocks = Vec::from_iter(about.chain(stated(posed, true)));
        let answer = in_short(posed)?
            .filter(|_| generated.is_some())
            .map(|answer| msg!("exam-key-answer", answer));
        blocks.extend(answer.map(|answer| paragraph([answer.toned(Tone::Strong)])));
        blocks.extend(joined(posed.task.solution(false)?));
        // The article is only one step of the whole, which the instructor may be asked about too.
        if posed.question.kind.asks_for_article()
            && let Ok(whole) = Arc::clone(&posed.situation).pose(
                &Question::new(posed.subject.usual_kind(), Record::default()),
                Rubric::default(),
            )
        {
            blocks.push(paragraph([msg!("exam-key-solution").toned(Tone::Strong)]));
            blocks.extend(joined(whole.solution(false)?));
        }
        key.section(msg!("common-question-n", number = posed.number), blocks);
    }
    Ok(key)
}

fn private() -> Text {
    msg!("exam-key-private").toned(Tone::Strong)
}

/// The model reply on one line, if it fits on one.
fn in_short(posed: &Posed) -> Result<Option<Text>, Unsolvable> {
    let key = posed.task.key()?;
    let inputs = posed.form.inputs.iter().filter(|input| !input.is_step);
    let parts = inputs.map(|input| match &input.extent {
        Extent::Seats(_) => Some(key.boards(input.field)?.into()),
        Extent::Rows(..) => None,
        _ if posed.task.is_marked_by_hand() => None,
        Extent::Among(published) => {
            let wrong = published.placement_of(*key.players(input.field)?.first()?);
            Some(Text::from(&Attempt::from_iter(wrong)))
        }
        Extent::Single(_) => match key.article(input.field).and(posed.cited(&key)) {
            Some(article) => Some(article.into()),
            None => Some(code(match key.get(input.field)? {
                Value::Text(text) => text.clone(),
                Value::Word(meaning) => return Some(word(meaning).into()),
                value => written(value).trim_matches(['[', ']']).to_owned(),
            })),
        },
    });
    Ok(parts
        .collect::<Option<Vec<_>>>()
        .map(|parts| match (posed.published(), &parts[..]) {
            (Some(_), [wrong, article]) => msg!(
                "exam-key-error",
                wrong = wrong.clone(),
                article = article.clone()
            )
            .into(),
            _ => Text::List(parts),
        }))
}
