//! A game half played. Its values are exact, and each was reached by legal steps.

use super::expr::{Node, Unary, are_equal, first_place, rational};
use super::search::{Search, stood_for};
use super::{Op, Problem, Rational, Rules, Step, StepFault, relatives};
use crate::interrupt::uninterrupted;
use crate::message::{Message, Say, displayed_as_said, message};
use crate::sort::SharedSort;
use alloc::{vec, vec::Vec};
use core::iter;
use num_traits::ToPrimitive;
use smallvec::SmallVec;

/// The values that are left in a game. Made by [`Problem::position`].
///
/// ```
/// use puzzlery::arithmetic::{Op, Problem};
///
/// let start = Problem::new(&[3, 3, 8, 8], 24)?.position();
/// let next = start.play(2, Op::Div, 0)?;
/// assert_eq!(next.values()[0].to_string(), "8/3");
/// assert_eq!(next.hint().unwrap().to_string(), "3 - 8/3 = 1/3");
/// assert!(!start.play(0, Op::Add, 1)?.is_winnable());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    values: Vec<Rational>,
    /// For each value, whether it is made of dealt digits that the rules let be joined.
    joinable: SmallVec<[bool; Problem::MAX_NUMBERS]>,
    target: i64,
    rules: Rules,
}

/// Why a step cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlayError {
    /// There is no value at this index.
    NoValue(usize),
    /// Both operands have this index.
    SameValue(usize),
    /// The step breaks the rules.
    Illegal(StepFault),
}

impl core::error::Error for PlayError {}

impl Say for PlayError {
    fn message(&self) -> Message {
        match *self {
            PlayError::NoValue(index) => {
                message!("play-no-value", "there is no value at index {index}", index)
            }
            PlayError::SameValue(index) => message!(
                "play-same-value",
                "the value at index {index} cannot be used twice",
                index
            ),
            PlayError::Illegal(fault) => {
                message!("play-illegal", "the step is not allowed: {fault}", fault)
            }
        }
    }
}

displayed_as_said!(PlayError);

impl Problem {
    /// The game before its first step.
    pub fn position(&self) -> Position {
        Position {
            values: self.numbers().iter().copied().map(rational).collect(),
            joinable: self
                .numbers()
                .iter()
                .map(|&number| self.rules().concatenation && number >= 0)
                .collect(),
            target: self.target(),
            rules: self.rules(),
        }
    }
}

impl Position {
    /// The numbers not yet used and the results so far.
    pub fn values(&self) -> &[Rational] {
        &self.values
    }

    /// The position after `values[left] op values[right]`. The result takes the earlier one's place.
    ///
    /// In a fixed order, `right` must be the next after `left`. If numbers may be left out it may be any later one,
    /// and the values between the two are then gone.
    ///
    /// # Errors
    ///
    /// If an index is wrong, or the step breaks the rules.
    pub fn play(&self, left: usize, op: Op, right: usize) -> Result<Position, PlayError> {
        let step = Node::Binary(op, self.operand(left)?, self.operand(right)?);
        self.merged(left, right, self.rules.legal_value(step), false)
    }

    /// The position after a unary minus on one value.
    ///
    /// # Errors
    ///
    /// As for [`play`](Position::play).
    pub fn negate(&self, index: usize) -> Result<Position, PlayError> {
        self.changed(index, Unary::Neg)
    }

    /// The position after one value becomes its factorial.
    ///
    /// # Errors
    ///
    /// As for [`play`](Position::play).
    pub fn factorial(&self, index: usize) -> Result<Position, PlayError> {
        self.changed(index, Unary::Factorial)
    }

    /// The position after one value becomes its square root.
    ///
    /// # Errors
    ///
    /// As for [`play`](Position::play).
    pub fn square_root(&self, index: usize) -> Result<Position, PlayError> {
        self.changed(index, Unary::SquareRoot)
    }

    /// The position after two dealt numbers are written as one, which can be joined again.
    ///
    /// # Errors
    ///
    /// As for [`play`](Position::play).
    pub fn concatenate(&self, left: usize, right: usize) -> Result<Position, PlayError> {
        // What cannot be joined is given as a negative number, which cannot either.
        let digits = |index| {
            self.value(index)
                .map(|_| self.as_joinable(index).unwrap_or(-1))
        };
        let joined = self.rules.join([digits(left)?, digits(right)?]);
        self.merged(
            left,
            right,
            joined.and_then(|number| self.rules.legal_value(Node::Number(number))),
            true,
        )
    }

    /// The position after a step such as a [`hint`](Position::hint). `None` if it lacks an operand, or
    /// the step breaks the rules.
    ///
    /// Of equal values it takes a result before a number that could be joined. Where a fixed order has the operands
    /// in several places, it takes those that leave the easiest game, which is as slow as a hint for each.
    pub fn after(&self, step: &Step) -> Option<Position> {
        let places = |value: &Rational| {
            let mut places = Vec::from_iter(
                (0..self.values.len()).filter(|&at| are_equal(&self.values[at], value)),
            );
            places.sort_shared_by_key(|&at| self.joinable[at]);
            places
        };
        let (left, right) = match step {
            Step::Binary { left, right, .. } | Step::Concatenation { left, right, .. } => {
                (places(left), places(right))
            }
            Step::Negation { operand, .. }
            | Step::Factorial { operand, .. }
            | Step::SquareRoot { operand, .. } => (places(operand), vec![0]),
        };
        let pairs = left
            .iter()
            .flat_map(|&left| right.iter().map(move |&right| (left, right)));
        let mut outcomes = pairs.filter_map(|(left, right)| {
            let outcome = match step {
                Step::Binary { op, .. } => self.play(left, *op, right),
                Step::Concatenation { .. } => self.concatenate(left, right),
                Step::Negation { .. } => self.negate(left),
                Step::Factorial { .. } => self.factorial(left),
                Step::SquareRoot { .. } => self.square_root(left),
            };
            outcome.ok()
        });
        let first = outcomes.next()?;
        if !self.rules.fixed_order {
            return Some(first);
        }
        let mut others = outcomes.peekable();
        match others.peek() {
            Some(_) => iter::once(first)
                .chain(others)
                .min_by_key(Position::least_effort),
            None => Some(first),
        }
    }

