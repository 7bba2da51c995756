//! The 24 game, Countdown and their relatives: make a target from some numbers with `+ - * /`.
//! The [`Rules`] can add powers, factorials, square roots and joined digits, or fix the numbers' order.
//!
//! All arithmetic is exact. Nothing rounds and nothing overflows, whatever the numbers.
//! Each call that can run for long has a twin, named `…_until`, that the caller can stop.
//!
//! | To | Call |
//! |---|---|
//! | solve four cards | [`solve_24`] |
//! | solve any numbers, target and [`Rules`] | [`Problem`] |
//! | find the answer that a person would | [`Problem::simplest`] |
//! | play a step at a time, with hints | [`Position`] |
//! | judge an answer, some working, or a whole response | [`Problem::check`], [`check_steps`](Problem::check_steps), [`check_response`](Problem::check_response) |
//! | find every target within reach | [`Sweep`] |
//! | deal problems from a seed | [`Dealer`] |
//! | estimate how hard a hand is | [`human_time_24`] |
//!
//! ```
//! use puzzlery::arithmetic::{Expr, Rational, solve_24};
//!
//! let solution = solve_24([3, 3, 8, 8]).next().unwrap();
//! assert_eq!(solution.to_string(), "8 / (3 - 8 / 3)");
//!
//! let answer: Expr = "8/(3-8/3)".parse()?;
//! assert_eq!(answer, solution);
//! assert_eq!(answer.eval()?, Rational::from_integer(24.into()));
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

mod check;
mod dealer;
mod effort;
mod expr;
mod fraction;
mod growth;
mod hand;
mod human_time;
mod integer;
mod operation;
mod operators;
mod position;
mod problem;
mod relatives;
mod rules;
mod search;
mod solutions;
mod sort;
#[cfg(feature = "serde")]
mod stored;
mod sweep;
mod window;

pub use check::{CheckError, WorkingFault};
pub use dealer::{DealError, Dealer, Distinct};
pub use expr::{EvalError, Expr, Op, ParseError, Step, StepFault};
pub use human_time::human_time_24;
pub use num_rational;
pub use num_traits;
pub use position::{PlayError, Position};
pub use problem::{Problem, ProblemError};
pub use rules::Rules;
pub use solutions::{Solutions, solve_24};
pub use sweep::Sweep;

/// An exact fraction of any size.
///
/// Many of its methods belong to the traits of [`num_traits`], which is re-exported here. With the
/// feature `std`, its parse error is an `Error`.
///
/// ```
/// use puzzlery::arithmetic::num_traits::{ToPrimitive, Zero};
/// use puzzlery::arithmetic::{Expr, Rational};
///
/// let value = "1 / 2 + 1 / 4".parse::<Expr>()?.eval()?;
/// assert_eq!(value.to_f64(), Some(0.75));
///
/// assert!((&value - Rational::new(3.into(), 4.into())).is_zero());
/// # #[cfg(feature = "std")]
/// assert_eq!(value, "3/4".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Rational = num_rational::BigRational;
