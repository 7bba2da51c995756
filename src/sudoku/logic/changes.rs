//! What has changed since a search last found nothing. A technique whose findings lie in one house,
//! or on one digit, need only look again at the houses or digits that have lost a candidate.

use crate::sudoku::board::{CellSet, DigitSet, HouseBits, HouseId};

/// The cells, their houses and the digits of some lost candidates.
#[derive(Clone, Copy, Debug)]
pub(super) struct Changes<const W: usize> {
    pub cells: CellSet<W>,
    pub houses: HouseBits,
    pub digits: DigitSet,
}

impl<const W: usize> Changes<W> {
    pub const NONE: Self = Changes {
        cells: CellSet::EMPTY,
        houses: 0,
        digits: DigitSet::EMPTY,
    };

    pub fn everything(cells: CellSet<W>, digits: DigitSet) -> Self {
        Changes {
            cells,
            houses: HouseBits::MAX,
            digits,
        }
    }

    pub fn add(&mut self, more: &Self) {
        self.cells |= more.cells;
        self.houses |= more.houses;
        self.digits |= more.digits;
    }

    /// Whether a house may have lost a candidate.
    pub fn may_touch(&self, house: HouseId) -> bool {
        self.houses >> (house % HouseBits::BITS as usize) & 1 != 0
    }
}
