//! Tries the suspects in turn, within a fixed amount of work.

use std::cell::{Cell, OnceCell};

use super::suspects::{Clues, MOST};
use super::trial::{Case, distance, is_near};
use super::{Cause, Condition, event};
use crate::subjects::pairing::solution::Solution;
use crate::tournament::{Attempt, Round, Tournament};

/// For one round, in the units of [`Inquest::attempt`]: some 900 pairings of 100 players, or 25 of 1,000.
const WORK: usize = 600_000;
/// So many of each kind are tried even after another has fitted, since the file cannot tell them apart.
const ALWAYS_TRIED: usize = 4;
const MOST_CAUSES: usize = 4;
const MOST_CONDITIONS: usize = 6;
/// With enough conditions anything fits. So where one is not enough, each must put so many boards right.
const LEAST_GAIN: usize = 3;
/// More boards than this were hardly changed by hand.
const MOST_CHANGED: usize = 3;

/// The search in one tournament.
pub(crate) struct Search<'a> {
    tournament: &'a Tournament,
    /// Those of round 1, where other pairing numbers show best.
    first_causes: OnceCell<Vec<Cause>>,
}

impl<'a> Search<'a> {
    pub fn new(tournament: &'a Tournament) -> Search<'a> {
        Search {
            tournament,
            first_causes: OnceCell::new(),
        }
    }

    /// The causes of which any one would account for a round, or for most of it. Likeliest first.
    pub fn causes(&self, right: &Solution, recorded: &Attempt) -> Vec<Cause> {
        let find = |old_numbers| {
            let case = Case {
                tournament: self.tournament,
                right,
                recorded,
            };
            let work = Cell::new(WORK);
            Inquest { case, work }.causes(old_numbers)
        };
        match right.position.round {
            Round::FIRST => (self.first_causes.get_or_init(|| find(Vec::new()))).clone(),
            _ => find(self.old_numbers()),
        }
    }

    /// Each way in which round 1 suggests that the players were numbered.
    fn old_numbers(&self) -> Vec<Vec<Condition>> {
        let find = || {
            let position = self.tournament.position_before(Round::FIRST).ok()?;
            let recorded = self.tournament.recorded_pairing(Round::FIRST)?;
            Some(Search::new(self.tournament).causes(&Solution::new(position).ok()?, &recorded))
        };
        let causes = self.first_causes.get_or_init(|| find().unwrap_or_default());
        let numbers = causes.iter().map(|cause| {
            use Condition::{MovedInRanking, SwappedNumbers};
            let mut conditions = cause.conditions.clone();
            conditions.retain(|own| matches!(own, SwappedNumbers { .. } | MovedInRanking { .. }));
            conditions
        });
        numbers.filter(|own| !own.is_empty()).collect()
    }
}

/// The search in one round.
struct Inquest<'a> {
    case: Case<'a>,
    work: Cell<usize>,
}

/// Some conditions, and what came of them.
struct Trial {
    cause: Cause,
    paired: Solution,
}

