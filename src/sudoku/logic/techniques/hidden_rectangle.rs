//! Hidden rectangles: a unique rectangle that is found by a digit's places, whatever else its cells hold.
//!
//! Say r1c1 holds only 3 and 8, and the 3s of row 4 and of column 2 lie only in the rectangle from
//! there to r4c2. An 8 in r4c2 would put 3 in r4c1 and r1c2, and so 8 in r1c1. The two digits could
//! then be swapped, so r4c2 is not 8.
//!
//! The other corners may have lost one of the digits already. The swap then leaves the pencil marks,
//! so it is a second solution only of the placed digits, and those must have just one.

use crate::interrupt::Nanos;
use crate::sudoku::board::{CellSet, Digit, Grid, HouseKind};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{Evidence, Step, Technique};
use alloc::vec;
use core::cell::LazyCell;

impl<const W: usize> Scan<'_, W> {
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
                    let cells = self.rectangle_on(locked, corner, opposite)?;
                    let is_whole = digits
                        .iter()
                        .all(|digit| cells.is_within(self.places(digit)));
                    (is_whole || *is_proper)
                        .then(|| self.rectangle_step(cells, [corner, opposite], locked))?
                })
            })
        })
    }

    /// The rectangle between two corners, if it holds every place of a digit in the opposite one's lines.
    fn rectangle_on(&self, digit: Digit, corner: usize, opposite: usize) -> Option<CellSet<W>> {
        let size = self.geometry.size();
        let beside = [(corner, opposite), (opposite, corner)].map(|(a, b)| a - a % size + b % size);
        let colours = [[corner, opposite], beside].map(CellSet::from_iter);
        let cells = colours[0] | colours[1];
        let is_locked = |kind| {
            let places = self.places_in(self.geometry.house_of(opposite, kind), digit);
            places.is_within(cells) && places.meets(colours[1])
        };
        let is_hidden = is_locked(HouseKind::Row) && is_locked(HouseKind::Column);
        (is_hidden && (cells & self.open).len() == 4 && self.can_swap(colours)).then_some(cells)
    }

    fn rectangle_step(&self, cells: CellSet<W>, ends: [usize; 2], locked: Digit) -> Option<Step> {
        let ([corner, opposite], digits) = (ends, self.candidates[ends[0]]);
        let victims = self.candidates_of(CellSet::of(opposite), digits - locked.into());
        self.explained(Step::removing(Technique::HiddenRectangle, victims), || {
            let lines = [HouseKind::Row, HouseKind::Column];
            Evidence {
                houses: self.houses(&lines.map(|kind| self.geometry.house_of(opposite, kind))),
                digits,
                groups: vec![self.cells(cells), self.listed(&[corner])],
                candidates: self.candidates_of(cells, digits),
                ..Evidence::default()
            }
        })
    }
}
