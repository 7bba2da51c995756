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

/// One classic puzzle in many guises: its digits renamed, and its bands and its stacks reordered.
pub fn relabelled(puzzle: &Grid, count: usize) -> Vec<Case> {
    let mut random = fastrand::Rng::with_seed(1);
    let solution = puzzle
        .solve_all_backtracking()
        .next()
        .expect("it is proper");
    let case = |_| {
        let (mut digits, mut chutes) = ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], [[0, 3, 6]; 2]);
        random.shuffle(&mut digits[1..]);
        chutes.iter_mut().for_each(|order| random.shuffle(order));
        let [rows, columns] =
            chutes.map(|order| [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|line| order[line / 3] + line % 3));
        let [puzzle, solution] = [puzzle, &solution].map(|grid| {
            let value =
                |row: usize, column: usize| digits[usize::from(grid.cells()[9 * row + column])];
            Grid::from_rows(rows.map(|row| columns.map(|column| value(row, column))))
                .expect("digits stay digits")
        });
        Case { puzzle, solution }
    };
    (0..count).map(case).collect()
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
