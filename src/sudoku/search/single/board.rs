//! The candidates of a grid in four vectors, and the ways in and out of that form.

use super::cells::cell_set;
use crate::sudoku::board::{ClassicCells, DigitSet};
use crate::sudoku::search::vector::{shuffle, swap_halves, zip};
use fearless_simd::{mask8x32, mask16x16, prelude::*, u8x32, u16x16, u32x4, u32x8};

/// Every cell of a band.
pub(super) const BAND: u32 = (1 << 27) - 1;

/// The candidates of a grid.
///
/// Vectors 0 to 2 are the bands, with digits 1 to 8 in the lanes. Vector
/// [`NINES`] is digit 9, laid out *by band*: bands 0, 1, 2, 0 in each half.
#[derive(Clone, Copy)]
pub(super) struct Board<S: Simd>(pub [u32x8<S>; 4]);

pub(super) const NINES: usize = 3;

/// A [`Board`] that is not tied to an instruction set.
pub(super) type SavedBoard = [[u32; 8]; 4];

/// A digit (counted from 0) to try in a cell (`32 * band + bit`).
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub digit: u32,
    pub cell: u32,
}

impl<S: Simd> Board<S> {
    /// The cells with at least one digit and with at least two, by band.
    #[inline(always)]
    pub(super) fn count_digits(self) -> (u32x8<S>, u32x8<S>) {
        // A transposition that merges its rows halfway, and so has fewer to shuffle.
        let [a, b, c, _] = self.0;
        let ((ac_low, ac_high), (ba_low, ba_high)) = (zip(a, c), zip(b, a));
        let (even, odd) = zip(ac_low | ac_high, ba_low | ba_high);
        let (even_twice, odd_twice) = zip(ac_low & ac_high, ba_low & ba_high);
        let (one, two) = (even | odd, even_twice | odd_twice | even & odd);
        let (other_one, other_two) = (swap_halves(one), swap_halves(two));
        let (one, two) = (one | other_one, two | other_two | one & other_one);
        (one | self.0[NINES], two | one & self.0[NINES])
    }

    /// The places of each digit, by band.
    #[inline(always)]
    pub(super) fn digits(self) -> [u32x4<S>; 9] {
        let [a, b, c, nines] = self.0;
        let ((ac_low, ac_high), (ba_low, ba_high)) = (zip(a, c), zip(b, a));
        let ((first, second), (third, fourth)) = (zip(ac_low, ba_low), zip(ac_high, ba_high));
        let mut digits = [nines.split().0; 9];
        for (i, pair) in [first, second, third, fourth].into_iter().enumerate() {
            (digits[i], digits[i + 4]) = pair.split();
        }
        digits
    }

    /// The places of each digit, as a [`cell_set`].
    #[inline(always)]
    pub(super) fn places(self) -> [u128; 9] {
        let mut places = [0; 9];
        for (set, cells) in places.iter_mut().zip(self.digits()) {
            *set = cell_set(cells);
        }
        places
    }

