//! What a player sees in a solution: its sums and products with their parts in any order, and without those
//! parts that do nothing.

use super::walk::{Top, Tree};
use crate::arithmetic::Op;
use crate::arithmetic::expr::Unary;
use crate::arithmetic::operators::Precedence;
use crate::sort::SharedSort;
use alloc::{boxed::Box, vec::Vec};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Essence {
    Number(i64),
    Unary(Unary, Box<Essence>),
    Power(Box<[Essence; 2]>),
    /// The terms or factors, sorted.
    Chain(Precedence, Vec<Part>),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Part {
    /// Whether it is subtracted, or divided by.
    is_inverted: bool,
    essence: Essence,
}

impl Essence {
    pub fn of(tree: &Tree<'_>) -> Essence {
        match tree.top {
            Top::Number(number) => Essence::Number(number),
            Top::Binary(Op::Add | Op::Sub, ..) | Top::Unary(Unary::Neg, _) => {
                Essence::chain(Precedence::Sum, tree)
            }
            Top::Binary(Op::Mul | Op::Div, ..) => Essence::chain(Precedence::Product, tree),
            Top::Binary(Op::Pow, base, exponent) => {
                Essence::Power([base, exponent].map(Essence::of).into())
            }
            Top::Unary(op, operand) => Essence::Unary(op, Essence::of(operand).into()),
        }
    }

    fn chain(kind: Precedence, tree: &Tree<'_>) -> Essence {
        let mut parts = Vec::new();
        gather(kind, tree, false, &mut parts);
        parts.sort_shared();
        match &parts[..] {
            [
                Part {
                    is_inverted: false, ..
                },
            ] => parts.remove(0).essence,
            _ => Essence::Chain(kind, parts),
        }
    }
}

/// Adds the terms or factors of a tree, but for those worth 0 or 1, and pairs of equal numbers that cancel.
fn gather(kind: Precedence, tree: &Tree<'_>, is_inverted: bool, parts: &mut Vec<Part>) {
    let (direct, inverse, identity) = match kind {
        Precedence::Sum => (Op::Add, Op::Sub, 0),
        Precedence::Product => (Op::Mul, Op::Div, 1),
    };
    match tree.top {
        Top::Binary(op, left, right) if op == direct || op == inverse => {
            gather(kind, left, is_inverted, parts);
            gather(kind, right, is_inverted != (op == inverse), parts);
        }
        Top::Unary(Unary::Neg, operand) if kind == Precedence::Sum => {
            gather(kind, operand, !is_inverted, parts)
        }
        _ if tree.value.to_integer() == Some(identity) => {}
        _ => match Essence::of(tree) {
            // Deletions within it have left a chain of this kind.
            Essence::Chain(inner, own) if inner == kind => {
                own.into_iter()
                    .for_each(|part| add(part.essence, part.is_inverted != is_inverted, parts));
            }
            essence => add(essence, is_inverted, parts),
        },
    }
}

fn add(essence: Essence, is_inverted: bool, parts: &mut Vec<Part>) {
    let cancels = |part: &Part| {
        matches!(essence, Essence::Number(_))
            && part.essence == essence
            && part.is_inverted != is_inverted
    };
    match parts.iter().position(cancels) {
        Some(at) => drop(parts.swap_remove(at)),
        None => parts.push(Part {
            is_inverted,
            essence,
        }),
    }
}
