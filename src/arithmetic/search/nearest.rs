//! The expression whose value is nearest to a target.
//!
//! Small subsets get a sorted table of their signed values. A larger one is split, and each value
//! of its smaller part becomes a *step* that the larger part's value must yet go through. Steps
//! compose to a Möbius map, so round the projective line the error only grows, from the value that
//! would hit the target up to the pole. A table is therefore scanned outwards from that value,
//! both ways, only while the error beats the best so far.

use super::fraction::{Fraction, Whole};
use super::hand::{Hand, Subset};
use super::tables::largest_tabled;
use crate::arithmetic::{Expr, Op, Rules};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;
use num_bigint::BigInt;

/// Of the nearest expressions, one with the fewest numbers.
pub(in crate::arithmetic) fn nearest(numbers: &[i64], target: i64, rules: Rules) -> Option<Expr> {
    // Comparing two errors involves the target once and each number twice.
    let weights = numbers.iter().chain(numbers).chain([&target]);
    let bound = weights
        .map(|number| i128::from(number.unsigned_abs()) + 1)
        .try_fold(1, i128::checked_mul);
    let hand = Hand::new(numbers);
    match bound.map(i64::try_from) {
        Some(Ok(_)) => Approach::<i64>::run(hand, target, rules),
        Some(Err(_)) => Approach::<i128>::run(hand, target, rules),
        None => Approach::<BigInt>::run(hand, target, rules),
    }
}

/// An operation, one of whose operands is known.
#[derive(Clone, Copy)]
struct Step {
    op: Op,
    /// An index into the tables.
    known: usize,
    known_is_left: bool,
}

impl Step {
    fn all(known: usize) -> impl Iterator<Item = Step> {
        let rights = Op::ALL.map(|op| (op, false));
        let lefts = [(Op::Sub, true), (Op::Div, true)];
        rights
            .into_iter()
            .chain(lefts)
            .map(move |(op, known_is_left)| Step {
                op,
                known,
                known_is_left,
            })
    }

    fn inverse(self) -> Step {
        let op = match self.op {
            op if self.known_is_left => op,
            Op::Add => Op::Sub,
            Op::Sub => Op::Add,
            Op::Mul => Op::Div,
            Op::Div => Op::Mul,
        };
        Step { op, ..self }
    }

    fn left_and_right<T>(self, known: T, other: T) -> (T, T) {
        if self.known_is_left {
            (known, other)
        } else {
            (other, known)
        }
    }
}

/// How a tabled value is made.
#[derive(Clone, Copy)]
enum Recipe {
    Number(i64),
    Negated(i64),
    /// A step from the value at this index.
    After(usize, Step),
}

struct Approach<W> {
    hand: Hand,
    target: Fraction<W>,
    rules: Rules,
    /// All tables, end to end.
    entries: Vec<(Fraction<W>, Recipe)>,
    spans: Vec<Range<usize>>,
    /// The steps still to come, the last one first.
    steps: Vec<Step>,
    /// The least error so far, and how it came about.
    best: Option<(Fraction<W>, Expr)>,
}

impl<W: Whole> Approach<W> {
    fn run(hand: Hand, target: i64, rules: Rules) -> Option<Expr> {
        let mut approach = Approach::<W> {
            hand,
            target: Fraction::of(target),
            rules,
            entries: Vec::new(),
            spans: vec![0..0; hand.all().index() + 1],
            steps: Vec::new(),
            best: None,
        };
        for set in core::iter::successors(Some(Subset::FIRST), |&set| hand.next_by_size(set)) {
            if set.len() <= largest_tabled(&hand) {
                approach.build(set);
            }
            if rules.any_subset || set == hand.all() {
                approach.descend(set, &Fraction::of(target));
            }
        }
        approach.best.map(|(_, expr)| expr)
    }

    /// Each way to cut `set` in two, the larger part first.
    fn parts(&self, set: Subset) -> impl Iterator<Item = (Subset, Subset)> + use<W> {
        let parts = self.hand.splits(set).map(|split| (split.left, split.right));
        parts.filter(|&(a, b)| (a.len(), a) >= (b.len(), b))
    }

