//! What a solution may do.

use super::expr::{BOUND, Unary};
use super::fraction::Fraction;
use super::integer::Int;
use super::operators::Operators;
use super::{Op, StepFault};

/// The choices on which number games differ.
///
/// ```
/// use puzzlery::arithmetic::Rules;
///
/// let relaxed = Rules::TWENTY_FOUR.with_any_subset(true).with_positive_integers(true);
/// assert_eq!(relaxed, Rules::COUNTDOWN);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) any_subset: bool,
    pub(super) positive_integers: bool,
    pub(super) unary_minus: bool,
    pub(super) operators: Operators,
    pub(super) whole_numbers: bool,
    pub(super) face_cards: bool,
    pub(super) powers: bool,
    pub(super) factorials: bool,
    pub(super) square_roots: bool,
    pub(super) concatenation: bool,
    pub(super) fixed_order: bool,
}

impl Rules {
    /// Every number once; fractions and negatives on the way; no unary minus.
    pub const TWENTY_FOUR: Rules = Rules {
        any_subset: false,
        positive_integers: false,
        unary_minus: false,
        operators: Operators::ALL,
        whole_numbers: false,
        face_cards: false,
        powers: false,
        factorials: false,
        square_roots: false,
        concatenation: false,
        fixed_order: false,
    };

    /// Any of the numbers, each at most once; positive integers throughout.
    pub const COUNTDOWN: Rules = Rules {
        any_subset: true,
        positive_integers: true,
        ..Rules::TWENTY_FOUR
    };

    /// What TinyZero and reasoning-gym call Countdown: every number once; fractions, negatives and a
    /// unary minus on the way.
    pub const TINY_ZERO: Rules = Rules::TWENTY_FOUR.with_unary_minus(true);

    /// Whether numbers may be left out.
    pub const fn any_subset(&self) -> bool {
        self.any_subset
    }

    /// Whether every number used, and every value on the way, must be a positive integer.
    pub const fn positive_integers(&self) -> bool {
        self.positive_integers
    }

    /// Whether a value may be negated, as in `-(3 - 8)`.
    pub const fn unary_minus(&self) -> bool {
        self.unary_minus
    }

    /// Those of `+ - * /` that may be used, in that order. Each other operator is a choice of its own.
    pub const fn operators(&self) -> &'static [Op] {
        self.operators.as_slice()
    }

    /// Whether every number used, and every value on the way, must be zero or a positive integer.
    pub const fn whole_numbers(&self) -> bool {
        self.whole_numbers
    }

    /// Whether an answer may write A, J, Q and K, in either case, for 1, 11, 12 and 13.
    pub const fn face_cards(&self) -> bool {
        self.face_cards
    }

    /// Whether a value may be raised to a power, as in `2^3`. The exponent must be an integer, and that of 0 positive.
    ///
    /// With powers or factorials, no number or value on the way may have a numerator or denominator above 10^18.
    pub const fn powers(&self) -> bool {
        self.powers
    }

    /// Whether the factorial may be taken of a whole number, as in `0!`, and again, as in `3!!`. The bound of
    /// [`powers`](Rules::powers) holds.
    pub const fn factorials(&self) -> bool {
        self.factorials
    }

    /// Whether the square root may be taken of a value whose root is rational, as in `√9`, and again, as in `√√16`.
    pub const fn square_roots(&self) -> bool {
        self.square_roots
    }

    /// Whether dealt numbers of 0 or more may be written as one, as 1 and 2 make 12. That number must not start with
    /// a 0, and must fit an `i64`. A result is never joined.
    pub const fn concatenation(&self) -> bool {
        self.concatenation
    }

    /// Whether the numbers must stand from left to right as they were dealt.
    pub const fn fixed_order(&self) -> bool {
        self.fixed_order
    }

    /// Sets the [`operators`](Rules::operators). Their order and any repeats do not matter. [`Op::Pow`] among them
    /// turns [`powers`](Rules::powers) on.
    ///
    /// ```
    /// use puzzlery::arithmetic::{Op, Problem, Rules};
    ///
    /// let for_children = Rules::TWENTY_FOUR.with_operators(&[Op::Add, Op::Sub]).with_whole_numbers(true);
    /// let problem = Problem::new(&[2, 3, 4, 5], 10)?.with_rules(for_children);
    /// assert_eq!(problem.solutions().count(), 1);
    /// assert!(problem.check("3 + 4 + 5 - 2").is_ok() && problem.check("2 * 5 * (4 - 3)").is_err());
    /// # Ok::<(), puzzlery::arithmetic::ProblemError>(())
    /// ```
    #[must_use]
    pub const fn with_operators(mut self, mut operators: &[Op]) -> Rules {
        self.operators = Operators::of(operators);
        while let [first, rest @ ..] = operators {
            (self.powers, operators) = (self.powers || matches!(first, Op::Pow), rest);
        }
        self
    }

    /// Sets [`whole_numbers`](Rules::whole_numbers).
    #[must_use]
    pub const fn with_whole_numbers(self, whole_numbers: bool) -> Rules {
        Rules {
            whole_numbers,
            ..self
        }
    }

    /// Sets [`face_cards`](Rules::face_cards).
    #[must_use]
    pub const fn with_face_cards(self, face_cards: bool) -> Rules {
        Rules { face_cards, ..self }
    }

    /// Sets [`any_subset`](Rules::any_subset).
    #[must_use]
    pub const fn with_any_subset(self, any_subset: bool) -> Rules {
        Rules { any_subset, ..self }
    }

    /// Sets [`positive_integers`](Rules::positive_integers).
    #[must_use]
    pub const fn with_positive_integers(self, positive_integers: bool) -> Rules {
        Rules {
            positive_integers,
            ..self
        }
    }

    /// Sets [`unary_minus`](Rules::unary_minus).
    #[must_use]
    pub const fn with_unary_minus(self, unary_minus: bool) -> Rules {
        Rules {
            unary_minus,
            ..self
        }
    }

    /// Sets [`powers`](Rules::powers).
    #[must_use]
    pub const fn with_powers(self, powers: bool) -> Rules {
        Rules { powers, ..self }
    }

    /// Sets [`factorials`](Rules::factorials).
    #[must_use]
    pub const fn with_factorials(self, factorials: bool) -> Rules {
        Rules { factorials, ..self }
    }

    /// Sets [`square_roots`](Rules::square_roots).
    #[must_use]
    pub const fn with_square_roots(self, square_roots: bool) -> Rules {
        Rules {
            square_roots,
            ..self
        }
    }

    /// Sets [`concatenation`](Rules::concatenation).
    #[must_use]
    pub const fn with_concatenation(self, concatenation: bool) -> Rules {
        Rules {
            concatenation,
            ..self
        }
    }

    /// Sets [`fixed_order`](Rules::fixed_order).
    #[must_use]
    pub const fn with_fixed_order(self, fixed_order: bool) -> Rules {
        Rules {
            fixed_order,
            ..self
        }
    }
}

