//! A bit set that tells most magnitudes outside a list from those in it, with no sorting.
//!
//! Integers below 2^53 are exact as floats and division rounds correctly, so equal fractions have
//! equal quotients. A sketch may wrongly say "yes", which only costs time, but never wrongly "no".

use super::magnitude::{Magnitude, Natural};
use alloc::vec;
use alloc::vec::Vec;

/// Every numerator and denominator must be below this.
pub(super) const LIMIT: u128 = 1 << f64::MANTISSA_DIGITS;

#[derive(Clone, Debug)]
pub(super) struct Sketch {
    words: Vec<u64>,
}

impl Sketch {
    /// With a word for each value, at most one bit in 64 is set.
    pub(super) fn of<N: Natural>(values: &[Magnitude<N>]) -> Sketch {
        let mut words = vec![0; values.len().next_power_of_two()];
        for value in values {
            let (word, bit) = locate(value, words.len());
            words[word] |= bit;
        }
        Sketch { words }
    }

    pub(super) fn may_hold<N: Natural>(&self, value: &Magnitude<N>) -> bool {
        let (word, bit) = locate(value, self.words.len());
        self.words[word] & bit != 0
    }
}

fn locate<N: Natural>(value: &Magnitude<N>, words: usize) -> (usize, u64) {
    let bits = value.quotient().to_bits();
    let hash = (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((hash >> 32) as usize & (words - 1), 1 << (hash >> 58))
}
