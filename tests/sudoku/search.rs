//! Backtracking, against the oracle.

use crate::cases::*;
use crate::common::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use puzzlery::sudoku::{Candidate, Digit, Grid, PencilMarks, Solutions, SolveError};
use std::collections::HashSet;
use std::task::Poll;

fn sorted(solutions: Solutions) -> Vec<Vec<u8>> {
    let mut all: Vec<_> = solutions.map(|grid| grid.cells().to_vec()).collect();
    all.sort();
    all
}

fn verdict(solutions: &[Vec<u8>]) -> Result<Grid, SolveError> {
    match solutions {
        [] => Err(SolveError::NoSolution),
        [only] => Ok(from_cells(only)),
        _ => Err(SolveError::MultipleSolutions),
    }
}

/// Every solution, found on these budgets of work in rotation.
fn sliced(mut solutions: Solutions, budgets: &[u64]) -> Vec<Grid> {
    let polls = budgets
        .iter()
        .cycle()
        .map(|&work| solutions.next_within(work));
    let ready = polls.filter_map(|poll| match poll {
        Poll::Ready(found) => Some(found),
        Poll::Pending => None,
    });
    let found = ready.map_while(|found| found).collect();
    assert_eq!(solutions.next_within(0), Poll::Ready(None));
    found
}

#[test]
fn a_proper_puzzle_yields_its_only_solution() {
    for puzzle in [EASY, HARDER].map(grid) {
        let solution = puzzle.solve().unwrap();
        assert_eq!(solutions_of_grid(&puzzle), [solution.cells()]);
        assert_eq!(sorted(puzzle.solve_all_backtracking()), [solution.cells()]);
        assert_eq!(solution.solve().as_ref(), Ok(&solution));
    }
}

/// The rest of a long search is shared among lanes, which may find the solutions in any order.
#[test]
fn hard_puzzles_have_the_oracles_verdicts() {
    let hard = grid(DEEP[1]);
    let (layout, mut kinds) = (classic(), HashSet::new());
    for (cell, value) in (0..81).step_by(2).zip((0..=9).cycle()) {
        let mut cells = hard.cells().to_vec();
        cells[cell] = value;
        let expected = verdict(&layout.solutions(&layout.candidates(&cells), 2));
        kinds.insert(expected.as_ref().err().copied());
        assert_eq!(from_cells(&cells).solve(), expected, "{cells:?}");
    }
    assert_eq!(kinds.len(), 3);
}

#[test]
fn conflicting_givens_are_refuted_without_a_guess() {
    let mut puzzles = vec![grid(CLASHING), starting("11"), grid(&"123456789".repeat(9))];
    for cell in 0..81 {
        for peer in classic().peers(cell) {
            let (mut cells, value) = ([0; 81], (cell + peer) as u8 % 9 + 1);
            (cells[cell], cells[peer]) = (value, value);
            puzzles.push(from_cells(&cells));
        }
    }
    for puzzle in puzzles {
        assert_eq!(
            puzzle.solve_all_backtracking().next_within(1),
            Poll::Ready(None),
            "{puzzle}"
        );
        assert_eq!(puzzle.solve(), Err(SolveError::NoSolution));
        assert_eq!(puzzle.count_solutions(u64::MAX), 0);
    }
}

#[test]
fn the_empty_grid_yields_a_thousand_solutions_lazily() {
    let (empty, layout) = (starting(""), classic());
    let first: HashSet<Grid> = empty.solve_all_backtracking().take(1000).collect();
    assert_eq!(first.len(), 1000);
    assert!(first.iter().all(|grid| layout.is_solution(grid.cells())));
    assert_eq!(empty.solve_all_backtracking().next_within(1), Poll::Pending);
    assert_eq!(empty.solve(), Err(SolveError::MultipleSolutions));
}

