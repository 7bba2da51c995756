//! What can be wrong with an answer.

use crate::arithmetic::{Expr, ParseError, Rational};
use crate::{Interrupted, pad::pad};
use alloc::{boxed::Box, string::String, vec::Vec};
use core::fmt::{self, Display, Formatter};

/// The first fault in an answer. Of the first four, an answer has none before the one it gets,
/// so a caller can give partial credit.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The text is not an expression. Offsets count from the start of the whole answer.
    #[error(transparent)]
    Syntax(#[from] ParseError),
    /// The numbers are not those dealt. Both lists are sorted, and keep repeats.
    #[error(fmt = wrong_numbers)]
    WrongNumbers {
        /// Used but not dealt, or used more often than dealt.
        extra: Vec<i64>,
        /// Dealt but not used. Empty if the rules let numbers be left out.
        missing: Vec<i64>,
    },
    /// A step breaks the rules.
    #[error("{fault} in {step}")]
    IllegalStep {
        /// The first such part of the answer, in the order of working.
        step: Expr,
        /// What is wrong with it.
        fault: StepFault,
    },
    /// The value is not the target, or not what the answer says it is.
    #[error(fmt = wrong_value)]
    WrongValue {
        /// What the expression makes. It equals the target if only a claim is wrong.
        value: Rational,
        /// What it should make.
        target: i64,
        /// The first other side of an `=` that does not equal `value`.
        false_claim: Option<Expr>,
    },
    /// A whole response has no final answer.
    #[error(
        "found no final answer: no <answer>, \\boxed{{}} or Answer: line, and the last line is no expression"
    )]
    NoAnswer,
    /// A line of working is wrong.
    #[error("step {number}, `{written}`: {fault}")]
    #[non_exhaustive]
    BadStep {
        /// Which it is, from 1.
        number: usize,
        /// Its text.
        written: String,
        /// What is wrong with it.
        fault: Box<WorkingFault>,
    },
    /// The answer is that there is no solution, so it has no expression to give.
    #[error("the answer is that there is no solution, which is {rightly}")]
    NoSolutionClaimed {
        /// Whether that is true. If so, the answer is right.
        rightly: bool,
    },
    /// The caller stopped [`Problem::check_response_until`](crate::arithmetic::Problem::check_response_until).
    #[error("{}", Interrupted)]
    Interrupted,
}

impl From<Interrupted> for CheckError {
    fn from(_: Interrupted) -> CheckError {
        CheckError::Interrupted
    }
}

/// What is wrong with a line of working.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum WorkingFault {
    /// It cannot be read. Offsets count from the start of all the working.
    #[error(transparent)]
    Syntax(#[from] ParseError),
    /// It uses a value that was neither dealt nor made, or has been used up.
    #[error("{0} is not available")]
    Unavailable(Rational),
    /// It breaks the rules.
    #[error("{0}")]
    Illegal(StepFault),
    /// It makes this, and says otherwise.
    #[error("that makes {0}")]
    WrongResult(Rational),
    /// It leaves these values, and lists others.
    #[error(fmt = wrong_left)]
    WrongLeft(Vec<Rational>),
}

/// Why a step is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepFault {
    /// The divisor is worth zero.
    DivisionByZero,
    /// A value is negated, and the rules have no unary minus.
    UnaryMinus,
    /// A value is zero or less, and the rules ask for positive integers.
    NotPositive,
    /// A value is a positive fraction, and the rules ask for positive integers or whole numbers.
    NotInteger,
    /// A value is below zero, and the rules ask for whole numbers.
    Negative,
    /// The rules do not have this operator.
    Operator,
}

impl Display for StepFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let words = match self {
            StepFault::DivisionByZero => "division by zero",
            StepFault::UnaryMinus => "unary minus",
            StepFault::NotPositive => "zero or negative value",
            StepFault::NotInteger => "fractional value",
            StepFault::Negative => "negative value",
            StepFault::Operator => "forbidden operator",
        };
        pad(f, words)
    }
}

fn wrong_numbers(extra: &[i64], missing: &[i64], f: &mut Formatter<'_>) -> fmt::Result {
    let mut separator = "wrong numbers: ";
    for (numbers, verdict) in [(extra, "not available"), (missing, "not used")] {
        if let [first, rest @ ..] = numbers {
            write!(f, "{separator}{first}")?;
            rest.iter().try_for_each(|number| write!(f, ", {number}"))?;
            write!(f, " {verdict}")?;
            separator = "; ";
        }
    }
    Ok(())
}

fn wrong_left(values: &[Rational], f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str("that leaves")?;
    values.iter().try_for_each(|value| write!(f, " {value}"))
}

fn wrong_value(
    value: &Rational,
    target: &i64,
    false_claim: &Option<Expr>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    match false_claim {
        Some(claim) if *value == Rational::from_integer((*target).into()) => {
            write!(f, "the answer makes {value}, but claims {claim}")
        }
        _ => write!(f, "the answer makes {value}, not {target}"),
    }
}
