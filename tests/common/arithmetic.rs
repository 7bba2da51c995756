//! A naive arithmetic solver: build every tree, and tell functions apart by sampling them.
//!
//! The module that includes this one must have `Expr`, `Op` and `Rational` in scope.

use super::{Expr, Op, Rational};
use num_traits::{Signed, Zero};
use std::collections::BTreeSet;

/// A target and the rules for making it.
pub struct Game {
    pub target: i64,
    pub any_subset: bool,
    pub positive_integers: bool,
    pub unary_minus: bool,
    pub whole_numbers: bool,
    pub operators: &'static [Op],
}

impl Game {
    /// Panics unless `found` holds exactly one legal member of each class of solutions.
    pub fn assert_solutions(&self, numbers: &[i64], found: impl Iterator<Item = Expr>) {
        let target = Rational::from_integer(self.target.into());
        let everything = (1 << numbers.len()) - 1;
        let expected: BTreeSet<_> = (if self.any_subset { 1 } else { everything }..=everything)
            .flat_map(|mask| self.trees(numbers, mask))
            .filter(|(_, value)| *value == target)
            .map(|(tree, _)| class(&tree, numbers))
            .collect();

        let mut seen = BTreeSet::new();
        for expr in found {
            assert_eq!(self.value(&expr).as_ref(), Some(&target), "{expr}");
            let class = class(&expr, numbers);
            assert!(
                expected.contains(&class),
                "{expr} is no solution of {numbers:?}"
            );
            assert!(seen.insert(class), "{expr} repeats a solution");
        }
        assert_eq!(seen.len(), expected.len(), "solutions of {numbers:?}");
    }

    /// Every `i64` that the numbers make, whatever the target, in ascending order.
    #[allow(dead_code, reason = "not every suite sweeps")]
    pub fn reachable(&self, numbers: &[i64]) -> Vec<i64> {
        let everything = (1 << numbers.len()) - 1;
        let values: BTreeSet<i64> = (if self.any_subset { 1 } else { everything }..=everything)
            .flat_map(|mask| self.trees(numbers, mask))
            .filter(|(_, value)| value.is_integer())
            .filter_map(|(_, value)| value.to_integer().try_into().ok())
            .collect();
        values.into_iter().collect()
    }

    /// The least effort of any solution. Where a minus is allowed, it is tried on every subtree.
    #[allow(dead_code, reason = "not every suite asks")]
    pub fn least_effort(&self, values: &[Expr]) -> Option<u32> {
        let (everything, target) = (
            (1 << values.len()) - 1,
            Rational::from_integer(self.target.into()),
        );
        let masks = if self.any_subset { 1 } else { everything }..=everything;
        let trees = masks.flat_map(|mask| self.trees_of(values, mask, true));
        trees
            .filter(|(_, value)| *value == target)
            .map(|(tree, _)| tree.effort())
            .min()
    }

    /// The least error of any legal tree, and the fewest numbers that have it.
    pub fn nearest(&self, numbers: &[i64]) -> Option<(Rational, usize)> {
        let everything = (1_usize << numbers.len()) - 1;
        let masks = if self.any_subset { 1 } else { everything }..=everything;
        let trees = masks.flat_map(|mask| self.trees(numbers, mask));
        trees
            .filter_map(|(tree, _)| self.miss(&tree, numbers))
            .min()
    }

    /// The error of a legal expression, and its count of numbers. Panics if they are not dealt.
    pub fn miss(&self, expr: &Expr, numbers: &[i64]) -> Option<(Rational, usize)> {
        let used = samples(expr, numbers, 0)[0].0.count_ones() as usize;
        let error = self.value(expr)? - Rational::from_integer(self.target.into());
        Some((error.abs(), used))
    }

    /// Every legal tree over the numbers in `mask`, with its value.
    fn trees(&self, numbers: &[i64], mask: usize) -> Vec<(Expr, Rational)> {
        self.trees_of(
            &Vec::from_iter(numbers.iter().map(|&number| Expr::Number(number))),
            mask,
            false,
        )
    }