/// After some hundreds of solutions, a classic search lists the rest a digit at a time.
#[test]
fn thousands_of_solutions_are_the_oracles_however_they_are_sliced() {
    let sparse = starting(
        "........1.......2...3...........53...7.......21...........16......7..8..5.....4.9",
    );
    let full = sparse.solve_all_backtracking().next().unwrap();
    let mut marks = PencilMarks::from(&sparse);
    for cell in [0, 13, 28, 40] {
        let cell = sparse.rules().cell_at(cell).unwrap();
        marks
            .place(Candidate {
                cell,
                digit: full.get(cell).unwrap(),
            })
            .unwrap();
    }
    let struck = sparse.rules().cell_at(1).unwrap();
    let digit = marks.candidates(struck).iter().last().unwrap();
    marks.remove(Candidate {
        cell: struck,
        digit,
    });

    let (solutions, expected) = (marks.solve_all_backtracking(), solutions_of_marks(&marks));
    assert!(expected.len() > 2000, "{}", expected.len());
    assert_eq!(sorted(solutions.clone()), expected);
    let whole: Vec<Grid> = solutions.clone().collect();
    assert_eq!(sliced(solutions.clone(), &[0, 3, 1]), whole);
    let mut rest = solutions;
    rest.nth(1499);
    assert_eq!(sliced(rest.clone(), &[2]), whole[1500..]);
}

/// A listing gives one digit whatever cells the others leave, and must still keep it to its marks.
#[test]
fn a_listing_keeps_every_digit_to_its_marks() {
    let sparse = starting(
        "........1.......2...3...........53...7.......21...........16......7..8..5.....4.9",
    );
    let mut marks = PencilMarks::from(&sparse);
    let struck = [0, 10, 21, 28, 40, 51, 56, 70, 74].into_iter().zip(1..=9);
    for (cell, digit) in struck.clone() {
        let (cell, digit) = (
            sparse.rules().cell_at(cell).unwrap(),
            Digit::new(digit).unwrap(),
        );
        marks.remove(Candidate { cell, digit });
    }
    let obeys = |grid: &Grid| {
        struck
            .clone()
            .all(|(cell, digit)| grid.cells()[cell] != digit)
    };
    let expected = sparse.solve_all_backtracking().filter(obeys).count();
    let mut solutions = marks.solve_all_backtracking();
    assert_eq!(solutions.clone().count(), expected);
    assert!(solutions.all(|solution| obeys(&solution)));
}

#[test]
fn an_emptied_cell_leaves_no_solution() {
    for cell in 0..81 {
        let mut words = ["123456789"; 81];
        words[cell] = "[]";
        let marks: PencilMarks = words.join(" ").parse().unwrap();
        assert_eq!(
            marks.solve_all_backtracking().next_within(1),
            Poll::Ready(None)
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_grid_has_the_oracles_solutions(puzzle in puzzles(), limit in 0..20u64) {
        let expected = solutions_of_grid(&puzzle);
        prop_assert_eq!(&sorted(puzzle.solve_all_backtracking()), &expected);
        prop_assert_eq!(&sorted(PencilMarks::from(&puzzle).solve_all_backtracking()), &expected);
        for limit in [0, limit, u64::MAX] {
            prop_assert_eq!(puzzle.count_solutions(limit), limit.min(expected.len() as u64));
        }
        prop_assert_eq!(puzzle.solve(), verdict(&expected));
    }

    #[test]
    fn marks_have_the_oracles_solutions(marks in marked_puzzles()) {
        prop_assert_eq!(sorted(marks.solve_all_backtracking()), solutions_of_marks(&marks));
    }

    #[test]
    fn any_slicing_keeps_the_order(puzzle in puzzles(), budgets in vec(0..6u64, 1..6)) {
        let mut solutions = puzzle.solve_all_backtracking();
        let whole: Vec<Grid> = solutions.clone().collect();
        prop_assert_eq!(&sliced(solutions.clone(), &budgets), &whole);
        // A clone made in the midst of a search goes on from the same place.
        let taken = usize::from(matches!(solutions.next_within(1), Poll::Ready(Some(_))));
        prop_assert_eq!(&sliced(solutions.clone(), &budgets), &whole[taken..]);
    }
}
