//! Judging a written answer: its syntax, then its numbers, then each step, then its value.
//!
//! The text is parsed, never run, and all arithmetic is exact.

mod answer;
mod error;
mod joined;
mod layout;
mod no_solution;
mod numbers;
mod reading;
mod response;
mod term;
mod wording;
mod working;

pub use error::{CheckError, WorkingFault};

use super::expr::{Node, Unary, are_equal, check_bound, rational};
use super::{Expr, Op, Problem, Rational, Rules, StepFault};
use crate::interrupt::Stop;
use alloc::vec::Vec;
use core::ops::Range;
use num_traits::Signed;

impl Rules {
    /// Judges an answer to a hand of any size, and returns the expression as it was read.
    ///
    /// Beyond what [`Expr`] parses, it reads:
    ///
    /// - `× x · ÷ : −` and their look-alikes, full-width forms, and square or curly brackets;
    /// - the Chinese words `加`, `减`, `乘以`, `除以` and `等于`, and their usual variants;
    /// - LaTeX: `\times`, `\cdot`, `\div`, `\frac`, `\sqrt`, `\left(`, `\boxed{…}`, `\text{…}` and spacing;
    /// - `$…$`, `\(…\)`, `\[…\]`, backticks or `**…**` around the answer, and a final full stop;
    /// - a product with no sign, as in `4(1 + 5)`, but not the ambiguous `8 / 2(1 + 3)`;
    /// - `… = 24`, `24 = …` and `… = 6 * 4 = 24`, where every side must be equal and the first that is made of the hand is the answer;
    /// - a `=` at either end, an ending of `=24！` or `=24点`, and a byte order mark;
    /// - A, J, Q and K, if the rules have [face cards](Rules::face_cards).
    ///
    /// Anything else is refused, such as prose, `//`, `2.5`, `1,000` and mixed numbers. A power, a factorial
    /// or a root that the rules lack is an illegal step, on whichever side it stands.
    /// `-3` is a dealt number if the hand has one to spare, and otherwise a unary minus on 3.
    /// An answer may have 4,096 bytes and 128 more for each number dealt, and
    /// [`Expr::MAX_DEPTH`] levels.
    ///
    /// ```
    /// use puzzlery::arithmetic::{CheckError, Rules};
    ///
    /// let read = Rules::TWENTY_FOUR.check(&[3, 3, 8, 8], 24, r"$8 ÷ (3 − \frac{8}{3}) = 24$")?;
    /// assert_eq!(read.to_string(), "8 / (3 - 8 / 3)");
    ///
    /// let fault = Rules::TWENTY_FOUR.check(&[4, 3, 4, 6], 24, "4*6").unwrap_err();
    /// assert_eq!(fault.to_string(), "wrong numbers: 3, 4 not used");
    /// # Ok::<(), CheckError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first fault, in the order of [`CheckError`]'s first four variants. The answer "no solution" gives
    /// [`CheckError::NoSolutionClaimed`], if the hand is small enough to solve.
    pub fn check(&self, numbers: &[i64], target: i64, answer: &str) -> Result<Expr, CheckError> {
        self.check_part(numbers, target, answer, 0..answer.len(), &Stop::never())
    }

    /// Judges the answer that is a part of some text.
    fn check_part(
        &self,
        numbers: &[i64],
        target: i64,
        text: &str,
        part: Range<usize>,
        stop: &Stop<'_>,
    ) -> Result<Expr, CheckError> {
        answer::check_length(part.len(), numbers.len())?;
        if let Some(verdict) =
            no_solution::verdict(*self, numbers, target, &text[part.clone()], stop)
        {
            return Err(verdict);
        }
        let sides = answer::sides(text, part, *self, target).into_iter();
        let mut claims: Vec<Expr> = sides
            .map(|side| answer::parse(text, side, *self, None))
            .collect::<Result<_, _>>()?;
        // The answer is the side that is made of the hand. Failing that, it is the first but a leading value.
        let is_worked = |side: &Expr| !matches!(side, Expr::Number(_));
        let is_of_hand = |side: &Expr| {
            is_worked(side) && numbers::match_hand(&mut side.clone(), numbers, *self).is_ok()
        };
        let usual = usize::from(!is_worked(&claims[0]) && claims.get(1).is_some_and(is_worked));
        let own = (claims.len() > 1).then(|| claims.iter().position(is_of_hand));
        let expr = claims.remove(own.flatten().unwrap_or(usual));
        self.judge(numbers, target, expr, claims)
    }

