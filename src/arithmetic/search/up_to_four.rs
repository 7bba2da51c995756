//! Whether up to four numbers make a magnitude, with no table, allocation or division.
//!
//! The answer is exact when fractions are allowed. Under stricter rules only a "no" is final.
//! It is a shortcut for plain integers in machine words, and without it the descent finds out.

use super::bloom::Natural;
use super::leaves::Leaves;
use crate::arithmetic::Op;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{Hand, Split, Subset};
use crate::arithmetic::operators::{BasicOp, Operators};

/// Whether the numbers of `set`, each used once, make `goal`. `None` if there is no shortcut.
pub(super) fn reaches<N: Natural>(
    leaves: &Leaves<N>,
    set: Subset,
    goal: &Fraction<N>,
) -> Option<bool> {
    if !N::IS_WORD || leaves.are_stand_ins() {
        return None;
    }
    let mut numbers = leaves.hand.numbers(set);
    match [(); 5].map(|()| numbers.next()) {
        [Some(a), None, ..] => Some(Fraction::of(a).compare(goal).is_eq()),
        [Some(a), Some(b), None, ..] => Some(Fraction::of(a).combines_to(&Fraction::of(b), goal)),
        [Some(a), Some(b), Some(c), None, _] => Some(three([a, b, c], goal)),
        [Some(a), Some(b), Some(c), Some(d), None] => Some(four([a, b, c, d], goal)),
        _ => None,
    }
}

/// About how many values [`reaches`] tries for this many numbers.
pub(super) fn work(numbers: usize) -> u64 {
    if numbers < 4 { 15 } else { 375 }
}

/// The operators that may make `goal` of the two parts in a normal form, a bit for each. It looks at up to four
/// numbers, and may leave out any operator that is not among `ops`.
#[inline]
pub(super) fn operators_to<N: Natural>(
    leaves: &Leaves<N>,
    split: Split,
    ops: u8,
    goal: &Fraction<N>,
) -> u8 {
    let ends = |set: Subset| {
        (
            leaves.hand.number(set.first()),
            leaves.hand.number(set.last()),
        )
    };
    let ((a, b), (c, d)) = (ends(split.left), ends(split.right));
    let to_goal = |left: &Fraction<N>, right: &Fraction<N>| left.operators_to(right, goal);
    match (split.left.len(), split.right.len()) {
        (1, 1) => to_goal(&leaves.magnitude(a), &leaves.magnitude(c)),
        _ if !N::IS_WORD || leaves.are_stand_ins() => u8::MAX,
        (1, 2) => over_right_pair(c, d, |right| to_goal(&Fraction::of(a), right)),
        (2, 1) => over_pair(a, b, |left| to_goal(left, &Fraction::of(c))),
        (2, 2) => over_right_pair(
            c,
            d,
            #[inline(always)]
            |right| over_pair(a, b, |left| to_goal(left, right)),
        ),
        (1, 3) | (3, 1) => beside_three(&leaves.hand, split, ops, goal),
        _ => u8::MAX,
    }
}

/// [`operators_to`] for one number and three.
fn beside_three<N: Natural>(hand: &Hand, split: Split, ops: u8, goal: &Fraction<N>) -> u8 {
    use BasicOp::{Add, Div, Mul, Sub};
    let is_left = split.left.len() == 1;
    let (one, others) = if is_left {
        (split.left, split.right)
    } else {
        (split.right, split.left)
    };
    let (known, mut others) = (Fraction::of(hand.number(one.first())), hand.numbers(others));
    if known.is_zero() || goal.is_zero() {
        return ops;
    }
    let others = [(); 3].map(|()| others.next().unwrap_or(0));
    let bit = |op: BasicOp, need: Option<Fraction<N>>| {
        let is_wanted = ops >> op as u8 & 1 != 0;
        u8::from(is_wanted && need.is_some_and(|need| three(others, &need))) << op as u8
    };
    let (for_sub, for_div) = match is_left {
        true => (known.apply(Sub, goal), known.apply(Div, goal)),
        false => (goal.apply(Add, &known), goal.apply(Mul, &known)),
    };
    bit(Add, goal.apply(Sub, &known))
        | bit(Sub, for_sub)
        | bit(Mul, goal.apply(Div, &known))
        | bit(Div, for_div)
}

