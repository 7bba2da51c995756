//! Puts the signs back: from a form over magnitudes to an expression over the real numbers.
//!
//! A tree can be written with a given sign if some term of that sign can come first: `a - b` negates
//! to `b - a`, but `a + b` does not negate without a unary minus.

use super::form::{Code, Shape};
use crate::arithmetic::Expr;
use crate::arithmetic::hand::Hand;
use crate::arithmetic::operators::BasicOp;
use core::ops::{Mul, Neg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    Plus,
    Minus,
}

impl Sign {
    /// Zero counts as positive.
    pub(super) fn of(number: i64) -> Sign {
        if number < 0 { Sign::Minus } else { Sign::Plus }
    }

    /// The sign of the right operand's term in a sum of this sign.
    fn through(self, op: BasicOp) -> Sign {
        if op == BasicOp::Sub { -self } else { self }
    }
}

impl Neg for Sign {
    type Output = Sign;

    fn neg(self) -> Sign {
        match self {
            Sign::Plus => Sign::Minus,
            Sign::Minus => Sign::Plus,
        }
    }
}

impl Mul for Sign {
    type Output = Sign;

    fn mul(self, other: Sign) -> Sign {
        if self == other {
            Sign::Plus
        } else {
            Sign::Minus
        }
    }
}

/// An expression for `sign` times the tree, with a unary minus only if it needs one.
pub(super) fn express(code: Code, sign: Sign, hand: &Hand) -> Expr {
    if can_write(code, sign, hand) {
        write(code, sign, hand)
    } else {
        -write(code, -sign, hand)
    }
}

/// Every tree can be written with at least one of the two signs.
#[inline]
pub(super) fn can_write(code: Code, sign: Sign, hand: &Hand) -> bool {
    let is_as_it_stands = sign == Sign::Plus && hand.number(0) >= 0;
    is_as_it_stands || can_rewrite(code, sign, hand)
}

fn can_rewrite(code: Code, sign: Sign, hand: &Hand) -> bool {
    let can = |code, sign| can_write(code, sign, hand);
    match code.shape() {
        Shape::Leaf { position } => Sign::of(hand.number(position)) == sign,
        Shape::Branch(op @ (BasicOp::Add | BasicOp::Sub), left, right) => {
            can(left, sign) || can(right, sign.through(op))
        }
        Shape::Branch(_, left, right) => {
            (can(right, Sign::Plus) && can(left, sign))
                || (can(right, Sign::Minus) && can(left, -sign))
        }
    }
}

/// Writes a tree with a sign that it can take. Right operands stay positive where they can, so a
/// form over positive numbers is written as it stands.
fn write(code: Code, sign: Sign, hand: &Hand) -> Expr {
    let can = |code, sign| can_write(code, sign, hand);
    let write = |code, sign| write(code, sign, hand);
    match code.shape() {
        Shape::Leaf { position } => Expr::Number(hand.number(position)),
        Shape::Branch(op @ (BasicOp::Add | BasicOp::Sub), left, right) => {
            let term = sign.through(op);
            if !can(left, sign) {
                return write(right, term) - write(left, -sign);
            }
            let written = if can(right, Sign::Plus) {
                Sign::Plus
            } else {
                Sign::Minus
            };
            let op = if written == term {
                BasicOp::Add
            } else {
                BasicOp::Sub
            };
            op.join(write(left, sign), write(right, written))
        }
        Shape::Branch(op, left, right) if can(right, Sign::Plus) && can(left, sign) => {
            op.join(write(left, sign), write(right, Sign::Plus))
        }
        Shape::Branch(op, left, right) => op.join(write(left, -sign), write(right, Sign::Minus)),
    }
}
