//! Turning sixteen boards into 81 vectors and back, eight cells at a time.

use super::LANES;
use super::board::Board;
use fearless_simd::{prelude::*, u16x8, u16x16};

/// A vector for each cell, with a lane for each puzzle.
pub(super) type Cells<S> = [u16x16<S>; 81];

/// The one cell left over after ten blocks of eight.
const LAST: usize = 80;

#[inline(always)]
pub(super) fn gather<S: Simd>(boards: &[&mut Board; LANES], cells: &mut Cells<S>) {
    let simd = cells[0].simd;
    for (start, block) in (0..LAST).step_by(8).zip(cells.as_chunks_mut().0) {
        let mut rows = [u16x16::splat(simd, 0); 8];
        for (lane, row) in rows.iter_mut().enumerate() {
            let low = u16x8::from_slice(simd, &boards[lane].0[start..start + 8]);
            let high = u16x8::from_slice(simd, &boards[lane + 8].0[start..start + 8]);
            *row = low.combine(high);
        }
        *block = transpose(rows);
    }
    for (lane, board) in boards.iter().enumerate() {
        cells[LAST][lane] = board.0[LAST];
    }
}

#[inline(always)]
pub(super) fn scatter<S: Simd>(cells: &Cells<S>, boards: &mut [&mut Board; LANES]) {
    for (start, block) in (0..LAST).step_by(8).zip(cells.as_chunks().0) {
        let rows = transpose(*block);
        for (lane, row) in rows.iter().enumerate() {
            let (low, high) = row.split();
            low.store_slice(&mut boards[lane].0[start..start + 8]);
            high.store_slice(&mut boards[lane + 8].0[start..start + 8]);
        }
    }
    for (lane, board) in boards.iter_mut().enumerate() {
        board.0[LAST] = cells[LAST][lane];
    }
}

/// Transposes the 8x8 matrix in the low halves, and the one in the high halves.
#[inline(always)]
fn transpose<S: Simd>(rows: [u16x16<S>; 8]) -> [u16x16<S>; 8] {
    riffle(riffle(riffle(rows)))
}

/// Interleaves the first four rows with the last four, which rotates the bits of each index.
#[inline(always)]
fn riffle<S: Simd>(rows: [u16x16<S>; 8]) -> [u16x16<S>; 8] {
    let mut riffled = rows;
    for i in 0..4 {
        let ((a0, a1), (b0, b1)) = (rows[i].split(), rows[i + 4].split());
        riffled[2 * i] = a0.zip_low(b0).combine(a1.zip_low(b1));
        riffled[2 * i + 1] = a0.zip_high(b0).combine(a1.zip_high(b1));
    }
    riffled
}
