//! What a solution may do.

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
}

impl Rules {
    /// Every number once; fractions and negatives on the way; no unary minus.
    pub const TWENTY_FOUR: Rules = Rules {
        any_subset: false,
        positive_integers: false,
        unary_minus: false,
    };

    /// Any of the numbers, each at most once; positive integers throughout.
    pub const COUNTDOWN: Rules = Rules {
        any_subset: true,
        positive_integers: true,
        unary_minus: false,
    };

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
}

impl Default for Rules {
    /// [`Rules::TWENTY_FOUR`].
    fn default() -> Rules {
        Rules::TWENTY_FOUR
    }
}
