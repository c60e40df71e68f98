//! Splits each group that is still tied by the next tie-break of the list.

use std::cmp::Reverse;

use super::{Pass, Solver};
use crate::subjects::tiebreaks::code::Code;
use crate::subjects::tiebreaks::crosstable::Place;
use crate::subjects::tiebreaks::exact::Exact;
use crate::subjects::tiebreaks::mistake::Mistake;

#[derive(Clone, Debug)]
pub(crate) struct Ranking {
    pub list: Vec<Code>,
    /// For each code of the list, everyone's value.
    pub columns: Vec<Vec<Option<Exact>>>,
    /// The best first. Those of one group share a rank.
    pub groups: Vec<Vec<Place>>,
    pub steps: Vec<Step>,
}

/// One tie-break applied to one tied group.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    /// Its place in the list.
    pub column: usize,
    pub group: Vec<Place>,
    pub parts: Vec<Vec<Place>>,
    /// Those of direct encounter.
    pub passes: Vec<Pass>,
}

impl Solver {
    pub fn ranking(&self, list: &[Code]) -> Ranking {
        self.ranking_by(list, list.iter().map(|&code| self.values(code)).collect())
    }

    /// With values that may be somebody else's.
    pub fn ranking_by(&self, list: &[Code], columns: Vec<Vec<Option<Exact>>>) -> Ranking {
        let (mut groups, mut steps) = (vec![Vec::from_iter(0..self.table.lines.len())], Vec::new());
        for (column, (&code, values)) in list.iter().zip(&columns).enumerate() {
            for group in std::mem::take(&mut groups) {
                if group.len() < 2 {
                    groups.push(group);
                    continue;
                }
                let (parts, passes) = match code.has_value() {
                    true => (split(&group, values, code), Vec::new()),
                    false if self.makes(Mistake::WholeScoregroup) => {
                        self.encounter_of_scoregroup(&group, code)
                    }
                    false => self.encounter(&group, code),
                };
                groups.extend(parts.iter().cloned());
                steps.push(Step {
                    column,
                    group,
                    parts,
                    passes,
                });
            }
        }
        Ranking {
            list: list.to_vec(),
            columns,
            groups,
            steps,
        }
    }

    fn encounter_of_scoregroup(&self, group: &[Place], code: Code) -> (Vec<Vec<Place>>, Vec<Pass>) {
        let has_its_score = |place: &Place| {
            group
                .iter()
                .any(|&own| self.line(own).points == self.line(*place).points)
        };
        let all = Vec::from_iter((0..self.table.lines.len()).filter(has_its_score));
        let (parts, passes) = self.encounter(&all, code);
        (among(&parts, group), passes)
    }
}

/// Whoever has no value comes last.
fn split(group: &[Place], values: &[Option<Exact>], code: Code) -> Vec<Vec<Place>> {
    let merit = |place: Place| {
        values[place].map(|value| {
            if code.is_lower_better() {
                -value
            } else {
                value
            }
        })
    };
    let mut sorted = group.to_vec();
    sorted.sort_by_key(|&place| Reverse(merit(place)));
    sorted
        .chunk_by(|&a, &b| values[a] == values[b])
        .map(<[_]>::to_vec)
        .collect()
}

pub(crate) fn among(groups: &[Vec<Place>], places: &[Place]) -> Vec<Vec<Place>> {
    let kept = |group: &Vec<Place>| {
        Vec::from_iter(group.iter().copied().filter(|own| places.contains(own)))
    };
    groups
        .iter()
        .map(kept)
        .filter(|group| !group.is_empty())
        .collect()
}

impl Ranking {
    /// From the top, each player with their rank: 1, 2, 2, 4.
    pub fn ranked(&self) -> Vec<(Place, usize)> {
        let mut all = Vec::new();
        for group in &self.groups {
            let rank = all.len() + 1;
            all.extend(group.iter().map(|&place| (place, rank)));
        }
        all
    }

    /// In the order of the initial ranking.
    pub fn ranks(&self) -> Vec<usize> {
        let mut ranked = self.ranked();
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, rank)| rank).collect()
    }

    /// The order of these players alone.
    pub fn order_of(&self, places: &[Place]) -> Vec<Vec<Place>> {
        among(&self.groups, places)
    }

    /// The steps at which two or more of these players were still tied.
    pub fn steps_of(&self, places: &[Place]) -> impl Iterator<Item = &Step> {
        let has_two =
            |step: &&Step| places.iter().filter(|own| step.group.contains(own)).count() > 1;
        self.steps.iter().filter(has_two)
    }
}
