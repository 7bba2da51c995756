//! The choice of a cell to guess in. It affects speed only, never a result.
//!
//! Among the open cells with the fewest candidates, it is the one with the most open cells among the sixteen peers
//! that share no triad with it.

use super::board::{Board, OTHERS, band_mates, stack_mates};
use super::pile::{BAND, COLUMN, DIGITS, Guess, ROW, STACK};
use super::slice::{Slice, boxed, several};
use alloc::boxed::Box;

/// Room for the work, kept from one choice to the next.
pub(super) struct Chooser<V> {
    /// By box, the number of open cells in each row and then in each column.
    triads: Box<[[[[V; 2]; 3]; 2]; 9]>,
    /// By box and cell, where it beats all before it.
    leads: Box<[[V; 9]; 9]>,
}

impl<V: Slice> Chooser<V> {
    pub fn new(none: V) -> Self {
        Chooser {
            triads: boxed([[[none; 2]; 3]; 2]),
            leads: boxed([none; 9]),
        }
    }

    /// For a board that has an open cell.
    #[inline(always)]
    pub fn choose(&mut self, board: &Board<V>) -> Guess<V> {
        let none = board.none();
        let (triads, leads) = (&mut *self.triads, &mut *self.leads);
        for (block, [rows, columns]) in board.blocks.iter().zip(&mut *triads) {
            let open = &block.open;
            for line in 0..3 {
                rows[line] = count([open[3 * line], open[3 * line + 1], open[3 * line + 2]]);
                columns[line] = count([open[line], open[line + 3], open[line + 6]]);
            }
        }

        let mut best = [none; 7];
        for (index, (block, leads)) in board.blocks.iter().zip(&mut *leads).enumerate() {
            let ([a, b], [c, d]) = (band_mates(index), stack_mates(index));
            let (mut in_row, mut in_column, mut pairs) =
                ([[none; 3]; 3], [[none; 3]; 3], [[none; 2]; 9]);
            for line in 0..3 {
                in_row[line] = sum(triads[a][0][line], triads[b][0][line]);
                in_column[line] = sum(triads[c][1][line], triads[d][1][line]);
                for (column, [x, y]) in OTHERS.into_iter().enumerate() {
                    let (x, y) = (block.open[3 * line + x], block.open[3 * line + y]);
                    pairs[3 * line + column] = [x ^ y, x & y];
                }
            }
            for (row, [x, y]) in OTHERS.into_iter().enumerate() {
                for column in 0..3 {
                    let in_box: [V; 3] = sum(pairs[3 * x + column], pairs[3 * y + column]);
                    let in_lines: [V; 4] = sum(in_row[row], in_column[column]);
                    let [p, q, r, s, t] = sum(in_lines, [in_box[0], in_box[1], in_box[2], none]);
                    let [low, high] = block.urgency[3 * row + column];
                    leads[3 * row + column] = keep_greater(&mut best, [p, q, r, s, t, low, high]);
                }
            }
        }

        let (mut guess, mut is_chosen) = ([[none; 3]; 7], none);
        for (index, (block, leads)) in board.blocks.iter().zip(&*leads).enumerate().rev() {
            let (mut rows, mut columns) = ([none; 3], [none; 3]);
            for cell in (0..9).rev() {
                let is_last = leads[cell] & !is_chosen;
                is_chosen |= is_last;
                rows[cell / 3] |= is_last;
                columns[cell % 3] |= is_last;
            }
            guess[BAND][index / 3] |= rows[0] | rows[1] | rows[2];
            guess[STACK][index % 3] |= rows[0] | rows[1] | rows[2];
            for line in 0..3 {
                guess[ROW][line] |= rows[line];
                guess[COLUMN][line] |= columns[line];
            }
            for (digit, places) in guess[DIGITS..]
                .as_flattened_mut()
                .iter_mut()
                .zip(&block.places)
            {
                *digit |= meets(places.rows, rows) & meets(places.columns, columns);
            }
        }
        guess
    }
}

#[inline(always)]
fn meets<V: Slice>(lines: [V; 3], others: [V; 3]) -> V {
    lines[0] & others[0] | lines[1] & others[1] | lines[2] & others[2]
}

#[inline(always)]
fn count<V: Slice>(bits: [V; 3]) -> [V; 2] {
    [bits[0] ^ bits[1] ^ bits[2], several(bits)]
}

/// `LONGER` must be one more than `N`.
#[inline(always)]
fn sum<V: Slice, const N: usize, const LONGER: usize>(a: [V; N], b: [V; N]) -> [V; LONGER] {
    let mut sum = [V::none(a[0].token()); LONGER];
    for bit in 0..N {
        let (odd, carry) = (a[bit] ^ b[bit], sum[bit]);
        (sum[bit], sum[bit + 1]) = (odd ^ carry, a[bit] & b[bit] | odd & carry);
    }
    sum
}

/// Replaces `best` where `other` is greater, and says where.
#[inline(always)]
fn keep_greater<V: Slice, const N: usize>(best: &mut [V; N], other: [V; N]) -> V {
    let mut is_greater = V::none(other[0].token());
    for bit in 0..N {
        is_greater = (best[bit] ^ other[bit]).blend(other[bit], is_greater);
    }
    for bit in 0..N {
        best[bit] ^= (best[bit] ^ other[bit]) & is_greater;
    }
    is_greater
}
