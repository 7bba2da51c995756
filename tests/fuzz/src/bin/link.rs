//! Any text is an error, or a puzzle that can be checked, drawn, searched, written and read back.

#![no_main]

use puzzlery::sudoku::{Picture, Solver, fpuzzles::Puzzle};
use std::sync::atomic::{AtomicU32, Ordering};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(puzzle) = text.parse::<Puzzle>() else {
        return;
    };
    let grid = puzzle.stated_grid();
    let (conflicts, questions) = (grid.conflicts(), AtomicU32::new(0));
    let solver = Solver::new().until(move || questions.fetch_add(1, Ordering::Relaxed) > 5);
    if let Ok(solution) = solver.solve(grid) {
        assert!(solution.is_solved() && conflicts.is_empty());
    }
    assert!(!Picture::new(grid).to_string().contains("NaN "));
    if let Ok(link) = puzzle.to_link() {
        assert_eq!(link.parse::<Puzzle>().unwrap().grid(), Ok(grid));
    }
});
