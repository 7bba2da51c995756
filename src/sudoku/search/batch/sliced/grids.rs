//! The ways in and out of the sliced form.
//!
//! Sixteen cells of a grid, at four bits each, make a word. The words of 64 grids are a square of bits, and to
//! transpose that gives a word for each bit of each cell, with a bit for each grid. A vector does several squares at once.

use super::board::{Board, Places};
use super::slice::{Slice, boxed};
use crate::sudoku::board::ClassicCells;
use alloc::boxed::Box;

/// Those that the first eighty cells fill. The last cell goes in on its own, and comes out of a row's sum.
const SQUARES: usize = 5;
const LAST: usize = 80;
const LOW_HALVES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

/// For each box and cell, which four slices are its. A byte of a word holds two cells that are eight apart.
const HOMES: [[u8; 9]; 9] = {
    let (mut homes, mut cell) = ([[0; 9]; 9], 0);
    while cell <= LAST {
        homes[cell / 27 * 3 + cell % 9 / 3][cell / 9 % 3 * 3 + cell % 3] =
            (cell / 16 * 16 + cell % 8 * 2 + cell / 8 % 2) as u8;
        cell += 1;
    }
    homes
};

/// A grid for each bit of a slice, on its way in or out.
pub(super) struct Grids<V> {
    cells: Box<[[V; 4]; 81]>,
    /// The last cell of each grid that was put.
    lasts: [V; 64],
}

impl<V: Slice> Grids<V> {
    pub fn new(none: V) -> Self {
        Grids {
            cells: boxed([none; 4]),
            lasts: [none; 64],
        }
    }

    #[inline(always)]
    pub fn put(&mut self, word: usize, bit: usize, cells: &ClassicCells) {
        let (slices, eights) = (self.cells.as_flattened_mut(), cells.as_chunks().0);
        for square in 0..SQUARES {
            let (low, high) = (
                u64::from_le_bytes(eights[2 * square]),
                u64::from_le_bytes(eights[2 * square + 1]),
            );
            slices[64 * square + bit % 64][word] = low | high << 4;
        }
        self.lasts[bit % 64][word] = cells[LAST].into();
    }

    /// Writes out a solution.
    #[inline(always)]
    pub fn get(&self, word: usize, bit: usize, cells: &mut [u8]) {
        let (slices, (eights, last)) = (self.cells.as_flattened(), cells[..=LAST].as_chunks_mut());
        for square in 0..SQUARES {
            let both = slices[64 * square + bit % 64][word];
            eights[2 * square] = (both & LOW_HALVES).to_le_bytes();
            eights[2 * square + 1] = (both >> 4 & LOW_HALVES).to_le_bytes();
        }
        // The top byte of the product is the sum of the last row's other eight digits.
        last[0] = 45 - (u64::from_le_bytes(eights[9]).wrapping_mul(u64::MAX / 255) >> 56) as u8;
    }

    /// It is its own inverse.
    #[inline(always)]
    fn transpose(&mut self) {
        for square in self.cells.as_flattened_mut().as_chunks_mut::<64>().0 {
            for first in 0..8 {
                transpose_eight::<V, 1>(&mut square[8 * first..]);
            }
            for first in 0..8 {
                transpose_eight::<V, 8>(&mut square[first..]);
            }
        }
    }

    /// Sets up each `fresh` board with the grid that was [`put`](Grids::put) in its bit.
    #[inline(always)]
    pub fn start(&mut self, board: &mut Board<V>, fresh: V) {
        self.transpose();
        let none = board.none();
        let mut last = [none; 4];
        for &digits in self.lasts.iter().rev() {
            for (place, slice) in (0..).zip(&mut last) {
                *slice = *slice << 1 | digits >> place & 1;
            }
        }
        self.cells[LAST] = last;
        for (block, homes) in board.blocks.iter_mut().zip(&HOMES) {
            let mut givens = [[none; 9]; 9];
            for (cell, &home) in homes.iter().enumerate() {
                let [one, two, four, eight] = self.cells[usize::from(home)];
                let lows = [!(one | two), one & !two, two & !one, one & two];
                let highs = [fresh & !(four | eight), fresh & four, fresh & eight];
                for value in 1..=9 {
                    givens[value - 1][cell] = lows[value % 4] & highs[value / 4];
                }
            }
            for placed in &mut block.placed {
                *placed &= !fresh;
            }
            for (places, givens) in block.places.iter_mut().zip(&givens) {
                let mut lines = Places {
                    rows: [none; 3],
                    columns: [none; 3],
                };
                for (cell, &given) in givens.iter().enumerate() {
                    lines.add(cell / 3, cell % 3, given);
                }
                *places = places.reopened(fresh).only_in(lines);
            }
        }
    }

    /// Takes the digits of the boards that are solved. The other grids mean nothing.
    #[inline(always)]
    pub fn read(&mut self, board: &Board<V>) {
        for (block, homes) in board.blocks.iter().zip(&HOMES) {
            for (cell, &home) in homes.iter().enumerate() {
                let mut is = [board.none(); 10];
                for (digit, places) in block.places.iter().enumerate() {
                    is[digit + 1] = places.rows[cell / 3] & places.columns[cell % 3];
                }
                self.cells[usize::from(home)] = [
                    is[1] | is[3] | is[5] | is[7] | is[9],
                    is[2] | is[3] | (is[6] | is[7]),
                    is[4] | is[5] | (is[6] | is[7]),
                    is[8] | is[9],
                ];
            }
        }
        self.transpose();
    }
}

/// Transposes squares of eight by eight runs of `RUN` bits, whose rows are `RUN` slices apart.
#[inline(always)]
fn transpose_eight<V: Slice, const RUN: usize>(slices: &mut [V]) {
    let slices = &mut slices[..=7 * RUN];
    for gap in [1, 2, 4] {
        // Each pair of rows swaps the corners that lie off its diagonal.
        let shift = (gap * RUN) as u32;
        let low_runs = u64::MAX / ((1 << shift) + 1);
        for pair in 0..4 {
            let upper = RUN * (pair / gap * 2 * gap + pair % gap);
            let change = (slices[upper] >> shift ^ slices[upper + gap * RUN]) & low_runs;
            slices[upper + gap * RUN] ^= change;
            slices[upper] ^= change << shift;
        }
    }
}