    /// The number of candidates.
    #[inline(always)]
    pub(super) fn size(self) -> u32 {
        let [a, b, c, nines] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones()).reduce_sum()
            + cell_set(nines.split().0).count_ones()
    }

    /// Which of the digits 1 to 8 a cell may hold.
    #[inline(always)]
    pub(super) fn digits_in(&self, cell: u32) -> u32 {
        let bit = 1 << (cell % 32);
        (self.0[cell as usize / 32] & bit).simd_eq(bit).to_bitmask() as u32
    }

    /// The board with the candidate placed, and the board with it removed.
    #[inline(always)]
    pub(super) fn split(self, Guess { digit, cell }: Guess) -> (Self, Self) {
        let simd = self.0[0].simd;
        let lanes = u32x8::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7]);
        let is_digit: u32x8<S> = lanes.simd_eq(digit).to_vector().bitcast();
        let cell = spread(cell_by_band(simd, cell));

        let (mut placed, mut removed) = (self, self);
        let is_nine = u32x8::splat(simd, if digit == 8 { !0 } else { 0 });
        for (i, is_digit) in [is_digit, is_digit, is_digit, is_nine]
            .into_iter()
            .enumerate()
        {
            placed.0[i] &= !(cell[i] & !is_digit);
            removed.0[i] &= !(cell[i] & is_digit);
        }
        (placed, removed)
    }

    /// Allows each digit in its own givens and in the blanks.
    #[inline(always)]
    pub(super) fn from_cells(simd: S, grid: &ClassicCells) -> Self {
        let mut words = [[0; 8]; 4];
        // The last load starts five cells early, to stay inside the grid.
        for (band, (start, skip)) in [(0, 0), (27, 0), (49, 5)].into_iter().enumerate() {
            let cells = u8x32::from_slice(simd, &grid[start..start + 32]);
            let blanks = cells.simd_eq(0).to_bitmask();
            for digit in 0..9 {
                let givens = cells.simd_eq(digit as u8 + 1).to_bitmask();
                let word = ((givens | blanks) >> skip) as u32 & BAND;
                match digit {
                    8 => words[NINES][band] = word,
                    _ => words[band][digit] = word,
                }
            }
        }
        Self::from_words(simd, words)
    }

    /// Allows each cell the digits of its set.
    #[inline(always)]
    pub(super) fn from_sets(simd: S, sets: &[DigitSet]) -> Self {
        let mut words = [[0; 8]; 4];
        for (band, sets) in sets.chunks_exact(27).enumerate().take(3) {
            let (mut low, mut nines) = ([0; 32], [0; 32]);
            for (cell, set) in sets.iter().enumerate() {
                (low[cell], nines[cell]) = (set.bits() as u8, (set.bits() >> 8) as u8);
            }
            let (low, nines) = (u8x32::simd_from(simd, low), u8x32::simd_from(simd, nines));
            for (digit, word) in words[band].iter_mut().enumerate() {
                *word = (low & 1 << digit).simd_eq(1 << digit).to_bitmask() as u32;
            }
            words[NINES][band] = nines.simd_eq(1).to_bitmask() as u32;
        }
        Self::from_words(simd, words)
    }

    /// The digits of each cell as a mask, and zeros after the last cell.
    #[inline(always)]
    pub(super) fn to_masks(self) -> [u16; 96] {
        let (simd, digits) = (self.0[0].simd, self.digits());
        let mut masks = [0; 96];
        // Each band overwrites the five zeros that follow the one before.
        for (band, first) in [(0, 0), (0, 16), (1, 0), (1, 16), (2, 0), (2, 16)] {
            let mut run = u16x16::splat(simd, 0);
            for (digit, places) in digits.iter().enumerate() {
                let holds = mask16x16::from_bitmask(simd, (places[band] >> first).into());
                run |= holds.to_vector().bitcast::<u16x16<S>>() & 1 << digit;
            }
            run.store_slice(&mut masks[27 * band + first..][..16]);
        }
        masks
    }

    /// Completes a board whose nines stand only once, in the first three lanes.
    #[inline(always)]
    fn from_words(simd: S, mut words: SavedBoard) -> Self {
        let [a, b, c, ..] = words[NINES];
        words[NINES] = [a, b, c, a, a, b, c, a];
        Self::restore(simd, words)
    }

    /// Reads a solved board, one binary place of the digits at a time.
    #[inline(always)]
    pub(super) fn to_cells(self) -> ClassicCells {
        let simd = self.0[0].simd;
        let [d1, d2, d3, d4, d5, d6, d7, d8, d9] = self.digits();
        let planes = [
            d1 | d3 | d5 | d7 | d9,
            d2 | d3 | d6 | d7,
            d4 | d5 | d6 | d7,
            d8 | d9,
        ];
        let mut grid = [0; 81];
        for band in 0..3 {
            let mut cells = u8x32::splat(simd, 0);
            for (place, plane) in planes.iter().enumerate() {
                let set = mask8x32::from_bitmask(simd, plane[band].into());
                cells |= set.to_vector().to_bytes() & 1 << place;
            }
            grid[27 * band..][..27].copy_from_slice(&cells.as_slice()[..27]);
        }
        grid
    }

    #[inline(always)]
    pub(super) fn save(self) -> SavedBoard {
        let [a, b, c, d] = self.0;
        [*a, *b, *c, *d]
    }

    #[inline(always)]
    pub(super) fn restore(simd: S, [a, b, c, d]: SavedBoard) -> Self {
        Self([
            a.simd_into(simd),
            b.simd_into(simd),
            c.simd_into(simd),
            d.simd_into(simd),
        ])
    }
}

/// The places of a digit (counted from 0) in each band.
pub(super) fn words_of(board: &SavedBoard, digit: usize) -> [u32; 3] {
    [0, 1, 2].map(|band| match digit {
        8 => board[NINES][band],
        _ => board[band][digit],
    })
}

/// One cell (`32 * band + bit`), laid out by band.
#[inline(always)]
pub(super) fn cell_by_band<S: Simd>(simd: S, cell: u32) -> u32x8<S> {
    let bands = u32x8::simd_from(simd, [0, 1, 2, 0, 0, 1, 2, 0]);
    let in_band: u32x8<S> = bands.simd_eq(cell / 32).to_vector().bitcast();
    in_band & 1 << (cell % 32)
}

/// Lines up a vector laid out by band with the four vectors of a [`Board`].
#[inline(always)]
pub(super) fn spread<S: Simd>(by_band: u32x8<S>) -> [u32x8<S>; 4] {
    [
        shuffle(by_band, [0; 4]),
        shuffle(by_band, [1; 4]),
        shuffle(by_band, [2; 4]),
        by_band,
    ]
}
