//! Judging working a step at a time. The values that are *available* are the numbers dealt and the
//! results so far, each with the expression that made it. A step uses some up, and adds its own.

use super::layout::{self, numbering};
use super::{CheckError, WorkingFault, answer, term::Term};
use crate::arithmetic::expr::{Node, are_equal, rational};
use crate::arithmetic::{Expr, Op, ParseError, Problem, Rational, Rules};
use crate::interrupt::Stop;
use crate::response::{after_label, is_fence};
use crate::sort::SharedSort;
use alloc::{boxed::Box, vec, vec::Vec};

use core::ops::Range;
use num_traits::Signed;

type Available = Vec<(Rational, Expr)>;

impl Problem {
    /// Judges working such as `75 x 8 = 600, 600 + 25 = 625`, and returns the expression that it builds.
    ///
    /// Steps stand on lines of their own, or between commas or semicolons. Each is written as for
    /// [`check`](Problem::check), of numbers dealt and of earlier results, and may have several
    /// operators. A value may be an exact decimal such as `2.5`, or have a separator of thousands where
    /// that cannot be a list. A step may be numbered, and end in `(left: 3 8/3)`, which must be true. The last step must
    /// make the target. An `Answer:` line after it must be right too. It reads what [`Expr::steps`] prints,
    /// as far as the values fit 64 bits.
    ///
    /// ```
    /// use puzzlery::arithmetic::{Problem, Rules};
    ///
    /// let problem = Problem::new(&[3, 8, 25, 75], 625)?.with_rules(Rules::COUNTDOWN);
    /// assert_eq!(problem.check_steps("75 x 8 = 600, 600 + 25 = 625")?.to_string(), "75 * 8 + 25");
    /// let fault = problem.check_steps("75 x 8 = 600, 600 + 26 = 626").unwrap_err();
    /// assert_eq!(fault.to_string(), "step 2, `600 + 26 = 626`: 26 is not available");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`CheckError::BadStep`] for the first step that is wrong. If none is, then numbers that are left
    /// over, or a value that is not the target, as for `check`.
    pub fn check_steps(&self, working: &str) -> Result<Expr, CheckError> {
        answer::check_length(working.len(), self.numbers().len())?;
        // A comma is a separator of thousands only if the working cannot be a list at that place.
        let as_list = self.check_each(working, layout::steps(working, false));
        as_list.or_else(|_| self.check_each(working, layout::steps(working, true)))
    }

    fn check_each(&self, working: &str, steps: Vec<Range<usize>>) -> Result<Expr, CheckError> {
        let dealt = |&number: &i64| (rational(number), Expr::Number(number));
        let mut sheet = Sheet {
            text: working,
            rules: self.rules(),
            available: self.numbers().iter().map(dealt).collect(),
            nodes: 0,
        };
        let (mut number, mut answers) = (0, Vec::new());
        for step in steps {
            let written = &working[step.clone()];
            if let Some(rest) = after_label(written) {
                // It may also just repeat the target.
                let is_target =
                    rest.trim().replace(',', "").trim_end_matches('.').parse() == Ok(self.target());
                answers.extend((!is_target).then_some(step.end - rest.len()..step.end));
            } else if !written.eq_ignore_ascii_case("steps:") && !is_fence(written) {
                number += 1;
                let blame = |fault| CheckError::BadStep {
                    number,
                    written: written.into(),
                    fault: Box::new(fault),
                };
                sheet.take(step).map_err(blame)?;
            }
        }
        let offset = working.len();
        let last = sheet.available.pop().filter(|_| number > 0);
        let (_, last) = last.ok_or(ParseError::UnexpectedEnd { offset })?;
        let expr = self
            .rules()
            .judge(self.numbers(), self.target(), last, Vec::new())?;
        for answer in answers {
            self.rules().check_part(
                self.numbers(),
                self.target(),
                working,
                answer,
                &Stop::never(),
            )?;
        }
        Ok(expr)
    }
}

struct Sheet<'a> {
    text: &'a str,
    rules: Rules,
    /// The latest result is last.
    available: Available,
    /// In all the steps so far, which bounds the depth of any expression.
    nodes: usize,
}

/// One way to understand a step, or a part of one.
struct Reading {
    value: Rational,
    expr: Expr,
    left: Available,
}

