//! Counting, on grids with enough solutions that they are not visited one by one.

use crate::common::seeded;
use crate::oracle::Layout;
use proptest::prelude::*;
use proptest::sample::subsequence;
use puzzlery::sudoku::{Grid, Rules};

const SPARSE: &str =
    "........1.......2...3...........53...7.......21...........16......7..8..5.....4.9";

fn grid(cells: &[u8]) -> Grid {
    let line: String = cells.iter().map(u8::to_string).collect();
    line.parse().unwrap()
}

fn cells(line: &str) -> Vec<u8> {
    line.chars()
        .map(|cell| cell.to_digit(10).unwrap_or(0) as u8)
        .collect()
}

/// Some cells of some solution, all of them cells that `allowed` accepts by index and digit.
fn clues(count: usize, allowed: fn(usize, u8) -> bool) -> impl Strategy<Value = Vec<u8>> {
    (0..3000usize).prop_flat_map(move |nth| {
        let mut solutions = grid(&cells(SPARSE)).solve_all_backtracking();
        let solution = cells(&solutions.nth(nth).unwrap().to_string());
        let places: Vec<usize> = (0..81).filter(|&at| allowed(at, solution[at])).collect();
        subsequence(places, count).prop_map(move |kept| {
            (0..81)
                .map(|at| solution[at] * u8::from(kept.contains(&at)))
                .collect()
        })
    })
}

/// Checks the count with no limit, and with limits on either side of it.
fn assert_count(grid: &Grid, count: u64) {
    for limit in [0, count / 2, count - 1, count, count + 1, u64::MAX] {
        assert_eq!(
            grid.count_solutions(limit),
            count.min(limit),
            "{grid} up to {limit}"
        );
    }
}

/// Checks that a grid has as many solutions as all the ways to fill one blank have together.
fn assert_adds_up(mut cells: Vec<u8>) {
    let whole = grid(&cells).count_solutions(u64::MAX);
    let blank = cells.iter().rposition(|&digit| digit == 0).unwrap();
    let parts = (1..=9).map(|digit| {
        cells[blank] = digit;
        grid(&cells).count_solutions(u64::MAX)
    });
    assert_eq!(whole, parts.sum::<u64>());
}

#[test]
fn counts_a_known_grid_either_way_round() {
    let cells = cells(SPARSE);
    let transposed: Vec<u8> = (0..81).map(|at| cells[at % 9 * 9 + at / 9]).collect();
    assert_count(&grid(&cells), 1_151_860);
    assert_count(&grid(&transposed), 1_151_860);
}

#[test]
fn stops_at_the_limit_on_nearly_empty_grids() {
    let mut five_clues = [0; 81];
    five_clues[..5].copy_from_slice(&[1, 2, 3, 4, 5]);
    for limit in [1, 1024, 4099, 10_007, 1_000_003, 10_000_000_019] {
        assert_eq!(Grid::empty(&Rules::CLASSIC).count_solutions(limit), limit);
        assert_eq!(grid(&five_clues).count_solutions(limit), limit);
    }
}

#[test]
fn unused_digits_multiply_the_count() {
    // Four digits are placed throughout, so the top row's blanks take the other five in any order.
    let solution = grid(&cells(SPARSE))
        .solve_all_backtracking()
        .next()
        .unwrap();
    let solution = cells(&solution.to_string());
    let mut cells: Vec<u8> = solution
        .iter()
        .map(|&digit| digit * u8::from(digit <= 4))
        .collect();
    let open = grid(&cells);
    cells[..9].copy_from_slice(&solution[..9]);
    assert_count(
        &open,
        120 * grid(&cells).solve_all_backtracking().count() as u64,
    );
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn agrees_with_iteration(cells in clues(23, |_, _| true)) {
        let grid = grid(&cells);
        assert_count(&grid, grid.solve_all_backtracking().count() as u64);
    }
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn agrees_with_the_oracle(cells in clues(24, |_, _| true)) {
        let layout = Layout::boxes(3, 3);
        let solutions = layout.solutions(&layout.candidates(&cells), usize::MAX);
        assert_count(&grid(&cells), solutions.len() as u64);
    }

    #[test]
    fn agrees_with_iteration_when_a_band_is_empty(cells in clues(25, |at, _| at >= 27)) {
        let grid = grid(&cells);
        prop_assert_eq!(grid.count_solutions(u64::MAX), grid.solve_all_backtracking().count() as u64);
    }

    #[test]
    fn large_counts_add_up(cells in clues(16, |_, _| true)) {
        assert_adds_up(cells);
    }

    #[test]
    fn large_counts_add_up_when_a_band_and_digits_are_unused(
        cells in clues(20, |at, digit| at >= 27 && digit <= 6),
    ) {
        assert_adds_up(cells);
    }
}
