//! The iterators over a grid's cells and houses. Each takes its items out of a bit set.

use super::cell_set::Members;
use super::{Cell, House, LARGE, Rules};
use core::fmt;
use core::iter::FusedIterator;

/// Some cells of a grid, in reading order.
#[derive(Clone)]
pub struct Cells {
    pub(super) rest: Members<LARGE>,
    pub(super) rules: Rules,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.rules.cell_at(self.rest.next()?)
    }
}

impl FusedIterator for Cells {}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// Some houses of a grid, in the order of [`Rules::houses`](super::Rules::houses).
#[derive(Clone)]
pub struct Houses<'a> {
    pub(super) houses: &'a [House],
    pub(super) rest: Members<LARGE>,
}

impl Iterator for Houses<'_> {
    type Item = House;

    fn next(&mut self) -> Option<House> {
        self.rest.next().map(|id| self.houses[id])
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.rest.rest.len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Houses<'_> {}
impl FusedIterator for Houses<'_> {}

impl fmt::Debug for Houses<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
