//! The one paper of a mock exam, from a blueprint that is drawn by chance for any subject.

use std::cell::Cell;

use super::blueprint::{Blueprint, Item, Wanted};
use super::search::Job;
use super::setting::set_exam;
use crate::document::{Message, msg};
use crate::exercise::Exercise;
use crate::render::Language;
use crate::subject::{Dice, Kind, Marks, Request, Rubric, Search, Topic, times};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// So many questions are of the subject's usual kind, and one is of each other kind.
const USUAL_QUESTIONS: usize = 3;
const USUAL_MARKS: usize = 10;
const OTHER_MARKS: usize = 5;

/// A rule that takes more work than this to find is too rare for a short paper.
const TRIAL_BUDGET: u64 = 1_500;

/// An exercise for each question. `progress` hears how many steps are done, out of how many.
pub(crate) fn mock_paper(
    subject: SubjectId,
    edition: Edition,
    seed: u64,
    progress: &dyn Fn(usize, usize),
) -> Result<Vec<Exercise>, Message> {
    let blueprint = blueprint(subject, edition, seed);
    let (done, total) = (Cell::new(0), blueprint.searches() as usize);
    let step = |job: &Job| {
        progress(done.replace(done.get() + 1).min(total), total);
        job.run()
    };
    let run = |jobs: &[Job]| jobs.iter().map(step).collect();
    let exam = set_exam(&blueprint, seed, Language::default(), &run)?;
    let exercises = exam.papers.into_iter().flat_map(|paper| paper.exercises);
    let unlabelled = exercises.map(|exercise| Exercise {
        title: None,
        paper: None,
        ..exercise
    });
    Some(Vec::from_iter(unlabelled))
        .filter(|all| !all.is_empty())
        .ok_or_else(|| msg!("exam-no-rule"))
}

fn blueprint(subject: SubjectId, edition: Edition, seed: u64) -> Blueprint {
    let mut dice = Dice::new(seed, "mock exam");
    let usual = std::iter::repeat_n((subject.usual_kind(), USUAL_MARKS), USUAL_QUESTIONS);
    let others = subject.kinds().into_iter().skip(1);
    let (mut topics, mut asked, mut questions) = (subject.topics(edition), Vec::new(), Vec::new());
    topics.retain(Topic::is_rule);
    for (kind, marks) in usual.chain(others.map(|kind| (kind, OTHER_MARKS))) {
        dice.shuffle(&mut topics);
        topics.sort_by_key(|topic| (topic.is_basic, asked.contains(&topic.slug)));
        let mut requests = topics.iter().map(|topic| request(topic, kind, dice.seed()));
        let Some(first) = requests.find(|request| is_common(subject, request)) else {
            continue;
        };
        asked.push(first.topic.slug);
        questions.push(Item::Generated(Box::new(Wanted {
            subject,
            first,
            others: Vec::new(),
            varies: false,
            marks: Some(times(Marks::ONE, marks)),
            is_bare: kind.asks_for_facts,
        })));
    }
    Blueprint {
        title: None,
        students: vec![None],
        seed: Some(seed),
        minutes: None,
        instructions: None,
        rubric: Rubric::default(),
        questions,
    }
}

fn request(topic: &Topic, kind: &'static Kind, seed: u64) -> Request {
    Request {
        round: kind.usual.map(|(_, round)| round),
        ..Request::new(topic.clone(), kind, seed)
    }
}

fn is_common(subject: SubjectId, request: &Request) -> bool {
    let trial = Request {
        budget: TRIAL_BUDGET,
        ..request.clone()
    };
    (request.kinds.iter()).all(|kind| request.topic.is_tested_by(kind))
        && subject.generate(&trial, Search::new(&mut |_| ())).is_ok()
}
