//! Sets of cells as bit masks, a bit for each place in reading order.
//!
//! The width is a type parameter, so that code written once runs in two registers on a 9x9 grid
//! and still fits the largest board.

use crate::bits::{pop_lowest, without_lowest};
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// The words that hold a grid of up to 11x11.
pub(crate) const SMALL: usize = 2;
/// Those that hold any board.
pub(crate) const LARGE: usize = super::MOST_CELLS / 64;

/// Evaluates an expression in which the constant `W` is the width of a geometry's sets.
macro_rules! at_width {
    ($geometry:expr, $W:ident => $expression:expr) => {
        if $geometry.is_small() {
            const $W: usize = crate::sudoku::board::SMALL;
            $expression
        } else {
            const $W: usize = crate::sudoku::board::LARGE;
            $expression
        }
    };
}

pub(crate) use at_width;

/// A set of cells. Iterating takes them out, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CellSet<const W: usize>(pub(super) [u64; W]);

impl<const W: usize> CellSet<W> {
    pub const EMPTY: Self = Self([0; W]);

    pub fn of(cell: usize) -> Self {
        Self(core::array::from_fn(|word| {
            u64::from(word == cell / 64) << (cell % 64)
        }))
    }

    pub fn of_words(words: [u64; W]) -> Self {
        Self(words)
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn widened(self) -> CellSet<LARGE> {
        let mut wide = CellSet::EMPTY;
        wide.0[..W].copy_from_slice(&self.0);
        wide
    }

    pub fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    pub fn remove(&mut self, cell: usize) {
        self.0[cell / 64] &= !(1 << (cell % 64));
    }

    pub fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(self) -> usize {
        let words = self.0.iter().filter(|&&word| W == SMALL || word != 0);
        words.map(|word| word.count_ones() as usize).sum()
    }

    pub fn has_several(self) -> bool {
        let crowded = self
            .0
            .iter()
            .fold(0, |any, &word| any | without_lowest(word));
        (crowded != 0) | (self.0.iter().filter(|&&word| word != 0).count() > 1)
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The cell, if there is exactly one.
    pub fn single(self) -> Option<usize> {
        (!self.has_several()).then(|| self.into_iter().next())?
    }
}

macro_rules! set_operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $Op for CellSet<W> {
            type Output = Self;

            #[inline]
            fn $op(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }

        impl<const W: usize> $Assign for CellSet<W> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                for (word, $b) in self.0.iter_mut().zip(other.0) {
                    let $a = *word;
                    *word = $word;
                }
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl<const W: usize> FromIterator<usize> for CellSet<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl<const W: usize> IntoIterator for CellSet<W> {
    type Item = usize;
    type IntoIter = Members<W>;

    fn into_iter(self) -> Members<W> {
        Members {
            rest: self,
            word: 0,
        }
    }
}

/// The cells of a [`CellSet`], in reading order.
#[derive(Clone)]
pub(crate) struct Members<const W: usize> {
    pub(super) rest: CellSet<W>,
    /// Those before it are empty.
    word: usize,
}

impl<const W: usize> Iterator for Members<W> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while let Some(word) = self.rest.0.get_mut(self.word) {
            if let Some(bit) = pop_lowest(word) {
                return Some(self.word * 64 + bit);
            }
            self.word += 1;
        }
        None
    }
}
