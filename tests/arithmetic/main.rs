//! Expressions and the 24 game, through the public API.

#[path = "../common/mod.rs"]
mod common;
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
mod responses;
mod solve;
mod stopping;
mod sweep;
mod training;

use puzzlery::arithmetic::{Expr, Op, Rational};

const TWENTY_FOUR: oracle::Game = oracle::Game {
    target: 24,
    any_subset: false,
    positive_integers: false,
    unary_minus: false,
    whole_numbers: false,
    operators: &[Op::Add, Op::Sub, Op::Mul, Op::Div],
};
