//! The steps that working is paid for, and which of them a reply has.
//!
//! The right pairing alone fixes the steps, so nothing that is written twice, or besides, adds one.

use std::collections::BTreeSet;

use super::diagnosis::{Cause, Credit, Diagnosis, Group};
use super::key::Key;
use super::model::model_notes;
use super::versions::{Set, Versions, set};
use super::working::Reading;
use crate::subject::{Marks, Record, share};
use crate::subjects::pairing::notes::{self, COLOURS, LIMBO, MEMBERS, REJECTED, S1, S2};
use crate::subjects::pairing::solution::{Decision, Depth};
use crate::tournament::{Placement, PlayerId};

/// A large bracket rejects dozens of pairs, and a few show that they are understood.
const MOST_REASONS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Members,
    Subgroups,
    Reason(Placement),
    Outcome,
    Colours([PlayerId; 2]),
}

/// Each step with what it earns. Half is for one that is right given the student's own slip.
pub(crate) type Steps = Vec<(Step, Credit)>;

#[derive(Clone, Debug)]
pub(crate) struct Tally {
    /// From the top down.
    pub brackets: Vec<Steps>,
    pub colours: Steps,
    pub is_shown: bool,
}

impl Tally {
    fn credits(&self) -> impl Iterator<Item = Credit> {
        let all = self.brackets.iter().flatten().chain(&self.colours);
        all.map(|&(_, credit)| credit)
    }

    pub fn len(&self) -> usize {
        self.credits().count()
    }

    pub fn count(&self, credit: Credit) -> usize {
        self.credits().filter(|&own| own == credit).count()
    }

    /// The part of these marks that the steps do not earn.
    pub fn unearned(&self, marks: Marks) -> Marks {
        let halves = 2 * self.count(Credit::Nothing) + self.count(Credit::Half);
        let exact = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
        share(marks, exact(halves), exact(2 * self.len()))
    }
}

pub(super) fn tally(key: &Key, reply: &Record, readings: &[Reading]) -> Tally {
    let last = key.brackets.last().map_or(0, Decision::number);
    let of_bracket = |right: &Decision| {
        let is_here = |reading: &&Reading| reading.decision.number().min(last) == right.number();
        in_bracket(key, right, &Vec::from_iter(readings.iter().filter(is_here)))
    };
    let says_something = |reading: &Reading| !reading.note.clone().without_empty().is_blank();
    Tally {
        brackets: key.brackets.iter().map(of_bracket).collect(),
        colours: on_colours(key, reply),
        is_shown: readings.iter().any(says_something)
            || reply.reasons(&COLOURS).is_some_and(|all| !all.is_empty()),
    }
}

/// What the notes on one bracket earn. It may have other players for the student, after a slip.
fn in_bracket(key: &Key, right: &Decision, readings: &[&Reading]) -> Steps {
    let in_place = || readings.iter().filter(|reading| !reading.is_astray);
    let worth = |reading: &Reading| match reading.decision.members() == right.members() {
        true => Credit::Full,
        false => Credit::Half,
    };
    // Whoever gives a step in two ways, one of them wrong, has not shown it.
    let credit = |is_wrong: &dyn Fn(&Cause) -> bool, is_shown: &dyn Fn(&Reading) -> bool| {
        let mut findings = readings.iter().flat_map(|reading| &reading.findings);
        let best = in_place().filter(|r| is_shown(r)).map(|r| worth(r)).min();
        (best.filter(|_| !findings.any(|found| is_wrong(&found.cause)))).unwrap_or(Credit::Nothing)
    };
    let is_group = |cause: &Cause, groups: &[Group]| matches!(cause, Cause::Group(wrong) if groups.contains(&wrong.group));
    let model = model_notes(key, right);
    let members = credit(&|cause| is_group(cause, &[Group::Bracket]), &has_members);
    let mut steps = vec![(Step::Members, members)];
    if model.iter().any(|note| subgroups(note).is_some()) {
        let is_wrong = |cause: &Cause| is_group(cause, &[Group::S1, Group::S2, Group::Limbo]);
        steps.push((Step::Subgroups, credit(&is_wrong, &has_subgroups)));
    }
    steps.extend(reasons(key, &model, readings, worth));
    let noted = Vec::from_iter(in_place().flat_map(|reading| notes::pairs(reading.note)));
    let is_wrong = |cause: &Cause| matches!(cause, Cause::Outcome { .. });
    steps.push((
        Step::Outcome,
        credit(&is_wrong, &|r| has_outcome(r, &noted)),
    ));
    steps
}

/// Its subgroups and Limbo together give the players of a bracket as well as a list does.
fn has_members(Reading { note, decision, .. }: &Reading) -> bool {
    let groups = [&S1, &S2, &LIMBO].map(|field| note.players(field));
    let grouped: Set = groups.into_iter().flatten().flatten().copied().collect();
    note.players(&MEMBERS).map_or(grouped, set) == set(&decision.members())
}

fn subgroups(note: &Record) -> Option<[&[PlayerId]; 2]> {
    let both = [note.players(&S1)?, note.players(&S2)?];
    both.iter().all(|group| !group.is_empty()).then_some(both)
}

