//! Direct encounter, one pass at a time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::Solver;
use crate::subjects::tiebreaks::code::Code;
use crate::subjects::tiebreaks::crosstable::Place;
use crate::subjects::tiebreaks::exact::{Exact, exact, mean, whole};
use crate::subjects::tiebreaks::mistake::Mistake;
use crate::subjects::tiebreaks::rules::Rule;

/// The separate standings of one group, and what they decide.
#[derive(Clone, Debug)]
pub(crate) struct Pass {
    /// The highest sum first.
    pub members: Vec<Member>,
    pub verdict: Verdict,
    /// Whether a forfeit inside the group was left out.
    pub omits_forfeit: bool,
    pub has_repeated_games: bool,
    /// The groups that it leaves, the best first.
    pub parts: Vec<Vec<Place>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub place: Place,
    /// The points against each member met.
    pub against: BTreeMap<Place, Exact>,
    pub sum: Exact,
    /// With a win against each member not met.
    pub best_case: Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    AllMet,
    /// Games are missing, and so many of the leaders cannot be caught.
    Leaders(usize),
    /// Games are missing in a round robin, where best cases do not apply.
    Unfinished,
}

impl Pass {
    pub fn places(&self) -> Vec<Place> {
        self.members.iter().map(|member| member.place).collect()
    }

    pub fn rule(&self) -> Rule {
        match self.verdict {
            Verdict::AllMet | Verdict::Unfinished => Rule::AllMet,
            Verdict::Leaders(_) => Rule::NotAllMet,
        }
    }
}

impl Solver {
    /// The groups that are left in the end, the best first, and every pass.
    pub(super) fn encounter(&self, group: &[Place], code: Code) -> (Vec<Vec<Place>>, Vec<Pass>) {
        let (mut settled, mut passes) = (Vec::new(), Vec::new());
        let mut open = vec![group.to_vec()];
        while let Some(group) = open.pop() {
            if group.len() < 2 || !passes.is_empty() && self.makes(Mistake::NeverStartsAgain) {
                settled.push(group);
                continue;
            }
            let pass = self.pass(&group, code);
            match pass.parts.len() {
                1 => settled.push(group),
                _ => open.extend(pass.parts.iter().rev().cloned()),
            }
            passes.push(pass);
        }
        (settled, passes)
    }

    fn pass(&self, group: &[Place], code: Code) -> Pass {
        let inside: HashSet<Place> = group.iter().copied().collect();
        let (mut members, mut omits_forfeit, mut has_repeated_games) = (Vec::new(), false, false);
        for &place in group {
            let mut games = BTreeMap::<Place, Vec<Exact>>::new();
            for cell in &self.line(place).cells {
                let Some(other) = cell.opponent.filter(|other| inside.contains(other)) else {
                    continue;
                };
                match cell.is_played() || self.forfeits_are_games(code) {
                    true => games.entry(other).or_default().push(exact(cell.points)),
                    false => omits_forfeit = true,
                }
            }
            has_repeated_games |= games.values().any(|points| points.len() > 1);
            let against = games.into_iter().filter_map(|(other, points)| {
                match self.makes(Mistake::RepeatedGamesAdded) {
                    true => Some((other, points.iter().sum())),
                    false => Some((other, mean(&points)?)),
                }
            });
            let against = BTreeMap::from_iter(against);
            let sum: Exact = against.values().sum();
            let best_case = sum + exact(self.table.win) * whole(group.len() - 1 - against.len());
            members.push(Member {
                place,
                against,
                sum,
                best_case,
            });
        }
        members.sort_by_key(|member| (Reverse(member.sum), member.place));
        let verdict = self.verdict(&members);
        let parts = match verdict {
            Verdict::AllMet => Vec::from_iter(members.chunk_by(|a, b| a.sum == b.sum)),
            Verdict::Leaders(count) => members[..count]
                .chunks(1)
                .chain([&members[count..]])
                .collect(),
            Verdict::Unfinished => vec![&members[..]],
        };
        let places = |part: &[Member]| {
            let mut places = Vec::from_iter(part.iter().map(|member| member.place));
            places.sort_unstable();
            places
        };
        let parts = parts.into_iter().map(places).collect();
        Pass {
            members,
            verdict,
            omits_forfeit,
            has_repeated_games,
            parts,
        }
    }

    fn verdict(&self, members: &[Member]) -> Verdict {
        let have_all_met = members
            .iter()
            .all(|own| own.against.len() + 1 == members.len());
        let is_beyond_reach = |&at: &usize| {
            members[at + 1..]
                .iter()
                .all(|other| other.best_case < members[at].sum)
        };
        match () {
            _ if have_all_met || self.makes(Mistake::SplitWithGamesMissing) => Verdict::AllMet,
            _ if !self.table.is_swiss() || self.makes(Mistake::BestCasesSkipped) => {
                Verdict::Unfinished
            }
            _ => Verdict::Leaders((0..members.len() - 1).take_while(is_beyond_reach).count()),
        }
    }
}
