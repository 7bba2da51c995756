//! Tests that every instruction set gives the same results in the same order. They stand here
//! because the public API always takes the best one.

use super::{best_level, sweep};
use crate::sudoku::board::{ClassicCells, Grid, PencilMarks};
use alloc::{vec, vec::Vec};
use core::{iter, task::Poll};
use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn levels() -> Vec<Level> {
    let best = best_level();
    let levels = vec![
        Some(Level::fallback()),
        Some(best),
        #[cfg(target_arch = "x86_64")]
        best.as_sse2().map(Level::Sse2),
        #[cfg(target_arch = "x86_64")]
        best.as_sse4_2().map(Level::Sse4_2),
        #[cfg(target_arch = "x86_64")]
        best.as_avx2().map(Level::Avx2),
    ];
    levels.into_iter().flatten().collect()
}

/// Part of a full grid, with some cells overwritten: no solution, one or many.
fn puzzles() -> impl Strategy<Value = ClassicCells> {
    let order = Just((0..81).collect::<Vec<usize>>()).prop_shuffle();
    let damage = prop::collection::vec((0..81_usize, 1..=9_u8), 0..2);
    (order, 15..50_usize, damage).prop_map(|(order, clues, damage)| {
        let mut cells = [0; 81];
        for &cell in &order[..clues] {
            cells[cell] = ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1) as u8;
        }
        for (cell, digit) in damage {
            cells[cell] = digit;
        }
        cells
    })
}

/// What each of the first calls gives, pauses included.
fn trace(mut search: sweep::Search) -> Vec<Poll<Option<ClassicCells>>> {
    iter::repeat_with(|| search.next_within(3))
        .take(30)
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_level_searches_alike(cells in puzzles()) {
        let marks = PencilMarks::from(&Grid::classic(cells));
        let run = |level| (
            sweep::solve(level, &cells),
            trace(sweep::Search::of_cells(level, &cells)),
            trace(sweep::Search::of_sets(level, marks.sets())),
        );
        let scalar = run(Level::fallback());
        for level in levels() {
            prop_assert_eq!(&run(level), &scalar, "{:?}", level);
        }
    }
}
