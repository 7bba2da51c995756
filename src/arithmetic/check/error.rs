//! What can be wrong with an answer.

use crate::Interrupted;
use crate::arithmetic::{Expr, ParseError, Rational, StepFault};
use alloc::{boxed::Box, string::String, vec::Vec};

/// The first fault in an answer. Of the first four, an answer has none before the one it gets,
/// so a caller can give partial credit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CheckError {
    /// The text is not an expression. Offsets count from the start of the whole answer.
    Syntax(ParseError),
    /// The numbers are not those dealt. Both lists are sorted, and keep repeats.
    WrongNumbers {
        /// Used but not dealt, or used more often than dealt.
        extra: Vec<i64>,
        /// Dealt but not used. Empty if the rules let numbers be left out.
        missing: Vec<i64>,
    },
    /// A step breaks the rules.
    IllegalStep {
        /// The first such part of the answer, in the order of working. For numbers out of order, all of it.
        step: Expr,
        /// What is wrong with it.
        fault: StepFault,
    },
    /// The value is not the target, or not what the answer says it is.
    WrongValue {
        /// What the expression makes. It equals the target if only a claim is wrong.
        value: Rational,
        /// What it should make.
        target: i64,
        /// The first other side of an `=` that does not equal `value`.
        false_claim: Option<Expr>,
    },
    /// A whole response has no final answer.
    NoAnswer,
    /// A line of working is wrong.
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
    NoSolutionClaimed {
        /// Whether that is true. If so, the answer is right.
        rightly: bool,
    },
    /// The caller stopped [`Problem::check_response_until`](crate::arithmetic::Problem::check_response_until).
    Interrupted,
}

impl core::error::Error for CheckError {}

impl From<Interrupted> for CheckError {
    fn from(_: Interrupted) -> CheckError {
        CheckError::Interrupted
    }
}

/// What is wrong with a line of working.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WorkingFault {
    /// It cannot be read. Offsets count from the start of all the working.
    Syntax(ParseError),
    /// It uses a value that was neither dealt nor made, or has been used up.
    Unavailable(Rational),
    /// It breaks the rules.
    Illegal(StepFault),
    /// It makes this, and says otherwise.
    WrongResult(Rational),
    /// It leaves these values, and lists others.
    WrongLeft(Vec<Rational>),
}

impl core::error::Error for WorkingFault {}

impl From<ParseError> for CheckError {
    fn from(error: ParseError) -> CheckError {
        CheckError::Syntax(error)
    }
}

impl From<ParseError> for WorkingFault {
    fn from(error: ParseError) -> WorkingFault {
        WorkingFault::Syntax(error)
    }
}

impl From<StepFault> for WorkingFault {
    fn from(fault: StepFault) -> WorkingFault {
        WorkingFault::Illegal(fault)
    }
}
