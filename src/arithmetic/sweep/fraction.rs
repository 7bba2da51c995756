//! Any numbers under any rules, as exact fractions that are never reduced.
//!
//! Only small subsets get a table. A larger one streams its values: for each value of a split's
//! smaller part, it asks the larger part for just those that can land in the window wanted.

use super::cache::{Cache, Hand, Stored, Subset};
use super::found::Found;
use super::window::Window;
use crate::arithmetic::{Op, Rules};
use alloc::{boxed::Box, vec::Vec};
use core::ops::ControlFlow;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{NumRef, RefNum, Signed, ToPrimitive};

/// The size of the largest subsets that get a table, which then has at most 27,142 values.
const LARGEST_TABLED: u32 = 5;

/// An integer that holds a numerator or a denominator.
pub(super) trait Int: Integer + Signed + NumRef + ToPrimitive + From<i64> + Clone {
    /// A bound on the heap memory of one in a table.
    const HEAP_BYTES: usize;
}

impl Int for i128 {
    const HEAP_BYTES: usize = 0;
}

impl Int for BigInt {
    const HEAP_BYTES: usize = 64;
}

/// Whether an `i128` holds every integer on the way. No numerator or denominator passes the
/// product of `|number| + 1`, and comparing two values of a table multiplies two such.
pub(super) fn fits_i128(numbers: &[i64]) -> bool {
    let weight = |number: &i64| i128::from(*number).abs() + 1;
    let mut weights: Vec<i128> = numbers.iter().map(weight).collect();
    weights.sort_unstable_by(|a, b| b.cmp(a));
    let tabled = weights.iter().take(largest_tabled(numbers) as usize);
    let times = |all: i128, weight: &i128| all.checked_mul(*weight);
    weights.iter().try_fold(1, times).is_some()
        && tabled.clone().chain(tabled).try_fold(1, times).is_some()
}

fn largest_tabled(numbers: &[i64]) -> u32 {
    (numbers.len() as u32 - 1).clamp(1, LARGEST_TABLED)
}

/// The denominator is never zero, but may be negative.
#[derive(Clone)]
struct Fraction<N> {
    numer: N,
    denom: N,
}

impl<N: Int> Fraction<N>
where
    for<'a> &'a N: RefNum<N>,
{
    fn of(number: i64) -> Self {
        Fraction {
            numer: number.into(),
            denom: N::one(),
        }
    }

    /// `self op other`, if the rules allow it.
    fn apply(&self, op: Op, other: &Self, rules: Rules) -> Option<Self> {
        let left = || &self.numer * &other.denom;
        let right = || &other.numer * &self.denom;
        let common = || &self.denom * &other.denom;
        let (numer, denom) = match op {
            Op::Add => (left() + right(), common()),
            Op::Sub => (left() - right(), common()),
            Op::Mul => (&self.numer * &other.numer, common()),
            Op::Div if other.numer.is_zero() => return None,
            Op::Div => (left(), right()),
        };
        let legal = !rules.positive_integers || numer.is_positive() && numer.is_multiple_of(&denom);
        legal.then_some(Fraction { numer, denom })
    }

    fn integer(&self) -> Option<i128> {
        let (quotient, remainder) = self.numer.div_rem(&self.denom);
        quotient.to_i128().filter(|_| remainder.is_zero())
    }

    fn estimate(&self) -> f64 {
        let float = |integer: &N| integer.to_f64().expect("every integer has a nearest float");
        float(&self.numer) / float(&self.denom)
    }
}

/// The values of one multiset, sorted by their estimates.
#[derive(Clone)]
pub(super) struct Table<N>(Box<[(f64, Fraction<N>)]>);

impl<N: Int> Stored for Table<N> {
    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.0) + 2 * N::HEAP_BYTES * self.0.len()
    }
}

pub(super) fn sweep<N: Int>(
    cache: &mut Cache<Table<N>>,
    numbers: &[i64],
    rules: Rules,
    found: &mut Found,
) where
    for<'a> &'a N: RefNum<N>,
{
    // A unary minus anywhere can be moved to the top, so the tables do without it.
    let negate = rules.unary_minus && !rules.positive_integers;
    let signs: &[i128] = if negate { &[1, -1] } else { &[1] };
    let (first, last) = (found.first, found.last);
    // Many fractions lie between two targets, so a few targets are best sought one by one.
    let few = last.abs_diff(first) < (1 << (2 * numbers.len())) / 16;

    let build = |hand: &Hand<'_, Table<N>>, set| Stream { hand, rules }.table(set);
    cache.with_hand(numbers, largest_tabled(numbers), build, |hand| {
        let mut seek = |first: i64, last: i64| {
            for set in hand.usable(rules.any_subset) {
                for &sign in signs {
                    let end = |target: i64| (sign * i128::from(target)) as f64;
                    let window = Window::around(end(first), end(last), 0.0);
                    Stream { hand, rules }.values(set, window, &mut |value| {
                        let signed = value.integer().and_then(|value| value.checked_mul(sign));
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
        if few {
            (first..=last).for_each(|target| _ = seek(target, target));
        } else {
            _ = seek(first, last);
        }
    });
}

struct Stream<'a, N> {
    hand: &'a Hand<'a, Table<N>>,
    rules: Rules,
}

impl<N: Int> Stream<'_, N>
where
    for<'a> &'a N: RefNum<N>,
{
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
        let exactly = |a: &Fraction<N>, b: &Fraction<N>| {
            let order = (&a.numer * &b.denom).cmp(&(&b.numer * &a.denom));
            let flipped = a.denom.is_negative() != b.denom.is_negative();
            if flipped { order.reverse() } else { order }
        };
        // Equal values may have different estimates, so repeats are found in exact order.
        made.sort_unstable_by(|a, b| exactly(&a.1, &b.1));
        made.dedup_by(|a, b| exactly(&a.1, &b.1).is_eq());
        made.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        Table(made.into())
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
            return inside.try_for_each(|value| visit(&value.1));
        }
        for (small, large) in self.hand.splits(set) {
            for (estimate, a) in &self.hand.tabled(small).0 {
                if a.numer.is_zero() && window.holds_zero() {
                    // Zero times anything.
                    visit(a)?;
                }
                for (op, swapped, operands) in window.operands(*estimate) {
                    self.values(large, operands, &mut |b| {
                        let (left, right) = if swapped { (a, b) } else { (b, a) };
                        let value = left.apply(op, right, self.rules);
                        value.map_or(ControlFlow::Continue(()), |value| visit(&value))
                    })?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
