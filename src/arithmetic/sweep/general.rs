//! Any numbers under any rules, as exact fractions that are never reduced.
//!
//! Only small subsets get a table. A larger one is enumerated: for each value of a split's
//! smaller part, it asks the larger part for just those that can land in the window wanted.

use super::cache::{Cache, HandTables, HeapSize, Subset};
use super::found::Found;
use super::window::Window;
use crate::arithmetic::fraction::{Fraction, are_close};
use crate::arithmetic::integer::Int;
use crate::arithmetic::sort::Sorter;
use crate::arithmetic::{Op, Rules};
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sort::SharedSort;
use alloc::{boxed::Box, vec::Vec};
use core::ops::ControlFlow;
use num_traits::ToPrimitive;

/// The size of the largest subsets that get a table, which then has at most 27,142 values.
const LARGEST_TABLED: u32 = 5;

/// The time to look up the operands for one value of a smaller part.
const LOOKUP_NANOS: Nanos = 300;

/// Whether an `i128` holds every integer on the way. No numerator or denominator passes the
/// product of `|number| + 1`, and comparing two values of a table multiplies two such.
pub(super) fn fits_i128(numbers: &[i64]) -> bool {
    let weight = |number: &i64| i128::from(*number).abs() + 1;
    let mut weights: Vec<i128> = numbers.iter().map(weight).collect();
    weights.sort_shared_by(|a, b| b.cmp(a));
    let tabled = weights.iter().take(largest_tabled(numbers) as usize);
    let times = |all: i128, weight: &i128| all.checked_mul(*weight);
    weights.iter().try_fold(1, times).is_some()
        && tabled.clone().chain(tabled).try_fold(1, times).is_some()
}

fn largest_tabled(numbers: &[i64]) -> u32 {
    (numbers.len() as u32 - 1).clamp(1, LARGEST_TABLED)
}

/// A value, after its estimate.
type Entry<N> = (f64, Fraction<N>);

/// The values of one multiset, sorted by their estimates.
#[derive(Clone)]
pub(super) struct Table<N>(Box<[Entry<N>]>);

impl<N: Int> HeapSize for Table<N> {
    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.0) + 2 * N::HEAP_BYTES * self.0.len()
    }
}

pub(super) fn sweep<N: Int>(
    cache: &mut Cache<Table<N>>,
    numbers: &[i64],
    rules: Rules,
    found: &mut Found<'_>,
    stop: &Stop<'_>,
) -> Result<(), Interrupted> {
    // A unary minus anywhere can be moved to the top, so the tables do without it. On the way it
    // turns sums into differences and back.
    let (negate, own) = (rules.negate_freely(), rules.operators);
    let has_both = negate && (own.contains(Op::Add) || own.contains(Op::Sub));
    let rules = Rules {
        operators: own.with(Op::Add, has_both).with(Op::Sub, has_both),
        ..rules
    };
    let signs: &[i128] = if negate { &[1, -1] } else { &[1] };
    let (first, last) = (found.first, found.last);
    // Many fractions lie between two targets, so a few targets are best sought one by one.
    let one_by_one = last.abs_diff(first) < (1 << (2 * numbers.len())) / 16;

    let build = |hand: &HandTables<'_, Table<N>>, set| Enumerator { hand, rules, stop }.table(set);
    cache.with_hand(numbers, largest_tabled(numbers), stop, build, |hand| {
        let mut seek = |first: i64, last: i64| {
            for set in hand.usable(rules.any_subset) {
                for &sign in signs {
                    let end = |target: i64| (sign * i128::from(target)) as f64;
                    let window = Window::around(end(first), end(last), 0.0);
                    Enumerator { hand, rules, stop }.values(set, window, &mut |value| {
                        let signed = value.to_integer().and_then(|value| value.checked_mul(sign));
                        if let Some(target) = signed.and_then(|value| value.to_i64()) {
                            found.insert(target);
                            if first == last && target == first {
                                return ControlFlow::Break(());
                            }
                        }
                        ControlFlow::Continue(())
                    })?;
                }
            }
            ControlFlow::Continue(())
        };
        if one_by_one {
            return (first..=last).try_for_each(|target| {
                _ = seek(target, target);
                stop.check()
            });
        }
        _ = seek(first, last);
        stop.check()
    })
}

