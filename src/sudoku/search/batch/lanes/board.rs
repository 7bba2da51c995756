//! One puzzle's candidates, and the ways in and out of that form.

use crate::bits::without_lowest;
use crate::sudoku::board::ClassicCells;
use fearless_simd::{prelude::*, u8x32, u16x16};

/// Every digit.
pub(super) const ALL: u16 = 0x1ff;

/// Three runs of 32 cells that cover the grid. The last starts early, to stay inside it.
const RUNS: [usize; 3] = [0, 32, 49];

/// The candidates of each cell, with bit 0 for digit 1. The padding after cell 80 is all zero.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Board(pub [u16; 96]);

impl Board {
    pub const EMPTY: Board = Board([0; 96]);

    /// Gives each given its digit, and each blank all nine.
    #[inline(always)]
    pub fn load<S: Simd>(&mut self, simd: S, cells: &ClassicCells) {
        let low_bytes = table(simd, [255, 1, 2, 4, 8, 16, 32, 64, 128, 0]);
        let high_bytes = table(simd, [1, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
        for start in RUNS {
            let values = u8x32::from_slice(simd, &cells[start..start + 32]);
            let low = low_bytes.swizzle_dyn_within_blocks(values).widen();
            let high = high_bytes.swizzle_dyn_within_blocks(values).widen();
            (low.0 | high.0 << 8).store_slice(&mut self.0[start..start + 16]);
            (low.1 | high.1 << 8).store_slice(&mut self.0[start + 16..start + 32]);
        }
    }

    /// Writes out a solved board, in place: a move would stall on these overlapping stores.
    #[inline(always)]
    pub fn write_solution<S: Simd>(&self, simd: S, cells: &mut [u8]) {
        for start in RUNS {
            let (first, second) = self.run(simd, start);
            let smaller_digits = (first - 1).saturating_narrow(second - 1);
            (smaller_digits.count_ones() + 1).store_slice(&mut cells[start..start + 32]);
        }
    }

    /// Guesses a cell's lowest digit, and leaves the others to a copy of this board.
    #[inline(always)]
    pub fn split(&mut self, copy: &mut Board, cell: usize) {
        copy.0[cell] = without_lowest(self.0[cell]);
        self.0[cell] ^= copy.0[cell];
    }

    /// The 32 cells from `start`.
    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, start: usize) -> (u16x16<S>, u16x16<S>) {
        (
            u16x16::from_slice(simd, &self.0[start..start + 16]),
            u16x16::from_slice(simd, &self.0[start + 16..start + 32]),
        )
    }
}

/// A look-up table from the numbers 0 to 9, for `swizzle_dyn_within_blocks`.
#[inline(always)]
pub(super) fn table<S: Simd>(simd: S, entries: [u8; 10]) -> u8x32<S> {
    let mut bytes = [0; 32];
    bytes[..10].copy_from_slice(&entries);
    bytes[16..26].copy_from_slice(&entries);
    bytes.simd_into(simd)
}
