//! Finds a position for each question of each student: all different, and about equally hard.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::blueprint::{Blueprint, Item};
use super::papers::{Exam, ExamPaper, Part, padded};
use crate::document::{Message, Text, msg};
use crate::exercise::Exercise;
use crate::render::Language;
use crate::subject::{Dice, Found, Profile, Question, Request, Search};
use crate::subjects::SubjectId;
use crate::tournament::Round;

/// The position of middling effort among so many sets the standard for a question.
const SAMPLES: usize = 5;

/// A search for one student may take so many times the work that a sample took.
const WORK_ALLOWED: u64 = 40;

/// No letter that could be taken for a digit or for part of an article.
const CODE_LETTERS: &[u8] = b"HJKMNPQRTVWXYZ";

/// One search. Its outcome depends on nothing else, so jobs can run in any order, on any thread.
pub(crate) struct Job<'a> {
    subject: SubjectId,
    request: Request,
    efforts: RangeInclusive<u32>,
    demand: Demand,
    taken: &'a Taken,
}

pub(crate) struct Searched {
    found: Option<Found>,
    work: u64,
}

/// Runs jobs, and returns their outcomes in the same order.
pub(crate) type Runner<'r> = &'r dyn Fn(&[Job]) -> Vec<Searched>;

/// What is asked of a student's position. A search that fails is repeated with the next of these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Demand {
    OwnAnswer,
    OwnPosition,
    AnyPosition,
}

/// What the students so far have been given for one question.
#[derive(Default)]
struct Taken {
    answers: BTreeSet<String>,
    positions: BTreeSet<String>,
}

impl Taken {
    fn allows(&self, profile: &Profile, demand: Demand) -> bool {
        match demand {
            Demand::OwnAnswer => !self.answers.contains(&profile.answer),
            Demand::OwnPosition => !self.positions.contains(&profile.facts),
            Demand::AnyPosition => true,
        }
    }
}

impl Job<'_> {
    pub fn run(&self) -> Searched {
        let suits = |own: &Profile| {
            self.efforts.contains(&own.effort) && self.taken.allows(own, self.demand)
        };
        let mut work = 0;
        let search = Search {
            suits: Some(&suits),
            // Byes and forfeits make for more positions.
            strays: self.request.round == Some(Round::FIRST) || self.demand > Demand::OwnAnswer,
            progress: &mut |done| work = done,
        };
        let found = self.subject.generate(&self.request, search).ok();
        Searched { found, work }
    }
}

impl Blueprint {
    fn title(&self, language: Language) -> String {
        let is_on =
            |subject: &SubjectId| self.questions.iter().all(|item| item.subject == *subject);
        let subject = Text::Key(
            SubjectId::ALL
                .into_iter()
                .find(is_on)
                .map_or("several", |own| own.key()),
        );
        let untitled = || language.plain(&msg!("exam-title", subject).into());
        self.title.clone().unwrap_or_else(untitled)
    }

    /// The jobs that an exam takes if none has to be repeated.
    pub fn searches(&self) -> u64 {
        (self.questions.len() * (SAMPLES + self.students.len())) as u64
    }
}

