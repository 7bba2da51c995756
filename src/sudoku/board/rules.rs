//! What makes a grid a Sudoku: its size, and the groups of cells in which no digit repeats.

use super::cell_set::Members;
use super::{Cell, CellSet, DigitSet, Geometry, House, LARGE};
use alloc::boxed::Box;
use core::iter::FusedIterator;
use core::{array, fmt, slice};
use once_cell::race::OnceBox;

/// The size and the houses of a grid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(());

impl Rules {
    /// Nine rows, nine columns and nine 3x3 boxes.
    pub const CLASSIC: Rules = Rules(());

    /// The number of digits, which is also that of rows and of columns.
    pub fn size(&self) -> u8 {
        9
    }

    /// The digits from 1 to [`size`](Rules::size).
    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> Cells {
        self.listed(0..self.area())
    }

    /// Every house: regions, columns, rows, diagonals, then extra houses.
    pub fn houses(&self) -> Houses<'_> {
        Houses(self.geometry().houses().iter())
    }

    /// The cells of a house, in reading order. A house that these rules lack has none.
    pub fn cells_of(&self, house: House) -> Cells {
        let id = self.houses().position(|other| other == house);
        let members = id.map_or(&[][..], |id| self.geometry().members(id));
        self.listed(members.iter().map(|&cell| cell.into()))
    }

    /// The other cells that cannot hold the same digit as this one. A cell off the grid has none.
    pub fn peers(&self, cell: Cell) -> Cells {
        let index = cell.index(self.size());
        self.listed(index.map_or(CellSet::EMPTY, |index| self.geometry().peers(index)))
    }

    fn listed(&self, cells: impl IntoIterator<Item = usize>) -> Cells {
        let mut set = CellSet::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        Cells {
            rest: set.into_iter(),
            size: self.size(),
        }
    }

    /// The number of cells.
    pub(crate) fn area(&self) -> usize {
        usize::from(self.size()).pow(2)
    }

    pub(crate) fn geometry(&self) -> &Geometry {
        static CLASSIC: OnceBox<Geometry> = OnceBox::new();
        CLASSIC.get_or_init(|| {
            let boxes: [u8; 81] = array::from_fn(|cell| (cell / 27 * 3 + cell % 9 / 3) as u8);
            Box::new(Geometry::new(9, &boxes))
        })
    }
}

/// Some cells of a grid, in reading order.
#[derive(Clone)]
pub struct Cells {
    rest: Members<LARGE>,
    size: u8,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        Some(Cell::at(self.rest.next()?, self.size))
    }
}

impl FusedIterator for Cells {}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// The houses of some [`Rules`].
#[derive(Clone, Debug)]
pub struct Houses<'a>(slice::Iter<'a, House>);

impl Iterator for Houses<'_> {
    type Item = House;

    fn next(&mut self) -> Option<House> {
        self.0.next().copied()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Houses<'_> {}
impl FusedIterator for Houses<'_> {}
