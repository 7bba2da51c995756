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
const SIEVE_WORDS: usize = 512;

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
                for &b in &hand.tabled(large).values {
                    let (less, more) = (a.min(b), a.max(b));
                    keep(a + b);
                    keep(a * b);
                    keep(more - less);
                    if more % less == 0 {
                        keep(more / less);
                    }
                }
            }
        }
        // Zero is not positive.
        sieve[0] &= !1;
        high.sort_unstable();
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
                for b in self.between(first.saturating_mul(a), last.saturating_mul(a)) {
                    if b % a == 0 {
                        found.insert((b / a) as i64);
                    }
                }
            }
            if a >= first {
                for b in self.between(a.saturating_sub(last), a - first) {
                    found.insert((a - b) as i64);
                }
                for b in self.between(a / last, a / first) {
                    if a % b == 0 {
                        found.insert((a / b) as i64);
                    }
                }
            }
        }
    }
}
