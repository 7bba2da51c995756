//! Counting solutions, beside the `sudoku` crate and beside our own iterator.

use puzzlery::Grid;
use puzzlery_peers::{race, wanted};
use sudoku::Sudoku;

/// A grid with 1,151,860 solutions.
const SPARSE: &str =
    "........1.......2...3...........53...7.......21...........16......7..8..5.....4.9";

fn main() {
    let shuffled = |_| {
        let mut grid = Sudoku::from_str_line(SPARSE).unwrap();
        grid.shuffle();
        grid.to_str_line().to_string()
    };
    println!(
        "| Grids | Mean count | `sudoku`, µs | Iterating, µs | Counting, µs | To `sudoku` | To iterating |"
    );
    println!("|---|---|---|---|---|---|---|");
    row("sparse", vec![SPARSE.into()], usize::MAX);
    row("shuffles", (0..2).map(shuffled).collect(), usize::MAX);
    for (clues, grids) in [(22, 4), (24, 16), (26, 64), (28, 256), (32, 1024)] {
        row(&format!("{clues}-clues"), random(clues, grids), usize::MAX);
    }
    for clues in [0, 5, 10, 14] {
        for (limit, grids) in [(10_000, 16), (1_000_000, 1)] {
            row(
                &format!("{clues}-clues-to-{limit}"),
                random(clues, grids),
                limit,
            );
        }
    }
}

/// Grids that keep random cells of random solutions, the same on every run.
fn random(clues: usize, grids: usize) -> Vec<String> {
    let mut state = clues as u64;
    let mut below = |bound: usize| {
        state = state
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    };
    let grid = |_| {
        let mut solutions = SPARSE.parse::<Grid>().unwrap().solve_all_backtracking();
        let solution = solutions.nth(below(2000)).unwrap().to_string();
        let (mut line, mut cells) = (vec!['.'; 81], solution.char_indices().collect::<Vec<_>>());
        for _ in 0..clues {
            let (cell, digit) = cells.swap_remove(below(cells.len()));
            line[cell] = digit;
        }
        String::from_iter(line)
    };
    (0..grids).map(grid).collect()
}

fn row(name: &str, lines: Vec<String>, limit: usize) {
    if !wanted(name) {
        return;
    }
    let ours: Vec<Grid> = lines.iter().map(|line| line.parse().unwrap()).collect();
    let theirs: Vec<Sudoku> = lines
        .iter()
        .map(|line| Sudoku::from_str_line(line).unwrap())
        .collect();
    let visit = |grid: &Grid| grid.solve_all_backtracking().take(limit).count() as u64;
    let count = || {
        ours.iter()
            .map(|grid| grid.count_solutions(limit as u64))
            .sum::<u64>()
    };
    let [peer, iterating, counting] = race([
        &mut || {
            theirs
                .iter()
                .map(|grid| grid.solutions_count_up_to(limit) as u64)
                .sum()
        },
        &mut || ours.iter().map(visit).sum(),
        &mut || count(),
    ])
    .map(|seconds| seconds * 1e6 / ours.len() as f64);
    println!(
        "| {name} | {} | {peer:.0} | {iterating:.0} | {counting:.0} | {:.2} | {:.2} |",
        count() / ours.len() as u64,
        peer / counting,
        iterating / counting,
    );
}
