//! The commonest text by far: 81 digits or dots, and nothing else.
//!
//! Checking and converting are apart, so that the cells are written once, where they are wanted.
//! Moving them just after they were written would take longer than all the rest.

use crate::sudoku::board::Grid;
use fearless_simd::{Level, dispatch, mask8x16, prelude::*, u8x16};

/// Runs of sixteen bytes that cover the line.
const STARTS: [usize; 6] = [0, 16, 32, 48, 64, 65];

/// Sets the first cell of the second row apart from the last of the first.
const ROW_END: [u8; 16] = *b"\0\0\0\0\0\0\0\0\x80\0\0\0\0\0\0\0";

#[derive(Clone, Copy)]
pub struct PlainLine<'a>(pub &'a [u8; 81]);

impl<'a> PlainLine<'a> {
    pub const BLANK: PlainLine<'static> = PlainLine(&[b'.'; 81]);

    #[inline]
    pub fn new(line: &'a [u8]) -> Option<Self> {
        let line: &[u8; 81] = line.try_into().ok()?;
        let is_plain = dispatch!(Level::baseline(), simd => {
            let mut fits = mask8x16::splat(simd, true);
            for start in STARTS {
                let bytes = u8x16::from_slice(simd, &line[start..start + 16]);
                fits &= (bytes - b'0').simd_le(9) | bytes.simd_eq(b'.');
            }
            fits.all_true()
        });
        is_plain.then_some(PlainLine(line))
    }

    /// Whether a line that starts with these bytes is plainly another puzzle: no solution to this one,
    /// no title, and no map of regions, which would have a digit twice in a row.
    #[inline(always)]
    pub fn is_unsolved_by(self, next: &[u8; 17]) -> bool {
        dispatch!(Level::baseline(), simd => {
            let load = |bytes| u8x16::from_slice(simd, bytes);
            let [own, next, shifted] = [&self.0[..16], &next[..16], &next[1..]].map(load);
            let are_cells = (next - b'0').simd_le(9) | next.simd_eq(b'.');
            let are_blanks = next.simd_le(b'0');
            let differ = are_blanks | own.simd_gt(b'0') & !own.simd_eq(next);
            let are_apart = are_blanks | !next.simd_eq(shifted | load(&ROW_END));
            (are_cells & are_apart).all_true() && differ.any_true()
        })
    }

    /// Whether a digit stands twice in one of its first rows, as on a map of regions.
    pub fn has_runs(self) -> bool {
        (1..27).any(|at| self.0[at] == self.0[at - 1] && self.0[at] > b'0' && at % 9 > 0)
    }

    /// A dot comes before the digits, so it is raised to a zero.
    #[inline(always)]
    pub fn grid(self) -> Grid {
        let mut cells = [0; 81];
        dispatch!(Level::baseline(), simd => {
            for (cells, bytes) in cells.chunks_exact_mut(16).zip(self.0.chunks_exact(16)) {
                (u8x16::from_slice(simd, bytes).max(b'0') - b'0').store_slice(cells);
            }
        });
        cells[80] = self.0[80].saturating_sub(b'0');
        Grid::classic(cells)
    }
}
