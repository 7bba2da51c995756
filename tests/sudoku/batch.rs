//! `solve_batch` equals `solve` on each grid.

use crate::cases::{CLASHING, EASY, HARDER, any_grids, grid, puzzles, starting};
use crate::common::seeded;
use crate::worst_case::SLOWEST;
use proptest::collection::vec;
use proptest::prelude::*;
use puzzlery::sudoku::{Grid, solve_batch};

fn assert_agrees(grids: &[Grid]) {
    let expected: Vec<_> = grids.iter().map(Grid::solve).collect();
    assert_eq!(solve_batch(grids), expected);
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

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn on_any_mix(grids in vec(prop_oneof![3 => puzzles(), 1 => any_grids()], 48..150)) {
        assert_agrees(&grids);
    }
}
