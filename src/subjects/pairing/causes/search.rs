//! Tries the suspects in turn, within a fixed amount of work.

use std::cell::Cell;

use super::suspects::{Clues, KINDS, MOST};
use super::trial::{Case, distance, is_near};
use super::{Cause, Condition, event};
use crate::subjects::pairing::solution::Solution;
use crate::tournament::Round;

/// For one round, in the units of [`Search::attempt`]: some 900 pairings of 100 players, or 25 of 1,000.
const WORK: usize = 600_000;
/// So many of each kind are tried even after another has fitted, since the file cannot tell them apart.
const ALWAYS_TRIED: usize = 4;
const MOST_CAUSES: usize = 4;
/// Conditions in one cause. Round 1 has the most upsets, and its regular pattern shows each clearly.
const MOST_IN_ROUND_1: usize = 6;
const MOST_LATER: usize = 2;
/// With enough conditions anything fits. So where one is not enough, each must put so many boards right.
const LEAST_GAIN: usize = 3;
/// More boards than this were hardly changed by hand.
const MOST_CHANGED: usize = 3;

/// `old_numbers` are the ways in which round 1 suggests that the players were numbered.
pub(super) fn causes(case: Case, old_numbers: Vec<Vec<Condition>>) -> Vec<Cause> {
    let work = Cell::new(WORK);
    Search { case, work }.causes(old_numbers)
}

struct Search<'a> {
    case: Case<'a>,
    work: Cell<usize>,
}

/// Some conditions, and what came of them.
struct Trial {
    cause: Cause,
    paired: Solution,
}

impl Search<'_> {
    fn causes(&self, old_numbers: Vec<Vec<Condition>>) -> Vec<Cause> {
        let right = self.case.right;
        let start = self.case.compare(Vec::new(), right);
        let differing = start.differing();
        if differing == 0 {
            return Vec::new();
        }
        let general = event::suspects(&self.case).into_iter().map(|own| vec![own]);
        let general = Vec::from_iter(general.chain(old_numbers));

        let (mut causes, best) = self.extend(&start, right, &general);
        // Setting one of the boards by hand fits many a small difference, so it comes last, and once.
        causes.sort_by_key(is_set_by_hand);
        causes.dedup_by(|a, b| is_set_by_hand(a) && is_set_by_hand(b));
        causes.truncate(MOST_CAUSES);
        // A change by hand fits any, so it is only offered beside a mere coincidence.
        let settles = |own: &Cause| is_set_by_hand(own) || general.contains(&own.conditions);
        if differing <= MOST_CHANGED && !causes.iter().any(settles) {
            let players = start.left.players();
            let changed = (self.case).compare(vec![Condition::ChangedByHand { players }], right);
            if changed.is_whole() && self.is_mostly_paired(&changed) {
                // One board can only differ in its colours, and players do sit down wrongly.
                causes.insert(if differing == 1 { 0 } else { causes.len() }, changed);
            }
        }
        if causes.is_empty() {
            let mut found = self.several_by_hand(&start);
            if !found.iter().any(Cause::is_whole) {
                found.extend(best.and_then(|best| self.pile_up(best, &general, differing)));
            }
            let doubt = |own: &Cause| own.differing() + LEAST_GAIN * own.conditions.len();
            causes.extend(found.into_iter().min_by_key(doubt));
        }
        causes
    }

    fn most_conditions(&self) -> usize {
        match self.case.round() {
            Round::FIRST => MOST_IN_ROUND_1,
            _ => MOST_LATER,
        }
    }

    /// The oddest boards set by hand together, since one of them alone may put nothing right.
    fn several_by_hand(&self, start: &Cause) -> Vec<Cause> {
        let (right, differing) = (self.case.right, start.differing());
        let clues = Clues::new(&self.case, right, &start.left);
        let oddest = [false, true].map(|counted| clues.set_by_hand(counted));
        let most = match is_near(right, &start.left) {
            true => self.most_conditions().min(differing / LEAST_GAIN),
            false => 0,
        };
        let sets = oddest
            .iter()
            .flat_map(|all| (2..=most).filter_map(|count| all.get(..count)));
        let trials = sets.filter_map(|set| self.attempt(set.to_vec()));
        (trials.filter_map(|trial| self.worth_naming(trial.cause, differing))).collect()
    }

    /// Where no one condition is enough, adds more to the best for as long as that helps.
    fn pile_up(
        &self,
        mut best: Trial,
        general: &[Vec<Condition>],
        differing: usize,
    ) -> Option<Cause> {
        let is_first = self.case.round() == Round::FIRST;
        let mut named = None;
        loop {
            let (cause, count) = (&best.cause, best.cause.conditions.len());
            named = self.worth_naming(cause.clone(), differing).or(named);
            let is_promising = is_first || cause.differing() + LEAST_GAIN <= differing;
            if count >= self.most_conditions()
                || differing < LEAST_GAIN * (count + 1)
                || !is_promising
            {
                return named;
            }
            let (whole, nearer) = self.extend(cause, &best.paired, general);
            match (whole.into_iter().next(), nearer) {
                (Some(whole), _) => return self.worth_naming(whole, differing).or(named),
                (None, Some(nearer)) => best = nearer,
                (None, None) => return named,
            }
        }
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
            let (mut has_fitted, mut is_found) = ([false; KINDS], false);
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
        let others = cause.by_hand.placements().count() + cause.differing();
        2 * others < self.case.recorded.placements().count()
    }

    /// The cause without those of its conditions that do little, if it then accounts for much.
    fn worth_naming(&self, mut cause: Cause, differing: usize) -> Option<Cause> {
        let is_worth_it = |cause: &Cause| {
            2 * cause.differing() + LEAST_GAIN * cause.conditions.len() <= differing
                && self.is_mostly_paired(cause)
        };
        for place in (0..cause.conditions.len()).rev() {
            if cause.conditions.len() > 1 && is_worth_it(&cause) {
                let mut fewer = cause.conditions.clone();
                fewer.remove(place);
                let without = self.attempt(fewer)?.cause;
                if without.differing() < cause.differing() + LEAST_GAIN {
                    cause = without;
                }
            }
        }
        Some(cause).filter(is_worth_it)
    }
}

fn is_set_by_hand(cause: &Cause) -> bool {
    matches!(cause.conditions[..], [Condition::SetByHand { .. }])
}
