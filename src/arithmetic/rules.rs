//! What a solution may do.

/// The choices on which number games differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rules {
    /// Numbers may be left out.
    pub(super) any_subset: bool,
    /// Every number used and every value on the way is a positive integer.
    pub(super) positive_integers: bool,
    /// A value may be negated.
    pub(super) unary_minus: bool,
}

impl Rules {
    /// Every number once; fractions and negatives on the way; no unary minus.
    pub(super) const TWENTY_FOUR: Rules = Rules {
        any_subset: false,
        positive_integers: false,
        unary_minus: false,
    };
}
