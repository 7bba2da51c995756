//! Turning sixteen boards into 81 vectors and back, sixteen cells at a time.

use super::LANES;
use super::board::Board;
use crate::sudoku::search::vector::zip;
use fearless_simd::{prelude::*, u16x8, u16x16};

/// A vector for each cell, with a lane for each puzzle.
pub(super) type CellLanes<S> = [u16x16<S>; 81];

/// The one cell left over after five blocks of sixteen.
const LAST: usize = 80;

#[inline(always)]
pub(super) fn gather<S: Simd>(boards: &[Board; LANES], cells: &mut CellLanes<S>) {
    let simd = cells[0].simd;
    for (start, block) in (0..LAST).step_by(8).zip(cells.as_chunks_mut().0) {
        *block = transpose(simd, |lane| &boards[lane].0[start..start + 8]);
    }
    for (lane, board) in boards.iter().enumerate() {
        cells[LAST][lane] = board.0[LAST];
    }
}

#[inline(always)]
pub(super) fn scatter<S: Simd>(cells: &CellLanes<S>, boards: &mut [Board; LANES]) {
    let simd = cells[0].simd;
    for (half, boards) in boards.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        for start in (0..LAST).step_by(16) {
            let rows = transpose(simd, |cell| {
                &cells[start + cell].as_slice()[8 * half..][..8]
            });
            for (row, board) in rows.into_iter().zip(&mut *boards) {
                row.store_slice(&mut board.0[start..start + 16]);
            }
        }
    }
    for (lane, board) in boards.iter_mut().enumerate() {
        board.0[LAST] = cells[LAST][lane];
    }
}

/// Turns sixteen rows of eight into eight rows of sixteen.
#[inline(always)]
fn transpose<'a, S: Simd>(simd: S, row: impl Fn(usize) -> &'a [u16]) -> [u16x16<S>; 8] {
    // Written out: a loop would pass the halves through memory, and stall on reading them whole.
    let rows = [
        join(simd, row(0), row(8)),
        join(simd, row(1), row(9)),
        join(simd, row(2), row(10)),
        join(simd, row(3), row(11)),
        join(simd, row(4), row(12)),
        join(simd, row(5), row(13)),
        join(simd, row(6), row(14)),
        join(simd, row(7), row(15)),
    ];
    riffle(riffle(riffle(rows)))
}

#[inline(always)]
fn join<S: Simd>(simd: S, low: &[u16], high: &[u16]) -> u16x16<S> {
    u16x8::from_slice(simd, low).combine(u16x8::from_slice(simd, high))
}

/// Interleaves the first four rows with the last four, which rotates the bits of each index.
#[inline(always)]
fn riffle<S: Simd>(rows: [u16x16<S>; 8]) -> [u16x16<S>; 8] {
    let mut riffled = rows;
    for i in 0..4 {
        (riffled[2 * i], riffled[2 * i + 1]) = zip(rows[i], rows[i + 4]);
    }
    riffled
}
