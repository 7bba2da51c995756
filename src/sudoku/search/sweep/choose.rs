//! The quick choice of a guess.

use super::board::{Board, Candidate};
use super::cells::{PEERS, cell_set};
use fearless_simd::{prelude::*, u32x4};

/// With fewer open cells than this, a lucky search does not weigh its guesses.
const FEW_OPEN_CELLS: u32 = 45;

impl<S: Simd> Board<S> {
    /// Picks a guess: among the cells with the fewest candidates, the one that
    /// shares the most digits with its peers, favouring nearly solved peers.
    /// While guesses are `lucky`, a nearly full board takes the first such cell.
    #[inline(always)]
    pub(super) fn choose(self, lucky: bool) -> Candidate {
        let mut more_than = [u32x4::splat(self.0[0].simd, 0); 4];
        for cells in self.digits() {
            for n in (1..4).rev() {
                more_than[n] |= more_than[n - 1] & cells;
            }
            more_than[0] |= cells;
        }
        let open = cell_set(more_than[1]);
        let pairs = cell_set(more_than[1] & !more_than[2]);
        let triples = cell_set(more_than[2] & !more_than[3]);

        let mut cells = match (pairs, triples) {
            (0, 0) => open,
            (0, _) => triples,
            _ => pairs,
        };
        if lucky && open.count_ones() < FEW_OPEN_CELLS {
            let cell = cells.trailing_zeros();
            let digit = self.digits_in(cell).trailing_zeros();
            return Candidate { digit, cell };
        }

        let places = self.places();
        let mut best = 0;
        while cells != 0 {
            let cell = cells.trailing_zeros();
            cells &= cells - 1;
            let digits = self.digits_in(cell) | 1 << 8;
            let first = digits.trailing_zeros();
            let second = (digits & (digits - 1) | 1 << 8).trailing_zeros();
            let (a, b) = (places[first as usize], places[second as usize]);
            let peers = PEERS[cell as usize];
            let (either, both) = ((a | b) & peers, a & b & peers);
            let shared = |set: u128| (either & set).count_ones() + (both & set).count_ones();
            let score = 8 * shared(pairs) + 2 * shared(triples) + shared(open);
            best = best.max(score << 16 | first << 8 | cell);
        }
        Candidate {
            digit: best >> 8 & 0xff,
            cell: best & 0xff,
        }
    }
}
