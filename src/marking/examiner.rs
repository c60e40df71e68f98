//! Marks each answer of a class against its own paper.

use std::collections::HashMap;

use super::entry_sheet::Row;
use super::names::{is_same_name, name_form, shortened, unknown_paper};
use super::paper::{Marked, Paper};
use super::pile::{Contents, Handed};
use super::script::{Flag, Script};
use crate::exercise::{Answer, Exercise, read_cell};
use crate::formats::yaml::label;
use crate::formats::{Fault, fault};
use crate::subject::Unmarkable;
use crate::tournament::Round;

/// The paper of a class, or the papers of an exam.
pub(crate) struct Examiner {
    pub(super) papers: Vec<Paper>,
    round: Option<Round>,
}

/// Whose an answer says that it is, and to which paper.
struct Labels {
    student: Option<String>,
    paper: Option<String>,
}

impl Examiner {
    /// Exercises with one `paper:` id are the parts of one paper, in the order given. With several
    /// papers, each answer says which it is for. `round` is as in [`Paper::mark`].
    pub fn new(exercises: Vec<Exercise>, round: Option<Round>) -> Examiner {
        let (mut papers, mut places) = (Vec::<Paper>::new(), HashMap::new());
        for exercise in exercises {
            let id = exercise.paper.as_deref().map(name_form);
            let place = *places.entry(id).or_insert(papers.len());
            match papers.get_mut(place) {
                Some(paper) => paper.extend(exercise),
                None => papers.push(Paper::new(exercise)),
            }
        }
        Examiner { papers, round }
    }

    pub fn papers(&self) -> &[Paper] {
        &self.papers
    }

    pub fn mark(&self, handed: &Handed) -> Script {
        let [student, paper] = match &handed.contents {
            Contents::File(bytes) => ["student", "paper"].map(|key| label(bytes, key)),
            Contents::Row(row) => [row.student.clone(), row.paper.clone()],
            Contents::Unreadable(_) | Contents::NoAnswer(_) => [None, None],
        };
        let labels = Labels { student, paper };
        let (place, mut warnings) = (self.paper_for(&labels), Vec::new());
        let paper = place.as_ref().map(|&place| &self.papers[place]);
        let outcome = match (&handed.contents, paper) {
            (Contents::Unreadable(faults), _) => Err(Unmarkable::Answer(faults.clone())),
            (Contents::NoAnswer(fault), Err(_)) | (_, Err(fault)) => {
                Err(Unmarkable::Answer(vec![fault.clone()]))
            }
            (Contents::File(bytes), Ok(paper)) => paper
                .read(bytes)
                .map_err(Unmarkable::Answer)
                .and_then(|read| {
                    warnings = read.warnings;
                    paper.mark(&read.value, self.round)
                }),
            (Contents::Row(row), Ok(paper)) => self.mark_row(paper, row, &mut warnings),
            (Contents::NoAnswer(fault), Ok(paper)) => {
                warnings.push(fault.clone());
                paper.mark(&Answer::default(), self.round)
            }
        };
        let outcome = outcome.map(|marked| Marked {
            doubts: warnings.iter().map(Fault::line).collect(),
            ..marked
        });
        let student = outcome
            .as_ref()
            .map_or(labels.student, |marked| marked.student.clone());
        let owner = paper
            .ok()
            .and_then(|paper| paper.exercise().student.as_deref());
        let is_another = |owner: &&str| student.as_ref().is_some_and(|s| !is_same_name(s, owner));
        let is_row = matches!(handed.contents, Contents::Row(_));
        Script {
            file: handed.file.clone(),
            paper_id: paper.ok().and_then(|paper| paper.exercise().paper.clone()),
            flags: Vec::from_iter(
                owner
                    .filter(is_another)
                    .map(|o| Flag::OthersPaper(shortened(o))),
            ),
            student: student.as_deref().or(owner).map(shortened),
            label: labels
                .paper
                .filter(|_| is_row)
                .unwrap_or_else(|| handed.label.clone()),
            paper: place
                .ok()
                .filter(|_| !matches!(handed.contents, Contents::Unreadable(_))),
            outcome,
            warnings,
            is_row,
            is_repeat: false,
        }
    }

    /// A cell that cannot be read costs only its own question, and that only until it is looked at.
    fn mark_row(
        &self,
        paper: &Paper,
        row: &Row,
        warnings: &mut Vec<Fault>,
    ) -> Result<Marked, Unmarkable> {
        let mut answer = Answer {
            student: row.student.clone(),
            paper: row.paper.clone(),
            ..Answer::default()
        };
        let mut unread = Vec::new();
        warnings.extend(row.warnings.iter().cloned());
        for (&number, text) in &row.replies {
            match read_cell(text, paper.exercises(), number) {
                Ok(reply) => answer
                    .numbered
                    .extend((!reply.is_blank()).then_some((number, reply))),
                Err(fault) => unread.push((number, fault)),
            }
        }
        let mut marked = paper.mark(&answer, self.round)?;
        for (&number, marks) in &row.marks {
            unread.extend(
                marked
                    .overrule(number, marks, None)
                    .err()
                    .map(|fault| (number, fault)),
            );
        }
        for (number, fault) in unread {
            match marked.questions.get_mut(number.wrapping_sub(1)) {
                Some(question)
                    if !row.marks.contains_key(&number)
                        || question.posed.task.is_marked_by_hand() =>
                {
                    question.unread = Some(fault)
                }
                _ => warnings.push(fault),
            }
        }
        Ok(marked)
    }

    /// What a script that could not be read is worth until the examiner marks it by hand.
    pub(super) fn unread(&self, script: &Script) -> Option<Marked> {
        let blank = Answer {
            student: script.student.clone(),
            ..Answer::default()
        };
        let mut marked = self.papers[script.paper?].mark(&blank, self.round).ok()?;
        let fault = script.outcome.as_ref().err()?.faults().into_iter().next();
        marked
            .questions
            .iter_mut()
            .for_each(|question| question.unread = fault.clone());
        Some(marked)
    }

    fn paper_for(&self, labels: &Labels) -> Result<usize, Fault> {
        if self.papers.len() == 1 {
            return Ok(0);
        }
        let find = |key: fn(&Exercise) -> &Option<String>, given: &str| {
            let has_it = |paper: &Paper| {
                key(paper.exercise())
                    .as_ref()
                    .is_some_and(|own| is_same_name(own, given))
            };
            let mut places = (0..self.papers.len()).filter(|&place| has_it(&self.papers[place]));
            places.next().filter(|_| places.next().is_none())
        };
        match &labels.paper {
            Some(id) => find(|exercise| &exercise.paper, id).ok_or_else(|| unknown_paper(id)),
            None => (labels
                .student
                .as_ref()
                .and_then(|name| find(|exercise| &exercise.student, name)))
            .ok_or_else(|| fault!("grade-no-paper")),
        }
    }
}
