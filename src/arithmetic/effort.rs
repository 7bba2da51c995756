//! How much work an expression is for a person. It is a sum over the steps, each by its operator and
//! its values alone. Users store efforts and deal by them, so no number here may ever change.

use super::expr::{Node, Unary, rational};
use super::{Expr, Op, Rational};
use num_traits::{Signed, ToPrimitive};

/// The least that any step takes.
pub(super) const STEP: u32 = 10;
const NEGATIVE: u32 = 25;
const FRACTION: u32 = 50;
/// For a product, or its inverse, that is in no times table.
const BEYOND_TABLES: u32 = 6;
const LARGEST_IN_TABLES: u64 = 12;

/// All that effort depends on in a value.
#[derive(Clone, Copy)]
pub(super) struct ValueProfile {
    /// The greater of its numerator and denominator in lowest terms, as far as that fits.
    pub size: u64,
    pub is_fraction: bool,
    pub is_negative: bool,
}

impl ValueProfile {
    pub fn of(value: &Rational) -> ValueProfile {
        let size = value.numer().magnitude().max(value.denom().magnitude());
        ValueProfile {
            size: size.to_u64().unwrap_or(u64::MAX),
            is_fraction: !value.is_integer(),
            is_negative: value.is_negative(),
        }
    }

    /// The effort of arriving at it, by any step.
    #[inline]
    fn effort(self) -> u32 {
        let large = match self.size {
            0..=24 => 0,
            25..=99 => 1,
            100..=999 => 3,
            size => 12 * (size.ilog10() - 2),
        };
        STEP + large
            + NEGATIVE * u32::from(self.is_negative)
            + FRACTION * u32::from(self.is_fraction)
    }
}

/// The least that a step with this operator takes.
pub(super) const fn least_effort(op: Op) -> u32 {
    STEP + [0, 1, 2, 5, 10][op as usize]
}

#[inline]
pub(super) fn step_effort(op: Op, [left, right, result]: [ValueProfile; 3]) -> u32 {
    let smaller_factor = match op {
        Op::Mul => left.size.min(right.size),
        Op::Div => right.size.min(result.size),
        Op::Add | Op::Sub | Op::Pow => 0,
    };
    result.effort() + least_effort(op) - STEP
        + BEYOND_TABLES * u32::from(smaller_factor > LARGEST_IN_TABLES)
}

pub(super) fn unary_effort(op: Unary, result: ValueProfile) -> u32 {
    let beyond_least = match op {
        Unary::Neg => 0,
        Unary::SquareRoot => 8,
        Unary::Factorial => 10,
    };
    result.effort() + beyond_least
}

impl Expr {
    /// How much work it is for a person, as a sum over its [`steps`](Expr::steps). It is the same in
    /// every release, and `u32::MAX` if the expression has no value.
    ///
    /// | A step | Counts |
    /// |---|---|
    /// | with `+` or a unary minus; with `-`, `*`, `/` | 10; 11, 12, 15 |
    /// | with `√`; with `^` or `!` | 18; 20 |
    /// | whose factors, or whose divisor and quotient, are both of a size above 12 | 6 more |
    /// | whose result is negative; a fraction | 25 more; 50 more |
    /// | whose result has a size from 25; from 100; from 1,000 | 1 more; 3 more; 12 more for each digit beyond three |
    ///
    /// A value's size is the greater of its numerator and denominator, and counts up to `u64::MAX`.
    ///
    /// ```
    /// use puzzlery::Expr;
    ///
    /// assert_eq!("(1 + 3) * 4 + 8".parse::<Expr>()?.effort(), 32);
    /// assert_eq!("8 / (4 / 3 - 1)".parse::<Expr>()?.effort(), 141);
    /// # Ok::<(), puzzlery::arithmetic::ParseError>(())
    /// ```
    pub fn effort(&self) -> u32 {
        let mut total = 0_u32;
        let value = self.work_out(&rational, &mut |node, result| {
            total = total.saturating_add(match &node {
                Node::Number(_) => 0,
                Node::Unary(op, _) => unary_effort(*op, ValueProfile::of(result)),
                Node::Binary(op, left, right) => {
                    step_effort(*op, [left, right, result].map(ValueProfile::of))
                }
            });
        });
        value.map_or(u32::MAX, |_| total)
    }
}
