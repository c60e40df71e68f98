//! What a note about one bracket may rightly say of its groups and its result.

use std::collections::BTreeSet;

use super::diagnosis::{Cause, Diagnosis, Group, WrongGroup};
use super::key::Key;
use super::slips::{self, Move};
use crate::subject::{FindingKind, Record};
use crate::subjects::pairing::notes::{self, LIMBO, REMAINDER, S1, S2};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::solution::{Decision, Depth};
use crate::subjects::pairing::trace::{Candidate, Stage};
use crate::tournament::{PlayerId, each_once};

pub(super) type Set = BTreeSet<PlayerId>;

pub(super) fn set(players: &[PlayerId]) -> Set {
    players.iter().copied().collect()
}

pub(super) fn group_finding(group: Group, noted: &[PlayerId], right: Vec<PlayerId>) -> Diagnosis {
    let rule = match group {
        Group::Bracket | Group::Remainder => Rule::Brackets,
        Group::S1 | Group::S2 | Group::Limbo => Rule::Subgroups,
    };
    let players = set(noted)
        .symmetric_difference(&set(&right))
        .copied()
        .collect();
    let noted = noted.to_vec();
    let cause = Cause::Group(Box::new(WrongGroup {
        group,
        noted,
        right,
    }));
    Diagnosis::new(FindingKind::Working, rule, players, cause)
}

/// Everything that the groups and the result of one bracket are, at some stage of pairing it.
#[derive(Clone, Default)]
pub(super) struct Versions {
    groups: Vec<(Group, Vec<PlayerId>)>,
    outcomes: Vec<Candidate>,
    /// Whether the answer's own pairs have no subgroups that could be compared.
    has_gaps: bool,
}

impl Versions {
    pub fn of(decision: &Decision) -> Versions {
        let mut versions = Versions::default();
        versions.add(decision);
        versions
    }

    fn add(&mut self, decision: &Decision) {
        for (outline, _) in decision.outlines(Depth::Outcome) {
            for stage in &outline.stages {
                let mut add =
                    |group, players: &[PlayerId]| self.groups.push((group, players.to_vec()));
                if stage.stage == Stage::MovedDown {
                    // S1 begins as the first MDPs, whichever are paired in the end.
                    let all = &outline.bracket.moved_down;
                    let (first, rest) = all.split_at(stage.s1.len().min(all.len()));
                    for (limbo, s1) in [(stage.limbo, stage.s1), (rest, first)] {
                        add(Group::Limbo, limbo);
                        add(Group::S1, s1);
                    }
                } else {
                    add(Group::Remainder, &stage.members());
                }
                let exchanged = stage.exchange.map(|exchange| (exchange.s1, exchange.s2));
                for (s1, s2) in [(stage.s1, stage.s2)].into_iter().chain(exchanged) {
                    add(Group::S1, s1);
                    add(Group::S2, s2);
                }
            }
            self.outcomes.push(outline.bracket.accepted);
        }
    }

    pub fn add_own(&mut self, own: Option<&Decision>, moves: &[Move]) {
        self.outcomes.push(slips::candidate(moves));
        match own {
            Some(own) => self.add(own),
            None => self.has_gaps = true,
        }
    }

    fn of_group(&self, group: Group) -> impl Iterator<Item = &Vec<PlayerId>> {
        let versions = self.groups.iter().filter(move |found| found.0 == group);
        versions.map(|(_, players)| players)
    }

    pub fn has(&self, group: Group, noted: &[PlayerId]) -> bool {
        let mut versions = self.of_group(group).peekable();
        (versions.peek().is_none() && noted.is_empty()) || versions.any(|v| set(v) == set(noted))
    }

    /// A remainder may be written down as a bracket of its own.
    pub fn is_bracket(&self, decision: &Decision, noted: &[PlayerId]) -> bool {
        set(noted) == set(&decision.members())
            || !noted.is_empty() && self.has(Group::Remainder, noted)
    }

    /// The first group that a note has wrong. The later ones follow from it.
    pub fn wrong_group(&self, right: &Versions, note: &Record) -> Option<Diagnosis> {
        let noted = [
            (Group::Limbo, &LIMBO),
            (Group::S1, &S1),
            (Group::S2, &S2),
            (Group::Remainder, &REMAINDER),
        ];
        let (group, noted) = (noted.into_iter().filter(|_| !self.has_gaps))
            .filter_map(|(group, field)| Some((group, note.players(field)?)))
            .find(|(group, noted)| !self.has(*group, noted))?;
        let distance =
            |version: &&Vec<PlayerId>| set(version).symmetric_difference(&set(noted)).count();
        let nearest = right.of_group(group).min_by_key(distance);
        Some(group_finding(
            group,
            noted,
            nearest.cloned().unwrap_or_default(),
        ))
    }

    pub fn wrong_outcome(
        &self,
        key: &Key,
        decision: &Decision,
        note: &Record,
    ) -> Option<Diagnosis> {
        let (pairs, downfloaters) = (notes::pairs(note), notes::downfloaters(note));
        let moved_down = set(&decision.moved_down());
        let fits = |outcome: &Candidate| {
            let has = |&[a, b]: &[PlayerId; 2]| {
                outcome.pairs.iter().any(|p| *p == [a, b] || *p == [b, a])
            };
            // The Limbo may be listed among the downfloaters or apart from them.
            let all = set(&outcome.downfloaters);
            let are_its =
                |noted: &[PlayerId]| set(noted) == all || set(noted) == &all - &moved_down;
            pairs.iter().all(has) && downfloaters.is_none_or(are_its)
        };
        if self.outcomes.iter().any(fits) {
            return None;
        }
        let downfloaters = downfloaters.unwrap_or_default().to_vec();
        let players = [pairs.as_flattened(), &downfloaters].concat();
        let is_candidate = set(&players).len() == players.len()
            && players.iter().all(|&player| key.card(player).is_some());
        let objection = is_candidate.then(|| decision.object_to_choices(&pairs, &downfloaters));
        let rule = objection
            .flatten()
            .map_or(Rule::Candidate, |found| found.rule);
        let cause = Cause::Outcome {
            noted: Candidate {
                pairs,
                downfloaters,
            },
            right: decision.accepted(),
        };
        Some(Diagnosis::new(
            FindingKind::Working,
            rule,
            each_once(players),
            cause,
        ))
    }
}
