//! Puzzles for the benchmarks. They come from the generator, so timings compare across releases.

use puzzlery::sudoku::{Generator, Grid, Rating};

/// A puzzle and its only solution.
pub struct Case {
    pub puzzle: Grid,
    pub solution: Grid,
}

/// Puzzles of about 36 clues that singles solve, as a newspaper's easy ones.
pub fn easy(seed: u64, count: usize) -> Vec<Case> {
    let singles = Rating::from_tenths(10)..=Rating::from_tenths(15);
    let mut cases = cases(&Generator::new(seed).with_ratings(singles), count);
    for Case { puzzle, solution } in &mut cases {
        for cell in solution.rules().cells().step_by(5) {
            puzzle
                .set(cell, solution.get(cell))
                .expect("the cell is on the grid");
        }
    }
    cases
}

/// Puzzles with no clue to spare.
pub fn minimal(seed: u64, count: usize) -> Vec<Case> {
    cases(&Generator::new(seed), count)
}

pub fn cases(generator: &Generator, count: usize) -> Vec<Case> {
    let case = |index| {
        let puzzle = generator.generate(index).expect("the settings can be met");
        let solution = puzzle.solve().expect("a generated puzzle is proper");
        assert!(solution.is_solved());
        Case { puzzle, solution }
    };
    (0..count as u64).map(case).collect()
}