    fn steps_with(&self, set: Subset) -> impl Iterator<Item = Step> + use<W> {
        self.spans[set.index()].clone().flat_map(Step::all)
    }

    fn take(&self, step: Step, value: &Fraction<W>) -> Fraction<W> {
        let (left, right) = step.left_and_right(&self.entries[step.known].0, value);
        left.apply(step.op, right)
    }

    fn is_legal(&self, value: &Fraction<W>) -> bool {
        value.is_finite() && (!self.rules.positive_integers || value.is_positive_integer())
    }

    fn build(&mut self, set: Subset) {
        let mut made = Vec::new();
        if set.len() == 1 {
            let number = self.hand.number(set.first());
            made.push((Fraction::of(number), Recipe::Number(number)));
            // Any other minus can be pushed down to the numbers.
            if self.rules.unary_minus && !self.rules.positive_integers {
                let negated = Fraction::of(0).apply(Op::Sub, &Fraction::of(number));
                made.push((negated, Recipe::Negated(number)));
            }
        }
        for (larger, smaller) in self.parts(set) {
            for from in self.spans[larger.index()].clone() {
                let after = |step| {
                    (
                        self.take(step, &self.entries[from].0),
                        Recipe::After(from, step),
                    )
                };
                made.extend(self.steps_with(smaller).map(after));
            }
        }
        made.retain(|(value, _)| self.is_legal(value));
        // A stable sort, so that the recipe kept is the same everywhere.
        made.sort_by(|a, b| a.0.compare(&b.0));
        made.dedup_by(|a, b| a.0.compare(&b.0).is_eq());
        self.spans[set.index()] = self.entries.len()..self.entries.len() + made.len();
        self.entries.append(&mut made);
    }

    /// Tries the values of `set`, of which `ideal` would hit the target.
    fn descend(&mut self, set: Subset, ideal: &Fraction<W>) {
        if set.len() <= largest_tabled(&self.hand) {
            let span = self.spans[set.index()].clone();
            let table = &self.entries[span.clone()];
            let middle =
                span.start + table.partition_point(|(value, _)| value.compare(ideal).is_lt());
            let round = (middle..span.end).chain(span.start..middle);
            self.scan(round.clone());
            return self.scan(round.rev());
        }
        for (larger, smaller) in self.parts(set) {
            for step in self.steps_with(smaller) {
                let by_zero = step.op == Op::Div
                    && !step.known_is_left
                    && self.entries[step.known].0.is_zero();
                if !by_zero {
                    self.steps.push(step);
                    self.descend(larger, &self.take(step.inverse(), ideal));
                    self.steps.pop();
                }
            }
        }
    }

    /// Goes through entries whose error grows, up to the first that is legal or no better.
    fn scan(&mut self, indices: impl Iterator<Item = usize>) {
        for index in indices {
            let Some((error, legal)) = self.outcome(index) else {
                continue;
            };
            if self
                .best
                .as_ref()
                .is_some_and(|(least, _)| error.compare(least).is_ge())
            {
                return;
            }
            if legal {
                let steps = self.steps.iter().rev();
                let expr = steps.fold(self.write(index), |expr, &step| self.write_step(expr, step));
                self.best = Some((error, expr));
                return;
            }
        }
    }

    /// The error after all steps and whether each was legal, unless one divides by zero.
    fn outcome(&self, index: usize) -> Option<(Fraction<W>, bool)> {
        let (mut value, mut legal) = (self.entries[index].0.clone(), true);
        for &step in self.steps.iter().rev() {
            value = Some(self.take(step, &value)).filter(Fraction::is_finite)?;
            legal = legal && self.is_legal(&value);
        }
        Some((value.apply(Op::Sub, &self.target).abs(), legal))
    }

    fn write(&self, index: usize) -> Expr {
        match self.entries[index].1 {
            Recipe::Number(number) => Expr::Number(number),
            Recipe::Negated(number) => -Expr::Number(number),
            Recipe::After(from, step) => self.write_step(self.write(from), step),
        }
    }

    fn write_step(&self, expr: Expr, step: Step) -> Expr {
        let (left, right) = step.left_and_right(self.write(step.known), expr);
        step.op.join(left, right)
    }
}