/// Goes through the values of a hand. If stopped it just breaks off, so its caller must check `stop`.
struct Enumerator<'a, N> {
    hand: &'a HandTables<'a, Table<N>>,
    rules: Rules,
    stop: &'a Stop<'a>,
}

impl<N: Int> Enumerator<'_, N> {
    fn table(&self, set: Subset) -> Table<N> {
        let mut made = Vec::new();
        let mut keep = |value: Fraction<N>| {
            made.push((value.estimate(), value));
            ControlFlow::Continue(())
        };
        _ = match self.hand.single(set) {
            Some(number) => keep(Fraction::of(number)),
            None => self.values(set, Window::around(f64::MIN, f64::MAX, 0.0), &mut |value| {
                keep(value.clone())
            }),
        };
        _ = self.sort(&mut made);
        Table(made.into())
    }

    fn sort(&self, made: &mut Vec<Entry<N>>) -> Result<(), Interrupted> {
        self.stop.check()?;
        // Equal values may have different estimates, so repeats are found in exact order.
        let by_value = Sorter {
            compare: |a: &Entry<N>, b: &Entry<N>| {
                if are_close(a.0, b.0) {
                    a.1.compare(&b.1)
                } else {
                    a.0.total_cmp(&b.0)
                }
            },
            nanos: N::NANOS,
            stop: self.stop,
        };
        by_value.sort_distinct(made, |_, _| ())?;
        let by_estimate = Sorter {
            compare: |a: &Entry<N>, b: &Entry<N>| a.0.total_cmp(&b.0),
            nanos: 5,
            stop: self.stop,
        };
        by_estimate.sort(made)
    }

    #[inline]
    fn spend(&self, work: Nanos) -> ControlFlow<()> {
        if self.stop.allows(work) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    /// Whether a zero can be multiplied or divided by some value of `set`.
    fn can_absorb(&self, set: Subset) -> bool {
        let divides = |value: &Fraction<N>| {
            if value.is_zero() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let anywhere = Window::around(f64::MIN, f64::MAX, 0.0);
        self.rules.operators.contains(Op::Mul)
            || self.rules.operators.contains(Op::Div)
                && self.values(set, anywhere, &mut { divides }).is_break()
    }

    /// Visits every value of `set` in `window`, perhaps more than once, and perhaps others.
    fn values(
        &self,
        set: Subset,
        window: Window,
        visit: &mut dyn FnMut(&Fraction<N>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if let Some(Table(values)) = self.hand.table(set) {
            let start = values.partition_point(|value| value.0 < window.low);
            let mut inside = values[start..].iter().take_while(|v| v.0 <= window.high);
            return inside.try_for_each(|value| {
                self.spend(3 * N::NANOS)?;
                visit(&value.1)
            });
        }
        for (small, large) in self.hand.splits(set) {
            for (estimate, a) in &self.hand.tabled(small).0 {
                self.spend(LOOKUP_NANOS)?;
                if a.is_zero() && window.holds_zero() && self.can_absorb(large) {
                    visit(a)?;
                }
                for (op, swapped, operands) in window
                    .operands(*estimate)
                    .filter(|step| self.rules.operators.contains(step.0))
                {
                    self.values(large, operands, &mut |b| {
                        let (left, right) = if swapped { (a, b) } else { (b, a) };
                        let value = left
                            .apply(op, right)
                            .filter(|value| self.rules.admit(value));
                        value.map_or(ControlFlow::Continue(()), |value| visit(&value))
                    })?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