/// The union of the bits for each value of two numbers.
#[inline(always)]
fn over_pair<N: Natural>(a: i64, b: i64, bits: impl Fn(&Fraction<N>) -> u8) -> u8 {
    let bits = |value| over(value, &bits);
    let [product, sum, difference, quotient, inverse] = pair(a, b);
    bits(product) | bits(sum) | bits(difference) | bits(quotient) | bits(inverse)
}

/// [`over_pair`] for a right operand. In a normal form that is a product after `+` or `-`, and a sum
/// after `*` or `/`.
#[inline(always)]
fn over_right_pair<N: Natural>(a: i64, b: i64, bits: impl Fn(&Fraction<N>) -> u8) -> u8 {
    let [product, sum, difference, quotient, inverse] = pair(a, b);
    let after_sums = over(product, &bits) | over(quotient, &bits) | over(inverse, &bits);
    let after_products = over(sum, &bits) | over(difference, &bits);
    after_sums & Operators::of(&[Op::Add, Op::Sub]).bits()
        | after_products & Operators::of(&[Op::Mul, Op::Div]).bits()
}

#[inline(always)]
fn over<N>(value: Option<Fraction<N>>, bits: &impl Fn(&Fraction<N>) -> u8) -> u8 {
    match value {
        Some(value) => bits(&value),
        None => 0,
    }
}

#[inline]
fn pair<N: Natural>(a: i64, b: i64) -> [Option<Fraction<N>>; 5] {
    Fraction::of(a).combinations(&Fraction::of(b))
}

/// Whether `a` and `b` make something that combines with `last` to `goal`.
#[inline(always)]
fn pair_then<N: Natural>(a: i64, b: i64, last: &Fraction<N>, goal: &Fraction<N>) -> bool {
    // Spelt out, so that the denominators known to be 1 drop out of the products.
    let hits =
        |value: Option<Fraction<N>>| value.is_some_and(|value| value.combines_to(last, goal));
    let [product, sum, difference, quotient, inverse] = pair(a, b);
    hits(product) || hits(sum) || hits(difference) || hits(quotient) || hits(inverse)
}

fn two_pairs<N: Natural>([a, b, c, d]: [i64; 4], goal: &Fraction<N>) -> bool {
    let lasts = pair(c, d);
    lasts
        .iter()
        .flatten()
        .any(|last| pair_then(a, b, last, goal))
}

fn three<N: Natural>([a, b, c]: [i64; 3], goal: &Fraction<N>) -> bool {
    pair_then(a, b, &Fraction::of(c), goal)
        || (b != c && pair_then(a, c, &Fraction::of(b), goal))
        || (a != b && pair_then(b, c, &Fraction::of(a), goal))
}

fn four<N: Natural>([a, b, c, d]: [i64; 4], goal: &Fraction<N>) -> bool {
    let three_then = |others, last| {
        if last == 0 {
            // Zero times anything is zero; otherwise a zero can only be added.
            return goal.is_zero() || three(others, goal);
        }
        // Work backwards. The five combinations include the inverse of each operation, so they are
        // the values that the other three numbers could have to make.
        let needs = goal.combinations(&Fraction::of(last));
        needs.iter().flatten().any(|need| three(others, need))
    };
    let two_pairs = |a, b, c, d| two_pairs([a, b, c, d], goal);
    three_then([a, b, c], d)
        || two_pairs(a, b, c, d)
        || (c != d && three_then([a, b, d], c))
        || (b != c && (two_pairs(a, c, b, d) || three_then([a, c, d], b)))
        || (a != b && (two_pairs(a, d, b, c) || three_then([b, c, d], a)))
}
