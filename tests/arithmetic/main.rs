//! Expressions and the 24 game, through the public API.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/relatives.rs"]
mod naive;
#[path = "../common/arithmetic.rs"]
mod oracle;

mod check;
mod dealing;
mod depth;
mod expr;
mod games;
mod human_time;
mod positions;
mod problems;
mod relatives;
mod relatives_in_play;
mod relatives_in_text;
mod responses;
mod solve;
mod stopping;
mod sweep;
mod training;

use puzzlery::arithmetic::{Expr, Op, Rational, Rules};

const ALL_OPERATORS: Rules = Rules::TWENTY_FOUR
    .with_powers(true)
    .with_factorials(true)
    .with_square_roots(true)
    .with_concatenation(true);

const TWENTY_FOUR: oracle::Game = oracle::Game {
    target: 24,
    any_subset: false,
    positive_integers: false,
    unary_minus: false,
    whole_numbers: false,
    operators: &[Op::Add, Op::Sub, Op::Mul, Op::Div],
};
