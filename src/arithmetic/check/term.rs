//! What a step of working says. It is like an [`Expr`], but a leaf may be a decimal, which stands for
//! one value and never for a division.

use super::{WorkingFault, answer};
use crate::arithmetic::expr::{Node, Unary, rational};
use crate::arithmetic::{Expr, Op, ParseError, Rational, Rules};
use alloc::{boxed::Box, vec::Vec};
use core::ops::Range;

/// No step of eight values has more, even if each is a negated fraction.
const MOST_NODES: usize = 40;

#[derive(Clone)]
pub(super) enum Term {
    Value(Rational),
    /// Numbers written as `1 ‖ 2`, and the one that they make.
    Joined(Vec<i64>, i64),
    Unary(Unary, Box<Term>),
    Binary(Op, Box<Term>, Box<Term>),
}

impl Term {
    /// Reads a part of some text, and counts its nodes.
    pub fn parse(
        text: &str,
        part: Range<usize>,
        rules: Rules,
    ) -> Result<(Term, usize), WorkingFault> {
        // A hint writes joined digits so.
        let pieces = text[part.clone()]
            .split('‖')
            .flat_map(|piece| piece.split("||"));
        if let Ok(pieces) = pieces
            .map(|piece| piece.trim().parse())
            .collect::<Result<Vec<i64>, _>>()
            && let [first, ref later @ ..] = pieces[..]
            && !later.is_empty()
        {
            let joined = later
                .iter()
                .try_fold(first, |left, &right| rules.join([left, right]))?;
            return Ok((Term::Joined(pieces, joined), 1));
        }
        let (offset, mut places, mut nodes) = (part.start, Vec::new(), 0);
        let expr: Expr = answer::parse(text, part, rules, Some(&mut places))?;
        let mut scales = places.into_iter().map(|places| 10_i64.pow(places));
        let term = expr.try_fold(|_, node: Node<Term>| {
            nodes += 1;
            rules.check_notation(&node)?;
            Ok(match node {
                _ if nodes > MOST_NODES => {
                    return Err(WorkingFault::from(ParseError::TooDeep { offset }));
                }
                Node::Number(digits) => {
                    Term::Value(rational(digits) / rational(scales.next().unwrap_or(1)))
                }
                Node::Unary(op, operand) => Term::Unary(op, operand.into()),
                Node::Binary(op, left, right) => Term::join(op, left, right),
            })
        });
        Ok((term?, nodes))
    }

    pub fn join(op: Op, left: Term, right: Term) -> Term {
        Term::Binary(op, left.into(), right.into())
    }

    /// `None` if a step of it has no value.
    pub fn value(&self) -> Option<Rational> {
        match self {
            Term::Value(value) => Some(value.clone()),
            Term::Joined(_, number) => Some(rational(*number)),
            Term::Unary(op, operand) => op.apply(&operand.value()?).ok(),
            Term::Binary(op, left, right) => op.apply(&left.value()?, &right.value()?).ok(),
        }
    }

    /// The value of a fraction of two integers, such as `8/3`, unless it is whole.
    pub fn as_fraction(&self) -> Option<Rational> {
        let is_integer = |term: &Term| matches!(term, Term::Value(value) if value.is_integer());
        let is_fraction = matches!(self, Term::Binary(Op::Div, above, below) if is_integer(above) && is_integer(below));
        is_fraction
            .then(|| self.value())?
            .filter(|value| !value.is_integer())
    }
}
