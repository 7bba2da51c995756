//! Tests that every instruction set gives the same results in the same order. They stand here
//! because the public API always takes the best one.

use super::solve::solve_classic;
use super::verdict::Verdict;
use super::{SolveError, batch, best_level, single};
use crate::interrupt::Stop;
use crate::sudoku::board::{ClassicCells, Grid, PencilMarks};
use alloc::{vec, vec::Vec};
use core::{iter, task::Poll};
use fearless_simd::{Level, dispatch, prelude::*, u64x2, u64x4, u64x8};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Found by climbing toward hard puzzles.
const HARD: &str =
    "2..39........5..6...4..6..3.....8..4.5..3..9...37..1..37..8..2....1.......6...8..";

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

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
    (order, 15..50_usize, damage).prop_map(|(order, givens, damage)| {
        let mut cells = [0; 81];
        for &cell in &order[..givens] {
            cells[cell] = ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1) as u8;
        }
        for (cell, digit) in damage {
            cells[cell] = digit;
        }
        cells
    })
}

fn unknown(grids: &[Grid]) -> Vec<Verdict> {
    vec![Err(SolveError::NoSolution); grids.len()]
}

/// The sliced kernel at one width, which need not be the processor's own, and then the lanes.
#[inline(always)]
fn slice<V: batch::Slice>(simd: V::Simd, grids: &[Grid]) -> Vec<Verdict> {
    let (mut verdicts, stop) = (unknown(grids), Stop::never());
    let left = batch::settle_most::<V>(simd, grids, &mut verdicts, &stop).unwrap();
    assert!(left.len() < grids.len() / 2, "it left {} grids", left.len());
    batch::solve_in_lanes(simd.level(), grids, &left, &mut verdicts, &stop).unwrap();
    verdicts
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn every_level_and_width_slices_alike(batch in prop::collection::vec(puzzles(), 1500..2500)) {
        let mut grids = Vec::from_iter(batch.into_iter().map(Grid::classic));
        grids.iter_mut().step_by(50).for_each(|grid| *grid = HARD.parse().unwrap());
        let expected = Vec::from_iter(grids.iter().map(Grid::solve));
        for level in levels().into_iter().filter(|level| !level.is_fallback()) {
            let widths = dispatch!(level, simd => {
                [slice::<u64x2<_>>(simd, &grids), slice::<u64x4<_>>(simd, &grids), slice::<u64x8<_>>(simd, &grids)]
            });
            prop_assert!(widths.iter().all(|verdicts| *verdicts == expected), "{:?}", level);
        }
    }
}

/// What each of the first calls gives, pauses included.
fn trace(mut search: single::Search) -> Vec<Poll<Option<ClassicCells>>> {
    iter::repeat_with(|| search.next_within(3))
        .take(30)
        .collect()
}

#[test]
fn every_level_looks_ahead_alike() {
    // It takes more guesses than the quick search has patience for.
    let grid: Grid =
        ".......4.............7....................................6..35...53.6..........."
            .parse()
            .unwrap();
    let run = |level| {
        let mut search = single::Search::of_cells(level, grid.as_classic().unwrap());
        let pauses = iter::repeat_with(|| search.next_within(1)).take_while(Poll::is_pending);
        (pauses.count() as u64, search.next())
    };
    let scalar = run(Level::fallback());
    assert!(scalar.0 > single::PATIENCE);
    assert!(levels().into_iter().all(|level| run(level) == scalar));
}

#[test]
fn every_level_shares_a_hard_puzzle_among_the_lanes() {
    let grid: Grid = HARD.parse().unwrap();
    let cells = grid.as_classic().unwrap();
    let expected = grid.solve_all_backtracking().next().map(Ok);
    for level in levels() {
        let mut verdict = Err(SolveError::NoSolution);
        assert!(single::solve_unless_hard(level, cells, &mut verdict).is_some());
        assert_eq!(Some(solve_classic(level, cells)), expected);
    }
}

#[test]
fn every_level_lists_alike() {
    let run = |level| Vec::from_iter(single::Search::of_cells(level, &[0; 81]).take(3000));
    let scalar = run(Level::fallback());
    assert!(levels().into_iter().all(|level| run(level) == scalar));
}

#[test]
fn every_level_judges_a_carving_alike() {
    let solution = single::Search::of_cells(best_level(), &[0; 81])
        .next()
        .unwrap();
    let run = |level| {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut groups = Vec::from_iter((0..81).map(|cell| [cell]));
        Vec::from_iter((0..300).map(|_| {
            rng.shuffle(&mut groups);
            single::carves_too_hard(level, &solution, &groups)
        }))
    };
    let scalar = run(Level::fallback());
    assert!(scalar.contains(&true) && scalar.contains(&false));
    assert!(levels().into_iter().all(|level| run(level) == scalar));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_level_solves_a_batch_alike(batch in prop::collection::vec(puzzles(), 0..40)) {
        let grids: Vec<Grid> = batch.into_iter().map(Grid::classic).collect();
        let (expected, all) = (Vec::from_iter(grids.iter().map(Grid::solve)), Vec::from_iter(0..grids.len()));
        for level in levels() {
            let mut verdicts = unknown(&grids);
            batch::solve_in_lanes(level, &grids, &all, &mut verdicts, &Stop::never()).unwrap();
            prop_assert_eq!(&verdicts, &expected, "{:?}", level);
        }
    }

    #[test]
    fn every_level_searches_alike(cells in puzzles()) {
        let marks = PencilMarks::from(&Grid::classic(cells));
        let run = |level| (
            solve_classic(level, &cells),
            trace(single::Search::of_cells(level, &cells)),
            trace(single::Search::of_sets(level, marks.sets())),
        );
        let scalar = run(Level::fallback());
        for level in levels() {
            prop_assert_eq!(&run(level), &scalar, "{:?}", level);
        }
    }
}
