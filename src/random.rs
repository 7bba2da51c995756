//! Seeded randomness. Users store seeds, so nothing here may ever change what it gives.
//!
//! Only the raw bits come from a crate: ranges and shuffles there have changed between releases.

use crate::bits::{has_several, without_lowest};
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// Spreads each bit of a number over all of the result. No two numbers give the same.
pub(crate) fn mixed(number: u64) -> u64 {
    SplitMix64::seed_from_u64(number).next_u64()
}

/// Random choices that depend on a seed and an index alone.
#[derive(Clone, Debug)]
pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// No two pairs of seed and index share a state.
    pub fn new(seed: u64, index: u64) -> Stream {
        let key = mixed(seed);
        let mut mixer = SplitMix64::seed_from_u64(key ^ index);
        let words = [mixer.next_u64(), key, mixer.next_u64(), mixer.next_u64()];
        let mut state = [0; 32];
        state.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
        Stream(Xoshiro256PlusPlus::from_seed(state))
    }

    /// A number from 0 to `last`, both included, without bias.
    pub fn up_to(&mut self, last: u64) -> u64 {
        let Some(count) = last.checked_add(1) else {
            return self.0.next_u64();
        };
        loop {
            let scaled = u128::from(self.0.next_u64()) * u128::from(count);
            let fraction = scaled as u64;
            // Lemire's method. The first test nearly always spares the division.
            if fraction >= count || fraction >= count.wrapping_neg() % count {
                return (scaled >> 64) as u64;
            }
        }
    }

    /// A place in a list of `len` items, which must not be empty.
    pub fn index(&mut self, len: usize) -> usize {
        self.up_to(len as u64 - 1) as usize
    }

    /// One of some items. If there are none, it draws nothing.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.index(items.len())])
    }

    /// The position of one of the set bits of a mask, which must have some. A lone bit draws nothing.
    pub fn bit_of(&mut self, mut mask: u32) -> usize {
        if has_several(mask) {
            for _ in 0..self.index(mask.count_ones() as usize) {
                mask = without_lowest(mask);
            }
        }
        mask.trailing_zeros() as usize
    }

    /// Fisher and Yates's shuffle, from the end.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
