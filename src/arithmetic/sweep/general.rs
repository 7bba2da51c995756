//! Any numbers under any rules, as exact fractions that are never reduced.
//!
//! Only small subsets get a table. A larger one is enumerated: for each value of a split's
//! smaller part, it asks the larger part for just those that can land in the window wanted.

use super::cache::{Cache, HandTables, HeapSize};
use super::found::Found;
use crate::arithmetic::Rules;
use crate::arithmetic::fraction::{Fraction, integer_bound};
use crate::arithmetic::hand::{Hand, Subset};
use crate::arithmetic::integer::Int;
use crate::arithmetic::operation::Operation;
use crate::arithmetic::operators::{BasicOp, Precedence};
use crate::arithmetic::sort::distinct_values;
use crate::arithmetic::window::Window;
use crate::interrupt::{Interrupted, Nanos, Stop};
use alloc::{boxed::Box, vec::Vec};
use core::mem;
use core::ops::ControlFlow;
use num_traits::ToPrimitive;

/// The size of the largest subsets that get a table, which then has at most 27,142 values.
const LARGEST_TABLED: usize = 5;

/// The time to look up the operands for one value of a smaller part.
const LOOKUP_NANOS: Nanos = 300;

/// Whether an `i128` holds every integer on the way.
pub(super) fn fits_i128(hand: &Hand) -> bool {
    let bound = integer_bound(hand.weights(), largest_tabled(hand), 0);
    bound.is_some_and(|bound| i128::try_from(bound).is_ok())
}

fn largest_tabled(hand: &Hand) -> usize {
    (hand.all().len() - 1).clamp(1, LARGEST_TABLED)
}

/// The distinct values of one multiset in ascending order, each after its estimate.
#[derive(Clone)]
pub(super) struct Table<N>(Box<[(f64, Fraction<N>)]>);

impl<N: Int> HeapSize for Table<N> {
    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.0) + 2 * N::HEAP_BYTES * self.0.len()
    }
}

pub(super) fn sweep<N: Int>(
    cache: &mut Cache<Table<N>>,
    hand: Hand,
    rules: Rules,
    found: &mut Found<'_>,
    stop: &Stop<'_>,
) -> Result<(), Interrupted> {
    // A unary minus anywhere can be moved to the top, so the tables do without it. On the way it
    // turns sums into differences and back.
    let (negate, own) = (rules.negate_freely(), rules.operators);
    let has_both = negate && (own.contains(BasicOp::Add) || own.contains(BasicOp::Sub));
    let rules = Rules {
        operators: own
            .with(BasicOp::Add, has_both)
            .with(BasicOp::Sub, has_both),
        ..rules
    };
    let signs: &[i128] = if negate { &[1, -1] } else { &[1] };
    let (first, last) = (found.first, found.last);
    // Many fractions lie between two targets, so a few targets are best sought one by one.
    let one_by_one = last.abs_diff(first) < (1 << (2 * hand.all().len())) / 16;

    let build = |tables: &HandTables<'_, _>, set| Enumerator::new(tables, rules, stop).table(set);
    let tables = cache.tables_of(hand, largest_tabled(&hand), stop, &build)?;
    let mut seek = |first: i64, last: i64| {
        for set in hand.usable(rules.any_subset) {
            for &sign in signs {
                let [one, other] = [first, last].map(|end| (sign * i128::from(end)) as f64);
                let window = Window::between(one.min(other), one.max(other));
                Enumerator::new(&tables, rules, stop).values(set, window, &mut |value| {
                    let signed = value.to_integer().map(|value| value.wrapping_mul(sign));
                    let Some(target) = signed.and_then(|value| value.to_i64()) else {
                        return ControlFlow::Continue(());
                    };
                    found.insert(target);
                    continue_if(first != last || target != first)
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
}

/// Goes through the values of a hand. If stopped it just breaks off, so its caller must check `stop`.
struct Enumerator<'a, N> {
    tables: &'a HandTables<'a, Table<N>>,
    rules: Rules,
    stop: &'a Stop<'a>,
}

impl<'a, N: Int> Enumerator<'a, N> {
    fn new(tables: &'a HandTables<'a, Table<N>>, rules: Rules, stop: &'a Stop<'a>) -> Self {
        Enumerator {
            tables,
            rules,
            stop,
        }
    }

    /// If it is stopped, the table only holds what is slow to drop.
    fn table(&self, set: Subset) -> Table<N> {
        let mut made = Vec::new();
        if set.len() == 1 {
            made.push((0.0, Fraction::of(self.tables.hand.number(set.first()))));
        }
        _ = self.values(set, Window::EVERYTHING, &mut |value| {
            made.push((0.0, value.clone()));
            ControlFlow::Continue(())
        });
        let Ok(distinct) = distinct_values(&made, self.stop) else {
            return Table(made.into());
        };
        let take = |(estimate, at): (f64, usize)| (estimate, mem::take(&mut made[at].1));
        Table(distinct.into_iter().map(take).collect())
    }

    /// Whether a zero can be multiplied or divided by some value of `set`.
    fn can_absorb(&self, set: Subset) -> bool {
        let mut seek_divisor = |value: &Fraction<N>| continue_if(value.is_zero());
        let mut has_divisor = || {
            self.values(set, Window::EVERYTHING, &mut seek_divisor)
                .is_break()
        };
        let operators = self.rules.operators;
        operators.contains(BasicOp::Mul) || operators.contains(BasicOp::Div) && has_divisor()
    }

    /// Visits every value of `set` in `window`, perhaps more than once, and perhaps others.
    fn values(
        &self,
        set: Subset,
        window: Window,
        visit: &mut dyn FnMut(&Fraction<N>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if let Some(Table(values)) = self.tables.table(set) {
            return window.select(values).try_for_each(|value| {
                continue_if(self.stop.allows(3 * N::NANOS))?;
                visit(&value.1)
            });
        }
        for (large, small) in self.tables.hand.parts(set) {
            for (estimate, a) in &self.tables.tabled(small).0 {
                continue_if(self.stop.allows(LOOKUP_NANOS))?;
                if a.is_zero() && window.holds_zero() && self.can_absorb(large) {
                    visit(a)?;
                }
                for operation in Operation::all(self.rules) {
                    // What multiplies or divides a zero has been seen to.
                    let absorbs = a.is_zero() && operation.op.precedence() == Precedence::Product;
                    let Some(operands) = window.before(operation, *estimate).filter(|_| !absorbs)
                    else {
                        continue;
                    };
                    self.values(large, operands, &mut |b| {
                        let (left, right) = operation.left_and_right(a, b);
                        let value = left
                            .apply(operation.op, right)
                            .filter(|value| self.rules.admit(value));
                        value.map_or(ControlFlow::Continue(()), |value| visit(&value))
                    })?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

#[inline]
fn continue_if(condition: bool) -> ControlFlow<()> {
    match condition {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    }
}
