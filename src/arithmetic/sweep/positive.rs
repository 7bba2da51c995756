//! Positive integers that fit in a machine word, as in Countdown.
//!
//! No value passes the joint weight of the hand, which `fits` holds to an `i64`.
//! Small values are also kept as bits, so adding one number to a whole table is a shift.

use super::cache::{Cache, HandTables, HeapSize};
use super::found::{Found, for_each_one};
use crate::arithmetic::Rules;
use crate::arithmetic::fraction::joint_weight;
use crate::arithmetic::hand::{Hand, Subset};
use crate::arithmetic::integer::inverse_of_odd;
use crate::arithmetic::sort::sort_distinct;
use crate::interrupt::{Interrupted, Nanos, Stop};
use alloc::{boxed::Box, vec::Vec};

/// The size of the largest subsets whose tables are kept. Larger ones are built one at a time.
const LARGEST_KEPT: usize = 6;

/// The words of bits that a table keeps.
const LOW_WORDS: usize = 64;

/// The words of bits that sort a table's small values as it is built.
const SIEVE_WORDS: usize = 1024;

/// The most values that are combined with one number between two reports of work.
const PIECE: usize = 8192;

/// The values of one multiset.
#[derive(Clone, Default)]
pub(super) struct Table {
    /// Ascending and distinct.
    values: Box<[u64]>,
    low: Box<[u64]>,
}

impl HeapSize for Table {
    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.values) + size_of_val(&*self.low)
    }
}

pub(super) fn fits(hand: &Hand) -> bool {
    joint_weight(hand.weights()).is_some_and(|bound| i64::try_from(bound).is_ok())
}

/// The numbers and the targets must be positive.
pub(super) fn sweep(
    cache: &mut Cache<Table>,
    hand: Hand,
    rules: Rules,
    found: &mut Found<'_>,
    stop: &Stop<'_>,
) -> Result<(), Interrupted> {
    let largest = (hand.all().len() - 1).clamp(1, LARGEST_KEPT);
    let build =
        |tables: &HandTables<'_, Table>, set| Table::build(tables, set, stop).unwrap_or_default();
    let tables = &cache.tables_of(hand, largest, stop, &build)?;
    for set in hand.usable(rules.any_subset) {
        if let Some(table) = tables.table(set) {
            for piece in table.pieces() {
                piece.report_shifted(0, found);
                found.report_work()?;
            }
            continue;
        }
        for (large, small) in hand.parts(set) {
            let small = tables.tabled(small);
            let mut report = |large: &Table| {
                large
                    .pieces()
                    .try_for_each(|piece| piece.report_with(small, found))
            };
            match tables.table(large) {
                Some(large) => report(large)?,
                None => report(&Table::build(tables, large, stop)?)?,
            }
        }
    }
    Ok(())
}

impl Table {
    fn build(
        tables: &HandTables<'_, Table>,
        set: Subset,
        stop: &Stop<'_>,
    ) -> Result<Table, Interrupted> {
        let hand = tables.hand;
        let mut sieve = [0_u64; SIEVE_WORDS];
        // Room for all that can be made, since moving a long list could not be stopped.
        let size = |set| tables.tabled(set).values.len();
        let pairs: usize = hand
            .parts(set)
            .map(|(large, small)| size(small) * size(large))
            .sum();
        let mut high = Vec::with_capacity(4 * pairs);
        let mut keep = |value: u64| {
            if value < 64 * SIEVE_WORDS as u64 {
                sieve[value as usize / 64] |= 1 << (value % 64);
            } else {
                high.push(value as i64);
            }
        };
        if set.len() == 1 {
            keep(hand.number(set.first()).unsigned_abs());
        }
        for (large, small) in hand.parts(set) {
            for large in tables.tabled(large).values.chunks(PIECE) {
                for &a in &tables.tabled(small).values {
                    stop.spend(20 + 8 * large.len() as Nanos)?;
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
        }
        // Zero stood for a difference or a quotient that is no positive integer.
        sieve[0] &= !1;
        sort_distinct(&mut high, stop)?;
        let sieved: usize = sieve.iter().map(|word| word.count_ones() as usize).sum();
        let mut values = Vec::with_capacity(sieved + high.len());
        for_each_one(&sieve, |value| values.push(value));
        stop.spend(SIEVE_WORDS as Nanos)?;
        for piece in high.chunks(PIECE) {
            stop.spend(4 * piece.len() as Nanos)?;
            values.extend(piece.iter().map(|&value| value as u64));
        }
        Ok(Table {
            values: values.into(),
            low: sieve[..LOW_WORDS].into(),
        })
    }

    fn pieces(&self) -> impl Iterator<Item = TablePiece<'_>> {
        let low = &self.low;
        self.values
            .chunks(PIECE)
            .map(move |values| TablePiece { values, low })
    }
}

/// Some of a table's values, and all its bits.
struct TablePiece<'a> {
    values: &'a [u64],
    low: &'a [u64],
}

impl TablePiece<'_> {
    /// The values from `least` to `most`.
    #[inline]
    fn between(&self, least: u64, most: u64) -> impl Iterator<Item = u64> {
        let start = self.values.partition_point(|&value| value < least);
        let rest = self.values[start..].iter().copied();
        rest.take_while(move |&value| value <= most)
    }

    /// Reports each value plus `shift`.
    #[inline]
    fn report_shifted(&self, shift: i64, found: &mut Found<'_>) {
        if shift < found.last && !found.insert_shifted(self.low, shift) {
            let source = |target: i64| (target as u64).saturating_add_signed(-shift);
            for value in self.between(source(found.first), source(found.last)) {
                found.insert(value as i64 + shift);
            }
        }
    }

    /// Reports what one operation makes of a value of this piece and one of `other`.
    fn report_with(&self, other: &Table, found: &mut Found<'_>) -> Result<(), Interrupted> {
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
                    let divides = b.saturating_mul(last) >= a && a % b == 0;
                    found.insert(if divides { (a / b) as i64 } else { 0 });
                }
            }
            found.report_work()?;
        }
        Ok(())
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
        Divisor {
            twos,
            odd_inverse: inverse_of_odd(divisor >> twos),
            greatest_quotient: u64::MAX / divisor,
        }
    }

    /// The multiplication and the rotation are one-to-one on words, and take each multiple of the
    /// divisor to its quotient. So every other value lands above the greatest quotient.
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
