//! Going through an expression in the order of working: left operand, right operand, operator.
//!
//! The walk keeps a stack of its own, so depth costs no call frames.

use super::{Expr, Op, Unary};
use core::convert::Infallible;
use smallvec::SmallVec;

/// The top of an expression, with each operand replaced by what it came to.
pub(in crate::arithmetic) enum Node<T> {
    Number(i64),
    Unary(Unary, T),
    Binary(Op, T, T),
}

/// An operation that waits for the operand being worked out.
enum Waiting<'a, T> {
    Unary(Unary),
    ForLeft(Op, &'a Expr),
    ForRight(Op, T),
}

impl Expr {
    /// Reduces the tree from its leaves up, until `reduce` fails. That sees each subtree once.
    #[inline]
    pub(in crate::arithmetic) fn try_fold<T, E>(
        &self,
        mut reduce: impl FnMut(&Expr, Node<T>) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut waiting = SmallVec::<[(&Expr, Waiting<'_, T>); 8]>::new();
        let mut expr = self;
        loop {
            let mut value = loop {
                let (operation, operand) = match expr {
                    Expr::Number(number) => break reduce(expr, Node::Number(*number))?,
                    Expr::Neg(operand) => (Waiting::Unary(Unary::Neg), operand),
                    Expr::Factorial(operand) => (Waiting::Unary(Unary::Factorial), operand),
                    Expr::SquareRoot(operand) => (Waiting::Unary(Unary::SquareRoot), operand),
                    Expr::Binary(op, left, right) => (Waiting::ForLeft(*op, right), left),
                };
                waiting.push((expr, operation));
                expr = operand;
            };
            expr = loop {
                let Some((whole, operation)) = waiting.pop() else {
                    return Ok(value);
                };
                value = match operation {
                    Waiting::Unary(op) => reduce(whole, Node::Unary(op, value))?,
                    Waiting::ForRight(op, left) => reduce(whole, Node::Binary(op, left, value))?,
                    Waiting::ForLeft(op, right) => {
                        waiting.push((whole, Waiting::ForRight(op, value)));
                        break right;
                    }
                };
            };
        }
    }
}

/// The levels that `clone` copies by recursion, which is quicker than a fold.
const RECURSIVE_LEVELS: u32 = 12;

// A derived `Clone` would recurse all the way, and unoptimised that takes too much stack.
impl Clone for Expr {
    fn clone(&self) -> Expr {
        copy(self, RECURSIVE_LEVELS)
    }
}

fn copy(expr: &Expr, levels: u32) -> Expr {
    match expr {
        Expr::Number(number) => Expr::Number(*number),
        Expr::Binary(op, left, right) if levels > 0 => {
            op.join(copy(left, levels - 1), copy(right, levels - 1))
        }
        _ => copy_by_folding(expr),
    }
}

#[cold]
fn copy_by_folding(expr: &Expr) -> Expr {
    let Ok(copy) = expr.try_fold::<Expr, Infallible>(|_, node| {
        Ok(match node {
            Node::Number(number) => Expr::Number(number),
            Node::Unary(op, operand) => op.of(operand),
            Node::Binary(op, left, right) => op.join(left, right),
        })
    });
    copy
}
