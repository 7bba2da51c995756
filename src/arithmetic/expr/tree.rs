//! The expression tree, and the operators that build one.

use alloc::boxed::Box;
use core::ops;

/// An arithmetic expression over integers.
///
/// It prints with only the brackets needed to parse back to the same tree. `-3` is `Number(-3)`,
/// so `Neg(Number(3))` prints as `-(3)`. Powers, factorials and roots print as `2^3`, `3!` and `√4`.
///
/// ```
/// use puzzlery::Expr;
///
/// let [one, two, eight] = [1, 2, 8].map(Expr::Number);
/// let built = (one + two) * eight;
/// assert_eq!(built.to_string(), "(1 + 2) * 8");
/// assert_eq!("((1+2)*8)".parse(), Ok(built));
/// ```
///
/// # Depth
///
/// The parser makes no tree deeper than [`Expr::MAX_DEPTH`]. Parsing, checking, evaluating and
/// dropping such a tree fit in 64 KiB of stack, even unoptimised.
///
/// [`eval`](Expr::eval), `Display` and `Clone` take a tree of any depth. `Drop`, `Debug`, `Eq` and
/// `Hash` recurse, as for any boxed tree, so one built by hand many thousands of levels deep can
/// exhaust the stack. (A `Drop` that did not recurse would forbid moving out of an `Expr` in a
/// `match`.)
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Expr {
    /// An integer, which may be negative.
    Number(i64),
    /// A unary minus.
    Neg(Box<Expr>),
    /// An operator with its left and right operands.
    Binary(Op, Box<Expr>, Box<Expr>),
    /// The factorial of a whole number. `3!!` is that of `3!`.
    Factorial(Box<Expr>),
    /// A square root, which has a value only if that is rational.
    SquareRoot(Box<Expr>),
}

/// An operator between two values. Prints as `+`, `-`, `*`, `/` or `^`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Op {
    /// Addition.
    Add,
    /// Subtraction.
    Sub,
    /// Multiplication.
    Mul,
    /// Exact division.
    Div,
    /// A power, whose exponent must be an integer.
    Pow,
}

/// An operator on one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::arithmetic) enum Unary {
    Neg,
    Factorial,
    SquareRoot,
}

/// How tightly the text of an expression holds together, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Binding {
    Sum,
    Product,
    Sign,
    Power,
    Factorial,
    /// A number without a sign, or a root.
    Atom,
}

impl Expr {
    #[inline]
    pub(super) fn binding(&self) -> Binding {
        match self {
            Expr::Number(0..) | Expr::SquareRoot(_) => Binding::Atom,
            Expr::Binary(op, ..) => op.binding(),
            Expr::Number(_) | Expr::Neg(_) => Binding::Sign,
            Expr::Factorial(_) => Binding::Factorial,
        }
    }
}

impl Unary {
    pub(in crate::arithmetic) const ALL: [Unary; 3] =
        [Unary::SquareRoot, Unary::Factorial, Unary::Neg];

    /// Whether it cancels the operator next to it, as a second minus does.
    pub(in crate::arithmetic) fn undoes(self, neighbour: Option<Unary>) -> bool {
        self == Unary::Neg && neighbour == Some(Unary::Neg)
    }

    pub(in crate::arithmetic) fn of(self, operand: Expr) -> Expr {
        let operand = Box::new(operand);
        match self {
            Unary::Neg => Expr::Neg(operand),
            Unary::Factorial => Expr::Factorial(operand),
            Unary::SquareRoot => Expr::SquareRoot(operand),
        }
    }
}

impl Op {
    pub(in crate::arithmetic) const ALL: [Op; 5] = [Op::Add, Op::Sub, Op::Mul, Op::Div, Op::Pow];

    pub(super) fn binding(self) -> Binding {
        match self {
            Op::Add | Op::Sub => Binding::Sum,
            Op::Mul | Op::Div => Binding::Product,
            Op::Pow => Binding::Power,
        }
    }

    /// The loosest left and right operands that need no brackets.
    #[inline]
    pub(super) fn loosest_operands(self) -> [Binding; 2] {
        match self {
            Op::Add | Op::Sub => [Binding::Sum, Binding::Product],
            Op::Mul | Op::Div => [Binding::Product, Binding::Sign],
            Op::Pow => [Binding::Factorial, Binding::Sign],
        }
    }

    pub(in crate::arithmetic) fn commutes(self) -> bool {
        matches!(self, Op::Add | Op::Mul)
    }

    pub(super) fn symbol(self) -> char {
        match self {
            Op::Add => '+',
            Op::Sub => '-',
            Op::Mul => '*',
            Op::Div => '/',
            Op::Pow => '^',
        }
    }

    pub(in crate::arithmetic) fn join(self, left: Expr, right: Expr) -> Expr {
        Expr::Binary(self, Box::new(left), Box::new(right))
    }
}

impl From<i64> for Expr {
    fn from(number: i64) -> Expr {
        Expr::Number(number)
    }
}

impl ops::Neg for Expr {
    type Output = Expr;

    fn neg(self) -> Expr {
        Expr::Neg(Box::new(self))
    }
}

macro_rules! impl_operators {
    ($($op:ident::$method:ident),*) => {$(
        impl ops::$op for Expr {
            type Output = Expr;

            fn $method(self, right: Expr) -> Expr {
                Op::$op.join(self, right)
            }
        }
    )*};
}

impl_operators!(Add::add, Sub::sub, Mul::mul, Div::div);
