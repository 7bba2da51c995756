//! The sweep: every rule, applied once to the whole grid without a branch.
//!
//! A sweep only removes candidates, and never one that is part of a solution.

use super::board::{BAND, Board, NINES, spread};
use super::vector::shuffle;
use fearless_simd::{prelude::*, u32x8};

/// Shuffles that rotate a vector laid out by band.
const NEXT_BAND: [usize; 4] = [1, 2, 0, 1];
const LAST_BAND: [usize; 4] = [2, 0, 1, 2];

/// What a sweep found.
pub(super) enum Outcome {
    Narrowed,
    Stuck,
    Solved,
    Contradiction,
}

impl<S: Simd> Board<S> {
    /// Applies every rule once.
    #[inline(always)]
    pub(super) fn sweep(&mut self) -> Outcome {
        let before = self.0;
        let zero = u32x8::splat(before[0].simd, 0);

        let (filled, open) = self.count_digits();
        if open.simd_eq(0).all_true() {
            return if self.covers_every_house() {
                Outcome::Solved
            } else {
                Outcome::Contradiction
            };
        }

        // Naked singles: a cell with one candidate takes that digit from its row.
        let mut repeated = zero;
        for (words, open) in self.0.iter_mut().zip(spread(open)) {
            let singles = *words & !open;
            let rows = occupied_rows(singles);
            repeated |= singles & (singles - (rows & each_row(1)));
            *words = match_band(*words & !(rows & open));
        }

        self.match_stacks();

        // Hidden singles: a digit with one place in a row takes that cell. The
        // matching rules turn box and column singles into row singles.
        let mut hidden = *self;
        for words in &mut hidden.0 {
            *words &= !occupied_rows(*words & (*words - each_row(1)));
        }
        let [a, b, c, d] = self.0;
        let homeless = a.min(b).min(c.min(d)).simd_eq(0);
        let (taken, contested) = hidden.count_digits();
        let taken = spread(taken);
        let mut changed = zero;
        for i in 0..4 {
            self.0[i] = self.0[i] & !taken[i] | hidden.0[i];
            changed |= self.0[i] ^ before[i];
        }

        let sound = (filled & !(contested | repeated)).simd_eq(BAND) & !homeless;
        if !sound.all_true() {
            Outcome::Contradiction
        } else if changed.simd_eq(0).all_true() {
            Outcome::Stuck
        } else {
            Outcome::Narrowed
        }
    }

    /// Whether every digit has a place in every row, column and box.
    #[inline(always)]
    fn covers_every_house(self) -> bool {
        let mut columns = self.0;
        let mut missing = u32x8::splat(self.0[0].simd, 0);
        for (columns, words) in columns.iter_mut().zip(self.0) {
            *columns = words | words >> 9 | words >> 18;
            let boxes = *columns | *columns >> 1 | *columns >> 2;
            missing |= !occupied_rows(words) & BAND | !boxes & 0o111;
        }
        let [a, b, c, nines] = columns;
        let nines = nines | shuffle(nines, NEXT_BAND) | shuffle(nines, LAST_BAND);
        missing |= !((a | b | c) & nines) & 0o777;
        missing.simd_eq(0).all_true()
    }

    /// The rule of [`match_band`], for the columns of each stack.
    #[inline(always)]
    fn match_stacks(&mut self) {
        // Whether the next column of the box, and the last, hold a candidate.
        let (mut next, mut last) = (self.0, self.0);
        for (i, words) in self.0.into_iter().enumerate() {
            let columns = words | words >> 9 | words >> 18;
            next[i] = columns >> 1 & 0o333 | columns << 2 & 0o444;
            last[i] = columns >> 2 & 0o111 | columns << 1 & 0o666;
        }
        let allowed = [
            next[1] & last[2] | last[1] & next[2],
            next[0] & last[2] | last[0] & next[2],
            next[0] & last[1] | last[0] & next[1],
            shuffle(next[NINES], NEXT_BAND) & shuffle(last[NINES], LAST_BAND)
                | shuffle(last[NINES], NEXT_BAND) & shuffle(next[NINES], LAST_BAND),
        ];
        for (words, columns) in self.0.iter_mut().zip(allowed) {
            *words &= columns | columns << 9 | columns << 18;
        }
    }
}

/// Keeps a digit where a row meets a box only if the band's other two rows can
/// still place it in the other two boxes. This covers pointing and claiming.
#[inline(always)]
fn match_band<S: Simd>(words: u32x8<S>) -> u32x8<S> {
    // The first bit of each three cells says whether any holds a candidate.
    let here = words | words >> 1 | words >> 2;
    // The same for the next box of the row, and for the last.
    let next = here >> 3 & each_row(0o011) | here << 6 & each_row(0o100);
    let last = here >> 6 & each_row(0o001) | here << 3 & each_row(0o110);
    let allowed = (next >> 9 | next << 18) & (last >> 18 | last << 9)
        | (last >> 9 | last << 18) & (next >> 18 | next << 9);
    words & ((allowed << 3) - allowed)
}

/// Fills each row that is not empty.
#[inline(always)]
fn occupied_rows<S: Simd>(words: u32x8<S>) -> u32x8<S> {
    let carries = (words & each_row(0xff)) + each_row(0xff);
    let tops = (carries | words) & each_row(0x100);
    (tops << 1) - (tops >> 8)
}

/// Repeats a nine-bit pattern in the three rows of a word.
const fn each_row(pattern: u32) -> u32 {
    pattern | pattern << 9 | pattern << 18
}
