//! Finds a position for each question of each student: all different, and about equally hard.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::blueprint::Item;
use super::{Blueprint, Exam, Paper, Part, padded};
use crate::document::{Message, msg};
use crate::exercise::Marks;
use crate::render::Language;
use crate::subjects::pairing::generate::dice::Dice;
use crate::subjects::pairing::generate::difficulty::effort;
use crate::subjects::pairing::generate::search::Search;
use crate::subjects::pairing::generate::{Difficulty, Found, Request};
use crate::subjects::pairing::trace::Trace;
use crate::tournament::Round;

/// The position of middling effort among so many sets the standard for a question.
const SAMPLES: usize = 5;

/// A search for one student may take so many times the work that a sample took.
const WORK_ALLOWED: u64 = 40;

/// No letter that could be taken for a digit or for part of an article.
const CODE_LETTERS: &[u8] = b"HJKMNPQRTVWXYZ";

/// One search. Its outcome depends on nothing else, so jobs can run in any order, on any thread.
pub(crate) struct Job<'a> {
    request: Request,
    efforts: RangeInclusive<u32>,
    demand: Demand,
    taken: &'a Taken,
}

pub(crate) struct Outcome {
    found: Option<Found>,
    work: u64,
}

/// Runs jobs, and returns their outcomes in the same order.
pub(crate) type Runner<'r> = &'r dyn Fn(&[Job]) -> Vec<Outcome>;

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
    pairings: BTreeSet<String>,
    positions: BTreeSet<String>,
}

impl Taken {
    fn marks(trace: &Trace) -> [String; 2] {
        [
            format!("{:?}", trace.pairing()),
            format!("{:?}", trace.position()),
        ]
    }

    fn allows(&self, trace: &Trace, demand: Demand) -> bool {
        let [pairing, position] = Taken::marks(trace);
        match demand {
            Demand::OwnAnswer => !self.pairings.contains(&pairing),
            Demand::OwnPosition => !self.positions.contains(&position),
            Demand::AnyPosition => true,
        }
    }

    fn add(&mut self, trace: &Trace) {
        let [pairing, position] = Taken::marks(trace);
        self.pairings.insert(pairing);
        self.positions.insert(position);
    }
}

impl Job<'_> {
    pub fn run(&self) -> Outcome {
        let suits = |trace: &Trace| {
            self.efforts.contains(&effort(trace)) && self.taken.allows(trace, self.demand)
        };
        let is_first = self.request.round == Some(Round::FIRST);
        let mut search = Search::new(&self.request);
        search.suits = &suits;
        search.finds_compared = 2;
        // Byes and forfeits make for more positions.
        search.reach = u8::from(is_first || self.demand > Demand::OwnAnswer);
        let mut work = 0;
        let found = search.run(&mut |done| work = done).ok();
        Outcome { found, work }
    }
}

impl Blueprint {
    fn title(&self, language: Language) -> String {
        let untitled = || language.plain(&msg!("exam-title").into());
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
    let paper = |(student, number): (&Option<String>, usize)| Paper {
        id: format!("{}-{code}", padded(number, count.max(10))),
        student: student.clone(),
        parts: Vec::new(),
    };
    let mut papers: Vec<Paper> = blueprint.students.iter().zip(1..).map(paper).collect();
    for (item, number) in blueprint.questions.iter().zip(1_usize..) {
        let mut dice = Dice::new(seed, &format!("question {number}"));
        let topic = item.request.topic.with_name(item.request.edition);
        let positions = positions(&item.request, count, &mut dice, run).ok_or(msg!(
            "exam-not-found",
            number = number,
            topic = topic
        ))?;
        let mut marks = item.marks;
        for (paper, found) in papers.iter_mut().zip(positions) {
            paper.add(found, item, &mut marks, blueprint, language);
        }
    }
    let title = blueprint.title(language);
    Ok(Exam {
        title,
        edition: blueprint.edition,
        seed,
        papers,
    })
}

/// One position for each of `count` students.
fn positions(request: &Request, count: usize, dice: &mut Dice, run: Runner) -> Option<Vec<Found>> {
    let (standard, efforts) = standard(request, dice, run)?;
    let (mut taken, mut positions) = (Taken::default(), Vec::new());
    let mut demand = Demand::OwnAnswer;
    while positions.len() < count {
        let job = |_| Job {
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
            if taken.allows(&found.trace, demand) {
                taken.add(&found.trace);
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
fn standard(
    request: &Request,
    dice: &mut Dice,
    run: Runner,
) -> Option<(Request, RangeInclusive<u32>)> {
    let taken = Taken::default();
    let job = |_| Job {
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
    samples.sort_by_key(|found| effort(&found.trace));
    let middle = &samples.get(samples.len() / 2)?.trace;
    let (effort, position) = (effort(middle), middle.position());
    let standard = Request {
        players: u16::try_from(position.players.len()).ok(),
        round: Some(position.round),
        difficulty: Some(Difficulty::of(middle)),
        budget: (WORK_ALLOWED * work).clamp(20_000, request.budget),
        ..request.clone()
    };
    let leeway = (effort / 6).max(2);
    Some((standard, effort.saturating_sub(leeway)..=effort + leeway))
}

impl Paper {
    /// Unless `marks` are set, they become those of this part, so that all papers have the same.
    fn add(
        &mut self,
        found: Found,
        item: &Item,
        marks: &mut Option<Marks>,
        blueprint: &Blueprint,
        language: Language,
    ) {
        let trace = found.trace.clone();
        let mut exercise = found.into_exercise(&item.request, language);
        exercise.tournament = exercise.tournament.titled(blueprint.title(language));
        exercise.rubric = blueprint.rubric;
        let mut question = exercise.asked()[0].clone();
        let usual = question.usual_marks(&exercise.rubric, trace.position());
        question.marks = Some(*marks.get_or_insert(usual));
        exercise.questions = vec![question.clone()];
        exercise.seed = None;
        exercise.paper = Some(self.id.clone());
        exercise.student = self.student.clone();
        let topic = item.request.topic;
        self.parts.push(Part {
            topic,
            given: item.given,
            exercise,
            question,
            trace,
        });
    }
}
