//! Positive integers that fit in a machine word, as in Countdown.
//!
//! No value passes the product of `number + 1` over the hand, which `fits` holds to an `i64`.
//! Small values are also kept as bits, so adding one number to a whole table is a shift.

use super::cache::{Cache, Hand, Stored, Subset};
use super::found::{Found, for_each_one};
use crate::arithmetic::Rules;
use alloc::{boxed::Box, vec::Vec};

/// The size of the largest subsets whose tables are kept. Larger ones are built one at a time.
const LARGEST_KEPT: u32 = 6;

/// The words of bits that a table keeps.
const LOW_WORDS: usize = 64;

/// The words of bits that sort a table's small values as it is built.
const SIEVE_WORDS: usize = 1024;

/// The values of one multiset.
#[derive(Clone)]
pub(super) struct Table {
    /// Ascending and distinct.
    values: Box<[u64]>,
    low: Box<[u64]>,
}

impl Stored for Table {
    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.values) + size_of_val(&*self.low)
    }
}

pub(super) fn fits(numbers: &[i64]) -> bool {
    let times_weight = |all: i64, number: &i64| all.checked_mul(number.checked_add(1)?);
    numbers.iter().try_fold(1, times_weight).is_some()
}

/// The numbers and the targets must be positive.
pub(super) fn sweep(cache: &mut Cache<Table>, numbers: &[i64], rules: Rules, found: &mut Found) {
    let largest = (numbers.len() as u32 - 1).clamp(1, LARGEST_KEPT);
    cache.with_hand(numbers, largest, Table::build, |hand| {
        for set in hand.usable(rules.any_subset) {
            if let Some(table) = hand.table(set) {
                table.report_shifted(0, found);
                continue;
            }
            for (small, large) in hand.splits(set) {
                let small = hand.tabled(small);
                match hand.table(large) {
                    Some(large) => large.report_with(small, found),
                    None => Table::build(hand, large).report_with(small, found),
                }
            }
        }
    });
}

impl Table {
    fn build(hand: &Hand<'_, Table>, set: Subset) -> Table {
        let mut sieve = [0_u64; SIEVE_WORDS];
        let mut high = Vec::new();
        let mut keep = |value: u64| {
            if value < 64 * SIEVE_WORDS as u64 {
                sieve[value as usize / 64] |= 1 << (value % 64);
            } else {
                high.push(value);
            }
        };
        if let Some(number) = hand.single(set) {
            keep(number.unsigned_abs());
        }
        for (small, large) in hand.splits(set) {
            for &a in &hand.tabled(small).values {
                let large = &hand.tabled(large).values;
                let (below, above) = large.split_at(large.partition_point(|&b| b < a));
                for &b in below {
                    keep(a + b);
                    keep(a * b);
                    keep(a - b);
                    if a % b == 0 {
                        keep(a / b);
                    }
                }
                let divisor = Divisor::new(a);
                for &b in above {
                    keep(a + b);
                    keep(a * b);
                    keep(b - a);
                    keep(divisor.quotient_or_zero(b));
                }
            }
        }
        // Zero is not positive.
        sieve[0] &= !1;
        // The values come in ascending runs, which the stable sort merges.
        high.sort();
        high.dedup();
        let sieved: usize = sieve.iter().map(|word| word.count_ones() as usize).sum();
        let mut values = Vec::with_capacity(sieved + high.len());
        for_each_one(&sieve, |value| values.push(value));
        values.append(&mut high);
        Table {
            values: values.into(),
            low: sieve[..LOW_WORDS].into(),
        }
    }

    /// The values from `least` to `most`.
    #[inline]
    fn between(&self, least: u64, most: u64) -> impl Iterator<Item = u64> {
        let start = self.values.partition_point(|&value| value < least);
        let rest = self.values[start..].iter().copied();
        rest.take_while(move |&value| value <= most)
    }

    /// Reports each value plus `shift`.
    #[inline]
    fn report_shifted(&self, shift: i64, found: &mut Found) {
        if shift < found.last && !found.insert_shifted(&self.low, shift) {
            let source = |target: i64| (target as u64).saturating_add_signed(-shift);
            for value in self.between(source(found.first), source(found.last)) {
                found.insert(value as i64 + shift);
            }
        }
    }

    /// Reports what one operation makes of a value of this table and one of `other`.
    fn report_with(&self, other: &Table, found: &mut Found) {
        let (first, last) = (found.first as u64, found.last as u64);
        for &a in &other.values {
            self.report_shifted(a as i64, found);
            self.report_shifted(-(a as i64), found);
            if a == 1 {
                self.report_shifted(0, found);
            } else {
                for &b in self.values.iter().take_while(|&&b| a * b <= last) {
                    found.insert((a * b) as i64);
                }
                let divisor = Divisor::new(a);
                for b in self.between(first.saturating_mul(a), last.saturating_mul(a)) {
                    found.insert(divisor.quotient_or_zero(b) as i64);
                }
            }
            if a >= first {
                for b in self.between(a.saturating_sub(last), a - first) {
                    found.insert((a - b) as i64);
                }
                for &b in self
                    .values
                    .iter()
                    .take_while(|&&b| b.saturating_mul(first) <= a)
                {
                    if b.saturating_mul(last) >= a && a % b == 0 {
                        found.insert((a / b) as i64);
                    }
                }
            }
        }
    }
}

/// Exact division by one number, as a multiplication by its inverse modulo `2^64`.
struct Divisor {
    twos: u32,
    odd_inverse: u64,
    greatest_quotient: u64,
}

impl Divisor {
    #[inline]
    fn new(divisor: u64) -> Divisor {
        let twos = divisor.trailing_zeros();
        let odd = divisor >> twos;
        // The first guess has five right bits, and each of Newton's steps doubles them.
        let step = |x: u64, _| x.wrapping_mul(2_u64.wrapping_sub(odd.wrapping_mul(x)));
        Divisor {
            twos,
            odd_inverse: (0..4).fold(odd.wrapping_mul(3) ^ 2, step),
            greatest_quotient: u64::MAX / divisor,
        }
    }

    /// The map permutes the words and takes multiples to their quotients, so all else lies above.
    #[inline]
    fn quotient_or_zero(&self, value: u64) -> u64 {
        let quotient = value.wrapping_mul(self.odd_inverse).rotate_right(self.twos);
        if quotient <= self.greatest_quotient {
            quotient
        } else {
            0
        }
    }
}
