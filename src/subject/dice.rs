//! Chance that is the same on every platform: ChaCha, and 32-bit integers only.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// Each `purpose` gives its own sequence for one seed.
    pub fn new(seed: u64, purpose: &str) -> Dice {
        let mut key = [0; 32];
        let bytes = seed.to_le_bytes().into_iter().chain(purpose.bytes());
        key.iter_mut().zip(bytes).for_each(|(slot, b)| *slot = b);
        Dice(ChaCha8Rng::from_seed(key))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 up to, but without, `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0.next_u32() % bound.max(1)
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub fn within(&mut self, range: RangeInclusive<u8>) -> u8 {
        let (low, high) = range.into_inner();
        let step = self.below(u32::from(high.saturating_sub(low)) + 1);
        low + u8::try_from(step).unwrap_or(0)
    }

    /// From `low` up to and with `high`.
    pub fn between(&mut self, low: u16, high: u16) -> u16 {
        low + u16::try_from(self.below(u32::from(high.saturating_sub(low)) + 1)).unwrap_or(0)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.place(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.place(last + 1));
        }
    }

    /// A place in a list of this length.
    pub fn place(&mut self, length: usize) -> usize {
        self.below(u32::try_from(length).unwrap_or(u32::MAX)) as usize
    }
}

/// FNV-1a, which stays the same from one version of the program to the next.
pub(crate) fn fingerprint(text: &str) -> u64 {
    (text.bytes()).fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
