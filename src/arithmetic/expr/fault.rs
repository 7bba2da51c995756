//! What can be wrong with one step, whether in an expression, an answer or a game.

use crate::message::{Message, Say, displayed_as_said, message};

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
    /// The rules have no powers.
    Power,
    /// The rules have no factorials.
    Factorial,
    /// The rules have no square roots.
    SquareRoot,
    /// The rules have no concatenation.
    Concatenation,
    /// The rules fix the order of the numbers, and they stand in another.
    Order,
    /// An exponent is not an integer.
    FractionalExponent,
    /// Zero is raised to the power 0, or to a negative one.
    PowerOfZero,
    /// A factorial is taken of a fraction or a negative value.
    FactorialOfNonWhole,
    /// A square root is not rational, or is taken of a negative value.
    IrrationalRoot,
    /// With powers or factorials, a numerator or denominator is above 10^18.
    TooLarge,
    /// What is joined is a result or negative, or would start with 0 or not fit an `i64`.
    CannotJoin,
}

impl Say for StepFault {
    fn message(&self) -> Message {
        match self {
            StepFault::DivisionByZero => message!("fault-zero-divisor", "division by zero"),
            StepFault::UnaryMinus => message!("fault-unary-minus", "unary minus"),
            StepFault::NotPositive => message!("fault-not-positive", "zero or negative value"),
            StepFault::NotInteger => message!("fault-not-integer", "fractional value"),
            StepFault::Negative => message!("fault-negative", "negative value"),
            StepFault::Operator => message!("fault-operator", "forbidden operator"),
            StepFault::Power => message!("fault-power", "forbidden power"),
            StepFault::Factorial => message!("fault-factorial", "forbidden factorial"),
            StepFault::SquareRoot => message!("fault-root", "forbidden square root"),
            StepFault::Concatenation => message!("fault-concatenation", "forbidden concatenation"),
            StepFault::Order => message!("fault-order", "numbers out of order"),
            StepFault::FractionalExponent => message!("fault-exponent", "fractional exponent"),
            StepFault::PowerOfZero => message!(
                "fault-power-of-zero",
                "zero to a power that is not positive"
            ),
            StepFault::FactorialOfNonWhole => message!(
                "fault-non-whole",
                "factorial of a fraction or a negative value"
            ),
            StepFault::IrrationalRoot => {
                message!("fault-irrational", "square root that is not rational")
            }
            StepFault::TooLarge => {
                message!("fault-too-large", "numerator or denominator above 10^18")
            }
            StepFault::CannotJoin => message!(
                "fault-cannot-join",
                "values that cannot be joined into one number"
            ),
        }
    }
}

displayed_as_said!(StepFault);
