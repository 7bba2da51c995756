//! Matching the numbers of an answer with those dealt, each at most once.

use super::CheckError;
use super::joined::{Match, best_match};
use crate::arithmetic::expr::Node;
use crate::arithmetic::{Expr, Rules, StepFault};
use crate::sort::SharedSort;
use alloc::vec::Vec;

/// Checks the numbers and their order, and rewrites as a negation each `-3` that can only be a dealt 3.
pub(super) fn match_hand(expr: &mut Expr, hand: &[i64], rules: Rules) -> Result<(), CheckError> {
    let written = numbers_of(expr);
    let is_whole =
        |found: &Match| found.extra.is_empty() && (rules.any_subset || found.unused.is_empty());
    let in_order = rules.fixed_order.then(|| best_match(&written, hand, rules));
    if let Some(found) = in_order.transpose()?.filter(is_whole) {
        negate(expr, &found.negated);
        return Ok(());
    }
    let mut found = match rules.concatenation {
        true => best_match(&written, hand, rules.with_fixed_order(false))?,
        false => match_whole(&written, hand),
    };
    if !is_whole(&found) {
        found.extra.sort_shared();
        let missing = if rules.any_subset {
            Vec::new()
        } else {
            found.unused
        };
        return Err(CheckError::WrongNumbers {
            extra: found.extra,
            missing,
        });
    } else if rules.fixed_order {
        return Err(CheckError::IllegalStep {
            step: expr.clone(),
            fault: StepFault::Order,
        });
    }
    negate(expr, &found.negated);
    Ok(())
}

/// From left to right.
pub(super) fn numbers_of(expr: &Expr) -> Vec<i64> {
    let mut numbers = Vec::new();
    let Ok(()) = expr.try_fold::<(), core::convert::Infallible>(|_, node| {
        if let Node::Number(number) = node {
            numbers.push(number);
        }
        Ok(())
    });
    numbers
}

/// The match of numbers that are taken whole, and in any order.
fn match_whole(written: &[i64], hand: &[i64]) -> Match {
    let mut unused = hand.to_vec();
    unused.sort_shared();
    let mut take = |number| take_from(&mut unused, number);
    // Exact matches go first, so that a `-3` never takes the 3 that a later `3` needs.
    let mut negated = Vec::from_iter((0..written.len()).filter(|&place| !take(written[place])));
    let mut extra = Vec::new();
    negated.retain(|&place| {
        let is_negation = matches!(written[place].checked_neg(), Some(size @ 1..) if take(size));
        extra.extend((!is_negation).then_some(written[place]));
        is_negation
    });
    Match {
        negated,
        extra,
        unused,
    }
}

/// Removes a number from an ascending list, and tells whether it was there.
pub(super) fn take_from(unused: &mut Vec<i64>, number: i64) -> bool {
    let place = unused.binary_search(&number);
    place.map(|at| unused.remove(at)).is_ok()
}

/// Rewrites the negative numbers at some places, which must ascend.
fn negate(expr: &mut Expr, mut places: &[usize]) {
    let (mut pending, mut place) = (Vec::from_iter((!places.is_empty()).then_some(expr)), 0);
    while let Some(part) = pending.pop() {
        match part {
            &mut Expr::Number(number) => {
                if let Some(later) = places.strip_prefix(&[place]) {
                    (*part, places) = (-Expr::Number(-number), later);
                }
                place += 1;
            }
            Expr::Neg(operand) | Expr::Factorial(operand) | Expr::SquareRoot(operand) => {
                pending.push(operand)
            }
            Expr::Binary(_, left, right) => pending.extend([&mut **right, &mut **left]),
        }
    }
}