impl Inquest<'_> {
    fn causes(&self, old_numbers: Vec<Vec<Condition>>) -> Vec<Cause> {
        let right = self.case.right;
        let start = self.case.compare(Vec::new(), right);
        let differing = start.left.placements().count();
        if differing == 0 {
            return Vec::new();
        }
        let general = event::suspects(&self.case).into_iter().map(|own| vec![own]);
        let general = Vec::from_iter(general.chain(old_numbers));

        let (mut causes, mut best) = self.extend(&start, right, &general);
        // An arbiter looks for a change by hand last of all, since it fits any small difference.
        if differing <= MOST_CHANGED && !causes.iter().any(|own| settles(own, &general)) {
            let players = start.left.players();
            let changed = (self.case).compare(vec![Condition::ChangedByHand { players }], right);
            causes.extend(Some(changed).filter(|own| own.is_whole() && self.is_mostly_paired(own)));
        }
        causes.truncate(MOST_CAUSES);

        let mut partial = None;
        while let Some(Trial { cause, paired }) = best.take().filter(|_| causes.is_empty()) {
            let (count, left) = (cause.conditions.len(), cause.left.placements().count());
            if 3 * left <= differing && self.is_worth_naming(&cause, differing) {
                partial = Some(cause.clone());
            }
            if count < MOST_CONDITIONS && differing >= LEAST_GAIN * (count + 1) {
                (causes, best) = self.extend(&cause, &paired, &general);
                causes.retain(|own| self.is_worth_naming(own, differing));
                causes.truncate(1);
            }
        }
        causes.extend(partial.filter(|_| causes.is_empty()));
        causes.into_iter().map(|own| self.pruned(own)).collect()
    }

    /// Adds each suspect to `taken`. Gives those that leave nothing, and the best of the others if
    /// it comes any nearer.
    fn extend(
        &self,
        taken: &Cause,
        paired: &Solution,
        general: &[Vec<Condition>],
    ) -> (Vec<Cause>, Option<Trial>) {
        let (mut whole, mut best) = (Vec::new(), None);
        let (mut nearest, mut tried) = (distance(paired, &taken.left), taken.conditions.clone());
        let mut fits = |more: &[Condition]| {
            if more.iter().all(|own| tried.contains(own)) {
                return false;
            }
            tried.extend_from_slice(more);
            let trial = self.attempt([&taken.conditions, more].concat());
            let Some(trial) = trial else { return false };
            if trial.cause.is_whole() {
                let is_named = self.is_mostly_paired(&trial.cause);
                whole.extend(is_named.then_some(trial.cause));
                return is_named;
            }
            let own = distance(&trial.paired, &trial.cause.left);
            if own < nearest {
                (nearest, best) = (own, Some(trial));
            }
            false
        };
        if !general.iter().any(|more| fits(more)) && is_near(paired, &taken.left) {
            let kinds = Clues::new(&self.case, paired, &taken.left).suspects();
            let (mut has_fitted, mut is_found) = ([false; 5], false);
            for place in 0..MOST {
                for (kind, has_fitted) in kinds.iter().zip(&mut has_fitted) {
                    let is_due = place < ALWAYS_TRIED || !(is_found || *has_fitted);
                    if let Some(suspect) = kind.get(place).filter(|_| is_due)
                        && fits(std::slice::from_ref(suspect))
                    {
                        *has_fitted = true;
                        is_found |= !matches!(suspect, Condition::SetByHand { .. });
                    }
                }
            }
        }
        (whole, best)
    }

    /// `None` also once the work is spent. A pairing costs more for each player in a large field,
    /// and late in a long event.
    fn attempt(&self, conditions: Vec<Condition>) -> Option<Trial> {
        let (players, round) = (self.case.tournament.size().0, self.case.round().index());
        let cost = players * (4 + round * round / 8 + players / 50);
        let work = Some(self.work.get()).filter(|&work| work > 0)?;
        self.work.set(work.saturating_sub(cost));
        let paired = self.case.pair(&conditions)?;
        let cause = self.case.compare(conditions, &paired);
        Some(Trial { cause, paired })
    }

    /// Whether the rules then give most of the recorded boards.
    fn is_mostly_paired(&self, cause: &Cause) -> bool {
        let others = cause.by_hand.placements().chain(cause.left.placements());
        2 * others.count() < self.case.recorded.placements().count()
    }

    fn is_worth_naming(&self, cause: &Cause, differing: usize) -> bool {
        let gain = differing.saturating_sub(cause.left.placements().count());
        gain >= LEAST_GAIN * cause.conditions.len() && self.is_mostly_paired(cause)
    }

    /// Without any condition that a later one has made needless.
    fn pruned(&self, mut cause: Cause) -> Cause {
        for place in (0..cause.conditions.len() - 1).rev() {
            let mut fewer = cause.conditions.clone();
            fewer.remove(place);
            let left = |cause: &Cause| cause.left.placements().count();
            if let Some(trial) = self.attempt(fewer).filter(|t| left(&t.cause) <= left(&cause)) {
                cause = trial.cause;
            }
        }
        cause
    }
}

/// Whether a change by hand would be a needless second guess beside this cause.
fn settles(cause: &Cause, general: &[Vec<Condition>]) -> bool {
    general.contains(&cause.conditions)
        || matches!(cause.conditions[..], [Condition::SetByHand { .. }])
}
