//! Hidden rectangles: a unique rectangle that is found by a digit's places, whatever else its cells hold.
//!
//! Say r1c1 holds only 3 and 8, and the 3s of row 4 and of column 2 lie only in the rectangle from
//! there to r4c2. An 8 in r4c2 would put 3 in r4c1 and r1c2, and so 8 in r1c1. The two digits could
//! then be swapped, so r4c2 is not 8.
//!
//! The other corners may have lost one of the digits already. The swap then leaves the pencil marks,
//! so it is a second solution only of the placed digits, and those must have just one.

use crate::interrupt::Nanos;
use crate::sudoku::board::{Cell, CellSet, Digit, Grid, HouseId, HouseKind};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{Evidence, Step, Technique};
use alloc::vec;
use core::cell::LazyCell;

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn hidden_rectangle(&self) -> Option<Step> {
        let is_proper = LazyCell::new(|| {
            let is_solved = |placed: Grid| placed.solve_or_stop(self.stop).is_ok();
            self.solution.is_some()
                || Grid::from_cells(&self.rules, &self.placed).is_ok_and(is_solved)
        });
        self.holding(2..=2).into_iter().find_map(|corner| {
            let digits = self.candidates[corner];
            digits.iter().find_map(|lost| {
                let locked = (digits - lost.into()).single()?;
                self.places(lost).into_iter().find_map(|opposite| {
                    self.stop.spend(10 * W as Nanos).ok()?;
                    let (cells, lines) = self.rectangle_on(locked, corner, opposite)?;
                    let is_whole = digits
                        .iter()
                        .all(|digit| cells.is_within(self.places(digit)));
                    (is_whole || *is_proper)
                        .then(|| self.rectangle_step(cells, lines, [corner, opposite], locked))?
                })
            })
        })
    }

    /// The rectangle between two corners, if it holds every place of a digit in a row and a column of the
    /// opposite one. Those come with it.
    fn rectangle_on(
        &self,
        digit: Digit,
        corner: usize,
        opposite: usize,
    ) -> Option<(CellSet<W>, [HouseId; 2])> {
        let (geometry, [a, b]) = (
            &self.geometry,
            [corner, opposite].map(|cell| self.geometry.cell(cell)),
        );
        let beside = |a: Cell, b: Cell| geometry.canvas().index(Cell::new(a.row(), b.column()));
        let beside = [beside(a, b)?, beside(b, a)?];
        beside
            .iter()
            .all(|&cell| self.open.contains(cell))
            .then_some(())?;
        let colours = [[corner, opposite], beside].map(CellSet::from_iter);
        let cells = colours[0] | colours[1];
        let locked = |kind| {
            geometry.houses_of(opposite).find(|&house| {
                let is_locked =
                    |places: CellSet<W>| places.is_within(cells) && places.meets(colours[1]);
                geometry.kind(house) == kind && is_locked(self.places_in(house, digit))
            })
        };
        let lines = [locked(HouseKind::Row)?, locked(HouseKind::Column)?];
        ((cells & self.open).len() == 4 && self.can_swap(colours)).then_some((cells, lines))
    }

    fn rectangle_step(
        &self,
        cells: CellSet<W>,
        lines: [HouseId; 2],
        ends: [usize; 2],
        locked: Digit,
    ) -> Option<Step> {
        let ([corner, opposite], digits) = (ends, self.candidates[ends[0]]);
        let victims = self.candidates_of(CellSet::of(opposite), digits - locked.into());
        self.explained(Step::removing(Technique::HiddenRectangle, victims), || {
            Evidence {
                houses: self.houses(&lines),
                digits,
                groups: vec![self.cells(cells), self.listed(&[corner])],
                candidates: self.candidates_of(cells, digits),
                ..Evidence::default()
            }
        })
    }
}