    /// Whether the target is made, with no value left over unless the rules allow that.
    pub fn is_won(&self) -> bool {
        let target = rational(self.target);
        let is_made = self.values.iter().any(|value| are_equal(value, &target));
        is_made
            && self.rules.admit_number(self.target)
            && (self.rules.any_subset || self.values.len() == 1)
    }

    /// Whether it is won, or still can be. The answer is exact.
    pub fn is_winnable(&self) -> bool {
        match self.as_problem() {
            _ if !self.rules.are_plain() => {
                uninterrupted(|stop| self.relatives().next_until(stop)).is_some()
            }
            Some(problem) => problem.is_solvable(),
            None => uninterrupted(|stop| self.search().next_until(stop)).is_some(),
        }
    }

    /// The first step of the way on that takes the least [effort](super::Expr::effort). `None` if the
    /// game is won, or cannot be.
    pub fn hint(&self) -> Option<Step> {
        let steps = match self.as_problem() {
            _ if !self.rules.are_plain() => return self.relative_hint(),
            Some(problem) => problem.simplest()?.steps(),
            None => uninterrupted(|stop| self.search().simplest(stop))?
                .steps_with(&|stand_in| stood_for(&self.values, stand_in)),
        };
        steps.ok()?.into_iter().next()
    }

    /// Digits are joined before anything else is done.
    fn relative_hint(&self) -> Option<Step> {
        let simplest = uninterrupted(|stop| self.relatives().simplest(stop))?;
        if let Some(pair) = simplest.join {
            let ([left, right], result) =
                (pair.map(rational), rational(self.rules.join(pair).ok()?));
            return Some(Step::Concatenation {
                left,
                right,
                result,
            });
        }
        let worth = |number: i64| {
            usize::try_from(!number).map_or(rational(number), |index| self.values[index].clone())
        };
        simplest.expr.steps_with(&worth).ok()?.into_iter().next()
    }

    fn least_effort(&self) -> u32 {
        uninterrupted(|stop| self.relatives().simplest(stop))
            .map_or(u32::MAX, |simplest| simplest.effort)
    }

    fn search(&self) -> Search {
        Search::of_values(&self.values, self.target, self.rules)
    }

    fn relatives(&self) -> relatives::Search {
        let stand_in = |value| !(first_place(&self.values, value) as i64);
        let number = |(index, value)| self.as_joinable(index).unwrap_or_else(|| stand_in(value));
        let numbers = Vec::from_iter(self.values.iter().enumerate().map(number));
        relatives::Search::new(&numbers, &self.values, self.target, self.rules)
    }

    fn value(&self, index: usize) -> Result<&Rational, PlayError> {
        self.values.get(index).ok_or(PlayError::NoValue(index))
    }

    fn as_joinable(&self, index: usize) -> Option<i64> {
        self.joinable[index].then(|| self.values[index].numer().to_i64())?
    }

    fn operand(&self, index: usize) -> Result<Rational, PlayError> {
        let value = self.value(index)?;
        self.rules
            .check_value(value)
            .map(|()| value.clone())
            .map_err(PlayError::Illegal)
    }

    fn changed(&self, index: usize, op: Unary) -> Result<Position, PlayError> {
        let result = self
            .rules
            .legal_value(Node::Unary(op, self.operand(index)?));
        self.with(index, result, false)
    }

    /// With a result in place of two values.
    fn merged(
        &self,
        left: usize,
        right: usize,
        result: Result<Rational, StepFault>,
        is_joinable: bool,
    ) -> Result<Position, PlayError> {
        let gone = match self.rules.fixed_order {
            _ if left == right => return Err(PlayError::SameValue(left)),
            false => left.max(right)..left.max(right) + 1,
            true if right == left + 1 || right > left && self.rules.any_subset => {
                left + 1..right + 1
            }
            true => return Err(PlayError::Illegal(StepFault::Order)),
        };
        let mut next = self.with(left.min(right), result, is_joinable)?;
        next.values.drain(gone.clone());
        next.joinable.drain(gone);
        Ok(next)
    }

    fn with(
        &self,
        index: usize,
        result: Result<Rational, StepFault>,
        is_joinable: bool,
    ) -> Result<Position, PlayError> {
        let mut next = self.clone();
        (next.values[index], next.joinable[index]) =
            (result.map_err(PlayError::Illegal)?, is_joinable);
        Ok(next)
    }

    /// If every value is an integer that fits, for which the search has shortcuts.
    fn as_problem(&self) -> Option<Problem> {
        let fit = |value: &Rational| value.is_integer().then(|| value.numer().to_i64())?;
        let numbers: Vec<i64> = self.values.iter().map(fit).collect::<Option<_>>()?;
        let problem = Problem::new(&numbers, self.target).ok()?;
        Some(problem.with_rules(self.rules))
    }
}
