//! The slowest grids that a hunt has found still end within a bounded number of guesses.

use crate::cases::grid;
use core::task::Poll;
use puzzlery::sudoku::SolveError;

/// Found by `benches/peers/src/bin/worst.rs`, which starts from the first.
pub const SLOWEST: [&str; 6] = [
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    "......7.15..2.........1...5.........1.752....3..........8...5...........2.3...1.7",
    "....4......6..7.................8..........2............5................6.......",
    ".......4.............7....................................6..35...53.6...........",
    ".................9..........8......4...............................6.........5...",
    "....9.......6.89...9....34.....4.2...1.8..7......3.49.........2........7.........",
];

/// Unguarded, such grids take millions.
const MOST_GUESSES: u64 = 2_500;

#[test]
fn each_answer_comes_within_a_few_guesses() {
    for text in SLOWEST {
        let mut solutions = grid(text).solve_all_backtracking();
        for _ in 0..2 {
            let Poll::Ready(solution) = solutions.next_within(MOST_GUESSES) else {
                panic!("{text} takes too many guesses");
            };
            assert!(solution.is_none_or(|solution| solution.is_solved()));
        }
    }
}

/// `solve` takes them to the batch kernel's lanes, and back when those get nowhere.
#[test]
fn solve_agrees_with_the_iterator() {
    for puzzle in SLOWEST.map(grid) {
        let expected = match puzzle.solve_all_backtracking().take(2).count() {
            0 => SolveError::NoSolution,
            _ => SolveError::MultipleSolutions,
        };
        assert_eq!(puzzle.solve(), Err(expected), "{puzzle}");
    }
}

#[test]
fn the_unsolvable_ones_are_refuted() {
    for text in &SLOWEST[..2] {
        assert_eq!(grid(text).count_solutions(1), 0);
    }
}
