//! Sets of vertices, one bit each.

#[derive(Clone, Debug, Default)]
pub(super) struct Bits(Vec<u64>);

impl Bits {
    pub fn empty(size: usize) -> Bits {
        Bits(vec![0; size.div_ceil(64)])
    }

    pub fn full(size: usize) -> Bits {
        let mut words = vec![u64::MAX; size / 64];
        if !size.is_multiple_of(64) {
            words.push((1 << (size % 64)) - 1);
        }
        Bits(words)
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn contains(&self, v: usize) -> bool {
        self.0[v / 64] >> (v % 64) & 1 == 1
    }

    pub fn insert(&mut self, v: usize) {
        self.0[v / 64] |= 1 << (v % 64);
    }

    pub fn remove(&mut self, v: usize) {
        self.0[v / 64] &= !(1 << (v % 64));
    }

    pub fn add_all(&mut self, other: &Bits) {
        add_words(&mut self.0, &other.0);
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        members(&self.0)
    }
}

pub(super) fn add_words(set: &mut [u64], other: &[u64]) {
    for (word, more) in set.iter_mut().zip(other) {
        *word |= more;
    }
}

pub(super) fn members(words: &[u64]) -> impl Iterator<Item = usize> + '_ {
    words.iter().enumerate().flat_map(|(index, &word)| {
        let rests = std::iter::successors(Some(word), |&rest| Some(rest & rest.wrapping_sub(1)));
        (rests.take_while(|&rest| rest != 0))
            .map(move |rest| index * 64 + rest.trailing_zeros() as usize)
    })
}

/// The first vertex that is in both `a` and `b`, is not in `except`, and is `wanted`.
#[inline]
pub(super) fn find_common(
    a: &[u64],
    b: &[u64],
    except: Option<&Bits>,
    mut wanted: impl FnMut(usize) -> bool,
) -> Option<usize> {
    for (index, (a, b)) in a.iter().zip(b).enumerate() {
        let mut rest = a & b & except.map_or(u64::MAX, |set| !set.0[index]);
        while rest != 0 {
            let v = index * 64 + rest.trailing_zeros() as usize;
            if wanted(v) {
                return Some(v);
            }
            rest &= rest - 1;
        }
    }
    None
}

/// The pairs of vertex ids that have no edge, whatever their classes.
#[derive(Clone, Debug)]
pub(crate) struct Bars {
    row_words: usize,
    words: Vec<u64>,
}

impl Bars {
    /// No bars among the ids below `size`.
    pub fn new(size: usize) -> Bars {
        let row_words = size.div_ceil(64);
        Bars {
            row_words,
            words: vec![0; row_words * size],
        }
    }

    pub fn bar(&mut self, a: usize, b: usize) {
        self.words[a * self.row_words + b / 64] |= 1 << (b % 64);
        self.words[b * self.row_words + a / 64] |= 1 << (a % 64);
    }

    /// Bars every two of these ids from each other.
    pub fn bar_group(&mut self, ids: &[usize]) {
        let mut group = Bits::empty(self.row_words * 64);
        ids.iter().for_each(|&id| group.insert(id));
        for id in ids {
            add_words(&mut self.words[id * self.row_words..], group.words());
        }
    }

    pub fn holds(&self, a: usize, b: usize) -> bool {
        self.words[a * self.row_words + b / 64] >> (b % 64) & 1 == 1
    }
}
