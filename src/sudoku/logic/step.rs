//! One deduction, with its evidence as data.

use super::{Rating, Technique};
use crate::sudoku::board::{Candidate, House, PencilMarks};
use smallvec::SmallVec;

/// One deduction. Prints as a sentence that a player can check on the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) rating: Rating,
    pub(super) placement: Option<Candidate>,
    pub(super) eliminations: SmallVec<[Candidate; 5]>,
    pub(super) houses: SmallVec<[House; 8]>,
}

impl Step {
    /// The kind of deduction.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard the step is to see.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digit that the step places, if any. Its peers lose that candidate too.
    pub fn placement(&self) -> Option<Candidate> {
        self.placement
    }

    /// The candidates that the step removes, apart from those that follow from its placement.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The houses in which the pattern lies.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }
}

impl PencilMarks {
    /// Carries out a step. Any part of it that does not fit these marks is passed over.
    pub fn apply(&mut self, step: &Step) {
        for &candidate in step.eliminations() {
            self.remove(candidate);
        }
        if let Some(placement) = step.placement() {
            self.place(placement);
        }
    }
}