    fn judge(
        &self,
        numbers: &[i64],
        target: i64,
        mut expr: Expr,
        claims: Vec<Expr>,
    ) -> Result<Expr, CheckError> {
        numbers::match_hand(&mut expr, numbers, *self)?;
        let blame = |step: &Expr, fault| CheckError::IllegalStep {
            step: step.clone(),
            fault,
        };
        let value =
            expr.try_fold(|step, node| self.legal_value(node).map_err(|fault| blame(step, fault)))?;
        for claim in &claims {
            claim.try_fold(|step, node| {
                self.check_notation(&node)
                    .map_err(|fault| blame(step, fault))
            })?;
        }
        let false_claim = claims.into_iter().find(|claim| !claim.is_worth(&value));
        if false_claim.is_some() || !are_equal(&value, &rational(target)) {
            return Err(CheckError::WrongValue {
                value,
                target,
                false_claim,
            });
        }
        Ok(expr)
    }

    /// The value of one step, if it is allowed.
    pub(super) fn legal_value(&self, step: Node<Rational>) -> Result<Rational, StepFault> {
        self.check_notation(&step)?;
        let value = match step {
            Node::Number(number) => rational(number),
            Node::Unary(op, _) if !self.have_unary(op) => return Err(StepFault::UnaryMinus),
            Node::Unary(op, operand) => op.apply(&operand)?,
            Node::Binary(op, ..) if !self.have(op) => return Err(StepFault::Operator),
            Node::Binary(op, left, right) => op.apply(&left, &right)?,
        };
        self.check_value(&value).map(|()| value)
    }

    /// Refuses the operators that may not even be used to state a value, unless the rules have them.
    fn check_notation<T>(&self, step: &Node<T>) -> Result<(), StepFault> {
        match step {
            Node::Binary(Op::Pow, ..) if !self.powers => Err(StepFault::Power),
            Node::Unary(Unary::Factorial, _) if !self.factorials => Err(StepFault::Factorial),
            Node::Unary(Unary::SquareRoot, _) if !self.square_roots => Err(StepFault::SquareRoot),
            _ => Ok(()),
        }
    }

    pub(super) fn check_value(&self, value: &Rational) -> Result<(), StepFault> {
        if self.positive_integers && !value.is_positive() {
            Err(StepFault::NotPositive)
        } else if self.whole_numbers && value.is_negative() {
            Err(StepFault::Negative)
        } else if self.are_integral() && !value.is_integer() {
            Err(StepFault::NotInteger)
        } else if self.are_bounded() {
            check_bound(value)
        } else {
            Ok(())
        }
    }
}

impl Problem {
    /// Judges an answer, as [`Rules::check`] does.
    ///
    /// ```
    /// use puzzlery::arithmetic::{CheckError, Problem};
    ///
    /// let problem = Problem::new(&[1, 2, 3, 4], 24)?;
    /// assert!(problem.check("(1+2+3)×4").is_ok());
    /// assert!(matches!(problem.check("1+2+3+4"), Err(CheckError::WrongValue { .. })));
    /// # Ok::<(), puzzlery::arithmetic::ProblemError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first fault, in the order of [`CheckError`]'s variants.
    pub fn check(&self, answer: &str) -> Result<Expr, CheckError> {
        self.rules().check(self.numbers(), self.target(), answer)
    }
}
