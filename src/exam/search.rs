//! Finds a position for each student for one question: all different, and about equally hard.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::exercise::Exercise;

use crate::subject::{ARTICLE, Dice, Found, PAIRINGS, Profile, Request, Search, WRONG};
use crate::subjects::SubjectId;
use crate::tournament::PlayerId;

/// So many positions set the standard for a question. A rare standard costs dearly in each paper, so
/// more papers get more samples.
pub(super) fn samples_for(papers: usize) -> usize {
    FEWEST_SAMPLES + papers / 4
}
const FEWEST_SAMPLES: usize = 5;

/// A search for one student may take so many times the work that a sample took.
const WORK_ALLOWED: u64 = 80;
const LEAST_BUDGET: u64 = 20_000;

/// A rule that takes more work to find under another's standard is passed over.
const TRIAL_BUDGET: u64 = 8_000;

/// One search. Its outcome depends on nothing else, so jobs can run in any order, on any thread.
pub(crate) struct Job<'a> {
    standard: &'a Standard,
    seed: u64,
    demand: Demand,
    taken: &'a Taken,
}

pub(crate) struct Searched {
    found: Option<Found>,
    work: u64,
}

/// Runs jobs, and returns their outcomes in the same order.
pub(crate) type Runner<'r> = &'r dyn Fn(&[Job]) -> Vec<Searched>;

/// What every student's position must be like.
#[derive(Clone)]
pub(super) struct Standard {
    subject: SubjectId,
    pub request: Request,
    efforts: RangeInclusive<u32>,
    traps: Option<Vec<&'static str>>,
}

/// What is asked of a student's position. A search that fails is repeated with the next of these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Demand {
    /// Under half of its answer is that of any neighbour.
    UnlikeAnswer,
    OwnAnswer,
    OwnPosition,
    AnyPosition,
}

/// What the students so far have been given for one question.
#[derive(Default)]
struct Taken {
    answers: Vec<BTreeSet<String>>,
    positions: BTreeSet<String>,
    is_for_a_hall: bool,
}

impl Taken {
    /// A small field has too few pairings for more papers to be quite unlike each other.
    const NEIGHBOURS: usize = 20;
    /// More papers than this fill a hall. To keep all their answers apart the search would grow
    /// longer with every paper, so there only those of the nearest are.
    const CLASSROOM: usize = 60;
    const NEIGHBOURS_IN_A_HALL: usize = 10;

    fn add(&mut self, profile: &Profile) {
        self.answers.push(profile.answer.clone());
        self.positions.insert(profile.facts.clone());
    }

    fn allows(&self, profile: &Profile, demand: Demand) -> bool {
        let own = &profile.answer;
        let shared = |other| own.intersection(other).count();
        let reach = match self.is_for_a_hall {
            true => Taken::NEIGHBOURS_IN_A_HALL,
            false => usize::MAX,
        };
        let earlier = || self.answers.iter().rev().take(reach);
        let is_new = || !self.positions.contains(&profile.facts);
        let differs = || earlier().all(|other| other != own) && is_new();
        match demand {
            Demand::UnlikeAnswer => {
                let mut near = earlier().take(Taken::NEIGHBOURS);
                differs() && near.all(|other| 2 * shared(other) < own.len())
            }
            Demand::OwnAnswer => differs(),
            Demand::OwnPosition => is_new(),
            Demand::AnyPosition => true,
        }
    }
}

impl Job<'_> {
    pub fn run(&self) -> Searched {
        let Standard {
            subject,
            request,
            efforts,
            traps,
        } = self.standard;
        let suits = |own: &Profile| {
            efforts.contains(&own.effort)
                && traps.as_ref().is_none_or(|traps| *traps == own.traps)
                && self.taken.allows(own, self.demand)
        };
        let mut work = 0;
        let search = Search {
            suits: Some(&suits),
            traps: traps.as_deref().unwrap_or_default(),
            progress: &mut |done| work = done,
        };
        // That much is only a wish, and not worth a long search.
        let budget = request.budget
            / if self.demand == Demand::UnlikeAnswer {
                4
            } else {
                1
            };
        let request = Request {
            seed: self.seed,
            budget,
            ..request.clone()
        };
        let found = subject.generate(&request, search).ok();
        Searched { found, work }
    }
}