impl Sheet<'_> {
    fn take(&mut self, step: Range<usize>) -> Result<(), WorkingFault> {
        let (text, start) = (self.text, step.start + numbering(&self.text[step.clone()]));
        let list = text[start..step.end]
            .to_ascii_lowercase()
            .rfind("(left")
            .map(|at| start + at);
        let sides = answer::sides(text, start..list.unwrap_or(step.end)).into_iter();
        let mut sides: Vec<_> = sides
            .map(|side| Term::parse(text, side, self.rules))
            .collect::<Result<_, _>>()?;
        let is_reversed = matches!(sides[..], [(Term::Value(_), _), (Term::Binary(..), _), ..]);
        let (written, nodes) = sides.remove(usize::from(is_reversed));
        self.nodes += nodes;
        if self.nodes > Expr::MAX_DEPTH {
            return Err(ParseError::TooDeep { offset: start }.into());
        }

        let mut fault = None;
        let mut readings = self.operations(&written, &self.available, &mut fault);
        readings.extend(self.leaf(&written, &self.available, &mut fault));
        let claims = Vec::from_iter(sides.iter().map(|(claim, _)| claim.value()));
        let is_as_claimed = |reading: &Reading| {
            claims
                .iter()
                .all(|claim| claim.iter().any(|claim| are_equal(claim, &reading.value)))
        };
        let Reading { value, expr, left } =
            match (readings.iter().position(is_as_claimed), readings.first()) {
                (Some(index), _) => readings.swap_remove(index),
                (None, Some(first)) => return Err(WorkingFault::WrongResult(first.value.clone())),
                (None, None) => return Err(fault.expect("a step without a reading has a fault")),
            };
        self.available = left;
        self.available.push((value, expr));
        list.map_or(Ok(()), |at| self.check_list(at + "(left".len()..step.end))
    }

    /// A comma parts two values, unless only a separator of thousands gives the list its true length.
    fn check_list(&self, list: Range<usize>) -> Result<(), WorkingFault> {
        let mut left = Vec::from_iter(self.available.iter().map(|(value, _)| value.clone()));
        left.sort_shared();
        let (mut items, mut listed) = (layout::items(self.text, list.clone(), false), Vec::new());
        if items.len() > left.len() {
            items = layout::items(self.text, list, true);
        }
        for item in &items {
            listed.extend(Term::parse(self.text, item.clone(), self.rules)?.0.value());
        }
        listed.sort_shared();
        let are_same = listed
            .iter()
            .zip(&left)
            .all(|(one, other)| are_equal(one, other));
        match are_same && [items.len(), listed.len()] == [left.len(); 2] {
            true => Ok(()),
            false => Err(WorkingFault::WrongLeft(left)),
        }
    }

    /// The ways to make what is written from some values. Those that take `8/3` as one value come first.
    /// Notes the first fault that is met.
    fn readings(
        &self,
        written: &Term,
        available: &Available,
        fault: &mut Option<WorkingFault>,
    ) -> Vec<Reading> {
        let mut readings = Vec::from_iter(self.leaf(written, available, fault));
        readings.extend(self.operations(written, available, fault));
        readings
    }

    /// What is written as one available value: a number, or a fraction of two.
    fn leaf(
        &self,
        written: &Term,
        available: &Available,
        fault: &mut Option<WorkingFault>,
    ) -> Option<Reading> {
        let value = match written {
            Term::Value(value) => value.clone(),
            _ => written.as_fraction()?,
        };
        // The latest of equal values is taken, so that no result is wasted.
        let Some(index) = available
            .iter()
            .rposition(|(own, _)| are_equal(own, &value))
        else {
            // A fraction may yet be a division.
            if let Term::Value(_) = written {
                fault.get_or_insert(WorkingFault::Unavailable(value));
            }
            return None;
        };
        let mut left = available.clone();
        let (value, expr) = left.remove(index);
        let legal = self
            .rules
            .check_value(&value)
            .map_err(|illegal| fault.get_or_insert(WorkingFault::Illegal(illegal)));
        legal.is_ok().then_some(Reading { value, expr, left })
    }

    /// What is written as an operation on other readings.
    fn operations(
        &self,
        written: &Term,
        available: &Available,
        fault: &mut Option<WorkingFault>,
    ) -> Vec<Reading> {
        let shapes = match written {
            Term::Value(value) if value.is_negative() => {
                vec![Term::Neg(Term::Value(-value).into())]
            }
            // `6 * 8/3` parses as `(6 * 8) / 3`, and `6 / 1/3` likewise.
            Term::Binary(Op::Div, product, below) => match &**product {
                Term::Binary(op @ (Op::Mul | Op::Div), left, above) => {
                    let fraction = Term::join(Op::Div, (**above).clone(), (**below).clone());
                    match self.leaf(&fraction, available, &mut None) {
                        Some(_) => {
                            vec![Term::join(*op, (**left).clone(), fraction), written.clone()]
                        }
                        None => vec![written.clone()],
                    }
                }
                _ => vec![written.clone()],
            },
            _ => vec![written.clone()],
        };
        let mut readings = Vec::new();
        for shape in &shapes {
            let mut steps = Vec::new();
            match shape {
                Term::Neg(operand) => {
                    let operands = self.readings(operand, available, fault).into_iter();
                    steps.extend(operands.map(|own| (Node::Neg(own.value), -own.expr, own.left)));
                }
                Term::Binary(op, left, right) => {
                    for first in self.readings(left, available, fault) {
                        let seconds = self.readings(right, &first.left, fault).into_iter();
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
                match self.rules.legal_value(node) {
                    Ok(value) => readings.push(Reading { value, expr, left }),
                    Err(illegal) => _ = fault.get_or_insert(WorkingFault::Illegal(illegal)),
                }
            }
        }
        readings
    }
}
