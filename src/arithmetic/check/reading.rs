//! The ways to understand one step of working as an expression in the values that are available.

use super::numbers::{match_hand, numbers_of};
use super::{WorkingFault, joined, term::Term};
use crate::arithmetic::expr::{Node, Unary, are_equal};
use crate::arithmetic::{Expr, Op, Problem, Rational, Rules, StepFault};
use alloc::{vec, vec::Vec};
use num_traits::{Signed, ToPrimitive};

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
    /// The first that was met.
    fault: Option<WorkingFault>,
}

impl Reader<'_> {
    pub fn new(problem: &Problem) -> Reader<'_> {
        Reader {
            hand: problem.numbers(),
            rules: problem.rules(),
            fault: None,
        }
    }

    /// Why a step has no reading.
    pub fn fault(self) -> WorkingFault {
        self.fault.expect("a step without a reading has a fault")
    }

    /// The ways to take a whole step. Those that do something come first.
    pub fn steps(&mut self, written: &Term, available: &Available) -> Vec<Reading> {
        let mut readings = self.operations(written, available);
        readings.extend(self.leaves(written, available));
        readings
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
            let is_alike = |(other, _): &(Expr, Available)| {
                !self.rules.tell_equal_values_apart() || numbers_of(other) == numbers_of(&own.1)
            };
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
                let mut stays = |number| {
                    unused
                        .binary_search(&number)
                        .map(|at| unused.remove(at))
                        .is_ok()
                };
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
                Term::Value(_) => {}
            }
            for (node, expr, left) in steps {
                readings.extend(self.legal(self.rules.legal_value(node), expr, left));
            }
        }
        readings
    }

    /// A reading, if it has a legal value and its numbers are in order.
    fn legal(
        &mut self,
        value: Result<Rational, StepFault>,
        mut expr: Expr,
        left: Available,
    ) -> Option<Reading> {
        let so_far = self.rules.with_any_subset(true);
        let is_in_order = !so_far.fixed_order || match_hand(&mut expr, self.hand, so_far).is_ok();
        match value.and_then(|value| is_in_order.then_some(value).ok_or(StepFault::Order)) {
            Ok(value) => return Some(Reading { value, expr, left }),
            Err(fault) => self.fault.get_or_insert(fault.into()),
        };
        None
    }
}
