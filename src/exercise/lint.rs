//! Checks an exercise that somebody wrote.

use super::{Exercise, Posed};
use crate::document::{Article, Block, Section, Text, Tone, msg};
use crate::subject::{Lint, Marks, Problem, Unmarkable};
use crate::subjects::SubjectId;

pub(crate) fn lint(exercise: &Exercise) -> Lint {
    let (mut own, mut rounds, mut answers) = (Lint::default(), Vec::new(), Vec::new());
    let mut sum = Some(Marks::ZERO);
    for (question, number) in exercise.asked().into_iter().zip(1..) {
        let round = question.round.or(exercise.round);
        let problem = match exercise.pose_one(question, number, None) {
            Err(fault) => Problem::of("round", round.or(exercise.setting.usual_round()), fault),
            Ok(posed) => {
                let round = posed.situation.round();
                rounds.extend(round);
                sum = sum.map(|sum| sum + posed.out_of);
                match answer(&posed, &mut own) {
                    Ok(article) => {
                        answers.extend(article);
                        continue;
                    }
                    Err(Unmarkable::Unsolvable(why)) => {
                        let message = round.map_or(msg!("grade-unpairable"), |r| {
                            msg!("lint-unpairable", round = r)
                        });
                        Problem {
                            detail: why.0.blocks,
                            ..Problem::new("unpairable", round, message)
                        }
                    }
                    Err(why) => {
                        let problems = why.faults().into_iter();
                        own.problems
                            .extend(problems.map(|f| Problem::of("question", round, f)));
                        continue;
                    }
                }
            }
        };
        sum = None;
        if !own.problems.contains(&problem) {
            own.problems.push(problem);
        }
    }
    rounds.sort_unstable();
    rounds.dedup();
    let teaches = if sum.is_some() {
        &exercise.teaches[..]
    } else {
        &[]
    };
    let mut lint = exercise.setting.lint(&rounds, teaches, &answers);
    let teaching = lint
        .problems
        .partition_point(|problem| problem.kind != "teaches");
    lint.problems.splice(teaching..teaching, own.problems);
    lint.remarks.extend(own.remarks);
    let marks = match (sum, exercise.rubric.total) {
        (Some(sum), Some(total)) if total != sum => Some(msg!("lint-marks", sum, total)),
        _ => (sum == Some(Marks::ZERO)).then(|| msg!("lint-worthless")),
    };
    lint.problems
        .extend(marks.map(|message| Problem::new("marks", None, message)));
    lint
}

/// Makes the remarks on a question, and gives the article that answers it, if it asks for one.
fn answer(posed: &Posed, lint: &mut Lint) -> Result<Option<Article>, Unmarkable> {
    posed.check()?;
    let key = posed.task.key()?;
    let is_free =
        (posed.out_of == Marks::ZERO).then(|| msg!("lint-no-marks", number = posed.number));
    lint.remarks
        .extend(posed.task.remark(posed.number)?.into_iter().chain(is_free));
    Ok(posed.cited(&key))
}

/// The report on the exercise in `file`.
pub(crate) fn lint_document(lint: &Lint, file: Text, exercise: &Exercise) -> Section {
    let title = msg!(
        "lint-title",
        file,
        rules = exercise.rules(),
        count = lint.problems.len()
    );
    let mut report = Section::titled(title);
    if lint.problems.is_empty() {
        report.paragraph(match (exercise.subject, exercise.setting.size()) {
            (SubjectId::Pairing, (_, 1..)) => msg!("lint-clean"),
            _ => msg!("lint-clean-questions"),
        });
    }
    for problem in &lint.problems {
        report.paragraph(problem.message.clone().toned(Tone::Strong));
        if !problem.detail.is_empty() {
            report.push(Block::Indented(problem.detail.clone()));
        }
    }
    for remark in &lint.remarks {
        report.paragraph(msg!("lint-remark", remark = remark.clone()));
    }
    report
}
