//! Nested odd cycles, and the matching inside them.

use super::NONE;
use super::bits::Bits;

/// An edge as its two ends, in the direction of travel.
pub(super) type Link = (usize, usize);

/// A vertex (below the number of vertices) or a blossom.
pub(super) type Node = usize;

#[derive(Default)]
pub(super) struct Blossom {
    /// An odd cycle that starts at the child with the base. Empty once the blossom is dissolved.
    children: Vec<Node>,
    /// From each child to the next. Those at odd places are matched.
    links: Vec<Link>,
    pub members: Bits,
    /// The blossom's dual. Empty stands for zero.
    pub dual: Vec<i128>,
}

pub(super) struct Blossoms {
    vertices: usize,
    blossoms: Vec<Blossom>,
    spare: Vec<Node>,
    parent: Vec<Node>,
    /// Leads to the outermost blossom, as `parent` does, but with shortcuts.
    leader: Vec<Node>,
    base: Vec<usize>,
}

impl Blossoms {
    pub fn new(vertices: usize) -> Blossoms {
        Blossoms {
            vertices,
            blossoms: Vec::new(),
            spare: Vec::new(),
            parent: vec![NONE; vertices],
            leader: vec![NONE; vertices],
            base: (0..vertices).collect(),
        }
    }

    /// The most nodes that can exist at once.
    pub fn capacity(&self) -> usize {
        self.vertices + self.vertices / 2
    }

    pub fn base(&self, node: Node) -> usize {
        self.base[node]
    }

    /// The vertices of a blossom; `None` for a lone vertex.
    pub fn members(&self, node: Node) -> Option<&Bits> {
        Some(&self.blossoms[node.checked_sub(self.vertices)?].members)
    }

    pub fn for_each_vertex(&self, node: Node, mut visit: impl FnMut(usize)) {
        match self.members(node) {
            Some(members) => members.iter().for_each(visit),
            None => visit(node),
        }
    }

    pub fn outermost(&mut self, v: usize) -> Node {
        let mut top = v;
        while self.leader[top] != NONE {
            top = self.leader[top];
        }
        let mut node = v;
        while node != top {
            node = std::mem::replace(&mut self.leader[node], top);
        }
        top
    }

    /// Each outermost blossom with its base.
    pub fn outermost_blossoms(&mut self) -> impl Iterator<Item = (usize, &mut Blossom)> {
        let (parent, base) = (&self.parent, &self.base);
        ((self.vertices..).zip(&mut self.blossoms))
            .filter(|(node, blossom)| parent[*node] == NONE && !blossom.children.is_empty())
            .map(|(node, blossom)| (base[node], blossom))
    }

    pub fn into_those_with_duals(self) -> Vec<Blossom> {
        self.blossoms
            .into_iter()
            .filter(Blossom::has_dual)
            .collect()
    }

    pub fn shrink(&mut self, children: Vec<Node>, links: Vec<Link>) {
        let node = self.spare.pop().unwrap_or_else(|| {
            self.blossoms.push(Blossom::default());
            self.parent.push(NONE);
            self.leader.push(NONE);
            self.base.push(NONE);
            self.parent.len() - 1
        });
        let mut members = Bits::empty(self.vertices);
        for &child in &children {
            (self.parent[child], self.leader[child]) = (node, node);
            match self.members(child) {
                Some(inner) => members.add_all(inner),
                None => members.insert(child),
            }
        }
        self.base[node] = self.base[children[0]];
        self.blossoms[node - self.vertices] = Blossom {
            children,
            links,
            members,
            dual: Vec::new(),
        };
    }

    /// Dissolves the outermost blossoms among some vertices until each one left has a dual.
    pub fn dissolve_spent(&mut self, among: &Bits) {
        let nodes = self.vertices..self.parent.len();
        let is_among = |&node: &Node| self.parent[node] == NONE && among.contains(self.base[node]);
        let mut pending: Vec<Node> = nodes.filter(is_among).collect();
        while let Some(node) = pending.pop() {
            let blossom = &mut self.blossoms[node - self.vertices];
            if blossom.children.is_empty() || blossom.has_dual() {
                continue;
            }
            for child in std::mem::take(&mut blossom.children) {
                self.parent[child] = NONE;
                pending.extend((child >= self.vertices).then_some(child));
            }
            self.spare.push(node);
        }
        self.leader.copy_from_slice(&self.parent);
    }

    /// Rematches the inside of `node` so that `v` is its base. The caller sets the mate of `v`.
    pub fn rebase(&mut self, node: Node, v: usize, mate: &mut [usize]) {
        // Blossoms can nest thousands deep, which recursion would not survive.
        let mut pending = Vec::new();
        let mut next = Some((node, v));
        while let Some((outer, v)) = next {
            let mut child = v;
            while child != outer {
                let node = self.parent[child];
                self.base[node] = v;
                self.blossoms[node - self.vertices].turn_to(child, mate, &mut pending);
                child = node;
            }
            next = pending.pop();
        }
    }
}

impl Blossom {
    pub fn has_dual(&self) -> bool {
        self.dual.iter().any(|&limb| limb != 0)
    }

    /// Starts the cycle at `child`, and notes the children that need a new base in turn.
    fn turn_to(&mut self, child: Node, mate: &mut [usize], pending: &mut Vec<(Node, usize)>) {
        let size = self.children.len();
        let turn = self.children.iter().position(|&c| c == child).unwrap_or(0);
        self.children.rotate_left(turn);
        self.links.rotate_left(turn);
        for place in (1..size).step_by(2) {
            let was_matched = (place + turn) % size % 2 == 1;
            if !was_matched {
                let (x, y) = self.links[place];
                (mate[x], mate[y]) = (y, x);
                pending.extend([(self.children[place], x), (self.children[place + 1], y)]);
            }
        }
    }
}
