//! What a note about one bracket may rightly say of its groups and its result.

use std::collections::BTreeSet;

use super::finding::{Detail, Finding, FindingKind, Group, WrongGroup};
use super::slips::{self, Move};
use super::solved::Key;
use crate::exercise::BracketNote;
use crate::subjects::pairing::engine::{Decision, Depth};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{Candidate, Choice, Stage, Step, each_once};
use crate::tournament::PlayerId;

pub(super) type Set = BTreeSet<PlayerId>;

pub(super) fn set(players: &[PlayerId]) -> Set {
    players.iter().copied().collect()
}

pub(super) fn group_finding(group: Group, noted: &[PlayerId], right: Vec<PlayerId>) -> Finding {
    let rule = match group {
        Group::Bracket | Group::Remainder => Rule::Brackets,
        Group::S1 | Group::S2 | Group::Limbo => Rule::Subgroups,
    };
    let players = set(noted)
        .symmetric_difference(&set(&right))
        .copied()
        .collect();
    let noted = noted.to_vec();
    let detail = Detail::Group(Box::new(WrongGroup {
        group,
        noted,
        right,
    }));
    Finding::new(FindingKind::Working, rule, players, detail)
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
        let mut events = Vec::new();
        decision.record(Depth::Outcome, &mut events);
        for event in events {
            match event.step {
                Step::Subgroups {
                    stage,
                    s1,
                    s2,
                    limbo,
                } => {
                    if stage == Stage::MovedDown {
                        // S1 begins as the first MDPs, whichever are paired in the end.
                        let mut first = decision.moved_down();
                        let rest = first.split_off(s1.len().min(first.len()));
                        self.groups
                            .extend([(Group::Limbo, limbo), (Group::S1, s1.clone())]);
                        self.groups
                            .extend([(Group::S1, first), (Group::Limbo, rest)]);
                    } else {
                        self.groups.push((Group::Remainder, event.players));
                    }
                    self.groups.extend([(Group::S1, s1), (Group::S2, s2)]);
                }
                Step::Chosen {
                    choice: Choice::Exchange { s1, s2, .. },
                } => {
                    self.groups.extend([(Group::S1, s1), (Group::S2, s2)]);
                }
                Step::Accepted { candidate, .. } => self.outcomes.push(candidate),
                _ => {}
            }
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

    fn has(&self, group: Group, noted: &[PlayerId]) -> bool {
        let mut versions = self.of_group(group).peekable();
        (versions.peek().is_none() && noted.is_empty()) || versions.any(|v| set(v) == set(noted))
    }

    /// A remainder may be written down as a bracket of its own.
    pub fn is_bracket(&self, decision: &Decision, noted: &[PlayerId]) -> bool {
        set(noted) == set(&decision.members())
            || !noted.is_empty() && self.has(Group::Remainder, noted)
    }

    /// The first group that a note has wrong. The later ones follow from it.
    pub fn wrong_group(&self, right: &Versions, note: &BracketNote) -> Option<Finding> {
        let noted = [
            (Group::Limbo, &note.limbo),
            (Group::S1, &note.s1),
            (Group::S2, &note.s2),
            (Group::Remainder, &note.remainder),
        ];
        let (group, noted) = (noted.into_iter().filter(|_| !self.has_gaps))
            .filter_map(|(group, noted)| Some((group, noted.as_deref()?)))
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
        note: &BracketNote,
    ) -> Option<Finding> {
        let pairs = note.pairs.clone().unwrap_or_default();
        let moved_down = set(&decision.moved_down());
        let fits = |outcome: &Candidate| {
            let has = |&[a, b]: &[PlayerId; 2]| {
                outcome.pairs.iter().any(|p| *p == [a, b] || *p == [b, a])
            };
            // The Limbo may be listed among the downfloaters or apart from them.
            let all = set(&outcome.downfloaters);
            let are_its =
                |noted: &Vec<PlayerId>| set(noted) == all || set(noted) == &all - &moved_down;
            pairs.iter().all(has) && note.downfloaters.as_ref().is_none_or(are_its)
        };
        if self.outcomes.iter().any(fits) {
            return None;
        }
        let downfloaters = note.downfloaters.clone().unwrap_or_default();
        let players = [pairs.as_flattened(), &downfloaters].concat();
        let is_candidate = set(&players).len() == players.len()
            && players
                .iter()
                .all(|&player| key.field.card(player).is_some());
        let objection = is_candidate.then(|| decision.object_to_choices(&pairs, &downfloaters));
        let rule = objection
            .flatten()
            .map_or(Rule::Candidate, |found| found.rule);
        let detail = Detail::Outcome {
            noted: Candidate {
                pairs,
                downfloaters,
            },
            right: decision.accepted(),
        };
        Some(Finding::new(
            FindingKind::Working,
            rule,
            each_once(players),
            detail,
        ))
    }
}
