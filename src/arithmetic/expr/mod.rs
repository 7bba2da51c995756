//! Arithmetic expressions: the tree, its text in both directions, and its exact value.

mod display;
mod eval;
mod parse;
mod tree;

pub use eval::EvalError;
pub use parse::ParseError;
pub(super) use tree::Level;
pub use tree::{Expr, Op};
