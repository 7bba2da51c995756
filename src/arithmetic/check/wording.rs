//! The faults of an answer, in words.

use super::error::{CheckError, WorkingFault};
use crate::Interrupted;
use crate::arithmetic::Rational;
use crate::message::{Argument, Joint, Message, Say, displayed_as_said, message};

displayed_as_said!(CheckError, WorkingFault);

impl Say for CheckError {
    fn message(&self) -> Message {
        match self {
            CheckError::Syntax(error) => error.message(),
            CheckError::WrongNumbers { extra, missing } => wrong_numbers(extra, missing),
            CheckError::IllegalStep { step, fault } => {
                message!(
                    "check-illegal",
                    "{fault} in {step}",
                    fault,
                    step = Argument::text(step)
                )
            }
            CheckError::WrongValue {
                value,
                target,
                false_claim,
            } => {
                let is_target = *value == Rational::from_integer((*target).into());
                let (value, target) = (Argument::text(value), *target);
                match false_claim
                    .as_ref()
                    .filter(|_| is_target)
                    .map(Argument::text)
                {
                    Some(claim) => {
                        message!(
                            "check-claim",
                            "the answer makes {value}, but claims {claim}",
                            value,
                            claim
                        )
                    }
                    None => message!(
                        "check-value",
                        "the answer makes {value}, not {target}",
                        value,
                        target
                    ),
                }
            }
            CheckError::NoAnswer => message!(
                "check-no-answer",
                "found no final answer: no <answer>, {boxed} or Answer: line, and the last line is no expression",
                boxed = Argument::text("\\boxed{}")
            ),
            CheckError::BadStep {
                number,
                written,
                fault,
            } => message!(
                "check-step",
                "step {number}, `{written}`: {fault}",
                number = *number,
                written = Argument::text(written),
                fault = &**fault
            ),
            CheckError::NoSolutionClaimed { rightly: true } => {
                message!(
                    "check-rightly-none",
                    "the answer is that there is no solution, which is true"
                )
            }
            CheckError::NoSolutionClaimed { rightly: false } => {
                message!(
                    "check-wrongly-none",
                    "the answer is that there is no solution, which is false"
                )
            }
            CheckError::Interrupted => Interrupted.message(),
        }
    }
}

fn wrong_numbers(extra: &[i64], missing: &[i64]) -> Message {
    let has = (!extra.is_empty(), !missing.is_empty());
    let [extra, missing] =
        [extra, missing].map(|numbers| Joint::Commas.of(numbers.iter().copied()));
    match has {
        (_, false) => message!("check-extra", "wrong numbers: {extra} not available", extra),
        (false, true) => message!(
            "check-missing",
            "wrong numbers: {missing} not used",
            missing
        ),
        (true, true) => message!(
            "check-extra-and-missing",
            "wrong numbers: {extra} not available; {missing} not used",
            extra,
            missing
        ),
    }
}

impl Say for WorkingFault {
    fn message(&self) -> Message {
        match self {
            WorkingFault::Syntax(error) => error.message(),
            WorkingFault::Unavailable(value) => {
                message!(
                    "working-unavailable",
                    "{value} is not available",
                    value = Argument::text(value)
                )
            }
            WorkingFault::Illegal(fault) => fault.message(),
            WorkingFault::WrongResult(value) => {
                message!(
                    "working-result",
                    "that makes {value}",
                    value = Argument::text(value)
                )
            }
            WorkingFault::WrongLeft(values) => {
                let values = Joint::Symbol(" ").of(values.iter().map(Argument::text));
                message!("working-left", "that leaves {values}", values)
            }
        }
    }
}
