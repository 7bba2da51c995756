//! Arithmetic expressions: the tree, its text in both directions, and its exact value.

mod cursor;
mod display;
mod eval;
mod fault;
mod fold;
mod latex;
mod parse;
mod parse_error;
mod steps;
mod token;
mod tree;

pub use eval::EvalError;
pub(super) use eval::{BOUND, are_equal, check_bound, first_place, rational};
pub use fault::StepFault;
pub(super) use fold::Node;
pub use parse_error::ParseError;
pub use steps::Step;
pub(super) use token::{Bracket, Notation, STYLES, Token, is_thousands};
pub(super) use tree::Unary;
pub use tree::{Expr, Op};