fn has_subgroups(Reading { note, decision, .. }: &Reading) -> bool {
    let versions = Versions::of(decision);
    subgroups(note).is_some_and(|[s1, s2]| {
        versions.has(Group::S1, s1) && versions.has(Group::S2, s2) && set(s1).is_disjoint(&set(s2))
    })
}

/// The pairs may be spread over several notes. With none to make, the result is who moves down.
fn has_outcome(Reading { note, decision, .. }: &Reading, noted: &[[PlayerId; 2]]) -> bool {
    let accepted = decision.accepted();
    let left = [note.players(&LIMBO), notes::downfloaters(note)];
    let left: Set = left.into_iter().flatten().flatten().copied().collect();
    match &accepted.pairs[..] {
        [] => left == set(&accepted.downfloaters),
        pairs => (pairs.iter()).all(|&[a, b]| noted.contains(&[a, b]) || noted.contains(&[b, a])),
    }
}

fn rejected(note: &Record) -> impl Iterator<Item = Placement> {
    let all = note.reasons(&REJECTED).unwrap_or_default();
    all.iter().map(|(placement, _)| *placement)
}

/// Whether someone who pairs the bracket comes upon this choice, and has to turn it down.
fn arises(key: &Key, decision: &Decision, placement: Placement) -> bool {
    let is_it = |pair| placement.is_like(Placement::Pair(pair));
    let outlines = decision.outlines(Depth::Reasons);
    outlines.flat_map(|(own, _)| own.stages).any(|stage| {
        let is_in_first = stage
            .failed_first
            .is_some_and(|(first, _)| match placement {
                Placement::Pair(_) => first.pairs.iter().copied().any(is_it),
                Placement::Bye(player) => {
                    decision.ends_the_round() && first.downfloaters == [player]
                }
            });
        is_in_first && key.breach(placement).is_some()
            || stage.rejections().filter_map(|(pair, _)| pair).any(is_it)
    })
}

/// Any true reason against a choice that arises will do for one of the model's. Each wrong reason
/// cancels a right one, so that trying an article on every pair earns nothing.
fn reasons(
    key: &Key,
    model: &[Record],
    readings: &[&Reading],
    worth: impl Fn(&Reading) -> Credit,
) -> Steps {
    let is_wrong = |found: &&Diagnosis| {
        found.is_mistake() && matches!(found.cause, Cause::Reasons { .. } | Cause::Stranger)
    };
    let findings = readings.iter().flat_map(|reading| &reading.findings);
    let wrong: BTreeSet<Set> = findings.filter(is_wrong).map(|f| set(&f.players)).collect();
    let mut given: Vec<(Placement, Credit)> = Vec::new();
    for reading in readings {
        for placement in rejected(reading.note) {
            let is_judged = !reading.is_astray || key.breach(placement).is_some();
            if is_judged
                && !wrong.contains(&set(placement.players()))
                && !given.iter().any(|own| own.0.is_like(placement))
                && arises(key, &reading.decision, placement)
            {
                given.push((placement, worth(reading)));
            }
        }
    }
    given.sort_by_key(|&(_, credit)| credit);
    let standing = given.len().saturating_sub(wrong.len());
    let mut wanted: Vec<Placement> = Vec::new();
    for placement in model.iter().flat_map(rejected) {
        wanted.extend((!wanted.iter().any(|own| own.is_like(placement))).then_some(placement));
    }
    let count = wanted.len().min(MOST_REASONS);
    wanted.retain(|placement| !given.iter().any(|own| own.0.is_like(*placement)));
    let cancelled = given.split_off(standing).into_iter().map(|own| own.0);
    let missing = wanted
        .into_iter()
        .chain(cancelled)
        .map(|own| (own, Credit::Nothing));
    let all = given.into_iter().chain(missing).take(count);
    all.map(|(own, credit)| (Step::Reason(own), credit))
        .collect()
}

/// One step for each board. A board of the student's own stands in for a right one that is not made.
fn on_colours(key: &Key, reply: &Record) -> Steps {
    let cited = reply.reasons(&COLOURS).unwrap_or_default();
    let is_explained = |pair @ [a, b]: [PlayerId; 2]| {
        let right = key.colours(a, b).map(|(_, ground)| ground.rule());
        let own = cited
            .iter()
            .filter(|own| own.0.is_like(Placement::Pair(pair)));
        let mut rules = own
            .map(|(_, article)| article.rule(key.edition()))
            .peekable();
        a != b && right.is_some() && rules.peek().is_some() && rules.all(|rule| rule == right)
    };
    let made = Vec::from_iter(reply.pairing().pairs.iter().map(|pair| pair.players()));
    let mut seated = Set::new();
    let mut own = made.iter().copied().filter(|&pair @ [a, b]| {
        let is_first = seated.insert(a) && seated.insert(b);
        is_first && !key.has(Placement::Pair(pair)) && is_explained(pair)
    });
    let step = |pair @ [a, b]: [PlayerId; 2]| match is_explained(pair) {
        true => (Step::Colours(pair), Credit::Full),
        false if made.contains(&pair) || made.contains(&[b, a]) => {
            (Step::Colours(pair), Credit::Nothing)
        }
        false => (own.next()).map_or((Step::Colours(pair), Credit::Nothing), |own| {
            (Step::Colours(own), Credit::Half)
        }),
    };
    let boards = key.pairing.boards.iter().map(|board| board.players());
    boards.map(step).collect()
}
