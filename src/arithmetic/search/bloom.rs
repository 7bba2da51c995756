//! A Bloom filter with one hash: it tells most fractions outside a list from those in it, with no
//! sorting. It may wrongly say "yes", which only costs time, but never wrongly "no".
//!
//! Fractions are not reduced, so equal ones must hash alike whatever factor their parts share. The
//! hash is therefore the quotient in modular arithmetic, where such a factor cancels.

use crate::arithmetic::integer::{Int, inverse_of_odd};
use alloc::vec;
use alloc::vec::Vec;
use num_bigint::BigUint;
use num_traits::Unsigned;

#[derive(Clone, Debug)]
pub(super) struct BloomFilter {
    words: Vec<u64>,
}

impl BloomFilter {
    /// With a word for each hash, at most one bit in 64 is set.
    pub(super) fn of(hashes: &[u64]) -> BloomFilter {
        let mut words = vec![0; hashes.len().next_power_of_two()];
        for &hash in hashes {
            let (word, bit) = locate(hash, words.len());
            words[word] |= bit;
        }
        BloomFilter { words }
    }

    #[inline]
    pub(super) fn may_hold(&self, hash: u64) -> bool {
        let (word, bit) = locate(hash, self.words.len());
        self.words[word] & bit != 0
    }
}

#[inline]
fn locate(hash: u64, words: usize) -> (usize, u64) {
    let mixed = (hash ^ hash >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed >> 32) as usize & (words - 1), 1 << (mixed >> 58))
}

/// An unsigned integer whose fractions can go into a filter.
pub(in crate::arithmetic) trait Natural: Int + Unsigned {
    /// Whether a leaf may be a fraction. The narrowest search is quicker for knowing that none is.
    const TAKES_STAND_INS: bool = size_of::<Self>() > size_of::<u64>();

    /// A hash of the value `numer / denom`. The denominator is not zero.
    fn hash_quotient(numer: &Self, denom: &Self) -> u64;
}

macro_rules! impl_natural {
    ($($Type:ty),*) => {$(
        impl Natural for $Type {
            /// Modulo `2^64` only odd numbers divide, so the twos are counted apart.
            #[inline]
            fn hash_quotient(&numer: &Self, &denom: &Self) -> u64 {
                if numer == 0 {
                    return 0;
                }
                let (above, below) = (numer.trailing_zeros(), denom.trailing_zeros());
                let inverse = inverse_of_odd((denom >> below) as u64);
                let odd = ((numer >> above) as u64).wrapping_mul(inverse);
                odd ^ u64::from(above.wrapping_sub(below)) << 40
            }
        }
    )*};
}

impl_natural!(u64, u128);

/// Far from any power of two. Modulo `2^64`, numbers near `i64::MAX` would act like small ones, and
/// their values would collide.
const PRIME: u64 = 2_654_435_761;

impl Natural for BigUint {
    fn hash_quotient(numer: &BigUint, denom: &BigUint) -> u64 {
        let residue = |integer: &BigUint| {
            let digits = integer.iter_u32_digits().rev();
            digits.fold(0, |high, digit| (high << 32 | u64::from(digit)) % PRIME)
        };
        let (mut quotient, mut power) = (residue(numer), residue(denom));
        if quotient == 0 && power == 0 {
            return BigUint::hash_quotient(&(numer / PRIME), &(denom / PRIME));
        }
        // By Fermat's little theorem, this power of the denominator is its inverse.
        for bit in 0..u32::BITS {
            if (PRIME - 2) >> bit & 1 == 1 {
                quotient = quotient * power % PRIME;
            }
            power = power * power % PRIME;
        }
        quotient
    }
}
