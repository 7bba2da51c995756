//! Matching the numbers of an answer with those dealt, each at most once.

use super::CheckError;
use crate::arithmetic::Expr;
use crate::sort::SharedSort;
use alloc::vec::Vec;

/// Checks the numbers, and rewrites as a negation each `-3` that can only be a dealt 3.
pub(super) fn match_hand(
    expr: &mut Expr,
    hand: &[i64],
    any_subset: bool,
) -> Result<(), CheckError> {
    let mut unused = hand.to_vec();
    unused.sort_shared();
    let mut take = |number| {
        unused
            .binary_search(&number)
            .map(|at| unused.remove(at))
            .is_ok()
    };

    // Exact matches go first, so that a `-3` never takes the 3 that a later `3` needs.
    let mut unmatched = Vec::new();
    let mut pending = alloc::vec![expr];
    while let Some(part) = pending.pop() {
        match part {
            &mut Expr::Number(number) => {
                if !take(number) {
                    unmatched.push((number, part));
                }
            }
            Expr::Neg(operand) => pending.push(operand),
            Expr::Binary(_, left, right) => pending.extend([&mut **right, &mut **left]),
        }
    }
    let mut extra = Vec::new();
    for (number, leaf) in unmatched {
        match number.checked_neg() {
            Some(size @ 1..) if take(size) => *leaf = -Expr::Number(size),
            _ => extra.push(number),
        }
    }
    extra.sort_shared();

    let missing = if any_subset { Vec::new() } else { unused };
    if extra.is_empty() && missing.is_empty() {
        return Ok(());
    }
    Err(CheckError::WrongNumbers { extra, missing })
}
