//! The choice of a cell to guess in. It affects speed only, never a result.

use super::board::{Board, table};
use crate::bits::{ones, preferring, without_lowest};
use fearless_simd::{prelude::*, u8x32};

/// What a peer is worth, by its number of candidates. Sixteen peers, twice over, fit in a byte.
const WEIGHTS: [u8; 10] = [0, 0, 4, 2, 1, 1, 1, 1, 1, 1];

/// With fewer open cells than this, a search that has met no dead end takes the first guess.
const FEW_OPEN_CELLS: u32 = 45;

/// A byte for each cell.
type Plane<S> = [u8x32<S>; 3];

/// Among the open cells with the fewest candidates, the one whose two lowest digits touch the most
/// peers, favouring nearly solved peers. Any `culprits`, where guesses have failed, come first.
///
/// `None` if no cell is open. A stuck board is then full but breaks a rule, or it would be solved.
#[inline(always)]
pub(super) fn choose<S: Simd>(
    simd: S,
    board: &Board,
    lucky: bool,
    culprits: u128,
) -> Option<usize> {
    let blank = [u8x32::splat(simd, 0); 3];
    let (mut low_digits, mut nines, mut counts) = (blank, blank, blank);
    for i in 0..3 {
        let (first, second) = board.run(simd, 32 * i);
        low_digits[i] = first.narrow(second);
        nines[i] = (first >> 8).saturating_narrow(second >> 8);
        counts[i] = low_digits[i].count_ones() + nines[i];
    }
    let mut cells = 0;
    for count in 2..=9 {
        cells = cells_with(&counts, count);
        if cells != 0 {
            break;
        }
    }
    if cells == 0 {
        return None;
    }
    if lucky && 81 - cells_with(&counts, 1).count_ones() < FEW_OPEN_CELLS {
        return Some(cells.trailing_zeros() as usize);
    }

    // Each cell's weight, in the plane of each digit that it holds.
    let mut planes = [blank; 9];
    for i in 0..3 {
        let weights = table(simd, WEIGHTS).swizzle_dyn_within_blocks(counts[i]);
        for (digit, plane) in planes[..8].iter_mut().enumerate() {
            let holds = (low_digits[i] & 1 << digit).simd_eq(1 << digit);
            plane[i] = weights & holds.to_vector().to_bytes();
        }
        planes[8][i] = weights & nines[i].simd_eq(1).to_vector().to_bytes();
    }

    let mut best = 0;
    for cell in ones(preferring(cells, culprits)) {
        let set = u32::from(board.0[cell]);
        let first = &planes[(set | 1 << 8).trailing_zeros() as usize];
        let second = &planes[(without_lowest(set) | 1 << 8).trailing_zeros() as usize];
        let mut touched = blank[0];
        for i in 0..3 {
            touched += (first[i] + second[i]) & u8x32::simd_from(simd, PEERS[cell][i]);
        }
        best = best.max(usize::from(touched.reduce_sum()) << 8 | cell);
    }
    Some(best & 0xff)
}

#[inline(always)]
fn cells_with<S: Simd>(counts: &Plane<S>, count: u8) -> u128 {
    let mut cells = 0;
    for (i, counts) in counts.iter().enumerate() {
        cells |= u128::from(counts.simd_eq(count).to_bitmask()) << (32 * i);
    }
    cells
}

/// For each cell, a plane with all bits set at the 16 peers that share no triad with it.
static PEERS: [[[u8; 32]; 3]; 81] = {
    let mut peers = [[[0; 32]; 3]; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        let same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        if (a / 9 == b / 9 || a % 9 == b % 9) != same_box {
            peers[a][b / 32][b % 32] = u8::MAX;
        }
        pair += 1;
    }
    peers
};
