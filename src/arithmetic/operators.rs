//! The four operators of the plain game, whose searches rest on their algebra, and sets of them.

use super::{Expr, Op};
use core::fmt;

/// Any [`Op`] but a power.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BasicOp {
    Add,
    Sub,
    Mul,
    Div,
}

/// What a run of operators that bind equally makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    Sum,
    Product,
}

impl BasicOp {
    pub const ALL: [BasicOp; 4] = [BasicOp::Add, BasicOp::Sub, BasicOp::Mul, BasicOp::Div];

    pub fn precedence(self) -> Precedence {
        match self {
            BasicOp::Add | BasicOp::Sub => Precedence::Sum,
            BasicOp::Mul | BasicOp::Div => Precedence::Product,
        }
    }

    pub fn commutes(self) -> bool {
        Op::from(self).commutes()
    }

    pub fn join(self, left: Expr, right: Expr) -> Expr {
        Op::from(self).join(left, right)
    }
}

impl From<BasicOp> for Op {
    #[inline]
    fn from(op: BasicOp) -> Op {
        match op {
            BasicOp::Add => Op::Add,
            BasicOp::Sub => Op::Sub,
            BasicOp::Mul => Op::Mul,
            BasicOp::Div => Op::Div,
        }
    }
}

/// A bit for each, by its position in [`BasicOp::ALL`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Operators(u8);

impl Operators {
    pub const ALL: Operators = Operators(0b1111);

    /// Those that are basic.
    pub const fn of(mut operators: &[Op]) -> Operators {
        let mut bits = 0;
        while let [first, rest @ ..] = operators {
            (bits, operators) = (bits | 1 << *first as u8, rest);
        }
        Operators(bits & Operators::ALL.0)
    }

    #[inline]
    pub fn contains(self, op: BasicOp) -> bool {
        self.0 & 1 << op as u8 != 0
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    /// With `op` too, if `when` holds.
    pub fn with(self, op: BasicOp, when: bool) -> Operators {
        Operators(self.0 | u8::from(when) << op as u8)
    }

    pub const fn as_slice(self) -> &'static [Op] {
        use Op::*;
        #[rustfmt::skip]
        const SLICES: [&[Op]; 16] = [
            &[], &[Add], &[Sub], &[Add, Sub],
            &[Mul], &[Add, Mul], &[Sub, Mul], &[Add, Sub, Mul],
            &[Div], &[Add, Div], &[Sub, Div], &[Add, Sub, Div],
            &[Mul, Div], &[Add, Mul, Div], &[Sub, Mul, Div], &[Add, Sub, Mul, Div],
        ];
        SLICES[self.0 as usize]
    }
}

impl fmt::Debug for Operators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}
