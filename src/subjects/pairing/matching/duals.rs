//! The potentials of the vertices, kept by group.
//!
//! A group is the vertices of one class that have one potential. Outside blossoms, an edge's slack
//! is its cost less the potentials of its ends, so whether it is tight depends on their groups only.

use super::Graph;
use super::bits::{add_words, members};

/// Where a search has left a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Unreached,
    Outer,
    Inner,
}

#[derive(Default)]
pub(super) struct Duals {
    width: usize,
    words: usize,
    group_of: Vec<usize>,
    class: Vec<usize>,
    label: Vec<Label>,
    potentials: Vec<i128>,
    members: Vec<u64>,
    /// For each group, the vertices to which its edges are tight.
    tight: Vec<u64>,
}

impl Duals {
    /// Every potential zero.
    pub fn new(graph: Graph) -> Duals {
        let (classes, width) = (graph.costs.classes(), graph.costs.width());
        let mut duals = Duals {
            width,
            words: graph.vertices.len().div_ceil(64),
            group_of: graph.vertices.iter().map(|vertex| vertex.class).collect(),
            class: (0..classes).collect(),
            potentials: vec![0; classes * width],
            ..Duals::default()
        };
        duals.split(|_| Label::Unreached);
        duals.find_tight(graph);
        duals
    }

    pub fn potential(&self, v: usize) -> &[i128] {
        self.group_potential(self.group_of[v])
    }

    pub fn tight_from(&self, v: usize) -> &[u64] {
        &self.tight[self.group_of[v] * self.words..][..self.words]
    }

    fn group_potential(&self, group: usize) -> &[i128] {
        &self.potentials[group * self.width..][..self.width]
    }

    fn group_members(&self, group: usize) -> &[u64] {
        &self.members[group * self.words..][..self.words]
    }

    /// Splits the groups by label, and drops the empty ones.
    pub fn split(&mut self, label_of: impl Fn(usize) -> Label) {
        let (old_class, old_potentials) = (
            std::mem::take(&mut self.class),
            std::mem::take(&mut self.potentials),
        );
        let mut successor = vec![None; old_class.len() * 3];
        self.label.clear();
        self.members.clear();
        for (v, group) in self.group_of.iter_mut().enumerate() {
            let (old, label) = (*group, label_of(v));
            *group = *successor[old * 3 + label as usize].get_or_insert_with(|| {
                self.class.push(old_class[old]);
                self.label.push(label);
                (self.potentials)
                    .extend_from_slice(&old_potentials[old * self.width..][..self.width]);
                self.members.resize(self.class.len() * self.words, 0);
                self.class.len() - 1
            });
            self.members[*group * self.words + v / 64] |= 1 << (v % 64);
        }
    }

    /// The largest step by which outer potentials can rise, or `limit` if that is less.
    /// `reaches(v, set)` says whether `v` has an edge out of its blossom into that set.
    pub fn largest_step(
        &self,
        graph: Graph,
        mut limit: Option<Vec<i128>>,
        mut reaches: impl FnMut(usize, &[u64]) -> bool,
    ) -> Option<Vec<i128>> {
        let mut step = vec![0; self.width];
        let is_below = |step: &Vec<i128>, limit: &Option<Vec<i128>>| {
            step.iter()
                .find(|&&limb| limb != 0)
                .is_some_and(|&limb| limb > 0)
                && limit.as_ref().is_none_or(|limit| step < limit)
        };
        let groups = 0..self.class.len();
        for a in groups.clone().filter(|&a| self.label[a] == Label::Outer) {
            let (own, unmatched) = (
                self.group_potential(a),
                graph.costs.unmatched(self.class[a]),
            );
            (0..self.width).for_each(|k| step[k] = unmatched[k] - own[k]);
            if is_below(&step, &limit) {
                limit = Some(step.clone());
            }
            for b in groups.clone() {
                let halvings = match self.label[b] {
                    Label::Outer if a <= b => 1,
                    Label::Unreached => 0,
                    _ => continue,
                };
                let Some(cost) = graph.costs.pair(self.class[a], self.class[b]) else {
                    continue;
                };
                let other = self.group_potential(b);
                (0..self.width).for_each(|k| step[k] = (cost[k] - own[k] - other[k]) >> halvings);
                if is_below(&step, &limit)
                    && members(self.group_members(a)).any(|v| reaches(v, self.group_members(b)))
                {
                    limit = Some(step.clone());
                }
            }
        }
        limit
    }

    /// Raises the outer potentials by `step` and lowers the inner ones.
    pub fn shift(&mut self, graph: Graph, step: &[i128]) {
        for (potential, label) in self.potentials.chunks_mut(self.width).zip(&self.label) {
            shift_dual(potential, *label, step);
        }
        self.find_tight(graph);
    }

    fn find_tight(&mut self, graph: Graph) {
        let mut tight = std::mem::take(&mut self.tight);
        tight.clear();
        tight.resize(self.members.len(), 0);
        for a in 0..self.class.len() {
            for b in a..self.class.len() {
                let (own, other) = (self.group_potential(a), self.group_potential(b));
                let is_tight =
                    |cost: &[i128]| (0..self.width).all(|k| cost[k] == own[k] + other[k]);
                if graph
                    .costs
                    .pair(self.class[a], self.class[b])
                    .is_some_and(is_tight)
                {
                    add_words(&mut tight[a * self.words..], self.group_members(b));
                    add_words(&mut tight[b * self.words..], self.group_members(a));
                }
            }
        }
        self.tight = tight;
    }
}

pub(super) fn shift_dual(dual: &mut [i128], label: Label, step: &[i128]) {
    for (limb, step) in dual.iter_mut().zip(step) {
        match label {
            Label::Outer => *limb += step,
            Label::Inner => *limb -= step,
            Label::Unreached => {}
        }
    }
}