/// The same blueprint and seed give the same exam, however `run` shares out the jobs.
pub(crate) fn set_exam(
    blueprint: &Blueprint,
    seed: u64,
    language: Language,
    run: Runner,
) -> Result<Exam, Message> {
    let mut dice = Dice::new(seed, "exam");
    let letter = |_| char::from(CODE_LETTERS[dice.place(CODE_LETTERS.len())]);
    let code: String = (0..3).map(letter).collect();
    let count = blueprint.students.len();
    let paper = |(student, number): (&Option<String>, usize)| ExamPaper {
        id: format!("{}-{code}", padded(number, count.max(10))),
        student: student.clone(),
        parts: Vec::new(),
    };
    let title = blueprint.title(language);
    let mut papers: Vec<ExamPaper> = blueprint.students.iter().zip(1..).map(paper).collect();
    for (item, number) in blueprint.questions.iter().zip(1_usize..) {
        let mut dice = Dice::new(seed, &format!("question {number}"));
        let topic = item.request.topic.name.clone();
        let positions =
            positions(item, count, &mut dice, run).ok_or(msg!("exam-not-found", number, topic))?;
        // Unless the marks are set they become those of the first paper, so that all have the same.
        let mut marks = item.marks;
        for (paper, found) in papers.iter_mut().zip(positions) {
            let profile = found.profile.clone();
            let mut exercise = Exercise {
                title: Some(title.clone()),
                rubric: blueprint.rubric,
                seed: None,
                paper: Some(paper.id.clone()),
                student: paper.student.clone(),
                ..Exercise::generated(item.subject, found, &item.request, language)
            };
            let question = Question {
                marks,
                ..exercise.asked().remove(0)
            };
            let posed = exercise
                .pose_one(question.clone(), number, None)
                .map_err(|fault| fault.cause)?;
            marks = Some(posed.out_of);
            exercise.questions = vec![Question { marks, ..question }];
            paper.parts.push(Part {
                topic: item.request.topic.clone(),
                is_bare: item.is_bare,
                exercise,
                posed,
                profile,
            });
        }
    }
    Ok(Exam {
        title,
        seed,
        papers,
    })
}

/// One position for each of `count` students.
fn positions(item: &Item, count: usize, dice: &mut Dice, run: Runner) -> Option<Vec<Found>> {
    let (standard, efforts) = standard(item, dice, run)?;
    let (mut taken, mut positions) = (Taken::default(), Vec::new());
    let mut demand = Demand::OwnAnswer;
    while positions.len() < count {
        let job = |_| Job {
            subject: item.subject,
            request: Request {
                seed: dice.seed(),
                ..standard.clone()
            },
            efforts: efforts.clone(),
            demand,
            taken: &taken,
        };
        let jobs: Vec<Job> = (positions.len()..count).take(32).map(job).collect();
        let (tried, mut finds) = (jobs.len(), 0);
        for found in run(&jobs).into_iter().filter_map(|outcome| outcome.found) {
            finds += 1;
            if taken.allows(&found.profile, demand) {
                taken.answers.insert(found.profile.answer.clone());
                taken.positions.insert(found.profile.facts.clone());
                positions.push(found);
            }
        }
        demand = match demand {
            _ if 2 * finds >= tried => demand,
            Demand::OwnAnswer => Demand::OwnPosition,
            Demand::OwnPosition => Demand::AnyPosition,
            // The standard was met once, so its like can be dealt out again.
            Demand::AnyPosition if finds == 0 => {
                let dealt = positions.iter().cloned().cycle().take(count);
                return Some(dealt.collect()).filter(|all: &Vec<_>| !all.is_empty());
            }
            Demand::AnyPosition => demand,
        };
    }
    Some(positions)
}

/// The request with its field, round and level fixed, and the efforts that count as alike.
fn standard(item: &Item, dice: &mut Dice, run: Runner) -> Option<(Request, RangeInclusive<u32>)> {
    let (request, taken) = (&item.request, Taken::default());
    let job = |_| Job {
        subject: item.subject,
        request: Request {
            seed: dice.seed(),
            ..request.clone()
        },
        efforts: 0..=u32::MAX,
        demand: Demand::OwnAnswer,
        taken: &taken,
    };
    let outcomes = run(&(0..SAMPLES).map(job).collect::<Vec<_>>());
    let work = outcomes.iter().map(|outcome| outcome.work).sum::<u64>() / SAMPLES as u64;
    let mut samples: Vec<Found> = outcomes.into_iter().filter_map(|o| o.found).collect();
    samples.sort_by_key(|found| found.profile.effort);
    let Profile {
        players,
        round,
        effort,
        difficulty,
        ..
    } = samples.get(samples.len() / 2)?.profile;
    let standard = Request {
        players,
        round: round.or(request.round),
        difficulty: Some(difficulty),
        budget: (WORK_ALLOWED * work).clamp(20_000, request.budget),
        ..request.clone()
    };
    let leeway = (effort / 6).max(2);
    Some((standard, effort.saturating_sub(leeway)..=effort + leeway))
}