/// The searches for one question.
pub(super) struct Searcher<'r> {
    subject: SubjectId,
    dice: Dice,
    run: Runner<'r>,
    papers: usize,
    taken: Taken,
}

impl<'r> Searcher<'r> {
    pub fn new(subject: SubjectId, dice: Dice, run: Runner<'r>, papers: usize) -> Searcher<'r> {
        Searcher {
            subject,
            dice,
            run,
            papers,
            taken: Taken {
                is_for_a_hall: papers > Taken::CLASSROOM,
                ..Taken::default()
            },
        }
    }

    fn search(&mut self, standard: &Standard, count: usize, demand: Demand) -> Vec<Searched> {
        let job = |_| Job {
            standard,
            seed: self.dice.seed(),
            demand,
            taken: &self.taken,
        };
        (self.run)(&Vec::from_iter((0..count).map(job)))
    }

    /// The first position that meets a request.
    pub fn any(&mut self, request: &Request) -> Option<Found> {
        let open = self.open_standard(request.clone(), None);
        self.search(&open, 1, Demand::AnyPosition).pop()?.found
    }

    fn open_standard(&self, request: Request, traps: Option<Vec<&'static str>>) -> Standard {
        Standard {
            subject: self.subject,
            request,
            efforts: 0..=u32::MAX,
            traps,
        }
    }

    /// Those that are found, and the budget that a search like them needs.
    fn samples(&mut self, standard: &Standard, count: usize) -> (Vec<Profile>, u64) {
        let first = count.min(FEWEST_SAMPLES);
        let mut outcomes = self.search(standard, first, Demand::AnyPosition);
        // A search that fails takes its whole budget.
        if outcomes.iter().any(|outcome| outcome.found.is_some()) {
            outcomes.extend(self.search(standard, count - first, Demand::AnyPosition));
        }
        let work = outcomes.iter().map(|own| own.work).sum::<u64>() / outcomes.len() as u64;
        let found = outcomes
            .into_iter()
            .filter_map(|outcome| Some(outcome.found?.profile));
        (found.collect(), (WORK_ALLOWED * work).max(LEAST_BUDGET))
    }

    /// Fixes whatever a request leaves open, as it usually turns out. It has the field and the traps
    /// of the standard that it is to be `like`.
    pub fn standard(&mut self, request: &Request, like: Option<&Standard>) -> Option<Standard> {
        let players = like.map_or(request.players, |like| like.request.players);
        let request = &Request {
            players,
            ..request.clone()
        };
        let open = self.open_standard(request.clone(), like.and_then(|like| like.traps.clone()));
        let (samples, budget) = self.samples(&open, samples_for(self.papers));
        let alike = |own: &Profile| {
            let is_alike = |other: &&Profile| {
                (other.players, other.round, &other.traps) == (own.players, own.round, &own.traps)
            };
            Vec::from_iter(samples.iter().filter(is_alike))
        };
        let mut usual = samples.iter().map(alike).max_by_key(Vec::len)?;
        usual.sort_by_key(|profile| profile.effort);
        let middling = usual[usual.len() / 2];
        let leeway = (middling.effort / 6).max(2);
        Some(Standard {
            request: Request {
                players: middling.players,
                round: middling.round.or(request.round),
                difficulty: Some(middling.difficulty),
                budget: budget.min(request.budget),
                ..request.clone()
            },
            efforts: middling.effort.saturating_sub(leeway)..=middling.effort + leeway,
            traps: Some(middling.traps.clone()),
            ..open
        })
    }

    /// The same standard for the rule of another request, if that rule often meets it.
    pub fn transferred(&mut self, standard: &Standard, other: &Request) -> Option<Standard> {
        const TRIALS: usize = 2;
        let mut own = standard.clone();
        (own.request.topic, own.request.budget) = (other.topic.clone(), TRIAL_BUDGET);
        let (samples, budget) = self.samples(&own, TRIALS);
        own.request.budget = budget.min(other.budget);
        (samples.len() == TRIALS).then_some(own)
    }

    /// The players at whom its model answer points, if it points at any.
    fn wrong_board(&self, found: &Found) -> Option<BTreeSet<PlayerId>> {
        let question = found
            .questions
            .iter()
            .find(|own| own.kind.reply.contains(&&WRONG))?;
        let exercise = Exercise::new(self.subject, Arc::clone(&found.setting));
        let key = exercise
            .pose_one(question.clone(), 1, found.round)
            .ok()?
            .task
            .key()
            .ok()?;
        Some(key.players(&WRONG)?.iter().copied().collect())
    }

    /// One position for each of `count` students.
    pub fn positions(&mut self, standard: &Standard, count: usize) -> Option<Vec<Found>> {
        let kinds = &standard.request.kinds;
        let asks_for = |field| kinds.iter().any(|kind| kind.reply.contains(&field));
        let mut demand = match () {
            _ if asks_for(&PAIRINGS) => Demand::UnlikeAnswer,
            // The article is the whole answer, and that is varied by the standard.
            _ if asks_for(&ARTICLE) && !asks_for(&WRONG) => Demand::OwnPosition,
            _ => Demand::OwnAnswer,
        };
        let (mut positions, mut pointed_at) = (Vec::new(), BTreeSet::new());
        while positions.len() < count {
            // Finds of one batch cannot know of each other, so a batch is kept small.
            let tried = (count - positions.len()).clamp(2, 4 + positions.len() / 8);
            let outcomes = self.search(standard, tried, demand);
            let mut finds =
                Vec::from_iter(outcomes.into_iter().filter_map(|outcome| outcome.found));
            if demand <= Demand::OwnAnswer {
                finds.retain(|found| {
                    self.wrong_board(found)
                        .is_none_or(|board| pointed_at.insert(board))
                });
            }
            let is_scarce = 2 * finds.len() < tried;
            if finds.is_empty() && demand == Demand::AnyPosition {
                // The standard was met before, so its like can be dealt out again.
                let dealt = positions.iter().cloned().cycle().take(count);
                return Some(dealt.collect()).filter(|all: &Vec<_>| !all.is_empty());
            }
            for found in finds {
                if self.taken.allows(&found.profile, demand) {
                    self.taken.add(&found.profile);
                    positions.push(found);
                }
            }
            demand = match demand {
                _ if !is_scarce => demand,
                Demand::UnlikeAnswer => Demand::OwnAnswer,
                Demand::OwnAnswer => Demand::OwnPosition,
                _ => Demand::AnyPosition,
            };
        }
        positions.truncate(count);
        Some(positions)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::subject::Difficulty;

    fn profile(answer: usize, facts: usize) -> Profile {
        Profile {
            players: None,
            round: None,
            effort: 1,
            difficulty: Difficulty::Easy,
            traps: Vec::new(),
            answer: BTreeSet::from([answer.to_string()]),
            facts: facts.to_string(),
        }
    }

    #[test]
    fn an_answer_may_come_again_only_far_off_in_a_hall_and_a_position_never() {
        let mut taken = Taken::default();
        (0..11).for_each(|paper| taken.add(&profile(paper, paper)));
        for demand in [Demand::UnlikeAnswer, Demand::OwnAnswer] {
            taken.is_for_a_hall = false;
            assert!(!taken.allows(&profile(0, 99), demand));
            taken.is_for_a_hall = true;
            assert!(taken.allows(&profile(0, 99), demand));
            assert!(!taken.allows(&profile(1, 99), demand));
            assert!(!taken.allows(&profile(0, 0), demand));
        }
    }
}
