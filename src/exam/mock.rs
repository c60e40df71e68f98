//! The one paper of a mock exam, on rules that are drawn by chance, for any subject or for all.

use super::blueprint::{Blueprint, Item, Wanted, read_blueprint};
use super::search::Job;
use super::setting::set_exam;
use crate::document::{Message, msg};
use crate::exercise::Exercise;
use crate::render::Language;
use crate::subject::{Dice, Kind, Marks, Request, Rubric, Topic, times};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// So many questions are of the subject's usual kind, and one is of each other kind.
const USUAL_QUESTIONS: usize = 3;
const USUAL_MARKS: usize = 10;
const OTHER_MARKS: usize = 5;

/// A rule that takes more work than this to find is too rare for a short paper.
const BUDGET: u64 = 1_200;
const LEAST_TRIES: usize = 10;

/// The blueprint of a whole exam, across all subjects.
pub(crate) const WHOLE_EXAM: &str = include_str!("../../exercises/examples/whole-exam.yaml");

/// An exercise for each question, on one subject or else on all. `progress` hears how many are set,
/// out of how many.
pub(crate) fn mock_paper(
    subject: Option<SubjectId>,
    edition: Edition,
    seed: u64,
    progress: &dyn Fn(usize, usize),
) -> Result<Vec<Exercise>, Message> {
    let paper = match subject {
        Some(subject) => on_one_subject(subject, edition, seed, progress),
        None => on_all_subjects(edition, seed, progress).unwrap_or_default(),
    };
    Some(paper)
        .filter(|paper| !paper.is_empty())
        .ok_or_else(|| msg!("exam-no-rule"))
}

fn on_all_subjects(
    edition: Edition,
    seed: u64,
    progress: &dyn Fn(usize, usize),
) -> Option<Vec<Exercise>> {
    let source = WHOLE_EXAM.replace(
        &format!("rules: {}", Edition::default()),
        &format!("rules: {edition}"),
    );
    let (items, mut dice) = (
        read_blueprint(source.as_bytes()).ok()?.value.questions,
        Dice::new(seed, "mock exam"),
    );
    let set = |(place, item): (usize, &Item)| {
        progress(place, items.len());
        let Item::Generated(wanted) = item else {
            return None;
        };
        let mut requests = Vec::from_iter([&wanted.first].into_iter().chain(&wanted.others));
        dice.shuffle(&mut requests);
        let mut tries = requests.into_iter().cycle().take(LEAST_TRIES);
        tries.find_map(|own| {
            question(
                &blueprint(wanted.subject, &own.topic, own.kinds[0], wanted.marks),
                dice.seed(),
            )
        })
    };
    items.iter().enumerate().map(set).collect()
}

fn on_one_subject(
    subject: SubjectId,
    edition: Edition,
    seed: u64,
    progress: &dyn Fn(usize, usize),
) -> Vec<Exercise> {
    let mut plan = vec![(subject.usual_kind(), USUAL_MARKS); USUAL_QUESTIONS];
    plan.extend(
        subject
            .kinds()
            .iter()
            .skip(1)
            .map(|&kind| (kind, OTHER_MARKS)),
    );
    let (mut dice, mut topics) = (Dice::new(seed, "mock exam"), subject.topics(edition));
    topics.retain(Topic::is_rule);
    let mut paper: Vec<Exercise> = Vec::new();
    for (place, &(kind, marks)) in plan.iter().enumerate() {
        progress(place, plan.len());
        dice.shuffle(&mut topics);
        let is_asked = |topic: &Topic| paper.iter().any(|own| own.teaches == [topic.article]);
        topics.sort_by_key(|topic| (topic.is_basic, is_asked(topic)));
        // A subject with few rules gets several tries at each, for it may find one position twice.
        let fit = topics
            .iter()
            .filter(|topic| topic.is_tested_by(kind))
            .cycle();
        let mut found = fit.take(topics.len().max(LEAST_TRIES)).filter_map(|topic| {
            question(
                &blueprint(subject, topic, kind, Some(times(Marks::ONE, marks))),
                dice.seed(),
            )
        });
        let next = found.find(|new| paper.iter().all(|own| own.to_yaml() != new.to_yaml()));
        paper.extend(next);
    }
    paper
}

/// For one student and one question, so that a rule which is not found can give way to another.
fn blueprint(
    subject: SubjectId,
    topic: &Topic,
    kind: &'static Kind,
    marks: Option<Marks>,
) -> Blueprint {
    let wanted = Wanted {
        subject,
        first: Request {
            round: kind.usual.map(|(_, round)| round),
            budget: BUDGET,
            ..Request::new(topic.clone(), kind, 0)
        },
        others: Vec::new(),
        varies: false,
        marks,
        is_bare: kind.asks_for_facts,
    };
    Blueprint {
        title: None,
        students: vec![None],
        seed: None,
        minutes: None,
        instructions: None,
        rubric: Rubric::default(),
        questions: vec![Item::Generated(wanted.into())],
    }
}

fn question(blueprint: &Blueprint, seed: u64) -> Option<Exercise> {
    let run = |jobs: &[Job]| jobs.iter().map(Job::run).collect();
    let mut exam = set_exam(blueprint, seed, Language::default(), &run).ok()?;
    Some(Exercise {
        title: None,
        paper: None,
        ..exam.papers.pop()?.exercises.pop()?
    })
}