    fn trees_of(&self, leaves: &[Expr], mask: usize, negates_all: bool) -> Vec<(Expr, Rational)> {
        let mut trees = Vec::new();
        if mask.is_power_of_two() {
            let leaf = leaves[mask.ilog2() as usize].clone();
            trees.extend(self.value(&leaf).map(|value| (leaf, value)));
        }
        for part in (1..mask).filter(|part| part & mask == *part) {
            let rights = self.trees_of(leaves, mask ^ part, negates_all);
            for (left, a) in self.trees_of(leaves, part, negates_all) {
                for (right, b) in &rights {
                    // The other order of `+` and `*` is the same function.
                    let ops = [Op::Sub, Op::Div, Op::Add, Op::Mul];
                    for &op in &ops[..if part < mask ^ part { 4 } else { 2 }] {
                        if let Some(value) = self.apply(op, &a, b) {
                            let (left, right) = (left.clone().into(), right.clone().into());
                            trees.push((Expr::Binary(op, left, right), value));
                        }
                    }
                }
            }
        }
        // A minus on anything but a leaf can be pushed down to the leaves.
        if self.unary_minus && (negates_all || mask.is_power_of_two()) {
            for (tree, value) in trees.clone() {
                trees.extend(
                    self.legal(-value)
                        .map(|value| (Expr::Neg(tree.into()), value)),
                );
            }
        }
        trees
    }

    /// The value of an expression, if every step of it is legal.
    pub fn value(&self, expr: &Expr) -> Option<Rational> {
        match expr {
            Expr::Number(number) => self.legal(Rational::from_integer((*number).into())),
            Expr::Neg(operand) => self.legal(-self.value(operand).filter(|_| self.unary_minus)?),
            Expr::Binary(op, left, right) => {
                self.apply(*op, &self.value(left)?, &self.value(right)?)
            }
            other => unreachable!("{other:?}"),
        }
    }

    fn apply(&self, op: Op, a: &Rational, b: &Rational) -> Option<Rational> {
        self.legal(match op {
            _ if !self.operators.contains(&op) => return None,
            Op::Add => a + b,
            Op::Sub => a - b,
            Op::Mul => a * b,
            Op::Div => (!b.is_zero()).then(|| a / b)?,
            other => unreachable!("{other:?}"),
        })
    }

    fn legal(&self, value: Rational) -> Option<Rational> {
        let is_whole = value.is_integer() && !value.is_negative();
        let is_positive = is_whole && !value.is_zero();
        ((!self.positive_integers || is_positive) && (!self.whole_numbers || is_whole))
            .then_some(value)
    }
}

const PRIME: u128 = (1 << 61) - 1;

/// Names a function by its least value, modulo a prime, over every way to give its leaves the
/// sample points of their numbers.
fn class(expr: &Expr, numbers: &[i64]) -> u128 {
    let samples = samples(expr, numbers, 0).into_iter();
    let values = samples.map(|(_, numer, denom)| numer * power(denom, PRIME - 2) % PRIME);
    values
        .min()
        .unwrap_or_else(|| panic!("{expr} is not made of {numbers:?}"))
}

/// The positions then taken, and the numerator and denominator, for each way to place the leaves.
fn samples(expr: &Expr, numbers: &[i64], taken: usize) -> Vec<(usize, u128, u128)> {
    match expr {
        Expr::Number(number) => (0..numbers.len())
            .filter(|&at| numbers[at] == *number && taken >> at & 1 == 0)
            .map(|at| {
                (
                    taken | 1 << at,
                    power(1_000_003, 77 + 13_u128.pow(at as u32 + 2)),
                    1,
                )
            })
            .collect(),
        Expr::Neg(operand) => samples(operand, numbers, taken)
            .into_iter()
            .map(|(taken, numer, denom)| (taken, PRIME - numer, denom))
            .collect(),
        Expr::Binary(op, left, right) => {
            let mut all = Vec::new();
            for (taken, a, b) in samples(left, numbers, taken) {
                for (taken, c, d) in samples(right, numbers, taken) {
                    let (numer, denom) = match op {
                        Op::Add => (a * d + c * b, b * d),
                        Op::Sub => (a * d + (PRIME - c) * b, b * d),
                        Op::Mul => (a * c, b * d),
                        Op::Div => (a * d, b * c),
                        other => unreachable!("{other:?}"),
                    };
                    all.push((taken, numer % PRIME, denom % PRIME));
                }
            }
            all
        }
        other => unreachable!("{other:?}"),
    }
}

fn power(base: u128, exponent: u128) -> u128 {
    match exponent {
        0 => 1,
        _ if exponent & 1 == 1 => base * power(base, exponent - 1) % PRIME,
        _ => power(base * base % PRIME, exponent / 2),
    }
}
