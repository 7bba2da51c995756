//! The exact value of an expression, and the steps that lead to it.

use super::{Expr, Node, Op, Step, StepFault, Unary};
use crate::arithmetic::Rational;
use crate::display::displayed_as;
use alloc::vec::Vec;
use num_traits::{Signed, ToPrimitive, Zero};

/// Beside a power or a factorial, no numerator or denominator is greater.
pub(in crate::arithmetic) const BOUND: u64 = 10_u64.pow(18);

/// Why an expression has no value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EvalError {
    /// A divisor is worth zero.
    DivisionByZero {
        /// Which operation it is, from 1, in the order of working: the left operand, the right
        /// operand, then the operator. A unary minus is not counted.
        step: usize,
    },
    /// A power, a factorial or a root has no value, or a value beside a power or factorial is too large.
    NoValue {
        /// Which operation it is, counted as for a division by zero.
        step: usize,
        /// What is wrong with it.
        fault: StepFault,
    },
}

impl core::error::Error for EvalError {}

displayed_as! { EvalError:
    Self::DivisionByZero { step } => ("division by zero in step {step}"),
    Self::NoValue { step, fault } => ("{fault} in step {step}"),
}

impl Op {
    /// The exact result.
    pub(in crate::arithmetic) fn apply(
        self,
        left: &Rational,
        right: &Rational,
    ) -> Result<Rational, StepFault> {
        // A fraction is reduced after each step, which integers can be spared.
        let are_integers = left.is_integer() && right.is_integer();
        match self {
            Op::Add if are_integers => Ok((left.numer() + right.numer()).into()),
            Op::Sub if are_integers => Ok((left.numer() - right.numer()).into()),
            Op::Mul if are_integers => Ok((left.numer() * right.numer()).into()),
            Op::Add => Ok(left + right),
            Op::Sub => Ok(left - right),
            Op::Mul => Ok(left * right),
            Op::Div if right.is_zero() => Err(StepFault::DivisionByZero),
            Op::Div => Ok(left / right),
            Op::Pow => power(left, right),
        }
    }
}

fn power(base: &Rational, exponent: &Rational) -> Result<Rational, StepFault> {
    if !exponent.is_integer() {
        return Err(StepFault::FractionalExponent);
    } else if base.is_zero() && !exponent.is_positive() {
        return Err(StepFault::PowerOfZero);
    }
    check_bound(base)?;
    // From the 64th power only 0, 1 and -1 are within the bound, and for them only parity counts.
    let size = exponent.numer().magnitude();
    let size = size
        .to_u32()
        .filter(|&size| size < 64)
        .unwrap_or(64 + u32::from(size.bit(0)));
    let power = Rational::new_raw(base.numer().pow(size), base.denom().pow(size));
    check_bound(&power)?;
    Ok(if exponent.is_negative() {
        power.recip()
    } else {
        power
    })
}

impl Unary {
    /// The exact result.
    pub(in crate::arithmetic) fn apply(self, operand: &Rational) -> Result<Rational, StepFault> {
        match self {
            Unary::Neg => Ok(-operand),
            Unary::Factorial if operand.is_negative() || !operand.is_integer() => {
                Err(StepFault::FactorialOfNonWhole)
            }
            Unary::Factorial => {
                let mut factors = 1..=operand.numer().to_u64().unwrap_or(u64::MAX);
                let product = factors
                    .try_fold(1, u64::checked_mul)
                    .filter(|&product| product <= BOUND);
                Ok(Rational::from_integer(
                    product.ok_or(StepFault::TooLarge)?.into(),
                ))
            }
            Unary::SquareRoot => {
                let [numer, denom] = [operand.numer(), operand.denom()].map(|square| {
                    let root = (!square.is_negative()).then(|| square.sqrt());
                    root.filter(|root| root * root == *square)
                        .ok_or(StepFault::IrrationalRoot)
                });
                Ok(Rational::new_raw(numer?, denom?))
            }
        }
    }
}

impl Expr {
    /// The exact value of a tree however deep. It may be of any size, unless the expression has a power or a
    /// factorial: then no step may make a numerator or denominator above 10^18.
    ///
    /// ```
    /// use puzzlery::Expr;
    ///
    /// assert_eq!("1 / 3 + 1 / 6".parse::<Expr>()?.eval()?.to_string(), "1/2");
    /// assert!("1 / (2 - 2)".parse::<Expr>()?.eval().is_err());
    /// assert_eq!("-2^2 + √9!".parse::<Expr>()?.eval()?.to_string(), "2");
    /// assert!("9^9^9^9".parse::<Expr>()?.eval().is_err());
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first step that has no value.
    pub fn eval(&self) -> Result<Rational, EvalError> {
        self.work_out(&rational, &mut |_, _| ())
    }

