//! The ways to understand one step of working as an expression in the values that are available.

use super::numbers::{match_hand, numbers_of, take_from};
use super::{WorkingFault, joined, term::Term};
use crate::arithmetic::expr::{Node, Unary, are_equal, rational};
use crate::arithmetic::{Expr, Op, ParseError, Problem, Rational, Rules, StepFault};
use crate::sort::SharedSort;
use alloc::{collections::BTreeSet, vec, vec::Vec};
use num_traits::{Signed, ToPrimitive};

/// The most readings that are made of all the parts of some working.
const MOST_MADE: u32 = 20_000;

/// Each value with the expression that made it. The latest result is last.
pub(super) type Available = Vec<(Rational, Expr)>;

/// One way to understand a step, or a part of one.
pub(super) struct Reading {
    pub value: Rational,
    expr: Expr,
    left: Available,
}

impl Reading {
    pub fn into_available(mut self) -> Available {
        self.left.push((self.value, self.expr));
        self.left
    }
}

pub(super) struct Reader<'a> {
    hand: &'a [i64],
    rules: Rules,
    /// The first that was met in this step.
    fault: Option<WorkingFault>,
    made: u32,
}

impl Reader<'_> {
    pub fn new(problem: &Problem) -> Reader<'_> {
        Reader {
            hand: problem.numbers(),
            rules: problem.rules(),
            fault: None,
            made: 0,
        }
    }

    /// The ways to take a whole step, after each way to take the earlier ones. Those that do something come first.
    pub fn steps(
        &mut self,
        written: &Term,
        so_far: &[Available],
    ) -> Result<Vec<Reading>, WorkingFault> {
        let mut readings = Vec::new();
        for available in so_far {
            readings.extend(self.operations(written, available));
            readings.extend(self.leaves(written, available));
        }
        match self.fault.take() {
            _ if self.made > MOST_MADE => return Err(ParseError::TooManyReadings.into()),
            Some(fault) if readings.is_empty() => return Err(fault),
            _ if readings.len() == 1 => return Ok(readings),
            _ => {}
        }
        let mut seen = BTreeSet::new();
        readings.retain(|reading| {
            let mut all = Vec::from_iter(
                reading
                    .left
                    .iter()
                    .map(|(value, expr)| (value.clone(), self.origin(expr))),
            );
            all.sort_shared();
            all.push((reading.value.clone(), self.origin(&reading.expr)));
            seen.insert(all)
        });
        Ok(readings)
    }

    /// All that later steps can tell of how a value was made: whether it can be joined, and which numbers it holds.
    fn origin(&self, expr: &Expr) -> (bool, Vec<i64>) {
        let numbers = self.rules.fixed_order.then(|| numbers_of(expr));
        (
            self.rules.concatenation && matches!(expr, Expr::Number(_)),
            numbers.unwrap_or_default(),
        )
    }

    /// The ways to make an operand. Those that take `8/3` as one value come first.
    fn operands(&mut self, written: &Term, available: &Available) -> Vec<Reading> {
        let mut readings = self.leaves(written, available);
        readings.extend(self.operations(written, available));
        readings
    }

    /// What is written as one value: a number, or a fraction of two.
    fn leaves(&mut self, written: &Term, available: &Available) -> Vec<Reading> {
        let value = match written {
            Term::Value(value) => Some(value.clone()),
            _ => written.as_fraction(),
        };
        let Some(value) = value else {
            return Vec::new();
        };
        let mut ways = self.takings(&value, available);
        // A fraction may yet be a division.
        if ways.is_empty() && matches!(written, Term::Value(_)) {
            self.fault
                .get_or_insert(WorkingFault::Unavailable(value.clone()));
        }
        let reading = |(expr, left)| {
            self.legal(
                self.rules.check_value(&value).map(|()| value.clone()),
                expr,
                left,
            )
        };
        ways.drain(..).filter_map(reading).collect()
    }

    /// The ways to have a value, each with what it leaves. The latest of equal values comes first, so that no result
    /// is wasted.
    fn takings(&self, value: &Rational, available: &Available) -> Vec<(Expr, Available)> {
        let as_dealt = |(_, expr): &(Rational, Expr)| match *expr {
            Expr::Number(number) => Some(number),
            _ => None,
        };
        let mut ways = Vec::<(Expr, Available)>::new();
        for (index, own) in available.iter().enumerate().rev() {
            let is_alike =
                |(other, _): &(Expr, Available)| self.origin(other) == self.origin(&own.1);
            let is_left_to_joins = self.rules.concatenation && as_dealt(own).is_some();
            if are_equal(&own.0, value) && !is_left_to_joins && !ways.iter().any(is_alike) {
                let mut left = available.clone();
                ways.push((left.remove(index).1, left));
            }
        }
        if self.rules.concatenation
            && value.is_integer()
            && let Some(number) = value.numer().to_i64()
        {
            let dealt = Vec::from_iter(available.iter().filter_map(as_dealt));
            for mut unused in joined::leftovers(number, &dealt, self.rules) {
                let mut stays = |number| take_from(&mut unused, number);
                let left = available
                    .iter()
                    .filter(|own| as_dealt(own).is_none_or(&mut stays));
                ways.push((Expr::Number(number), left.cloned().collect()));
            }
        }
        ways
    }

    /// What is written as an operation on other readings.
    fn operations(&mut self, written: &Term, available: &Available) -> Vec<Reading> {
        let mut shapes = vec![written.clone()];
        match written {
            _ if self.made > MOST_MADE => return Vec::new(),
            Term::Value(value) if value.is_negative() => {
                shapes = vec![Term::Unary(Unary::Neg, Term::Value(-value).into())]
            }
            // `6 * 8/3` parses as `(6 * 8) / 3`, and `6 / 1/3` likewise.
            Term::Binary(Op::Div, product, below) => {
                if let Term::Binary(op @ (Op::Mul | Op::Div), left, above) = &**product {
                    let fraction = Term::join(Op::Div, (**above).clone(), (**below).clone());
                    if fraction
                        .as_fraction()
                        .is_some_and(|value| !self.takings(&value, available).is_empty())
                    {
                        shapes.insert(0, Term::join(*op, (**left).clone(), fraction));
                    }
                }
            }
            _ => {}
        }
        let mut readings = Vec::new();
        for shape in &shapes {
            let mut steps = Vec::new();
            match shape {
                Term::Unary(op, operand) => {
                    let operands = self.operands(operand, available).into_iter();
                    steps.extend(
                        operands
                            .map(|own| (Node::Unary(*op, own.value), op.of(own.expr), own.left)),
                    );
                }
                Term::Binary(op, left, right) => {
                    for first in self.operands(left, available) {
                        let seconds = self.operands(right, &first.left).into_iter();
                        steps.extend(seconds.map(|second| {
                            (
                                Node::Binary(*op, first.value.clone(), second.value),
                                op.join(first.expr.clone(), second.expr),
                                second.left,
                            )
                        }));
                    }
                }
                Term::Joined(pieces, number) => {
                    let left = self.without_dealt(pieces, available);
                    steps.extend(
                        left.map(|left| (Node::Number(*number), Expr::Number(*number), left)),
                    );
                }
                Term::Value(_) => {}
            }
            for (node, expr, left) in steps {
                readings.extend(self.legal(self.rules.legal_value(node), expr, left));
            }
        }
        readings
    }

    /// What is left once some dealt numbers are taken.
    fn without_dealt(&mut self, numbers: &[i64], available: &Available) -> Option<Available> {
        let mut left = available.clone();
        for &number in numbers {
            let Some(index) = left
                .iter()
                .position(|(_, expr)| *expr == Expr::Number(number))
            else {
                self.fault
                    .get_or_insert(WorkingFault::Unavailable(rational(number)));
                return None;
            };
            left.remove(index);
        }
        Some(left)
    }

    /// A reading, if it has a legal value and its numbers are in order.
    fn legal(
        &mut self,
        value: Result<Rational, StepFault>,
        mut expr: Expr,
        left: Available,
    ) -> Option<Reading> {
        self.made += 1;
        let so_far = self.rules.with_any_subset(true);
        let is_in_order = !so_far.fixed_order || match_hand(&mut expr, self.hand, so_far).is_ok();
        match value.and_then(|value| is_in_order.then_some(value).ok_or(StepFault::Order)) {
            Ok(value) => return Some(Reading { value, expr, left }),
            Err(fault) => self.fault.get_or_insert(fault.into()),
        };
        None
    }
}
