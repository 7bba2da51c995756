//! One hard puzzle in all sixteen lanes. To prove a solution unique takes the whole search tree, so
//! none of the work is wasted, in whatever order it is done.
//!
//! The boards on one pile share out the solutions not yet found, and a round takes the top sixteen.

use super::LANES;
use super::board::Board;
use super::choose::choose;
use super::round::{Rounds, each};
use crate::sudoku::search::single::{PATIENCE, Search};
use crate::sudoku::search::verdict::{Verdict, record, record_all};
use alloc::vec::Vec;
use fearless_simd::{Level, dispatch, prelude::*};

/// Brings the verdict up to date with the rest of a search.
pub(crate) fn finish_in_lanes(level: Level, mut rest: Search, verdict: &mut Verdict) {
    let mut found = verdict.clone();
    let is_finished = dispatch!(level, simd => {
        !simd.level().is_fallback() && search(simd, &mut rest, &mut found)
    });
    match is_finished {
        true => *verdict = found,
        // The lanes are scalar, or gave up. Their work is dropped, since they have many more boards
        // than `rest`, and each would need a look-ahead.
        false => record_all(verdict, rest),
    }
}

/// Whether it finished the search, rather than running out of patience.
#[inline(always)]
fn search<S: Simd>(simd: S, rest: &mut Search, verdict: &mut Verdict) -> bool {
    // Empty boards at the bottom fill the idle lanes, and stay dead.
    let mut pile = Vec::with_capacity(8 * LANES);
    pile.resize(LANES, Board::EMPTY);
    pile.extend(rest.to_stack().into_iter().map(Board));
    let (mut rounds, culprits, mut guesses) = (Rounds::new(simd), rest.culprits(), 0);
    while pile.len() > LANES {
        if guesses >= PATIENCE {
            rest.note_fruitless(guesses);
            return false;
        }
        let first = pile.len() - LANES;
        let top = pile.last_chunk_mut().expect("the empty boards stay");
        let found = rounds.narrow(top);
        let mut ended = found.dead | found.solved;
        for lane in each(found.solved) {
            let Some(cells) = record(verdict) else {
                return true;
            };
            pile[first + lane].write_solution(simd, cells);
            guesses = 0;
        }
        for lane in each(found.stuck) {
            let Some(cell) = choose(simd, &pile[first + lane], false, culprits) else {
                ended |= 1 << lane;
                continue;
            };
            pile.push(pile[first + lane]);
            let (below, above) = pile.split_at_mut(first + lane + 1);
            above[above.len() - 1].split(&mut below[first + lane], cell);
            guesses += 1;
        }
        // From the top down, so that no board moves before it is removed.
        for lane in each(ended.reverse_bits() >> (32 - LANES)) {
            let index = first + (LANES - 1 - lane);
            if index >= LANES {
                pile.swap_remove(index);
            }
        }
    }
    true
}
