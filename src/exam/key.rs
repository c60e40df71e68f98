//! What the instructor keeps: the answers at a glance, and the worked key to each paper.

use std::sync::Arc;

use super::papers::{Exam, ExamPaper, Part};
use super::sheet::stated;
use crate::document::{Block, Section, Table, Text, Tone, code, joined, msg, paragraph};
use crate::exercise::{Posed, written};
use crate::subject::{Extent, Question, Record, Unsolvable};
use crate::tournament::Attempt;

pub(super) fn overview(exam: &Exam) -> Result<Section, Unsolvable> {
    let title = msg!("exam-key-title", title = Text::Plain(exam.title.clone()));
    let mut key = Section::new(title, vec![paragraph([private(), exam.outline().into()])]);
    key.section(
        msg!("exam-key-questions"),
        vec![Block::Table(questions(exam))],
    );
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
    let row = |Part {
                   posed,
                   topic,
                   profile,
                   ..
               }: &Part| {
        vec![
            posed.number.into(),
            posed.question.kind.title().into(),
            topic.name.clone().into(),
            profile.difficulty.name().into(),
            posed.out_of.into(),
        ]
    };
    Table::new(header, exam.parts().iter().map(row))
}

pub(super) fn worked(exam: &Exam, paper: &ExamPaper) -> Result<Section, Unsolvable> {
    let mut key = Section::titled(msg!("exam-key-paper", paper = code(&paper.id)));
    let labels = std::iter::once(&exam.title).chain(&paper.student);
    key.paragraph(Text::list(labels.cloned().map(Text::Plain)));
    key.paragraph(private());
    for Part {
        posed,
        topic,
        profile,
        exercise,
        ..
    } in &paper.parts
    {
        let about = msg!(
            "exam-key-about",
            topic = topic.name.clone(),
            difficulty = profile.difficulty.name()
        );
        let mut blocks = [vec![paragraph([about])], stated(posed, true)].concat();
        let answer = in_short(posed)?.map(|answer| msg!("exam-key-answer", answer));
        blocks.extend(answer.map(|answer| paragraph([answer.toned(Tone::Strong)])));
        blocks.extend(joined(posed.task.solution(false)?));
        // The article is only one step of the whole, which the instructor may be asked about too.
        if posed.question.kind.asks_for_article()
            && let Some(whole) = Arc::clone(&posed.situation).pose(
                &Question::new(posed.subject.usual_kind(), Record::default()),
                exercise.rubric,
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
    let parts = posed.form.inputs.iter().map(|input| match &input.extent {
        Extent::Seats(_) => Some(key.boards(input.field)?.into()),
        Extent::Rows(..) => None,
        Extent::Among(published) => {
            let wrong = published.placement_of(*key.players(input.field)?.first()?);
            Some(Text::from(&Attempt::from_iter(wrong)))
        }
        Extent::Single(_) => match key.article(input.field).and(posed.cited(&key)) {
            Some(article) => Some(article.into()),
            None => Some(code(written(key.get(input.field)?))),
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
