//! What a step rests on, as data. Its sentence is made from this alone.

use crate::sudoku::board::{Cage, Candidate, Cell, DigitSet, House};
use alloc::vec::Vec;

/// Why a [`Step`](super::Step) holds.
///
/// Each [`Technique`](super::Technique) says which fields it fills, and with what. The others are
/// empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Evidence {
    /// The houses in which the pattern lies.
    pub houses: Vec<House>,
    /// The digits that the pattern is about.
    pub digits: DigitSet,
    /// The cells of the pattern, grouped by the part that they play.
    pub groups: Vec<Vec<Cell>>,
    /// The candidates that make up the pattern.
    pub candidates: Vec<Candidate>,
    /// The cage that the step is about.
    pub cage: Option<Cage>,
    /// What some cells add up to.
    pub sum: Option<i32>,
    /// The sets of digits that some cells may hold between them.
    pub combinations: Vec<DigitSet>,
}

impl Evidence {
    pub(super) const NONE: Evidence = Evidence {
        houses: Vec::new(),
        digits: DigitSet::EMPTY,
        groups: Vec::new(),
        candidates: Vec::new(),
        cage: None,
        sum: None,
        combinations: Vec::new(),
    };
}