    /// The steps that a player would say aloud: the left operand's, the right operand's, then the
    /// operator. A lone number has none.
    ///
    /// ```
    /// use puzzlery::Expr;
    ///
    /// let steps = "8 / (3 - 8 / 3)".parse::<Expr>()?.steps()?;
    /// let lines: Vec<_> = steps.iter().map(|step| step.to_string()).collect();
    /// assert_eq!(lines, ["8 / 3 = 8/3", "3 - 8/3 = 1/3", "8 / (1/3) = 24"]);
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`eval`](Expr::eval).
    pub fn steps(&self) -> Result<Vec<Step>, EvalError> {
        self.steps_with(&rational)
    }

    pub(in crate::arithmetic) fn is_worth(&self, value: &Rational) -> bool {
        self.eval().is_ok_and(|own| are_equal(&own, value))
    }

    /// The steps, if each number is worth what `value_of` says.
    pub(in crate::arithmetic) fn steps_with(
        &self,
        value_of: &dyn Fn(i64) -> Rational,
    ) -> Result<Vec<Step>, EvalError> {
        let mut steps = Vec::new();
        self.work_out(value_of, &mut |node, result| match node {
            Node::Number(_) => {}
            Node::Unary(op, operand) => steps.push(Step::unary(op, operand, result.clone())),
            Node::Binary(op, left, right) => steps.push(Step::Binary {
                left,
                op,
                right,
                result: result.clone(),
            }),
        })?;
        Ok(steps)
    }

    /// The value. `visit` sees each node and its result, in the order of working.
    pub(in crate::arithmetic) fn work_out(
        &self,
        value_of: &dyn Fn(i64) -> Rational,
        visit: &mut dyn FnMut(Node<Rational>, &Rational),
    ) -> Result<Rational, EvalError> {
        let (mut step, mut is_bounded) = (0, None);
        self.try_fold(|_, node: Node<Rational>| {
            step += usize::from(!matches!(
                node,
                Node::Number(_) | Node::Unary(Unary::Neg, _)
            ));
            let result = match &node {
                Node::Number(number) => Ok(value_of(*number)),
                Node::Unary(op, operand) => op.apply(operand),
                Node::Binary(op, left, right) => {
                    op.apply(left, right)
                        .and_then(|result| match check_bound(&result) {
                            Err(fault)
                                if *is_bounded
                                    .get_or_insert_with(|| self.has_power_or_factorial()) =>
                            {
                                Err(fault)
                            }
                            _ => Ok(result),
                        })
                }
            };
            let result = result.map_err(|fault| match fault {
                StepFault::DivisionByZero => EvalError::DivisionByZero { step },
                _ => EvalError::NoValue { step, fault },
            })?;
            visit(node, &result);
            Ok(result)
        })
    }

    fn has_power_or_factorial(&self) -> bool {
        let search = self.try_fold(|_, node| match node {
            Node::Binary(Op::Pow, ..) | Node::Unary(Unary::Factorial, ()) => Err(()),
            _ => Ok(()),
        });
        search.is_err()
    }
}

pub(in crate::arithmetic) fn check_bound(value: &Rational) -> Result<(), StepFault> {
    let sizes = [value.numer(), value.denom()].map(|part| part.magnitude().to_u64());
    match sizes {
        [Some(..=BOUND), Some(..=BOUND)] => Ok(()),
        _ => Err(StepFault::TooLarge),
    }
}

pub(in crate::arithmetic) fn rational(number: i64) -> Rational {
    Rational::from_integer(number.into())
}

/// For values in lowest terms. `==` allows for others, by an ordering that each user compiles anew.
pub(in crate::arithmetic) fn are_equal(one: &Rational, other: &Rational) -> bool {
    one.numer() == other.numer() && one.denom() == other.denom()
}

/// The place of the first of some values that equals one of them.
pub(in crate::arithmetic) fn first_place(values: &[Rational], value: &Rational) -> usize {
    values
        .iter()
        .take_while(|other| !are_equal(other, value))
        .count()
}
