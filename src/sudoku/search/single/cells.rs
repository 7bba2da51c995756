//! Sets of cells in one integer, as bit `32 * band + 9 * row + column`.

use fearless_simd::{prelude::*, u32x4};

/// Packs three bands into one integer.
#[inline(always)]
pub(super) fn cell_set<S: Simd>(by_band: u32x4<S>) -> u128 {
    u128::from(by_band[0]) | u128::from(by_band[1]) << 32 | u128::from(by_band[2]) << 64
}

/// Where a cell, counted in reading order, lies in a [`cell_set`].
pub(super) const fn position(cell: usize) -> usize {
    cell / 27 * 32 + cell % 27
}

/// A [`cell_set`] without its gaps.
pub(super) fn in_reading_order(cells: u128) -> u128 {
    let band = |band: usize| u128::from((cells >> (32 * band)) as u32) << (27 * band);
    band(0) | band(1) | band(2)
}

/// The row, column and box of a cell, as indices into [`HOUSES`].
const fn houses_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// The cells of each row, column and box.
pub(super) static HOUSES: [u128; 27] = {
    let mut houses = [0; 27];
    let mut i = 0;
    while i < 81 * 3 {
        houses[houses_of(i / 3)[i % 3]] |= 1 << position(i / 3);
        i += 1;
    }
    houses
};

/// For each [`position`], the 20 other cells of its row, column and box, by band.
pub(super) static PEERS: [[u32; 4]; 128] = {
    let mut peers = [[0; 4]; 128];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = houses_of(cell);
        let set = (HOUSES[row] | HOUSES[column] | HOUSES[block]) ^ 1 << position(cell);
        peers[position(cell)] = [set as u32, (set >> 32) as u32, (set >> 64) as u32, 0];
        cell += 1;
    }
    peers
};
