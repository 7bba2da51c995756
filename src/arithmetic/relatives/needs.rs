//! Operators backwards: what an operand must be worth for a wanted result.

use super::small::{FACTORIALS, Small};
use super::value::Value;
use crate::arithmetic::expr::Unary;
use crate::arithmetic::{Op, Rules};
use num_integer::Roots;

pub(super) type Operation = crate::arithmetic::operation::Operation<Op>;

pub(super) enum Need {
    Nothing,
    Exactly(Value),
    /// As for an even power.
    EitherSign(Small),
    /// The known operand decides nearly alone, as in `0 * x`, `1^x` and `x^0`. Each value must be tried.
    Any,
}

impl Operation {
    /// What the other operand must be worth.
    #[inline]
    pub(super) fn need(self, known: &Value, goal: &Value, rules: Rules) -> Need {
        let is_zero = |value: &Value| value.to_integer() == Some(0);
        let (left, op, right) = match (self.op, self.known_is_left) {
            (Op::Add, _) => (goal, Op::Sub, known),
            (Op::Sub, true) => (known, Op::Sub, goal),
            (Op::Sub, false) => (goal, Op::Add, known),
            (Op::Pow, _) => return self.need_for_power(known, goal, rules),
            (Op::Mul, _) | (Op::Div, true) if is_zero(known) && is_zero(goal) => return Need::Any,
            _ if is_zero(known) => return Need::Nothing,
            (Op::Mul, _) => (goal, Op::Div, known),
            (Op::Div, true) => (known, Op::Div, goal),
            (Op::Div, false) => (goal, Op::Mul, known),
        };
        left.apply(op, right, rules)
            .map_or(Need::Nothing, Need::Exactly)
    }

    /// The size of the other operand follows from the sizes alone. Each sign is then tried.
    fn need_for_power(self, known: &Value, goal: &Value, rules: Rules) -> Need {
        let (&Value::Small(own), &Value::Small(power)) = (known, goal) else {
            return Need::Nothing;
        };
        let size = match (self.known_is_left, known.to_integer(), goal.to_integer()) {
            (true, Some(0), Some(0))
            | (true, Some(1), Some(1))
            | (true, Some(-1), Some(-1 | 1)) => return Need::Any,
            (false, Some(0), Some(1)) => return Need::Any,
            (true, Some(-1..=1), _) | (false, None | Some(0), _) => return Need::Nothing,
            (true, ..) => Small::new(power.size().ilog(own.size()).into(), 1),
            (false, ..) => root(power, own.numer),
        };
        let gives_goal = |other: &Small| {
            let (base, exponent) = self.left_and_right(own, *other);
            base.power(exponent) == Some(power) && Value::Small(*other).admitted(rules).is_some()
        };
        match (
            size.filter(gives_goal),
            size.map(Small::negated).filter(gives_goal),
        ) {
            (Some(one), Some(other)) if one != other => Need::EitherSign(one),
            (one, other) => one
                .or(other)
                .map_or(Need::Nothing, |only| Need::Exactly(Value::Small(only))),
        }
    }
}

/// The size of the base that gives a power, if any does.
fn root(power: Small, exponent: i64) -> Option<Small> {
    let root = |integer: i64| {
        integer
            .unsigned_abs()
            .nth_root(exponent.unsigned_abs().min(64) as u32) as i64
    };
    let root = Small {
        numer: root(power.numer),
        denom: root(power.denom),
    };
    if exponent < 0 {
        root.inverse()
    } else {
        Some(root)
    }
}

/// The operand that a unary operator of the rules changes into `goal`.
pub(super) fn operand_for(op: Unary, goal: &Value, rules: Rules) -> Option<Value> {
    let operand = match op {
        _ if !rules.have_unary(op) => return None,
        Unary::Neg => goal.changed_by(op, rules)?,
        Unary::SquareRoot => goal.apply(Op::Mul, goal, rules)?,
        Unary::Factorial => {
            let result = goal.to_integer()?;
            Value::of(FACTORIALS.iter().position(|&own| own == result)? as i64).admitted(rules)?
        }
    };
    (operand.changed_by(op, rules)? == *goal).then_some(operand)
}