impl Rules {
    /// Whether they have none of the choices that the search for [relatives](super::relatives) is for.
    #[inline]
    pub(super) fn are_plain(self) -> bool {
        !(self.are_bounded() | self.square_roots | self.concatenation | self.fixed_order)
    }

    /// Whether it can matter which of two equal values a step takes.
    pub(super) fn tell_equal_values_apart(self) -> bool {
        self.concatenation || self.fixed_order
    }

    /// Whether values must keep to the [`BOUND`].
    #[inline]
    pub(super) fn are_bounded(self) -> bool {
        self.powers | self.factorials
    }

    pub(super) fn have(self, op: Op) -> bool {
        match op {
            Op::Pow => self.powers,
            _ => self.operators().contains(&op),
        }
    }

    #[inline]
    pub(super) fn have_unary(self, op: Unary) -> bool {
        match op {
            Unary::Neg => self.unary_minus,
            Unary::Factorial => self.factorials,
            Unary::SquareRoot => self.square_roots,
        }
    }

    /// The number that two dealt ones make when they are written as one.
    pub(super) fn join(self, [left, right]: [i64; 2]) -> Result<i64, StepFault> {
        if !self.concatenation {
            return Err(StepFault::Concatenation);
        }
        let digits = right.checked_ilog10().unwrap_or(0) + 1;
        let joined = || {
            left.checked_mul(10_i64.checked_pow(digits)?)?
                .checked_add(right)
        };
        (left > 0 && right >= 0)
            .then(joined)
            .flatten()
            .ok_or(StepFault::CannotJoin)
    }

    /// Whether there may be no fraction and no negative value.
    #[inline]
    pub(super) fn are_integral(self) -> bool {
        self.positive_integers || self.whole_numbers
    }

    #[inline]
    pub(super) fn admit_number(self, number: i64) -> bool {
        (!self.are_integral() || number >= i64::from(self.positive_integers))
            && (!self.are_bounded() || number.unsigned_abs() <= BOUND)
    }

    #[inline]
    pub(super) fn admit<N: Int>(self, value: &Fraction<N>) -> bool {
        !self.are_integral()
            || value.is_positive_integer()
            || !self.positive_integers && value.is_zero()
    }

    /// Whether a value other than zero may be negated.
    pub(super) fn negate_freely(self) -> bool {
        self.unary_minus && !self.are_integral()
    }
}

impl Default for Rules {
    /// [`Rules::TWENTY_FOUR`].
    fn default() -> Rules {
        Rules::TWENTY_FOUR
    }
}
