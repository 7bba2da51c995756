//! The hand sizes, targets and rules that `solve_24` does not reach.

#[path = "../../../tests/common/arithmetic.rs"]
mod oracle;

use super::{Rules, Search};
use crate::arithmetic::{Expr, Op, Rational};
use alloc::vec::Vec;
use core::task::Poll;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn solve(numbers: &[i64], target: i64, rules: Rules) -> impl Iterator<Item = Expr> + use<> {
    let mut search = Search::new(numbers, target, rules);
    core::iter::from_fn(move || {
        loop {
            if let Poll::Ready(found) = search.next_within(3) {
                return found;
            }
        }
    })
}

/// A zero factor admits every function of the other numbers, so it counts them (OEIS A140606).
#[test]
fn each_function_has_one_form() {
    let primes = [101, 1_009, 10_007, 100_003, 1_000_003];
    for (size, functions) in (1..).zip([1, 6, 68, 1_170, 27_142]) {
        let numbers = [&[0], &primes[..size]].concat();
        let zero = Expr::Number(0);
        // Leave out `0 / f` for an `f` whose inverse cannot be written.
        let multiples = solve(&numbers, 0, Rules::TWENTY_FOUR).filter(|e| numerators(e) > 1);
        assert_eq!(
            multiples.filter(|e| has_factor(e, &zero)).count(),
            functions
        );
    }
}

fn has_factor(expr: &Expr, factor: &Expr) -> bool {
    match expr {
        Expr::Binary(Op::Mul | Op::Div, left, right) => {
            has_factor(left, factor) || **right == *factor
        }
        _ => expr == factor,
    }
}

fn numerators(expr: &Expr) -> usize {
    match expr {
        Expr::Binary(op @ (Op::Mul | Op::Div), left, _) => {
            numerators(left) + usize::from(*op == Op::Mul)
        }
        _ => 1,
    }
}

#[test]
fn countdown_counts_match() {
    let rules = Rules {
        any_subset: true,
        positive_integers: true,
        unary_minus: false,
    };
    assert_eq!(solve(&[1, 3, 7, 10, 25, 50], 765, rules).count(), 22);
    assert_eq!(solve(&[1, 3, 7, 10, 25, 50], 831, rules).count(), 0);
}

#[test]
fn eight_numbers_are_solved_lazily() {
    for (numbers, target) in [
        ([2, 3, 5, 7, 11, 13, 17, 19], 1_000),
        ([0, 1, 2, 3, 4, 5, 6, 7], 0),
    ] {
        let found: Vec<Expr> = solve(&numbers, target, Rules::TWENTY_FOUR)
            .take(50)
            .collect();
        assert_eq!(found.len(), 50);
        assert!(
            found
                .iter()
                .all(|e| e.eval() == Ok(Rational::from_integer(target.into())))
        );
    }
}

fn matches_oracle(
    numbers: &[i64],
    target: i64,
    [any_subset, positive_integers, unary_minus]: [bool; 3],
) {
    let found = solve(
        numbers,
        target,
        Rules {
            any_subset,
            positive_integers,
            unary_minus,
        },
    );
    let game = oracle::Game {
        target,
        any_subset,
        positive_integers,
        unary_minus,
    };
    game.assert_solutions(numbers, found);
}

#[test]
fn five_numbers_with_repeats_match_the_oracle() {
    matches_oracle(&[1, 1, 2, 2, 0], 0, [false; 3]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_rules_match_the_oracle(
        numbers in prop::collection::vec(-2..=4_i64, 1..=4),
        target in -3..=6_i64,
        choices: [bool; 3],
    ) {
        matches_oracle(&numbers, target, choices);
    }
}
