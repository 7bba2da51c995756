//! The quick choice of a guess.

use super::board::{Board, Guess};
use super::cells::{PEERS, cell_set};
use crate::bits::{ones, preferring, without_lowest};
use fearless_simd::{prelude::*, u16x16, u32x4, u32x8};

/// With fewer open cells than this, a lucky search takes the first guess.
const FEW_OPEN_CELLS: u32 = 45;

impl<S: Simd> Board<S> {
    /// Picks a guess: among the cells with the fewest candidates, the one that
    /// shares the most digits with its peers, favouring nearly solved peers.
    /// A search is `lucky` while it has met no more dead ends than solutions, and then takes
    /// the first such cell of a nearly full board. Otherwise any of the `culprits` come first.
    #[inline(always)]
    pub(super) fn choose(self, lucky: bool, culprits: u128) -> Guess {
        let mut more_than = [u32x4::splat(self.0[0].simd, 0); 4];
        let digits = self.digits();
        for cells in digits {
            for n in (1..4).rev() {
                more_than[n] |= more_than[n - 1] & cells;
            }
            more_than[0] |= cells;
        }
        let open = cell_set(more_than[1]);
        let (pairs, triples) = (more_than[1] & !more_than[2], more_than[2] & !more_than[3]);

        let cells = match (cell_set(pairs), cell_set(triples)) {
            (0, 0) => open,
            (0, triples) => triples,
            (pairs, _) => pairs,
        };
        if lucky && open.count_ones() < FEW_OPEN_CELLS {
            let cell = cells.trailing_zeros();
            let digit = self.digits_in(cell).trailing_zeros();
            return Guess { digit, cell };
        }

        let simd = self.0[0].simd;
        let mut best = 0;
        for cell in ones(preferring(cells, culprits)) {
            let cell = cell as u32;
            let held = self.digits_in(cell) | 1 << 8;
            let first = held.trailing_zeros();
            let second = (without_lowest(held) | 1 << 8).trailing_zeros();
            let peers = u32x4::simd_from(simd, PEERS[cell as usize]);
            let shared =
                digits[first as usize].combine(digits[second as usize]) & peers.combine(peers);
            let weights = (count(shared, pairs) << 3)
                + (count(shared, triples) << 1)
                + count(shared, more_than[1]);
            // The sum overflows a byte only if nearly all the peers hold the same pair. The guess
            // is then a worse one, but still valid.
            let score = u32::from(weights.to_bytes().reduce_sum());
            best = best.max(score << 16 | first << 8 | cell);
        }
        Guess {
            digit: best >> 8 & 0xff,
            cell: best & 0xff,
        }
    }
}

/// The number of `shared` bits within `cells`, byte by byte. The bytes are paired because
/// x86 cannot shift them singly.
#[inline(always)]
fn count<S: Simd>(shared: u32x8<S>, cells: u32x4<S>) -> u16x16<S> {
    (shared & cells.combine(cells))
        .to_bytes()
        .count_ones()
        .bitcast()
}
