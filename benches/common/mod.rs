//! Puzzles for the benchmarks, made from a seed: fill a grid at random, then remove clues.
//!
//! They do not depend on the order of the search, so timings compare across releases.

use fastrand::Rng;
use puzzlery::sudoku::{Cell, Digit, Grid, Outcome, Rules, Technique};

/// A puzzle and the full grid that it was cut from, which is its only solution.
pub struct Case {
    pub puzzle: Grid,
    pub solution: Grid,
}

/// Puzzles of about 36 clues that singles solve, as a newspaper's easy ones.
pub fn easy(seed: u64, count: usize) -> Vec<Case> {
    cases(seed, count, |puzzle| {
        let clues = puzzle.cells().iter().filter(|&&value| value != 0).count();
        clues >= 36 && matches!(by_singles(puzzle), Outcome::Solved(_))
    })
}

/// Puzzles with no clue to spare.
pub fn minimal(seed: u64, count: usize) -> Vec<Case> {
    cases(seed, count, |puzzle| puzzle.solve().is_ok())
}

fn by_singles(puzzle: &Grid) -> Outcome {
    let singles = [Technique::HiddenSingle, Technique::NakedSingle];
    puzzle
        .solve_by_elimination()
        .with_techniques(&singles)
        .finish()
}

/// Removes, in random order, each clue that leaves the puzzle acceptable.
fn cases(seed: u64, count: usize, is_acceptable: impl Fn(&Grid) -> bool) -> Vec<Case> {
    let mut random = Rng::with_seed(seed);
    let mut cells: Vec<Cell> = Rules::CLASSIC.cells().collect();
    let case = |_| {
        let solution = full_grid(&mut random);
        let mut puzzle = solution.clone();
        random.shuffle(&mut cells);
        for &cell in &cells {
            let sparser = with(&puzzle, cell, None);
            if is_acceptable(&sparser) {
                puzzle = sparser;
            }
        }
        Case { puzzle, solution }
    };
    (0..count).map(case).collect()
}

/// Gives each cell in turn a random digit that leaves the grid solvable.
fn full_grid(random: &mut Rng) -> Grid {
    let mut digits: Vec<Digit> = Rules::CLASSIC.digits().iter().collect();
    let mut grid = Grid::empty(&Rules::CLASSIC);
    for cell in Rules::CLASSIC.cells() {
        random.shuffle(&mut digits);
        grid = digits
            .iter()
            .map(|&digit| with(&grid, cell, Some(digit)))
            .find(|fuller| fuller.count_solutions(1) == 1)
            .expect("a solvable grid has a digit for every cell");
    }
    assert!(grid.is_solved());
    grid
}

fn with(grid: &Grid, cell: Cell, digit: Option<Digit>) -> Grid {
    let mut grid = grid.clone();
    grid.set(cell, digit).expect("the cell is on the grid");
    grid
}
