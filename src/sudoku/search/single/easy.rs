//! Seeing early, and with no search, that carving a solution will not leave an easy puzzle.
//!
//! An easy puzzle needs only a digit's one place in a box, and the last cell of a house. No puzzle
//! gets easier as givens go, so take them in the order of carving. One that the easy steps bring back
//! will go. One that only harder singles bring back will go too, and the puzzle is then too hard.
//! Any other either stays or makes it too hard, and so is taken to stay.

use super::board::{Board, cell_by_band};
use super::cells::position;
use super::words::{boxes, columns, rows, rows_with_one, shared_columns, shared_rows};
use crate::sudoku::board::ClassicCells;
use crate::sudoku::search::vector::swap_halves;
use fearless_simd::{Level, dispatch, prelude::*, u32x8};

/// A set of cells in each half, laid out by band.
type Cells<S> = u32x8<S>;

/// Where the solution has each digit, two digits at a time.
struct Places<S: Simd>([Cells<S>; 5]);

/// True only if the puzzle is harder than easy once each group of cells in turn has gone if it can.
pub(crate) fn carves_too_hard(
    level: Level,
    solution: &ClassicCells,
    groups: &[impl AsRef<[u16]>],
) -> bool {
    dispatch!(level, simd => {
        let [a, b, c, d, e, f, g, h, i] = Board::from_cells(simd, solution).digits();
        let places = Places([a.combine(b), c.combine(d), e.combine(f), g.combine(h), i.combine(i)]);
        let mut blanks = Cells::splat(simd, 0);
        for group in groups {
            let mut taken = Cells::splat(simd, 0);
            for &cell in group.as_ref() {
                taken |= cell_by_band(simd, position(cell.into()) as u32);
            }
            match refill(blanks | taken, taken, #[inline(always)] |left| places.after_easy_steps(left)) {
                Ok(()) => blanks |= taken,
                Err(left) if refill(left, taken, #[inline(always)] |left| places.after_singles(left)).is_ok() => return true,
                Err(_) => {}
            }
        }
        false
    })
}

/// Repeats a pass until the `taken` cells are filled, or else gives the blanks that are left.
#[inline(always)]
fn refill<S: Simd>(
    mut blanks: Cells<S>,
    taken: Cells<S>,
    pass: impl Fn(Cells<S>) -> Cells<S>,
) -> Result<(), Cells<S>> {
    loop {
        let left = pass(blanks);
        if (left & taken).simd_eq(0).all_true() {
            return Ok(());
        } else if left.simd_eq(blanks).all_true() {
            return Err(left);
        }
        blanks = left;
    }
}

impl<S: Simd> Places<S> {
    /// The blanks whose digit has another place in their box, and that are the last of no line.
    #[inline(always)]
    fn after_easy_steps(&self, blanks: Cells<S>) -> Cells<S> {
        let mut left = Cells::splat(blanks.simd, 0);
        for places in self.0 {
            left |= places & boxes(decoys(places, blanks));
        }
        (left | swap_halves(left)) & blanks & shared_rows(blanks) & shared_columns(blanks)
    }

    /// The blanks that are neither hidden nor naked singles.
    #[inline(always)]
    fn after_singles(&self, blanks: Cells<S>) -> Cells<S> {
        let [mut unhidden, mut open] = [Cells::splat(blanks.simd, 0); 2];
        for places in self.0 {
            let decoys = decoys(places, blanks) & boxes(places & blanks);
            unhidden |= places & boxes(decoys) & rows(decoys) & columns(decoys);
            open |= decoys;
        }
        (unhidden | swap_halves(unhidden)) & (open | swap_halves(open))
    }
}

/// The blanks where a digit does not belong, though their row and column lack it.
#[inline(always)]
fn decoys<S: Simd>(places: Cells<S>, blanks: Cells<S>) -> Cells<S> {
    let placed = places & !blanks;
    blanks & !(places | rows_with_one(placed) | columns(placed))
}
