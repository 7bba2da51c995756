//! A pass: every rule, applied once to the whole grid without a branch.
//!
//! A pass only removes candidates, and never one that is part of a solution.

use super::board::{BAND, Board, NINES, spread};
use super::words::{LAST_BAND, NEXT_BAND, each_row, rows_with_one, rows_with_several};
use crate::sudoku::search::vector::shuffle;
use core::ops::ControlFlow;
use fearless_simd::{prelude::*, u32x8};

/// Where narrowing ends.
pub(super) enum Settled {
    Stuck,
    Solved,
    Contradiction,
}

impl<S: Simd> Board<S> {
    /// Makes passes until one solves no cell. It may have removed candidates, but to guess at once
    /// is cheaper than to see whether they lead anywhere.
    // Without vector instructions it is 20 KB of code, which a small module should hold only once.
    #[cfg_attr(
        all(target_family = "wasm", not(target_feature = "simd128")),
        inline(never)
    )]
    #[cfg_attr(
        any(not(target_family = "wasm"), target_feature = "simd128"),
        inline(always)
    )]
    pub(super) fn settle(&mut self) -> Settled {
        let (_, mut open) = self.count_digits();
        while !open.simd_eq(0).all_true() {
            match self.pass(open) {
                ControlFlow::Continue(still_open) => open = still_open,
                ControlFlow::Break(settled) => return settled,
            }
        }
        match self.covers_every_house() {
            true => Settled::Solved,
            false => Settled::Contradiction,
        }
    }

    /// Applies every rule once. Takes the cells that have several candidates, by band, and gives
    /// those that still do.
    #[inline(always)]
    fn pass(&mut self, open: u32x8<S>) -> ControlFlow<Settled, u32x8<S>> {
        // Naked singles: a cell with one candidate takes that digit from its row.
        for (words, open) in self.0.iter_mut().zip(spread(open)) {
            *words &= !(rows_with_one(*words & !open) & open);
        }

        self.match_bands();
        self.match_stacks();

        // Hidden singles: a digit with one place in a row takes that cell. The
        // matching rules turn box and column singles into row singles.
        let mut hidden = *self;
        for words in &mut hidden.0 {
            *words &= !rows_with_several(*words);
        }
        let (taken, contested) = hidden.count_digits();
        // Counted before the hidden singles are applied, so that the two counts run side by side.
        let (filled, several) = self.count_digits();
        for (i, taken) in spread(taken).into_iter().enumerate() {
            self.0[i] = self.0[i] & !taken | hidden.0[i];
        }

        // A cell that is neither open nor taken is empty, or repeats a digit in its row.
        let sound = ((open & filled | taken) & !contested).simd_eq(BAND);
        let still_open = several & !taken;
        if !sound.all_true() {
            ControlFlow::Break(Settled::Contradiction)
        } else if !still_open.simd_eq(open).all_true() {
            ControlFlow::Continue(still_open)
        } else if self.has_empty_word() {
            ControlFlow::Break(Settled::Contradiction)
        } else {
            ControlFlow::Break(Settled::Stuck)
        }
    }

    /// Whether some digit has no place in a band. That seldom shows before another fault does.
    #[inline(always)]
    fn has_empty_word(self) -> bool {
        let [a, b, c, d] = self.0;
        a.min(b).min(c.min(d)).simd_eq(0).any_true()
    }

    /// Whether every digit has a place in every row, column and box.
    #[inline(always)]
    fn covers_every_house(self) -> bool {
        let mut columns = self.0;
        let mut missing = u32x8::splat(self.0[0].simd, 0);
        for (columns, words) in columns.iter_mut().zip(self.0) {
            *columns = words | words >> 9 | words >> 18;
            let boxes = *columns | *columns >> 1 | *columns >> 2;
            let rows = ((words & each_row(0xff)) + each_row(0xff)) | words;
            missing |= !rows & each_row(0x100) | !boxes & 0o111;
        }
        let [a, b, c, nines] = columns;
        let nines = nines | shuffle(nines, NEXT_BAND) | shuffle(nines, LAST_BAND);
        missing |= !((a | b | c) & nines) & 0o777;
        missing.simd_eq(0).all_true()
    }

    /// Keeps a digit where a row meets a box only if the band's other two rows can still place it
    /// in the other two boxes. This covers pointing and claiming.
    #[inline(always)]
    fn match_bands(&mut self) {
        // Three cells need only one bit, so the three bands share a word and are matched as one.
        let [a, b, c, nines] = self.0;
        let allowed = match_triads(triads(a) >> 2 | triads(b) >> 1 | triads(c));
        self.0 = [
            a & fill_triads(allowed),
            b & fill_triads(allowed >> 1),
            c & fill_triads(allowed >> 2),
            nines & fill_triads(match_triads(triads(nines) >> 2)),
        ];
    }

    /// The rule of [`Board::match_bands`], for the columns of each stack.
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
            *words &= columns * each_row(1);
        }
    }
}

/// Sets the last bit of each three cells of a row and box, if any of them is set.
#[inline(always)]
fn triads<S: Simd>(words: u32x8<S>) -> u32x8<S> {
    (((words & each_row(0o333)) + each_row(0o333)) | words) & each_row(0o444)
}

/// Copies the first bit of each three cells to the other two.
#[inline(always)]
fn fill_triads<S: Simd>(words: u32x8<S>) -> u32x8<S> {
    let firsts = words & each_row(0o111);
    (firsts << 3) - firsts
}

/// For each row and box, whether the other two rows hold the other two boxes between them.
#[inline(always)]
fn match_triads<S: Simd>(here: u32x8<S>) -> u32x8<S> {
    let next = here >> 3 & each_row(0o077) | here << 6 & each_row(0o700);
    let last = here >> 6 & each_row(0o007) | here << 3 & each_row(0o770);
    next_row(next & next_row(last) | last & next_row(next))
}

/// Gives each row the bits of the one below, and leaves rubbish above the band.
#[inline(always)]
fn next_row<S: Simd>(words: u32x8<S>) -> u32x8<S> {
    words >> 9 | words << 18
}
