//! What has changed since each search last found nothing. A technique whose findings lie in one
//! house, or on one digit, can have no new one anywhere else.

use super::Technique;
use crate::sudoku::board::{CellSet, DigitSet};

/// The cells and the digits of some lost candidates.
#[derive(Clone, Copy)]
pub(super) struct Changes<const W: usize> {
    pub cells: CellSet<W>,
    pub digits: DigitSet,
}

impl<const W: usize> Changes<W> {
    pub const NONE: Self = Changes {
        cells: CellSet::EMPTY,
        digits: DigitSet::EMPTY,
    };

    pub fn add(&mut self, cells: CellSet<W>, digits: DigitSet) {
        self.cells |= cells;
        self.digits |= digits;
    }
}

/// The changes that each technique has yet to look at.
pub(super) struct Unseen<const W: usize>([Changes<W>; Technique::ALL.len()]);

impl<const W: usize> Unseen<W> {
    pub fn new() -> Self {
        Unseen([Changes::NONE; Technique::ALL.len()])
    }

    pub fn add(&mut self, changes: Changes<W>) {
        self.0
            .iter_mut()
            .for_each(|unseen| unseen.add(changes.cells, changes.digits));
    }

    pub fn by(&mut self, technique: Technique) -> &mut Changes<W> {
        &mut self.0[technique as usize]
    }
}
