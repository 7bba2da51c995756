//! `solve_batch` equals `solve` on each grid.

use crate::cases::{CLASHING, EASY, HARDER, any_grids, grid, puzzles, starting};
use crate::common::seeded;
use crate::worst_case::SLOWEST;
use proptest::collection::vec;
use proptest::prelude::*;
use puzzlery::sudoku::{Grid, Rules, Solver, solve_batch};
use std::sync::atomic::{AtomicU32, Ordering};

fn assert_agrees(grids: &[Grid]) {
    let expected: Vec<_> = grids.iter().map(Grid::solve).collect();
    assert_eq!(solve_batch(grids), expected);
    assert_eq!(
        Solver::new().until(|| false).solve_batch(grids),
        Ok(expected)
    );
}

#[test]
fn at_every_length() {
    let solved = grid(EASY).solve().unwrap();
    let kinds = [
        grid(EASY),
        grid(CLASHING),
        grid(HARDER),
        starting(""),
        solved,
        starting("11"),
        starting("1..1"),
    ];
    let grids: Vec<Grid> = kinds.into_iter().cycle().take(100).collect();
    for length in 0..=grids.len() {
        assert_agrees(&grids[..length]);
    }
}

#[test]
fn on_full_grids_that_are_wrong() {
    let solved = grid(EASY).solve().unwrap();
    let swapped = |cell: usize| {
        let mut cells = solved.cells().to_vec();
        cells.swap(cell, (cell * 7 + 1) % 81);
        crate::cases::from_cells(&cells)
    };
    assert_agrees(&Vec::from_iter((0..81).map(swapped)));
}

#[test]
fn when_every_lane_holds_a_slow_grid() {
    for text in SLOWEST {
        let slow = grid(text);
        assert_eq!(solve_batch(&vec![slow.clone(); 48]), vec![slow.solve(); 48]);
    }
}

/// Thousands, so that each bit of the widest vector gets several, and the batch is cut into runs.
#[test]
fn on_a_large_batch_of_every_kind() {
    let solved = grid(EASY).solve().unwrap();
    let mut kinds = vec![
        grid(EASY),
        grid(CLASHING),
        grid(HARDER),
        starting(""),
        starting("11"),
        starting("1..1"),
        solved.clone(),
    ];
    kinds.push(Grid::empty(&Rules::boxes(2, 2).unwrap()));
    // Each cell in turn is wrong, or is the one that a digit clashes with.
    kinds.extend((0..81).map(|cell| {
        let mut cells = solved.cells().to_vec();
        cells[cell] = cells[cell] % 9 + 1;
        cells[(cell + 40) % 81] = 0;
        crate::cases::from_cells(&cells)
    }));
    let mut grids = Vec::from_iter(kinds.into_iter().cycle().take(19_001));
    for (slow, text) in grids.iter_mut().step_by(100).zip(SLOWEST) {
        *slow = grid(text);
    }
    assert_agrees(&grids);
}

#[test]
fn when_every_bit_holds_a_slow_grid() {
    let slow = grid(SLOWEST[0]);
    assert!(solve_batch(&vec![slow.clone(); 1536]) == vec![slow.solve(); 1536]);
}

#[test]
fn a_stopped_batch_has_no_results() {
    let other_rules = Grid::empty(&Rules::boxes(4, 4).unwrap());
    for grids in [
        vec![starting(""); 100],
        vec![grid(HARDER); 20_000],
        vec![grid(SLOWEST[0]); 20],
        vec![other_rules; 30],
    ] {
        let asked = AtomicU32::new(0);
        let solver = Solver::new().until(move || asked.fetch_add(1, Ordering::Relaxed) == 1);
        assert_eq!(
            solver.solve_batch(&grids).err(),
            Some(puzzlery::Interrupted),
            "{}",
            grids.len()
        );
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn on_any_mix(grids in vec(prop_oneof![3 => puzzles(), 1 => any_grids()], 48..150)) {
        assert_agrees(&grids);
    }
}
