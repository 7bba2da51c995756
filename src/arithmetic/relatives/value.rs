//! Exact values in lowest terms, in machine words wherever they fit. Each has one form, so equal values are `==`.
//!
//! An operator gives a value only if the rules admit it.

use super::small::Small;
use crate::arithmetic::effort::{ValueProfile, step_effort};
use crate::arithmetic::expr::{BOUND, Unary, rational};
use crate::arithmetic::{Op, Rational, Rules};
use crate::interrupt::Nanos;
use alloc::boxed::Box;
use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};

/// The time to work out a small value, and to store it or look it up.
pub(super) const SMALL_NANOS: Nanos = 40;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Value {
    Small(Small),
    /// Never under rules with a bound.
    Big(Box<Rational>),
}

/// The effort of `left op right = result`.
#[inline]
pub(super) fn effort_of(op: Op, left: &Value, right: &Value, result: &Value) -> u32 {
    step_effort(op, [left.profile(), right.profile(), result.profile()])
}

impl Value {
    pub fn of(number: i64) -> Value {
        Small::new(number.into(), 1)
            .map_or_else(|| Value::Big(rational(number).into()), Value::Small)
    }

    pub fn of_rational(value: Rational) -> Value {
        let small = || Small::new(value.numer().to_i128()?, value.denom().to_i128()?);
        small().map_or_else(|| Value::Big(value.into()), Value::Small)
    }

    pub fn to_rational(&self) -> Rational {
        match self {
            Value::Small(small) => Rational::new_raw(small.numer.into(), small.denom.into()),
            Value::Big(big) => (**big).clone(),
        }
    }

    /// The value, if it is an integer that fits.
    #[inline]
    pub fn to_integer(&self) -> Option<i64> {
        match self {
            Value::Small(small) => (small.denom == 1).then_some(small.numer),
            Value::Big(big) => big.is_integer().then(|| big.numer().to_i64())?,
        }
    }

    /// The value, to within three roundings.
    #[inline]
    pub fn estimate(&self) -> f64 {
        let float = |integer: &BigInt| integer.to_f64().expect("every integer has a nearest float");
        match self {
            Value::Small(small) => small.numer as f64 / small.denom as f64,
            Value::Big(big) => float(big.numer()) / float(big.denom()),
        }
    }

    /// The length in bits of its [weight](crate::arithmetic::fraction).
    #[inline]
    pub fn bits(&self) -> u64 {
        match self {
            Value::Small(small) => {
                u64::from((small.numer.unsigned_abs() + small.denom as u64).ilog2()) + 1
            }
            Value::Big(big) => (big.numer().abs() + big.denom()).bits(),
        }
    }

    #[inline(always)]
    pub fn profile(&self) -> ValueProfile {
        match self {
            Value::Small(small) => ValueProfile {
                size: small.size(),
                is_fraction: small.denom != 1,
                is_negative: small.numer < 0,
            },
            Value::Big(big) => ValueProfile::of(big),
        }
    }

    #[inline(always)]
    pub fn admitted(self, rules: Rules) -> Option<Value> {
        let is_admitted = match &self {
            Value::Small(small) => {
                (!rules.are_bounded() || small.size() <= BOUND)
                    && (!rules.are_integral()
                        || small.denom == 1 && small.numer >= rules.positive_integers.into())
            }
            Value::Big(big) => rules.check_value(big).is_ok(),
        };
        is_admitted.then_some(self)
    }

    /// `self op other`, whether or not the rules have the operator.
    #[inline(always)]
    pub fn apply(&self, op: Op, other: &Value, rules: Rules) -> Option<Value> {
        if let (&Value::Small(left), &Value::Small(right)) = (self, other) {
            let result = match op {
                Op::Add | Op::Sub => left.plus(if op == Op::Sub {
                    right.negated()
                } else {
                    right
                }),
                Op::Mul | Op::Div => left.times(if op == Op::Div {
                    right.inverse()?
                } else {
                    right
                }),
                Op::Pow => left.power(right),
            };
            if result.is_some() || rules.are_bounded() {
                return Value::Small(result?).admitted(rules);
            }
        }
        self.apply_slowly(op, other, rules)
    }

    #[cold]
    fn apply_slowly(&self, op: Op, other: &Value, rules: Rules) -> Option<Value> {
        Value::of_rational(op.apply(&self.to_rational(), &other.to_rational()).ok()?)
            .admitted(rules)
    }

    /// The result of an operator of the rules, if it differs from the operand. What the rules admit stays so, but
    /// for its sign.
    #[inline(always)]
    pub fn changed_by(&self, op: Unary, rules: Rules) -> Option<Value> {
        let small = match self {
            _ if !rules.have_unary(op) || op == Unary::Neg && !rules.negate_freely() => {
                return None;
            }
            Value::Big(big) => return op.apply(big).ok().map(Value::of_rational),
            Value::Small(small) => *small,
        };
        let result = match op {
            Unary::Neg => small.negated(),
            Unary::Factorial => small.factorial()?,
            Unary::SquareRoot => small.square_root()?,
        };
        (result != small).then_some(Value::Small(result))
    }
}
